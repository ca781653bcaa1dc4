"""Hints: every legal action ranked, with facts that the public calculators bear out."""

import json
import pickle
import re
from collections import Counter
from functools import cache
from itertools import combinations, islice

import pytest

import cardrules
from cardrules import bigtwo, bots, erqishi, mahjong
from tests.support import play

HOUSES = [
    ("bigtwo", {}),
    ("bigtwo", {"preset": "taiwan"}),
    ("bigtwo", {"preset": "hongkong", "seats": 3, "hand_size": 17}),
    ("mahjong", {}),
    ("mahjong", {"seven_pairs": 4, "minimum_fan": 1, "chows": False}),
    ("erqishi", {}),
    ("erqishi", {"points": {"123": (3, 6)}, "stakes": [(15, 1)], "discard_bars_eat": True}),
]


def views(game, seeds):
    """Each view that has a choice, in deals where seat 0 plays at random and the others well."""
    for seed in seeds:
        state = game.deal(seed)
        while not (state := cardrules.pass_forced(state)).is_over:
            view = state.view(state.to_act[0])
            yield view
            state = state.apply(view.seat, (bots.basic if view.seat else bots.Random(seed))(view))


def ranked(view):
    return [str(hint.action) for hint in view.hints()]


def hint_for(view, action):
    return next(hint for hint in view.hints() if str(hint.action) == action)


def written(cards, sets):
    return " ".join(map(str, [*cards, *sets]))


def left_after(view, hint):
    """The concealed cards and the sets that a hint's claim and discard leave, by its notation."""
    action, sets = hint.action, [str(each) for each in view.sets[view.seat]]
    cards = Counter(map(str, view.hand))
    if action.kind not in ("discard", "pass"):
        cards.update([str(view.offer)] if view.offer else [])
        copies = {"pung": 3, "kong": 4, "open": 4}.get(action.kind, 1)
        for group in getattr(action, "groups", [action.cards * copies]):
            cards.subtract(map(str, group))
            sets.append(f"({written(group, [])})")
        if action.kind == "kong":
            pung = f"({action.card.rank * 3}{action.card.suit})"
            sets = [each for each in sets if each != pung]
    cards.subtract([hint.facts["discard"]])
    return list(cards.elements()), sets


def unseen(view, card):
    on_table = [each for sets in view.sets for group in sets for each in group.cards]
    dead = [each for discards in view.discards for each in discards]
    return 4 - [*map(str, [*view.hand, *on_table, *dead, view.offer])].count(card)


@pytest.mark.parametrize(("name", "options"), HOUSES)
def test_every_legal_action_has_one_hint_in_both_languages(name, options):
    for view in views(cardrules.game(name, **options), [1]):
        hints = view.hints()
        assert Counter(hint.action for hint in hints) == Counter(view.legal_actions)
        for hint in (hints[0], hints[-1]):
            sent = json.loads(json.dumps(hint.to_dict()))
            assert sent["action"] == hint.action.to_dict()
            assert sent["facts"] == hint.facts
            assert sent["message"] == {"en": hint.message(), "zh": hint.message("zh")}
            assert not re.search("[{}一-鿿]|None", hint.message())
            assert not re.search("[{}a-z]", hint.message("zh"))


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_hints_are_values(name):
    state = cardrules.game(name).deal(2)
    view = state.view(state.to_act[0])
    hints = view.hints()
    assert hints == view.hints() == pickle.loads(pickle.dumps(hints))
    assert len(set(hints + view.hints())) == len(hints)
    with pytest.raises(AttributeError):
        hints[0].action = hints[1].action
    with pytest.raises(cardrules.Error, match="language"):
        hints[0].message("fr")


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_a_seat_with_no_move_gets_an_error_that_says_why(name):
    state = cardrules.game(name).deal(2)
    waiting = (state.to_act[0] + 1) % state.game.seats
    for view, why in [
        (state.view(waiting), f"Seat {waiting} has no move: it isn't asked"),
        (state.view(None), "spectator"),
        (bots.play_out(state, bots.Random(0)).view(0), "over"),
    ]:
        with pytest.raises(cardrules.Error, match=why):
            view.hints()


