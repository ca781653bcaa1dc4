"""Laying results out for a terminal."""

import unicodedata
from collections.abc import Iterable, Sequence

from cardrules import Lang, Payment, Phrase, Score

_PAYS = Phrase("{payer} pays {payee} {amount}: {why}", "{payer}付给{payee} {amount}：{why}")


def print_score(score: Score, lang: Lang) -> None:
    """An itemised score, in two columns."""
    rows = score.lines(lang)
    width = max(_width(label) for label, value in rows if value)
    for label, value in rows:
        print(f"  {label}{' ' * (width - _width(label))}  {value}".rstrip())


def print_payments(payments: Iterable[Payment], names: Sequence[str], lang: Lang) -> None:
    """Who pays whom, and why."""
    for payment in payments:
        facts = {
            "payer": names[payment.payer],
            "payee": names[payment.payee],
            "amount": payment.amount,
            "why": payment.message(lang),
        }
        print(_PAYS.fill(facts).text(lang))


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text)
