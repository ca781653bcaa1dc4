"""Describing a table, and drawing the description. Each game says what goes where."""

from cardrules.core.drawing.art import Colour
from cardrules.core.drawing.layout import Area, Face, Layout, Row

__all__ = ["Area", "Colour", "Face", "Layout", "Row"]
