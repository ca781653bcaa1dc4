"""What a `Rulebook` promises a client: its view can be read from JSON, and checks its moves."""

from collections.abc import Sequence
from typing import TypeGuard

from cardrules.catalogue import Makers
from cardrules.client import read_view
from cardrules.core.errors import Error
from cardrules.core.extras import ChecksMoves, has_members
from cardrules.core.protocols import Action, State, View
from cardrules.core.rulebook import Rulebook
from cardrules.core.serialise import JsonObject
from cardrules.match import MatchView
from cardrules.testing.failures import require
from cardrules.testing.promises import through_json
from cardrules.testing.trial_moves import NO_ACTION, TrialMoves

_LEGAL_ACTIONS = 3
"""How many are tried from each end of the list. A lead in Big Two can have hundreds."""


def are_served(game: Rulebook, state: State, trials: TrialMoves, games: Makers | None) -> None:
    """The view of every seat and of a spectator."""
    for seat in (None, *range(game.seats)):
        view = state.view(seat)
        if has_members(game, "read_view"):
            view = _read_back(game, view, games)
        legal = view.legal_actions
        if _checks(view.deal if isinstance(view, MatchView) else view) and _checks(view):
            moves = [
                *legal[:_LEGAL_ACTIONS],
                *legal[-_LEGAL_ACTIONS:],
                *trials.make(state, seat or 0),
            ]
            _checks_as_the_state(view, state, seat, list(dict.fromkeys(moves)))


def _read_back(game: Rulebook, view: View, games: Makers | None) -> View:
    deal: View = view.deal if isinstance(view, MatchView) else view
    data = through_json(deal.to_dict(), "a view")
    read: View = game.read_view(data)
    require(read == deal, "read_view of a view's JSON gives an equal view")
    if view.seat is None:
        for key, wrong in {"seat": game.seats, "prompt": True, "hand_sizes": None}.items():
            _is_refused(game, data, key, wrong)
    # `cardrules.read_view` finds the game by these keys, which a game of one's own needn't write.
    if data.keys() >= {"game", "rules"} and (view is not deal or view.seat is None):
        read = read_view(through_json(view.to_dict(), "a view"), games=games)
        require(read == view, "cardrules.read_view of a view's JSON gives an equal view")
    return read if read == view else view


def _is_refused(game: Rulebook, data: JsonObject, key: str, wrong: object) -> None:
    try:
        game.read_view(data | {key: wrong})
    except Error as error:
        require(key in str(error), "the error of an impossible view names the key")
    else:
        require(key not in data, "read_view refuses an impossible view")


def _checks_as_the_state(
    view: ChecksMoves, state: State, seat: int | None, moves: Sequence[Action]
) -> None:
    number = -1 if seat is None else seat  # To `state.check`, a spectator is no seat.
    for sent in (*moves, *map(str, moves[::2]), *NO_ACTION):
        is_same = view.check(sent) == state.check(number, sent)
        require(is_same, f"view.check gives what state.check gives, for seat {seat} and {sent!a}")


def _checks(view: object) -> TypeGuard[ChecksMoves]:
    return has_members(view, "check")
