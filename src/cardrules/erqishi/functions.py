"""The game's questions as functions, for a program that has rules at hand and no game."""

from cardrules.core.checks import own_rules
from cardrules.core.outcomes import Payment
from cardrules.core.rulebook import Cards
from cardrules.erqishi.actions import Action
from cardrules.erqishi.cards import Card
from cardrules.erqishi.combinations import Group
from cardrules.erqishi.options import DEFAULT, Rules
from cardrules.erqishi.rulebook import Game
from cardrules.erqishi.scoring import Score

_USUAL = Game(DEFAULT)


def classify(cards: Cards, *, rules: Rules = DEFAULT) -> Group | None:
    """As `Game.classify`, under these `rules`."""
    return _game(rules).classify(cards)


def is_win(hand: Cards, card: Cards | None, *, rules: Rules = DEFAULT) -> bool:
    """As `Game.is_win`, under these `rules`."""
    return _game(rules).is_win(hand, card)


def waits(hand: Cards, *, rules: Rules = DEFAULT) -> tuple[Card, ...]:
    """As `Game.waits`, under these `rules`."""
    return _game(rules).waits(hand)


def is_piao(dealt: Cards, *, rules: Rules = DEFAULT) -> bool:
    """As `Game.is_piao`, under these `rules`."""
    return _game(rules).is_piao(dealt)


def claims(
    hand: Cards,
    card: Cards,
    *,
    may_eat: bool,
    flipped: bool | None = None,
    passed_eats: Cards = (),
    passed_pungs: Cards = (),
    rules: Rules = DEFAULT,
) -> tuple[Action, ...]:
    """As `Game.claims`, under these `rules`."""
    return _game(rules).claims(
        hand,
        card,
        may_eat=may_eat,
        flipped=flipped,
        passed_eats=passed_eats,
        passed_pungs=passed_pungs,
    )


def score(
    hand: Cards, card: Cards | None = None, *, piao: bool = False, rules: Rules = DEFAULT
) -> Score:
    """As `Game.score`, under these `rules`."""
    return _game(rules).score(hand, card, piao=piao)


def settle(
    stakes: Score | int | None = None,
    *,
    winner: int,
    discarder: int | None = None,
    hu: int | None = None,
    kun: bool = False,
    piao: bool = False,
    rules: Rules = DEFAULT,
) -> tuple[Payment, ...]:
    """As `Game.settle`, under these `rules`."""
    return _game(rules).settle(
        stakes, winner=winner, discarder=discarder, hu=hu, kun=kun, piao=piao
    )


def _game(rules: Rules) -> Game:
    return _USUAL if rules is DEFAULT else Game(own_rules(rules, Rules))
