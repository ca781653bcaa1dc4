"""A client reads its view from JSON, and checks a move before it sends it."""

import json
from copy import deepcopy
from functools import cache

import pytest

import cardrules
from cardrules import Error, Match, bigtwo, bots, erqishi, mahjong, pictures
from cardrules.testing.trial_moves import NO_ACTION, TrialMoves
from tests import game_with_no_referee, tables
from tests.damage import places


def sent(view):
    return json.loads(json.dumps(view.to_dict()))


def is_served(state, trials=None):
    for seat in tables.viewers(state):
        view = cardrules.read_view(json.dumps(state.view(seat).to_dict()))
        assert view == state.view(seat)
        near = trials.make(state, seat) if trials and seat is not None else ()
        for move in ("win", "pass", "?", *view.legal_actions[:4], *near):
            assert view.check(move) == state.check(seat, move)


def refuses(data, key, cause=""):
    with pytest.raises(Error) as raised:
        cardrules.read_view(data)
    assert f'because of "{key}": ' in str(raised.value)
    assert cause in str(raised.value)


def opening(name):
    state = cardrules.game(name).deal(1)
    return sent(state.view(state.to_act[0]))


@pytest.mark.parametrize(
    ("name", "seed"),
    [*(("bigtwo", seed) for seed in range(4, 8)), ("mahjong", 5), ("erqishi", 2), ("erqishi", 3)],
)
def test_at_every_decision_a_view_reads_back_and_checks_as_the_state_does(name, seed):
    states, trials = tables.deal(name, seed), TrialMoves(seed)
    for state in (*tables.decisions(states), states[-1]):
        for seat in state.to_act:
            trials.learn(state.legal_actions(seat))
        is_served(state, trials)


READY = "123m456m789m111p5z"
WINS = {
    "heavenly": ({}, [READY + "5z", "", "", ""], "", ["0 win"]),
    "three winners": (
        {"winners": "all"},
        ["5z", READY, "123p456p789p222m5z", "123s456s789s333m5z"],
        "",
        ["0 discard 5z", "1 win", "2 win", "3 win"],
    ),
    "a second kong": ({}, ["1111m2222m345p678p", "", "", ""], "9s9s", ["0 kong 1m", "0 kong 2m"]),
    "a wild": ({"preset": "tuidaohu", "wild": "7z"}, [READY + "7z", "", "", ""], "", ["0 win"]),
}


@pytest.mark.parametrize("case", WINS)
def test_a_score_that_was_read_is_equal_and_can_be_settled(case):
    options, hands, stock, steps = WINS[case]
    game = mahjong.game(**options)
    state = game.deal(1, hands=hands, stock=stock)
    for step in steps:
        state = state.apply(int(step[0]), step[2:])
    end = state if state.is_over else state.apply(0, "win")
    is_served(end)
    outcome, source = game.read_view(sent(end.view(None))).outcome, 0 if "three" in case else None
    scores = {seat: outcome.hands[seat] for seat in outcome.winners}
    assert game.settle(scores, source=source) == end.outcome.payments


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_a_match_is_served_in_play_when_void_between_deals_and_at_its_end(name):
    void = Match(cardrules.game(name), 1, deals=2).expire().void()
    match = void.next_deal()
    moments = [void, match]
    while not match.is_over:
        match = match.next_deal() if match.between_deals else match.expire()
        moments += [] if match.to_act else [match]
    assert [each.between_deals for each in moments] == [True, False, True, False]
    for moment in moments:
        is_served(moment)
        assert isinstance(cardrules.read_view(sent(moment.view(0))), cardrules.MatchView)


