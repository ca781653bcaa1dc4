"""Advice for mahjong: get ready soonest, and then keep the most tiles that help."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import frozen

from cardrules.core.cards import Packed
from cardrules.core.hints import WINS, Hint, hint, mover
from cardrules.core.language import Lang, Phrase
from cardrules.core.splitting import packed
from cardrules.core.values import Value
from cardrules.mahjong import distance
from cardrules.mahjong.actions import Action
from cardrules.mahjong.cards import DECK, HONOURS, Tile
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.view import View

READY = Phrase("Ready, waiting for {useful}: {unseen} unseen.", "听{useful}，未见{unseen}张。")
AWAY = Phrase(
    "{distance} from ready, helped by {useful}: {unseen} unseen.",
    "{distance}向听，进张{useful}，未见{unseen}张。",
)
THEN_DISCARD = Phrase("Then discard {discard}.", "然后打{discard}。")
REPLACEMENT = Phrase("Draws a replacement tile.", "可以补一张牌。")


@frozen
class Useful(Value):
    """A tile that brings a hand nearer (进张), and how many of it the seat hasn't seen."""

    tile: Tile
    unseen: int

    def text(self, lang: Lang = "en") -> str:
        """The tile and its count, such as `3m×2`."""
        return f"{self.tile.text(lang)}×{self.unseen}"


class Prospect(NamedTuple):
    """Where a hand of thirteen stands."""

    distance: int
    useful: tuple[Useful, ...]
    unseen: int
    discard: Tile | None


def hints(view: View) -> tuple[Hint[Action], ...]:
    """Every legal action, the best first. Raises `Error` for a seat that has no move."""
    adviser = _Adviser(view, mover(view))
    ranked = sorted(map(adviser.weigh, view.legal_actions), key=lambda pair: pair[0])
    return tuple(advice for _, advice in ranked)


class _Adviser:
    def __init__(self, view: View, seat: int) -> None:
        self._offer = view.offer
        self._hand = DECK.pack(view.hand)
        self._sets = view.sets[seat]
        self._seven_pairs = view.rules.seven_pairs is not None
        seen = [*view.hand, *_on_the_table(view)]
        self._useful = [Useful(tile, max(DECK.copies - seen.count(tile), 0)) for tile in DECK.kinds]

    def weigh(self, action: Action) -> tuple[tuple[int, ...], Hint[Action]]:
        """The action's hint, after a key that sorts the better first."""
        if action.kind == "win":
            return (-1,), hint(action, WINS, distance=-1, useful=(), unseen=0, discard=None)
        prospect = self._after(action)
        sentences = [AWAY if prospect.distance else READY]
        if action.kind == "kong":
            sentences.insert(0, REPLACEMENT)
        elif action.kind in ("chow", "pung"):
            sentences.insert(0, THEN_DISCARD)
        advice = hint(action, *sentences, **prospect._asdict())
        distance, *rest = _key(prospect)
        return (distance, action.kind != "kong", *rest, action.kind != "pass"), advice

    def _after(self, action: Action) -> Prospect:
        if action.kind == "pass":
            return self._prospect(self._hand, self._sets)
        tile = action.cards[0]
        if action.kind == "discard":
            return self._prospect(self._hand - tile.unit, self._sets, tile)
        hand = self._hand + (self._offer.unit if self._offer else 0)
        if action.kind == "kong":
            # An added kong takes the place of its pung.
            others = tuple(each for each in self._sets if each.cards != (tile,) * 3)
            left = hand - DECK.count(hand, tile) * tile.unit
            return self._prospect(left, (*others, Group("kong", (tile,) * 4)))
        laid = Group("chow", action.cards) if action.kind == "chow" else Group("pung", (tile,) * 3)
        return self._best_discard(hand - packed([laid]), (*self._sets, laid))

    def _best_discard(self, hand: Packed, sets: tuple[Group, ...]) -> Prospect:
        nearest = distance.shanten(hand, sets, self._seven_pairs)
        prospects = [
            self._prospect(hand - tile.unit, sets, tile)
            for tile in DECK.unpack(DECK.held(hand))
            if distance.shanten(hand - tile.unit, sets, self._seven_pairs) <= max(nearest, 0)
            or nearest <= 0
        ]
        return min(prospects, key=_key)

    def _prospect(
        self, hand: Packed, sets: tuple[Group, ...], discard: Tile | None = None
    ) -> Prospect:
        away = distance.shanten(hand, sets, self._seven_pairs)
        owned = hand + packed(sets)
        useful = tuple(
            each
            for each in self._useful
            if DECK.count(owned, each.tile) < DECK.copies
            and distance.shanten(hand + each.tile.unit, sets, self._seven_pairs) < away
        )
        return Prospect(away, useful, sum([each.unseen for each in useful]), discard)


def _key(prospect: Prospect) -> tuple[int, ...]:
    """Nearest first, where a hand that no unseen tile helps counts as a step further away."""
    away = prospect.distance + (not prospect.unseen)
    return away, -prospect.unseen, _centrality(prospect.discard)


def _centrality(tile: Tile | None) -> int:
    """How readily a tile joins others: an honour least, and a 3 to 7 most."""
    if tile is None or tile in HONOURS:
        return 0
    return min(int(tile.rank), 10 - int(tile.rank), 3)


def _on_the_table(view: View) -> Iterator[Tile]:
    for sets, discards in zip(view.sets, view.discards, strict=True):
        yield from (tile for each in sets for tile in each.cards)
        yield from discards
    if view.offer is not None:
        yield view.offer
