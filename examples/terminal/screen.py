"""Drawing a layout with Rich, which knows that a Chinese character is two columns wide."""

from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from cardrules import Action, Event, Lang, Outcome, Phrase, Refusal, Score
from cardrules.bots import Hint
from cardrules.pictures import Area, Face, Layout, Row
from examples.terminal import words

_INKS = {"black": "grey0", "red": "red3", "green": "dark_green", "blue": "blue3"}
_ROUTINE = ("deal", "draw", "unclaimed", "end")
"""Events that the table itself shows well enough."""
_WILD = "*"
"""It follows a tile that stands for any other."""
_NEWS = 12
_MOVES = 60
_LABEL = 11
_RULE_ENDS = 4


def printable(text: str) -> str:
    """Text with nothing in it that a terminal would obey."""
    return "".join(char if char.isprintable() or char == "\n" else "\ufffd" for char in text)


class Screen:
    """All the output. Rich drops colour under `NO_COLOR`, so no meaning rests on colour alone."""

    def __init__(self, lang: Lang, seats: int) -> None:
        self.lang = lang
        self.console = Console(markup=False, highlight=False, emoji=False)
        bots = [words.BOT.fill({"seat": seat}) for seat in range(1, seats)]
        self.names = [name.text(lang) for name in (words.PLAYER, *bots)]

    def say(self, what: Phrase | str, style: str = "", **facts: object) -> None:
        """Print some words."""
        text = what.fill(facts).text(self.lang) if isinstance(what, Phrase) else what
        self.console.print(printable(text), style=style)

    def ask(self, prompt: Phrase) -> str:
        """One typed line. Raises `EOFError` at the end of input."""
        # Inside `input`, a Ctrl-C between the prompt and the read would wait for the next line.
        print(prompt.text(self.lang), end="", flush=True)
        return input().strip()

    def table(self, layout: Layout) -> None:
        """The other seats in order of play, then the centre, then the viewer."""
        facts = [fact.text(self.lang) for fact in (layout.title, *layout.centre.notes)]
        self.console.print()
        for line in _joined(facts, " · ", self.console.width - _RULE_ENDS):
            self.console.rule(Text(line), style="green")
        own, *others = layout.seats
        for area in others:
            self._seat(area)
        for row in layout.centre.rows:
            source = "" if row.seat is None else f" ({self.names[row.seat]})"
            title = Text(f"► {row.label.text(self.lang)}{source} ", "bold yellow")
            self._cards(title, row, notation=True)
        self._seat(own, is_own=True)
        self.console.rule(style="green")

    def news(self, events: Iterable[Event[object]]) -> None:
        """What has happened since the last move: the end of it, and every payment."""
        news = [
            each
            for each in events
            if each.kind not in _ROUTINE and (each.cards or each.kind != "replace")
        ]
        told: list[str] = []
        for place, each in enumerate(news):
            if each.payment or place >= len(news) - _NEWS:
                told.append(each.message(self.lang, self.names))
            elif told[-1:] != ["…"]:
                told.append("…")
        self._flow(told, " · ")

    def moves(self, opening: Phrase, moves: Sequence[Action]) -> None:
        """Some moves, as they are typed."""
        texts = [move.text(self.lang) for move in moves[:_MOVES]]
        texts[0] = opening.fill({"moves": texts[0]}).text(self.lang)
        if len(moves) > _MOVES:
            texts.append(words.MORE.fill({"count": len(moves) - _MOVES}).text(self.lang))
        self._flow(texts, " | ", "bold")

    def hints(self, hints: Iterable[Hint[Action]]) -> None:
        """Each move beside its reason."""
        grid = Table.grid(padding=(0, 2))
        grid.add_column(style="bold cyan", no_wrap=True)
        grid.add_column(overflow="fold")
        for hint in hints:
            grid.add_row(hint.action.text(self.lang), hint.message(self.lang))
        self.console.print(grid)

    def refusal(self, refusal: Refusal) -> None:
        """Why a move was refused."""
        self.say(f"✗ {refusal.message(self.lang)}", "bold red")

    def result(self, outcome: Outcome[Score]) -> None:
        """The itemised scores, and every payment of the deal."""
        grid = Table.grid(padding=(0, 2))
        grid.add_column(style="bold")
        grid.add_column(overflow="fold")
        grid.add_column(justify="right")
        for name, score in zip(self.names, outcome.hands, strict=True):
            for place, line in enumerate(score.lines(self.lang) if score else ()):
                grid.add_row("" if place else name, *line)
        self.console.print(grid)
        for each in outcome.payments:
            payer, payee, why = (
                self.names[each.payer],
                self.names[each.payee],
                each.message(self.lang),
            )
            self.say(words.PAYS, payer=payer, payee=payee, amount=each.amount, why=why)
        totals = zip(self.names, outcome.scores, strict=True)
        self._flow([f"{name} {_signed(gain)}" for name, gain in totals], " · ", "bold")

    def _seat(self, area: Area, is_own: bool = False) -> None:
        assert area.seat is not None
        notes = [note.text(self.lang) for note in area.notes]
        notes += [words.WINNER.text(self.lang)] * area.has_won
        self.console.print(Text.assemble((self.names[area.seat], "bold"), "  ", " · ".join(notes)))
        # The hand goes last, nearest to where its owner types.
        for row in sorted(area.rows, key=lambda row: is_own and row.kind == "hand"):
            if is_own and row.kind == "hand":
                self._cards(Text(), row, notation=True)
            elif row.kind != "hand" or row.groups[0][0].notation is not None:
                label = row.label.text(self.lang)
                self._cards(Text(f"  {label}{' ' * (_LABEL - cell_len(label))} ", "dim"), row)

    def _cards(self, title: Text, row: Row, notation: bool = False) -> None:
        """A row, wrapped between cards. In English, what to type can stand under each card."""
        indent = " " * title.cell_len
        for line in _wrapped(_cells(row, self.lang), self.console.width - title.cell_len):
            self.console.print(Text.assemble(title, *(card for card, _ in line)), no_wrap=True)
            if notation and self.lang == "en":
                below = "".join(typed.ljust(card.cell_len) for card, typed in line)
                self.say((indent + below).rstrip(), "dim")
            title = Text(indent)

    def _flow(self, texts: Sequence[str], between: str, style: str = "") -> None:
        for line in _joined(texts, between, self.console.width):
            self.say(line, style)


