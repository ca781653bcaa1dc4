"""Advice for mahjong: get ready soonest, and then keep the most tiles that help."""

from typing import NamedTuple

from attrs import frozen

from cardrules.core.cards import Packed, minus, plus
from cardrules.core.hands import packed
from cardrules.core.hints import (
    THEN_DISCARD,
    WINS,
    Hint,
    Weighed,
    best_first,
    hint,
    mover,
    unseen_copies,
)
from cardrules.core.language import Phrase
from cardrules.mahjong.actions import Action
from cardrules.mahjong.cards import HONOURS, TILES, Tile
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.judging import laying, swap_ban
from cardrules.mahjong.view import View

READY = Phrase("Ready, waiting for {useful}: {unseen} unseen.", "听{useful}，未见{unseen}张。")
AWAY = Phrase(
    "{distance} from ready, helped by {useful}: {unseen} unseen.",
    "{distance}向听，进张{useful}，未见{unseen}张。",
)
REPLACEMENT = Phrase("Draws a replacement tile.", "可以补一张牌。")


@frozen
class Useful:
    """The tiles that bring a hand nearer (进张), each with how many the seat hasn't seen."""

    counts: tuple[tuple[Tile, int], ...] = ()

    def text(self, lang: str = "en") -> str:
        """The tiles alone."""
        return TILES.say([tile for tile, _ in self.counts], lang)

    def to_dict(self) -> dict[str, int]:
        """Each tile's count, under its notation."""
        return {str(tile): unseen for tile, unseen in self.counts}


class Prospect(NamedTuple):
    """Where a hand of thirteen stands. The fields are a hint's facts."""

    distance: int
    useful: Useful
    unseen: int
    discard: Tile | None


def hints(view: View) -> tuple[Hint[Action], ...]:
    """Every legal action, the best first. Raises `Error` for a seat that has no move."""
    return best_first(map(_Adviser(view, mover(view)).weigh, view.legal_actions))


class _Adviser:
    def __init__(self, view: View, seat: int) -> None:
        self._offer, self._rules = view.offer, view.rules
        self._hand = TILES.pack(view.hand)
        self._sets = view.sets[seat]
        self._shanten = view.rules._shapes_with(view.wild).shanten
        self._unseen = unseen_copies(TILES, view.hand, view.offer, view.sets, view.discards)

    def weigh(self, action: Action) -> Weighed[Action]:
        if action.kind == "win":
            return (-1,), hint(action, WINS, **Prospect(-1, Useful(), 0, None)._asdict())
        prospect = self._after(action)
        sentences = [AWAY if prospect.distance else READY]
        if action.kind == "kong":
            sentences.insert(0, REPLACEMENT)
        elif action.kind in ("chow", "pung"):
            sentences.insert(0, THEN_DISCARD)
        advice = hint(action, *sentences, **prospect._asdict())
        away, *ties = _key(prospect)
        # A kong that costs no distance is a free draw. A claim that gains nothing is let go.
        return (away, action.kind != "kong", *ties, action.kind != "pass"), advice

    def _after(self, action: Action) -> Prospect:
        if action.kind == "pass":
            return self._prospect(self._hand, self._sets)
        tile = action.cards[0]
        if action.kind == "discard":
            return self._prospect(minus(self._hand, tile), self._sets, tile)
        hand, sets = laying(self._hand, self._sets, action, self._offer)
        if action.kind == "kong" or self._offer is None:
            return self._prospect(hand, sets)
        return self._best_discard(hand, sets, swap_ban(action, self._offer, self._rules))

    def _best_discard(self, hand: Packed, sets: tuple[Group, ...], banned: Packed) -> Prospect:
        kinds = TILES.unpack(TILES.held(hand) & ~banned)
        away = {tile: self._shanten(minus(hand, tile), sets) for tile in kinds}
        nearest = [tile for tile in away if away[tile] == min(away.values())]
        return min((self._prospect(minus(hand, tile), sets, tile) for tile in nearest), key=_key)

    def _prospect(
        self, hand: Packed, sets: tuple[Group, ...], discard: Tile | None = None
    ) -> Prospect:
        away = self._shanten(hand, sets)
        counts = tuple(
            (tile, self._unseen[tile])
            for tile in TILES.obtainable(hand + packed(sets))
            if self._shanten(plus(hand, tile), sets) < away
        )
        return Prospect(away, Useful(counts), sum([unseen for _, unseen in counts]), discard)


def _key(prospect: Prospect) -> tuple[int, ...]:
    """Nearest first, where a hand that no unseen tile helps counts as a step further away."""
    away = prospect.distance + (not prospect.unseen)
    return away, -prospect.unseen, _centrality(prospect.discard)


def _centrality(tile: Tile | None) -> int:
    """How readily a tile joins others: an honour least, and a 3 to 7 most."""
    if tile is None or tile in HONOURS:
        return 0
    return min(int(tile.rank), 10 - int(tile.rank), 3)
