"""A resumed state is the one it came from, in every game, and a broken snapshot says why."""

import json
from random import Random
from types import MappingProxyType

import pytest

import cardrules
from cardrules import Error, fair, mahjong, testing
from tests import damage, tables
from tests.mahjong.written import resume, table
from tests.support import cases, first_table, quoted
from tests.tables import refuses

every_game = pytest.mark.parametrize("name", cardrules.GAMES)
claim_games = pytest.mark.parametrize("name", ["mahjong", "erqishi"])


def first_offer(name):
    """The game, and the snapshot of the dealer's first discard, which seats 1 and 2 may pass."""
    game = cardrules.game(name)
    return game, cardrules.snapshot(game.deal(1).expire())


@pytest.mark.parametrize(("name", "deals"), [("bigtwo", 14), ("mahjong", 8), ("erqishi", 12)])
def test_a_resumed_state_has_the_same_views_and_goes_on_to_the_same_end(name, deals):
    for seed in range(deals):
        states = tables.deal(name, seed)
        opened, end = tables.decisions(states, seed), states[-1]
        for state in opened:
            resumed = tables.through_json(state)
            assert (resumed.to_act, tables.views(resumed)) == (state.to_act, tables.views(state))
        for state in Random(seed).sample(opened, 2) + opened[-1:]:
            again = tables.finish_like(end, state, tables.through_json(state))
            assert tables.views(again) == tables.views(end)
            assert end.game.deal(0, after=again) == end.game.deal(0, after=end)


@pytest.mark.parametrize("table", [*cardrules.GAMES, "regional"])
def test_the_rare_positions_of_the_playthroughs_are_resumed(table):
    """They are stacked for rare endings, so these are the last decision and those after a kong."""
    for case in (each.values[0] for each in cases(f"{table}_playthroughs")):
        state = cardrules.game(case["game"], **case["options"]).deal(**case["deal"])
        for step in case["steps"]:
            seat, action = step.split(" ", 1)
            before, state = state, state.apply(int(seat), action)
            if state.is_over:
                assert tables.through_json(before).apply(int(seat), action).outcome == state.outcome
            elif action.startswith(("kong", "open")):
                assert tables.views(tables.through_json(state)) == tables.views(state)


@every_game
def test_a_server_that_keeps_only_snapshots_reaches_the_same_end(name):
    end = tables.deal(name, 6)[-1]
    state = cardrules.history(end)[0]
    for seat, action in end.steps:
        state = tables.through_json(state).apply(seat, action)
    assert tables.views(state) == tables.views(end)


@every_game
def test_a_resumed_state_starts_its_steps_and_events_afresh(name):
    before = [each for each in tables.deal(name, 2) if each.prompt == 9][-1]
    state = tables.through_json(before)
    assert (state.prompt, state.steps, state.events(None)) == (9, (), ())
    later = state.expire()
    assert [seat for seat, _ in later.steps] == list(before.to_act)
    told = before.expire().events(None)[len(before.events(None)) :]
    assert [event.kind for event in later.events(None)] == [event.kind for event in told]
    assert later.events(None)[0].number == 0


@every_game
def test_a_resumed_state_saves_loads_and_audits_as_a_record_that_names_its_snapshot(name):
    middle = [each for each in tables.deal(name, 2) if each.prompt == 9][-1]
    states = [*testing.playthrough(tables.through_json(middle))]
    for state in (*states[:4], states[-1]):
        record = cardrules.dumps(state)
        assert json.loads(record)["deal"] == {"snapshot": cardrules.snapshot(middle)}
        assert cardrules.loads(record) == state
        assert cardrules.audit(record).ok
    assert not cardrules.audit(json.dumps(json.loads(record) | {"scores": [9] * 9})).ok