def test_the_deal_in_a_void_match_reads_by_itself_and_allows_nothing():
    match = Match(bigtwo.game(), 1, deals=1)
    seat = match.to_act[0]
    deal = match.void().view(seat).deal
    assert cardrules.read_view(sent(deal)) == deal
    assert deal.check(match.legal_actions(seat)[0]).code == "game_over"


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_check_refuses_junk_and_a_spectator_has_no_seat(name):
    state = cardrules.game(name).deal(1)
    for junk in (*NO_ACTION, "x" * 10**6, object()):
        assert state.view(state.to_act[0]).check(junk).code == "unreadable"
        assert state.view(None).check(junk).code == "unknown_seat"


@cache
def finished(name):
    ends = (bots.play_out(cardrules.game(name).deal(seed)) for seed in range(20))
    return next(end for end in ends if end.outcome.winners)


def moments(name):
    end = finished(name)
    return [sent(cardrules.history(end)[-9].view(0)), sent(end.view(0))]


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_a_missing_key_or_a_value_of_another_type_is_refused_by_name(name):
    for data in (*moments(name), sent(Match(cardrules.game(name), 1, deals=1).view(0))):
        for key, value in data.items():
            rest = {other: each for other, each in data.items() if other != key}
            refuses(rest, "game" if key == "deal" else key, "missing")
            if key != "deal":
                refuses(data | {key: True if type(value) is int else 1.5}, key)
            if isinstance(value, list):
                refuses(data | {key: [None] * 10**5}, key)


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_unknown_keys_and_the_wording_of_messages_are_ignored(name):
    for data in moments(name):
        changed = deepcopy(data)
        del changed["rules"]
        for holder, key in [*places(changed)]:
            if isinstance(holder, dict):
                holder["later"] = 1
                holder[key] = "reworded" if key in ("message", "name", "lines") else holder[key]
        assert cardrules.read_view(changed | {"rules": data["rules"]}) == cardrules.read_view(data)


def test_a_house_rule_is_never_guessed():
    data = opening("bigtwo")
    refuses(data | {"rules": data["rules"] | {"jokers": True}}, "rules", "jokers")
    refuses(data | {"rules": {}}, "rules")
    refuses(data | {"rules": {1: 2}}, "rules")
    with pytest.raises(Error, match='other house rules: "bombs"'):
        bigtwo.game(bombs=not data["rules"]["bombs"]).read_view(data)
    with pytest.raises(Error, match='because of "game"'):
        erqishi.game().read_view(data)
    with pytest.raises(Error, match=r"of a match.*cardrules\.read_view"):
        bigtwo.game().read_view(sent(Match(bigtwo.game(), 1, deals=1).view(0)))


IMPOSSIBLE = [
    ("bigtwo", {"hand": ["3d"] * 13}, "hand"),
    ("bigtwo", {"hand": ["3d"]}, "hand_sizes"),
    ("bigtwo", {"table_seat": 1}, "table_seat"),
    ("bigtwo", {"table": {"cards": ["3d", "4d"]}}, "table"),
    ("bigtwo", {"passed": [1]}, "passed"),
    ("bigtwo", {"turn": None}, "turn"),
    ("bigtwo", {"spare": "2s", "spare_seat": 0}, "spare"),
    ("bigtwo", {"legal_actions": [{"kind": "pass", "cards": [], "text": "pass"}]}, "legal_actions"),
    ("mahjong", {"hand": ["1m"] * 14}, "hand"),
    ("mahjong", {"hand_sizes": [14, 13, 13, 12]}, "hand_sizes"),
    ("mahjong", {"stock_size": 5}, "stock_size"),
    ("mahjong", {"winds": ["south", "west", "north", "east"]}, "winds"),
    ("mahjong", {"way": "discard"}, "way"),
    ("mahjong", {"wild": "1m"}, "wild"),
    ("mahjong", {"robbing": True}, "robbing"),
    ("mahjong", {"bonus": [["1m"], [], [], []]}, "bonus"),
    ("mahjong", {"answer": {"text": "pass"}}, "answer"),
    (
        "mahjong",
        {"payments": [{"payer": 0, "payee": 1, "amount": 9, "reason": "added_kong"}]},
        "payments",
    ),
    ("erqishi", {"hand_sizes": [21, 20, 19]}, "hand_sizes"),
    ("erqishi", {"stock_size": 5}, "stock_size"),
    ("erqishi", {"flipped": True}, "flipped"),
    ("erqishi", {"banned": ["1s"]}, "banned"),
    ("erqishi", {"locked": [{"kind": "kan", "cards": ["1s"], "is_open": False}]}, "locked"),
]


