"""A layout as a picture: the other seats along the top, then the centre, then the viewer."""

from collections.abc import Sequence

from attrs import evolve

from cardrules.core.language import Lang, in_script
from cardrules.core.layout import Area, Layout, Row
from cardrules.core.messages import SEAT
from cardrules.pictures import words
from cardrules.pictures.boxes import Box, beside, flowed, label, measure, rectangle, safe, stacked
from cardrules.pictures.cards import GOLD, INKS, CardPainter

_WIDTH = 960
_GAP = 12
_FONT = "Helvetica Neue,Arial,Noto Sans CJK SC,PingFang SC,Microsoft YaHei,sans-serif"
_FELT, _PANEL, _WHITE, _PALE = "#17593f", "#104631", "#ffffff", "#c5e3d3"


def render(layout: Layout, names: Sequence[str] | None = None, lang: Lang = "en") -> str:
    """The SVG text. `names` has one name for each of the layout's seats."""
    if names is None:
        names = [SEAT.fill({"seat": area.seat}).text(lang) for area in layout.seats]
    painter = _TablePainter(layout, names, lang)
    body = painter.table() if layout.seats else painter.hand_or_score()
    width, height = round(body.width + 2 * _GAP), round(body.height + 2 * _GAP)
    felt = rectangle(width, height, 14, f'fill="{_FELT}"')
    parts = [painter.card_painter.definitions(), felt, body.at(_GAP, _GAP)]
    return _document(Box(width, height, "\n".join(parts)), layout.title.text(lang), lang)


def render_card(layout: Layout, lang: Lang, is_wild: bool) -> str:
    """The SVG text of a layout's one card, with only enough room around it for its edge."""
    face = evolve(layout.centre.rows[0].groups[0][0], is_wild=is_wild)
    card = CardPainter(layout.blank, lang).card(face)
    return _document(
        Box(card.width + 1, card.height + 1, card.at(0.5, 0.5)), in_script(face.symbol, lang), lang
    )


def _document(body: Box, title: str, lang: Lang) -> str:
    width, height = f"{body.width:g}", f"{body.height:g}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="{_FONT}" '
        f'xml:lang="{"zh-Hans" if lang == "zh" else lang}">\n'
        f"<title>{safe(title)}</title>\n{body.svg}\n</svg>\n"
    )


class _TablePainter:
    def __init__(self, layout: Layout, names: Sequence[str], lang: Lang) -> None:
        self.layout = layout
        self.names = names
        self.lang = lang
        self.card_painter = CardPainter(layout.blank, lang)

    def table(self) -> Box:
        """Play goes anticlockwise, so the seat after the viewer is at the right."""
        seats, near = self.layout.seats, self.layout.seat or 0
        others = [seats[near - step] for step in range(1, len(seats))]
        far = self._panels(others, self.card_painter.blank.small)
        return stacked([far, self._centre(), self._panels([seats[near]], 1)], _GAP)

    def hand_or_score(self) -> Box:
        """A hand or a score, with no table around it."""
        rows = [self._row(row, 1, _WIDTH) for row in self.layout.centre.rows]
        cards = flowed(rows, _WIDTH, 2 * _GAP, 1)
        return stacked([cards, self._score_lines(min(cards.width, _WIDTH / 2))], _GAP)

    def _panels(self, areas: Sequence[Area], scale: float) -> Box:
        width = (_WIDTH + _GAP) / len(areas) - _GAP
        contents = [self._seat(area, scale, width - 2 * _GAP) for area in areas]
        height = max(box.height for box in contents) + 2 * _GAP
        panels = []
        for area, box in zip(areas, contents, strict=True):
            ring = f' stroke="{GOLD}" stroke-width="2"' if area.has_turn or area.has_won else ""
            ground = rectangle(width, height, 10, f'fill="{_PANEL}"{ring}')
            panels.append(Box(width, height, ground + box.at(_GAP, _GAP)))
        return beside(panels, _GAP)

    def _seat(self, area: Area, scale: float, room: float) -> Box:
        assert area.seat is not None
        heading = [label(self.names[area.seat], 18, _WHITE, room, bold=True)]
        if area.gain is not None:
            gain = f"{area.gain:+}" if area.gain else "0"
            won = f"{words.WINNER.text(self.lang)} " * area.has_won
            heading.append(label(won + gain, 18, GOLD, room, bold=True))
        heading += self._notes(area, room)
        small = self.card_painter.blank.small
        rows = [
            self._row(row, scale if row.kind in ("hand", "sets") else small, room)
            for row in area.rows
        ]
        return stacked([flowed(heading, room, _GAP, 0.7), flowed(rows, room, 2 * _GAP, 1)], 8)

    def _centre(self) -> Box:
        """The offer lies in the middle, with the table's own facts at the left."""
        centre, side = self.layout.centre, _WIDTH / 3 - 2 * _GAP
        title = label(self.layout.title.text(self.lang), 20, _WHITE, side, bold=True)
        facts = stacked([title, *self._notes(centre, side)], 2)
        offers = []
        for row in centre.rows:
            cards = self.card_painter.row(row.groups, 1, _WIDTH / 2)
            who = [] if row.seat is None else [label(self.names[row.seat], 15, _PALE, side - _GAP)]
            what = label(row.label.text(self.lang), 18, GOLD, side - _GAP, bold=True)
            offers.append((cards, stacked([what, *who], 0)))
        middle = stacked([cards for cards, _ in offers], _GAP, 0.5)
        captions = stacked([caption for _, caption in offers], _GAP)
        height = max(facts.height, middle.height) + _GAP
        left = (_WIDTH - middle.width) / 2
        places = [(facts, _GAP), (middle, left), (captions, left + middle.width + _GAP)]
        return Box(
            _WIDTH, height, "".join(box.at(x, (height - box.height) / 2) for box, x in places)
        )

    def _notes(self, area: Area, room: float) -> list[Box]:
        return [label(note.text(self.lang), 15, _PALE, room) for note in area.notes]

    def _row(self, row: Row, scale: float, room: float) -> Box:
        cards = self.card_painter.row(row.groups, scale, room)
        if row.kind == "hand" and (scale == 1 or row.groups[0][0].notation is None):
            return cards
        return stacked([label(row.label.text(self.lang), 13, _PALE, room), cards], 1)

    def _score_lines(self, least: float) -> Box:
        """A score's lines on a slip of paper, with the total under a rule."""
        lines = self.layout.lines
        if not lines:
            return Box(0, 0)
        ink, rows = INKS["black"], []
        for place, (what, amount) in enumerate(lines, 1):
            bold = place == len(lines)
            texts = (what.text(self.lang), amount.text(self.lang))
            # A long line, such as seven pairs by name, is set smaller so that it is all there.
            size = max(8, min(17, int(_WIDTH * 0.8 / measure(texts[0] or " ", 1))))
            rows.append([label(text, size, ink, _WIDTH * 0.8, bold=bold) for text in texts])
        room = max(least - 2 * _GAP, *(left.width + right.width + 3 * _GAP for left, right in rows))
        items = [
            Box(room, left.height, f'{left.svg}<g text-anchor="end">{right.at(room, 0)}</g>')
            for left, right in rows
        ]
        items.insert(-1, Box(room, 1, rectangle(room, 1, 0, f'fill="{ink}"')))
        text_block = stacked(items, 4)
        width, height = room + 2 * _GAP, text_block.height + 2 * _GAP
        paper = rectangle(width, height, 6, f'fill="{INKS["paper"]}"')
        return Box(width, height, paper + text_block.at(_GAP, _GAP))
