"""The game's questions as functions, for a program that has rules at hand and no game."""

from collections.abc import Mapping, Sequence

from cardrules.bigtwo.actions import Action
from cardrules.bigtwo.cards import Card
from cardrules.bigtwo.combinations import Combination
from cardrules.bigtwo.options import DEFAULT, Rules
from cardrules.bigtwo.rulebook import Game
from cardrules.bigtwo.scoring import Score
from cardrules.core.checks import own_rules
from cardrules.core.outcomes import Payment
from cardrules.core.refusals import Refusal
from cardrules.core.rulebook import Cards

_USUAL = Game(DEFAULT)


def sort(cards: Cards, *, rules: Rules = DEFAULT) -> tuple[Card, ...]:
    """As `Game.sort`, under these `rules`."""
    return _game(rules).sort(cards)


def classify(cards: Cards, *, rules: Rules = DEFAULT) -> Combination | None:
    """As `Game.classify`, under these `rules`."""
    return _game(rules).classify(cards)


def beats(play: Cards, table: Cards, *, rules: Rules = DEFAULT) -> bool:
    """As `Game.beats`, under these `rules`."""
    return _game(rules).beats(play, table)


def check_play(
    hand: Cards,
    play: Cards,
    table: Cards | None = None,
    *,
    must_include: Card | str | None = None,
    next_on_last_card: bool = False,
    rules: Rules = DEFAULT,
) -> Refusal | None:
    """As `Game.check_play`, under these `rules`."""
    return _game(rules).check_play(
        hand, play, table, must_include=must_include, next_on_last_card=next_on_last_card
    )


def legal_plays(
    hand: Cards,
    table: Cards | None = None,
    *,
    must_include: Card | str | None = None,
    next_on_last_card: bool = False,
    rules: Rules = DEFAULT,
) -> tuple[Action, ...]:
    """As `Game.legal_plays`, under these `rules`."""
    return _game(rules).legal_plays(
        hand, table, must_include=must_include, next_on_last_card=next_on_last_card
    )


def score(hand: Cards, *, last_play: Cards | None = None, rules: Rules = DEFAULT) -> Score:
    """As `Game.score`, under these `rules`."""
    return _game(rules).score(hand, last_play=last_play)


def settle(
    hands: Sequence[Cards | int],
    *,
    holding: Mapping[int, Cards] | None = None,
    last_play: Cards | None = None,
    liable: int | None = None,
    rules: Rules = DEFAULT,
) -> tuple[Payment, ...]:
    """As `Game.settle`, under these `rules`."""
    return _game(rules).settle(hands, holding=holding, last_play=last_play, liable=liable)


def _game(rules: Rules) -> Game:
    return _USUAL if rules is DEFAULT else Game(own_rules(rules, Rules))
