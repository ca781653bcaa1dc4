"""Records: one format for saving a deal, auditing it, and writing it by hand."""

import json
import re
from collections.abc import Callable
from typing import TypeVar

from attrs import evolve, frozen

from cardrules.catalogue import Makers, check_makers, maker
from cardrules.core.checks import mapping
from cardrules.core.errors import Error, quote
from cardrules.core.extras import has_members
from cardrules.core.language import Phrase
from cardrules.core.limits import OPTION_ITEMS
from cardrules.core.protocols import State
from cardrules.core.refusals import IllegalAction, Refusal
from cardrules.core.serialise import JsonObject, plain
from cardrules.core.signatures import parameter_names
from cardrules.match import Match
from cardrules.records import strict_json

T = TypeVar("T")

FORMAT = 1

_REQUIRED = ("game", "deal", "steps")
_OPTIONAL = ("format", "options", "scores", "match", "name", "meta")
KEYS = (*_REQUIRED, *_OPTIONAL)
_STEP = re.compile(r"\s*(-?\d{1,9})\s(.*)", re.DOTALL)
_SEATS = {f"{seat} ": seat for seat in range(10)}

_BAD_STEP = Phrase("Step {step} is refused ({code}): {why}", "第{step}步不合规则（{code}）：{why}")
_WRONG_SCORES = Phrase(
    "The record's scores are {claimed}, but the rules give {due}.",
    "记录的得分是{claimed}，按规则应为{due}。",
)
_NOT_OVER = Phrase(
    "The record's scores are {claimed}, but the deal is not over.",
    "记录的得分是{claimed}，但这一局还没有结束。",
)
_OK = Phrase("The record is in order.", "记录无误。")


class DamagedText(str):
    """A stretch of a file in which no record could be found."""

    note = ""
    """Which lines it covers. It follows the reason that the text can't be read."""


@frozen
class Verdict:
    """What an audit found."""

    ok: bool
    state: State
    """The deal, as far as its steps were legal."""
    step: int | None
    """The first bad step, counting from 1."""
    refusal: Refusal | None
    """Why that step is refused."""
    _wording: Phrase

    def message(self, lang: str = "en") -> str:
        """The verdict in words."""
        return self._wording.text(lang)

    def to_dict(self) -> JsonObject:
        """The verdict without its state, and the scores that the rules give."""
        return {
            "ok": self.ok,
            "step": self.step,
            "refusal": plain(self.refusal),
            "scores": _scores(self.state),
            "message": plain(self._wording),
        }


def dumps(state: State) -> str:
    """One line of JSON, from which `loads` gives an equal state.

    It is for the host's eyes only: it shows every card, and in a match also the deals to come.
    """
    if not has_members(state, "dealt"):
        raise Error(f"Only a state or a match can be saved, not {quote(state)}.")
    record = {
        "format": FORMAT,
        "game": state.game.name,
        "options": state.game.rules.to_dict(),
        "deal": state.dealt,
        "steps": [f"{seat} {action}" for seat, action in state.steps],
        "scores": _scores(state),
    }
    if isinstance(state, Match):
        record["match"] = state.saved()
    return json.dumps(record)


def loads(text: str, *, games: Makers | None = None) -> State:
    """The state that a record leads to. Raises `Error` if it is broken or has an illegal step.

    A saved match gives a `Match`. For a game's own type, test `isinstance(state, bigtwo.State)`.
    `games` adds other people's games: for each name, the function that makes it from options.
    """
    verdict = _replay(read(text), games)
    if not verdict.ok:
        raise Error(verdict.message())
    return verdict.state


def audit(text: str, *, games: Makers | None = None) -> Verdict:
    """Judge a record's steps and scores. Raises `Error` only if it can't be read or dealt."""
    return judge(read(text), games)


def judge(record: JsonObject, games: Makers | None = None) -> Verdict:
    """The audit of a record that `read` gave."""
    verdict = _replay(record, games)
    claimed, due = record.get("scores"), _scores(verdict.state)
    if not verdict.ok or "scores" not in record or claimed == due:
        return verdict
    wording = _NOT_OVER if due is None else _WRONG_SCORES
    facts = {"claimed": json.dumps(claimed), "due": json.dumps(due)}
    return Verdict(False, verdict.state, None, None, wording.fill(facts))


def _scores(state: State) -> list[int] | None:
    outcome = (state.deal if isinstance(state, Match) else state).outcome
    return None if outcome is None else list(outcome.scores)


def read(text: str) -> JsonObject:
    """A record's keys and values, checked as far as they can be without its game."""
    try:
        return _checked(mapping("record", strict_json.read(text)))
    except Error as error:
        if isinstance(text, DamagedText) and text.note:
            raise Error(f"{error} {text.note}") from None
        raise


def _checked(record: JsonObject) -> JsonObject:
    for key in record.keys() & {"format", "scores", "match"}:
        record[key] = strict_json.whole_numbers(record[key])
    version = record.get("format", FORMAT)
    if type(version) is not int or version != FORMAT:
        raise Error(f"The record's format is {quote(version)}, and this release reads {FORMAT}.")
    mapping("record", record, _REQUIRED, _OPTIONAL)
    if not isinstance(record["steps"], list):
        raise Error(f"The record's steps must be a list, not {quote(record['steps'])}.")
    scores = record.get("scores")
    if scores is not None and not (
        isinstance(scores, list)
        and len(scores) <= OPTION_ITEMS
        and all(type(score) is int for score in scores)
    ):
        raise Error("The record's scores must be null, or a whole number for each seat.")
    return record


def _replay(record: JsonObject, games: Makers | None) -> Verdict:
    verdict = _replay_deal(record, games)
    if "match" not in record:
        return verdict
    return evolve(verdict, state=Match.restore(verdict.state, record["match"]))


def _replay_deal(record: JsonObject, games: Makers | None) -> Verdict:
    check_makers(games)
    make = maker(record["game"], games)
    options, deal = record.get("options", {}), record["deal"]
    if record["game"] not in (games or ()):  # Other people's games may want their floats.
        options, deal = strict_json.whole_numbers([options, deal])
    game = _call("options", make, options)
    if not has_members(game, "deal"):
        raise Error(f"games[{quote(record['game'])}] must make a game, not {quote(game)}.")
    state = _call("deal", game.deal, deal)
    steps = [_step(number, step) for number, step in enumerate(record["steps"], 1)]
    for number, (seat, action) in enumerate(steps, 1):
        try:
            state = state.apply(seat, action)
        except IllegalAction as illegal:
            refusal = illegal.refusal
            why = Phrase.of(refusal.message)
            wording = _BAD_STEP.fill({"step": number, "code": refusal.code, "why": why})
            return Verdict(False, state, number, refusal, wording)
    return Verdict(True, state, None, None, _OK)


def _step(number: int, step: object) -> tuple[int, str]:
    if type(step) is str and (seat := _SEATS.get(step[:2])) is not None:  # As `dumps` writes it.
        return seat, step[2:]
    parts = _STEP.fullmatch(step) if isinstance(step, str) else None
    if parts is None:
        raise Error(
            f'Step {number} must be a seat and an action, like "1 pass", not {quote(step)}.'
        )
    return int(parts[1]), parts[2]


def _call(what: str, function: Callable[..., T], keywords: object) -> T:
    """Call a game's own function with a record's keywords, once their names are checked."""
    names = parameter_names(function)
    allowed = None if names is None else [name for name in names if name != "after"]
    return function(**mapping(what, keywords, optional=allowed))
