"""The sidecar's operations that keep nothing."""

from itertools import pairwise, product

import pytest

import cardrules
from cardrules import bots
from examples.sidecar import rulings
from tests.examples.test_sidecar import ODD_VALUES, code, in_manual, talk

PRESETS = [(name, preset) for name in cardrules.GAMES for preset in cardrules.game(name).presets]
PAIRS = {"hands": ["9c 9h Qd Qs", "3d", "4d", "5d"], "turn": 0, "table": "Jd Js", "table_seat": 3}


def ask(op, game, **fields):
    (reply,) = talk({"op": op, "game": game, **fields})
    return reply


def move(seat, action, prompt=0):
    return {"seat": seat, "action": str(action), "prompt": prompt}


@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_snapshots_passed_back_and_forth_end_as_the_deal_does(name, preset):
    """Each seat is told, move by move, what a state that was kept would have told it."""
    options = {"preset": preset}
    end = bots.play_out(cardrules.game(name, **options).deal(3))
    states = cardrules.history(end)[-25:]
    snapshot = cardrules.snapshot(states[0])
    for (before, after), (seat, action) in zip(pairwise(states), end.steps[-24:], strict=True):
        sent = move(seat, action, before.prompt)
        reply = ask("judge", name, options=options, snapshot=snapshot, move=sent, views=True)
        snapshot, since = reply["host"]["snapshot"], len(before.events(None))
        assert (reply["prompt"], reply["host"]["to_act"]) == (after.prompt, list(after.to_act))
        for viewer, shown in [*enumerate(reply["seats"]), (None, reply["spectator"])]:
            assert shown["view"] == after.view(viewer).to_dict()
            news = [each.to_dict() for each in after.events(viewer, since)]
            assert shown["events"] == [each | {"number": n} for n, each in enumerate(news)]
    assert (snapshot, reply["outcome"]) == (None, end.outcome.to_dict())


def test_a_time_out_draws_a_tile_that_only_its_seat_is_shown():
    offered = cardrules.game("mahjong").deal(1, stock="7z").expire()
    reply = ask("judge", "mahjong", snapshot=cardrules.snapshot(offered), expire=1)
    drawn = [shown["events"][-1]["cards"] for shown in (*reply["seats"], reply["spectator"])]
    assert drawn == [[], ["7z"], [], [], []]
    assert [shown["view"] for shown in reply["seats"]] == [None] * 4


def test_a_sealed_answer_shows_only_to_the_host_and_to_its_own_seat():
    snapshot = cardrules.snapshot(cardrules.game("mahjong").deal(1).expire())
    look, answered = (
        ask("judge", "mahjong", snapshot=snapshot, views=True, move=sent)
        for sent in (None, move(2, "pass", 1))
    )
    assert answered.pop("host") != look.pop("host")
    assert answered["seats"].pop(2) != look["seats"].pop(2)
    assert answered == look


def test_a_late_timer_changes_nothing():
    reply = ask("judge", "bigtwo", snapshot=PAIRS | {"prompt": 5}, expire=4)
    assert (reply["prompt"], reply["spectator"]["events"]) == (5, [])


def test_a_seed_deals_a_stock_that_is_left_out():
    snapshot = cardrules.snapshot(cardrules.game("erqishi").deal(1)) | {"stock": None}
    assert code(ask("judge", "erqishi", snapshot=snapshot)) == "invalid"
    assert ask("judge", "erqishi", snapshot=snapshot, seed=1)["host"]["snapshot"]["stock"]


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        (move(0, "9c 9h"), "too_low"),
        (move(1, "pass"), "not_your_turn"),
        (move(None, "pass"), "unknown_seat"),
        ({"seat": 0, "action": "pass"}, "stale"),
        ({"seat": 0, "prompt": 0}, "unreadable"),
    ],
)
def test_a_refused_move_gets_the_refusal_and_nothing_else(sent, expected):
    reply = ask("judge", "bigtwo", snapshot=PAIRS, move=sent)
    assert (reply.keys(), reply["refusal"]["code"]) == ({"id", "ok", "refusal"}, expected)


@pytest.mark.parametrize(
    ("fields", "expected", "cause"),
    [
        ({"snapshot": PAIRS | {"table": "Jd Ks"}}, "invalid", '"table"'),
        ({"move": {"action": "pass", "prompt": 0}}, "bad_request", "needs seat"),
        ({"move": move(0, "pass") | {"promt": 0}}, "bad_request", "takes only"),
        ({"move": move(0, "pass"), "expire": 0}, "bad_request", "not both"),
        ({"expire": True}, "bad_request", "number"),
        ({"views": "no"}, "bad_request", "views"),
    ],
)
def test_a_hosts_mistake_is_an_error_with_its_cause(fields, expected, cause):
    error = ask("judge", "bigtwo", **{"snapshot": PAIRS} | fields)["error"]
    assert error["code"] == expected
    assert cause in error["message"]


@pytest.mark.parametrize(
    ("game", "options", "cards", "kind"),
    [
        ("bigtwo", None, ["9c", "9h"], "pair"),
        ("bigtwo", None, "9c 9h 9d 9s", None),
        ("bigtwo", {"four_cards": "four"}, "9c 9h 9d 9s", "four"),
        ("mahjong", {"preset": "hongkong"}, "123m", "chow"),
        ("erqishi", None, "13s", None),
    ],
)
def test_cards_are_classified_under_the_house_rules(game, options, cards, kind):
    made = ask("classify", game, options=options, cards=cards)["combination"]
    assert (made and made["kind"]) == kind


