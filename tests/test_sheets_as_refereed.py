"""A sheet that is told only what a person at the table sees agrees with the referee's match."""

import json
import random
from inspect import signature

import pytest

import cardrules
from cardrules import bots
from tests.mahjong.test_settling_as_refereed import DURING_PLAY, move, table_facts
from tests.tables import mixture

DEALS = {"bigtwo": 5, "mahjong": 9, "erqishi": 4}
TOLD_TO_PAY_ALL = {"one_suit", "terminals", "dragons", "limit"}


def play_a_deal(match, chance):
    """The match at the end of its deal, and each state of that deal."""
    states = [match.deal]
    while match.to_act:
        seat, name = match.to_act[0], match.game.name
        if name == "mahjong":
            action = move(match.deal, seat)
        elif name == "bigtwo":
            action = chance.choice(match.legal_actions(seat))
        else:
            action = bots.basic(match.deal.view(seat))
        match = match.apply(seat, action)
        states.append(match.deal)
    return match, states


def tell_bigtwo(sheet, states):
    end = states[-1]
    left = [score.cards for score in end.outcome.hands]
    liable = [each.payer for each in end.outcome.payments if each.reason == "liable"]
    told = {"liable": liable[0] if liable else None}
    facts = {
        "holding": {seat: that_double(cards, end.game) for seat, cards in enumerate(left)},
        "last_play": end.steps[-1][1].cards,
    }
    while True:  # It is told no more than it asks for.
        try:
            return sheet.add([len(cards) for cards in left], **told)
        except cardrules.Error as error:
            fact = next(each for each in facts if each in str(error))
            told[fact] = facts.pop(fact)


def that_double(cards, game):
    plays = game.legal_plays(cards) if cards else ()
    kinds = {play: game.classify(play.cards).kind for play in plays}
    flushes = {card for play in plays if kinds[play] == "straight_flush" for card in play.cards}
    ranks = [card.rank for card in cards]
    return [c for c in cards if c.rank == "2" or ranks.count(c.rank) == 4 or c in flushes]


def tell_erqishi(sheet, states):
    outcome, view = states[-1].outcome, states[-2].view(None)
    if not outcome.winners:
        return sheet.draw()
    (winner,) = outcome.winners
    score = outcome.hands[winner]
    discarder = view.turn if view.offer and not view.flipped else None
    doublings = dict.fromkeys(score.doublings, True)
    return sheet.add(hu=score.hu, winner=winner, discarder=discarder, **doublings)


def tell_mahjong(sheet, states, by_score=False):
    events, outcome = states[-1].events(None), states[-1].outcome
    stock_sizes = {len(each.events(None)): each.view(None).stock_size for each in states[:-1]}
    shown, discarder = [[], [], [], []], None
    for event in events:
        seat, kind = event.seat, event.kind
        if kind == "discard":
            discarder = seat
        elif kind == "kong":
            left = stock_sizes[max(number for number in stock_sizes if number <= event.number)]
            is_late = sheet.game.rules.scoring == "singapore" and left < 7
            sheet = sheet.kong(seat, "claimed", discarder, pays_all=is_late)
        elif kind in ("added_kong", "concealed_kong"):
            sheet = sheet.kong(seat, kind.removesuffix("_kong"))
        elif kind == "bonus":
            is_dealt = not shown[seat] and set(event.cards) <= set(
                sheet.game.parse(states[0].dealt["hands"][seat]).bonus
            )
            shown[seat] += event.cards
            if events[event.number + 1].kind == "payment":
                sheet = sheet.bite(seat, shown[seat], dealt=is_dealt)
    if not outcome.winners:
        return sheet.draw()
    facts = table_facts(states[-2], outcome)
    del facts["rules"]
    hands = {seat: outcome.hands[seat] for seat in outcome.winners}
    if by_score:
        return sheet.add(hands, pays_all=False, **facts)
    reasons = {each.reason for each in outcome.payments} - DURING_PLAY
    return sheet.add(
        {seat: hand.fan for seat, hand in hands.items()},
        hits={seat: len(hand.hits) for seat, hand in hands.items()},
        pays_all=not reasons.isdisjoint(TOLD_TO_PAY_ALL),
        **facts,
    )


TELL = {"bigtwo": tell_bigtwo, "mahjong": tell_mahjong, "erqishi": tell_erqishi}
MATCHES = [(name, seed) for name in TELL for seed in range(4 if name == "erqishi" else 16)]


@pytest.mark.parametrize(("name", "seed"), MATCHES)
def test_after_every_deal_a_sheet_has_the_matchs_totals_and_next_deal(name, seed):
    game, chance = mixture(name, seed), random.Random(seed)
    match = cardrules.Match(game, seed, deals=DEALS[name] + 1)
    sheet = scored = game.sheet()
    for _ in range(DEALS[name]):
        match, states = play_a_deal(match, chance)
        sheet = TELL[name](sheet, states)
        assert sheet.totals == match.totals
        match = match.next_deal()
        view = match.deal.view(None)
        if name == "bigtwo":
            assert sheet.leader == match.dealt["leader"]
        else:
            assert sheet.dealer == view.dealer
        if name == "mahjong":
            assert (sheet.round_wind, sheet.winds) == (view.round_wind, view.winds)
            scored = tell_mahjong(scored, states, by_score=True)
            assert scored.totals == sheet.totals
    for each in (sheet, scored):
        assert game.sheet(json.loads(json.dumps(each.to_dict()))) == each


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_add_takes_just_what_settle_takes(name):
    game = cardrules.game(name)
    assert signature(game.sheet().add).parameters == signature(game.settle).parameters
