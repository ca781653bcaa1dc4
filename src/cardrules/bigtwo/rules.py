"""The house rules of Big Two, and the presets that combine them."""

from collections.abc import Sequence
from typing import Any, Literal, TypedDict

from attrs import frozen

from cardrules.bigtwo.cards import CARDS, RANKS, SUITS
from cardrules.core import rules as core
from cardrules.core.errors import Error, quote
from cardrules.core.language import Phrase
from cardrules.core.options import FLAG, LADDER, Check, array, between, listed, one_of, some_of
from cardrules.core.rules import option

Preset = Literal["chudadi", "classic", "hongkong", "taiwan"]
Flushes = Literal["rank", "suit", "none", "poker"]
FourCards = Literal["none", "four", "two_pairs"]
Follow = Literal["ladder", "same_kind"]
LastCard = Literal["free", "enforced", "liable"]
Doubling = Literal["spade_two", "each_two", "held_bombs", "finish", "any_two", "finish_two"]
Settlement = Literal["pairwise", "winner"]

_PLAIN_RUNS = ("34567", "45678", "56789", "6789T", "789TJ", "89TJQ", "9TJQK", "TJQKA")
_RUNS = [(RANKS * 2)[start : start + 5] for start in range(len(RANKS))]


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


def _any_order_of(*words: str) -> dict[str, Any]:
    """The schema of the letters of one of these words, each once, in any order."""
    size = len(words[0])
    letters = "|".join(f"[{word}]{{{size}}}" for word in words)
    # In Python, `$` lets a last line break by. `maxLength` doesn't.
    return {"type": "string", "pattern": rf"^(?!.*(.).*\1)(?:{letters})$", "maxLength": size}


def _suits(name: str, value: object) -> str:
    if not isinstance(value, str) or len(value) != len(SUITS) or set(value) != set(SUITS):
        raise Error(f"{name} must be the letters {SUITS} in some order, not {quote(value)}.")
    return value


def _straights(name: str, value: object) -> tuple[str, ...]:
    straights = tuple(listed(name, value))
    for run in straights:
        if not isinstance(run, str) or len(run) != 5 or set(run) not in map(set, _RUNS):
            raise Error(f'{name} takes five ranks in a row, like "TJQKA", not {quote(run)}.')
    if len(set(map(frozenset, straights))) < len(straights):
        raise Error(f"{name} lists the same run twice.")
    return straights