@pytest.mark.parametrize(("name", "changes", "key"), IMPOSSIBLE)
def test_a_view_that_no_deal_could_show_is_refused_by_key(name, changes, key):
    refuses(opening(name) | changes, key)


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_no_figure_of_an_outcome_can_be_changed(name):
    data = sent(finished(name).view(None))
    figures = [(each, key) for each, key in places(data["outcome"]) if type(each[key]) is int]
    assert len(figures) > 9
    for holder, key in figures:
        holder[key] += 1
        refuses(data, "outcome")
        holder[key] -= 1


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"totals": [1, -1, 0, 0]}, "totals"),
        ({"seating": [0, 0, 1, 2]}, "seating"),
        ({"number": 3}, "results"),
        ({"results": [[1, -1, 0, 0]]}, "results"),
        ({"between_deals": True}, "between_deals"),
        ({"commitment": "<b>"}, "commitment"),
        ({"number": 1, "results": [None]}, "prompt"),
    ],
)
def test_the_view_of_an_impossible_match_is_refused_by_key(changes, key):
    refuses(sent(Match(bigtwo.game(), 1, deals=1).view(0)) | changes, key)


def test_only_a_void_deal_lists_nothing_for_an_asked_seat():
    match = Match(bigtwo.game(), 1, deals=1)
    data = sent(match.view(match.to_act[0])) | {"legal_actions": []}
    refuses(data | {"deal": data["deal"] | {"legal_actions": []}}, "legal_actions")
    refuses(sent(match.view(match.to_act[0])) | {"results": [None]}, "legal_actions")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("{", "The view is not valid JSON"),
        ('{"game": 1, "game": 2}', "twice"),
        ("[" * 10**5, "nested deeper"),
        (" " * 10**7, "longer than the limit"),
        ("[]", "to_dict"),
        (None, "to_dict"),
        (b"{}", "to_dict"),
        ({"game": "poker"}, "Unknown game"),
    ],
    ids=range(8),
)
def test_what_is_no_view_is_refused(data, cause):
    with pytest.raises(Error, match=cause):
        cardrules.read_view(data)


def test_other_peoples_games_are_found_through_games():
    data = opening("bigtwo") | {"game": "ours"}

    class Ours:
        def read_view(self, given):
            return bigtwo.game().read_view(given | {"game": "bigtwo"})

    assert cardrules.read_view(data, games={"ours": lambda **_: Ours()}).hand_sizes == (13,) * 4
    with pytest.raises(Error, match="has no read_view"):
        cardrules.read_view(data, games={"ours": lambda **_: game_with_no_referee.Game})
    with pytest.raises(Error, match="games must map"):
        cardrules.read_view(data, games=3)


@pytest.mark.parametrize(
    "use", [bots.basic, bots.Random(1), pictures.svg, lambda view: bigtwo.game().sample(view, 1)]
)
def test_json_in_place_of_a_view_points_to_read_view(use):
    data = opening("bigtwo")
    with pytest.raises(Error, match=r"cardrules\.read_view"):
        use(data)
    assert use(cardrules.read_view(data))


def test_a_drawn_deal_is_read_though_a_seat_has_flowers_enough_to_win():
    state = mahjong.game(preset="singapore").deal(1, hands=["1234567f", "", "", ""])
    while not state.is_over:
        state = state.apply(state.to_act[0], state.legal_actions(state.to_act[0])[-1])
    assert not state.outcome.winners
    is_served(state)
