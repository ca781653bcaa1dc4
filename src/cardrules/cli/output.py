"""Laying results out for a terminal."""

import json
import unicodedata
from argparse import Namespace
from collections.abc import Container, Iterable, Sequence

from cardrules import Lang, Payment, Phrase, Score

WINNER = Phrase("the winner", "赢家")
DISCARDER = Phrase("The discarder", "放炮的一家")

_PAYS = Phrase("{payer} pays {payee} {amount}: {why}", "{payer}付给{payee} {amount}：{why}")
_PAID = Phrase(
    "{payer} paid {payee} {amount} during play: {why}", "{payer}已付给{payee} {amount}：{why}"
)
_WIDEST = 60
"""A longer label, such as a list of horses, doesn't push the other rows' values off the screen."""


def print_score(score: Score, lang: Lang) -> None:
    """An itemised score, in two columns."""
    rows = score.lines(lang)
    widths = [_width(label) for label, value in rows if value]
    width = max((each for each in widths if each <= _WIDEST), default=0)
    for label, value in rows:
        print(f"  {label}{' ' * (width - _width(label))}  {value}".rstrip())


def print_payments(
    payments: Iterable[Payment], names: Sequence[str], lang: Lang, made: Container[Payment] = ()
) -> None:
    """Who pays whom, and why. Those that were `made` during play are not due again."""
    for payment in payments:
        facts = {
            "payer": names[payment.payer],
            "payee": names[payment.payee],
            "amount": payment.amount,
            "why": payment.message(lang),
        }
        print((_PAID if payment in made else _PAYS).fill(facts).text(lang))


def print_result(
    score: Score, paid: Sequence[Payment], seats: list[Phrase], args: Namespace
) -> int:
    """A score and its payments, as JSON or for a player. Gives the exit code."""
    if args.json:
        print(json.dumps({"score": score.to_dict(), "payments": [each.to_dict() for each in paid]}))
    else:
        print_score(score, args.lang)
        print_payments(paid, [seat.text(args.lang) for seat in seats], args.lang)
    return 0


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text)
