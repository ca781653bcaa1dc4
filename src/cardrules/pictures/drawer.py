"""The parts of a layout that every game builds alike."""

from collections.abc import Callable, Iterable
from typing import Generic, Protocol, TypeVar

from attrs import evolve, frozen

from cardrules.core.art import Blank
from cardrules.core.cards import C, Kinds
from cardrules.core.language import Phrase
from cardrules.core.layout import BACK, Area, Face, Layout, Row
from cardrules.core.rulebook import TableView
from cardrules.core.scores import Score, as_phrase
from cardrules.pictures import words

V = TypeVar("V", bound=TableView)
C_co = TypeVar("C_co", covariant=True)


class ViewWithClaims(TableView, Protocol[C_co]):
    """The view of a game in which cards are offered and claimed."""

    @property
    def offer(self) -> C_co | None:
        """The card on offer."""

    @property
    def answer(self) -> object:
        """This seat's own sealed answer, or `None`."""

    @property
    def discards(self) -> tuple[tuple[C_co, ...], ...]:
        """Each seat's cards that nobody claimed."""


@frozen
class CardDrawer(Generic[C]):
    """Lays out one game's cards."""

    title: Phrase
    kinds: Kinds[C]
    face: Callable[[C], Face]
    blank: Blank

    def table(self, view: V, centre: Area, area_of: Callable[[V, int], Area]) -> Layout:
        """A whole table. `area_of` lays out one seat of the view."""
        seats = tuple(area_of(view, seat) for seat in range(len(view.hand_sizes)))
        return Layout(
            title=self.title, seat=view.seat, centre=centre, seats=seats, blank=self.blank
        )

    def alone(self, rows: Iterable[Row], score: Score | None = None) -> Layout:
        """A hand by itself, with its score's lines if it has one."""
        lines = tuple((what, as_phrase(amount)) for what, amount in (score.rows() if score else ()))
        return Layout(title=self.title, centre=Area(rows=rows), lines=lines, blank=self.blank)

    def card(self, card: str | None) -> Layout:
        """One card by itself, or the back of one."""
        face = BACK if card is None else self.face(self.kinds.read_one(card))
        return self.alone([Row("hand", words.HAND, [[face]])])

    def offer(self, view: ViewWithClaims[C], label: Phrase, notes: list[Phrase]) -> Area:
        """The centre of a game with claims: the card on offer, under `label`."""
        if view.outcome and not view.outcome.winners:
            notes = [*notes, words.DRAWN_DEAL]
        rows = [Row("offer", label, [[self.face(view.offer)]], view.turn)] if view.offer else []
        return Area(notes=tuple(notes), rows=rows)

    def seat_with_claims(
        self,
        view: ViewWithClaims[C],
        seat: int,
        notes: list[Phrase],
        rows: list[Row],
        bars: dict[Phrase, tuple[C, ...]],
    ) -> Area:
        """A seat in a game with claims. After `rows` come its discards, and the viewer's `bars`."""
        rows = [*rows, Row("discards", words.DISCARDS, [map(self.face, view.discards[seat])])]
        if seat == view.seat and not view.outcome:
            rows += [Row("barred", label, [map(self.face, cards)]) for label, cards in bars.items()]
            if view.answer:
                notes = [*notes, words.ANSWERED.fill({"action": view.answer})]
        turn = view.seat if view.legal_actions else None if view.offer else view.turn
        return evolve(seat_area(view, seat, notes, rows), has_turn=seat == turn)


def seat_area(view: TableView, seat: int, notes: Iterable[Phrase], rows: Iterable[Row]) -> Area:
    """A seat's area, with its part in the result if there is one."""
    area = Area(seat=seat, notes=tuple(notes), rows=rows, has_turn=seat == view.turn)
    if view.outcome is None:
        return area
    return evolve(area, has_won=seat in view.outcome.winners, gain=view.outcome.scores[seat])


def mark(face: Face, is_marked: bool = True) -> Face:
    """The same card, marked for the eye to go to."""
    return evolve(face, marked=is_marked)


def mark_first(groups: Iterable[Iterable[Face]], wanted: Face | None) -> list[list[Face]]:
    """The same groups, with the first copy of one card marked."""
    marked = [list(group) for group in groups]
    for group in marked:
        if wanted is not None and wanted in group:
            group[group.index(wanted)] = mark(wanted)
            break
    return marked
