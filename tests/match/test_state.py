import copy
import pickle
from collections import Counter

import attrs
import pytest

import cardrules
from cardrules import Error, Match, bigtwo, dumps, fair, mahjong
from cardrules.core.outcomes import totals
from tests.match.support import deal_ends, finish_deal, short
from tests.support import play


def test_a_seed_fixes_the_match():
    assert deal_ends(short(1)) == deal_ends(short(1))
    assert short(1).deal != short(2).deal


def test_a_match_holds_for_ever():
    # From core/shuffle.mjs, and so from the manual's description.
    secret = "23df3aeafbbf23356e2c4b2a33a926d6190e8bc085b332ec5ff93a76125ea5ac"
    match = Match(mahjong.game(), 7)
    assert (match.seating, match.void().proof().secret) == ((1, 2, 0, 3), secret)
    assert match.deal == match.game.deal(fair.mix(secret))


def test_every_seating_is_drawn_and_it_lasts_the_match():
    game = bigtwo.game(seats=3, hand_size=1)
    drawn = Counter(Match(game, seed, deals=1).seating for seed in range(300))
    assert len(drawn) == 6
    assert all(30 < count < 70 for count in drawn.values())
    assert {end.seating for end in deal_ends(short())} == {short().seating}


def test_a_match_is_a_frozen_value():
    match = finish_deal(short()).next_deal().expire()
    assert len({match, copy.deepcopy(match), pickle.loads(pickle.dumps(match))}) == 1
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        match.deal = None
    assert repr(match) == f"<bigtwo match, deal 1, prompt {match.prompt}>"


def test_a_match_is_driven_like_its_deal():
    match = finish_deal(short()).next_deal()
    deal, (seat,) = match.deal, match.to_act
    assert (match.to_act, match.dealt, match.game) == (deal.to_act, deal.dealt, deal.game)
    assert match.legal_actions(seat) == deal.legal_actions(seat)
    assert match.check(seat, "pass") == deal.check(seat, "pass") is not None
    move = match.default_action(seat)
    assert match.apply(seat, move) == match.apply(seat, move, prompt=match.prompt) == match.expire()
    assert (match.expire().deal, match.expire().steps) == (deal.expire(), ((seat, move),))


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_each_deal_follows_the_last_as_the_game_says(name):
    first = finish_deal(Match(cardrules.game(name), 1, deals=2))
    second = first.next_deal()
    assert second.deal == first.game.deal(fair.mix(second.void().proof().secret), after=first.deal)


def test_the_winner_leads_the_next_deal():
    for end in deal_ends(short(deals=6))[:-1]:
        assert end.next_deal().to_act == end.deal.outcome.winners


def test_totals_run_over_the_deals_and_the_match_ends_after_its_number():
    ends = deal_ends(short(deals=3))
    results = tuple(end.deal.outcome.scores for end in ends)
    assert [(end.number, end.between_deals) for end in ends] == [(0, True), (1, True), (2, False)]
    for count, end in enumerate(ends, 1):
        assert end.results == results[:count]
        assert end.totals == tuple(map(sum, zip(*results[:count], strict=True)))
    assert (short().totals, short().results, short().deals) == ((0, 0, 0, 0), (), 3)
    assert ends[0].next_deal().totals == results[0]
    assert ends[0].outcome is short().outcome is None


def test_a_match_ends_once_a_total_reaches_the_score():
    highest = [max(end.totals) for end in deal_ends(short(deals=12))]
    for score in (1, max(highest[:4]), max(highest[:4]) + 1):
        due = next(count for count, top in enumerate(highest, 1) if top >= score)
        assert len(deal_ends(short(score=score))) == due


def test_the_first_end_that_is_reached_counts():
    assert len(deal_ends(short(deals=2, score=1000))) == 2
    assert len(deal_ends(short(deals=1000, score=1))) == 1


@pytest.mark.parametrize("seed", range(8))
def test_the_highest_totals_win_and_the_payments_come_to_the_totals(seed):
    end = deal_ends(short(seed, deals=4))[-1]
    outcome = end.outcome
    assert outcome.scores == end.totals == totals(outcome.payments, 4)
    assert outcome.winners == tuple(s for s in range(4) if end.totals[s] == max(end.totals))
    assert outcome.hands == (None,) * 4
    for each in outcome.payments:
        assert end.totals[each.payer] < 0 < each.amount <= end.totals[each.payee]
        assert (each.reason, each.message()) == ("match", "settles the match")


def test_one_point_wins_and_nobody_wins_a_level_match():
    close = finish_deal(Match(bigtwo.game(seats=2, hand_size=1, doublings=[]), 1, deals=1))
    assert (max(close.totals), close.outcome.winners) == (1, close.deal.outcome.winners)
    level = finish_deal(Match(cardrules.game("erqishi"), 1, deals=1)).outcome
    assert (level.scores, level.winners, level.payments) == ((0, 0, 0), (), ())


def test_a_request_from_an_earlier_deal_is_stale_in_the_next():
    end = finish_deal(short())
    match = end.next_deal()
    seat = match.to_act[0]
    move = match.default_action(seat)
    assert (short().prompt, match.prompt) == (0, end.prompt + 1)
    assert match.check(seat, move, prompt=match.prompt) is None
    for prompt in [*range(match.prompt), match.prompt + 1, None, float(match.prompt)]:
        assert match.check(seat, move, prompt=prompt).code == "stale"
        with pytest.raises(cardrules.IllegalAction):
            match.apply(seat, move, prompt=prompt)


