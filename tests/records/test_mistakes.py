"""What a host may get wrong with records, proofs and matches, and what only looks wrong."""

import json
from importlib import resources
from itertools import count

import pytest
from attrs import frozen

import cardrules
from cardrules import Error, Match, audit, bigtwo, dumps, fair, loads, split_records
from tests.match.support import finish_deal, short
from tests.test_records import record

PROOF = fair.Proof(fair.commit("secret"), "secret")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: split_records(None), "chunks must be"),
        (lambda: split_records(5), "chunks must be"),
        (lambda: fair.shuffled(5, 1), "list of items, not 5"),
        (lambda: fair.shuffled(None, 1), "list of items"),
        (lambda: fair.shuffled(count(), 1), "at most 65536"),
        (lambda: fair.commit(b"x" * 513), "limit of 512 bytes"),
        (lambda: fair.commit("x" * 1025), "limit of 1024 bytes"),
        (lambda: fair.mix("secret", [b"x" * 513]), "limit of 512 bytes"),
        (lambda: fair.Proof(None, "secret"), "A commitment is"),
        (lambda: fair.Proof(b"00", "secret"), "A commitment is"),
        (lambda: Match(bigtwo.Game, 1, deals=1), "needs a game"),
        (lambda: short().void().next_deal([b"x" * 513]), "limit of 512 bytes"),
        (lambda: dumps(Match), "Only a state or a match"),
    ],
)
def test_a_hosts_mistake_is_an_error_that_names_its_cause(call, cause):
    with pytest.raises(Error, match=cause):
        call()


def test_a_secret_of_bytes_may_reach_its_limit():
    assert fair.commit(b"x" * 512) == fair.commit("78" * 512)


@pytest.mark.parametrize(
    "games",
    [True, False, "bigtwo", [bigtwo.game], {1: bigtwo.game}, {"bigtwo": bigtwo.game()}],
    ids=range(6),
)
@pytest.mark.parametrize(
    "read", [audit, loads, lambda text, games: fair.verify(text, PROOF, games=games)]
)
def test_games_must_map_names_to_functions(read, games):
    with pytest.raises(Error, match="games must map names to functions"):
        read(record(), games=games)


def test_a_function_in_games_must_make_a_game():
    with pytest.raises(Error, match="must make a game, not None"):
        audit(record(), games={"bigtwo": lambda **_: None})


def fits_the_record_schema(value):
    jsonschema = pytest.importorskip("jsonschema", reason="needs the extra `test`")
    referencing = pytest.importorskip("referencing", reason="needs the extra `test`")
    files = (resources.files("cardrules") / "schemas").iterdir()
    schemas = [json.loads(file.read_text("utf-8")) for file in files if file.name.endswith(".json")]
    registry = [*map(referencing.Resource.from_contents, schemas)] @ referencing.Registry()
    validator = jsonschema.Draft202012Validator({"$ref": "record.json"}, registry=registry)
    return validator.is_valid(value)


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_whole_numbers_with_a_point_pass_the_schema_and_the_audit_alike(name):
    match = finish_deal(finish_deal(Match(cardrules.game(name), 1, deals=3)).next_deal())
    with_points = json.loads(dumps(match), parse_int=float)
    assert fits_the_record_schema(with_points)
    verdict = audit(json.dumps(with_points))
    assert (verdict.ok, dumps(verdict.state)) == (True, dumps(match))


def test_a_seed_with_a_point_deals_the_same_cards():
    assert loads(record(options={}, deal={"seed": 7.0}, steps=[])) == bigtwo.game().deal(7)


@frozen
class Opening:
    """As much of a state as a record of no steps needs."""

    game: "Resumable"
    dealt: dict
    outcome = None
    is_over = False


@frozen
class Resumable:
    """Someone else's game, which remembers its seed or snapshot and not its cards."""

    stake: float = 1.0
    seats = 2

    def deal(self, seed=None, *, snapshot=None):
        if snapshot is not None:
            return Opening(self, {"snapshot": snapshot})
        return Opening(self, {"seed": seed.hex() if isinstance(seed, bytes) else seed})


THEIRS = {"theirs": Resumable}


def theirs(deal, **more):
    return json.dumps({"game": "theirs", "deal": deal, "steps": []} | more)


def test_other_peoples_games_are_handed_their_floats_as_written():
    game = loads(theirs({"seed": 1}, options={"stake": 2.0}), games=THEIRS).game
    assert repr(game.stake) == "2.0"


def test_no_proof_vouches_for_a_snapshot():
    text = theirs({"snapshot": {"hands": ["As", "3d"]}})
    assert audit(text, games=THEIRS).ok
    assert not fair.verify(text, PROOF, games=THEIRS)


def test_a_game_that_remembers_its_seed_is_proved_by_that_seed_only():
    assert fair.verify(theirs({"seed": fair.mix("secret").hex()}), PROOF, games=THEIRS)
    assert not fair.verify(theirs({"seed": fair.mix("other").hex()}), PROOF, games=THEIRS)


def test_a_snapshot_is_never_part_of_a_match():
    match = Match(Resumable(), 1, deals=1)
    ledger = json.loads(dumps(short(deals=1)))["match"]
    assert loads(theirs(match.dealt, match=ledger), games=THEIRS) == match
    with pytest.raises(Error, match="snapshot is never part of a match"):
        audit(theirs({"snapshot": {}}, match=ledger), games=THEIRS)