@pytest.mark.parametrize(
    ("game", "a", "b", "result"),
    [
        ("bigtwo", ["2s", "2d"], "2h 2c", 1),
        ("bigtwo", "3d", "4d 4c", None),
        ("mahjong", "chow 123m", "pung 1m", -1),
        ("erqishi", "win", "win", 0),
    ],
)
def test_moves_are_compared(game, a, b, result):
    assert ask("compare", game, a=a, b=b)["result"] == result


RED = {"hand": "23m456p789p99s (777z)", "card": "1m"}


@pytest.mark.parametrize(
    ("game", "fields", "share"),
    [
        ("bigtwo", {"hand": "3d 4d 5c 7h 9s Jd Kc 2s"}, 8 * 2 * 2),
        ("erqishi", {"hand": "111b555b27Ts456s678s99s9b24b", "card": "3b"}, 2),
        ("mahjong", RED, 2),
        ("mahjong", RED | {"options": {"preset": "hongkong"}, "how": {"by": "self_draw"}}, 8),
        ("mahjong", RED | {"options": {"preset": "singapore"}}, 1),
        (
            "mahjong",
            RED
            | {"options": {"preset": "tuidaohu"}, "how": {"seat_wind": "east", "horses": "15s"}},
            2 + 2 * 2,
        ),
    ],
)
def test_a_hand_is_scored_with_its_games_own_keywords(game, fields, share):
    score = ask("score", game, **fields)["score"]
    assert score.get("share", score["value"]) == share


def test_another_games_keyword_is_answered_with_this_games():
    error = ask("score", "bigtwo", hand="3d", how={"piao": True})["error"]
    assert error == {"code": "bad_request", "message": "In bigtwo, how takes only: last_play."}


@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_the_described_values_make_the_same_game_again(name, preset):
    reply = ask("describe", name, options={"preset": preset})
    values = {option["name"]: option["value"] for option in reply["options"]}
    game = cardrules.game(name, preset=preset)
    assert cardrules.game(name, **values) == game
    assert tuple(each["name"] for each in reply["presets"]) == game.presets
    assert all(each["title"]["zh"] and each["description"]["en"] for each in reply["presets"])
    assert [game.parse(card) for card in reply["cards"]] == [game.parse([c]) for c in game.cards]


SETTLED = [
    # Pairwise, with 3 cards, 8 doubled twice, and 13 four times over: 0, 3, 32 and 52 points.
    ("bigtwo", {"hands": [0, 3, 8, 13], "holding": {"2": "2s"}}, [87, 75, -41, -121]),
    ("mahjong", {"fans": {"1": 2}, "source": 3, "hits": {}}, [0, 4, 0, -4]),
    ("erqishi", {"stakes": 2, "winner": 0, "discarder": 2}, [6, 0, -6]),
]


@pytest.mark.parametrize(("game", "how", "scores"), SETTLED)
def test_a_real_tables_deal_is_settled(game, how, scores):
    reply, gains = ask("settle", game, how=how), [0] * len(scores)
    for each in reply["payments"]:
        gains[each["payee"]] += each["amount"]
        gains[each["payer"]] -= each["amount"]
    assert reply["scores"] == gains == scores


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        ({}, "needs hands"),
        ({"hands": [0, 1, 2, 3], "fans": {}}, "takes only"),
        ({"hands": [0, 1, 2, 9]}, "Give holding"),
        ({"hands": [0, 1, 2, 9], "holding": {"03": "2s"}}, "A seat in holding"),
    ],
)
def test_a_deal_that_cannot_be_settled_is_an_error_with_its_cause(how, cause):
    assert cause in ask("settle", "bigtwo", how=how)["error"]["message"]


GOOD_REQUESTS = [
    *({"op": "settle", "game": game, "how": how} for game, how, _ in SETTLED),
    {"op": "judge", "game": "bigtwo", "snapshot": PAIRS, "seed": 1, "move": move(0, "pass")},
    {"op": "judge", "game": "bigtwo", "snapshot": PAIRS, "expire": 0, "views": True},
    {"op": "describe", "game": "mahjong", "options": {}},
    *({"op": "classify", "game": name, "cards": ""} for name in cardrules.GAMES),
    *({"op": "compare", "game": name, "a": "pass", "b": "pass"} for name in cardrules.GAMES),
    {"op": "score", "game": "bigtwo", "hand": "3d", "card": None, "how": {"last_play": "4d"}},
    {
        "op": "score",
        "game": "erqishi",
        "hand": "111b555b27Ts456s678s99s9b24b",
        "card": "3b",
        "how": {"piao": False},
    },
    {
        "op": "score",
        "game": "mahjong",
        "options": {"preset": "tuidaohu", "wild": "turned"},
        **RED,
        "how": {
            "by": "self_draw",
            "wild": "5z",
            "horses": "1s",
            "winners": 1,
            "second_kong": False,
            "seat_wind": "east",
            "round_wind": "east",
        },
    },
]


@pytest.mark.parametrize("good", GOOD_REQUESTS, ids=lambda good: f"{good['op']} {good['game']}")
def test_no_odd_value_in_any_field_is_an_internal_error(good):
    odd = [good | {key: value} for key, value in product(good, ODD_VALUES)]
    for outer in good.keys() & {"move", "how"}:
        inner = product(good[outer], ODD_VALUES)
        odd += [good | {outer: good[outer] | {key: value}} for key, value in inner]
    first, *replies = talk(good, *odd)
    assert first["ok"]
    for request, reply in zip(odd, replies, strict=True):
        assert reply["ok"] or code(reply) != "internal", request


def test_the_manual_lists_every_operation():
    assert tuple(in_manual("sidecar", r"^\| `(\w+)` \| `game`")) == rulings.OPERATIONS
