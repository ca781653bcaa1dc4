"""What every operation shares: its reply, and the host's mistakes."""

from typing import Any

import cardrules

Reply = dict[str, Any]


class BadRequest(Exception):
    """A mistake of the host's that the library doesn't get to see."""

    def __init__(self, message: str, code: str = "bad_request") -> None:
        super().__init__(message)
        self.code = code


def keywords(what: str, given: object) -> dict[str, Any]:
    """A field that is a JSON object, or is left out."""
    if given is not None and not isinstance(given, dict):
        raise BadRequest(f"{what} must be a JSON object.")
    return given or {}


def game_of(name: str, options: object) -> cardrules.Rulebook:
    """The game that a request's `game` and `options` ask for."""
    return cardrules.game(name, **keywords("options", options))


def timed_out(state: cardrules.State, prompt: object) -> cardrules.State:
    """The state once a timer has fired. One whose prompt has closed does nothing."""
    if type(prompt) is not int:
        raise BadRequest("A time-out needs the number of the decision that timed out.")
    return state.expire() if prompt == state.prompt and state.to_act else state
