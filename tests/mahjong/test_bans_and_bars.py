"""No swapping after a claim, and missed tiles."""

import pytest

from cardrules import mahjong
from tests.mahjong.support import CHICKEN, close, idle, legal, run, texts
from tests.mahjong.tables import table, tiles
from tests.mahjong.written import resume
from tests.support import play

BANS = mahjong.game(swap_ban=True)
BARS = mahjong.game(bars="wins_and_pungs")
ALL_NINE = "123456789m"


@pytest.mark.parametrize(
    ("hand", "tile", "claim", "banned"),
    [
        (ALL_NINE + "55m", "5m", "pung 5m", "5m"),
        (ALL_NINE, "3m", "chow 345m", "36m"),
        (ALL_NINE, "5m", "chow 345m", "25m"),
        (ALL_NINE, "4m", "chow 345m", "4m"),
        (ALL_NINE + "9s", "3m", "chow 123m", "3m"),
        (ALL_NINE + "1p", "7m", "chow 789m", "7m"),
        (ALL_NINE, "1m", "chow 123m", "14m"),
        (ALL_NINE, "9m", "chow 789m", "69m"),
    ],
)
def test_a_tile_that_would_make_the_claimed_set_may_not_be_discarded(hand, tile, claim, banned):
    state, free = (
        run(table(game, {2: hand}, drawn=tile), f"1 discard {tile} > 2 {claim}")
        for game in (BANS, mahjong.game())
    )
    discards = [f"discard {each}" for each in tiles(banned)]
    assert [each for each in legal(free, 2) if each not in legal(state, 2)] == discards
    assert [texts(state.view(seat).banned) for seat in (2, 1, None)] == [tiles(banned), [], []]
    assert free.view(2).banned == ()
    for each in tiles(banned):
        refusal = state.check(2, f"discard {each}")
        assert (refusal.code, str(refusal.facts["card"])) == ("swap_ban", each)


def test_a_banned_tile_that_is_not_held_is_not_held():
    state = run(table(BANS, {2: "45m"}, drawn="3m"), "1 discard 3m > 2 chow 345m")
    play(state, "2 discard 3m ! not_held")


def test_the_ban_is_for_one_discard():
    state = run(table(BANS, {2: "555m7z"}, drawn="5m"), "1 discard 5m > 2 pung 5m")
    state = play(state, "2 discard 7z")
    assert state.view(2).banned == ()
    state = idle(play(state, "0 pass", "1 pass", "3 pass"), 3)
    assert "discard 5m" in legal(state, 2)


def test_a_kong_bans_nothing():
    state = run(table(BANS, {2: "555m"}, drawn="5m"), "1 discard 5m > 2 kong 5m")
    assert state.view(2).banned == ()


def test_the_default_discard_is_the_last_that_is_not_banned():
    state = run(table(BANS, {2: "123456789m1s777z"}, drawn="7z"), "1 discard 7z > 2 pung 7z")
    assert str(state.default_action(2)) == "discard 1s"


@pytest.mark.parametrize(
    ("held", "is_refused"), [("3456m", True), ("4566m", True), ("3345m", True), ("3457m", False)]
)
def test_a_claim_that_would_leave_no_discard_is_refused(held, is_refused):
    hand = f"{held} (111p) (222p) (333p)"
    for game, refuses in ((BANS, is_refused), (mahjong.game(), False)):
        state = play(table(game, {2: hand}, drawn="3m"), "1 discard 3m")
        refusal = state.check(2, "chow 345m")
        assert (refusal and refusal.code) == ("no_discard_left" if refuses else None)
        assert ("chow 345m" in legal(state, 2)) is not refuses
        assert mahjong.claims(hand, "3m", next_seat=True, rules=game.rules) == state.legal_actions(
            2
        )


def test_the_empty_stock_is_named_before_a_bar_or_the_lack_of_a_discard():
    rules = {"swap_ban": True, "bars": "wins_and_pungs"}
    hands, bars = {2: "3345m (111p) (222p) (333p)"}, ["", "", "3m", ""]
    for left, pung, chow in ((0, *["stock_empty"] * 2), (1, "passed_tile", "no_discard_left")):
        state = table(mahjong.game(**rules), hands, drawn="3m", left=left, passed_wins=bars)
        play(state, "1 discard 3m", f"2 pung 3m ! {pung}", f"2 chow 345m ! {chow}")


