"""One moment of a deal of Erqishi: the shared referee, with what this game shows."""

from typing import TYPE_CHECKING

from cardrules.core import state
from cardrules.core.events import Event
from cardrules.core.outcomes import Outcome
from cardrules.core.serialise import JsonObject
from cardrules.erqishi import dealing
from cardrules.erqishi.actions import GRAMMAR, Action
from cardrules.erqishi.cards import Card
from cardrules.erqishi.messages.results import JOURNAL
from cardrules.erqishi.options import Rules
from cardrules.erqishi.position import Position
from cardrules.erqishi.scoring import Score
from cardrules.erqishi.view import View, own_view, public_view

if TYPE_CHECKING:
    from cardrules.erqishi.rulebook import Game  # noqa: F401


class State(state.State["Game", Position, Action]):
    """One moment of a deal of Erqishi. It never changes: `apply` gives the next one."""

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
        return own_view(public, decision.position, seat, legal, self._answer_of(seat))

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
        from cardrules.erqishi import snapshots  # Loaded on first use, to keep the import quick.

        return snapshots.write(self._decision.position, self.prompt, self._answers())

    def next_setting(self, rules: Rules) -> dealing.Setting:
        """What this finished deal carries over to the next, which has these rules."""
        position = self._decision.position
        assert position.outcome is not None
        setting = dealing.Setting(position.dealer)
        return dealing.next_setting(rules, setting, position.outcome.winners)
