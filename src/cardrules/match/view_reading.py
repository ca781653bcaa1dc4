"""A match's view, made again from its JSON."""

import re
from collections.abc import Callable, Iterator

from cardrules.core.checks import number
from cardrules.core.errors import Error
from cardrules.core.limits import MATCH_DEALS
from cardrules.core.protocols import Action
from cardrules.core.rulebook import Card, TableView
from cardrules.core.snapshots import Fault
from cardrules.core.view_reading import Reader, as_flag, check_possible, items
from cardrules.match.progress import Tally, final_outcome, read_scores
from cardrules.match.view import MatchView


def read_view(
    reader: Reader, read_deal: Callable[[object], TableView]
) -> MatchView[Action[Card], TableView]:
    """The view of a match. `read_deal` reads that of its deal."""
    deal = read_deal(reader.read("deal", lambda value: value))
    seats = len(deal.hand_sizes)

    def result(scores: object) -> tuple[int, ...] | None:
        return None if scores is None else read_scores(scores, seats)

    results = reader.read("results", lambda value: items(value, result, MATCH_DEALS))
    current = reader.read("number", lambda value: number("It", value, 0, MATCH_DEALS - 1))
    totals, has_ended = Tally.of(results, seats).totals, len(results) > current
    between_deals = reader.read("between_deals", as_flag) and has_ended
    view: MatchView[Action[Card], TableView] = MatchView(
        seat=deal.seat,
        prompt=deal.prompt,
        hand=deal.hand,
        legal_actions=deal.legal_actions,
        outcome=final_outcome(totals) if has_ended and not between_deals else None,
        deal=deal,
        number=current,
        deals=reader.optional("deals", lambda value: number("It", value, 1, MATCH_DEALS)),
        seating=reader.items("seating", lambda value: number("A player", value, 0, seats - 1)),
        results=results,
        totals=totals,
        between_deals=between_deals,
        commitment=reader.read("commitment", _as_commitment),
        next_commitment=reader.read("next_commitment", _as_commitment),
    )
    check_possible(_faults(view))
    return reader.confirm(view)


def _as_commitment(value: object) -> str:
    if not isinstance(value, str) or not re.fullmatch("[0-9a-f]{64}", value):
        raise Error("It must be 64 hex digits.")
    return value


def _faults(view: MatchView[Action[Card], TableView]) -> Iterator[Fault]:
    deal, latest = view.deal, view.results[view.number :]
    if sorted(view.seating) != list(range(len(view.totals))):
        yield "seating", "It names each player once."
    if len(view.results) < view.number:
        yield "results", f"It needs an entry for each deal before number {view.number}."
    if latest not in ([(deal.outcome.scores,)] if deal.outcome else [(), (None,)]):
        yield "results", "Its last entry doesn't fit the deal."
    if view.is_void and view.legal_actions:
        yield "legal_actions", "Nothing is legal in a void deal."
    if not latest and (refusal := deal.check("pass")) and refusal.code == "game_over":
        yield "legal_actions", "It is empty for a seat that is asked, and the deal is not void."
    if view.prompt < view.number:
        yield "prompt", "It rises with every deal."
    scored = sum([scores is not None for scores in view.results[: view.number]])
    if view.deals is not None and scored + (view.between_deals and not view.is_void) >= view.deals:
        yield "deals", "The match has had all of its deals, so it is over."
