"""What the itemised scores of all games have in common."""

from abc import abstractmethod

from cardrules.core.language import Phrase, say
from cardrules.core.pictured import Pictured
from cardrules.core.printing import short_repr, two_columns
from cardrules.core.serialise import JsonObject, Value


class Score(Value, Pictured):
    """One hand's itemised score."""

    __slots__ = ()

    @property
    @abstractmethod
    def value(self) -> int:
        """What it comes to."""

    @abstractmethod
    def rows(self) -> list[tuple[Phrase, Phrase | str]]:
        """Its `lines`, before a language is chosen."""

    def lines(self, lang: str = "en") -> tuple[tuple[str, str], ...]:
        """Rows of (what, how much) for a player to read. The last is the total."""
        return tuple((say(what, lang), say(amount, lang)) for what, amount in self.rows())

    def to_dict(self) -> JsonObject:
        """Its fields, its `value`, and its `lines` in every language."""
        lines = [[as_phrase(cell).to_dict() for cell in row] for row in self.rows()]
        return Value.to_dict(self) | {"value": self.value, "lines": lines}

    def text(self, lang: str = "en") -> str:
        """Its `lines`, in two columns."""
        return "\n".join(two_columns(self.lines(lang)))

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return short_repr(f"Score {self.value}: {self._summary()}")

    @abstractmethod
    def _summary(self) -> str:
        """What makes it up, in a few words."""


def as_phrase(cell: Phrase | str) -> Phrase:
    """A cell of a row. A figure is the same in every language."""
    return Phrase(cell, cell) if isinstance(cell, str) else cell
