"""The host's mistakes, and how a message may quote what it was given."""

from collections.abc import Iterable, Mapping

from cardrules.core.limits import QUOTE_LENGTH
from cardrules.core.tags import language_of


class Error(Exception):
    """A wrong option, an impossible deal or hand, a broken record: the message names the cause."""

    __module__ = "cardrules"

    def __init__(self, cause: object = "", translations: Mapping[str, str] | None = None) -> None:
        super().__init__(cause)
        self._translations = translations or {}

    def message(self, lang: str = "en") -> str:
        """The cause. Errors about cards and house rules are in Chinese too; the rest are not."""
        return self._translations.get(language_of(lang) or "en") or str(self)


def printable(text: str) -> str:
    """Other people's text, with nothing in it that a terminal would obey."""
    return "".join(char if char.isprintable() else "\ufffd" for char in text)


def quote(value: object) -> str:
    """Show a stranger's value briefly, with no control character, running none of its code."""
    if type(value) is str:
        shown = printable(value[:QUOTE_LENGTH])
        return f'"{shown}{"…" if len(value) > QUOTE_LENGTH else ""}"'
    if type(value) is int:
        return str(value) if abs(value) < 10**QUOTE_LENGTH else "a huge number"
    if value is None or type(value) is bool or type(value) is float:
        return repr(value)
    return f"a value of type {quote(type(value).__name__)}"


def unknown(what: str, given: object, valid: Iterable[str]) -> Error:
    """The error for a wrong name. It lists the valid ones, and the nearest spelling."""
    from difflib import get_close_matches  # Slow to import, and needed only here.

    names = list(valid)
    typed = given[:QUOTE_LENGTH].lower() if isinstance(given, str) else ""
    guess = "".join(f' Did you mean "{name}"?' for name in get_close_matches(typed, names, n=1))
    return Error(f"Unknown {what}: {quote(given)}.{guess} Choose from: {', '.join(names)}.")