@every_game
def test_no_proof_vouches_for_a_snapshot_even_of_the_deal_that_it_proves(name):
    proof = fair.Proof(fair.commit("secret"), "secret")
    state = cardrules.game(name).deal(fair.mix("secret"))
    assert fair.verify(cardrules.dumps(state), proof)
    assert fair.verify(cardrules.dumps(tables.through_json(state)), proof) is False


@every_game
def test_a_resumed_state_is_never_part_of_a_match(name):
    match = cardrules.Match(cardrules.game(name), 1, deals=2)
    record = json.loads(cardrules.dumps(match)) | {"deal": {"snapshot": cardrules.snapshot(match)}}
    with pytest.raises(Error, match="never part of a match"):
        cardrules.loads(json.dumps(record))


@claim_games
def test_a_seed_deals_a_missing_stock_from_the_cards_named_nowhere(name):
    game, snapshot = first_offer(name)
    whole = game.resume(snapshot)
    assert game.resume(snapshot, 5) == whole
    del snapshot["stock"]
    one, same, other = (game.resume(snapshot, seed) for seed in (5, 5, 6))
    assert one == same != other
    assert (one.census(), tables.views(one)) == (whole.census(), tables.views(whole))
    assert cardrules.loads(cardrules.dumps(one)) == one == game.deal(5, snapshot=snapshot)
    refuses(game, snapshot | {"stock": None}, "stock", "or a seed", seed=None)
    with pytest.raises(Error, match=r'"stock": .* Or give a seed'):
        game.resume(snapshot)


@claim_games
def test_sealed_answers_are_kept_and_judged(name):
    game, snapshot = first_offer(name)

    def answered(*answers):
        return snapshot | {"answers": [*answers, "pass"][: game.seats]}

    state = game.resume(answered(None, None, "pass"))
    assert (state.to_act, str(state.view(2).answer), state.steps) == ((1,), "pass", ())
    assert state.check(2, "pass").code == "already_answered"
    refuses(game, answered(None, "pass", "pass"), "answers", "Every seat that is asked")
    refuses(game, answered(None, None, "win"), "answers", "not_a_win")
    refuses(game, answered("pass", None, None), "answers", "not_your_turn")
    refuses(game, answered(None, None, "hum"), "answers", "hum")


@every_game
def test_cards_may_be_lists_and_a_snapshot_any_mapping_and_it_is_left_unchanged(name):
    game, snapshot = first_offer(name)
    lists = snapshot | {"hands": [[*map(str, game.parse(hand))] for hand in snapshot["hands"]]}
    written = json.dumps(lists)
    assert game.resume(MappingProxyType(lists)) == game.resume(snapshot)
    assert json.dumps(lists) == written


@every_game
@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("turn", None, "can't be null"),
        ("turn", True, "whole number"),
        ("turn", 1.0, "whole number"),
        ("turn", 4, "from 0 to"),
        ("prompt", -1, "whole number"),
        ("prompt", 10**19, "whole number"),
        ("hands", "3s", "must be a list"),
        ("hands", ["3s"], "entries, not 1"),
        ("answers", [], "entries, not 0"),
    ],
)
def test_a_value_of_the_wrong_shape_is_refused_under_its_key(name, key, value, cause):
    game, snapshot = first_offer(name)
    refuses(game, snapshot | {key: value}, key, cause)


@every_game
@pytest.mark.parametrize(
    ("hand", "cause"), [("3s" * 1_001, "2000"), (["3s"] * 2_001, "2000"), (7, "7"), ("3x", "3x")]
)
def test_a_hand_has_the_notation_and_the_limits_that_it_has_anywhere(name, hand, cause):
    game, snapshot = first_offer(name)
    refuses(game, snapshot | {"hands": [hand] * game.seats}, "hands", cause)


@pytest.mark.parametrize(
    ("name", "key", "value", "cause"),
    [
        ("bigtwo", "passed", 1, "must be a list"),
        ("bigtwo", "passed", [1] * 65, "at most 64"),
        ("mahjong", "robbing", 1, "True or False"),
        ("mahjong", "offer", "12m", "one card"),
        ("mahjong", "liabilities", [{"seat": 1}], 'no "payer"'),
    ],
)
def test_a_games_own_key_of_the_wrong_shape_is_refused(name, key, value, cause):
    game, snapshot = first_offer(name)
    refuses(game, snapshot | {key: value}, key, cause)