def test_events_are_numbered_on_across_deals():
    ends = deal_ends(short())
    events = [event for end in ends for event in end.events(1)]
    assert [event.number for event in events] == list(range(len(events)))
    assert [e.message() for e in events] == [e.message() for x in ends for e in x.deal.events(1)]
    assert ends[-1].events(1, len(events) - 2) == tuple(events[-2:])
    with pytest.raises(Error, match="since"):
        ends[-1].events(1, -1)


@pytest.mark.parametrize("stop", [finish_deal, Match.void], ids=["finished", "void"])
def test_between_deals_nobody_is_asked_until_the_host_starts_the_next(stop):
    seat = short().to_act[0]
    match = stop(short())
    assert (match.to_act, match.between_deals, match.is_over) == ((), True, False)
    assert match.expire() == match
    view = match.view(seat)
    assert match.legal_actions(seat) == view.legal_actions == view.deal.legal_actions == ()
    move = short().default_action(seat)
    play(match, f"{seat} {move} ! game_over", "0 pass ! game_over", "1 pass ! game_over")
    play(match, "4 pass ! unknown_seat", "0 dance ! unreadable")
    with pytest.raises(Error, match="No deal is in play"):
        match.default_action(seat)
    with pytest.raises(Error, match="no deal in play"):
        match.void()


def test_there_is_no_next_deal_during_one_or_after_the_last():
    with pytest.raises(Error, match="still being played"):
        short().next_deal()
    with pytest.raises(Error, match="match is over"):
        finish_deal(short(deals=1)).next_deal()


def test_a_void_deal_pays_nothing_and_is_dealt_again_with_new_cards_and_the_same_lead():
    second = finish_deal(short(deals=2)).next_deal()
    void = second.expire().void()
    again = void.next_deal()
    assert second.expire().prompt < void.prompt < again.prompt
    assert void.results == again.results == (*second.results, None)
    assert (again.totals, again.number, again.to_act) == (second.totals, 2, second.to_act)
    assert again.dealt["hands"] != second.dealt["hands"]
    assert finish_deal(again).is_over


def test_each_deal_has_a_commitment_made_before_it_and_a_proof_of_its_own():
    match = short(deals=3, player_seeds=["first"])
    published, seeds, ends = short().commitment, ("first",), []
    for next_seeds in [("a", "b"), (), None]:
        assert match.commitment == published
        with pytest.raises(Error, match="must wait"):
            match.proof()
        published = match.next_commitment
        ends.append(finish_deal(match))
        assert ends[-1].proof().player_seeds == seeds
        if (seeds := next_seeds) is not None:
            match = ends[-1].next_deal(seeds)
    for end in ends:
        assert [fair.verify(dumps(end.deal), other.proof()) for other in ends] == [
            other is end for other in ends
        ]


def test_the_players_seeds_change_the_cards():
    assert short(deals=3, player_seeds=["a"]).dealt != short().dealt
    assert short().void().next_deal(["a"]).dealt != short().void().next_deal().dealt


def test_nothing_that_players_see_holds_the_key_or_the_next_secret():
    end = finish_deal(short())
    public = f"{end!r} {end.view(0)!r} {end.view(0).to_dict()} {end.proof().to_dict()}"
    for hidden in (end._progress.key, end.next_deal().void().proof().secret):
        assert hidden not in public + dumps(end.deal) + repr(end._progress)


@pytest.mark.parametrize("seat", [0, 1, 2, 3, None])
def test_a_view_has_the_standings_and_the_deals_own_view_under_the_matchs_prompt(seat):
    ends = deal_ends(short())
    for match in (ends[0], ends[0].next_deal(), ends[-1]):
        view, own = match.view(seat), match.deal.view(seat)
        assert view.deal == attrs.evolve(own, prompt=match.prompt)
        assert (view.seat, view.hand, view.legal_actions) == (seat, own.hand, own.legal_actions)
        shared = "prompt outcome number deals seating results totals between_deals commitment"
        for name in [*shared.split(), "next_commitment"]:
            assert getattr(view, name) == getattr(match, name)


def test_a_view_gives_its_deals_hints_and_layout():
    view = short().view(short().to_act[0])
    assert (view.hints(), view.layout()) == (view.deal.hints(), view.deal.layout())


@pytest.mark.parametrize(
    ("game", "terms", "cause"),
    [
        ("bigtwo", {}, "bigtwo needs an end"),
        ("erqishi", {"rounds": 1, "deals": 1}, "erqishi has no rounds"),
        ("bigtwo", {"deals": 0}, "deals must be"),
        ("bigtwo", {"deals": True}, "deals must be"),
        ("bigtwo", {"deals": 10_001}, "deals must be"),
        ("bigtwo", {"score": 0}, "score must be"),
        ("mahjong", {"rounds": 0}, "rounds must be"),
        ("mahjong", {"player_seeds": "Ann"}, "player_seeds must be a list"),
    ],
)
def test_wrong_terms_name_their_cause(game, terms, cause):
    with pytest.raises(Error, match=cause):
        Match(cardrules.game(game), 1, **terms)


def test_a_match_needs_a_game_and_a_seed():
    for wrong, named in (("bigtwo", "bigtwo"), (short(), "Match"), (bigtwo.game().rules, "Rules")):
        with pytest.raises(Error, match=f"needs a game.*{named}"):
            Match(wrong, 1, deals=1)
    with pytest.raises(Error, match="seed"):
        Match(bigtwo.game(), None, deals=1)
