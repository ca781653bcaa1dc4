"""One person in seat 0, and bots in the others."""

from pathlib import Path

import cardrules
from cardrules import bots
from cardrules.pictures import Drawable
from examples.terminal import saves, words
from examples.terminal.screen import Screen

SEAT = 0

_HINTS = 3
_FEW_MOVES = 6
_ROUTINE = ("play", "discard")
"""The kinds of move that are too many to list."""


class Session:
    """Holds the one thing that changes: which state is the current one."""

    def __init__(self, state: saves.Deal, screen: Screen, path: Path | None) -> None:
        self.state = state
        self.screen = screen
        self.path = path
        self._events_seen = 0

    def run(self) -> int:
        """Play until the deal ends or the person leaves. Gives the exit status."""
        try:
            self._play()
        except (EOFError, KeyboardInterrupt) as leaving:
            self._save()
            self.screen.say("")
            self.screen.say(words.SAVED if self.path else words.NOT_SAVED, path=self.path)
            return 130 if isinstance(leaving, KeyboardInterrupt) else 0
        return 0

    def _play(self) -> None:
        while True:
            self._let_bots_move()
            self._save()
            self._show_table()
            self._tell_news()
            if self.state.outcome is not None:
                self.screen.result(self.state.outcome)
                return
            self._prompt()
            while not self._obey(self.screen.ask(words.PROMPT)):
                pass

    def _let_bots_move(self) -> None:
        self.state = cardrules.pass_forced(self.state)
        while waiting := [seat for seat in self.state.to_act if seat != SEAT]:
            move = bots.basic(self.state.view(waiting[0]))
            self.state = cardrules.pass_forced(self.state.apply(waiting[0], move))

    def _obey(self, typed: str) -> bool:
        """Carry out one line. Gives whether it was a move, and legal."""
        match words.COMMANDS.get(typed.lower()) if typed else "nothing":
            case "quit":
                raise EOFError
            case "hint":
                self.screen.hints(self.state.view(SEAT).hints()[:_HINTS])
            case "moves":
                self.screen.moves(words.CHOICES, self.state.legal_actions(SEAT))
            case "table":
                self._show_table()
            case "help":
                self.screen.say(words.HELP, move=self._example())
            case "nothing":
                self._prompt()
            case _:
                return self._move(typed)
        return False

    def _move(self, typed: str) -> bool:
        try:
            self.state = self.state.apply(SEAT, self._with_verb(typed))
        except cardrules.IllegalAction as illegal:
            self.screen.refusal(illegal.refusal)
            return False
        self._save()
        return True

    def _with_verb(self, typed: str) -> str:
        """A card alone means its discard."""
        try:
            return str(self.state.game.parse_action(f"discard {typed}"))
        except cardrules.IllegalAction:
            return typed

    def _prompt(self) -> None:
        """List the moves if they are few, and never let a win, a kong or a dragon go unseen."""
        legal = self.state.legal_actions(SEAT)
        if len(legal) <= _FEW_MOVES or self._example().kind not in _ROUTINE:
            self.screen.moves(words.CHOICES, legal)
            return
        self.screen.say(words.EXAMPLE, move=self._example())
        held = len(self.state.view(SEAT).hand)
        if others := [
            each for each in legal if each.kind not in _ROUTINE or len(each.cards) == held
        ]:
            self.screen.moves(words.OTHER_CHOICES, others)

    def _example(self) -> cardrules.Action:
        legal: tuple[cardrules.Action, ...] = self.state.legal_actions(SEAT)
        return next((move for move in legal if move.kind in _ROUTINE), legal[0])

    def _tell_news(self) -> None:
        events = self.state.events(SEAT, self._events_seen)
        self._events_seen += len(events)
        self.screen.news(events)

    def _show_table(self) -> None:
        view = self.state.view(SEAT)
        assert isinstance(view, Drawable)
        self.screen.table(view.layout())

    def _save(self) -> None:
        if self.path is not None:
            saves.keep(self.state, self.path)