@every_game
def test_the_hosts_other_mistakes_are_named(name):
    game, snapshot = first_offer(name)
    for cause, mistake in {
        "must be a JSON object": lambda: game.resume(json.dumps(snapshot)),
        'Did you mean "prompt"': lambda: game.resume(snapshot | {"promt": 1}),
        '"hands": Each seat': lambda: game.resume({"turn": 0}),
        "A seed is": lambda: game.resume(snapshot, 1.5),
        "only a seed can go with it": lambda: game.deal(snapshot=snapshot, stock=""),
        "Sets can't be dealt.*resume": lambda: game.deal(0, hands=["(333s)"] * game.seats),
    }.items():
        with pytest.raises(Error, match=cause):
            mistake()


@pytest.mark.parametrize(("name", "count"), [("bigtwo", 90), ("mahjong", 50), ("erqishi", 70)])
def test_a_damaged_snapshot_is_refused_with_its_key_or_plays_to_its_end(name, count):
    blamed = damage.run(name, range(count), deals=8)
    assert blamed[None] >= 5
    assert len(blamed) >= 6


@pytest.mark.parametrize(
    ("name", "heading"), [("bigtwo", "Big Two"), ("mahjong", "Mahjong"), ("erqishi", "Erqishi")]
)
def test_the_manual_lists_each_key(name, heading):
    rows = first_table("snapshots.md", "Every game") + first_table("snapshots.md", heading)
    listed = [key for row in rows for key in quoted(row[0])]
    assert sorted(listed) == sorted(cardrules.snapshot(cardrules.game(name).deal(1)))


def test_a_snapshot_has_each_sealed_answer_and_null_for_the_rest():
    state = resume({}, 0, offer="1m")
    assert cardrules.snapshot(state)["answers"] == [None] * 4
    assert cardrules.snapshot(state.apply(2, "pass"))["answers"] == [None, None, "pass", None]


def test_a_tile_that_is_missing_is_named():
    snapshot = table({}, 0, offer="1m", top="7z")
    short = snapshot | {"stock": snapshot["stock"].removeprefix("7z")}
    refuses(mahjong.game(), short, "stock", "has 3 of 7z")


@pytest.mark.parametrize(
    ("keys", "key", "cause"),
    [
        ({"prompt": -1}, "prompt", ": It must be a whole number from 0 "),
        ({"discards": [""]}, "discards", ": It must have 4 entries"),
        ({"robbing": 1}, "robbing", ": It must be True or False"),
        ({"turn": None}, "turn", "can't be null"),
        ({"payments": [{}] * 129}, "payments", "at most 128 entries"),
        ({"payments": [{}] * 128}, "payments", 'The entry has no "payer"'),
        ({"liabilities": [{}]}, "liabilities", 'The entry has no "seat"'),
        ({"round_wind": "up"}, "round_wind", "Unknown wind"),
        ({"answers": [None, "pass", "pass", "pass"]}, "answers", "Every seat"),
    ],
)
def test_a_malformed_key_of_a_snapshot_is_refused_with_its_cause(keys, key, cause):
    refuses(mahjong.game(), table({}, 0, offer="1m") | keys, key, cause)


def test_what_is_no_snapshot_or_no_preset_is_called_that():
    with pytest.raises(Error, match=r"^The snapshot must be"):
        mahjong.game().resume([])
    with pytest.raises(Error, match=r"^Unknown preset"):
        mahjong.game().describe("riichi")


def test_a_host_can_number_its_prompts_by_the_clock():
    assert resume({}, 0, offer="1m", prompt=1_700_000_000_000).prompt == 1_700_000_000_000
