"""Four cards, the dragon, poker's flushes and the spare card, alone and beside the other rules."""

from random import Random

import pytest

import cardrules
from cardrules import bigtwo
from tests.bigtwo import oracle
from tests.bigtwo.support import DECK, assert_rising, code, deal, kind, rules, texts
from tests.support import play

FOUR, PAIRS, BOMB = "7d 7c 7h 7s", "Ad Ac 2h 2s", "4d 4c 4h 4s 5d"
DRAGON = "3d 4c 5h 6s 7d 8c 9h Ts Jd Qc Kh As 2d"
OTHER = "3c 3h 3s 4d 4h 4s 5s 6c 6d 6h 8s 9s 2s"


def key(*arguments, **options):
    return bigtwo.check_play(*arguments, rules=rules(**options)).key


@pytest.mark.parametrize(
    ("four_cards", "kinds"),
    [("none", [None, None]), ("four", ["four", None]), ("two_pairs", ["four", "two_pairs"])],
)
def test_four_cards_make_only_what_the_table_plays(four_cards, kinds):
    assert [kind(cards, four_cards=four_cards) for cards in (FOUR, PAIRS)] == kinds
    for cards in ("7d 7c 7h 8s", "7d 7c 8h 9s", "3d 4d 5d 6d"):
        assert kind(cards, four_cards=four_cards) is None
    assert kind(f"{FOUR} 3d", four_cards=four_cards) == "four_of_a_kind"
    assert kind(f"{PAIRS} 3d", four_cards=four_cards) is None


def test_two_pairs_go_by_their_highest_card_and_any_four_beats_them():
    pairs = ["8d 8c 9d 9c", "3d 3c 9d 9h", "3d 3c 9c 9s", "3d 3c Td Tc", PAIRS]
    assert_rising(*pairs, "3d 3c 3h 3s", FOUR, "2d 2c 2h 2s", four_cards="two_pairs")
    assert_rising("3d 3c 9c 9s", "8d 8c 9d 9c", four_cards="two_pairs", suits="shcd")
    assert bigtwo.game(four_cards="two_pairs").compare("3d 3c 9d 9s", "8d 8c 9h 9s") == 0


@pytest.mark.parametrize("table", ["3d", "3d 3c", "3d 3c 3h", "3d 4c 5h 6s 2d"])
def test_a_bare_four_is_played_on_four_cards_only_and_is_no_bomb(table):
    game = bigtwo.game(four_cards="four", bombs=True)
    assert code(FOUR, FOUR, table, rules=game.rules) == "wrong_size"
    assert f"play {FOUR}" not in texts(bigtwo.legal_plays(FOUR, table, rules=game.rules))
    assert game.compare(FOUR, table) is None


@pytest.mark.parametrize("table", [FOUR, PAIRS])
def test_five_cards_answer_four_only_as_a_bomb(table):
    assert key(BOMB, BOMB, table, four_cards="two_pairs") == "bigtwo.no_bombs"
    plays = bigtwo.legal_plays(BOMB, table, rules=rules(four_cards="two_pairs", bombs=True))
    assert texts(plays)[-2:] == [f"play {BOMB}", "pass"]


def test_under_same_kind_a_four_does_not_answer_two_pairs():
    options = {"four_cards": "two_pairs", "follow": "same_kind"}
    assert code(FOUR, FOUR, PAIRS, rules=rules(**options)) == "wrong_kind"
    assert code(PAIRS, PAIRS, FOUR, rules=rules(**options)) == "wrong_kind"
    assert code(PAIRS, PAIRS, FOUR, rules=rules(four_cards="two_pairs")) == "too_low"
    assert code(FOUR, FOUR, "3d 3c 3h 3s", rules=rules(**options)) is None
    assert bigtwo.game(**options).compare(FOUR, PAIRS) is None


def test_four_cards_can_open_a_deal_and_are_never_careless():
    hands = ("3d 3c 5d 5c 9d 9c", "4d 4c 6d 6c Td Js")
    state = deal(*hands, leader=None, four_cards="two_pairs")
    state = play(state, "0 5d 5c 9d 9c ! must_include_lowest", "0 3d 3c 5d 5c", "1 4d 4c 6d 6c")
    assert (state.view(0).table.kind, str(state.view(0).table.deciding)) == ("two_pairs", "6c")
    house = rules(four_cards="four", last_card="enforced")
    assert code(f"{FOUR} 2s", FOUR, next_on_last_card=True, rules=house) is None
    assert code(f"{FOUR} 2s", "pass", "3d 3c 3h 3s", next_on_last_card=True, rules=house) is None


