"""The score of a sitting of Erqishi that is played with real cards."""

from typing import TYPE_CHECKING, Self

from cardrules.core import messages
from cardrules.core.base_sheet import BaseSheet, facts
from cardrules.core.serialise import JsonObject
from cardrules.core.sheets import Clause
from cardrules.erqishi.dealing import Setting, next_setting
from cardrules.erqishi.messages import errors, results
from cardrules.erqishi.scoring import Score

if TYPE_CHECKING:
    from cardrules.erqishi.rulebook import Game  # noqa: F401 (the base class names it)


class Sheet(BaseSheet["Game", Setting]):
    """A score sheet, from `game.sheet()`. It never changes: each method gives the next sheet."""

    __slots__ = ()

    @property
    def dealer(self) -> int:
        """The seat that deals next."""
        return self._table.dealer

    def add(
        self,
        stakes: Score | int | None = None,
        *,
        winner: int,
        discarder: int | None = None,
        hu: int | None = None,
        kun: bool = False,
        piao: bool = False,
    ) -> Self:
        """Enter a deal that was won. The arguments are those of `Game.settle`."""
        payments = self.game.settle(
            stakes, winner=winner, discarder=discarder, hu=hu, kun=kun, piao=piao
        )
        if isinstance(stakes, Score) and stakes.card is None and winner != self.dealer:
            raise errors.DEALT_HAND_OF_ANOTHER_SEAT(dealer=self.dealer)
        due = stakes.stakes if isinstance(stakes, Score) else stakes
        told = {"stakes": due, "winner": winner, "discarder": discarder, "hu": hu}
        told |= {"kun": kun or None, "piao": piao or None}
        wording = results.WINS_STAKES if due else results.WINS_HU
        words = [Clause(wording, winner, what=due or hu)]
        words += [Clause(results.KUN)] * kun + [Clause(results.PIAO)] * piao
        if discarder is not None:
            words.append(Clause(messages.DISCARDED, discarder))
        setting = next_setting(self.game.rules, self._table, (winner,))
        return self._with("win", told, payments, words, setting)

    def draw(self) -> Self:
        """Enter a deal that nobody won."""
        words = [Clause(messages.NOBODY_WON)]
        return self._with("draw", {}, (), words, next_setting(self.game.rules, self._table, ()))

    @staticmethod
    def _first_table() -> Setting:
        return Setting(dealer=0)

    def _next(self) -> JsonObject:
        return self._table._asdict()

    def _next_in_words(self) -> Clause:
        return Clause(results.DEALS_NEXT, self.dealer)

    def _enter_again(self, kind: object, told: object) -> Self:
        if kind == "win":
            return self.add(**facts(told, ["winner"], ["stakes", "discarder", "hu", "kun", "piao"]))
        if kind == "draw":
            return self.draw(**facts(told))
        return super()._enter_again(kind, told)
