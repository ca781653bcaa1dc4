import json
import random
import re

import attrs
import pytest

import cardrules
from cardrules import Error, IllegalAction, audit, bigtwo, dumps, loads, mahjong
from tests.support import ROOT

# Seat 1 is left with one card, worth one point.
RECORD = {
    "game": "bigtwo",
    "options": {"preset": "classic", "seats": 2, "hand_size": 2},
    "deal": {"hands": ["3d Ks", "5h 9c"]},
    "steps": ["0 play 3d", "1 play 9c", "0 play Ks"],
}

every_game = pytest.mark.parametrize("name", cardrules.GAMES)


def record(**changes):
    return json.dumps(RECORD | changes)


@every_game
def test_a_state_loads_equal_at_any_point_of_a_deal(name):
    chance = random.Random(name)
    states = [cardrules.game(name).deal(3)]
    while not (state := states[-1]).is_over:
        seat = chance.choice(state.to_act)
        states.append(state.apply(seat, chance.choice(state.legal_actions(seat))))
    for state in [*states[:12], *states[12::23], *states[-2:]]:
        assert loads(dumps(state)) == state
        assert audit(dumps(state)).ok


def test_a_half_answered_claim_is_saved():
    state = mahjong.game().deal(1).expire().apply(3, "pass")
    assert loads(dumps(state)).to_act == (1, 2)


def test_a_record_is_one_line_with_the_format_the_cards_the_steps_and_the_scores():
    state = loads(record())
    assert "\n" not in dumps(state)
    assert json.loads(dumps(state)) == RECORD | {
        "format": 1,
        "options": state.game.rules.to_dict(),
        "deal": {"hands": ["3d Ks", "5h 9c"], "leader": None},
        "scores": [1, -1],
    }


@every_game
def test_a_record_has_every_option_and_no_seed_and_no_scores_until_the_end(name):
    game = cardrules.game(name)
    saved = json.loads(dumps(game.deal(1)))
    assert set(saved["options"]) == {each.name for each in attrs.fields(type(game.rules))}
    assert "seed" not in saved["deal"]
    assert saved["scores"] is None


@every_game
def test_a_changed_default_would_change_no_saved_deal(name):
    presets = cardrules.game(name).presets
    for preset in presets:
        state = cardrules.game(name, preset=preset).deal(1)
        saved = json.loads(dumps(state))
        for default in presets:
            saved["options"]["preset"] = default
            assert loads(json.dumps(saved)) == state


@every_game
@pytest.mark.parametrize("seed", [7, "seven"])
def test_a_record_may_deal_by_seed_and_leave_out_the_rest(name, seed):
    text = json.dumps({"game": name, "deal": {"seed": seed}, "steps": []})
    assert loads(text) == cardrules.game(name).deal(seed)


def test_a_name_and_meta_may_be_anything():
    assert loads(record(name=[1], meta={"steps": [None, 1.5]})) == loads(record())


def test_steps_may_be_typed_as_people_type_them():
    assert loads(record(steps=[" 0  方块3", "1\tPLAY 9C\n", "０　出 K♠"])) == loads(record())


def test_a_byte_order_mark_is_ignored():
    assert audit("\ufeff" + record()).ok


def test_the_manuals_record_is_in_order():
    page = (ROOT / "docs" / "records.md").read_text("utf-8")
    assert audit(re.search("```json(.*?)```", page, re.DOTALL)[1]).ok


@pytest.mark.parametrize("changes", [{}, {"scores": [1, -1]}, {"steps": [], "scores": None}])
def test_a_legal_record_is_ok(changes):
    verdict = audit(record(**changes))
    assert (verdict.ok, verdict.step, verdict.refusal) == (True, None, None)
    assert verdict.state == loads(record(**changes))
    assert verdict.message() != verdict.message("zh")


