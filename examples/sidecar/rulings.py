"""The operations that keep nothing, for a server that has tables of its own.

Each takes a request's fields as keywords, and gives the fields of its reply.
"""

from inspect import signature
from typing import Any

import cardrules
from cardrules import bigtwo, erqishi, mahjong
from examples.sidecar.fields import BadRequest, Reply, game_of, keywords, timed_out

OPERATIONS = ("judge", "classify", "compare", "score", "settle", "describe")


def judge(
    game: str,
    snapshot: Any,
    options: Any = None,
    seed: Any = None,
    move: Any = None,
    expire: Any = None,
    views: Any = False,
) -> Reply:
    """Take a snapshot one move, or one time-out, further. With neither, check it and show it.

    The reply is grouped by who may see what.
    """
    if type(views) is not bool:
        raise BadRequest("views must be true or false.")
    if move is not None and expire is not None:
        raise BadRequest("judge takes a move or expire, not both.")
    state: cardrules.State = game_of(game, options).resume(snapshot, seed)
    if move is not None:
        sent = keywords("move", move)
        if "seat" not in sent or not sent.keys() <= {"seat", "action", "prompt"}:
            raise BadRequest("move needs seat, and takes only: seat, action, prompt.")
        state = state.apply(sent["seat"], sent.get("action"), prompt=sent.get("prompt"))
    elif expire is not None:
        state = timed_out(state, expire)

    def shown_to(seat: int | None) -> Reply:
        events = [event.to_dict() for event in state.events(seat)]
        return {"events": events, "view": state.view(seat).to_dict() if views else None}

    return {
        "host": {
            "snapshot": None if state.is_over else cardrules.snapshot(state),
            "to_act": state.to_act,
        },
        "seats": [shown_to(seat) for seat in range(state.game.seats)],
        "spectator": shown_to(None),
        "prompt": state.prompt,
        "outcome": state.outcome.to_dict() if state.outcome else None,
    }


def classify(game: str, cards: Any, options: Any = None) -> Reply:
    """The combination or set that some cards make, if any, and how a player would name it."""
    made = game_of(game, options).classify(cards)
    if made is None:
        return {"combination": None, "text": None}
    return {"combination": made.to_dict(), "text": cardrules.Phrase.of(made.text).to_dict()}


def compare(game: str, a: Any, b: Any, options: Any = None) -> Reply:
    """1 where move `a` outranks `b`, -1 the other way, 0 for equals, and `None` for no order."""
    return {"result": game_of(game, options).compare(a, b)}


def score(game: str, hand: Any, card: Any = None, options: Any = None, how: Any = None) -> Reply:
    """A hand's itemised score. `how` has the game's own keywords, such as the winds."""
    scorer = game_of(game, options).score
    own = [
        each.name
        for each in signature(scorer).parameters.values()
        if each.kind is each.KEYWORD_ONLY
    ]
    given = keywords("how", how)
    if not given.keys() <= set(own):
        raise BadRequest(f"In {game}, how takes only: {', '.join(own)}.")
    return {"score": scorer(hand, card, **given).to_dict()}


def settle(game: str, how: Any, options: Any = None) -> Reply:
    """Who pays whom for a deal at a real table. `how` has the arguments of the game's `settle`."""
    chosen = game_of(game, options)
    assert isinstance(chosen, bigtwo.Game | mahjong.Game | erqishi.Game)
    parameters, given = signature(chosen.settle).parameters, keywords("how", how)
    needed = [name for name, each in parameters.items() if each.default is each.empty]
    if not set(needed) <= given.keys() <= parameters.keys():
        takes = ", ".join(parameters)
        raise BadRequest(f"In {game}, how needs {', '.join(needed)}, and takes only: {takes}.")
    seats = {str(seat): seat for seat in range(chosen.seats)}  # JSON's keys are all text.
    for name, value in given.items():
        if isinstance(value, dict):
            given[name] = {seats.get(key, key): each for key, each in value.items()}
    (entry,) = chosen.sheet().add(**given).entries
    return {"payments": [each.to_dict() for each in entry.payments], "scores": entry.scores}


def describe(game: str, options: Any = None) -> Reply:
    """What a settings screen needs: the presets, and every house rule with its value here."""
    chosen = game_of(game, options)
    words = {name: chosen.describe(name) for name in chosen.presets}
    return {
        "title": chosen.title.to_dict(),
        "seats": chosen.seats,
        "cards": [str(card) for card in chosen.cards],
        "presets": [
            {"name": name, "title": title.to_dict(), "description": description.to_dict()}
            for name, (title, description) in words.items()
        ],
        "options": [option.to_dict() for option in chosen.options],
    }
