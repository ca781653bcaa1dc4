import json
import random

import pytest

from cardrules import Error, Match, audit, bots, dumps, fair, loads, mahjong
from cardrules.core.shuffling import derive
from tests.match.support import deal_ends, finish_deal, short


def saved(match, **changes):
    record = json.loads(dumps(match))
    return json.dumps(record | {"match": record["match"] | changes})


def second_deal():
    return finish_deal(short()).next_deal(["Ann", b"\x01"]).expire()


def test_a_match_loads_equal_in_a_deal_between_deals_and_at_its_end():
    void = second_deal().void()
    for match in (short(), second_deal(), void, void.next_deal(), *deal_ends(short(score=20))):
        assert loads(dumps(match)) == match
        assert audit(dumps(match)).ok


def test_a_saved_match_is_its_deals_record_with_one_more_key():
    for end in deal_ends(short()):
        record = json.loads(dumps(end))
        del record["match"]
        assert record == json.loads(dumps(end.deal))


def test_an_audit_of_a_match_finds_a_bad_step():
    record = json.loads(dumps(second_deal()))
    record["steps"] *= 2
    verdict = audit(json.dumps(record))
    assert (verdict.step, verdict.state) == (2, second_deal())


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"key": "0" * 64}, "not the ones that its match deals"),
        ({"player_seeds": []}, "not the ones that its match deals"),
        ({"earlier": []}, "not the ones that its match deals"),
        ({"deals": 1}, "over before this deal"),
        ({"score": 1}, "over before this deal"),
        ({"deals": None}, "needs an end"),
        ({"key": "A" * 64}, "64 hex digits"),
        ({"key": 1}, "64 hex digits"),
        ({"kee": 1}, 'match: "kee"'),
        ({"earlier": {}}, "must be a list"),
        ({"earlier": [None] * 10_000}, "fewer than 10000"),
        ({"earlier": [[1, 0, 0, 0]]}, "sum to 0"),
        ({"earlier": [[1, -1]]}, "scores must have 4 entries"),
        ({"earlier": [[1.5, -1, 0, 0]]}, "score must be a whole number"),
        ({"earlier_rounds": 2}, "earlier_rounds must be"),
        ({"earlier_rounds": -1}, "earlier_rounds must be"),
        ({"first_prompt": 0}, "first_prompt must be"),
        ({"first_event": -1}, "first_event must be"),
        ({"void": 0}, "void must be"),
    ],
)
def test_a_broken_match_names_its_cause(changes, cause):
    with pytest.raises(Error, match=cause):
        loads(saved(second_deal(), **changes))


def test_a_finished_deal_cannot_be_void():
    with pytest.raises(Error, match="both void and finished"):
        loads(saved(finish_deal(short()), void=True))


def test_a_long_matchs_numbers_may_pass_the_limit_on_options():
    big = 10**7
    (real,) = second_deal().results
    earlier = [[score * big for score in real]]
    changes = {"first_prompt": big, "first_event": big, "earlier": earlier}
    match = loads(saved(second_deal(), score=100 * big, **changes))
    assert (match.prompt, match.events(0)[0].number, [[*match.totals]]) == (big + 1, big, earlier)


def test_a_match_ends_at_the_limit_on_deals_whatever_its_terms():
    match = short(score=1000)
    record = json.loads(saved(match, earlier=[None] * 9_998, first_prompt=9_998))
    secret = derive(record["match"]["key"], "deal:9998")
    record["deal"] = match.game.deal(fair.mix(secret)).dealt
    last_but_one = loads(json.dumps(record)).void()
    assert not last_but_one.is_over
    assert last_but_one.next_deal().void().is_over


def play_four_rounds(seed, should_save):
    """The match at each deal's end, and a twin that is saved and loaded where asked."""
    match = twin = Match(mahjong.game(), seed)
    ends = []
    while not match.is_over:
        if match.between_deals:
            match, twin = match.next_deal(), loads(dumps(twin)).next_deal()
        seat = match.to_act[0]
        move = bots.basic(match.deal.view(seat))
        match, twin = match.apply(seat, move), twin.apply(seat, str(move), prompt=match.prompt)
        if should_save(twin):
            twin = loads(dumps(twin))
        if not match.to_act:
            ends.append(match)
    return ends, twin


def test_four_rounds_of_mahjong_end_the_same_whether_saved_or_not():
    chance = random.Random(1)
    ends, twin = play_four_rounds(1, lambda match: match.number == 5 or chance.random() < 0.03)
    assert twin.is_over
    assert (twin, twin.totals) == (ends[-1], ends[-1].totals)
    assert any(twin.totals)

    # Each seat deals in each round, until a deal is won without it.
    passed = [
        (end.dealt["round_wind"], end.dealt["dealer"])
        for end in ends
        if (winners := end.deal.outcome.winners) and end.dealt["dealer"] not in winners
    ]
    assert passed == [(wind, s) for wind in ("east", "south", "west", "north") for s in range(4)]
    assert len(ends) > len(passed)
    assert ends[-1].deal.ends_round


def test_a_match_may_be_one_round_or_one_deal_of_mahjong():
    one_round = bots.play_out(Match(mahjong.game(), 1, rounds=1))
    assert (one_round.dealt["round_wind"], one_round.dealt["dealer"]) == ("east", 3)
    for terms in ({"deals": 1}, {"score": 1}):
        assert json.loads(dumps(Match(mahjong.game(), 1, **terms)))["match"]["rounds"] is None
