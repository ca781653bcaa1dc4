"""Plays written without their suits: as moves, in comparisons, and where there is no hand."""

import json
import pickle
import random
from collections import Counter
from itertools import combinations, product

import pytest

import cardrules
from cardrules import Error, IllegalAction, bigtwo
from tests.bigtwo import oracle
from tests.bigtwo.support import DECK, deal

HAND = "3d 3c 4d 5h 5s 5c 6s 7s 9d Td Jc Qh Kh"


@pytest.mark.parametrize(
    ("meant", "typed"),
    [
        ("3d 3c", ["33", "3 3", "对3", "對 3", "一对三", "两个3", "♦3 3", "3×1 3", "pair of 3s"]),
        ("5c 5h 5s", ["555", "三个5", "三條五", "3张5", "5×3", "5 x 3", "出 三个5", "five 5 5"]),
        (
            "3d 3c 5c 5h 5s",
            ["55533", "三个5 对3", "三个五对三", "对3三条5", ["5", "55", "3d", "3"]],
        ),
        ("9d Td Jc Qh Kh", ["910JQK", "9 10 J Q K", "9tjqk", "九十JQK", "♦910 J QKh"]),
        ("Td", ["10", "十", "ten"]),
    ],
)
def test_bare_ranks_mean_the_one_legal_play_that_fits(meant, typed):
    state = deal(HAND, "2d 2c 2h 2s Ad Ac Ah As 8d 8c 8h 8s 7d")
    for text in typed:
        assert bigtwo.check_play(HAND, text) is None, text
        if isinstance(text, str):
            assert state.apply(0, text) == state.apply(0, meant), text


@pytest.mark.parametrize(
    "typed", ["3d4", "对34", "三三个5", "对3d", "两对", "五个5", "3d 3d 4", "对"]
)
def test_ranks_that_could_be_read_two_ways_or_none_are_unreadable(typed):
    assert bigtwo.check_play(HAND, typed).code == "unreadable"


def test_a_rule_can_leave_one_play_where_several_are_held():
    assert str(deal("3d 3s", "4d 5d", leader=None).apply(0, "3").steps[0][1]) == "play 3d"
    assert bigtwo.check_play("9d 9s", "9", "9h") is None


def test_needs_suits_lists_the_plays_that_fit():
    refusal = bigtwo.check_play(HAND, "55")
    assert (refusal.code, refusal.facts["count"]) == ("needs_suits", 3)
    assert sorted(refusal.facts["choices"]) == ["5c 5h", "5c 5s", "5h 5s"]
    assert "5♣ 5♥; " in refusal.message()
    assert "紅桃5 黑桃5" in refusal.message("zh-Hant")
    assert pickle.loads(pickle.dumps(refusal)) == refusal


def test_needs_suits_lists_only_a_few_of_many():
    facts = deal(" ".join(DECK[:26]), " ".join(DECK[26:])).check(0, "34567").facts
    assert (facts["count"], len(facts["choices"])) == (4**5, 6)


def test_the_refusal_is_that_of_the_highest_cards_in_the_house_order():
    for suits, highest in (("dchs", "9s"), ("shcd", "9d")):
        game = bigtwo.game(suits=suits)
        assert game.check_play("9d 9s", "9", "Kd") == game.check_play("9d 9s", highest, "Kd")


def test_ranks_that_are_not_held_are_named():
    refusal = bigtwo.check_play(HAND, "10 10 10 2 3")
    assert (refusal.code, refusal.facts) == ("not_held", {"ranks": "10 10 2"})
    assert bigtwo.check_play(HAND, "3s 3").facts == {"cards": ["3s"]}
    assert bigtwo.check_play(HAND, "4d 4").code == "not_held"


def test_many_ranks_in_a_large_hand_are_no_combination():
    state = deal(" ".join(DECK[:26]), " ".join(DECK[26:]))
    assert state.check(0, "3344556677889").code == "not_a_combination"
    assert state.check(0, "3" * 200).code == "not_held"


def test_a_dragon_may_be_written_as_ranks():
    game, ranks = bigtwo.game(dragon=True), "3456789TJQKA2"
    assert game.check_play(f"3s {ranks[1:]}d", ranks) is None
    assert (game.compare(ranks, "2222 3"), game.compare(ranks, ranks)) == (1, 0)


def test_the_common_refusals_come_first():
    state = deal("3d 3s", "4d 4s")
    assert state.check(9, "3").code == "unknown_seat"
    assert state.check(0, "3", prompt=7).code == "stale"
    assert state.check(1, "4").code == "not_your_turn"
    assert state.apply(0, "33").check(1, "44").code == "game_over"


def test_a_record_may_have_bare_ranks_and_is_written_with_suits():
    state = deal("3d 3s 5d", "4d 4s 6d").apply(0, "3d 3s").apply(1, "4d 4s")
    text = cardrules.dumps(state)
    typed = text.replace("play 3d 3s", "33").replace("play 4d 4s", "对4")
    assert json.loads(typed) != json.loads(text)
    assert cardrules.dumps(cardrules.loads(typed)) == text


def test_where_there_is_no_hand_the_error_says_that_suits_are_missing():
    game = bigtwo.game()
    for ask in (game.parse_action, game.parse, game.classify, game.score, game.sort):
        with pytest.raises(Error, match=r'suits are missing from "對３"\. Write cards like 3d 3s'):
            ask("4d 對３")
    with pytest.raises(Error, match="suits are missing"):
        game.legal_plays(HAND, table="44")
    with pytest.raises(IllegalAction) as raised:
        game.parse_action("33")
    assert pickle.loads(pickle.dumps(raised.value)).refusal.code == "unreadable"


