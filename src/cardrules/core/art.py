"""What is printed on a card: a few shapes, measured from its top left corner."""

from typing import Literal, TypeAlias

from attrs import frozen

Colour = Literal["black", "red", "green", "blue"]


@frozen
class Text:
    """Characters, centred on a point."""

    x: float
    y: float
    size: float
    text: str
    colour: Colour
    upside_down: bool = False


@frozen
class Outline:
    """An SVG path, moved to a point. It is filled, unless it has a line width."""

    x: float
    y: float
    path: str
    colour: Colour | Literal["paper"]
    scale: float = 1
    turn: float = 0
    """Degrees, clockwise."""
    line: float = 0


Shape: TypeAlias = Text | Outline


@frozen
class Blank:
    """A game's card before anything is printed on it."""

    width: float
    height: float
    back: Colour
    fan: float
    """How much of a card must show for it to be read, when the next lies over it."""
    small: float
    """The smallest scale at which it can be read."""
    thickness: float = 0
    """How much of its back shows below its face, as on a tile."""