def test_pokers_flushes_go_rank_by_rank_from_the_highest_and_then_by_suit():
    assert_rising(
        "3c 4d 5h 6s 2d",  # Any straight is lower, and any full house higher.
        "Ks Js 9s 6s 3s",
        "Kd Jd 9d 6d 4d",
        "Kh Jh 9h 6h 4h",
        "Kd Jd 9d 7d 3d",
        "Kd Jd Td 4d 3d",
        "Kd Qd 5d 4d 3d",
        "As Ks Qs Js 9s",
        "2d 7d 5d 4d 3d",
        "3d 3c 3h 4d 4c",
        "As 2s 3s 4s 5s",
        "3d 4d 5d 6d 7d",
        flushes="poker",
    )
    assert_rising("Kh Jh 9h 6h 4h", "Kd Jd 9d 6d 4d", flushes="poker", suits="shcd")


def test_a_flush_that_is_too_low_only_at_poker_is_refused_in_those_words():
    spades = "Ks 7s 5s 4s 3s"
    assert code(spades, spades, "Kd Qd 5d 4d 3d") is None
    assert key(spades, spades, "Kd Qd 5d 4d 3d", flushes="poker") == "bigtwo.too_low_here"
    assert key(spades, spades, "Ad Qd 5d 4d 3d", flushes="poker") == "bigtwo.too_low"


def test_a_dragon_is_one_card_of_each_rank_where_the_table_plays_it():
    assert kind(DRAGON) is None
    assert kind(DRAGON, dragon=True) == kind(DECK[::4], dragon=True) == "dragon"
    for cards in (DRAGON.replace("2d", "Ad"), DRAGON[3:], f"{DRAGON} 2s"):
        assert kind(cards, dragon=True) is None
    assert key(DRAGON, DRAGON) == "bigtwo.no_dragons"
    assert len(bigtwo.legal_plays(DRAGON, rules=rules(dragon=True))) == 1 + len(
        bigtwo.legal_plays(DRAGON)
    )


@pytest.mark.parametrize(
    "table", ["2s", "2c 2s", "2c 2h 2s", "3h 3s 2c 2s", "4s 4d 4h 3h 3s", "9c Tc Jc Kc 2c"]
)
@pytest.mark.parametrize("options", [{}, {"bombs": True, "follow": "same_kind"}])
def test_a_dragon_beats_anything(table, options):
    game = bigtwo.game(dragon=True, four_cards="two_pairs", **options)
    assert f"play {DRAGON}" in texts(bigtwo.legal_plays(DRAGON, table, rules=game.rules))
    assert (game.compare(DRAGON, table), game.compare(table, DRAGON)) == (1, -1)


def test_a_dragon_beats_a_bomb_and_nothing_beats_a_dragon():
    game, bomb = bigtwo.game(dragon=True, bombs=True), "9c Tc Jc Qc Kc"
    assert (game.compare(DRAGON, bomb), game.compare(bomb, DRAGON)) == (1, -1)
    assert game.compare(DRAGON, DECK[3::4]) == 0
    clubs = [card for card in DECK if card[1] == "c"]
    assert texts(bigtwo.legal_plays(clubs, DECK[3::4], rules=game.rules)) == ["pass"]


def test_a_dragon_waits_for_its_turn_and_then_goes_out():
    state = deal(OTHER, DRAGON, dragon=True)
    end = play(state, f"1 {DRAGON} ! not_your_turn", "0 2s", f"1 {DRAGON}")
    assert (end.outcome.scores, end.view(0).table.kind) == ((-36, 36), "dragon")
    assert cardrules.loads(cardrules.dumps(end)) == end


def test_a_dragon_opens_a_first_deal_and_is_never_careless():
    play(deal(OTHER, DRAGON, leader=None, dragon=True), f"1 {DRAGON}")
    house = rules(dragon=True, last_card="enforced")
    assert code(DRAGON, DRAGON, "3c", next_on_last_card=True, rules=house) is None


def test_a_seat_that_is_locked_out_cannot_play_its_dragon():
    hands = (OTHER, DRAGON, "5d 5c 7c 7h 7s 8d 8h 9d 9c Td Tc Th Jc")
    state = play(deal(*hands, dragon=True, pass_locks=True), "0 3c", "1 pass", "2 5d", "0 6c")
    play(state, f"1 {DRAGON} ! not_your_turn")


def test_a_dragon_must_be_the_whole_hand():
    state = deal(f"{DRAGON} 2h", f"{OTHER} Ad", dragon=True)
    assert state.check(0, DRAGON).key == "bigtwo.not_a_whole_hand"
    assert max(len(action.cards) for action in state.legal_actions(0)) == 5
    assert play(state, f"0 {DRAGON} ! not_a_combination", "0 2h", "1 2s", f"0 {DRAGON}").is_over


