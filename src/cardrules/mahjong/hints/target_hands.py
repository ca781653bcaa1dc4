"""The sorts of hand that a seat might win with, and what this table pays for each. For hints.

An *aim* is a form, the kinds that it is made of, and the honours that it pungs. A sample of it goes
to the table's own scoring, so no pattern's fan is known here.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from cardrules.core.cards import Packed
from cardrules.core.hands import packed
from cardrules.mahjong.cards import ORPHANS, PLAYABLE, SEATS, TILES, Tile
from cardrules.mahjong.combinations import RUNS, Group
from cardrules.mahjong.judging import check_minimum, check_way
from cardrules.mahjong.options import Rules
from cardrules.mahjong.payments import for_wins
from cardrules.mahjong.scoring import Finish, Score
from cardrules.mahjong.shapes import Shapes
from cardrules.mahjong.shapes.distance import lacking_with_any_copies
from cardrules.mahjong.shapes.plain import PAIRS, lacking_of_orphans, lacking_of_pairs
from cardrules.mahjong.shapes.sets import OF_SUIT
from cardrules.mahjong.systems.reading import Holding, Reading, Way, Win, reading
from cardrules.mahjong.systems.system import Count, Ending, Item

_SETS = 4
_CHANCES: dict[Way, int] = {"discard": SEATS - 1, "self_draw": 1}
"""How many tiles of a lap come in each way. The one that scores less is first."""

_TILE = TILES.named["5m"]
CHOW, PUNG = Group("chow", RUNS[1]), Group("pung", (_TILE,) * 3)
_PAIR = Group("pair", (_TILE,) * 2)


class Form(NamedTuple):
    """What the groups of a winning hand are like."""

    lacking: Callable[[Packed, int], int]
    """The new tiles that it takes, for some concealed tiles and a number of other sets."""
    sets: tuple[Group, ...]
    """A sample of each sort of set that it has."""
    rest: tuple[Group, ...]
    wait: float
    """How many unseen tiles it usually waits for in the end."""


_MIXED = Form(lacking_with_any_copies, (CHOW, PUNG), (_PAIR,), 5.5)
_CHOWS = Form(partial(lacking_with_any_copies, without="pung"), (CHOW,), (_PAIR,), 5.5)
_PUNGS = Form(partial(lacking_with_any_copies, without="chow"), (PUNG,), (_PAIR,), 3)
_PAIRS = Form(lambda tiles, _: lacking_of_pairs(tiles), (), (_PAIR,) * PAIRS, 2.5)
_ORPHANS = Form(lambda tiles, _: lacking_of_orphans(tiles), (), (Group("orphans", ()),), 3)

_ANY, _HONOURS = TILES.every(PLAYABLE), OF_SUIT[-1]
_FLUSHES = [suit | honours for suit in OF_SUIT[:-1] for honours in (_HONOURS, 0)]
_SORTS = [
    *((form, kinds) for kinds in (_ANY, *_FLUSHES) for form in (_MIXED, _CHOWS, _PUNGS, _PAIRS)),
    *((form, TILES.every(ORPHANS)) for form in (_PUNGS, _ORPHANS)),
    (_PUNGS, _HONOURS),
]
"""The plainest is first."""


class Prize(NamedTuple):
    """What a win brings."""

    patterns: tuple[Item, ...]
    """Those that earn it fan however it is won."""
    fan: int
    """For the way of winning that scores most."""
    chances: int
    """How many tiles of a lap it could be won on: only the seat's own draw, or all four."""
    gain: float
    """What the winner is paid, as the mean over those."""


class Aim(NamedTuple):
    """A sort of winning hand."""

    form: Form
    kinds: Packed
    honours: tuple[Tile, ...]
    prize: Prize


