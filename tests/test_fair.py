import json

import pytest

import cardrules
from cardrules import Error, dumps
from cardrules.fair import Proof, commit, mix, verify

SEEDS = ["Ann", "Bo"]


def proof():
    return Proof(commit("secret"), "secret", SEEDS)


def fair_deal(name="mahjong", **setting):
    return cardrules.game(name).deal(mix("secret", SEEDS), **setting)


def test_commitments_and_mixes_hold_for_ever():
    # From core/shuffle.mjs, and so from the manual's description.
    assert commit("secret") == "d0683783f1ab71aa45c1688fe3085b3f8ffe9a588f6737123c5e4253d7ed1848"
    mixed = mix("secret", SEEDS).hex()
    assert mixed == "4975b04ad84a347a6c0c60516de73e876a360f1f79958aae01649efb38baf6b0"


@pytest.mark.parametrize(
    ("name", "setting"),
    [
        ("bigtwo", {}),
        ("bigtwo", {"leader": 2}),
        ("mahjong", {"dealer": 3, "round_wind": "west"}),
        ("erqishi", {"dealer": 1}),
    ],
)
def test_a_fair_deal_is_verified_at_any_point_whoever_deals(name, setting):
    state = fair_deal(name, **setting)
    assert verify(dumps(state), proof()) is verify(dumps(state.expire()), proof()) is True


def test_a_secret_other_than_the_one_committed_to_fails():
    assert not verify(dumps(fair_deal()), Proof(commit("other"), "secret", SEEDS))
    assert not verify(dumps(fair_deal()), Proof(commit("other"), "other", SEEDS))


@pytest.mark.parametrize("seeds", [[], ["Ann"], ["Bo", "Ann"], ["An", "nBo"], [*SEEDS, ""]])
def test_every_players_seed_and_its_place_counts(seeds):
    assert not verify(dumps(fair_deal()), Proof(commit("secret"), "secret", seeds))


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_swapped_hands_fail(name):
    record = json.loads(dumps(fair_deal(name)))
    hands = record["deal"]["hands"]
    hands[1], hands[2] = hands[2], hands[1]
    assert not verify(json.dumps(record), proof())


def test_a_reordered_stock_fails_even_where_it_was_never_drawn():
    state = fair_deal()
    stock = cardrules.mahjong.cards.TILES.read(state.dealt["stock"])
    stacked = state.game.deal(hands=state.dealt["hands"], stock=[*stock[:-9], *stock[:-10:-1]])
    assert not verify(dumps(stacked), proof())


def test_the_moves_are_left_to_the_audit():
    record = json.loads(dumps(fair_deal())) | {"steps": ["1 pass"]}
    assert verify(json.dumps(record), proof())


def test_other_peoples_games_are_verified():
    record = json.loads(dumps(fair_deal())) | {"game": "ours"}
    assert verify(json.dumps(record), proof(), games={"ours": cardrules.mahjong.game})


def test_bytes_stand_for_their_hex():
    assert commit(b"\x00\xff") == commit("00ff")
    assert mix(b"\x01", [b"\x02"]) == mix("01", ["02"])
    assert Proof("c", b"\x01", [b"\x02"]) == Proof("c", "01", ("02",))


def test_a_commitment_is_not_the_seed_of_its_deal():
    assert commit("secret") != mix("secret").hex()


def test_a_proof_travels_as_json_and_prints_no_secret():
    assert Proof(**json.loads(json.dumps(proof().to_dict()))) == proof()
    assert "secret" not in repr(proof())


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: commit(7), "text or bytes, not 7"),
        (lambda: mix("secret", "Ann"), "player_seeds must be a list"),
        (lambda: mix("secret", [None]), "text or bytes, not None"),
        (lambda: Proof("c", "x" * 1025), "limit"),
        (lambda: verify(dumps(fair_deal()), proof().to_dict()), "Proof.*dict"),
        (lambda: verify("{", proof()), "JSON"),
    ],
    ids=range(6),
)
def test_a_hosts_mistake_names_its_cause(call, cause):
    with pytest.raises(Error, match=cause):
        call()
