"""The house rules of Big Two: each option's default and check, and which can't be mixed."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Literal, TypedDict, get_args

from attrs import frozen

from cardrules.bigtwo.cards import CARDS, RANKS, SUITS, SYMBOLS
from cardrules.bigtwo.combinations import (
    Flushes,
    FourCards,
    Order,
    Ranking,
    StraightFlushes,
    ranking_for,
)
from cardrules.bigtwo.messages import errors
from cardrules.bigtwo.messages.house_rules import OPTION_WORDS
from cardrules.core import options as core
from cardrules.core.checks import FLAG, STEPS, Check, array, between, listed, one_of, some_of
from cardrules.core.errors import quote
from cardrules.core.language import Phrase
from cardrules.core.messages import LISTED_TWICE
from cardrules.core.options import option
from cardrules.core.serialise import JsonObject

Preset = Literal["chudadi", "classic", "hongkong", "taiwan"]
Follow = Literal["ladder", "same_kind"]
LastCard = Literal["free", "enforced", "liable"]
Doubling = Literal["spade_two", "each_two", "held_bombs", "finish", "any_two", "finish_two"]
Settlement = Literal["pairwise", "winner"]

PLAIN_RUNS = ("34567", "45678", "56789", "6789T", "789TJ", "89TJQ", "9TJQK", "TJQKA")
_RUNS = [(RANKS * 2)[start : start + 5] for start in range(len(RANKS))]
_RUNS_WITH_10 = [[rank.replace("T", "10") for rank in run] for run in _RUNS if "T" in run]
_SUIT_OF = {symbol: suit for suit, symbol in SYMBOLS.items()}
_CARDS_NEEDED = {
    **{"last_card": 2, "triples": 3, "four_cards": 4, "dragon": 13},
    **dict.fromkeys(["straights", "flushes", "bombs", "straight_flushes"], 5),
}
"""The smallest hand in which each of these options can matter."""


class Options(TypedDict, total=False):
    """The keywords of `game`. `game.options` says what each means."""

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
    four_cards: FourCards
    dragon: bool
    spare_card: bool
    straight_flushes: StraightFlushes


def _any_order_of(*words: Sequence[str]) -> JsonObject:
    """The schema of the parts of one of these words, each once, in any order."""
    parts = "|".join(f"(?:{'|'.join(word)}){{{len(word)}}}" for word in words)
    # In Python, `$` alone lets a last line break by.
    return {"type": "string", "pattern": rf"^(?!.*(.).*\1)(?:{parts})$(?!\n)"}


def _suits(name: str, value: object) -> str:
    if isinstance(value, str) and len(value) <= 2 * len(SUITS):
        typed = value.replace("\ufe0f", "")  # A phone puts this after each symbol.
        if sorted(typed) == sorted(_SUIT_OF):
            return "".join([_SUIT_OF[symbol] for symbol in typed])
        if sorted(value) == sorted(SUITS):
            return value
    raise errors.WRONG_SUITS(name=name, given=quote(value))


def _straights(name: str, value: object) -> tuple[str, ...]:
    straights = []
    for typed in listed(name, value):
        run = typed.replace("10", "T") if isinstance(typed, str) else ""
        if len(run) != 5 or set(run) not in map(set, _RUNS):
            raise errors.WRONG_RUN(name=name, given=quote(typed))
        straights.append(run)
    if len(set(map(frozenset, straights))) < len(straights):
        raise LISTED_TWICE(name=name, what="run")
    return tuple(straights)


@frozen(cache_hash=True, slots=False)
class Rules(core.Rules):
    """Every house rule's value. The defaults are the `chudadi` preset."""

    words = OPTION_WORDS

    suits: str = option(SUITS, Check(_suits, _any_order_of(SUITS, [*_SUIT_OF])))
    straights: tuple[str, ...] = option(
        ("A2345", "23456", *PLAIN_RUNS),
        Check(_straights, array(_any_order_of(*_RUNS, *_RUNS_WITH_10), uniqueItems=True)),
    )
    flushes: Flushes = option("rank", one_of(get_args(Flushes)))
    triples: bool = option(True, FLAG)
    follow: Follow = option("ladder", one_of(get_args(Follow)))
    bombs: bool = option(False, FLAG)
    pass_locks: bool = option(False, FLAG)
    last_card: LastCard = option("free", one_of(get_args(LastCard)))
    winner_leads: bool = option(True, FLAG)
    tiers: tuple[tuple[int, int], ...] = option(((8, 2), (10, 3), (13, 4)), STEPS)
    doublings: tuple[Doubling, ...] = option(
        ("spade_two",), some_of("doubling", get_args(Doubling))
    )
    settlement: Settlement = option("pairwise", one_of(get_args(Settlement)))
    seats: int = option(4, between(2, 4))
    hand_size: int = option(13, between(1, len(CARDS.all)))
    four_cards: FourCards = option("none", one_of(get_args(FourCards)))
    dragon: bool = option(False, FLAG)
    spare_card: bool = option(False, FLAG)
    straight_flushes: StraightFlushes = option("rank", one_of(get_args(StraightFlushes)))

    @property
    def has_spare(self) -> bool:
        """Whether a seat gets the spare card. That needs exactly one card to be left over."""
        return self.spare_card and self._cards_left_over() == 1

    @cached_property
    def ranking(self) -> Ranking:
        """The order of cards and combinations. Rules that differ in other things share one."""
        return ranking_for(Order._make(getattr(self, name) for name in Order._fields))

    def _cards_left_over(self) -> int:
        return len(CARDS.all) - self.seats * self.hand_size

    def _check_mixture(self) -> None:
        if self._cards_left_over() < 0:
            needed, deck = self.seats * self.hand_size, len(CARDS.all)
            raise errors.TOO_FEW_CARDS(
                seats=self.seats, size=self.hand_size, needed=needed, deck=deck
            )

    def _idle_options(self) -> Iterator[str]:
        yield from (name for name, size in _CARDS_NEEDED.items() if self.hand_size < size)
        if self.hand_size < (4 if self.four_cards == "two_pairs" else 5):
            yield "follow"
        if self.seats == 2:
            yield from ("pass_locks", "settlement")
        if 3 * self.hand_size > len(CARDS.all):
            yield "seats"
        if self._cards_left_over() != 1:
            yield "spare_card"

    def _choices(self, name: str) -> Mapping[str, Phrase]:
        if name != "straights":
            return super()._choices(name)
        runs = [*self.straights, *_RUNS[-2:], *_RUNS[:-2], "34562", "A3452"]
        labels = {run: " ".join(run).replace("T", "10") for run in runs}
        return {run: Phrase(label, label) for run, label in labels.items()}


DEFAULT = Rules()