def test_in_a_comparison_five_bare_ranks_are_no_flush():
    game = bigtwo.game()
    assert (game.compare("34567", "99955"), game.compare("3579J", "34567")) == (-1, None)
    assert game.beats("34567d", "99955")
    assert game.beats(["4", "4"], "对3")


def test_a_comparison_that_suits_would_decide_is_an_error():
    for a, b in (("33", "33"), ("34567", "3d 4c 5d 6d 7h"), ("3456d 7", "99955")):
        for ask in (bigtwo.game().compare, bigtwo.beats):
            with pytest.raises(Error, match="suits decide"):
                ask(a, b)
    with pytest.raises(Error, match="fifth card"):
        bigtwo.beats("55555", "34567")


def some_house_rules(rng):
    return {
        "four_cards": rng.choice(["none", "four", "two_pairs"]),
        "flushes": rng.choice(["rank", "poker"]),
        "follow": rng.choice(["ladder", "same_kind"]),
        "bombs": rng.random() < 0.5,
    }


def partly_bare(cards, rng):
    """The cards as they are typed, with the suits of one or more left out."""
    whole = rng.choice([0, 0, rng.randrange(len(cards))])
    cards = rng.sample(list(cards), len(cards))
    return cards[:whole] + [card[0] for card in cards[whole:]]


def every_choice(words):
    """Every set of different cards that the words could be."""
    suited = [[word] if len(word) == 2 else [word + suit for suit in "dchs"] for word in words]
    return {frozenset(cards) for cards in product(*suited) if len(set(cards)) == len(words)}


def test_a_comparison_agrees_with_a_search_over_all_suits():
    rng, seen = random.Random(1), Counter()
    for _ in range(250):
        house, ranks, size = some_house_rules(rng), DECK[: rng.choice([12, 24])], rng.randint(1, 5)
        plays = oracle.plays(rng.sample(ranks, 9), **house)
        plays = [cards for cards in plays if len(cards) == size] * 9 + plays
        typed = [partly_bare(rng.choice([*plays, ranks[::5]]), rng) for _ in "ab"]
        meanings = []
        for words in typed:
            choices = [sorted(cards) for cards in every_choice(words)]
            if len("".join(words)) == len(words) == 5:
                choices = [cards for cards in choices if len({suit for _, suit in cards}) > 1]
            by_strength = {
                oracle.kind(cards, **house) and repr(oracle.strength(cards, **house)): cards
                for cards in choices
            }
            meanings.append(by_strength.values())
        answers = {searched_comparison(a, b, house) for a, b in product(*meanings)}
        game, texts = bigtwo.game(**house), [" ".join(words) for words in typed]
        for ask, wanted in ((game.compare, answers), (game.beats, {a == 1 for a in answers})):
            if len(wanted) == 1:
                assert {ask(*texts)} == wanted, (texts, house)
            else:
                with pytest.raises(Error, match="suits decide"):
                    ask(*texts)
        seen[next(iter(answers)) if len(answers) == 1 else "suits"] += 1
    assert set(seen) == {1, 0, -1, None, "suits"}


def searched_comparison(a, b, house):
    if not oracle.kind(a, **house) or not oracle.kind(b, **house):
        return None
    if answer := oracle.beats(a, b, **house) - oracle.beats(b, a, **house):
        return answer
    return 0 if oracle.kind(a, **house) == oracle.kind(b, **house) else None


def test_a_move_agrees_with_a_search_over_all_suits():
    rng, seen = random.Random(2), Counter()
    for seed in range(25):
        game = bigtwo.game(
            preset=rng.choice(bigtwo.Game.presets),
            suits="".join(rng.sample("dchs", 4)),
            last_card=rng.choice(["free", "enforced", "liable"]),
            straight_flushes=rng.choice(["rank", "suit"]),
            seats=3,
            hand_size=rng.choice([6, 13, 17]),
            **some_house_rules(rng),
        )
        state = game.deal(seed)
        while not state.is_over:
            (seat,) = state.to_act
            hand, legal = [str(card) for card in state.view(seat).hand], state.legal_actions(seat)
            tries = [[str(card) for card in rng.choice(legal).cards], rng.sample(DECK, 2)]
            tries.append(rng.choice([*combinations(hand[:7], rng.randint(1, 5)), hand]))
            for cards in filter(None, tries):
                seen[check_against_a_search(state, hand, partly_bare(cards, rng))] += 1
            state = state.apply(seat, rng.choice(legal))
    assert set(seen) >= {None, "needs_suits", "not_held", "too_low", "must_include_lowest"}


def check_against_a_search(state, hand, words):
    (seat,), text, suits = state.to_act, " ".join(words), state.game.rules.suits
    ranks, whole = sorted(word[0] for word in words), {word for word in words if len(word) == 2}
    fits = [
        cards
        for cards in combinations([card for card in hand if card[0] in ranks], len(words))
        if sorted(card[0] for card in cards) == ranks and whole <= set(cards)
    ]
    legal = [" ".join(cards) for cards in fits if state.check(seat, " ".join(cards)) is None]
    refusal = state.check(seat, text)
    if len(legal) == 1:
        assert state.apply(seat, text) == state.apply(seat, legal[0])
    elif legal:
        assert (refusal.code, refusal.facts["count"]) == ("needs_suits", len(legal))
        listed = {frozenset(choice.split()) for choice in refusal.facts["choices"]}
        assert listed <= {frozenset(cards.split()) for cards in legal}
        assert len(listed) == min(len(legal), 6)
    elif fits:
        highest = max(fits, key=lambda cards: sum(suits.index(card[1]) for card in cards))
        assert refusal == state.check(seat, " ".join(highest))
    else:
        assert refusal.code == "not_held"
    return refusal and refusal.code
