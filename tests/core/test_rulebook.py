"""Every game answers the same questions about cards, under its own house rules."""

import json
from inspect import signature
from itertools import product

import pytest
from attrs import asdict, frozen

import cardrules
from cardrules import Error, bigtwo, erqishi, mahjong, pictures
from tests import tables
from tests.erqishi.support import READY
from tests.mahjong.support import CHICKEN

every_preset = pytest.mark.parametrize(("name", "preset"), tables.PRESETS)
KINDS = {"bigtwo": 52, "mahjong": 34, "erqishi": 20, "hongkong": 42, "singapore": 46}


def text(cards):
    return " ".join(map(str, cards))


@every_preset
def test_cards_has_each_kind_in_play_at_its_index(name, preset):
    game = cardrules.game(name, preset=preset)
    assert len(game.cards) == KINDS[preset if name == "mahjong" and preset in KINDS else name]
    assert set(game.cards) == set(game.deal(0).census())
    for card in game.cards:
        assert game.cards[card.index] is card
        assert game.sort(str(card)) == game.sort(card.text("zh")) == (card,)


@pytest.mark.parametrize(
    ("name", "bare", "group", "whole"),
    [
        ("bigtwo", "2s 3d", "5d 5c", "3d 5d 5c 2s"),
        ("mahjong", "7z 1m", "(555p)", "1m 5p 5p 5p 7z"),
        ("erqishi", "Tb 1s", "(555s)", "1s 5s 5s 5s Tb"),
    ],
)
def test_a_hand_is_text_or_any_mixture_of_texts_cards_and_sets(name, bare, group, whole):
    game = cardrules.game(name)
    hand, (high, low) = game.parse(f"{bare} {group}"), bare.split()
    mixture = [game.classify(group), high, game.sort(low)[0]]
    assert game.parse(mixture) == game.parse(tuple(mixture)) == game.parse(hand) == hand
    assert game.parse(str(hand)) == game.parse(hand.text("zh")) == hand
    assert text(game.sort(mixture)) == whole


def test_sort_follows_the_houses_suit_order():
    assert text(cardrules.game("bigtwo", preset="taiwan").sort("2c 3d 3c")) == "3c 3d 2c"


@pytest.mark.parametrize(
    ("name", "options", "cards", "kind"),
    [
        ("bigtwo", {}, "3d 5d 7d 9d Jd", "flush"),
        ("bigtwo", {"preset": "taiwan"}, "3d 5d 7d 9d Jd", None),
        ("bigtwo", {}, "", None),
        ("mahjong", {}, "321m", "chow"),
        ("mahjong", {}, "[5555z]", "kong"),
        ("mahjong", {}, "123z", None),
        ("mahjong", {"preset": "hongkong"}, "123f", None),
        ("erqishi", {}, "27Tb", "27T"),
        ("erqishi", {}, "555s", "kan"),
        ("erqishi", {}, "(555s)", "pung"),
        ("erqishi", {}, "12s3b", None),
    ],
)
def test_classify_gives_the_combination_or_none(name, options, cards, kind):
    game = cardrules.game(name, **options)
    found = game.classify(cards)
    assert (found and found.kind) == kind
    if found:
        assert found.cards == game.sort(cards)
        assert found.text("en") != found.text("zh")
        assert game.classify(found) == found


@pytest.mark.parametrize(
    ("name", "options", "ranks", "unranked"),
    [
        ("bigtwo", {}, [["pass"], ["3d"], ["play 3s", "3s"], ["2d"]], ["3d 4d"]),
        (
            "bigtwo",
            {"preset": "taiwan"},
            [["3c"], ["3d"], ["2s"], ["4d 4c 4h 4s 5d"]],
            ["3d 3c 3h"],
        ),
        ("bigtwo", {}, [["4d 4c 4h 2d 2c", "4d 4c 4s 3d 3c"], ["5d 5c 5h 3d 3c"]], []),
        (
            "mahjong",
            {"preset": "singapore"},
            [["pass"], ["chow 123m", "chow 345m"], ["pung 3m", "kong 3m"], ["win"]],
            ["discard 3m", "chow 124m", "chow 123z", "pung 1f", "kong 1a"],
        ),
        (
            "erqishi",
            {},
            [["pass"], ["eat 123s", "eat 123s, 1s11b"], ["pung 1s"], ["open 1s"], ["win"]],
            ["discard 1s", "eat 124s", "eat 123s, 456s"],
        ),
    ],
)
def test_compare_ranks_moves_from_the_pass_up(name, options, ranks, unranked):
    game = cardrules.game(name, **options)
    moves = [(rank, move) for rank, equals in enumerate(ranks) for move in equals]
    for (one, a), (other, b) in product(moves, repeat=2):
        due = (one > other) - (one < other)
        assert game.compare(a, b) == game.compare(game.parse_action(a), b) == due, (a, b)
    for a, (_, b) in product(unranked, moves):
        assert game.compare(a, b) is game.compare(b, a) is game.compare(a, a) is None


