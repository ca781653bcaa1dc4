"""A view, made again from its JSON."""

from cardrules.erqishi.options import Rules
from cardrules.erqishi.view import View


def read_view(data: object, rules: Rules) -> View:
    """As `Game.read_view`."""
    raise NotImplementedError