@pytest.mark.parametrize(
    ("steps", "step", "code"),
    [
        (["1 play 5h", "1 play 5h"], 1, "not_your_turn"),
        (["0 play 3d", "1 play 9d"], 2, "not_held"),
        (["0 play 3d", "1 dance"], 2, "unreadable"),
        (["2 pass"], 1, "unknown_seat"),
        (["-1 pass"], 1, "unknown_seat"),
        ([*RECORD["steps"], "1 pass"], 4, "game_over"),
    ],
)
def test_an_audit_stops_at_the_first_bad_step(steps, step, code):
    verdict = audit(record(steps=steps, scores=[9, -9]))
    assert (verdict.ok, verdict.step, verdict.refusal.code) == (False, step, code)
    assert verdict.state == loads(record(steps=steps[: step - 1]))
    for lang in ("en", "zh"):
        assert re.search(f"{step}.*{code}", verdict.message(lang))
        assert verdict.message(lang).endswith(verdict.refusal.message(lang))
    with pytest.raises(Error, match=f"Step {step} .*{code}"):
        loads(record(steps=steps))


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"scores": [-1, 1]}, "are [-1, 1], but the rules give [1, -1]"),
        ({"scores": [1, -1, 0]}, "are [1, -1, 0]"),
        ({"scores": None}, "are null"),
        ({"scores": [0, 0], "steps": []}, "not over"),
    ],
)
def test_an_audit_compares_the_scores_and_loading_does_not(changes, words):
    verdict = audit(record(**changes))
    assert (verdict.ok, verdict.step, verdict.refusal) == (False, None, None)
    assert words in verdict.message()
    assert verdict.state == loads(record(**changes))


def test_a_verdict_is_ready_for_json_with_the_scores_that_are_due():
    verdict = audit(record(steps=[*RECORD["steps"], "1 pass"]))
    assert verdict.to_dict() == {
        **{"ok": False, "step": 4, "refusal": verdict.refusal.to_dict(), "scores": [1, -1]},
        "message": {tag: verdict.message(tag) for tag in ("en", "zh", "zh-Hant")},
    }


BROKEN = [
    ("", "not valid JSON"),
    ('{"game":\n bigtwo}', "line 2, column 2"),
    (record() + record(), "not valid JSON"),
    ("[]", "record must be a JSON object.*list"),
    (record().encode(), "JSON text.*bytes"),
    ('{"deal": {}, "steps": []}', 'no "game"'),
    ('{"game": "bigtwo", "steps": []}', 'no "deal"'),
    ('{"game": "bigtwo", "deal": {}}', 'record has no "steps"'),
    ('{"meta": {"a": 1, "a": 1}}', '"a" twice'),
    (record(meta=float("nan")), "NaN"),
    (record(score=[1, -1]), 'record: "score". Did you mean "scores"'),
    (record(format=2, novelty=1), "format is 2"),
    (record(format=True), "format is True"),
    (record(game="poker"), 'game: "poker"'),
    (record(game=["bigtwo"]), "game: .*list"),
    (record(options=None), "options must be a JSON object"),
    (record(options={"bomb": True}), 'Did you mean "bombs"'),
    (record(options={"seats": 2.5}), "seats must be"),
    (record(deal={"sead": 1}), 'deal: "sead". Did you mean "seed"'),
    (record(deal={"seed": 1, "after": None}), '"after"'),
    (record(deal={"seed": True}), "seed"),
    (record(deal={"seed": 2.0**53}), "seed"),
    (record(deal={"hands": ["3d 3d", "4d 5d"]}), "3d is repeated"),
    (record(deal={"hands": ["3d 4x", "4d 5d"]}), "4x"),
    (record(steps="0 pass"), 'steps must be a list, not "0 pass"'),
    (record(steps=["1 pass", "pass"]), 'Step 2 .*not "pass"'),
    (record(steps=[[0, "pass"]]), "Step 1 .*list"),
    (record(steps=["1.9 pass"]), "Step 1"),
    (record(scores=1), "scores must be"),
    (record(scores=[True, -1]), "scores must be"),
    (record(scores=[1.5, -1.5]), "scores must be"),
    (record(scores=[0] * 65), "scores must be"),
]


@pytest.mark.parametrize(("text", "cause"), BROKEN, ids=range(len(BROKEN)))
@pytest.mark.parametrize("read", [audit, loads], ids=["audit", "loads"])
def test_a_broken_record_names_its_cause(read, text, cause):
    with pytest.raises(Error, match=cause) as raised:
        read(text)
    assert not isinstance(raised.value, IllegalAction)


def test_brackets_in_text_and_brackets_side_by_side_are_no_nesting():
    assert audit(record(name='\\"' + "[{" * 40, meta=[[], {}] * 40)).ok


def test_other_peoples_games_are_given_to_each_call_and_never_registered():
    def duel(cards=1):
        return bigtwo.game(seats=2, hand_size=cards)

    text = record(game="duel", options={"cards": 2})
    assert loads(text, games={"duel": duel}).outcome.winners == (0,)
    assert audit(text, games={"duel": duel}).ok
    assert audit(record(), games={"duel": duel}).ok
    with pytest.raises(Error, match=r'options: "card". Did you mean "cards"'):
        audit(record(game="duel", options={"card": 2}), games={"duel": duel})
    with pytest.raises(Error, match='game: "duel"'):
        audit(text)