def test_plays_that_cannot_follow_each_other_are_not_ranked():
    straight, full_house = "3d 4c 5d 6d 7d", "9d 9c 9h 8d 8c"
    game, taiwan = bigtwo.game(), bigtwo.game(preset="taiwan")
    assert game.compare("2s", "3d 3c") is taiwan.compare(straight, full_house) is None
    assert game.compare(game.classify(straight), full_house.split()) == -1


@pytest.mark.parametrize("name", cardrules.GAMES)
@pytest.mark.parametrize("wrong", ["3x", "3s" * 5, 7, None, [7], {"3s": 1}])
def test_what_is_not_cards_raises_an_error(name, wrong):
    game = cardrules.game(name)
    for ask in (
        game.parse,
        game.sort,
        game.classify,
        game.score,
        lambda a: game.compare(a, "pass"),
    ):
        with pytest.raises(Error):
            ask(wrong)


def test_a_tile_that_is_not_in_this_deck_raises_an_error():
    with pytest.raises(Error, match="1f"):
        mahjong.game().parse("1f")


@pytest.mark.parametrize(
    ("name", "preset", "hand", "card", "value"),
    [
        ("bigtwo", "chudadi", "3d 4d 5d 6c 7d 8d 9d 2s", None, 8 * 2 * 2),
        ("bigtwo", "classic", "3d 4d 5d 6c 7d 8d 9d 2s", None, 8),
        ("bigtwo", "taiwan", "2d 2s 3d", None, 3 * 2 * 2),
        ("bigtwo", "hongkong", "", None, 0),
        ("mahjong", "guangdong", CHICKEN, "1m", 1),
        ("mahjong", "guangdong", "23m456789p11199s", "1m", 1),
        ("mahjong", "guangdong", "23m456789p99s111z", "1m", 1),
        ("mahjong", "guangdong", "1112345678999m", "5m", 2**6),
        ("mahjong", "guangdong", "11123455678999m", None, 2**4),
        ("mahjong", "hongkong", "23456789m99m555z 1f", "1m", 16),
        ("mahjong", "singapore", f"{CHICKEN} 13a", "1m", 2),
        ("mahjong", "tuidaohu", CHICKEN, "1m", 2),
        ("erqishi", "leshan", READY, "3b", 2),
        ("erqishi", "leshan", f"{READY}3b", None, 2),
    ],
)
def test_a_score_has_its_value_and_what_is_left_out_counts_for_nothing(
    name, preset, hand, card, value
):
    score = cardrules.game(name, preset=preset).score(hand, card)
    written = json.loads(json.dumps(score.to_dict()))
    assert score.value == written["value"] == value
    for lang in ("en", "zh"):
        assert tuple(tuple(cell[lang] for cell in row) for row in written["lines"]) == score.lines(
            lang
        )


def test_a_concrete_game_scores_with_its_own_keywords():
    winds = {"by": "self_draw", "seat_wind": "east", "round_wind": "east"}
    assert mahjong.game().score("23m456789p99s111z", "1m", **winds).value == 2**3
    assert bigtwo.game(preset="taiwan").score("3d 4d", last_play="2s").value == 2 * 2
    hand = "27b (111b) (333b) (555b) (444s) (27Ts) (789s)"
    assert [erqishi.game().score(hand, "Tb", piao=piao).value for piao in (False, True)] == [2, 4]


@pytest.mark.parametrize(
    ("name", "hand", "card", "cause"),
    [
        ("bigtwo", "3d", "4d", "no winning card"),
        ("mahjong", CHICKEN, "7z", "don't make a winning hand"),
        ("mahjong", f"{CHICKEN}7z", None, "don't make a winning hand"),
        ("mahjong", CHICKEN, None, "13 and the winning tile"),
        ("erqishi", READY, "Tb", "seven groups"),
        ("erqishi", READY, None, "dealt 21"),
    ],
)
def test_a_hand_that_has_no_score_says_why(name, hand, card, cause):
    with pytest.raises(Error, match=cause):
        cardrules.game(name).score(hand, card)


