"""Reading and checking the arguments of a question about Big Two. Nothing here is a rule."""

from collections.abc import Iterable
from itertools import islice

from cardrules.bigtwo import bare_ranks
from cardrules.bigtwo.actions import GRAMMAR
from cardrules.bigtwo.cards import CARDS, Card, Hand, SuitsMissing, read
from cardrules.bigtwo.combinations import Combination
from cardrules.bigtwo.options import Rules
from cardrules.bigtwo.position import Position
from cardrules.core.cards import Packed
from cardrules.core.checks import flag
from cardrules.core.errors import Error
from cardrules.core.limits import ACTION_LENGTH
from cardrules.core.refusals import IllegalAction, Refusal
from cardrules.core.rulebook import Cards


def turn_of_seat_0(
    hand: Cards, table: Cards | None, must_include: object, next_on_last_card: bool, rules: Rules
) -> Position:
    """A table at which this hand is seat 0, and is to move."""
    held = read_hand(hand, rules)
    if not held:
        raise Error("The hand is empty, so the deal is over.")
    card = None if must_include is None else CARDS.read_one(must_include)
    if card is not None and not CARDS.count(held, card):
        raise Error(f"must_include is {card}, which the hand doesn't hold.")
    if card is not None and table is not None:
        raise Error("must_include is for the first play of a deal, when there is no table.")
    to_beat = read_play("table", table, rules)
    if to_beat is not None and (both := held & to_beat.packed):
        raise Error(f"The hand holds {Hand(both)}, which is on the table.")
    return Position(
        rules=rules,
        hands=(held,),
        turn=0,
        table=to_beat,
        must_include=card,
        next_on_last_card=flag("next_on_last_card", next_on_last_card),
    )


def read_hand(cards: object, rules: Rules) -> Packed:
    """Cards that one seat could hold."""
    hand = read(cards)
    if (size := CARDS.size(hand)) > rules.hand_size + rules.has_spare:
        raise Error(f"A hand has {size} cards, but these rules deal {rules.hand_size}.")
    return hand


def read_play(name: str, cards: Cards | None, rules: Rules) -> Combination | None:
    """The combination that an argument names, or `None` where it is left out."""
    if cards is None:
        return None
    combination = rules.ranking.classify(read(cards))
    if combination is None:
        raise Error(f"{name} is no combination under these rules.")
    return combination


def check_sent_play(turn: Position, play: object) -> Refusal | None:
    """Judge whatever a client sent as the move of seat 0."""
    try:
        try:
            move = GRAMMAR.read(as_sent(play))
        except SuitsMissing as missing:
            move = bare_ranks.choose_suits(turn, 0, missing.written)
        return turn.judge(0, move)
    except IllegalAction as illegal:
        return illegal.refusal


def as_sent(play: object) -> object:
    """A collection of cards as the text that names them. Anything else, as it is."""
    if type(play) in (Hand, Combination, Card):
        return str(play)
    if type(play) in (list, tuple, set, frozenset):
        assert isinstance(play, Iterable)
        # Whatever is cut short here is still too long, and so is refused for its length.
        enough = 2 * ACTION_LENGTH
        cards = list(islice(play, enough))
        if all(type(card) in (Card, str) for card in cards):
            return " ".join(str(card)[:enough] for card in cards)
    return play
