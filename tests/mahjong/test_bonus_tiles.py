"""Flowers and animals, and the dead wall."""

from collections import Counter

import pytest

from cardrules import mahjong
from cardrules.fair import shuffled
from tests.mahjong.support import KINDS, idle, legal, run, texts
from tests.mahjong.tables import (
    CHOWS,
    CLOSED,
    JUNK,
    PLAIN,
    dealt,
    hongkong,
    poised,
    refused,
    scored,
    singapore,
    table,
    tiles,
    told,
)
from tests.support import play

HONGKONG = hongkong()
SINGAPORE = singapore()

FLOWERS, ANIMALS = tiles("12345678f"), tiles("1234a")
ANY = hongkong(minimum_fan=0)


@pytest.mark.parametrize(
    ("value", "bonus"), [("none", []), ("flowers", FLOWERS), ("animals", FLOWERS + ANIMALS)]
)
def test_there_is_one_of_each_and_they_follow_the_red_dragon_before_the_shuffle(value, bonus):
    game = singapore(bonus_tiles=value)
    assert texts(game.cards) == KINDS + bonus
    deck = shuffled([kind for kind in KINDS for _ in range(4)] + bonus, 5)
    state = game.deal(5)
    assert tiles(state.dealt["stock"]) == deck[53:]
    assert Counter(texts(idle(state, 9).census())) == Counter(deck)


@pytest.mark.parametrize(
    ("typed", "notation"),
    [
        ("梅 兰 菊 竹 春 夏 秋 冬", "12345678f"),
        ("猫 鼠 公鸡 蜈蚣", "1234a"),
        ("蘭 貓 公雞", "2f13a"),
        ("plum, winter, cat, centipede", "18f14a"),
        ("🀢🀣🀥🀤🀦🀧🀨🀩", "12345678f"),
        ("🀥", "3f"),
        ("🀤", "4f"),
    ],
)
def test_they_are_read_as_people_type_them(typed, notation):
    assert texts(singapore().parse(typed).bonus) == tiles(notation)


def test_they_stand_beside_a_hand_and_do_not_count_towards_its_size():
    hand, rules = "23m456p789p55s (777z) 15f2a", singapore().rules
    assert texts(mahjong.waits(hand, rules=rules)) == ["1m", "4m"]
    assert mahjong.shanten(hand, rules=rules) == 0
    assert mahjong.is_win(hand + "1m", rules=rules)
    assert texts(scored(singapore(), hand, "1m").bonus) == ["1f", "5f", "2a"]
    assert mahjong.classify("555m1f", rules=rules) is None
    assert mahjong.classify("123f", rules=rules) is None


def test_each_seat_from_the_dealer_lays_out_all_that_it_holds_lap_after_lap():
    state = dealt(hongkong(), {0: "5f", 2: "31f", 3: "8f"}, "2f9m 7z 4f 6f 5s 1z", dealer=2)
    assert told(state, 2, None) == [
        *("bonus 2 1f3f", "replace 2 2f", "replace 2 9m", "bonus 3 8f", "replace 3"),
        *("bonus 0 5f", "replace 0"),
        *("bonus 2 2f", "replace 2 6f", "bonus 0 4f", "replace 0"),
        *("bonus 2 6f", "replace 2 1z"),
    ]
    view = state.view(None)
    assert list(map(texts, view.bonus)) == [["4f", "5f"], [], tiles("1236f"), ["8f"]]
    assert (view.hand_sizes, view.stock_size) == ((13, 13, 14, 13), 144 - 53 - 7)
    assert (state.to_act, state.prompt, view.way) == ((2,), 0, "heavenly")
    assert "5s" in texts(state.view(0).hand)


