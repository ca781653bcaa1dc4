"""The suite fails, and names the promise, on a `Rulebook` that breaks one."""

from itertools import count

import pytest
from attrs import evolve, frozen

import cardrules
from cardrules import Error, Phrase, bigtwo, erqishi, mahjong, testing
from cardrules.bigtwo import Game, State
from cardrules.bigtwo.cards import DECK
from cardrules.testing import resuming
from tests.testing.test_conformance import changing, plant

TICKS = count()
SMALL = {"seats": 3, "hand_size": 4, "tiers": [[1, 2]]}
SILENCE = Phrase("", "")


def changed_options(**changes):
    return changing(lambda options, _: tuple(evolve(each, **changes) for each in options))


def changed_view(**changes):
    return changing(lambda view, _: evolve(view, **changes))


def changed_rank(change):
    """A fault in `compare` that sees the true rank and the two moves."""

    def compare(real, game, a, b):
        return change(real(game, a, b), *(game.parse_action(str(move)) for move in (a, b)))

    return compare


def changed_snapshot(**changes):
    return changing(lambda snapshot, _: snapshot | changes)


def forgiving(real, game, snapshot, seed=None):
    return real(game, {key: snapshot[key] for key in snapshot if key != "surprise"}, seed)


def wordless(real, game, *arguments):
    try:
        return real(game, *arguments)
    except Error:
        raise Error("No.") from None


def sampling_anything(is_let_through):
    def sample(real, game, view, seed):
        return game.deal(seed) if is_let_through(view) else real(game, view, seed)

    return sample


def on_resumed(fault):
    """A fault that only a resumed state has."""

    def member(real, state, *args, **keywords):
        if "snapshot" in state.dealt and state.steps:
            return fault(real, state, *args, **keywords)
        return real(state, *args, **keywords)

    return member


def no_pass(real, state, seat, action, **prompt):
    return real(state, seat, "" if str(action) == "pass" else action, **prompt)


def doubled(outcome):
    payments = tuple(evolve(each, amount=2 * each.amount) for each in outcome.payments)
    return evolve(outcome, payments=payments, scores=tuple(2 * each for each in outcome.scores))


def with_higher_stakes(view, _):
    return evolve(view, outcome=view.outcome and doubled(view.outcome))


def events_from_before(real, state, *args):
    return real(state.game.deal(0) if "snapshot" in state.dealt else state, *args)


def with_a_seed(dealt, _):
    return dealt | {"seed": 1} if "snapshot" in dealt else dealt


def deal_at_prompt_0(real, game, seed=None, **keywords):
    if "snapshot" in keywords:
        keywords["snapshot"] |= {"prompt": 0}
    return real(game, seed, **keywords)


def mending_the_prompt(real, game, data):
    return real(game, data | {"prompt": int(data["prompt"])})


def blind_to(code):
    return changing(lambda refusal, _: None if refusal and refusal.code == code else refusal)


def refusing_the_legal(real, view, action):
    return real(view, action) or real(view, "")


