"""Values that can be drawn. The drawing code is loaded on first use, so a referee never pays."""

from abc import abstractmethod
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardrules.core.layout import Layout


class Pictured:
    """A value that can be drawn, and that shows itself in a notebook."""

    __slots__ = ()

    @abstractmethod
    def layout(self) -> "Layout":
        """What it shows, as labelled rows of cards that need no knowledge of the game."""

    def _repr_svg_(self) -> str:
        from cardrules.pictures import svg

        return svg(self)