def test_a_drawn_one_is_laid_face_up_and_replaced_at_once_in_secret():
    before = table(singapore(), {}, "3a2f9s", drawn="7z")
    state = idle(before)
    assert told(state, 2, before)[2:] == [
        *("draw 2 3a", "bonus 2 3a", "replace 2 2f", "bonus 2 2f", "replace 2 9s")
    ]
    for other in (0, None):
        assert told(state, other, before)[2:] == [
            *("draw 2", "bonus 2 3a", "replace 2", "bonus 2 2f", "replace 2")
        ]
        assert (state.view(other).drawn, texts(state.view(other).bonus[2])) == (None, ["2f", "3a"])
    view = state.view(2)
    assert (str(view.drawn), len(view.hand), view.way) == ("9s", 14, "bonus_replacement")
    assert view.stock_size == before.view(2).stock_size - 3


@pytest.mark.parametrize("game", [hongkong(), singapore()], ids=["no dead wall", "dead wall"])
def test_with_no_tile_to_replace_it_the_deal_is_drawn(game):
    before = table(game, {}, "2f", left=1)
    state = idle(before)
    assert told(state, 2, before)[2:] == ["draw 2 2f", "bonus 2 2f", "end None"]
    assert (state.outcome.winners, state.outcome.scores) == ((), (0, 0, 0, 0))
    assert len(state.census()) == len(game.deal(1).census())


def test_a_first_draw_that_was_replaced_is_still_a_first_draw():
    state = idle(dealt(singapore(), {1: CLOSED}, "1f3f1m"))
    assert run(state, "1 win").outcome.hands[1].by == "earthly"


def test_a_replacement_is_never_the_last_tile():
    assert poised(ANY, PLAIN + " 2f", "1m", "bonus_replacement", left=2).view(2).way == (
        "bonus_replacement"
    )
    assert poised(ANY, "[7777p]", "1m", "replacement", left=1).view(2).way == "replacement"


def test_a_bonus_tile_ends_what_a_kong_began():
    for stock, way, feeder in (("1m", "replacement", 0), ("2f1m", "bonus_replacement", None)):
        state = table(ANY, {2: PLAIN}, stock, turn=0, drawn="7p")
        view = run(state, "0 discard 7p > 2 kong 7p").view(1)
        assert (view.way, view.kong_feeder) == (way, feeder)


def test_a_bonus_tile_can_not_be_discarded_or_claimed():
    state = table(ANY, {1: "2f", 2: "13f"}, drawn="7z")
    state = play(state, "1 discard 2f ! not_held", "1 kong 2f ! not_held", "1 discard 7z")
    play(state, "2 chow 123f ! not_now", "2 pung 1f ! not_now", "2 kong 1f ! not_now")
    with refused("2f is a bonus tile, which is laid out, and is never offered or won on."):
        mahjong.claims(PLAIN, "2f", next_seat=True, rules=ANY.rules)
    with refused("2f is a bonus tile, which is laid out"):
        scored(ANY, PLAIN, "2f", "self_draw")


