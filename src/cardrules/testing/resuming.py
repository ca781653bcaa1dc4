"""What a `Rulebook` promises of snapshots, samples and history."""

from collections.abc import Callable

from cardrules.core.errors import Error
from cardrules.core.protocols import State
from cardrules.core.rulebook import Rulebook
from cardrules.core.serialise import JsonObject
from cardrules.records.history import history, snapshot
from cardrules.testing import promises
from cardrules.testing.failures import require
from cardrules.testing.players import MOST_MOVES

_SAMPLES = 8
"""Enough samples of an opening that they are never all the same by chance."""


def views_of(state: State) -> list[object]:
    """What a spectator and each seat are shown."""
    return [state.view(seat) for seat in (None, *range(state.game.seats))]


def resumed(game: Rulebook, state: State, written: JsonObject) -> State:
    """The state that this snapshot of it gives, by way of JSON."""
    again = game.resume(promises.through_json(written, "a snapshot"))
    require(again.to_act == state.to_act, "a resumed state asks the same seats")
    require(views_of(again) == views_of(state), "a resumed state has the same views")
    require(not again.steps and not again.events(None), "a resumed state has no history")
    require(again.dealt == {"snapshot": written}, "a resumed state's dealt names its snapshot")
    return again


def samples(game: Rulebook, state: State, seat: int | None, seed: int) -> State:
    """A sample of one seat's view."""
    view = state.view(seat)
    sample = game.sample(view, seed)
    require(sample.view(seat) == view, "a sample has the view that it was made from")
    require(sample == game.sample(view, seed), "a view and a seed always give the same sample")
    require(promises.answered(sample) <= {seat}, "no other seat has answered in a sample")
    return sample


def plays_out(game: Rulebook, sample: State) -> None:
    """A sample is a whole deal."""
    state, census = resumed(game, sample, sample.dealt["snapshot"]), promises.census_of(sample)
    promises.accounts_for_its_cards(state)
    for _ in range(MOST_MOVES):
        if not state.to_act:
            break
        state = state.expire()
    require(state.is_over, "a sample plays to an end")
    require(promises.census_of(state) == census, "no card of a sample appears or vanishes")
    promises.pays_fairly(state)


def samples_at_random(game: Rulebook, opening: State) -> None:
    """Where cards were dealt face down, the seed decides where they lie."""
    if any(event.size and not event.cards for event in opening.events(None)):
        found = {game.sample(opening.view(None), seed) for seed in range(_SAMPLES)}
        require(len(found) > 1, "other seeds give other samples")


def refuses_the_impossible(game: Rulebook, opening: State) -> None:
    """Snapshots that no deal could show, and a view that is none."""
    sound = game.sample(opening.view(None), 0).dealt["snapshot"]
    hands = sound["hands"]
    for key, broken in {
        "surprise": sound | {"surprise": 1},
        "turn": sound | {"turn": game.seats},
        "hands": sound | {"hands": [hands[-1], *hands[1:], hands[0]]},
        "": sound | {"hands": [" ".join(map(str, game.cards)), *hands[1:]]},
    }.items():
        error = _raised(game.resume, broken)
        require(error, "resume refuses an impossible snapshot")
        require(key in str(error), "the error of an impossible snapshot names the key")
    require(_raised(game.sample, opening, 0), "sample refuses what is no view")


def refuses_a_finished_deal(game: Rulebook, end: State) -> None:
    """A finished deal has no sample and no snapshot."""
    require(_raised(game.sample, end.view(0), 0), "a finished deal has no sample")
    require(_raised(snapshot, end), "a finished deal has no snapshot")


def has_a_history(state: State) -> None:
    """`history`."""
    past = history(state)
    require(past[-1] == state, "history ends with the state itself")
    is_whole = [each.steps for each in past] == [state.steps[:n] for n in range(len(past))]
    require(is_whole, "history has a state for each step, from the opening")


def _raised(call: Callable[..., object], *arguments: object) -> Error | None:
    try:
        call(*arguments)
    except Error as error:
        return error
    return None
