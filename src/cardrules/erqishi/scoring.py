"""What a winning hand is worth: its hu (和), its stake and its doublings."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from attrs import field, frozen

from cardrules.core import scores
from cardrules.core.cards import Packed, together
from cardrules.core.checks import step_reached
from cardrules.core.hands import packed
from cardrules.core.language import Phrase
from cardrules.core.serialise import NOT_IN_JSON, Value
from cardrules.erqishi import search
from cardrules.erqishi.cards import CARDS, Card
from cardrules.erqishi.combinations import Group, locked, loose
from cardrules.erqishi.messages import results
from cardrules.erqishi.options import Rules

if TYPE_CHECKING:
    from cardrules.core.layout import Layout


_NO_HU = (0, 0)


@frozen
class Item(Value):
    """One group of a winning hand."""

    group: Group
    name: Phrase
    hu: int


@frozen(repr=False)
class Score(scores.Score):
    """A winning hand, read in the way that pays most."""

    groups: tuple[Item, ...]
    card: Card | None
    """The winning card, or `None` for the dealer's dealt hand."""
    hu: int
    stake: int
    """What that many hu pay, before doublings."""
    doublings: tuple[str, ...]
    """`"kun"` (坤), `"piao"` (漂), both or neither."""
    stakes: int
    """The stake after the doublings and the cap."""
    rules: Rules = field(repr=False, metadata=NOT_IN_JSON)

    @property
    def value(self) -> int:
        """Its stakes, under the name that every game's score has."""
        return self.stakes

    def rows(self) -> list[tuple[Phrase, Phrase | str]]:
        """Its `lines`, before a language is chosen."""
        rows: list[tuple[Phrase, Phrase | str]] = [
            (results.GROUP.fill({"name": name, "group": group}), results.HU.fill({"hu": hu}))
            for group, name, hu in [(item.group, item.name, item.hu) for item in self.groups]
        ]
        rows.append((results.STAKE.fill({"hu": self.hu}), str(self.stake)))
        rows += [(results.DOUBLINGS[doubling], "×2") for doubling in self.doublings]
        if self.stakes < _doubled(self.stake, self.doublings):
            rows.append((results.CAP, str(self.stakes)))
        return [*rows, (results.STAKES, str(self.stakes))]

    def layout(self) -> "Layout":
        """The hand as it was read, and its hu, as labelled rows of cards."""
        from cardrules.erqishi.drawing import score_layout

        return score_layout(self)

    def _summary(self) -> str:
        return ", ".join([f"{self.hu} hu", *self.doublings])


def hu_of(group: Group, rules: Rules) -> int:
    """What one group scores."""
    small, big = dict(rules.points).get(group.kind, _NO_HU)
    return big if group.cards[0].suit == "b" else small


def has_no_hu(hand: Packed, rules: Rules) -> bool:
    """Whether a dealt hand holds no group that scores, and so is piao (漂)."""
    return not any(CARDS.holds(loose(hand), cards) for cards in _scoring_threes(rules)) and not any(
        hu_of(group, rules) for group in locked(hand)
    )


def may_be_piao(hand: Packed, sets: tuple[Group, ...], rules: Rules) -> bool:
    """Whether a hand in play shows no sign of having been dealt any hu."""
    # No card enters a hand, so what is concealed was dealt, and so was the kan of each open.
    kans = sum(together(each.cards[:3]) for each in sets if each.kind == "open")
    return has_no_hu(hand + kans, rules)


@lru_cache(maxsize=16)
def _scoring_threes(rules: Rules) -> list[Packed]:
    return [cards for cards, group in search.EATS if hu_of(group, rules)]


class Finish(NamedTuple):
    """A hand that may be about to win, and all else that bears on its score."""

    rules: Rules
    hand: Packed
    sets: tuple[Group, ...]
    card: Card | None
    piao: bool = False

    def score(self) -> Score | None:
        """The reading that pays most, then the one of most hu. `None` if there is no reading.

        A reading below the minimum has no stakes.
        """
        best = None
        for groups in search.readings(self.hand, self.sets, self.card):
            score = self._count(groups)
            if best is None or (score.stakes, score.hu) > (best.stakes, best.hu):
                best = score
        return best

    def wins(self) -> bool:
        """Whether it has seven groups and the minimum hu."""
        best = self.score()
        return best is not None and best.stakes > 0

    def _count(self, groups: tuple[Group, ...]) -> Score:
        rules = self.rules
        items = tuple(Item(each, results.GROUPS[each.kind], hu_of(each, rules)) for each in groups)
        hu = sum(item.hu for item in items)
        # A dealer with nothing to discard must win, so that hand has the first stake at least.
        must_win = self.card is None and not loose(self.hand)
        stake = step_reached(rules.stakes, hu, below=rules.stakes[0][1] if must_win else 0)
        is_kun = all(item.hu or item.group.kind == "pair" for item in items)
        doublings = earned(is_kun, self.piao, rules)
        stakes = stakes_of(stake, doublings, rules)
        return Score(items, self.card, hu, stake, doublings, stakes, rules)


def earned(kun: bool, piao: bool, rules: Rules) -> tuple[str, ...]:
    """Those of a hand's doublings that the table plays."""
    has = {"kun": kun, "piao": piao}
    return tuple([each for each in rules.doublings if has[each]])


def stakes_of(stake: int, doublings: tuple[str, ...], rules: Rules) -> int:
    """A stake after its doublings and the cap."""
    stakes = _doubled(stake, doublings)
    return min(stakes, rules.cap or stakes)


def possible_stakes(rules: Rules) -> tuple[int, ...]:
    """Every number of stakes that these rules can give, from low to high."""
    doublings = [rules.doublings[:count] for count in range(len(rules.doublings) + 1)]
    found = {stakes_of(stake, each, rules) for _, stake in rules.stakes for each in doublings}
    return tuple(sorted(found))


def winning_cards(rules: Rules, hand: Packed, sets: tuple[Group, ...]) -> tuple[Card, ...]:
    """The cards that a hand waits for."""
    possible = CARDS.obtainable(hand + packed(sets))
    return tuple(card for card in possible if Finish(rules, hand, sets, card).wins())


def _doubled(stake: int, doublings: tuple[str, ...]) -> int:
    return int(stake * 2 ** len(doublings))
