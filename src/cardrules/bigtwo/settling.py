"""Who pays, from what a score keeper is told. It checks that, and asks `payments`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardrules.bigtwo import payments
from cardrules.bigtwo.arguments import read_hand, read_play
from cardrules.bigtwo.cards import CARDS, DECK, OF_RANK
from cardrules.bigtwo.combinations import Combination
from cardrules.bigtwo.messages import errors
from cardrules.bigtwo.options import Rules
from cardrules.bigtwo.scoring import points_of_a_count
from cardrules.core.cards import Packed
from cardrules.core.checks import listed, told_number
from cardrules.core.errors import Error, quote
from cardrules.core.outcomes import Payment
from cardrules.core.rulebook import Cards


class Left(NamedTuple):
    """What a seat has left."""

    size: int
    known: Packed
    """Those of its cards that we were told of."""
    is_counted: bool
    """Whether we were told only how many, and not every card."""


class Ending(NamedTuple):
    """How a deal ended, as far as we were told."""

    hands: tuple[Left, ...]
    last: Combination | None
    liable: int | None

    @property
    def winner(self) -> int:
        """The seat that went out."""
        return [hand.size for hand in self.hands].index(0)

    def payments(self, rules: Rules) -> tuple[Payment, ...]:
        """Who pays whom."""
        points = [points_of_a_count(hand.size, hand.known, self.last, rules) for hand in self.hands]
        return payments.for_points(points, self.winner, self.liable, rules)


def read_ending(
    hands: object, holding: object, last_play: Cards | None, liable: int | None, rules: Rules
) -> Ending:
    """The arguments of `Game.settle`, once it is clear that they fit and leave nothing to guess."""
    left = [_left(seat, hand, rules) for seat, hand in enumerate(_one_a_seat(hands, rules))]
    sizes = [hand.size for hand in left]
    if sizes.count(0) != 1:
        raise errors.NOT_ONE_WINNER(count=sizes.count(0))
    if sizes.count(rules.hand_size + 1) > 1:
        raise errors.ONE_SPARE_CARD(size=rules.hand_size + 1)
    if holding is not None:
        left = _with_holding(left, holding, rules)
    last = read_play("last_play", last_play, rules)
    named = [card for hand in left for card in CARDS.unpack(hand.known)]
    seen = CARDS.pack([*named, *(last.cards if last else ())])
    ending = Ending(tuple(left), last, liable)
    if liable is not None:
        _check_liable(ending, liable, rules)
    if last is None and _finish_may_double(ending, seen, rules):
        raise errors.ASK_FOR_LAST_PLAY()
    for seat, hand in enumerate(left if holding is None else ()):
        if hand.is_counted and _cards_may_double(hand.size, seen, rules):
            raise errors.ASK_FOR_HOLDING(seat=seat, size=hand.size)
    return ending


def _one_a_seat(hands: object, rules: Rules) -> Sequence[object]:
    if len(given := listed("hands", hands)) != rules.seats:
        raise errors.NOT_ONE_HAND_A_SEAT(seats=rules.seats, given=len(given))
    return given


def _left(seat: int, hand: object, rules: Rules) -> Left:
    if isinstance(hand, (int, float)):
        most = rules.hand_size + rules.has_spare
        return Left(told_number(f"Seat {seat}'s count", hand, 0, most), 0, is_counted=True)
    cards = read_hand(hand, rules)
    return Left(CARDS.size(cards), cards, is_counted=False)


def _with_holding(hands: list[Left], holding: object, rules: Rules) -> list[Left]:
    if not isinstance(holding, Mapping):
        raise Error(f"holding must map a seat to some of its cards, not be {quote(holding)}.")
    left = list(hands)
    for key, cards in holding.items():
        seat = told_number("A seat in holding", key, 0, rules.seats - 1)
        hand, held = hands[seat], read_hand(cards, rules)
        if CARDS.size(held) > hand.size:
            raise errors.HOLDS_TOO_MANY(seat=seat, held=CARDS.size(held), size=hand.size)
        if not hand.is_counted and held & hand.known != held:
            raise errors.HOLDS_OTHER_CARDS(seat=seat)
        left[seat] = hand._replace(known=hand.known | held)
    return left


def _check_liable(ending: Ending, liable: int, rules: Rules) -> None:
    if rules.last_card != "liable":
        raise errors.NOBODY_IS_LIABLE()
    if (told_number("liable", liable, 0, rules.seats - 1) + 1) % rules.seats != ending.winner:
        raise errors.LIABLE_SITS_BEFORE_THE_WINNER()
    if ending.last is not None and ending.last.kind != "single":
        raise errors.LIABLE_NEEDS_A_SINGLE()


def _cards_may_double(size: int, seen: Packed, rules: Rules) -> bool:
    """Whether a hand of this size could hold cards that raise its points."""
    plain = points_of_a_count(size, 0, None, rules)
    return any(
        points_of_a_count(size, cards, None, rules) != plain
        for cards in _twos_and_bombs(size, seen, rules)
    )


def _finish_may_double(ending: Ending, seen: Packed, rules: Rules) -> bool:
    """Whether the winner could have gone out on a play that raises the points."""
    size = rules.hand_size + rules.has_spare if ending.liable is None else 1
    plain = points_of_a_count(1, 0, None, rules)
    return any(
        points_of_a_count(1, 0, rules.ranking.classify(cards), rules) != plain
        for cards in _twos_and_bombs(size, seen, rules)
    )


def _twos_and_bombs(most: int, seen: Packed, rules: Rules) -> Iterator[Packed]:
    """Each 2 and each bomb of `most` cards or fewer that is not `seen`. Nothing else doubles."""
    if not rules.doublings:
        return
    twos = [card.packed for card in CARDS.unpack(OF_RANK["2"])]
    unseen = [card.packed for card in DECK if not card.packed & seen]
    # Four alike may need a fifth card. Of the lowest and the highest, one is of another rank.
    fours = [four | fifth for four in OF_RANK.values() for fifth in (0, *unseen[:1], *unseen[-1:])]
    for cards in (*twos, *fours, *rules.ranking.straight_flushes):
        if not cards & seen and CARDS.size(cards) <= most:
            yield cards