CALLS = {
    "parse": lambda game, more: game.parse(PLAIN + more),
    "classify": lambda game, more: mahjong.classify(more, rules=game.rules),
    "is_win": lambda game, more: mahjong.is_win(f"{PLAIN} 1m{more}", rules=game.rules),
    "waits": lambda game, more: mahjong.waits(PLAIN + more, rules=game.rules),
    "shanten": lambda game, more: mahjong.shanten(PLAIN + more, rules=game.rules),
    "claims": lambda game, more: mahjong.claims(
        PLAIN + more, "1m", next_seat=True, seat_wind="west", round_wind="east", rules=game.rules
    ),
    "score": lambda game, more: scored(game, PLAIN + more, "1m"),
    "deal": lambda game, more: game.deal(1, hands=[more, "", "", ""]),
    "resume": lambda game, more: table(game, {2: PLAIN + more}),
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_a_bonus_tile_that_the_deck_lacks_or_a_second_copy_is_refused(call):
    for game, tile in ((mahjong.game(), "1f"), (hongkong(), "1a")):
        with refused(f"{tile} is not in the deck under these rules: see the option bonus_tiles."):
            call(game, f" {tile}")
    with refused("2a is repeated: there is only one of each bonus tile."):
        call(singapore(), " 22a")


def test_the_default_rules_have_no_bonus_tiles():
    for function, hand in ((mahjong.is_win, PLAIN + "1m"), (mahjong.shanten, PLAIN)):
        with refused("1f is not in the deck"):
            function(hand + "1f")


@pytest.mark.parametrize(
    ("hand", "how", "cause"),
    [
        (PLAIN, {"by": "bonus_replacement"}, "follows a bonus tile, and the hand has none"),
        (PLAIN + " 2f", {"by": "replacement"}, "the hand has no kong"),
        ("23m456p99s (234s) [7777p]", {"by": "replacement", "second_kong": True}, "two kongs"),
        ("23m456p99s [2222s] [7777p]", {"by": "self_draw", "second_kong": True}, "two kongs"),
        ("23m456p99s [2222s] [7777p]", {"by": "discard", "second_kong": True}, "two kongs"),
        (PLAIN, {"by": "discard", "second_kong": 0}, "second_kong must be"),
        (PLAIN + " 2f", {"by": "humanly"}, "before any set is declared"),
        (CLOSED, {"by": "heavenly"}, "not for the west seat"),
        (JUNK + " 12345678f", {"by": "discard"}, "don't make a winning hand"),
        (JUNK + " 1234567f", {"by": "self_draw"}, "don't make a winning hand"),
        (CHOWS, {"by": "discard", "winners": 2}, 'Under winners="nearest" there is one winner'),
    ],
)
def test_a_way_of_winning_that_the_hand_rules_out_is_refused(hand, how, cause):
    with refused(cause):
        mahjong.score(hand, "1m", seat_wind="west", round_wind="east", rules=ANY.rules, **how)


def test_claims_counts_the_bonus_tiles_of_this_seat_towards_the_minimum():
    def wins(hand, wind):
        winds = {"seat_wind": wind, "round_wind": "east"}
        answers = mahjong.claims(hand, "1m", next_seat=False, rules=singapore().rules, **winds)
        return texts(answers) == ["win", "pass"]

    assert [wins(PLAIN + " 2f", wind) for wind in ("east", "south", "north")] == [
        False,
        True,
        False,
    ]
    assert (wins(PLAIN, "east"), wins(PLAIN + " 4a", "east")) == (False, True)


@pytest.mark.parametrize("size", [0, 1, 15, 20])
def test_the_stock_counts_as_empty_with_the_dead_wall_left(size):
    state = mahjong.game(dead_wall=size).deal(3)
    assert state.view(None).stock_size == 83 - size
    assert state.dealt == mahjong.game().deal(3).dealt
    last = idle(state, 83 - size)
    assert (last.view(0).stock_size, last.view(0).way) == (0, "last_tile")
    assert idle(last).outcome.winners == ()


@pytest.mark.parametrize("left", [0, 1])
def test_there_is_no_set_once_only_the_dead_wall_is_left(left):
    state = table(singapore(), {1: "7777z", 2: CHOWS, 3: "11m"}, drawn="1m", left=left)
    assert ("kong 7z" in legal(state, 1)) == left
    state = play(state, "1 discard 1m")
    assert legal(state, 2) == ["win", *["chow 123m"] * left, "pass"]
    refusal = state.check(3, "pung 1m")
    assert (refusal and refusal.code) == (None if left else "stock_empty")
    rules = singapore(minimum_fan=0).rules
    answers = mahjong.claims(CHOWS, "1m", next_seat=True, stock_empty=not left, rules=rules)
    assert texts(answers) == legal(state, 2)


@pytest.mark.parametrize("game", [HONGKONG, SINGAPORE])
def test_eight_flowers_do_not_win_on_a_discard(game):
    with refused("don't make a winning hand"):
        scored(game, f"{JUNK} 12345678f", "5z")
