"""Mahjong's score sheet: kongs, bites, and who deals next."""

import json

import pytest

from cardrules import Error, mahjong

SINGAPORE = mahjong.game(preset="singapore").sheet()
TUIDAOHU = mahjong.game(preset="tuidaohu").sheet()


def test_kongs_and_bites_stand_after_a_draw():
    assert SINGAPORE.kong(0, "concealed").bite(1, "12a").draw().totals == (10, 2, -6, -6)


def test_a_claimed_kong_is_paid_by_all_or_by_its_feeder_as_the_rules_say():
    assert SINGAPORE.kong(0, "claimed").totals == (6, -2, -2, -2)
    assert SINGAPORE.kong(0, "claimed", 2).totals == (6, -2, -2, -2)
    assert SINGAPORE.kong(0, "claimed", 2, pays_all=True).totals == (6, 0, -6, 0)
    assert TUIDAOHU.kong(0, "claimed", 2).totals == (3, 0, -3, 0)


def test_a_seat_makes_four_kongs_a_deal_at_most():
    sheet = TUIDAOHU.kong(0, "added").kong(0, "added").kong(0, "added").kong(0, "added")
    with pytest.raises(Error, match="fifth"):
        sheet.kong(0, "concealed")
    assert sheet.draw().kong(0, "added").totals[0] == 15
    assert sheet.undo().kong(0, "concealed").totals[0] == 15


def test_a_bite_pays_for_what_is_new_and_double_as_dealt():
    sheet = SINGAPORE.bite(0, "12a", dealt=True)
    assert sheet.totals[1] == -4
    for tiles in ("34a", "1234a"):  # The second pair, and the whole set.
        assert sheet.bite(0, tiles).totals[1] == -4 - 2 - 4


def test_a_seats_own_flowers_follow_its_wind_and_each_deal_starts_afresh():
    sheet = SINGAPORE.bite(1, "26f").bite(2, "12a").add({1: 1}, source=0)
    assert sheet.winds == ("north", "east", "south", "west")
    assert sheet.bite(1, "15f").bite(3, "12a").entries[-2].scores == (-2, 6, -2, -2)
    with pytest.raises(Error, match="whose wind is East"):
        sheet.bite(1, "26f")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: SINGAPORE.kong(0, "conceald"), 'Did you mean "concealed"'),
        (lambda: SINGAPORE.kong(4, "added"), "seat must be"),
        (lambda: SINGAPORE.kong(0, "added", 1), "Only a claimed kong"),
        (lambda: SINGAPORE.kong(0, "claimed", 0), "from itself"),
        (lambda: SINGAPORE.kong(0, "claimed", pays_all=True), "Give source"),
        (lambda: SINGAPORE.kong(0, "added", pays_all=True), "nobody pays all"),
        (lambda: TUIDAOHU.kong(0, "claimed"), "Give source"),
        (lambda: TUIDAOHU.bite(0, "12a"), "bites is 0"),
        (lambda: SINGAPORE.bite(0, "12a").bite(0, "21a"), "already been paid"),
        (lambda: SINGAPORE.bite(0, "1234a").bite(0, "34a"), "already been paid"),
        (lambda: SINGAPORE.bite(0, "15f").bite(1, "1234f"), "Seat 0 has laid out 1f"),
        (lambda: SINGAPORE.bite(0, "1234f").bite(0, "5678f", dealt=True), "by itself first"),
        (lambda: SINGAPORE.bite(0, "13a"), "no new bite"),
        (lambda: SINGAPORE.bite(0, "12a5m"), "5m is neither"),
        (lambda: SINGAPORE.add({0: 1}, source=0), "which is a winner"),
        (lambda: SINGAPORE.add({0: 1, 1: 1}, source=2), "one winner"),
        (lambda: SINGAPORE.add({0: 0}), "is no win"),
        (lambda: TUIDAOHU.add({0: 0}, hits={0: 5}), "only 4 are turned"),
    ],
)
def test_what_no_table_could_see_is_refused_in_english_and_chinese(call, cause):
    with pytest.raises(Error, match=cause) as raised:
        call()
    assert not raised.value.message("zh").isascii()


def test_the_round_moves_on_as_the_deal_comes_back_to_seat_0():
    sheet = SINGAPORE.add({0: 1}).draw()
    assert sheet.dealer == 0
    for winner in (1, 2, 3, 0):
        assert sheet.round_wind == "east"
        sheet = sheet.add({winner: 1})
    assert (sheet.dealer, sheet.round_wind) == (0, "south")


def test_where_the_winner_deals_the_source_deals_after_several_winners():
    sheet = mahjong.game(next_dealer="winner").sheet()
    assert sheet.add({2: 0}, source=3).dealer == 2
    assert sheet.add({1: 0, 2: 0}, source=3).dealer == 3


@pytest.mark.parametrize(
    ("options", "hand", "how"),
    [
        ({}, ["11122233344455m"], {"by": "self_draw"}),
        ({}, ["123m456p789s777z5s", "5s"], {"by": "heavenly", "round_wind": "east"}),
        (
            {"preset": "tuidaohu", "wild": "turned"},
            ["123m456p78s5z5s (777z)", "5s"],
            {"wild": "5z", "horses": "1m2m9p9p", "seat_wind": "east"},
        ),
    ],
)
def test_a_score_is_saved_as_its_hand_and_opens_equal(options, hand, how):
    game = mahjong.game(**options)
    score = game.score(*hand, **how)
    sheet = game.sheet().add({0: score})
    assert sheet.entries[0].payments == game.settle({0: score})
    assert game.sheet(json.loads(json.dumps(sheet.to_dict()))) == sheet
