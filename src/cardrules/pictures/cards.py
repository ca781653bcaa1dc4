"""Drawing cards, singly and in rows."""

from collections.abc import Sequence
from zlib import crc32

from cardrules.core.art import Blank, Shape, Text
from cardrules.core.language import Lang, in_script
from cardrules.core.layout import Face
from cardrules.pictures.boxes import Box, beside, flowed, rectangle, safe, stacked

GOLD = "#ffd24a"
INKS = {
    "black": "#1c1c22",
    "red": "#c4161c",
    "green": "#0e7a3c",
    "blue": "#1b4596",
    "paper": "#fffdf5",
}
_BACKS = {"black": "#44444c", "red": "#a83a32", "green": "#43ad78", "blue": "#3562b0"}
_BRUSH = "Kaiti SC,KaiTi,Noto Serif CJK SC,Songti SC,SimSun,serif"
_EDGE = 'stroke="#2b3a33" stroke-opacity=".6"'
_WILD = "#8a2be2"
_STAR = "M0-4.8L2.8 3.9L-4.6-1.5H4.6L-2.8 3.9Z"
_GROUP_GAP = 14


class CardPainter:
    """Draws the cards of one picture. Each different card is defined once, and then used."""

    def __init__(self, blank: Blank, lang: Lang) -> None:
        self._lang = lang
        self.blank = blank
        self._ids: dict[Face, str] = {}
        self._definitions: list[str] = []

    def definitions(self) -> str:
        """The `<defs>` of every card drawn so far."""
        return "\n".join(["<defs>", *self._definitions, "</defs>"])

    def card(self, face: Face) -> Box:
        """One card, drawn in full."""
        svg = self._back() if face.notation is None else self._front(face)
        return Box(self.blank.width, self.blank.height + self.blank.thickness, svg)

    def row(self, groups: Sequence[Sequence[Face]], scale: float, room: float) -> Box:
        """Groups of cards. Small ones overlap where they can, and others only if they must."""
        blank, count = self.blank, sum(map(len, groups))
        spare = room / scale - len(groups) * (blank.width + _GROUP_GAP) + _GROUP_GAP
        fitting = spare / max(count - len(groups), 1)
        if all(face.notation is None for group in groups for face in group) and len(groups) == 1:
            step = min(blank.fan, fitting)
        else:
            step = blank.fan if scale < 1 else max(blank.fan, min(blank.width + 2, fitting))
        most = max(1, int((room / scale - blank.width) / step + 1.001))
        lines = [
            stacked(
                [self._fan(group[at : at + most], step) for at in range(0, len(group), most)], 3
            )
            for group in groups
        ]
        box = flowed(lines, room / scale + 0.01, _GROUP_GAP)
        svg = f'<g transform="scale({scale:g})">{box.svg}</g>'
        return Box(box.width * scale, box.height * scale, svg)

    def _fan(self, faces: Sequence[Face], step: float) -> Box:
        width, height = self.blank.width, self.blank.height + self.blank.thickness
        cards = [Box(width, height, f'<use href="#{self._id(face)}"/>') for face in faces]
        return beside(cards, step - width)

    def _id(self, face: Face) -> str:
        if face not in self._ids:
            svg = self.card(face).svg
            # The id comes from the content, so two pictures on one web page never clash.
            self._ids[face] = f"card-{face.notation or 'back'}-{crc32(svg.encode()):08x}"
            self._definitions.append(f'<g id="{self._ids[face]}">{svg}</g>')
        return self._ids[face]

    def _front(self, face: Face) -> str:
        paper = "#fff0b3" if face.marked else INKS["paper"]
        svg = self._body(paper, _BACKS[self.blank.back]) + "".join(
            [_shape(each, self._lang) for each in face.art]
        )
        if face.is_wild:
            svg += self._wild_mark()
        ring = f'fill="none" stroke="{GOLD}" stroke-width="4"'
        return svg + rectangle(self.blank.width, self.blank.height, 5, ring) * face.marked

    def _wild_mark(self) -> str:
        """A purple edge, and a star in the corner for those who can't tell colours apart."""
        width, height = self.blank.width, self.blank.height
        edge = rectangle(width - 3, height - 3, 4, f'fill="none" stroke="{_WILD}" stroke-width="3"')
        disc = f'<circle r="6" fill="{_WILD}"/><path d="{_STAR}" fill="{INKS["paper"]}"/>'
        return Box(0, 0, edge).at(1.5, 1.5) + Box(0, 0, disc).at(width - 6, 6)

    def _back(self) -> str:
        blank = self.blank
        paint = f'fill="none" stroke="{INKS["paper"]}" stroke-opacity=".55"'
        border = Box(0, 0, rectangle(blank.width - 8, blank.height - 8, 3, paint))
        body = self._body(_BACKS[blank.back], INKS["paper"])
        return body if blank.thickness else body + border.at(4, 4)

    def _body(self, top: str, below: str) -> str:
        width, height, thickness = self.blank.width, self.blank.height, self.blank.thickness
        side = rectangle(width, height + thickness, 5, f'fill="{below}" {_EDGE}')
        return side * bool(thickness) + rectangle(width, height, 5, f'fill="{top}" {_EDGE}')


def _shape(shape: Shape, lang: Lang) -> str:
    ink, place = INKS[shape.colour], f"translate({shape.x:g} {shape.y:g})"
    if isinstance(shape, Text):
        turn = " rotate(180)" if shape.upside_down else ""
        # Without an outline, the level strokes of 一, 二 and 三 vanish at a small size.
        brush = f' font-family="{_BRUSH}" stroke="{ink}" stroke-width=".5"'
        font = "" if shape.text.isascii() else brush
        return (
            f'<text transform="{place}{turn}" y="{shape.size * 0.37:.1f}" fill="{ink}"{font} '
            f'font-size="{shape.size:g}" font-weight="bold" text-anchor="middle">'
            f"{safe(in_script(shape.text, lang))}</text>"
        )
    place += f" rotate({shape.turn:g})" if shape.turn else ""
    place += f" scale({shape.scale:g})" if shape.scale != 1 else ""
    line = f'fill="none" stroke="{ink}" stroke-width="{shape.line:g}" stroke-linecap="round"'
    paint = line if shape.line else f'fill="{ink}"'
    return f'<path transform="{place}" d="{shape.path}" {paint}/>'
