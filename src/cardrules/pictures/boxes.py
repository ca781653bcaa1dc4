"""Pieces of SVG that know their size, and the ways to put them together."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import accumulate
from typing import NamedTuple
from unicodedata import category, east_asian_width

_UNWRITABLE = ("Cc", "Cs", "Zl", "Zp")
"""Controls, lone surrogates and line breaks: XML forbids them, or a label has no use for them."""


class Box(NamedTuple):
    """Some SVG, drawn from (0, 0) to (width, height)."""

    width: float
    height: float
    svg: str = ""

    def at(self, x: float, y: float) -> str:
        """Its SVG, moved."""
        return f'<g transform="translate({x:.1f} {y:.1f})">{self.svg}</g>' if x or y else self.svg


def safe(text: str) -> str:
    """Anyone's text, as the content of an XML element."""
    return escape(
        "".join("\ufffd" if category(c) in _UNWRITABLE or c in "\ufffe\uffff" else c for c in text)
    )


def measure(text: str, size: float) -> float:
    """About how wide text is. The reader's font is unknown, so this errs on the wide side."""
    return size * sum(map(_ems, text))


def _ems(char: str) -> float:
    if east_asian_width(char) in "WF" or char in "MWmw@%&":
        return 1
    return 0.34 if char in " ijltfr.,:'" else 0.72 if char.isupper() else 0.62


def label(text: str, size: float, colour: str, room: float, *, bold: bool = False) -> Box:
    """One line of text, cut short if it is wider than `room`."""
    text = text[: int(room) + 1]  # Every character is wider than 1, so no more could fit.
    if measure(text, size) > room:
        widths = accumulate(map(_ems, text))
        text = text[: sum(size * (width + _ems("…")) <= room for width in widths)] + "…"
    weight = ' font-weight="bold"' if bold else ""
    svg = f'<text y="{size * 1.05:.1f}" font-size="{size:g}" fill="{colour}"{weight}>'
    return Box(measure(text, size), size * 1.4, f"{svg}{safe(text)}</text>")


def rectangle(width: float, height: float, radius: float, paint: str) -> str:
    """A rounded rectangle. `paint` is its attributes of fill and stroke."""
    return f'<rect width="{width:.1f}" height="{height:.1f}" rx="{radius:g}" {paint}/>'


def beside(boxes: Sequence[Box], gap: float, align: float = 0) -> Box:
    """Left to right. `align` is 0 for their tops, 0.5 for their middles and 1 for their feet."""
    height = max((box.height for box in boxes), default=0)
    x, parts = 0.0, []
    for box in boxes:
        parts.append(box.at(x, (height - box.height) * align))
        x += box.width + gap
    return Box(x - gap if boxes else 0, height, "".join(parts))


def stacked(boxes: Iterable[Box], gap: float, align: float = 0) -> Box:
    """Top to bottom, leaving out the empty. `align` is 0 for the left and 0.5 for the middle."""
    filled = [box for box in boxes if box.height]
    width = max((box.width for box in filled), default=0)
    y, parts = 0.0, []
    for box in filled:
        parts.append(box.at((width - box.width) * align, y))
        y += box.height + gap
    return Box(width, y - gap if filled else 0, "\n".join(parts))


def flowed(boxes: Iterable[Box], room: float, gap: float, align: float = 0) -> Box:
    """Left to right, starting a new line where `room` runs out."""
    lines: list[list[Box]] = [[]]
    for box in boxes:
        if sum(each.width + gap for each in lines[-1]) + box.width > room:
            lines.append([])
        lines[-1].append(box)
    return stacked((beside(line, gap, align) for line in lines), min(gap, 8))
