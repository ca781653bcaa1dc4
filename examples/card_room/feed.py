"""What one client is told of its table.

A frame is built from the client's own view, and is sent only when that, or something public, has
changed. Another seat's sealed answer changes neither. So it brings no frame, and no frame holds
the table's version or `to_act`, either of which would count the answers.
"""

from collections import Counter, defaultdict
from typing import Any

from cardrules import Action, Error, Event, Game, Lang, MatchView, Outcome, Phrase, Score
from examples.card_room import rules
from examples.card_room.table import Pace, Table
from examples.card_room.words import WORDS, translated

Frame = dict[str, Any]


class Feed:
    """The frames for one connection. The first tells all there is to know, so a reload resumes."""

    def __init__(self, seat: int | None, pace: Pace) -> None:
        self._seat = seat
        self._pace = pace
        self._told: object = None
        self._next_event = 0
        self._paid: defaultdict[int, Counter[int]] = defaultdict(Counter)
        """By deal, what each seat has gained during play. A match counts it only at the end."""

    def news(self, table: Table, now: float) -> Frame | None:
        """The next frame, or `None` if this client has nothing to learn."""
        view = table.match.view(self._seat)
        ready = [seed is not None for seed in table.seeds]
        # A first time-out is told to its own seat alone, since that seat's next answer clears it.
        missed = 0 if self._seat is None else table.missed[self._seat]
        known = (view, table.names, table.bots, missed, ready, table.started, table.since)
        if known == self._told:
            return None
        first = {"rules": rules.named(table.match.game, table.preset)} if self._told is None else {}
        self._told = known
        ends = table.since and table.since + self._pace.turn_seconds
        return {
            "type": "table",
            "game": table.match.game.name,
            "title": table.match.game.title.to_dict(),
            "seat": self._seat,
            "names": table.names,
            "bots": table.bots,
            "missed": missed,
            "ready": ready,
            "waiting": table.waiting,
            "seconds": ends and round(max(ends - now, 0), 1),
            "deals": view.deals,
            "results": view.results,
            "totals": view.totals,
            "commitments": [view.commitment, *[view.next_commitment] * view.between_deals],
            "play": self._play(table, view) if table.started else None,
            **first,
        }

    def _play(self, table: Table, view: MatchView) -> Frame:
        events = table.match.events(self._seat, self._next_event)
        if events:
            self._next_event = events[-1].number + 1
        gains = self._paid[view.number]
        for paid in (event.payment for event in events if event.payment):
            gains.update({paid.payer: -paid.amount, paid.payee: paid.amount})
        in_play = gains and not view.deal.outcome
        game = table.match.game
        verb = _verb(game, view.hand[0]) if view.hand else None
        buttons = [*view.legal_actions, game.parse_action("pass"), verb]
        return {
            "number": view.number,
            "prompt": view.prompt,
            "verb": verb and verb.kind,
            "labels": {action.kind: _label(action).to_dict() for action in buttons if action},
            "actions": [action.to_dict() for action in view.legal_actions],
            "events": [_event(event, table.names) for event in events],
            "gains": [gains[seat] for seat in range(len(table.names))] if in_play else None,
            "winners": view.outcome and view.outcome.winners,
            **scene(view.deal),
        }


def scene(view: Any) -> Frame:
    """How the table lies in one view of a deal, with the result once it has ended."""
    return {"layout": view.layout().to_dict(), "result": view.outcome and _result(view.outcome)}


def _verb(game: Game, card: object) -> Action:
    """The move that cards picked from the hand make. A player may try it where none is legal."""
    try:
        return game.parse_action(f"discard {card}")
    except Error:
        return game.parse_action(f"play {card}")


def _label(action: Action) -> Phrase:
    """An action's text starts with its verb."""
    return Phrase.of(lambda lang: action.text(lang).split()[0].capitalize())


def _result(outcome: Outcome[Score]) -> Frame:
    return {
        "payments": [payment.to_dict() for payment in outcome.payments],
        "hands": [score and translated(score.lines) for score in outcome.hands],
    }


def _event(event: Event[Any], names: tuple[str | None, ...]) -> Frame:
    def message(lang: Lang) -> str:
        bot = WORDS["bot"].text(lang)
        return event.message(lang, [name or bot.format(n) for n, name in enumerate(names, 1)])

    return event.to_dict() | {"message": translated(message)}