def three_hands(spare, lowest_seat, leader=None, **options):
    """Three hands of 17, of which this seat's has the lowest card."""
    game = bigtwo.game(seats=3, hand_size=17, **{"spare_card": True} | options)
    rest = texts(game.sort([card for card in DECK if card != spare]))
    hands = [rest[(seat - lowest_seat) % 3 :: 3] for seat in range(3)]
    return game.deal(hands=hands, leader=leader)


@pytest.mark.parametrize("seat", range(3))
@pytest.mark.parametrize(
    ("spare", "suits", "opens"),
    [("Ks", "dchs", "3d"), ("3d", "dchs", "3d"), ("3d", "cdhs", "3c"), ("3s", "shcd", "3s")],
)
def test_the_spare_card_goes_to_the_lowest_card_before_the_opening(spare, suits, opens, seat):
    state = three_hands(spare, seat, suits=suits)
    view = state.view(seat)
    assert (state.to_act, str(view.must_include)) == ((seat,), opens)
    assert view.hand_sizes == tuple(17 + (each == seat) for each in range(3))
    assert spare in texts(view.hand)


@pytest.mark.parametrize("seat", [None, 0, 1, 2])
def test_everyone_is_shown_the_spare_card(seat):
    state = three_hands("Ks", 0)
    assert (str(state.view(seat).spare), state.view(seat).spare_seat) == ("Ks", 0)
    event = state.events(seat)[-1]
    assert (event.kind, event.seat, texts(event.cards)) == ("spare", 0, ["Ks"])


def test_a_named_leader_does_not_change_who_gets_the_spare_card():
    state = three_hands("Ks", 1, leader=2)
    assert (state.to_act, state.view(2).must_include) == ((2,), None)
    assert state.view(2).hand_sizes == (17, 18, 17)


@pytest.mark.parametrize(
    ("seats", "hand_size", "is_on"), [(3, 17, False), (4, 13, True), (2, 25, True), (3, 16, True)]
)
def test_there_is_a_spare_card_only_where_exactly_one_is_left_over(seats, hand_size, is_on):
    state = bigtwo.game(seats=seats, hand_size=hand_size, spare_card=is_on).deal(1)
    view = state.view(None)
    assert (view.hand_sizes, view.spare, view.spare_seat) == ((hand_size,) * seats, None, None)
    assert {event.kind for event in state.events(None)} == {"deal"}


def test_the_spare_card_survives_a_record_and_a_snapshot():
    state = play(three_hands("3d", 1), "1 3d")
    assert cardrules.loads(cardrules.dumps(state)) == state
    assert state.game.resume(cardrules.snapshot(state)).view(0) == state.view(0)


def test_the_calculators_take_a_hand_with_the_spare_card_and_no_more():
    house = rules(seats=3, hand_size=17, spare_card=True)
    assert bigtwo.score(DECK[:18], rules=house).points == 18 * 4
    for cards, table in ((19, house), (18, rules(seats=3, hand_size=17))):
        with pytest.raises(cardrules.Error, match=f"has {cards} cards"):
            bigtwo.legal_plays(DECK[:cards], rules=table)


@pytest.mark.parametrize("seed", range(24))
def test_the_oracle_agrees_on_the_legal_plays_under_drawn_house_rules(seed):
    draw = Random(seed)
    house = {
        "four_cards": ("none", "four", "two_pairs")[seed % 3],
        "flushes": draw.choice(["rank", "poker", "poker"]),
        "follow": draw.choice(["ladder", "same_kind"]),
        "bombs": draw.random() < 0.5,
        "dragon": draw.random() < 0.7,
    }
    if seed % 4:
        deck = draw.choice([DECK[-28:], [card for card in DECK if card[1] in "ds"]])
        hand = draw.sample(deck, 12)
    else:
        deck, hand = DECK, [rank + draw.choice("dchs") for rank in oracle.RANKS]
    others = draw.sample([card for card in deck if card not in hand], 12)
    mine, theirs = oracle.plays(hand, **house), oracle.plays(others, **house)
    draw.shuffle(theirs)
    for table in [None, *{oracle.kind(each, **house): each for each in theirs}.values()]:
        answers = [each for each in mine if not table or oracle.beats(each, table, **house)]
        found = bigtwo.legal_plays(hand, table, rules=rules(**house))
        assert sorted(sorted(texts(action.cards)) for action in found if action.cards) == sorted(
            map(sorted, answers)
        )


def test_one_dragon_is_no_higher_than_another():
    assert bigtwo.game(dragon=True).compare(DRAGON, " ".join(DECK[3::4])) == 0
