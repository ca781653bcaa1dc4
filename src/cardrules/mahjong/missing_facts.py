"""Scoring a hand whose winds or winning tile were left out.

We never guess them. We try every case that fits what we were told, and answer only where the
missing facts can't make the answer wrong.
"""

from collections.abc import Mapping
from functools import reduce
from typing import NamedTuple, TypeVar

from attrs import evolve

from cardrules.core.errors import Error
from cardrules.core.language import ErrorMessage, Phrase
from cardrules.core.refusals import IllegalAction, Refusal
from cardrules.mahjong.actions import Action
from cardrules.mahjong.cards import SEATS, TILES, WIND_TILES, WINDS, Tile, Wind
from cardrules.mahjong.judging import check_minimum, check_way, no_winning_shape
from cardrules.mahjong.messages import errors
from cardrules.mahjong.position import Position
from cardrules.mahjong.scoring import Finish, Score
from cardrules.mahjong.systems.reading import OPENING, Win

T = TypeVar("T")


class Case(NamedTuple):
    """One way that the facts could have been."""

    seat_wind: Wind
    round_wind: Wind
    tile: Tile


class MissingFactsError(Error):
    """The answer depends on `facts`, which are the names of arguments that were left out."""

    def __init__(self, words: Phrase, facts: tuple[str, ...]) -> None:
        super().__init__(words.en, words.to_dict())
        self.words, self.facts = words, facts

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.words, self.facts)


def ask(message: ErrorMessage, *facts: str) -> MissingFactsError:
    """The error that asks for these facts by name."""
    names = [errors.WINNING_TILE if each == "tile" else Phrase(each, each) for each in facts]
    listed = reduce(lambda a, b: errors.BOTH.fill({"first": a, "second": b}), names)
    return MissingFactsError(message.wording.fill({"facts": listed}), facts)


def same_in_all(answers: Mapping[Case, T], message: ErrorMessage) -> T:
    """The answer that every case gives. If they differ, it asks for the facts that decide."""
    first, *rest = answers.values()
    if any(each != first for each in rest):
        raise ask(message, *_deciding(answers))
    return first


def winds_that_fit(win: Win) -> list[tuple[Wind, Wind]]:
    """Each seat wind and round wind that this win could have had."""
    seats = [wind for wind in WINDS if win.by not in OPENING or wind != "east"]
    return [
        (own, prevailing)
        for own in ([win.seat_wind] if win.seat_wind else seats)
        for prevailing in ([win.round_wind] if win.round_wind else WINDS)
    ]


def claims_in_any_winds(position: Position, win: Win) -> tuple[Action, ...]:
    """Seat 0's legal answers to the offer, which must be the same in all winds that fit."""
    assert position.offer is not None
    answers = {}
    # Winds bear on a claim only through the minimum, so without one any winds will do.
    for own, prevailing in winds_that_fit(win)[: None if position.rules.minimum_fan else 1]:
        seated = evolve(position, dealer=-WINDS.index(own) % SEATS, round_wind=prevailing)
        answers[Case(own, prevailing, position.offer)] = seated.legal(0)
    return same_in_all(answers, errors.ASK_FOR_WIN)


def score_in_any_winds(finish: Finish) -> Score:
    """What a hand is worth in every seat and round that fits. It raises if it is no win."""
    if finish.win.seat_wind and finish.win.round_wind:
        if isinstance(verdict := _verdict(finish), Refusal):
            raise IllegalAction(verdict)
        return verdict
    return _lowest([finish])


def score_on_any_tile(finish: Finish) -> Score:
    """The lowest score that a hand has, whichever of its concealed tiles was the winning one."""
    return evolve(_lowest(_on_each_tile(finish)), is_tile_named=False)


def scored_again(score: Score, winners: int) -> dict[Case, Score]:
    """The score in every case that fits it, for the real number of winners."""
    finish = score.finish._replace(win=score.finish.win._replace(winners=winners))
    cases = _cases([finish] if score.is_tile_named else _on_each_tile(finish))
    return {case: again for case, each in cases.items() if (again := each.score())}


def in_winds(score: Score, seat_wind: Wind, round_wind: Wind) -> Score:
    """The same hand and horses in these winds. It raises if that is no win."""
    win = score.finish.win._replace(seat_wind=seat_wind, round_wind=round_wind)
    finish = score.finish._replace(win=win)
    again = score_in_any_winds(finish) if score.is_tile_named else score_on_any_tile(finish)
    return evolve(again, lacks_horses=score.lacks_horses).with_horses(score.horses)


def _lowest(finishes: list[Finish]) -> Score:
    """The score that holds for all of these, which differ only in their winning tile."""
    verdicts = {case: _verdict(each) for case, each in _cases(finishes).items()}
    scores = {case: each for case, each in verdicts.items() if isinstance(each, Score)}
    if not same_in_all({case: case in scores for case in verdicts}, errors.ASK_FOR_WIN):
        refusals = [each for each in verdicts.values() if isinstance(each, Refusal)]
        raise IllegalAction(min(refusals, key=lambda each: each.facts.get("fan", 0)))
    lowest = min(scores.values(), key=lambda each: each.fan)
    finish = next(each for each in finishes if each.tile is lowest.tile)
    without_winds = finish.score()
    assert without_winds is not None
    if without_winds.fan > lowest.fan:
        fans = {case: each.fan for case, each in scores.items() if case.tile is lowest.tile}
        same_in_all(fans, errors.ASK_FOR_SCORE)
    # A hand with all four flowers has its own flower in any seat, so it may score more than this.
    return without_winds if without_winds.fan == lowest.fan else evolve(lowest, finish=finish)


def _verdict(finish: Finish) -> Score | Refusal:
    """The score of a win, or the refusal that the referee would give."""
    rules, win = finish.rules, finish.win
    if refusal := check_way(win.by, finish.tile, finish.shapes.wild, rules):
        return refusal
    if (score := finish.score()) is None:
        return no_winning_shape(finish)
    alone = score if win.winners == 1 else finish._replace(win=win._replace(winners=1)).score()
    assert alone is not None
    return check_minimum(alone.fan, rules) or score


def _cases(finishes: list[Finish]) -> dict[Case, Finish]:
    return {
        Case(own, prevailing, each.tile): each._replace(
            win=each.win._replace(seat_wind=own, round_wind=prevailing)
        )
        for each in finishes
        for own, prevailing in winds_that_fit(each.win)[: None if _heeds_winds(each) else 1]
    }


def _heeds_winds(finish: Finish) -> bool:
    """Only wind tiles and flowers score by the winds. For other hands one case stands for all."""
    return bool(finish.win.bonus) or not set(WIND_TILES.values()).isdisjoint(finish.tiles())


def _on_each_tile(finish: Finish) -> list[Finish]:
    """The same 14 tiles, won on each one that could have come last."""
    concealed, by = finish.hand + finish.tile.packed, finish.win.by
    return [
        finish._replace(hand=concealed - tile.packed, tile=tile)
        for tile in dict.fromkeys(TILES.unpack(concealed))
        if not check_way(by, tile, finish.shapes.wild, finish.rules)
        and (by != "robbed_kong" or finish.tiles().count(tile) == 1)
    ] or [finish]


def _deciding(answers: Mapping[Case, T]) -> list[str]:
    """The facts that change the answer while the other two stay as they are."""
    found = []
    for place, fact in enumerate(Case._fields):
        seen: dict[object, T] = {}
        for case, answer in answers.items():
            if seen.setdefault(case[:place] + case[place + 1 :], answer) != answer:
                found.append(fact)
                break
    return found
