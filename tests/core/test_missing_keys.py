"""Nothing in a snapshot is guessed: not a key that is left out, nor its game, nor its rules."""

import json
import re
from collections import Counter
from importlib import import_module

import pytest

import cardrules
from cardrules import Error, bigtwo, erqishi, mahjong, testing
from tests import tables
from tests.mahjong.written import resume
from tests.support import cases, play
from tests.tables import refuses

every_game = pytest.mark.parametrize("name", cardrules.GAMES)

ROBBED = {
    "hands": [
        "147p258s1234z (555m)",
        "46m123p456p789s77z",
        "1289m369p147s123z",
        "1379m258p369s456z",
    ],
    "discards": ["9p", "1z", "8m", "6z"],
    "turn": 0,
    "offer": "5m",
    "dealer": 0,
    "round_wind": "east",
}


def without(snapshot, *keys):
    return {key: value for key, value in snapshot.items() if key not in keys}


def missing(game, snapshot, seed=None):
    """The keys that the error asks for."""
    with pytest.raises(Error, match="without these keys") as raised:
        game.resume(snapshot, seed)
    return set(re.findall(r'"(\w+)": \w+ \w+', str(raised.value)))


def scripted(table):
    """Every state of each recorded deal. They are stacked for rare moments."""
    for case in (each.values[0] for each in cases(f"{table}_playthroughs")):
        states = [cardrules.game(case["game"], **case["options"]).deal(**case["deal"])]
        for step in case["steps"]:
            states.append(states[-1].apply(int(step[0]), step[2:]))
        yield states


def in_use(snapshot):
    """The keys that say something, which tells one sort of moment from another."""
    return frozenset(
        key
        for key, value in without(snapshot, "turn", "dealer", "prompt").items()
        if (any(value) if isinstance(value, list) else value or type(value) is int)
    )


def moments(name):
    """Pairs of a state and its deal's end: the last decisions, and each new sort of moment."""
    deals = [tables.deal(name, seed) for seed in range(12 if name == "mahjong" else 40)]
    deals += [*scripted(name), *(scripted("regional") if name == "mahjong" else ())]
    seen = set()
    for states in deals:
        for place, state in enumerate(reversed(tables.decisions(states))):
            keys = in_use(cardrules.snapshot(state)) - {"answers", "discards"}
            sort = keys, getattr(state.game.rules, "scoring", None), place == 0
            if sort not in seen:
                seen.add(sort)
                yield state, states[-1]


def rulings(state, real):
    """Each seat's legal actions, and the refusals of some moves that are legal for someone."""
    seats = range(state.game.seats)
    tried = ["pass", "win", *(move for seat in seats for move in real.legal_actions(seat)[:2])]
    return [(state.legal_actions(s), [state.check(s, move) for move in tried]) for s in seats]


@every_game
def test_a_key_that_is_left_out_is_named_or_changes_no_ruling_and_no_payment(name):
    game, named, spared = cardrules.game(name), Counter(), Counter()
    for real, end in moments(name):
        snapshot, others = cardrules.snapshot(real), {}
        for key in snapshot:
            try:
                others[key] = real.game.resume(without(snapshot, key))
                spared[key] += 1
            except Error as error:
                assert f'"{key}"' in str(error)  # noqa: PT017
                named[key] += key in in_use(snapshot) or key in ("turn", "dealer")
        for seat, answer in enumerate(snapshot["answers"]):  # Those seats are asked again.
            others["answers"] = (
                others["answers"].apply(seat, answer) if answer else others["answers"]
            )
        whole = real.game.resume(snapshot)
        others = {key: other for key, other in others.items() if other != whole}
        for step in tables.finish_like(end, real, whole).steps:
            due = rulings(real, real)
            for key, other in others.items():
                assert rulings(other, real) == due, (key, snapshot)
                others[key] = other.apply(*step)
            real = real.apply(*step)
        for key, other in others.items():
            assert other.outcome == end.outcome, (key, snapshot)
    never_needed = {"format", "game", "options", "prompt", "answers", "played", "spare"}
    keys = cardrules.snapshot(game.deal(0)).keys()
    assert keys - never_needed <= {*+named}, "each key was asked for where it held something"
    assert keys & never_needed <= {*spared}


