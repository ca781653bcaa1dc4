"""One moment of a deal of Big Two: the shared referee, with what this game shows."""

from typing import TYPE_CHECKING

from cardrules.bigtwo import bare_ranks, dealing
from cardrules.bigtwo.actions import GRAMMAR, Action
from cardrules.bigtwo.cards import Card, SuitsMissing
from cardrules.bigtwo.messages.results import JOURNAL
from cardrules.bigtwo.options import Rules
from cardrules.bigtwo.position import Position
from cardrules.bigtwo.scoring import Score
from cardrules.bigtwo.view import View, own_view, public_view
from cardrules.core import state
from cardrules.core.events import Event
from cardrules.core.outcomes import Outcome
from cardrules.core.serialise import JsonObject

if TYPE_CHECKING:
    from cardrules.bigtwo.rulebook import Game  # noqa: F401


class State(state.State["Game", Position, Action]):
    """One moment of a deal of Big Two. It never changes: `apply` gives the next one."""

    __slots__ = ()

    _read = staticmethod(GRAMMAR.read)

    @property
    def outcome(self) -> Outcome[Score] | None:
        """The result, or `None` until the end."""
        return self._decision.position.outcome

    @property
    def dealt(self) -> JsonObject:
        """The keywords of `deal` that give this deal again. For the host's eyes only."""
        opening = self._decision.opening
        if opening.deal is None:
            return {"snapshot": self.start(self.game, opening).snapshot()}
        return opening.deal.to_dict()

    def view(self, seat: int | None) -> View:
        """What that seat may know. `None` is a spectator."""
        decision, legal = self._decision, self._actions_to_show(seat)
        if not isinstance(public := decision.public_view, View):
            public = decision.public_view = public_view(decision.position, decision.prompt)
        return own_view(public, decision.position, seat, legal)

    def events(self, seat: int | None, since: int = 0) -> tuple[Event[Card], ...]:
        """What has happened from event number `since` on, as that seat may know it."""
        self._check_viewer(seat)
        position = self._decision.position
        return JOURNAL.events(position.log, seat, since)

    def census(self) -> tuple[Card, ...]:
        """Every card, counted where it now lies, sorted. It is the same all through a deal."""
        return tuple(sorted(self._decision.position.census()))

    def snapshot(self) -> JsonObject:
        """As `cardrules.snapshot`. It shows every card, so it is for the host's eyes only."""
        from cardrules.bigtwo import snapshots  # Loaded on first use, to keep the import quick.

        return snapshots.write(self._decision.position, self.prompt, self._answers())

    def next_setting(self, rules: Rules) -> dealing.Setting:
        """What this finished deal carries over to the next, which has these rules."""
        position = self._decision.position
        assert position.outcome is not None
        return dealing.next_setting(rules, *position.outcome.winners)

    def _admit(self, seat: int, sent: object, prompt: object) -> Action:
        """As in every game, but bare ranks take their suits from the hand."""
        try:
            return state.State._admit(self, seat, sent, prompt)  # Quicker than `super()`.
        except SuitsMissing as missing:
            written = missing.written
        self._check_turn(seat, prompt)
        return bare_ranks.choose_suits(self._decision.position, seat, written)
