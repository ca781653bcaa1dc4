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


GUANGDONG = mahjong.game()
EAST_PUNG = "23m456p789p99s111z"


@pytest.mark.parametrize("winds", [("south", "east"), ("west", "east"), ("east", "north")])
def test_the_true_winds_are_paid_and_so_are_others_that_change_nothing(winds):
    score = GUANGDONG.score(EAST_PUNG, "1m", seat_wind=winds[0], round_wind=winds[1])
    assert GUANGDONG.sheet().add({1: score}, source=0).totals == (-2, 2, 0, 0)


@pytest.mark.parametrize(
    ("preset", "hand", "how"),
    [
        ("guangdong", EAST_PUNG, {"seat_wind": "east", "round_wind": "east"}),
        ("guangdong", EAST_PUNG, {"seat_wind": "south", "round_wind": "south"}),
        # No tai in the true seat is no win, though 0 tai and 1 tai have the same worth.
        ("singapore", "23m456p789p99s333z", {"seat_wind": "west", "round_wind": "east"}),
        ("tuidaohu", EAST_PUNG, {"seat_wind": "east", "horses": "1p5p9p1s"}),
    ],
)
def test_a_score_in_other_winds_than_the_sheets_is_refused_where_they_matter(preset, hand, how):
    game = mahjong.game(preset=preset)
    score = game.score(hand, "1m", **how)
    with pytest.raises(Error, match="seat 1 is South, in the East round"):
        game.sheet().add({1: score}, source=0 if score.by == "discard" else None)


def test_a_score_is_checked_against_the_winds_after_the_deal_has_passed():
    score = GUANGDONG.score(EAST_PUNG, "1m", seat_wind="east", round_wind="east")
    sheet = GUANGDONG.sheet().add({1: 0}, source=0)
    assert sheet.add({1: score}, source=0).entries[-1].scores == (-4, 4, 0, 0)


@pytest.mark.parametrize(
    ("by", "winner", "source"),
    [("heavenly", 0, None), ("earthly", 1, None), ("humanly", 1, 0), ("humanly", 2, 0)],
)
def test_an_opening_win_must_fit_the_dealer(by, winner, source):
    sheet = GUANGDONG.sheet()
    assert sheet.add({winner: 0}, by=by, source=source).totals[winner] == (
        64 if by == "humanly" else 192
    )
    with pytest.raises(Error, match="seat 1 deals"):
        sheet.add({1: 1}).add({winner: 0}, by=by, source=source)
    with pytest.raises(Error, match="has had a kong"):
        sheet.kong(0, "concealed").add({winner: 0}, by=by, source=source)


@pytest.mark.parametrize(
    ("sort", "right", "wrong"),
    [
        ("added", "(5555z)", "[5555z]"),
        ("claimed", "(5555z)", "555z"),
        ("concealed", "[5555z]", "(555z)"),
    ],
)
def test_a_score_must_show_the_kongs_that_its_seat_made(sort, right, wrong):
    def won(kong):
        how = {"by": "self_draw", "seat_wind": "east", "round_wind": "east"}
        return {0: SINGAPORE.game.score(f"123m45p789s99s {kong}", "6p", **how)}

    assert SINGAPORE.kong(0, sort).add(won(right)).totals[0] > 0
    assert SINGAPORE.kong(1, sort).add(won(wrong)).totals[0] > 0
    with pytest.raises(Error, match="leaves out a kong"):
        SINGAPORE.kong(0, sort).add(won(wrong))


def test_the_feeder_of_the_last_kong_pays_for_its_replacement():
    sheet, won = TUIDAOHU.kong(1, "claimed", 2), {"by": "replacement", "hits": {}}
    assert sheet.add({1: 0}, source=2, **won).entries[-1].scores == (0, 6, -6, 0)
    for source in (None, 3):
        with pytest.raises(Error, match="Give that seat as source"):
            sheet.add({1: 0}, source=source, **won)
    sheet = sheet.kong(1, "added")
    assert sheet.add({1: 0}, **won).entries[-1].scores == (-2, 6, -2, -2)
    with pytest.raises(Error, match="Nobody fed that kong"):
        sheet.add({1: 0}, source=2, **won)
    with pytest.raises(Error, match="Give that seat as source"):
        GUANGDONG.sheet().kong(1, "claimed").add({1: 0}, by="replacement")


def test_in_singapore_only_a_feeder_that_paid_all_of_the_kong_pays_all_of_its_replacement():
    early, late = (SINGAPORE.kong(1, "claimed", 2, pays_all=each) for each in (False, True))
    assert early.add({1: 1}, by="replacement").entries[-1].scores == (-2, 6, -2, -2)
    paid = late.add({1: 1}, by="replacement", source=2, pays_all=True)
    assert paid.entries[-1].scores == (0, 6, -6, 0)
    with pytest.raises(Error, match="with pays_all=True"):
        late.add({1: 1}, by="replacement")


def test_a_score_must_have_the_bonus_tiles_of_its_own_bites_and_of_no_others():
    def won(bonus):
        return {1: SINGAPORE.game.score(f"23m456p99s777z (234s) {bonus}", "1m")}

    assert SINGAPORE.bite(1, "12a").add(won("12a"), source=0).entries[-1].scores[1] == 16
    with pytest.raises(Error, match="its score leaves that out"):
        SINGAPORE.bite(1, "12a").add(won("1a"), source=0)
    with pytest.raises(Error, match="Seat 2 has laid out 1a"):
        SINGAPORE.bite(2, "12a").add(won("1a"), source=0)
