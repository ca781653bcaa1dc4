"""A view, made again from its JSON."""

from cardrules.bigtwo.options import Rules
from cardrules.bigtwo.view import View


def read_view(data: object, rules: Rules) -> View:
    """As `Game.read_view`."""
    raise NotImplementedError
