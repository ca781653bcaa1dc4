"""The rules of Big Two with no game in progress."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from cardrules.bigtwo import messages, scoring
from cardrules.bigtwo.actions import GRAMMAR, Action, Pass, Play
from cardrules.bigtwo.cards import CARDS, Card, Hand, parse, read
from cardrules.bigtwo.combinations import Combination, ranking_of
from cardrules.bigtwo.judging import falls_short
from cardrules.bigtwo.position import Position
from cardrules.bigtwo.rules import DEFAULT, Rules
from cardrules.core.cards import Packed, entries
from cardrules.core.dealing import Cards
from cardrules.core.errors import Error
from cardrules.core.limits import ACTION_LENGTH
from cardrules.core.options import flag, listed, number, own_rules
from cardrules.core.outcomes import Payment
from cardrules.core.refusals import IllegalAction, Refusal

Played = str | Combination | Play | Iterable[Card | str | Combination | Play]

_USUAL = ranking_of(DEFAULT)


def classify(cards: Played, *, rules: Rules = DEFAULT) -> Combination | None:
    """The combination that these cards make, or `None`."""
    if type(cards) is Hand and rules is DEFAULT:  # The quick way, for bots and simulations.
        return _USUAL.classify(cards._packed)
    return ranking_of(own_rules(rules, Rules)).classify(read(hand_of(cards)))


def beats(play: Played, table: Played, *, rules: Rules = DEFAULT) -> bool:
    """Whether `play` may follow `table`. `False` where either is no combination.

    It compares strengths alone, so the two may share a card. `check_play` judges a real move.
    """
    high, low = classify(play, rules=rules), classify(table, rules=rules)
    return high is not None and low is not None and falls_short(high, low, rules) is None


def sort(cards: Cards, *, rules: Rules = DEFAULT) -> tuple[Card, ...]:
    """The cards from low to high, in the rules' suit order."""
    return ranking_of(own_rules(rules, Rules)).sort(read(cards))


def score(hand: Cards, *, last_play: Played | None = None, rules: Rules = DEFAULT) -> scoring.Score:
    """The itemised points for the cards left in a hand.

    `last_play` is the winning play. Left out, it doubles nothing.
    """
    left = _hand(hand, own_rules(rules, Rules))
    last = None if last_play is None else _combination("last_play", last_play, rules)
    CARDS.pack([*CARDS.unpack(left), *(last.cards if last else ())])
    return scoring.score(left, last, rules)


def compare(a: Played | Action, b: Played | Action, rules: Rules) -> int | None:
    """Which of two moves is the higher, as `Game.compare` gives it."""
    moves = [GRAMMAR.parse(each) if isinstance(each, str) else each for each in (a, b)]
    plays = [classify(each, rules=rules) for each in moves if not isinstance(each, Pass)]
    if None in plays:
        return None
    match plays:
        case [Combination() as one, Combination() as other]:
            short, over = falls_short(one, other, rules), falls_short(other, one, rules)
            if short and over:
                return 0 if short is over is messages.TOO_LOW else None
            return -1 if short else 1
    return isinstance(moves[1], Pass) - isinstance(moves[0], Pass)


def hand_of(cards: Any) -> Hand:
    """Read text, or any mixture of texts, cards, combinations and plays."""
    parts = entries(cards)
    if (
        not any(isinstance(each, (Combination, Play, Hand)) for each in parts)
        or type(cards) is Hand
    ):
        return parse(cards)
    wholes: Iterable[Iterable[Any]] = (
        each.cards if isinstance(each, (Combination, Play, Hand)) else [each] for each in parts
    )
    return parse(card for whole in wholes for card in whole)


def check_play(
    hand: Cards,
    play: Played | Action,
    table: Played | None = None,
    *,
    must_include: Card | str | None = None,
    next_on_last_card: bool = False,
    rules: Rules = DEFAULT,
) -> Refusal | None:
    """Why `hand` may not make this play, or `None` if it may.

    `play` is the client's: an action, its text, or cards in a list, tuple or set. Whatever else
    it is, it is refused as `unreadable`, and raises nothing.
    `table` is the play to beat, `must_include` the card that must open the deal, and
    `next_on_last_card` says that the next seat holds one card and is not locked out.
    """
    turn = _turn(hand, table, must_include, next_on_last_card, rules)
    try:
        return turn.judge(0, GRAMMAR.read(_as_sent(play)))
    except IllegalAction as illegal:
        return illegal.refusal


