"""Erqishi's hints: their order, and facts that the public calculators bear out."""

from collections import Counter

from cardrules import erqishi
from tests.advice import hint_for, left_after, ranked, unseen, views, written
from tests.support import play


def deal(*hands):
    return erqishi.game().deal(0, hands=[*hands, "", ""][:3])


def test_groups_and_waits_are_those_of_the_calculators():
    ready = 0
    for view in views(erqishi.game(), range(5)):
        for hint in view.hints()[:3]:
            if hint.action.kind == "win":
                continue
            facts, (cards, sets) = hint.facts, left_after(view, hint)
            waits = [str(card) for card in erqishi.waits(written(cards, sets))]
            assert facts["waits"] == waits
            assert facts["unseen"] == sum(unseen(view, card) for card in waits)
            held = [group["cards"] for group in facts["groups"] if not group["is_open"]]
            assert all(erqishi.classify(group) for group in held)
            assert Counter(sum(held, facts["rest"])) == Counter(cards)
            ready += bool(waits)
    assert ready > 10


def test_the_hand_is_arranged_with_its_hu_and_its_waits():
    # A big kan and a big 2-7-10 are 6 hu each.
    best = hint_for(deal("999b27Tb123s456s789s345b67s1b").view(0), "discard 1b")
    assert (best.facts["hu"], len(best.facts["groups"])) == (12, 6)
    assert (best.facts["waits"], best.facts["unseen"]) == (["5s", "8s"], 6)
    assert best.message().endswith("for 12 hu. Waits for Small 5 8: 6 unseen.")


def test_a_shape_short_of_the_minimum_hu_waits_for_nothing():
    view = deal("999b456b123s456s789s345b67s1b").view(0)
    facts = hint_for(view, "discard 1b").facts
    assert (facts["hu"], len(facts["groups"]), facts["waits"]) == (6, 6, [])


def test_of_two_arrangements_the_one_with_more_hu_is_shown():
    view = deal("1237Tb111s444s666s999s5b5s8s8b").view(0)
    groups = hint_for(view, "discard 5s").facts["groups"]
    assert [group["kind"] for group in groups] == ["kan"] * 4 + ["27T"]


def test_a_claim_that_makes_the_hand_ready_is_taken():
    view = play(deal("8b", "999b27Tb123s456s345b88b78s1b"), "0 discard 8b").view(1)
    best = view.hints()[0]
    assert (str(best.action), best.facts["discard"]) == ("pung 8b", "1b")
    assert (best.facts["hu"], best.facts["waits"]) == (15, ["3s", "6s", "9s"])


def test_a_claim_that_breaks_a_ready_hand_is_let_go():
    view = play(deal("1b", "999b27Tb123s456s789s345b67s"), "0 discard 1b").view(1)
    assert len(view.legal_actions) > 1
    assert ranked(view)[0] == "pass"


def test_the_win_comes_first_with_its_hu():
    best = deal("999b27Tb123s456s789s345b567s").view(0).hints()[0]
    assert (best.action.kind, best.facts["hu"], len(best.facts["groups"])) == ("win", 12, 7)


def test_the_hu_that_a_hand_holds_are_told_even_where_other_groups_are_more():
    # Ten cards in a row make three runs that score nothing, or a 2-7-10 and one run.
    hint = hint_for(deal("123456789Ts123456789Tb1s").view(0), "discard 1s")
    assert hint.facts["most_hu"] == 3 + 6
    assert (len(hint.facts["groups"]), hint.facts["hu"]) == (6, 0)
    assert all(words in hint.message("zh") for words in ("二七十", "贰柒拾", "共9和"))
