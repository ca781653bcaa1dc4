"""Advice for mahjong: make the move that leaves the most promising hand at this table."""

from collections.abc import Iterable
from typing import NamedTuple

from attrs import frozen

from cardrules.core.cards import Packed
from cardrules.core.hands import packed
from cardrules.core.hints import (
    THEN_DISCARD,
    WINS,
    Hint,
    Rated,
    best_first,
    seat_to_move,
    unseen_copies,
)
from cardrules.core.language import Phrase
from cardrules.mahjong.actions import Action
from cardrules.mahjong.cards import HONOURS, PLAYABLE, TILES, Tile
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.hints.plans import Outlook, Planner
from cardrules.mahjong.hints.target_hands import Appraiser
from cardrules.mahjong.judging import discardable, make_set, pung_of, swap_ban
from cardrules.mahjong.options import KongSort
from cardrules.mahjong.payments import for_a_kong
from cardrules.mahjong.position import Position
from cardrules.mahjong.systems.system import Item
from cardrules.mahjong.view import View

READY = Phrase(
    "Ready, waiting for {waits}: {waits_unseen} unseen.", "听{waits}，未见{waits_unseen}张。"
)
ANY_TILE = Phrase("Ready, waiting for any tile.", "听任意一张牌。")
ALL_DRAWN = Phrase("Only a self-draw wins.", "只能自摸。")
SOME_DRAWN = Phrase("Only a self-draw wins on {drawn_only}.", "{drawn_only}只能自摸。")
WORTH = Phrase("Worth up to {{fan}} {unit}.", "最多{{fan}}{unit}。")
TOO_CHEAP = Phrase(
    "One more tile would complete it, but short of the minimum.", "再来一张就成牌，但不够起胡。"
)
NONE_LEFT = Phrase("No tile is left that would complete it.", "能成牌的牌已经没有了。")
AWAY = Phrase(
    "{distance} from ready, helped by {useful}: {unseen} unseen.",
    "{distance}向听，进张{useful}，未见{unseen}张。",
)
AIMS = Phrase("Plays for {aim}: {{lacking}} tiles short.", "目标是{aim}，还差{{lacking}}张。")
WANTS = Phrase("For that it wants {wanted}.", "做这手牌要{wanted}。")
NO_AIM = Phrase("No hand within reach has the minimum.", "这手牌很难做到起胡。")
REPLACEMENT = Phrase("Draws a replacement tile.", "可以补一张牌。")

_TEMPO = {"kong": 1.1, "pung": 0.9, "chow": 0.9}
"""A kong is a free draw, and another claim takes the place of one."""


@frozen
class Useful:
    """The tiles that bring a hand nearer (进张), each with how many the seat hasn't seen."""

    counts: tuple[tuple[Tile, int], ...] = ()

    @property
    def total(self) -> int:
        """How many there are in all."""
        return sum([unseen for _, unseen in self.counts])

    def text(self, lang: str = "en") -> str:
        """The tiles alone."""
        return TILES.say([tile for tile, _ in self.counts], lang)

    def to_dict(self) -> dict[str, int]:
        """Each tile's count, under its notation."""
        return {str(tile): unseen for tile, unseen in self.counts}


class Prospect(NamedTuple):
    """Where a hand of thirteen stands. The fields are a hint's facts."""

    distance: int
    useful: Useful = Useful()
    unseen: int = 0
    discard: Tile | None = None
    waits: Useful = Useful()
    drawn_only: tuple[Tile, ...] = ()
    aim: tuple[Item, ...] = ()
    fan: int | None = None
    lacking: int | None = None
    waits_unseen: int = 0
    wanted: Useful = Useful()


def hints(view: View) -> tuple[Hint[Action], ...]:
    """Every legal action, the best first. Raises `Error` for a seat that has no move."""
    return best_first(map(_Adviser(view, seat_to_move(view)).weigh, view.legal_actions))