@frozen(cache_hash=True)
class Rules(core.Rules):
    """Every house rule's value. The defaults are the `chudadi` preset."""

    suits: str = option(
        SUITS,
        Check(_suits, _any_order_of(SUITS)),
        Phrase("Suit order", "花色大小"),
        Phrase("The suits, low to high.", "花色从小到大的顺序。"),
    )
    straights: tuple[str, ...] = option(
        ("A2345", "23456", *_PLAIN_RUNS),
        Check(_straights, array(_any_order_of(*_RUNS), uniqueItems=True)),
        Phrase("Straights", "顺子"),
        Phrase(
            "The runs, low to high, each with its deciding card last.",
            "顺子从小到大排列，比大小的那张写在最后。",
        ),
    )
    flushes: Flushes = option(
        "rank",
        one_of(Flushes),
        Phrase("Flushes", "同花"),
        Phrase(
            "What decides between flushes, or that there are none.",
            "同花怎样比大小，或者不设同花。",
        ),
    )
    triples: bool = option(
        True,
        FLAG,
        Phrase("Triples", "三条"),
        Phrase("Three alike can be played.", "可以单出三条。"),
    )
    follow: Follow = option(
        "ladder",
        one_of(Follow),
        Phrase("Following", "跟牌"),
        Phrase(
            "Whether any higher kind beats a play, or only its own.",
            "可以用更大的牌型压，还是只能跟同样的牌型。",
        ),
    )
    bombs: bool = option(
        False,
        FLAG,
        Phrase("Bombs", "炸弹"),
        Phrase(
            "A four of a kind or a straight flush beats plays of any size.",
            "铁支和同花顺可以压任何张数的牌。",
        ),
    )
    pass_locks: bool = option(
        False,
        FLAG,
        Phrase("A pass locks", "过牌后不能再出"),
        Phrase(
            "A seat that has passed is skipped until the next trick.",
            "过了牌的一家，这一轮不能再出。",
        ),
    )
    last_card: LastCard = option(
        "free",
        one_of(LastCard),
        Phrase("The last card", "顶大"),
        Phrase(
            "What comes of failing to block a next seat that has one card.",
            "下家只剩一张时，不顶大会怎样。",
        ),
    )
    winner_leads: bool = option(
        True,
        FLAG,
        Phrase("The winner leads", "赢家先出"),
        Phrase("The winner leads the next deal.", "下一局由赢家先出。"),
    )
    tiers: tuple[tuple[int, int], ...] = option(
        ((8, 2), (10, 3), (13, 4)),
        LADDER,
        Phrase("Tiers", "剩牌倍数"),
        Phrase("From that many cards left, that factor.", "剩牌达到多少张，就乘多少倍。"),
    )
    doublings: tuple[Doubling, ...] = option(
        ("spade_two",),
        some_of("doubling", Doubling),
        Phrase("Doublings", "加倍"),
        Phrase("What doubles a loser's points.", "哪些情况使输家的牌分加倍。"),
    )
    settlement: Settlement = option(
        "pairwise",
        one_of(Settlement),
        Phrase("Settlement", "结算"),
        Phrase(
            "Whether every two seats settle, or each loser pays the winner.",
            "各家两两结算差额，还是输家只付给赢家。",
        ),
    )
    seats: int = option(
        4,
        between(2, 4),
        Phrase("Seats", "人数"),
        Phrase("How many play.", "几个人玩。"),
    )
    hand_size: int = option(
        13,
        between(1, len(CARDS.all)),
        Phrase("Hand size", "每家张数"),
        Phrase("How many cards each seat is dealt.", "每家发几张牌。"),
    )
    four_cards: FourCards = option(
        "none",
        one_of(FourCards),
        Phrase("Four cards", "四张"),
        Phrase(
            "Whether a bare four can be played, and two pairs too.",
            "能不能单出四条，能不能出两对。",
        ),
    )
    dragon: bool = option(
        False,
        FLAG,
        Phrase("Dragon", "一条龙"),
        Phrase(
            "A whole hand of one card of each rank beats anything.",
            "整手牌十三种点数各一张，可以压任何牌。",
        ),
    )
    spare_card: bool = option(
        False,
        FLAG,
        Phrase("Spare card", "余牌"),
        Phrase(
            "The one card left over goes to the holder of the lowest card.",
            "多出的一张牌亮出来，给拿到最小牌的一家。",
        ),
    )

    def _check_mixture(self) -> None:
        needed = self.seats * self.hand_size
        if needed > len(CARDS.all):
            raise Error(
                f"{self.seats} seats with a hand_size of {self.hand_size} need {needed} cards, "
                f"and the deck has {len(CARDS.all)}."
            )

    @property
    def _has_spare(self) -> bool:
        """`spare_card` applies only where exactly one card is left over."""
        return self.spare_card and self.seats * self.hand_size == len(CARDS.all) - 1


PRESETS = {
    "chudadi": core.Preset(
        Phrase("Chudadi", "锄大地"),
        Phrase(
            "As in Guangdong: every two seats settle their difference.",
            "广东的玩法，各家两两结算差额。",
        ),
        {},
    ),
    "classic": core.Preset(
        Phrase("Classic", "经典"),
        Phrase(
            "As taught in English: flushes go by suit, and losers pay the winner.",
            "英文资料里的玩法：同花先比花色，输家付给赢家。",
        ),
        {"flushes": "suit", "tiers": [(10, 2), (13, 3)], "doublings": [], "settlement": "winner"},
    ),
    "hongkong": core.Preset(
        Phrase("Hong Kong", "香港"),
        Phrase(
            "Straights with a 2 are highest, and letting the last card out pays for all.",
            "带2的顺子最大，不顶大要包赔。",
        ),
        {"straights": [*_PLAIN_RUNS, "34562", "A3452"], "last_card": "liable", "doublings": []},
    ),
    "taiwan": core.Preset(
        Phrase("Taiwan", "大老二"),
        Phrase(
            "Clubs are lowest. It has bombs, no flushes, and a pass lasts the trick.",
            "梅花最小，有炸弹，没有同花，过了这一轮不能再出。",
        ),
        {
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
    ),
}

DEFAULT = Rules()