@pytest.mark.parametrize("game", [BARS, mahjong.game()], ids=["wins_and_pungs", "wins"])
class TestWhatIsBarred:
    def test_the_kind_that_a_seat_has_just_discarded(self, game):
        state = table(game, {1: CHICKEN, 2: "4m"}, drawn="4m")
        state = play(run(state, "1 discard 4m"), "2 discard 4m")
        refusal = state.check(1, "win")
        assert (refusal and refusal.code) == ("passed_win" if game is BARS else None)
        assert texts(state.view(1).passed_wins) == ["4m"] * (game is BARS)

    def test_a_pung_of_its_own_discard(self, game):
        state = run(table(game, {1: "77z", 2: "7z"}, drawn="7z"), "1 discard 7z")
        refusal = play(state, "2 discard 7z").check(1, "pung 7z")
        assert (refusal and refusal.code) == ("passed_tile" if game is BARS else None)

    def test_a_kind_that_it_could_have_punged(self, game):
        state = run(table(game, {0: "77z", 2: "7z"}, drawn="7z"), "1 discard 7z")
        barred = [texts(state.view(seat).passed_wins) for seat in (0, 3, None)]
        assert barred == [["7z"] * (game is BARS), [], []]
        assert ("pung 7z" in legal(play(state, "2 discard 7z"), 0)) is (game is not BARS)

    def test_a_kind_that_it_could_have_won_on(self, game):
        state = run(table(game, {0: "11m456789p22299s", 2: "1m"}, drawn="1m"), "1 discard 1m")
        state = play(state, "2 discard 1m", "0 win ! passed_win")
        assert legal(state, 0) == ["pung 1m"] * (game is not BARS) + ["pass"]
        worded = "You let" if game is BARS else "You passed a win on"
        assert state.check(0, "win").message().startswith(f"{worded} 1 of characters")


def test_a_missed_pung_bars_a_win_that_the_first_tile_was_too_small_for():
    game = mahjong.game(bars="wins_and_pungs", minimum_fan=6)
    hand = "11m456789p22299s"
    state = run(table(game, {0: hand, 2: "1m"}, drawn="1m"), "1 discard 1m")
    play(state, "2 discard 1m", "0 win ! passed_win")


def test_a_barred_kind_can_still_be_chowed_and_other_kinds_punged():
    state = table(BARS, {2: "6z45m", 3: "34455m66z"}, drawn="5m")
    state = run(state, "1 discard 5m")
    refusal = play(state, "2 discard 5m").check(3, "pung 5m")
    assert (refusal.code, str(refusal.facts["card"])) == ("passed_tile", "5m")
    assert "chow 345m" in legal(play(state, "2 discard 5m"), 3)
    assert "pung 6z" in legal(play(state, "2 discard 6z"), 3)


def test_a_missed_chow_bars_nothing():
    state = table(BARS, {0: "55m", 2: "34m"}, drawn="5m")
    assert run(state, "1 discard 5m > 0 pung 5m").view(2).passed_wins == ()


def test_bars_gather_until_the_seat_draws():
    state = table(BARS, {0: "6677z", 2: "6z"}, drawn="7z")
    state = run(state, "1 discard 7z", "2 discard 6z")
    assert texts(state.view(0).passed_wins) == ["6z", "7z"]
    assert idle(state).view(0).passed_wins == ()


def test_making_a_set_lifts_the_bars():
    state = table(BARS, {0: "56677z", 2: "6z", 1: "7z"}, drawn="7z")
    state = run(state, "1 discard 7z", "2 discard 6z > 0 pung 6z", "0 discard 5z")
    assert texts(state.view(0).passed_wins) == ["5z"]
    assert "pung 7z" in legal(play(state, "1 discard 7z"), 0)


def test_claims_takes_the_barred_tiles():
    def answers(game):
        hand = "11m456789p22299s"
        return texts(mahjong.claims(hand, "1m", next_seat=True, passed_wins="1m", rules=game.rules))

    assert (answers(BARS), answers(mahjong.game())) == (["pass"], ["pung 1m", "pass"])


def test_a_passed_pung_bars_nothing_in_guangdong():
    assert close(resume({3: CHICKEN}, 0, offer="9s")).view(3).passed_wins == ()
