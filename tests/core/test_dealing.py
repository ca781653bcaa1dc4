import pytest

import cardrules
from cardrules import Error, bigtwo, erqishi, mahjong
from cardrules.fair import shuffled

every_game = pytest.mark.parametrize("name", cardrules.GAMES)


def finished(game):
    state = game.deal(1)
    while not state.is_over:
        state = state.expire()
    return state


def names(cards):
    return [str(card) for card in cards]


@every_game
def test_a_seed_fixes_the_deal(name):
    game = cardrules.game(name)
    assert game.deal(1) == game.deal(seed=1)
    assert len({game.deal(seed) for seed in (1, 2, "1", b"1")}) == 4


@every_game
def test_a_full_deal_needs_no_seed_and_ignores_one(name):
    state = cardrules.game(name).deal(1)
    assert state.game.deal(**state.dealt) == state.game.deal(2, **state.dealt) == state


@every_game
def test_empty_hands_are_the_same_as_none(name):
    game = cardrules.game(name)
    assert game.deal(1, hands=[""] * game.seats, stock="") == game.deal(1)


def test_the_seed_shuffles_what_is_not_named_and_fills_each_hand_in_turn():
    deck = [rank + suit for rank in "3456789TJQKA2" for suit in "dchs"]
    rest = shuffled([card for card in deck if card not in ("2s", "3d", "4d", "Kh")], 5)
    state = bigtwo.game(seats=3, hand_size=2).deal(5, hands=["2s", "4d 3d", ""], stock="Kh")
    hands = [set(names(state.view(seat).hand)) for seat in range(3)]
    assert hands == [{"2s", rest[0]}, {"3d", "4d"}, {rest[1], rest[2]}]


def test_a_short_stock_is_its_top_in_drawing_order():
    state = mahjong.game().deal(1, stock="7z1m5p")
    for _ in range(6):
        state = state.expire()
    draws = [each for seat in range(4) for each in state.events(seat) if each.kind == "draw"]
    seen = [(each.seat, *names(each.cards)) for each in draws if each.cards]
    assert seen == [(1, "7z"), (2, "1m"), (3, "5p")]


def test_hands_are_dealt_sorted():
    state = bigtwo.game(seats=2, hand_size=3).deal(hands=["2s 3d 9h", ["Kd", "4c 5c"]])
    assert names(state.events(0)[0].cards) == ["3d", "9h", "2s"]


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        ({"hands": ["3d 4d", "3d 5d"]}, "3d is repeated"),
        ({"seed": 1, "hands": ["3d", ""], "stock": "3d"}, "3d is repeated"),
        ({"seed": 1, "hands": ["", "3d 4d 5d"]}, "Seat 1's hand has 3 cards and takes 2: too many"),
        ({"hands": ["3d 4d", "5d"]}, "Seat 1's hand has 1 cards and takes 2: too few.*no seed"),
        ({}, "There is no seed"),
        ({"seed": 1, "hands": ["3d"]}, "hands must have 2 entries, not 1"),
        ({"seed": 1, "hands": "3d"}, 'hands must be a list, not "3d"'),
        ({"seed": 1, "hands": ["3x", ""]}, "3x"),
        ({"seed": 1.5}, "seed.*1.5"),
    ],
)
def test_an_impossible_deal_names_its_cause(deal, cause):
    with pytest.raises(Error, match=cause):
        bigtwo.game(seats=2, hand_size=2).deal(**deal)


def test_a_stock_that_is_drawn_from_must_be_whole_or_have_a_seed():
    game = erqishi.game()
    dealt = game.deal(1).dealt
    with pytest.raises(Error, match=r"The stock has 0 cards and takes 19.*no seed"):
        game.deal(hands=dealt["hands"])
    with pytest.raises(Error, match="The stock has 20 cards and takes 19: too many"):
        game.deal(1, stock="11112222333344445555s")


def test_a_fifth_copy_is_refused():
    with pytest.raises(Error, match="1m has a fifth copy"):
        mahjong.game().deal(1, hands=["111m", "1m", "", ""], stock="1m")


@pytest.mark.parametrize(("dealer", "sizes"), [(0, [21, 20, 20]), (2, [20, 20, 21])])
def test_the_dealer_gets_one_card_more(dealer, sizes):
    state = erqishi.game().deal(1, dealer=dealer)
    assert [event.size for event in state.events(None)[:3]] == sizes


@pytest.mark.parametrize("dealer", [-1, 3, True, None, "0"])
def test_the_dealer_must_be_a_seat(dealer):
    with pytest.raises(Error, match="dealer must be a whole number from 0 to 2"):
        erqishi.game().deal(1, dealer=dealer)


@pytest.mark.parametrize(
    ("name", "by_hand"),
    [
        ("bigtwo", {"leader": None}),
        ("mahjong", {"dealer": 0}),
        ("mahjong", {"round_wind": "east"}),
        ("erqishi", {"dealer": 0}),
    ],
)
def test_after_and_what_it_sets_cannot_both_be_given(name, by_hand):
    game = cardrules.game(name)
    with pytest.raises(Error, match="not both"):
        game.deal(1, after=finished(game), **by_hand)


@every_game
def test_after_must_be_finished(name):
    game = cardrules.game(name)
    with pytest.raises(Error, match="still being played"):
        game.deal(1, after=game.deal(1))


def test_after_must_be_of_the_same_game_and_seats():
    last = finished(bigtwo.game(seats=3))
    with pytest.raises(Error, match=r"same game.*State"):
        erqishi.game().deal(1, after=last)
    with pytest.raises(Error, match="3 seats, and this game has 4"):
        bigtwo.game().deal(1, after=last)
    assert last.game.deal(1, after=last).to_act == last.outcome.winners


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_a_deal_with_no_seed_asks_for_one_and_blames_no_hand(name):
    game = cardrules.game(name)
    for keywords in ({}, {"hands": [""] * game.seats}):
        with pytest.raises(Error, match=r"no seed.*secrets\.token_bytes\(32\)") as raised:
            game.deal(**keywords)
        assert "Seat" not in str(raised.value)
    with pytest.raises(Error, match=r"Seat 0's hand has 1 .*no seed.*secrets\.token_bytes\(32\)"):
        game.deal(hands=[[card] for card in game.cards[: game.seats]])
