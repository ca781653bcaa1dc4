"""Whether a saved match's earlier results can have led to its current deal.

A deal's *setting* is who leads or deals, and the round. Only the scores of earlier deals are saved,
and scores don't always tell who won. So we list every setting that they could have led to, and
refuse the save only if its own setting is not in the list.

The game's `next_deals` says what can follow each deal. If a game has no such method, we can check
only the setting of the first deal.
"""

from collections import defaultdict
from typing import TypeAlias

from cardrules.core.errors import Error
from cardrules.core.extras import EndsRounds, HasNextDeals
from cardrules.core.protocols import State
from cardrules.core.redealing import setting_of
from cardrules.core.serialise import JsonObject
from cardrules.match.progress import Progress, Results, Tally

_Openings: TypeAlias = dict[frozenset[tuple[str, object]], int]
"""For each possible setting, the possible counts of whole rounds, with bit n set for n rounds."""


def check_earlier_deals(deal: State, progress: Progress, seed: bytes) -> None:
    """Raise `Error` if no match with this end and these results reaches this deal."""
    tally = Tally.of((), deal.game.seats)
    for scores in progress.earlier:
        tally = tally.after(scores)
        if progress.is_ended_by(tally, progress.earlier_rounds):
            raise Error("The record's match was over before this deal began.")
    if not progress.earlier and (progress.first_prompt or progress.first_event):
        raise Error("In a match's first deal, first_prompt and first_event must be 0.")
    if progress.earlier_rounds > (tally.scored if isinstance(deal, EndsRounds) else 0):
        raise _wrong_rounds(progress)

    game = deal.game
    setting = setting_of(deal)
    if not progress.earlier:
        if setting != setting_of(game.deal(seed)):
            raise _wrong_setting(setting)
    # An inherited `next_deals` doesn't count: a subclass may choose the next dealer in another way.
    elif isinstance(game, HasNextDeals) and "next_deals" in vars(type(game)):
        openings = _openings(game, setting_of(game.deal(seed)), progress.earlier)
        rounds = openings.get(frozenset(setting.items()), 0)
        if not rounds:
            raise _wrong_setting(setting)
        if not rounds >> progress.earlier_rounds & 1:
            raise _wrong_rounds(progress)


def _openings(game: HasNextDeals, first: JsonObject, earlier: Results) -> _Openings:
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


def _wrong_rounds(progress: Progress) -> Error:
    return Error(f"The match's earlier results rule out earlier_rounds={progress.earlier_rounds}.")
