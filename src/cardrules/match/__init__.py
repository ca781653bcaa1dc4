"""Deals in a row."""

from cardrules.match.state import Match
from cardrules.match.view import MatchView

__all__ = ["Match", "MatchView"]