@pytest.mark.parametrize("seed", range(10))
def test_big_twos_score_is_that_of_the_hands_left_in_a_deal(seed):
    end = tables.deal("bigtwo", seed)[-1]
    for view in tables.views(end)[1:]:
        score = bigtwo.score(view.hand, last_play=view.table, rules=end.game.rules)
        assert score == end.outcome.hands[view.seat]


@pytest.mark.parametrize(
    ("hand", "last_play", "cause"),
    [
        (bigtwo.game().cards[:14], None, "these rules deal 13"),
        ("3d", "4d 5d", "last_play is no combination"),
        ("3d", "3d", "repeated"),
    ],
)
def test_big_twos_score_refuses_an_impossible_end(hand, last_play, cause):
    with pytest.raises(Error, match=cause):
        bigtwo.score(hand, last_play=last_play)


@pytest.mark.parametrize(
    ("four", "options", "is_piao"),
    [
        ("1278b", {}, True),
        ("1123b", {}, True),
        ("1123b", {"points": {"123": (3, 6)}}, False),
        ("127Tb", {}, False),
        ("1112b", {}, False),
        ("1111b", {}, False),
    ],
)
def test_a_dealt_hand_is_piao_where_it_holds_no_group_that_scores(four, options, is_piao):
    hand, game = f"1133445566778899s {four}", erqishi.game(**options)
    assert erqishi.is_piao(hand, rules=game.rules) is is_piao
    assert erqishi.is_piao(f"{hand} 9b", rules=game.rules) is is_piao
    assert game.deal(0, hands=["", hand, ""]).view(1).piao is is_piao


@pytest.mark.parametrize("hand", ["123s", "1133445566778899s 1b (456b)"])
def test_only_a_whole_dealt_hand_can_be_piao(hand):
    with pytest.raises(Error, match="A dealt hand is 20 or 21"):
        erqishi.is_piao(hand)


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_each_preset_has_a_title_and_a_line_of_its_own(name):
    game = cardrules.game(name)
    phrases = [phrase for preset in game.presets for phrase in game.describe(preset)]
    words = {phrase.text(lang) for phrase in phrases for lang in ("en", "zh")}
    assert len(words) == 4 * len(game.presets)
    with pytest.raises(Error, match=f"Choose from: {game.presets[0]}"):
        game.describe("nowhere")


def arguments(function, *left_out):
    """Each parameter's name, kind, default and type."""
    return [each for each in signature(function).parameters.values() if each.name not in left_out]


FUNCTIONS = [
    pytest.param(package, name, id=f"{package.__name__}.{name}")
    for package in (bigtwo, mahjong, erqishi)
    for name in package.__all__
    if name.islower() and name != "game"
]
OTHER_NAMES = {
    (mahjong, "score"): {"tile": "card"},
    (mahjong, "classify"): {"tiles": "cards"},
    (mahjong, "parse"): {"hand": "cards"},
    (erqishi, "parse"): {"hand": "cards"},
}
"""Where the manual has shown a function's argument under another name than `Rulebook` has."""


@pytest.mark.parametrize(("package", "name"), FUNCTIONS)
def test_a_function_has_the_same_arguments_and_defaults_as_its_method(package, name):
    function, method = getattr(package, name), getattr(package.game(), name)
    renamed = OTHER_NAMES.get((package, name), {})
    ours = [
        each.replace(name=renamed.get(each.name, each.name))
        for each in arguments(function, "rules")
    ]
    unused = ["card"] if (package, name) == (bigtwo, "score") else []
    assert ours == arguments(method, *unused)
    assert signature(function).return_annotation == signature(method).return_annotation


@pytest.mark.parametrize(
    ("package", "name"), [each for each in FUNCTIONS if "parse" not in each.id]
)
def test_a_function_hands_its_rules_and_every_argument_to_the_method(package, name, monkeypatch):
    method, function = signature(getattr(package.Game, name)), getattr(package, name)
    monkeypatch.setattr(package.Game, name, lambda *given, **more: method.bind(*given, **more))
    game = package.game(**({"seats": 2} if package is bigtwo else {"cap": 2}))
    sent = {each.name: object() for each in arguments(function, "rules")}
    renamed = OTHER_NAMES.get((package, name), {})
    expected = {"self": game} | {renamed.get(key, key): value for key, value in sent.items()}
    assert function(**sent, rules=game.rules).arguments == expected