def test_a_robbed_kong_is_not_paid_as_a_discard():
    game = mahjong.game()
    assert missing(game, ROBBED, seed=1) == {"robbing", "passed_wins", "liabilities"}
    state = game.resume(ROBBED | {"robbing": True, "passed_wins": None, "liabilities": []}, 1)
    # The floor of 3 fan is worth 8, and the kong's declarer pays all three shares.
    assert play(state, "1 win", "2 pass", "3 pass").outcome.scores == (-24, 24, 0, 0)


def test_a_record_that_is_written_by_hand_is_asked_for_the_same_keys():
    def record(snapshot):
        deal = {"snapshot": snapshot, "seed": 1}
        return json.dumps({"format": 1, "game": "mahjong", "deal": deal, "steps": []})

    with pytest.raises(Error, match='"robbing"'):
        cardrules.audit(record(ROBBED))
    assert cardrules.audit(record(ROBBED | {"format": 1})).ok


TURN, OFFER = {"drawn": None}, {"offer": "5m"}
DRAWN, KONG = {"drawn": "5m"}, {"drawn": "5m", "replacement": True}


@pytest.mark.parametrize(
    ("preset", "moment", "keys"),
    [
        ("guangdong", {}, "offer drawn liabilities"),
        ("guangdong", TURN, "liabilities"),
        ("guangdong", {"offer": None}, "drawn liabilities"),
        ("guangdong", OFFER, "robbing liabilities"),
        ("guangdong", DRAWN, "replacement liabilities"),
        ("guangdong", KONG, "kong_feeder liabilities"),
        ("hongkong", DRAWN, "replacement bonus_replacement banned liabilities"),
        ("hongkong", KONG, "bonus_replacement second_kong banned liabilities"),
        ("hongkong", OFFER | {"robbing": True}, "second_kong banned liabilities"),
        ("singapore", KONG, "bonus_replacement kong_feeder second_kong liabilities payments"),
        ("tuidaohu", OFFER | {"robbing": True}, "payments"),
        ("tuidaohu", KONG, "kong_feeder payments"),
    ],
)
def test_one_error_lists_all_that_the_rules_and_the_sort_of_moment_need(preset, moment, keys):
    always = {"hands", "turn", "discards", "dealer", "round_wind", "passed_wins", "stock"}
    assert missing(mahjong.game(preset=preset), moment) == always | {*keys.split()}


@pytest.mark.parametrize(
    ("game", "moment", "keys"),
    [
        (bigtwo.game(), {}, "table"),
        (bigtwo.game(), {"table": "3d"}, "table_seat"),
        (bigtwo.game(pass_locks=True), {"table": "3d"}, "table_seat passed"),
        (bigtwo.game(pass_locks=True), {"table": None}, "must_include"),
        (bigtwo.game(), {"table": " "}, "must_include"),
        (bigtwo.game(last_card="liable"), {"table": "3d"}, "table_seat careless"),
        (bigtwo.game(last_card="liable"), {"table": None}, "must_include careless"),
        (erqishi.game(), {}, "offer"),
        (erqishi.game(), {"offer": "1s"}, "flipped"),
        (erqishi.game(), {"offer": None}, "banned"),
        (erqishi.game(swap_ban=False, pass_bars_pung=True), {"offer": None}, "passed_pungs"),
    ],
)
def test_so_it_does_in_the_other_games(game, moment, keys):
    own = "discards dealer piao passed_eats" if game.name == "erqishi" else ""
    assert missing(game, moment, seed=1) == {"hands", "turn", *f"{own} {keys}".split()}


def test_a_careless_pass_that_ends_the_trick_still_pays():
    """So `careless` is needed on a lead. With 2, 0 and 2 cards left, seat 1 gains 4."""
    game = bigtwo.game(seats=3, last_card="liable")
    table = {"hands": ["Ad 3d", "4d", "6d 7d"], "turn": 0, "table": "5d", "table_seat": 1}
    lead = cardrules.snapshot(game.resume(table | {"careless": None}).apply(0, "pass"))
    assert (lead["table"], lead["careless"]) == (None, 0)
    assert game.resume(lead).apply(1, "play 4d").outcome.scores == (-4, 4, 0)


def test_without_locks_the_seats_since_the_last_play_have_passed():
    table = {"hands": ["4d", "5d", "6d", "7d"], "turn": 1, "table": "3d", "table_seat": 2}
    assert bigtwo.game().resume(table).view(None).passed == (0, 3)


