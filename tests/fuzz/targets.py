"""What must hold of the readers for any text at all. The fuzzers and the quick tests share it."""

import json
from contextlib import suppress
from zlib import crc32

from attrs import evolve

import cardrules
from cardrules import bigtwo, erqishi, mahjong
from cardrules.bigtwo import seen as bigtwo_seen
from cardrules.erqishi import seen as erqishi_seen
from cardrules.mahjong import seen as mahjong_seen
from cardrules.testing import playthrough, promises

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


GAMES = [
    *(
        cardrules.game(name, preset=preset)
        for name in cardrules.GAMES
        for preset in cardrules.game(name).presets
    ),
    bigtwo.game(seats=3, hand_size=17, spare_card=True, last_card="liable", pass_locks=True),
    mahjong.game(preset="tuidaohu", wild="turned", win_on_discard=True, chows=True, swap_ban=True),
    erqishi.game(discard_bars_eat=True, pass_bars_pung=True, swap_ban=False),
]
"""Between them, they use every key that a snapshot can have."""


def read_snapshot(text):
    """A snapshot is refused in printable words, or it plays to its end with all of its cards.

    The text is a letter for one of `GAMES`, and then JSON. Gives the last state, if there is one.
    """
    try:
        game, snapshot = GAMES[(ord(text[0]) - ord("a")) % len(GAMES)], json.loads(text[1:])
    except (IndexError, ValueError, RecursionError):
        return None
    try:
        first = game.resume(snapshot, seed=1)
    except cardrules.Error as error:
        message = str(error)
    else:
        return _played_out(first, seed=crc32(ascii(text).encode()))
    assert message.isprintable(), ascii(message)
    return None


def _played_out(first, seed):
    game = first.game
    assert game.resume(cardrules.snapshot(first)) == first
    view = first.view((None, *range(game.seats))[seed % (game.seats + 1)])
    assert game.sample(view, seed).view(view.seat) == view
    states = list(playthrough(first, seed))
    for state in (*states[:3], states[-1]):
        assert game.read_view(state.view(view.seat).to_dict()) == state.view(view.seat)
    # Whatever follows from a snapshot that is taken must be taken too.
    for later in states[:-1][1:8]:
        game.resume(cardrules.snapshot(later))
    assert states[-1].census() == first.census()
    promises.pays_fairly(states[-1])
    promises.is_saved(states[-1], None)
    return states[-1]


SEEN = {"bigtwo": bigtwo_seen, "mahjong": mahjong_seen, "erqishi": erqishi_seen}


def read_view(text):
    """A view is refused in printable words, or all that a client may do with it works.

    Gives the view, if there is one.
    """
    try:
        view = cardrules.read_view(text)
    except cardrules.Error as error:
        message = str(error)
    else:
        _used(view)
        return view
    assert message.isprintable(), ascii(message)
    return None


def _used(view):
    assert cardrules.read_view(view.to_dict()) == view
    assert str(view)
    assert repr(view)
    assert cardrules.pictures.svg(view)
    deal = view.deal if isinstance(view, cardrules.MatchView) else view
    position = SEEN[deal.game].seen_position(deal)
    if deal.seat in position.asked and deal.to_dict().get("answer") is None:
        deal = evolve(deal, legal_actions=position.legal(deal.seat))  # The samples leave them out.
    for move in ("win", "pass", *(f"{verb} {card}" for card in deal.hand[:2] for verb in _VERBS)):
        refusal = deal.check(move)
        assert refusal is None or refusal.message("zh")
    for action in deal.legal_actions[:5]:
        assert deal.check(action) is None
    with suppress(cardrules.Error):
        assert all(hint.message() for hint in deal.hints()[:2])
    with suppress(cardrules.Error):
        cardrules.game(deal.game, **deal.rules.to_dict()).sample(deal, 1)


_VERBS = ("play", "discard", "pung", "kong")
