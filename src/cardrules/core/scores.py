"""What the itemised scores of all games have in common."""

from typing import TYPE_CHECKING, Any

from cardrules.core.seam import Pictured
from cardrules.core.values import Value


class Score(Value, Pictured):
    """One hand's itemised score."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def value(self) -> int:
            """What it comes to."""

        def lines(self, lang: Any = "en") -> tuple[tuple[str, str], ...]:
            """Rows of (what, how much) for a player to read. The last is the total."""

    def to_dict(self) -> dict[str, Any]:
        """Its fields, its `value`, and its `lines` in both languages."""
        rows = zip(self.lines("en"), self.lines("zh"), strict=True)
        lines = [[{"en": en, "zh": zh} for en, zh in zip(*row, strict=True)] for row in rows]
        return Value.to_dict(self) | {"value": self.value, "lines": lines}
