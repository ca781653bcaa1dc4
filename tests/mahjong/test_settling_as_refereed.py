"""`settle`, told the facts of a played deal, pays what the referee paid."""

import random
from functools import cache

import pytest

import cardrules
from cardrules import mahjong
from tests.mahjong.support import KINDS, random_win

DEALS = 80
DURING_PLAY = {"claimed_kong", "added_kong", "concealed_kong", "bite", "dealt_bite", "bonus_set"}
PRESETS = ["guangdong", "hongkong", "singapore", "tuidaohu"]


def mixed_rules(rng, preset):
    options = {
        "discard_payment": ["discarder", "shared", "shooter"],
        "winners": ["all", "nearest"],
        "horses": [0, 2, 8],
        "horses_add": ["plain", "hand"],
        "cap": [3, 5, 8],
        "minimum_fan": [0, 1],
        "seven_pairs": [None, 2],
        "dead_wall": [0, 3, 20],
        "win_on_discard": [True, False],
    }
    chosen = {name: rng.choice(values) for name, values in options.items() if rng.random() < 0.5}
    return mahjong.game(preset=preset, **chosen)


def stacked(rng, game):
    """A deal in which one seat is near a win full of honours, so that winds and feeders matter."""
    kinds = [*rng.sample(KINDS[27:], 4), *rng.sample(KINDS[:27], 3)]
    tiles = [tile for each in random_win(rng, kinds) for tile in each]
    hands = [[], [], [], []]
    hands[rng.randrange(4)] = rng.sample(tiles, rng.choice([0, 9, 10, 11, 13]))
    setting = {"dealer": rng.randrange(4), "round_wind": rng.choice(["east", "south", "west"])}
    return game.deal(rng.randrange(10**9), hands=hands, **setting)


def move(state, seat):
    """Take each win, kong and pung, and discard the tile with the fewest neighbours."""
    legal = state.legal_actions(seat)
    if legal[0].kind in ("win", "kong", "pung"):
        return legal[0]
    if legal[-1].kind == "pass":
        return legal[-1]
    hand = state.view(seat).hand

    def neighbours(discard):
        (tile,) = discard.cards
        near = [each for each in hand if each.suit == tile.suit != "z"]
        return 2 * hand.count(tile) + sum(abs(each.index - tile.index) == 1 for each in near)

    return min(legal, key=neighbours)


@cache
def won_deals(preset):
    """Pairs of a deal's last open state and its outcome."""
    rng, found = random.Random(preset), []
    for _ in range(DEALS):
        state = stacked(rng, mixed_rules(rng, preset))
        while not state.is_over:
            last, seat = state, state.to_act[0]
            state = state.apply(seat, move(state, seat))
        if state.outcome.winners:
            found.append((last, state.outcome))
    return found


def table_facts(last, outcome):
    """What anyone at the table saw, as `settle`'s keywords."""
    view = last.view(None)
    feeders = [each.payer for each in view.liabilities if each.seat == outcome.winners[0]]
    by_flowers_alone = outcome.hands[outcome.winners[0]].rest  # Then nobody is liable.
    holds = 0 if last.game.rules.scoring == "guangdong" else -1  # The earliest, or the latest.
    alike = [each.cards for sets in view.sets for each in sets if each.kind != "chow"]
    seen = [tile for tiles in (*view.discards, *alike) for tile in tiles]
    return {
        "by": view.way,
        "source": view.turn if view.offer else view.kong_feeder,
        "liable": feeders[holds] if feeders and not (view.offer or by_flowers_alone) else None,
        "stock_size": view.stock_size,
        "fresh": view.offer is not None and view.offer not in seen,
        "rules": last.game.rules,
    }


def scores(last, outcome, *left_out):
    """Each winner's hand, scored afresh as if it were a lone winner."""
    view, hands, found = last.view(None), cardrules.snapshot(last)["hands"], {}
    for seat in outcome.winners:
        played, hand = outcome.hands[seat], last.game.parse(hands[seat])
        cards = list(hand.cards)
        if view.offer is None:
            cards.remove(played.tile)
        facts = {
            "seat_wind": view.winds[seat],
            "round_wind": view.round_wind,
            "horses": played.horses,
            "card": played.tile,
        }
        found[seat] = last.game.score(
            [*cards, *hand.sets, *hand.bonus, *[played.tile] * ("card" in left_out)],
            by=view.way,
            second_kong=view.second_kong and view.way == "replacement",
            **{name: fact for name, fact in facts.items() if name not in left_out},
        )
    return found


def amounts(payments):
    return [(p.payer, p.payee, p.amount) for p in payments if p.reason not in DURING_PLAY]


@pytest.mark.parametrize("preset", PRESETS)
def test_scores_and_the_true_facts_pay_what_the_referee_paid(preset):
    assert len(won_deals(preset)) > DEALS / 3
    for last, outcome in won_deals(preset):
        played = {seat: outcome.hands[seat] for seat in outcome.winners}
        for fans in (played, scores(last, outcome)):
            due = mahjong.settle(fans, **table_facts(last, outcome))
            assert amounts(due) == amounts(outcome.payments)


@pytest.mark.parametrize("preset", PRESETS)
def test_bare_fan_and_what_a_score_keeper_hears_pay_what_the_referee_paid(preset):
    for last, outcome in won_deals(preset):
        hands = {seat: outcome.hands[seat] for seat in outcome.winners}
        reasons = {each.reason for each in outcome.payments}
        due = mahjong.settle(
            # Without the floors, which `settle` must find for itself.
            {
                seat: hand.fan - sum(max(each.fan, 0) for each in hand.adjustments)
                for seat, hand in hands.items()
            },
            hits={seat: len(hand.hits) for seat, hand in hands.items()},
            pays_all=not reasons.isdisjoint(["one_suit", "terminals", "dragons", "limit"]),
            **table_facts(last, outcome),
        )
        assert amounts(due) == amounts(outcome.payments)


@pytest.mark.parametrize("left_out", ["seat_wind", "round_wind", "horses", "card"])
@pytest.mark.parametrize("preset", PRESETS)
def test_with_a_fact_left_out_it_pays_the_same_or_asks_for_that_fact(preset, left_out):
    answered, asked = 0, []
    for last, outcome in won_deals(preset):
        try:
            due = mahjong.settle(scores(last, outcome, left_out), **table_facts(last, outcome))
        except cardrules.Error as error:
            asked.append(str(error))
        else:
            assert amounts(due) == amounts(outcome.payments)
            answered += 1
    assert answered
    assert all(left_out.replace("card", "winning tile") in each for each in asked), asked