def _joined(texts: Sequence[str], between: str, room: int) -> Iterator[str]:
    """The lines of a list that breaks only between its items."""
    cells = [(Text(text + between), text) for text in texts]
    return (between.join(text for _, text in line) for line in _wrapped(cells, room))


def _cells(row: Row, lang: Lang) -> Iterator[tuple[Text, str]]:
    """Each card as it is shown and as it is typed, with a bar between groups."""
    for place, group in enumerate(row.groups):
        if place:
            yield Text("│ ", "dim"), ""
        for face in group:
            yield _card(face, lang), " " * face.marked + (face.notation or "")


def _card(face: Face, lang: Lang) -> Text:
    if face.notation is None:
        return Text.assemble(("▒▒", "green"), " ")
    symbol = Phrase(face.symbol, face.symbol).text(lang) + _WILD * face.is_wild
    shown = f"[{symbol}]" if face.marked else symbol
    paper = "light_goldenrod1" if face.marked else "grey100"
    return Text.assemble((shown, f"{_INKS[face.colour]} on {paper}"), " ")


def _wrapped(cells: Iterable[tuple[Text, str]], room: int) -> Iterator[list[tuple[Text, str]]]:
    line: list[tuple[Text, str]] = []
    for cell in cells:
        if line and sum(shown.cell_len for shown, _ in [*line, cell]) > room:
            yield line
            line = []
        line.append(cell)
    if line:
        yield line


def _signed(gain: int) -> str:
    return f"{gain:+}" if gain else "0"