@every_game
def test_a_snapshot_names_its_format_its_game_and_its_rules_as_a_record_does(name):
    state = tables.deal(name, 5)[3]
    snapshot, record = cardrules.snapshot(state), json.loads(cardrules.dumps(state))
    assert (snapshot["format"], snapshot["game"]) == (2, name)
    assert snapshot["options"] == record["options"]
    assert snapshot.keys() == import_module(f"cardrules.{name}.snapshots").KEYS.keys()


@every_game
def test_another_game_or_a_later_format_is_refused_before_its_strange_keys(name):
    game = cardrules.game(name)
    for other in set(cardrules.GAMES) - {name}:
        refuses(game, cardrules.snapshot(cardrules.game(other).deal(1)), "game", other)
    snapshot = cardrules.snapshot(game.deal(1))
    for version in (3, 0, True, "2"):
        refuses(game, snapshot | {"format": version, "new": 1}, "format", "reads 1 and 2")
    for key in ("format", "game", "options"):
        refuses(game, snapshot | {key: None}, key, "can't be null")


@pytest.mark.parametrize(
    ("name", "options", "named"),
    [
        ("bigtwo", {"preset": "taiwan"}, "suits is "),
        ("bigtwo", {"seats": 3}, "seats is 3 there and 4 here"),
        ("mahjong", {"preset": "tuidaohu"}, "horses is 4 there and 0 here"),
        ("mahjong", {"fan": {"all_pungs": 3}}, "fan is "),
        ("erqishi", {"cap": 5}, "cap is 5 there and None here"),
    ],
)
def test_other_rules_are_refused_and_the_option_is_named(name, options, named):
    snapshot = cardrules.snapshot(cardrules.game(name, **options).deal(1))
    refuses(cardrules.game(name), snapshot, "options", named)
    refuses(cardrules.game(name), snapshot | {"options": options}, "options", named)


def test_options_are_read_as_a_record_has_them():
    game = mahjong.game(preset="hongkong", cap=8)
    snapshot = cardrules.snapshot(game.deal(1))
    # A snapshot knows nothing of an option that is added later, as this one doesn't of horses.
    older = without(snapshot["options"], "horses")
    for options in ({"preset": "hongkong", "cap": 8}, {"preset": "hongkong", "cap": 8.0}, older):
        assert game.resume(snapshot | {"options": options, "format": 2.0}) == game.resume(snapshot)
    refuses(game, snapshot | {"options": {"preset": "hongkong"}}, "options", "cap is 10 there")
    refuses(game, snapshot | {"options": {"capp": 8}}, "options", 'Did you mean "cap"')
    refuses(game, snapshot | {"options": "hongkong"}, "options", "must be a JSON object")


def test_only_format_1_takes_a_missing_key_for_an_empty_one():
    game = mahjong.game(preset="tuidaohu")
    snapshot = cardrules.snapshot(game.deal(1))
    unpaid = without(snapshot, "payments")
    old = without(unpaid, "format", "game", "options")
    assert game.resume(old) == game.resume(unpaid | {"format": 1}) == game.resume(snapshot)
    assert missing(game, unpaid) == missing(game, without(old, "prompt")) == {"payments"}
    assert missing(game, without(old, "dealer") | {"format": 1}) == {"dealer"}


@pytest.mark.parametrize("left", [14, 13, 3, 0])
def test_a_stock_within_the_dead_wall_is_empty(left):
    game = mahjong.game(dead_wall=14, horses=4)
    state = resume({1: "123m456789p22299s"}, 1, drawn="1m", left=left, game=game)
    view = state.view(1)
    assert (view.stock_size, view.way) == (0, "last_tile")
    assert tables.through_json(state) == state == cardrules.loads(cardrules.dumps(state))
    assert game.sample(view, 1).view(1) == view
    assert len(state.apply(1, "win").outcome.hands[1].horses) == min(left, 4)
    offer = state.apply(1, "discard 1m")
    assert {move.kind for seat in offer.to_act for move in offer.legal_actions(seat)} <= {
        "win",
        "pass",
    }
    end = play(offer, "0 pass", "2 pass", "3 pass")
    assert (end.outcome.winners, end.view(0).stock_size) == ((), 0)
    testing.check_deal(state)