class _Adviser:
    def __init__(self, view: View, seat: int) -> None:
        self._view, self._seat, self._rules = view, seat, view.rules
        self._hand, self._sets = TILES.pack(view.hand), view.sets[seat]
        self._shapes = view.rules.shapes_with(view.wild)
        seen = [*view.hand, view.turned] if view.turned else view.hand
        self._unseen = unseen_copies(TILES, seen, view.offer, view.sets, view.discards)
        table = Position(
            hands=(),
            turn=seat,
            dealer=view.dealer,
            rules=view.rules,
            round_wind=view.round_wind,
            bonus=view.bonus,
        )
        appraiser = Appraiser(view.rules, self._shapes, table.win_of(seat))
        self._planner = Planner(appraiser, self._unseen, view.stock_size)
        self._plans = self._planner.plans(self._hand, self._sets)

    def weigh(self, action: Action) -> Rated[Action]:
        if action.kind == "win":
            return Rated(action, (1,), 0, [WINS], Prospect(-1, lacking=0)._asdict())
        promise, prospect = self._after(action)
        promise *= _TEMPO.get(action.kind, 1)
        sentences = self._ready(prospect) if prospect.waits.counts else self._away(prospect)
        if action.kind == "kong":
            promise += self._paid_for(action)
            sentences.insert(0, REPLACEMENT)
        elif action.kind in ("chow", "pung"):
            sentences.insert(0, THEN_DISCARD)
        facts = prospect._asdict() | {"aim": tuple([item.code for item in prospect.aim])}
        tie_break = (*self._ties(prospect), action.kind != "pass")
        return Rated(action, (0,), promise, sentences, facts, tie_break)

    def _after(self, action: Action) -> tuple[float, Prospect]:
        """What a move leaves, with the best discard after a claim."""
        hand, sets, plans, offer = self._hand, self._sets, self._plans, self._view.offer
        discards: tuple[Tile | None, ...] = action.cards if action.kind == "discard" else (None,)
        if action.kind in _TEMPO:
            hand, sets = make_set(hand, sets, action, offer)
            plans = self._planner.plans(hand, sets)
        if offer and action.kind in ("chow", "pung"):
            discards = TILES.unpack(discardable(hand, swap_ban(action, offer, self._rules)))
        left = {tile: hand - tile.packed if tile else hand for tile in discards}
        outlooks = {tile: self._planner.outlook(plans, left[tile], sets) for tile in discards}
        most = max([each.promise for each in outlooks.values()])
        best = [tile for tile in discards if outlooks[tile].promise == most]
        prospects = [self._prospect(left[tile], sets, tile, outlooks[tile]) for tile in best]
        return most, min(prospects, key=self._ties)

    def _prospect(
        self, hand: Packed, sets: tuple[Group, ...], discard: Tile | None, outlook: Outlook
    ) -> Prospect:
        shanten = self._shapes.shanten
        away, obtainable = shanten(hand, sets), TILES.obtainable(hand + packed(sets))
        useful = self._counted([t for t in obtainable if shanten(hand + t.packed, sets) < away])
        shape = Prospect(away, useful, useful.total, discard)
        if waits := outlook.waits:
            prize, lacking = max(waits.values(), key=lambda each: each.fan), 1
        elif outlook.best:
            prize, lacking = outlook.best.aim.prize, outlook.best.lacking
            shape = shape._replace(wanted=self._counted(outlook.best.wanted(hand)))
        else:
            return shape
        return shape._replace(
            waits=self._counted(waits),
            waits_unseen=self._counted(waits).total,
            drawn_only=tuple(tile for tile in waits if waits[tile].chances == 1),
            aim=prize.patterns,
            fan=prize.fan,
            lacking=lacking,
        )

    def _counted(self, tiles: Iterable[Tile]) -> Useful:
        return Useful(tuple([(tile, self._unseen[tile]) for tile in tiles]))

    def _ready(self, prospect: Prospect) -> list[Phrase]:
        waits, drawn_only = prospect.waits, prospect.drawn_only
        sentences = [ANY_TILE if waits.total == self._counted(PLAYABLE).total else READY]
        if drawn_only:
            sentences.append(ALL_DRAWN if len(drawn_only) == len(waits.counts) else SOME_DRAWN)
        if prospect.fan:
            sentences.append(WORTH.fill({"unit": self._rules.system.unit}))
        return sentences

    def _away(self, prospect: Prospect) -> list[Phrase]:
        aims = []
        if prospect.aim:
            names = Phrase(" + ", " + ").between(item.name for item in prospect.aim)
            aims.append(AIMS.fill({"aim": names}))
            aims += [WANTS] * bool(prospect.wanted.counts)
        if not prospect.distance:
            return [TOO_CHEAP if prospect.unseen else NONE_LEFT, *aims]
        return aims or [NO_AIM if self._rules.minimum_fan else AWAY]

    def _paid_for(self, kong: Action) -> int:
        view = self._view
        own: KongSort = "added" if pung_of(kong.cards[0]) in self._sets else "concealed"
        sort: KongSort = "claimed" if view.offer else own
        feeder = view.turn if view.offer else None
        paid = for_a_kong(self._seat, sort, feeder, view.stock_size, self._rules)
        return sum([each.amount for each in paid])

    def _ties(self, prospect: Prospect) -> tuple[int, ...]:
        """Between hands of equal promise: keep wilds, and then go by the shape alone."""
        is_wild = prospect.discard is not None and prospect.discard is self._shapes.wild
        away = prospect.distance + (not prospect.unseen)
        return is_wild, away, -prospect.unseen, _centrality(prospect.discard)


def _centrality(tile: Tile | None) -> int:
    """How readily a tile joins others: an honour least, and a 3 to 7 most."""
    if tile is None or tile in HONOURS:
        return 0
    return min(int(tile.rank), 10 - int(tile.rank), 3)
