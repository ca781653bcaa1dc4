"""What the calculators take, and what they refuse."""

import tracemalloc

import pytest

import cardrules
from cardrules import Error, bigtwo
from tests.bigtwo.support import DECK, code, rules, texts

FORMS = {
    "text": str,
    "hand": bigtwo.parse,
    "cards": bigtwo.sort,
    "list": str.split,
    "set": lambda text: set(text.split()),
    "frozenset": lambda text: frozenset(bigtwo.parse(text)),
    "combination": bigtwo.classify,
    "action": lambda text: bigtwo.game().parse_action(text),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_play_can_be_given_in_any_form(form):
    nines, jacks = FORMS[form]("9d 9c"), FORMS[form]("Jd Jc")
    assert bigtwo.classify(nines).kind == "pair"
    assert bigtwo.beats(jacks, nines)
    assert code("Jd Jc", jacks, nines) is None
    assert code("9d 9c", nines, jacks) == "too_low"


def test_a_lone_card_is_a_single():
    (card,) = bigtwo.parse("9d")
    assert code("9d Kd", card, must_include=card) is None


def test_nothing_beats_or_is_beaten_by_what_is_no_combination():
    assert bigtwo.beats("Kd 2s", "3d 3c") is False
    assert bigtwo.beats("2h 2s", "3d 4d") is False
    assert not bigtwo.beats("9d 9c 9h", "3d 3c 3h", rules=rules(triples=False))


def test_by_default_the_next_seat_is_not_on_its_last_card():
    enforced = rules(last_card="enforced")
    assert code("3d 9d", "3d", rules=enforced) is None
    assert texts(bigtwo.legal_plays("3d 9d", rules=enforced)) == ["play 3d", "play 9d"]


def test_the_table_and_the_winning_play_are_read_under_the_given_rules():
    house = rules(seats=2, straights=["JQKA2"], doublings=["finish"])
    assert texts(bigtwo.legal_plays("3d", "Jd Qc Kd Ad 2d", rules=house)) == ["pass"]
    assert bigtwo.settle(["", "3d"], last_play="Jd Qc Kd Ad 2d", rules=house)[0].amount == 2


@pytest.mark.parametrize(
    "sent",
    [None, 3, True, float("nan"), b"3d", {"3d": 1}, [], [3], [["3d"]], ["3d", "3d"], "\ud800"],
    ids=lambda sent: type(sent).__name__,
)
def test_whatever_a_client_sends_as_its_play_is_refused_and_raises_nothing(sent):
    assert code("3d 4d", sent) == "unreadable"


def test_a_list_is_held_to_the_length_limit_and_never_read_in_part():
    assert code("3d 4d", ["3d".ljust(200)]) is None
    for sent in (["3d", *[""] * 1000, "4d"], ["3d".ljust(1000) + "4d"]):
        assert bigtwo.check_play("3d 4d", sent).facts == {"limit": 200}


def test_a_huge_list_is_refused_without_being_copied():
    huge = [["3d"] * 1_000_000, ["3d" * 1_000_000, "4d"]]
    tracemalloc.start()
    codes = [code("3d 4d", sent) for sent in huge]
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert codes == ["unreadable", "unreadable"]
    assert peak < 500_000


def test_only_cards_and_text_in_a_list_are_read():
    assert code("3d 4d", [3, "d"]) == "unreadable"


def error_of(call, *arguments, **keywords):
    with pytest.raises(cardrules.Error) as raised:
        call(*arguments, **keywords)
    return str(raised.value)


@pytest.mark.parametrize("call", [bigtwo.parse, bigtwo.classify, bigtwo.sort, bigtwo.legal_plays])
@pytest.mark.parametrize(
    ("cards", "cause"),
    [("3d 3d", "3d is repeated"), ("3x", "Can't read"), (None, "Expected cards"), ([3], "a card")],
)
def test_impossible_cards_raise(call, cards, cause):
    assert cause in error_of(call, cards)


@pytest.mark.parametrize(
    ("call", "arguments"),
    [
        (bigtwo.classify, ["3d"]),
        (bigtwo.sort, ["3d"]),
        (bigtwo.beats, ["4d", "3d"]),
        (bigtwo.check_play, ["3d", "3d"]),
        (bigtwo.legal_plays, ["3d"]),
        (bigtwo.settle, [["", "3d", "4d", "5d"]]),
    ],
)
def test_rules_must_be_a_games_rules(call, arguments):
    assert "rules must be the .rules of a game" in error_of(call, *arguments, rules="taiwan")


@pytest.mark.parametrize(
    ("hand", "position", "message"),
    [
        ("", {}, "The hand is empty, so the deal is over."),
        (DECK[:14], {}, "A hand has 14 cards, but these rules deal 13."),
        ("3d", {"table": "4d 5d"}, "table is no combination under these rules."),
        ("3d 4d", {"table": "4d 4c"}, "The hand holds 4d, which is on the table."),
        ("4d", {"must_include": "3d"}, "must_include is 3d, which the hand doesn't hold."),
        ("3d 4d", {"must_include": "3d 4d"}, "Expected one card, but got 2."),
        (
            "3d",
            {"must_include": "3d", "table": "4d"},
            "must_include is for the first play of a deal, when there is no table.",
        ),
        ("3d", {"next_on_last_card": 1}, "next_on_last_card must be True or False, not 1."),
    ],
)
def test_an_impossible_position_is_the_hosts_error(hand, position, message):
    assert error_of(bigtwo.legal_plays, hand, **position) == message
    assert error_of(bigtwo.check_play, hand, "pass", **position) == message


ENDED = ["", "3d", "4d", "5d"]


@pytest.mark.parametrize(
    ("hands", "keywords", "preset", "message"),
    [
        (ENDED[:3], {}, "chudadi", "hands must have 4 entries, not 3."),
        (
            ["6d", *ENDED[1:]],
            {},
            "chudadi",
            "Exactly one hand must be empty, the winner's, but 0 are.",
        ),
        (
            ["", "", "4d", "5d"],
            {},
            "chudadi",
            "Exactly one hand must be empty, the winner's, but 2 are.",
        ),
        (
            [*ENDED[:3], DECK[-14:]],
            {},
            "chudadi",
            "A hand has 14 cards, but these rules deal 13.",
        ),
        ([*ENDED[:3], "3d"], {}, "chudadi", "3d is repeated: the deck holds only 1 of each card."),
        (
            ENDED,
            {"last_play": "3d"},
            "chudadi",
            "3d is repeated: the deck holds only 1 of each card.",
        ),
        (
            ENDED,
            {"last_play": "8d 9d"},
            "chudadi",
            "last_play is no combination under these rules.",
        ),
        (
            ENDED,
            {},
            "taiwan",
            "These rules double for the finish, so give the winning play as last_play.",
        ),
        (ENDED, {"liable": 3}, "chudadi", 'A seat can be liable only under last_card="liable".'),
        (ENDED, {"liable": 1}, "hongkong", "Only the seat just before the winner can be liable."),
        (ENDED, {"liable": 4}, "hongkong", "liable must be a whole number from 0 to 3, not 4."),
        (
            ENDED,
            {"liable": 3, "last_play": "9d 9c"},
            "hongkong",
            "A seat can be liable only where the winner went out on a single.",
        ),
    ],
)
def test_an_impossible_ending_is_the_hosts_error(hands, keywords, preset, message):
    assert error_of(bigtwo.settle, hands, **keywords, rules=rules(preset=preset)) == message


def test_a_liable_seat_can_be_given_with_the_winning_single():
    (payment,) = bigtwo.settle(ENDED, last_play="9d", liable=3, rules=rules(preset="hongkong"))
    assert (payment.payer, payment.payee, payment.amount) == (3, 0, 3)


def test_parsed_cards_are_classified_under_the_house_rules():
    flush = bigtwo.parse("3d 5d 7d 9d Jd")
    assert bigtwo.classify(flush).kind == "flush"
    assert bigtwo.classify(flush, rules=rules(flushes="none")) is None


def test_an_unreadable_card_gets_an_example_in_each_language():
    refusal = bigtwo.check_play("3d", "3x")
    assert refusal.message("en").endswith("Write them like 3d Ts.")
    assert refusal.message("zh").endswith("请写成 方块3 黑桃10 这样。")


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: bigtwo.score("3d", last_play="4d 5d"), "last_play"),
        (lambda: bigtwo.game().deal(0, leader=4), "leader"),
    ],
)
def test_a_wrong_argument_is_named(call, name):
    with pytest.raises(Error, match=f"^{name} "):
        call()


def test_the_next_seat_is_not_on_its_last_card_unless_the_host_says_so():
    house = rules(last_card="enforced")
    assert code("3d 2s", "3d", rules=house) is None
    assert texts(bigtwo.legal_plays("3d 2s", rules=house)) == ["play 3d", "play 2s"]
