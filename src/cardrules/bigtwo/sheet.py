"""The score of a sitting of Big Two that is played with real cards."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Self

from cardrules.bigtwo.cards import Hand
from cardrules.bigtwo.dealing import Setting, next_setting
from cardrules.bigtwo.messages import results
from cardrules.bigtwo.settling import read_ending
from cardrules.core import messages
from cardrules.core.base_sheet import BaseSheet, by_seat, facts
from cardrules.core.rulebook import Cards
from cardrules.core.serialise import JsonObject
from cardrules.core.sheets import Clause

if TYPE_CHECKING:
    from cardrules.bigtwo.rulebook import Game  # noqa: F401 (the base class names it)


class Sheet(BaseSheet["Game", Setting]):
    """A score sheet, from `game.sheet()`. It never changes: each method gives the next sheet."""

    __slots__ = ()

    @property
    def leader(self) -> int | None:
        """The seat that leads the next deal, or `None` where the lowest card does."""
        return self._table.leader

    def add(
        self,
        hands: Sequence[Cards | int],
        *,
        holding: Mapping[int, Cards] | None = None,
        last_play: Cards | None = None,
        liable: int | None = None,
    ) -> Self:
        """Enter a deal. The arguments are those of `Game.settle`."""
        rules = self.game.rules
        ending = read_ending(hands, holding, last_play, liable, rules)
        counted = {seat: hand for seat, hand in enumerate(ending.hands) if hand.is_counted}
        held = {str(seat): str(Hand(hand.known)) for seat, hand in counted.items() if hand.known}
        told = {
            "hands": [h.size if h.is_counted else str(Hand(h.known)) for h in ending.hands],
            "holding": None if holding is None else held,
            "last_play": ending.last and str(Hand(ending.last.packed)),
            "liable": liable,
        }
        words = [
            Clause(results.GOES_OUT, ending.winner),
            Clause(results.COUNTS, what=tuple(hand.size for hand in ending.hands)),
        ]
        if liable is not None:
            words.append(Clause(messages.PAYS_FOR_ALL, liable))
        setting = next_setting(rules, ending.winner)
        return self._with("win", told, ending.payments(rules), words, setting)

    @staticmethod
    def _first_table() -> Setting:
        return Setting(leader=None)

    def _next(self) -> JsonObject:
        return self._table._asdict()

    def _next_in_words(self) -> Clause:
        is_open = self.leader is None
        return Clause(results.LOWEST_LEADS_NEXT if is_open else results.LEADS_NEXT, self.leader)

    def _enter_again(self, kind: object, told: object) -> Self:
        if kind != "win":
            return super()._enter_again(kind, told)
        given = facts(told, ["hands"], ["holding", "last_play", "liable"])
        if "holding" in given:
            given["holding"] = by_seat("holding", given["holding"], self.game.seats)
        return self.add(**given)