class TestBigTwo:
    @staticmethod
    def after(hands, *steps, **options):
        size = len(hands[0].split())
        state = bigtwo.game(seats=len(hands), hand_size=size, **options).deal(0, hands=hands)
        state = play(state, *steps)
        return state.view(state.to_act[0])

    @pytest.mark.parametrize("preset", ["chudadi", "taiwan"])
    def test_the_fewest_plays_are_those_found_by_trying_every_set_of_cards(self, preset):
        game = bigtwo.game(preset=preset)

        @cache
        def fewest(cards):
            plays = (
                {cards[0], *others}
                for size in (0, 1, 2, 4)
                for others in combinations(cards[1:], size)
                if bigtwo.classify([cards[0], *others], rules=game.rules)
            )
            rests = (tuple(card for card in cards if card not in gone) for gone in plays)
            return 1 + min(map(fewest, rests)) if cards else 0

        for view in islice(views(game, [4]), 2, 12):
            for hint in view.hints():
                rest = tuple(card for card in view.hand if card not in hint.action.cards)
                assert hint.facts["plays"] == fewest(rest), (view.hand, hint)

    def test_two_straights_that_share_ranks_are_both_counted(self):
        view = self.after(["3d 4c 5h 6s 7d 8c 6d 7c 8h 9s Td", ""])
        assert hint_for(view, "play 3d").facts["plays"] == 2

    def test_the_table_is_beaten_cheaply_and_a_pair_is_kept_whole(self):
        view = self.after(["3d 5d 6c Th Kh", "4d 4c 7s Js 2s"], "0 play 3d")
        assert ranked(view)[0] == "play 7s"
        assert hint_for(view, "play 7s").facts["plays"] == 3
        assert hint_for(view, "play 4d").facts["plays"] == 4
        assert [str(hint.action) for hint in view.hints() if hint.facts["cheapest"]] == ["play 4d"]

    def test_going_out_comes_first(self):
        best = self.after(["3d 3c", "4d 5d"]).hints()[0]
        assert (str(best.action), best.facts["plays"]) == ("play 3d 3c", 0)
        assert best.message() == "This wins the deal."

    def test_with_two_plays_left_the_unbeatable_one_goes_first(self):
        view = self.after(["3d 9d 9c", "4d 4c 2s", "5d 6c 8h"], "0 play 3d")
        assert ranked(view)[0] == "play 2s"

    def test_a_move_that_risks_paying_for_everyone_comes_last_and_says_so(self):
        view = self.after(["3d 4d", "5d Kd", "6d 7d"], "0 play 3d", "1 pass", last_card="liable")
        assert ranked(view)[0] == "play 7d"
        assert [hint.facts["liable"] for hint in view.hints()] == [False, True, True]
        assert "pay for everyone" in hint_for(view, "pass").message()

    def test_nobody_is_warned_about_a_last_card_that_is_locked_out_of_the_trick(self):
        hands = ["3d 6d 8d Kd", "4d 4c 4h 4s", "5d 7d 9d Td"]
        game = bigtwo.game(preset="hongkong", pass_locks=True, seats=3, hand_size=4)
        early = "1 play 4c 4h", "2 pass", "0 pass", "1 play 4d", "2 play 5d", "0 play 6d"
        state = play(game.deal(hands=hands, leader=1), *early, "1 pass", "2 play 7d")
        assert state.view(0).hand_sizes[1] == 1
        assert [hint.facts["liable"] for hint in state.view(0).hints()] == [False] * 3

    def test_the_largest_hand_is_advised_too(self):
        state = bigtwo.game(seats=2, hand_size=26).deal(0)
        view = state.view(state.to_act[0])
        assert {hint.action for hint in view.hints()} == set(view.legal_actions)


