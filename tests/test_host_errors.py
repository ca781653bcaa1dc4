"""A fault in a host's own cards is an `Error`, never a refusal, and a player can read it."""

import pickle
import re
from itertools import product

import pytest

import cardrules
from cardrules import bigtwo, bots, erqishi, mahjong
from cardrules.cli import main
from tests import game_with_no_referee

WINDS = {"seat_wind": "south", "round_wind": "east"}
READY = "23m456p789p222s99s"
SEVEN_HU = "789s456b27Tb89b (123s) (1s11b) (999s)"


@pytest.mark.parametrize(
    ("call", "fault", "hidden"),
    [
        (lambda: bigtwo.legal_plays("3d 4d 5x"), '"5x"', "4d"),
        (lambda: bigtwo.game().deal(1, hands=["3d 4d 5x", "", "", ""]), '"5x"', "4d"),
        (lambda: mahjong.claims("23m456p789p234s55x", "1m", next_seat=True), '"55x"', "456p"),
        (lambda: mahjong.game().deal(1, stock="456p11"), '"11"', "456p"),
        (lambda: mahjong.waits("456p (11x)"), '"11x"', "456p"),
        (lambda: mahjong.waits("456p" * 1000), "limit", "456p"),
        (lambda: erqishi.waits("456s 1贰"), '"1贰"', "456s"),
    ],
)
def test_a_hosts_typo_is_no_refusal_and_quotes_only_the_fault(call, fault, hidden):
    with pytest.raises(cardrules.Error, match=fault) as raised:
        call()
    assert not isinstance(raised.value, cardrules.IllegalAction)
    assert hidden not in str(raised.value)


def mahjong_score(hand, tile, by="discard", **options):
    return lambda: mahjong.score(hand, tile, by=by, rules=mahjong.game(**options).rules, **WINDS)


@pytest.mark.parametrize(
    ("call", "chinese"),
    [
        (mahjong_score(READY, "9m"), "还不能胡"),
        (mahjong_score(READY, "1m", minimum_fan=2), "只有0番，本桌2番起胡"),
        (mahjong_score(READY, "1m", "replacement"), "没有杠"),
        (mahjong_score(READY, "2m", "robbed_kong"), "被抢的杠"),
        (mahjong_score(READY, "1m", "heavenly"), "庄家"),
        (mahjong_score("23m456p789p99s (222s)", "1m", "earthly"), "不能有吃"),
        (mahjong_score("23m", "1m"), "有2张"),
        (mahjong_score(READY, "11m"), "不是2张"),
        (lambda: mahjong.parse("11111m"), "一万太多了"),
        (lambda: mahjong.parse("(124m)"), "括号里"),
        (lambda: mahjong.parse("[123m]"), "暗杠"),
        (lambda: mahjong.parse("(123m"), "不成对"),
        (lambda: mahjong.parse("花"), "一万二万三万"),
        (lambda: erqishi.score(SEVEN_HU, "Tb"), "只有7和，本桌10和起胡"),
        (
            lambda: erqishi.score("555b27Ts456s456b89b (999s) (888s)", "Tb"),
            "凑不成七组",
        ),
        (lambda: erqishi.score(SEVEN_HU, "Tb", piao=True), "漂"),
        (lambda: erqishi.score(SEVEN_HU, None), "不能有括号"),
        (lambda: erqishi.score("123s", None), "有3张，庄家起手是21张"),
        (lambda: erqishi.waits("123s"), "有3张，应当是20张"),
        (lambda: erqishi.parse("[111s]"), "圆括号"),
        (lambda: erqishi.parse("(124s)"), "不成一组"),
        (lambda: mahjong.game().parse_action("摸"), "打、吃、碰"),
        (lambda: mahjong.game().parse_action("碰"), "“碰”后面"),
    ],
    ids=lambda value: "",
)
def test_what_is_wrong_with_a_hand_is_said_in_chinese_too(call, chinese):
    with pytest.raises(cardrules.Error) as raised:
        call()
    error = pickle.loads(pickle.dumps(raised.value))
    assert chinese in error.message("zh")
    assert not re.search("[A-Za-z]", error.message("zh"))
    assert error.message("en") == error.message() == str(error) != error.message("zh")


def test_any_other_error_stays_in_english():
    with pytest.raises(cardrules.Error) as raised:
        bigtwo.game().deal(1).view(9)
    assert raised.value.message("zh") == str(raised.value)