FAULTS = [
    ("its place in cards", Game, "cards", changing(lambda cards, _: cards[::-1])),
    ("every card in play", Game, "cards", changing(lambda cards, _: cards[:13])),
    ("reads back as its card", bigtwo.Card, "text", lambda *_: "3d"),
    ("reads back as its hand", bigtwo.Hand, "text", lambda *_: "3d"),
    ("each rule, with its value", Game, "options", changing(lambda options, _: options[1:])),
    ("each rule, with its value", Game, "options", changed_options(value=None)),
    ("the first preset's", Game, "options", changed_options(default=None)),
    ("a label, help and a schema", Game, "options", changed_options(help=SILENCE)),
    ("an option is JSON", Game, "options", changed_options(schema={"enum": {1}})),
    ("a title and a description", Game, "describe", lambda *_: (SILENCE, SILENCE)),
    (
        "any mixture of texts and cards",
        Game,
        "parse",
        lambda real, game, cards: real(game, cards[:1] if isinstance(cards, list) else cards),
    ),
    ("in the order of its view", Game, "sort", changing(lambda cards, _: cards[::-1])),
    ("gives 1, 0, -1 or None", Game, "compare", changed_rank(lambda rank, *_: rank and 2 * rank)),
    ("the other way round", Game, "compare", changed_rank(lambda rank, *_: rank and 1)),
    (
        "a pass is below",
        Game,
        "compare",
        changed_rank(lambda rank, a, b: rank if a.kind == b.kind else None),
    ),
    (
        "compare and sort agree",
        Game,
        "compare",
        changed_rank(lambda rank, a, b: rank and -rank if a.kind == b.kind else rank),
    ),
    (
        "may follow another outranks it",
        Game,
        "compare",
        changed_rank(lambda rank, a, b: rank and 0 if a.kind == b.kind else rank),
    ),
    (
        "its text rank alike",
        Game,
        "compare",
        lambda real, game, a, b: None if isinstance(a, str) else real(game, a, b),
    ),
    (
        "lays down is a combination",
        Game,
        "classify",
        # `compare` classifies moves, and must still rank them.
        lambda real, game, cards: None if isinstance(cards, tuple) else real(game, cards),
    ),
    ("the cards that made it", Game, "classify", lambda real, game, _: real(game, "2s")),
    (
        "classify alike as text",
        Game,
        "classify",
        lambda real, game, cards: None if isinstance(cards, str) else real(game, cards),
    ),
    (
        "read as its cards",
        Game,
        "sort",
        lambda real, game, cards: () if cards and hasattr(cards[0], "kind") else real(game, cards),
    ),
    ("a combination is JSON", bigtwo.Combination, "to_dict", lambda _, made: {"all": made.cards}),
    ("a kind and a text", bigtwo.Combination, "text", lambda *_: ""),
    ("value is a whole number", bigtwo.Score, "value", changing(lambda value, _: float(value))),
    ("to_dict() has its value", bigtwo.Score, "to_dict", lambda *_: {}),
    (
        "as much in score as in play",
        Game,
        "score",
        lambda real, _, hand: real(bigtwo.game(**SMALL | {"tiers": [[1, 3]]}), hand),
    ),
    (
        "a snapshot is JSON",
        State,
        "snapshot",
        changing(lambda s, _: s | {"passed": (*s["passed"],)}),
    ),
    ("the same views", State, "snapshot", changed_snapshot(prompt=0)),
    ("has no history", State, "events", events_from_before),
    ("dealt names its snapshot", State, "dealt", changing(with_a_seed)),
    ("loads as an equal state", Game, "deal", deal_at_prompt_0),
    ("refuses an impossible snapshot", Game, "resume", forgiving),
    ("names the key", Game, "resume", wordless),
    ("allows the same moves", State, "check", on_resumed(no_pass)),
    ("to the same end", State, "view", on_resumed(changing(with_higher_stakes))),
    ("a sample plays to an end", State, "expire", on_resumed(lambda _, state: state)),
    ("no card of a sample", State, "census", on_resumed(changing(lambda cards, _: cards[1:]))),
    (
        "the view that it was made from",
        Game,
        "sample",
        sampling_anything(lambda view: getattr(view, "legal_actions", None) == () and view.prompt),
    ),
    ("the same sample", Game, "sample", lambda real, game, view, _: real(game, view, next(TICKS))),
    ("other samples", Game, "sample", lambda real, game, view, _: real(game, view, 0)),
    ("what is no view", Game, "sample", sampling_anything(lambda view: isinstance(view, State))),
    ("has no sample", Game, "sample", sampling_anything(lambda view: view.outcome)),
    ("has no snapshot", resuming, "snapshot", lambda *_: {}),
    ("ends with the state itself", resuming, "history", changing(lambda past, _: past[:-1])),
    ("a state for each step", resuming, "history", changing(lambda past, _: past[1:])),
    ("counts each seat's hand", State, "view", changed_view(hand_sizes=(4, 4, 4))),
    ("a turn until the end", State, "view", changing(lambda v, _: evolve(v, turn=v.turn or 0))),
    ("JSON gives an equal view", Game, "read_view", changed_view(passed=())),
    ("refuses an impossible view", Game, "read_view", mending_the_prompt),
    ("impossible view names the key", Game, "read_view", wordless),
    ("what state.check gives, for seat None", bigtwo.View, "check", blind_to("unknown_seat")),
    ("view.check gives what state.check", bigtwo.View, "check", blind_to("too_low")),
    ("view.check gives what state.check", bigtwo.View, "check", blind_to("unreadable")),
    ("view.check gives what state.check", bigtwo.View, "check", blind_to("not_your_turn")),
    ("view.check gives what state.check", bigtwo.View, "check", refusing_the_legal),
]


@pytest.mark.parametrize(("promise", "owner", "name", "fault"), FAULTS, ids=[f[0] for f in FAULTS])
def test_a_broken_rulebook_fails_on_its_promise(monkeypatch, promise, owner, name, fault):
    monkeypatch.setattr(resuming, "MOST_MOVES", 50)
    monkeypatch.setattr(Game, "cards", property(lambda _: DECK))  # So that it can be wrapped.
    plant(monkeypatch, owner, name, fault)
    with pytest.raises(AssertionError) as failure:
        testing.check_game(bigtwo.game(**SMALL))
    assert promise in str(failure.value)


