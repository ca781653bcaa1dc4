"""Values that show themselves in a notebook."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardrules.core.layout import Layout


class Pictured:
    """A value with a layout. The drawing code is loaded only when a picture is asked for."""

    __slots__ = ()

    if TYPE_CHECKING:

        def layout(self) -> Layout:
            """What it shows, as labelled rows of cards."""

    def _repr_svg_(self) -> str:
        from cardrules.pictures.painter import render

        return render(self.layout())
