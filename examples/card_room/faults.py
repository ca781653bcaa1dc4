"""What has failed and not yet recovered, so that it is logged once and retried ever less often."""

import logging
from typing import NamedTuple

from examples.card_room.store import Unavailable

_FIRST_SECONDS, _LONGEST_SECONDS = 1, 30


class _Fault(NamedTuple):
    error: Exception
    since: float
    rest: float


class Faults:
    """Each is known by where it lies, which is mostly a table's id."""

    def __init__(self) -> None:
        self._open: dict[str, _Fault] = {}

    def note(self, where: str, error: Exception, now: float) -> None:
        """Count a failure. Only a bug earns a traceback."""
        if where not in self._open:
            bug = None if isinstance(error, Unavailable) else error
            logging.error("%r: %s", where, error, exc_info=bug)
            self._open[where] = _Fault(error, now, _FIRST_SECONDS)
        elif not self.resting(where, now):
            rest = min(2 * self._open[where].rest, _LONGEST_SECONDS)
            self._open[where] = _Fault(error, now, rest)

    def resting(self, where: str, now: float) -> bool:
        """Whether it is too soon to try again."""
        fault = self._open.get(where)
        return fault is not None and now < fault.since + fault.rest

    def is_outage(self, where: str) -> bool:
        """Whether it is the store that has failed."""
        return where in self._open and isinstance(self._open[where].error, Unavailable)

    def clear(self, where: str) -> None:
        """It has worked."""
        self._open.pop(where, None)