TWO_CLAIMS = {
    "hands": ["1112223334455z", "46m111222333p44s", "55m444555666p88s", "111222333666s9p"],
    "discards": ["9m", "9m", "9m", "9m"],
    "offer": "5m",
    "turn": 0,
    "dealer": 0,
    "round_wind": "east",
    "robbing": False,
    "passed_wins": [""] * 4,
    "liabilities": [],
}
"""Seat 1 can chow the offer, seat 2 can pung it, and each would also win on it."""


def check_a_claim():
    testing.check_deal(mahjong.game().resume(TWO_CLAIMS, seed=1))


def test_a_claim_that_takes_the_card_from_a_higher_one_fails(monkeypatch):
    check_a_claim()
    monkeypatch.setattr(mahjong.Game, "compare", lambda *_: None)
    with pytest.raises(AssertionError, match="no answer outranks the claim"):
        check_a_claim()


def test_a_winning_hand_that_scores_otherwise_than_it_was_paid_fails(monkeypatch):
    plant(monkeypatch, mahjong.Game, "score", changing(lambda s, _: evolve(s, worth=s.worth + 1)))
    with pytest.raises(AssertionError, match="as much in score as in play"):
        check_a_claim()


def test_a_snapshot_that_forgets_a_sealed_answer_fails(monkeypatch):
    plant(monkeypatch, mahjong.State, "snapshot", changed_snapshot(answers=None))
    with pytest.raises(AssertionError, match="asks the same seats"):
        check_a_claim()


def test_a_sample_in_which_another_seat_has_answered_fails(monkeypatch):
    def sample(real, game, view, seed):
        state = real(game, view, seed)
        others = [seat for seat in state.to_act if seat != view.seat]
        return state.apply(others[0], state.default_action(others[0])) if others[1:] else state

    plant(monkeypatch, erqishi.Game, "sample", sample)
    with pytest.raises(AssertionError, match="no other seat has answered"):
        testing.check_game(erqishi.game())


@frozen
class Theirs:
    """Stands for someone else's game or state: it has the members of its protocol, and no more."""

    inner: object

    def __getattr__(self, name):
        protocol = cardrules.Rulebook if isinstance(self.inner, Game) else cardrules.State
        if name.startswith("_") or not hasattr(protocol, name):
            raise AttributeError(name)
        member = getattr(self.inner, name)
        if name == "deal":
            return lambda seed=None, after=None, **more: Theirs(
                member(seed, after=after and after.inner, **more)
            )
        return (lambda *a, **k: theirs(member(*a, **k))) if callable(member) else theirs(member)


def theirs(value):
    return Theirs(value) if isinstance(value, (Game, State)) else value


def check_theirs():
    games = {"bigtwo": lambda **options: Theirs(bigtwo.game(**options))}
    testing.check_game(games["bigtwo"](**SMALL), games=games)


def test_a_rulebook_needs_nothing_but_the_protocols_to_be_checked(monkeypatch):
    check_theirs()
    plant(monkeypatch, State, "snapshot", changed_snapshot(prompt=0))
    with pytest.raises(AssertionError, match="the same views"):
        check_theirs()


def test_a_rulebook_that_lacks_the_later_members_is_held_to_the_rest(monkeypatch):
    monkeypatch.delattr(Game, "read_view")
    monkeypatch.delattr(bigtwo.View, "check")
    testing.check_game(bigtwo.game(**SMALL))
    testing.check_deal(cardrules.Match(bigtwo.game(**SMALL), 1, deals=2))
    plant(monkeypatch, State, "snapshot", changed_snapshot(prompt=0))
    with pytest.raises(AssertionError, match="the same views"):
        testing.check_game(bigtwo.game(**SMALL))


def test_a_view_that_checks_is_held_to_it_though_its_game_reads_no_views(monkeypatch):
    monkeypatch.delattr(Game, "read_view")
    plant(monkeypatch, bigtwo.View, "check", blind_to("too_low"))
    with pytest.raises(AssertionError, match=r"view\.check gives what"):
        testing.check_game(bigtwo.game(**SMALL))


def test_the_view_of_a_match_that_checks_wrongly_fails(monkeypatch):
    plant(monkeypatch, cardrules.MatchView, "check", blind_to("game_over"))
    with pytest.raises(AssertionError, match=r"view\.check gives what"):
        testing.check_deal(cardrules.Match(bigtwo.game(**SMALL), 1, deals=2))


def test_a_view_that_forgets_its_sealed_answer_fails(monkeypatch):
    plant(monkeypatch, mahjong.View, "check", lambda real, v, m: real(evolve(v, answer=None), m))
    with pytest.raises(AssertionError, match=r"view\.check gives what"):
        check_a_claim()