class TestMahjong:
    @staticmethod
    def deal(*hands, **options):
        return mahjong.game(**options).deal(0, hands=[*hands, "", "", ""][:4])

    @pytest.mark.parametrize("options", [{}, {"seven_pairs": 4}])
    def test_distances_and_useful_tiles_are_those_of_the_calculator(self, options):
        game, kinds = mahjong.game(**options), set()
        tiles = mahjong.parse("123456789m123456789p123456789s1234567z").cards
        for view in views(game, [5]):
            for hint in view.hints()[:2]:
                if hint.action.kind == "win":
                    continue
                kinds.add(hint.action.kind)
                hand = written(*left_after(view, hint))
                away = mahjong.shanten(hand, rules=game.rules)
                owned = list(mahjong.parse(hand))
                useful = {
                    str(tile): unseen(view, str(tile))
                    for tile in tiles
                    if owned.count(tile) < 4
                    and mahjong.shanten(f"{hand} {tile}", rules=game.rules) < away
                }
                assert (hint.facts["distance"], hint.facts["useful"]) == (away, useful)
                assert hint.facts["unseen"] == sum(useful.values())
        assert kinds >= {"discard", "pung", "chow", "pass"}

    def test_the_wider_wait_comes_first(self):
        first, second, *_ = self.deal("123m456p789s11z457m").view(0).hints()
        assert str(first) == "discard 7m: Ready, waiting for 3 6 of characters: 7 unseen."
        assert first.message("zh") == "听三万六万，未见7张。"
        assert first.facts == {
            "distance": 0,
            "useful": {"3m": 3, "6m": 4},
            "unseen": 7,
            "discard": "7m",
        }
        assert (second.facts["distance"], second.facts["useful"]) == (0, {"6m": 4})

    def test_a_claim_that_makes_the_hand_ready_is_taken_and_names_the_discard(self):
        view = play(self.deal("5z", "123m456p45s11z55z3z"), "0 discard 5z").view(1)
        assert (
            str(view.hints()[0])
            == "pung 5z: Then discard West wind. Ready, waiting for 3 6 of bamboos: 8 unseen."
        )

    def test_a_claim_that_gains_nothing_is_let_go(self):
        view = play(self.deal("3m", "123m456p789s45s11z"), "0 discard 3m").view(1)
        assert ranked(view) == ["pass", "chow 123m"]

    def test_a_kong_is_declared_only_where_it_costs_no_distance(self):
        assert ranked(self.deal("5555z123m456p45s11z").view(0))[0] == "kong 5z"
        assert ranked(self.deal("111123m456p45s113z").view(0))[0] == "discard 3z"

    def test_an_added_kong_takes_the_place_of_its_pung(self):
        state = mahjong.game().deal(0, hands=["5z", "555z123m456p45s13z", "", ""], stock="9m9p9s1z")
        state = play(state, "0 discard 5z", "1 pung 5z").expire()
        state = play(state, "1 discard 3z")
        while state.to_act != (1,) or state.view(1).drawn is None:
            state = state.expire()
        best = state.view(1).hints()[0]
        assert (
            str(best)
            == "kong 5z: Draws a replacement tile. "
            + hint_for(state.view(1), "discard 5z").message()
        )
        assert (best.facts["distance"], set(best.facts["useful"])) == (0, {"3s", "6s"})

    def test_the_win_comes_first(self):
        best = self.deal("123m456p789s11z555z").view(0).hints()[0]
        assert (best.action.kind, best.facts["distance"]) == ("win", -1)


class TestErqishi:
    @staticmethod
    def deal(*hands):
        return erqishi.game().deal(0, hands=[*hands, "", ""][:3])

    def test_groups_and_waits_are_those_of_the_calculators(self):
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

    def test_the_hand_is_arranged_with_its_hu_and_its_waits(self):
        # A big kan and a big 2-7-10 are 6 hu each.
        best = hint_for(self.deal("999b27Tb123s456s789s345b67s1b").view(0), "discard 1b")
        assert (best.facts["hu"], len(best.facts["groups"])) == (12, 6)
        assert (best.facts["waits"], best.facts["unseen"]) == (["5s", "8s"], 6)
        assert best.message().endswith("for 12 hu. Waits for Small 5 8: 6 unseen.")

    def test_a_shape_short_of_the_minimum_hu_waits_for_nothing(self):
        view = self.deal("999b456b123s456s789s345b67s1b").view(0)
        facts = hint_for(view, "discard 1b").facts
        assert (facts["hu"], len(facts["groups"]), facts["waits"]) == (6, 6, [])

    def test_of_two_arrangements_the_one_with_more_hu_is_shown(self):
        view = self.deal("1237Tb111s444s666s999s5b5s8s8b").view(0)
        groups = hint_for(view, "discard 5s").facts["groups"]
        assert [group["kind"] for group in groups] == ["kan"] * 4 + ["27T"]

    def test_a_claim_that_makes_the_hand_ready_is_taken(self):
        view = play(self.deal("8b", "999b27Tb123s456s345b88b78s1b"), "0 discard 8b").view(1)
        best = view.hints()[0]
        assert (str(best.action), best.facts["discard"]) == ("pung 8b", "1b")
        assert (best.facts["hu"], best.facts["waits"]) == (15, ["3s", "6s", "9s"])

    def test_a_claim_that_breaks_a_ready_hand_is_let_go(self):
        view = play(self.deal("1b", "999b27Tb123s456s789s345b67s"), "0 discard 1b").view(1)
        assert len(view.legal_actions) > 1
        assert ranked(view)[0] == "pass"

    def test_the_win_comes_first_with_its_hu(self):
        best = self.deal("999b27Tb123s456s789s345b567s").view(0).hints()[0]
        assert (best.action.kind, best.facts["hu"], len(best.facts["groups"])) == ("win", 12, 7)
