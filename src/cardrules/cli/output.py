"""Laying results out for a terminal."""

import json
from argparse import Namespace
from collections.abc import Container, Iterable, Sequence

from cardrules import Lang, Payment, Phrase, Score
from cardrules.core.messages import PAYS
from cardrules.core.printing import two_columns

WINNER = Phrase("the winner", "赢家")
DISCARDER = Phrase("The discarder", "放炮的一家")

_PAID = Phrase(
    "{payer} paid {payee} {amount} during play: {why}", "{payer}已付给{payee} {amount}：{why}"
)


def print_score(score: Score, lang: Lang) -> None:
    """An itemised score, in two columns."""
    for line in two_columns(score.lines(lang)):
        print(f"  {line}")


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
        print((_PAID if payment in made else PAYS).fill(facts).text(lang))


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
