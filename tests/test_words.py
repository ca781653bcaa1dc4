"""What players read: cards by their names, and the house rule that is behind a refusal."""

import re

import pytest

import cardrules
from cardrules import Phrase, bigtwo, bots, erqishi, mahjong, pictures
from tests.bigtwo.support import rules
from tests.mahjong.support import deal, score

NOTATION = {
    "bigtwo": r"(?<!of )(?<!in )\b[2-9TJQKA][dchs]\b",  # "A pair of 9s" names no card.
    "mahjong": r"\d[mpszfa]\b",
    "erqishi": r"[\dT][sb]\b",
}


@pytest.mark.parametrize(
    ("game", "cards", "name"),
    [
        (bigtwo, "3c Td As 2h", "3♣ 10♦ A♠ 2♥"),
        (mahjong, "5p", "5 of dots"),
        (mahjong, "112m555s", "1 1 2 of characters, 5 of bamboos ×3"),
        (mahjong, "1234z", "East wind, South wind, West wind, North wind"),
        (mahjong, "5677z", "White dragon, Green dragon, Red dragon ×2"),
        (mahjong, "45f3a", "Bamboo flower, Spring, Rooster"),
        (erqishi, "27Ts11b", "Small 2 7 10, Big 1 ×2"),
    ],
)
def test_cards_are_named_as_a_player_would(game, cards, name):
    assert Phrase("{cards}", "").fill({"cards": tuple(game.parse(cards))}).en == name


def test_text_stays_in_notation():
    straight = bigtwo.classify("6d 7d 8c 9s Th")
    assert (straight.text(), straight.cards[-1].text()) == ("straight to Th", "Th")
    assert Phrase("{play}", "").fill({"play": straight}).en == "straight to 10♥"


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_nothing_that_a_player_reads_in_english_is_in_notation(name):
    state, said, tried = cardrules.game(name).deal(7), [], set()
    while not state.is_over:
        view = state.view(seat := state.to_act[0])
        tried.update(view.legal_actions[:2])
        if state.prompt % 4 == 0:
            said += [*view.hints(), *filter(None, (state.check(seat, move) for move in tried))]
        state = state.apply(seat, bots.basic(view))
    texts = [each.message() for each in (*said, *state.events(0))]
    texts += [what for each in state.outcome.hands if each for what, _ in each.lines()]
    assert {text for text in texts if re.search(NOTATION[name], text)} == set()


@pytest.mark.parametrize(
    ("play", "table", "options", "key", "code"),
    [
        ("3d 5d 7d 9d Jd", None, {"flushes": "none"}, "no_flushes", "not_a_combination"),
        ("Td Tc Ts", None, {"triples": False}, "no_triples", "not_a_combination"),
        ("3d 3c 4d 4c", None, {"four_cards": "four"}, "no_two_pairs", "not_a_combination"),
        ("3d 3c 3h 3s", None, {}, "no_bare_four", "not_a_combination"),
        ("3d4c5d6d7d8d9dTdJdQdKdAd2d", None, {}, "no_dragons", "not_a_combination"),
        ("Jd Qd Kd Ad 2c", None, {}, "no_such_straight", "not_a_combination"),
        ("3d 4d 5d 6d 7c", None, {"straights": []}, "no_such_straight", "not_a_combination"),
        ("9d 9c 9h 9s 3d", "2s", {}, "no_bombs", "wrong_size"),
        ("3c", "3d", {"suits": "cdhs"}, "lower_suit_here", "too_low"),
        ("Td Tc 9s", None, {"triples": False}, "not_a_combination", "not_a_combination"),
        ("3d 5d 7d 9d", None, {"flushes": "none"}, "not_a_combination", "not_a_combination"),
        ("3d 4d 5d 6d 8c", None, {"flushes": "none"}, "not_a_combination", "not_a_combination"),
        ("3d 4d 5d 6d 7c", "2s", {}, "wrong_size", "wrong_size"),
        ("3c", "4s", {"suits": "cdhs"}, "too_low", "too_low"),
    ],
)
def test_big_two_blames_a_house_rule_only_where_it_is_the_cause(play, table, options, key, code):
    refusal = bigtwo.check_play(play, play, table, rules=rules(**options))
    assert (refusal.key, refusal.code) == (f"bigtwo.{key}", code)
    assert ("this table" in refusal.message().lower()) == (key != code)


def test_seven_pairs_at_a_table_without_them_are_told_so():
    state = deal({0: "11335577m112233z"})
    assert (state.check(0, "win").key, state.check(0, "win").code) == (
        "mahjong.no_seven_pairs",
        "not_a_win",
    )
    assert deal({0: "11335577m112234z"}).check(0, "win").key == "mahjong.not_a_win"


def test_a_seat_that_holds_too_few_is_not_told_that_it_holds_none():
    refusal = deal({0: "5m123456789p1234z"}).check(0, "kong 5m")
    assert (refusal.code, refusal.facts) == ("not_held", {"cards": ["5m"] * 3})
    assert refusal.message() == "You hold too few for that: you still need 5 of characters ×3."
    assert deal({0: "5m123456789p1234z"}).check(0, "kong 6m").key == "not_held"


@pytest.mark.parametrize(
    ("hand", "tile", "by", "seven_pairs", "shape", "fan"),
    [
        ("11335577m11223z", "3z", "self_draw", 2, "seven pairs", 3),  # Half flush and self-draw.
        ("1133557799m113p", "3p", "discard", 4, "seven pairs", 4),
        ("1122446688995m", "5m", "discard", 2, "seven pairs", 4),  # Full flush.
        ("19m19p19s1234567z", "1z", "earthly", 2, "thirteen orphans", 6),
        ("19m19p19s1234567z", "1z", "discard", 2, "thirteen orphans", 6),
    ],
)
def test_a_score_names_a_special_shape_once_whatever_gives_it_its_fan(
    hand, tile, by, seven_pairs, shape, fan
):
    result = score(hand, tile, by, seven_pairs=seven_pairs)
    assert (sum(shape in what.lower() for what, _ in result.lines()), result.fan) == (1, fan)
    assert "…" not in pictures.svg(result)