class Appraiser(NamedTuple):
    """Asks the rules what one seat's hands would win."""

    rules: Rules
    shapes: Shapes
    win: Win
    """The seat's winds and bonus tiles."""

    def prize(self, hand: Packed, sets: tuple[Group, ...], tile: Tile) -> Prize | None:
        """What this hand would win on this tile, if it could win on it at all."""
        rules, shapes, win = self
        return _prize(
            lambda way: Finish(rules, hand, sets, tile, win._replace(by=way), shapes).score(),
            tile,
            shapes.wild,
            rules,
        )

    def aims(self, hand: Packed, sets: tuple[Group, ...]) -> Iterator[Aim]:
        """Those that suit these sets and may win. Each pays more than the easier ones within it."""
        honours, laid = self._scoring_honours(hand)[: _SETS - len(sets)], packed(sets)
        sorts, wild = {CHOW if each.kind == "chow" else PUNG for each in sets}, self.shapes.wild
        holding = Holding(
            declared=len(sets),
            opened=sum([each.is_open for each in sets]),
            has_two_waits=True,
            wilds=TILES.count(hand, wild) if wild else None,
        )
        plainest = 0.0
        for form, kinds in _SORTS:
            is_played = form is not _PAIRS or self.shapes.seven_pairs
            if laid & ~kinds or not sorts.issubset(form.sets) or not is_played:
                continue
            beaten = plainest if form.sets else 0
            for count in range(len(honours) + 1 if PUNG in form.sets and kinds & _HONOURS else 1):
                sample = self._sample(form, kinds, sets, honours[:count], holding)
                prize = _prize_of_a_sample(sample, self.rules)
                if prize and prize.gain * prize.chances > beaten:
                    beaten = prize.gain * prize.chances
                    plainest = beaten if (form, kinds, count) == (_MIXED, _ANY, 0) else plainest
                    yield Aim(form, kinds, honours[:count], prize)

    def _scoring_honours(self, hand: Packed) -> tuple[Tile, ...]:
        """The honours held whose pungs earn fan, those with the most copies first."""

        def fan(*honours: Tile) -> int:
            sample = self._sample(_MIXED, _ANY, (), honours, Holding(_SETS, _SETS))
            return _count(sample, self.rules).fan

        held, plain = TILES.unpack(TILES.held(hand & _HONOURS)), fan()
        scoring = [tile for tile in held if tile is not self.shapes.wild and fan(tile) > plain]
        return tuple(sorted(scoring, key=lambda tile: -TILES.count(hand, tile)))

    def _sample(
        self,
        form: Form,
        kinds: Packed,
        sets: tuple[Group, ...],
        honours: tuple[Tile, ...],
        holding: Holding,
    ) -> Reading:
        """The facts of such a hand, where nothing about it is lucky."""
        made = [*sets, *[Group("pung", (tile,) * 3) for tile in honours]]
        are_chows = [each.kind == "chow" for each in made]
        absent = [each for each in form.sets if (each is CHOW) not in are_chows]
        if form is _PUNGS:  # Four pungs are seldom made without a claim.
            holding = holding._replace(declared=_SETS, opened=_SETS)
        groups = (*made, *absent, *form.sets * _SETS)[:_SETS] + form.rest
        return reading(groups, kinds, CHOW.cards[0], self.win, holding)


@lru_cache(maxsize=1_024)
def gain(way: Way, fan: int, rules: Rules) -> int:
    """What a lone winner is paid, before any horses."""
    ending = Ending(way, source=1 if way == "discard" else None, liabilities=())
    return sum([each.amount for each in for_wins({0: fan}, ending, rules)])


@lru_cache(maxsize=4_096)
def _count(sample: Reading, rules: Rules) -> Count:
    return rules.system.count(sample, rules.scoring_rules)


@lru_cache(maxsize=16_384)
def _prize_of_a_sample(sample: Reading, rules: Rules) -> Prize | None:
    def count(way: Way) -> Count:
        return _count(sample._replace(win=sample.win._replace(by=way)), rules)

    return _prize(count, _TILE, None, rules)


def _prize(
    count: Callable[[Way], Count | Score | None], tile: Tile, wild: Tile | None, rules: Rules
) -> Prize | None:
    counts = {way: count(way) for way in _CHANCES if not check_way(way, tile, wild, rules)}
    won = {way: each for way, each in counts.items() if each and not check_minimum(each.fan, rules)}
    if not won:
        return None
    ranked = list(won.values())
    patterns = tuple([item for item in ranked[0].patterns if item.fan])
    chances = sum([_CHANCES[way] for way in won])
    paid = sum([_CHANCES[way] * gain(way, each.fan, rules) for way, each in won.items()])
    return Prize(patterns, ranked[-1].fan, chances, paid / chances)
