"""The referee that other people's games borrow, tried on a game of sealed bids."""

import pytest
from attrs import evolve, frozen

from cardrules import Error, IllegalAction, Outcome, Phrase, Refusal, referee
from cardrules.referee import Happening, Move

BIDS = {f"bid {size}": Move("bid", (size,)) for size in range(3)}
WORDS = Phrase("{who}: {cards}", "{who}：{cards}")


@frozen(repr=False)
class Auction(referee.Position):
    asked: tuple = (0, 2)
    log: tuple = (Happening("purse", 1, (9,), WORDS, is_secret=True),)
    outcome: object = None

    def judge(self, seat, action):
        return None if action.cards[0] else Refusal("too_low", WORDS)

    def candidates(self, seat):
        return BIDS.values()

    def default(self, seat):
        return BIDS["bid 1"]

    def advance(self, answers):
        log = (*self.log, Happening("bids", None, tuple(each.cards[0] for each in answers), WORDS))
        return evolve(self, asked=(), log=log, outcome=Outcome((), (0, 0, 0), (), (None,) * 3))

    def view(self, seat, prompt, legal_actions):
        return referee.View(seat, prompt, (), legal_actions, self.outcome)

    def dealt(self):
        return {}

    def census(self):
        return [2, 10]


@frozen
class Game:
    name, seats = "auction", 3

    def parse_action(self, text):
        if text not in BIDS:
            raise IllegalAction(Refusal("unreadable", WORDS))
        return BIDS[text]


START = referee.start(Game(), Auction())


def test_the_legal_actions_are_the_candidates_that_the_judge_allows():
    assert [str(move) for move in START.legal_actions(0)] == ["bid 1", "bid 2"]


def test_answers_are_sealed_and_reach_the_position_in_seat_order():
    half = START.apply(2, "bid 2")
    assert (half.view(0), half.events(0)) == (START.view(0), START.events(0))
    end = half.apply(0, BIDS["bid 1"])
    assert end == START.apply(0, "bid 1").apply(2, "bid 2")
    assert end.events(None, 1)[0].cards == (1, 2)


def test_the_common_refusals_come_before_the_games_own():
    half = START.apply(2, "bid 2")
    tries = [(3, "x", 5), (1, Move("x"), 5), (1, "bid 0", 5), (2, "bid 0", 0), (1, "bid 0", 0)]
    codes = [half.check(seat, move, prompt=at).code for seat, move, at in (*tries, (0, "bid 0", 0))]
    common = ["unknown_seat", "unreadable", "stale", "already_answered", "not_your_turn"]
    assert codes == [*common, "too_low"]
    assert half.expire().check(0, "bid 1").code == "game_over"


def test_only_its_own_seat_sees_a_secret():
    told = [START.events(seat)[0] for seat in (None, 0, 1)]
    assert [(event.cards, event.size) for event in told] == [((), 1), ((), 1), ((9,), 1)]
    with pytest.raises(Error, match="no seat 3"):
        START.events(3)