def test_a_view_is_not_taken_for_a_state_nor_a_state_for_a_view():
    state = bigtwo.game().deal(1)
    with pytest.raises(cardrules.Error, match="Only a state or a match"):
        cardrules.dumps(state.view(0))
    with pytest.raises(cardrules.Error, match="needs a view"):
        cardrules.bots.basic(state)


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_what_is_no_state_or_no_view_is_named(name):
    state = cardrules.game(name).deal(1)
    view = state.view(state.to_act[0])
    for wrong in (None, "text", state.game, type(state), type(view)):
        for call in (bots.play_out, cardrules.pass_forced):
            for given in (wrong, view):
                with pytest.raises(cardrules.Error, match="Expected a state or a match, but got"):
                    call(given)
        for bot, given in product((bots.Random(1), bots.basic), (wrong, state)):
            with pytest.raises(cardrules.Error, match=r"view.*(but got|not)"):
                bot(given)


@pytest.mark.parametrize(
    "kind", [bigtwo.Card, mahjong.Tile, erqishi.Card, bigtwo.Hand, mahjong.Hand, erqishi.Hand]
)
def test_a_card_or_a_hand_built_from_text_points_to_parse(kind):
    with pytest.raises(cardrules.Error, match="parse"):
        kind("5s")


@pytest.mark.parametrize("names", ["Ann", b"Ann", 5, {"Ann", "Bo"}, {"0": "Ann"}, iter("AB")])
def test_an_events_names_are_a_list(names):
    with pytest.raises(cardrules.Error, match="one name for each seat"):
        bigtwo.game().deal(1).events(None)[0].message(names=names)


@pytest.mark.parametrize(
    "value", ["9" * 400 + "+1j", "-" + "9" * 400 + "-1j", "1e999", "0x" + "f" * 9000], ids=len
)
def test_a_number_too_large_for_a_house_rule_is_an_error(value, capsys):
    assert main(["demo", "--rule", f"seats={value}"]) == 2
    assert capsys.readouterr().err.startswith("cardrules: seats must be")


def test_an_action_built_from_text_points_to_parse_action():
    for action in (bigtwo.Play("3d 3s"), mahjong.Discard("5m"), erqishi.Eat(["123s"])):
        with pytest.raises(cardrules.Error, match="parse_action"):
            action.to_dict()
        assert repr(action) == f"<{action.kind} ?>"


def test_an_event_needs_a_name_for_its_seat():
    first, second, *_ = bigtwo.game().deal(1).events(None)
    assert first.message(names=["Ann"]).startswith("Ann ")
    with pytest.raises(cardrules.Error, match="none for 1"):
        second.message(names=["Ann"])


@pytest.mark.parametrize("chunks", [b"{}", ["{}"]])
def test_records_are_split_from_chunks_of_bytes(chunks):
    with pytest.raises(cardrules.Error, match="Each chunk must be bytes"):
        list(cardrules.split_records(chunks))


@pytest.mark.parametrize("call", [cardrules.bots.basic, cardrules.pictures.svg])
def test_a_match_of_a_game_with_no_hints_or_layout_says_so(call):
    match = cardrules.Match(game_with_no_referee.game(), 1, deals=1)
    with pytest.raises(cardrules.Error, match="this game has no"):
        call(match.view(match.to_act[0]))


@pytest.mark.parametrize(
    ("call", "sentence"),
    [
        (
            lambda: str(bigtwo.Play("3d")),
            "An action is built from cards. To read text, use game.parse_action.",
        ),
        (
            lambda: bigtwo.game().deal(2, after=bigtwo.game().deal(1)),
            "after must be a finished state, but that deal is still being played.",
        ),
        (
            lambda: bigtwo.game().deal(2, after=bigtwo.game().deal(1), leader=0),
            "Give after=, or set by hand what it carries over, but not both.",
        ),
        (
            lambda: bigtwo.game().deal("\ud800"),
            "The seed holds a lone surrogate, so it is not valid text.",
        ),
        (
            lambda: mahjong.parse("(123m"),
            "A bracket in the hand has no partner, or stands inside another.",
        ),
        (
            mahjong_score(READY, "1m", "replacement"),
            "A replacement tile follows a kong, and the hand has no kong.",
        ),
        (lambda: mahjong.parse("\0"), 'Can\'t read "\ufffd" as cards. Write them like 123m.'),
        (
            lambda: mahjong.claims(
                "23m456p789p111z99s", "1m", next_seat=True, rules=mahjong.game(minimum_fan=1).rules
            ),
            "Whether this hand wins depends on what was left out. Give seat_wind and round_wind.",
        ),
    ],
    ids=lambda value: "",
)
def test_an_error_is_one_whole_sentence(call, sentence):
    """A snapshot of the wording."""
    with pytest.raises(cardrules.Error) as raised:
        call()
    assert str(raised.value) == sentence
