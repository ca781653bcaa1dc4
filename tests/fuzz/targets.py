"""What must hold of the readers for any text at all. The fuzzers and the quick tests share it."""

import json
from contextlib import suppress

import cardrules
from cardrules import bigtwo, erqishi, mahjong

OPENINGS = [package.game().deal(seed=1) for package in (bigtwo, mahjong, erqishi)]


def read_notation(text):
    """Text is refused in printable words, or it reads as something that reads back the same."""
    for state in OPENINGS:
        seat = state.to_act[0]
        refusal = state.check(seat, text)
        if refusal is not None:
            assert refusal.message("en").isprintable()
            assert refusal.message("zh").isprintable()
        if refusal is None or refusal.code != "unreadable":
            action = state.game.parse_action(text)
            assert (refusal is None) == (action in state.legal_actions(seat))
            for lang in ("en", "zh"):
                assert state.check(seat, action.text(lang)) == refusal
    for package in (bigtwo, mahjong, erqishi):
        with suppress(cardrules.Error):
            package.classify(text)
        try:
            hand = package.parse(text)
        except cardrules.Error:
            continue
        for lang in ("en", "zh"):
            assert package.parse(hand.text(lang)) == hand


def read_record(text):
    """Text is refused in printable words, or it gives a state that saves and loads again."""
    try:
        verdict = cardrules.audit(text)
    except cardrules.Error as error:
        message = str(error)
    else:
        message = verdict.message()
        json.dumps(verdict.to_dict())
        assert cardrules.loads(cardrules.dumps(verdict.state)) == verdict.state
    assert message.isprintable(), ascii(message)