def kind(combination):
    return combination and combination.kind


def received(payments):
    return sum(each.amount for each in payments)


FLUSH, PAIRS = "3d 5d 7d 9d Jd", "1133m5577p2299s1z"
TEN_CARDS = "3d 4d 5d 6d 8c 9c Tc Jc Kh Ah"

# For each question: a house rule, the usual answer, and the answer under that rule.
QUESTIONS = {
    "bigtwo sort": (lambda game: text(game.sort("3d 3c")), {"suits": "cdhs"}, "3d 3c", "3c 3d"),
    "bigtwo classify": (
        lambda game: kind(game.classify(FLUSH)),
        {"flushes": "none"},
        "flush",
        None,
    ),
    "bigtwo compare": (lambda game: game.compare("3c", "3d"), {"suits": "cdhs"}, 1, -1),
    "bigtwo beats": (lambda game: game.beats("3d 3c 3h 3s 4d", "2s"), {"bombs": True}, False, True),
    "bigtwo check_play": (
        lambda game: game.check_play("3d 2s", "3d", next_on_last_card=True) is None,
        {"last_card": "enforced"},
        True,
        False,
    ),
    "bigtwo legal_plays": (
        lambda game: len(game.legal_plays("3d 3c 3h")),
        {"triples": False},
        3 + 3 + 1,
        3 + 3,
    ),
    "bigtwo score": (lambda game: game.score(TEN_CARDS).value, {"tiers": []}, 10 * 3, 10),
    "bigtwo settle": (
        lambda game: received(game.settle(["", "3d", "4d", "5d 6d"])),
        {"settlement": "winner"},
        (1 + 1 + 2) + (1 + 1),
        1 + 1 + 2,
    ),
    "mahjong is_win": (lambda game: game.is_win(PAIRS + "1z"), {"seven_pairs": 2}, False, True),
    "mahjong waits": (lambda game: text(game.waits(PAIRS)), {"seven_pairs": 2}, "", "1z"),
    "mahjong shanten": (lambda game: game.shanten(PAIRS), {"seven_pairs": 2}, 3, 0),
    "mahjong claims": (
        lambda game: text(game.claims(CHICKEN, "1m", next_seat=True)),
        {"chows": False},
        "win chow 123m pass",
        "win pass",
    ),
    "mahjong score": (lambda game: game.score(CHICKEN, "1m").fan, {"fan": {"chicken": 1}}, 0, 1),
    "mahjong settle": (
        lambda game: received(game.settle({1: 0})),
        {"worth": [5]},
        3 * 1,
        3 * 5,
    ),
    "erqishi is_win": (lambda game: game.is_win(READY, "3b"), {"stakes": [[16, 1]]}, True, False),
    "erqishi waits": (lambda game: text(game.waits(READY)), {"stakes": [[16, 1]]}, "3b", ""),
    "erqishi is_piao": (
        lambda game: game.is_piao("12356688s99s4466778899b"),
        {"points": {"123": [3, 6]}},
        True,
        False,
    ),
    "erqishi claims": (
        lambda game: text(game.claims(READY, "3b", may_eat=False, flipped=False)),
        {"win_on_discard": False},
        "win pass",
        "pass",
    ),
    "erqishi score": (lambda game: game.score(READY, "3b").stakes, {"cap": 1}, 2, 1),
    "erqishi settle": (
        lambda game: received(game.settle(hu=15, winner=0)),
        {"stakes": [[10, 7]]},
        2 * 2,
        2 * 7,
    ),
}


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_question_is_answered_under_the_games_own_rules(question):
    name, (ask, house_rule, usual, changed) = question.split()[0], QUESTIONS[question]
    assert ask(cardrules.game(name)) == usual
    assert ask(cardrules.game(name, **house_rule)) == changed


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_a_users_subclass_of_a_view_gives_hints_and_a_picture(name):
    state = cardrules.game(name).deal(1)
    view = state.view(state.to_act[0])

    @frozen(kw_only=True)
    class NamedView(type(view)):
        player: str

    named = NamedView(player="Ann", **asdict(view, recurse=False))
    assert named.hints() == view.hints() != ()
    assert pictures.svg(named) == named._repr_svg_() == pictures.svg(view)