def legal_plays(
    hand: Cards,
    table: Played | None = None,
    *,
    must_include: Card | str | None = None,
    next_on_last_card: bool = False,
    rules: Rules = DEFAULT,
) -> tuple[Action, ...]:
    """Every action that `check_play` allows: smaller and lower plays first, the pass last."""
    return _turn(hand, table, must_include, next_on_last_card, rules).legal(0)


def settle(
    hands: Sequence[Cards],
    *,
    last_play: Played | None = None,
    liable: int | None = None,
    rules: Rules = DEFAULT,
) -> tuple[Payment, ...]:
    """Who pays whom, given the cards that each seat has left. The winner's hand is empty.

    `last_play` is the winning play, which some doublings need. `liable` is a seat whose
    careless move let the winner out, under `last_card="liable"`.
    """
    seats = own_rules(rules, Rules).seats
    left = [_hand(hand, rules) for hand in listed("hands", hands, seats)]
    if left.count(0) != 1:
        raise Error(f"Exactly one hand must be empty, the winner's, but {left.count(0)} are.")
    last = None if last_play is None else _combination("last_play", last_play, rules)
    CARDS.pack(
        [*(card for hand in left for card in CARDS.unpack(hand)), *(last.cards if last else ())]
    )
    if last is None and not {"finish", "finish_two"}.isdisjoint(rules.doublings):
        raise Error("These rules double for the finish, so give the winning play as last_play.")
    if liable is not None:
        if rules.last_card != "liable":
            raise Error('A seat can be liable only under last_card="liable".')
        if (number("liable", liable, 0, seats - 1) + 1) % seats != left.index(0):
            raise Error("Only the seat just before the winner can be liable.")
        if last is not None and last.kind != "single":
            raise Error("A seat can be liable only where the winner went out on a single.")
    return scoring.outcome(left, last, liable, rules).payments


def _turn(hand: Cards, table: Played | None, lowest: object, last: bool, rules: Rules) -> Position:
    """A table at which this hand is seat 0, and is to move."""
    ranking = ranking_of(own_rules(rules, Rules))
    held = _hand(hand, rules)
    if not held:
        raise Error("The hand is empty, so the deal is over.")
    card = None if lowest is None else CARDS.read_one(lowest)
    if card is not None and not CARDS.count(held, card):
        raise Error(f"must_include is {card}, which the hand doesn't hold.")
    if card is not None and table is not None:
        raise Error("must_include is for the first play of a deal, when there is no table.")
    to_beat = None if table is None else _combination("table", table, rules)
    if to_beat is not None and (both := held & read(to_beat.cards)):
        raise Error(f"The hand holds {Hand(both)}, which is on the table.")
    return Position(
        rules=rules,
        ranking=ranking,
        hands=(held,),
        turn=0,
        table=to_beat,
        must_include=card,
        next_on_last_card=flag("next_on_last_card", last),
    )


def _hand(cards: Cards, rules: Rules) -> Packed:
    hand = read(cards)
    if (size := CARDS.size(hand)) > rules.hand_size + rules._has_spare:
        raise Error(f"A hand has {size} cards, but these rules deal {rules.hand_size}.")
    return hand


def _combination(name: str, cards: Played, rules: Rules) -> Combination:
    combination = classify(cards, rules=rules)
    if combination is None:
        raise Error(f"{name} is no combination under these rules.")
    return combination


def _as_sent(play: Any) -> object:
    """A collection of cards as the text that names them. Anything else, as it is."""
    if type(play) in (Hand, Combination, Card):
        return str(play)
    if type(play) in (list, tuple, set, frozenset):
        # Whatever is cut short here is still too long, and so is refused for its length.
        enough = 2 * ACTION_LENGTH
        cards = list(islice(play, enough))
        if all(type(card) in (Card, str) for card in cards):
            return " ".join(str(card)[:enough] for card in cards)
    return play
