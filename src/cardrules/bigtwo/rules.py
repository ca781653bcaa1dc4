"""The house rules of Big Two, and the presets that combine them."""

from collections.abc import Sequence
from typing import Any, Literal, TypedDict, get_args

from attrs import frozen

from cardrules.bigtwo.cards import DECK, RANKS, SUITS
from cardrules.core import options
from cardrules.core.errors import Error, quote
from cardrules.core.values import Value

Preset = Literal["chudadi", "classic", "hongkong", "taiwan"]
Flushes = Literal["rank", "suit", "none"]
Follow = Literal["ladder", "same_kind"]
LastCard = Literal["free", "enforced", "liable"]
Doubling = Literal["spade_two", "each_two", "held_bombs", "finish"]
Settlement = Literal["pairwise", "winner"]

_PLAIN_RUNS = ("34567", "45678", "56789", "6789T", "789TJ", "89TJQ", "9TJQK", "TJQKA")


class Options(TypedDict, total=False):
    """The keywords of `game`. `Rules` says what each means."""

    preset: Preset
    suits: str
    straights: Sequence[str]
    flushes: Flushes
    triples: bool
    follow: Follow
    bombs: bool
    pass_locks: bool
    last_card: LastCard
    winner_leads: bool
    tiers: Sequence[tuple[int, int]]
    doublings: Sequence[Doubling]
    settlement: Settlement
    seats: int
    hand_size: int


@frozen(cache_hash=True)
class Rules(Value):
    """Every house rule's value. The defaults are the `chudadi` preset."""

    suits: str = SUITS
    """The suits, low to high."""
    straights: tuple[str, ...] = ("A2345", "23456", *_PLAIN_RUNS)
    """The runs, low to high, each with its deciding card last."""
    flushes: Flushes = "rank"
    """What decides between flushes first, or `"none"` where there are no flushes."""
    triples: bool = True
    """Whether three alike can be played."""
    follow: Follow = "ladder"
    """Whether five cards are beaten by any higher kind, or only by their own."""
    bombs: bool = False
    """Whether a four of a kind or a straight flush beats plays of any size."""
    pass_locks: bool = False
    """Whether a seat that has passed is skipped until the next trick."""
    last_card: LastCard = "free"
    """What comes of a careless move when the next seat is on its last card (顶大)."""
    winner_leads: bool = True
    """Whether the winner leads the next deal."""
    tiers: tuple[tuple[int, int], ...] = ((8, 2), (10, 3), (13, 4))
    """From that many cards left, that factor."""
    doublings: tuple[Doubling, ...] = ("spade_two",)
    """What doubles a loser's points."""
    settlement: Settlement = "pairwise"
    """Whether every two seats settle their difference, or each loser pays the winner."""
    seats: int = 4
    hand_size: int = 13

    def __attrs_post_init__(self) -> None:
        options.check_fields(self, _CHECKS)
        needed = self.seats * self.hand_size
        if needed > len(DECK.kinds):
            raise Error(
                f"{self.seats} seats with a hand_size of {self.hand_size} need {needed} cards, "
                f"and the deck has {len(DECK.kinds)}."
            )


def _suits(name: str, value: object) -> str:
    if not isinstance(value, str) or len(value) != len(SUITS) or set(value) != set(SUITS):
        raise Error(f"{name} must be the letters {SUITS} in some order, not {quote(value)}.")
    return value


def _straights(name: str, value: object) -> tuple[str, ...]:
    runs = [set((RANKS * 2)[start : start + 5]) for start in range(len(RANKS))]
    straights = tuple(options.listed(name, value))
    for run in straights:
        if not isinstance(run, str) or len(run) != 5 or set(run) not in runs:
            raise Error(f'{name} takes five ranks in a row, like "TJQKA", not {quote(run)}.')
    if len(set(map(frozenset, straights))) < len(straights):
        raise Error(f"{name} lists the same run twice.")
    return straights


def _doublings(name: str, value: object) -> tuple[str, ...]:
    known = get_args(Doubling)
    chosen = [options.choose("doubling", item, known) for item in options.listed(name, value)]
    if len(set(chosen)) < len(chosen):
        raise Error(f"{name} lists the same doubling twice.")
    return tuple(doubling for doubling in known if doubling in chosen)


_CHECKS: dict[str, options.Check] = {
    "suits": _suits,
    "straights": _straights,
    "flushes": options.one_of(*get_args(Flushes)),
    "triples": options.flag,
    "follow": options.one_of(*get_args(Follow)),
    "bombs": options.flag,
    "pass_locks": options.flag,
    "last_card": options.one_of(*get_args(LastCard)),
    "winner_leads": options.flag,
    "tiers": options.ladder,
    "doublings": _doublings,
    "settlement": options.one_of(*get_args(Settlement)),
    "seats": options.between(2, 4),
    "hand_size": options.between(1, len(DECK.kinds)),
}

PRESETS: dict[str, dict[str, Any]] = {
    "chudadi": {},
    "classic": {
        "flushes": "suit",
        "tiers": [(10, 2), (13, 3)],
        "doublings": [],
        "settlement": "winner",
    },
    "hongkong": {
        "straights": [*_PLAIN_RUNS, "34562", "A3452"],
        "last_card": "liable",
        "doublings": [],
    },
    "taiwan": {
        "suits": "cdhs",
        "straights": ["A2345", *_PLAIN_RUNS, "34562"],
        "flushes": "none",
        "triples": False,
        "follow": "same_kind",
        "bombs": True,
        "pass_locks": True,
        "last_card": "enforced",
        "winner_leads": False,
        "tiers": [(10, 2)],
        "doublings": ["each_two", "held_bombs", "finish"],
        "settlement": "winner",
    },
}

DEFAULT = Rules()
