"""Whether a saved match's earlier results can have led to its current deal.

Only their scores are saved, and those need not tell who won. So every opening that is still
possible is followed, and a save is refused only if its own is not among them.

A game takes part through `next_deals(setting, scores)`: each way in which a deal with these scores
can have ended, as the setting of the next deal and whether a round was completed. Of a game
without it, only the first deal's setting is known.
"""

from collections import defaultdict
from typing import Any, TypeAlias

from cardrules.core.commitments import setting_of
from cardrules.core.errors import Error
from cardrules.core.protocols import State
from cardrules.core.serialise import JsonObject
from cardrules.match.ledger import Ledger, Results, Tally

_Openings: TypeAlias = dict[frozenset[tuple[str, Any]], int]
"""For each possible setting, the possible counts of whole rounds, with bit n set for n rounds."""


def check_past(deal: State, ledger: Ledger, seed: bytes) -> None:
    """Raise `Error` if no match under these terms and results reaches this deal."""
    tally = Tally.of((), deal.game.seats)
    for scores in ledger.earlier:
        tally = tally.after(scores)
        if ledger.is_ended_by(tally, ledger.earlier_rounds):
            raise Error("The record's match was over before this deal began.")
    if not ledger.earlier and (ledger.first_prompt or ledger.first_event):
        raise Error("In a match's first deal, first_prompt and first_event must be 0.")
    if ledger.earlier_rounds > (tally.scored if hasattr(deal, "ends_round") else 0):
        raise _wrong_rounds(ledger)

    game: Any = deal.game
    setting = setting_of(deal)
    if not ledger.earlier:
        if setting != setting_of(game.deal(seed)):
            raise _wrong_setting(setting)
    elif "next_deals" in vars(type(game)):  # A subclass or a wrapper may carry over its own way.
        openings = _openings(game, setting_of(game.deal(seed)), ledger.earlier)
        rounds = openings.get(frozenset(setting.items()), 0)
        if not rounds:
            raise _wrong_setting(setting)
        if not rounds >> ledger.earlier_rounds & 1:
            raise _wrong_rounds(ledger)


def _openings(game: Any, first: JsonObject, earlier: Results) -> _Openings:
    openings: _Openings = {frozenset(first.items()): 1}
    for number, scores in enumerate(earlier):
        if scores is None:  # A void deal is dealt again in the same way.
            continue
        following: _Openings = defaultdict(int)
        for setting, rounds in openings.items():
            for carried, ends_round in game.next_deals(dict(setting), scores):
                following[frozenset(carried.items())] |= rounds << ends_round
        if not following:
            raise Error(f"The match's deal {number} has scores that no deal can end with.")
        openings = following
    return openings


def _wrong_setting(setting: JsonObject) -> Error:
    named = ", ".join(f"{name}={value!r}" for name, value in setting.items())
    return Error(f"The match's earlier results rule out a deal with {named}.")


def _wrong_rounds(ledger: Ledger) -> Error:
    return Error(f"The match's earlier results rule out earlier_rounds={ledger.earlier_rounds}.")
