"""Winning shapes: what is complete, how it reads, and how far away it is."""

from cardrules.mahjong.cards import Tile
from cardrules.mahjong.shapes.plain import Shapes
from cardrules.mahjong.shapes.wilds import WildShapes

__all__ = ["Shapes", "shapes_of"]


def shapes_of(seven_pairs: bool, wild: Tile | None) -> Shapes:
    """The one object that answers for a table's shapes."""
    return WildShapes(seven_pairs, wild) if wild else Shapes(seven_pairs)
