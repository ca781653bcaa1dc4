"""A bot that looks ahead, in any of the games: `python -m examples.search_bot`.

It guesses the hidden cards, plays each of its best hints out with basic bots in every seat, and
keeps the move that scores most. It knows only its view, so it cannot cheat.
"""

from dataclasses import dataclass
from math import hypot

import cardrules
from cardrules import bots

FAIR_TRIAL = 4
"""No move is given up before it has been tried on this many guesses."""


@dataclass(frozen=True)
class SearchBot:
    """A bot for the deals of one game. The same seed and view always give the same move."""

    game: cardrules.Rulebook
    seed: int | str
    playouts: int = 100
    """The most deals that it plays out for one move."""
    width: int = 4
    """How many of the best hints it compares."""

    def __post_init__(self) -> None:
        if not 1 <= self.width <= self.playouts:
            raise ValueError("width must be at least 1, and playouts at least the width.")

    def __call__(self, view: cardrules.TableView) -> cardrules.Action:
        """The first hint, unless another does clearly better."""
        moves: list[cardrules.Action] = [hint.action for hint in view.hints()[: self.width]]
        first, seat = moves[0], view.seat
        assert seat is not None  # A spectator's `hints()` has raised an error.
        gains: dict[cardrules.Action, list[int]] = {move: [] for move in moves[1:]}
        budget, guesses = self.playouts, 0
        while gains and budget > len(gains):
            budget -= 1 + len(gains)
            guesses += 1
            # Every move meets the same guess, so that the luck of the cards cancels.
            state = self.game.sample(view, f"{self.seed}:{view.prompt}:{guesses}")
            par = score_after(state, seat, first)
            for move, gained in gains.items():
                gained.append(score_after(state, seat, move) - par)
            if guesses >= FAIR_TRIAL:
                gains = {move: each for move, each in gains.items() if sum(each) > -noise(each)}
        margins = {move: sum(each) - noise(each) for move, each in gains.items()}
        return max([first, *margins], key=lambda move: margins.get(move, 0))


def noise(gains: list[int]) -> float:
    """How far from 0 their sum would usually fall, if the two moves were equally good."""
    return hypot(*gains)


def score_after(state: cardrules.State, seat: int, move: cardrules.Action) -> int:
    """What the seat scores if it makes this move, and basic bots play the rest."""
    state = cardrules.pass_forced(state.apply(seat, move))
    while state.outcome is None:
        mover = state.to_act[0]
        state = cardrules.pass_forced(state.apply(mover, bots.basic(state.view(mover))))
    return state.outcome.scores[seat]


def main() -> None:
    """Play one deal of Big Two against three basic bots, on a small budget."""
    game = cardrules.game("bigtwo")
    searcher = SearchBot(game, seed=1, playouts=16)
    end = bots.play_out(game.deal(seed=7), [searcher, bots.basic, bots.basic, bots.basic])
    assert end.outcome is not None
    print("Scores, with the search bot first:", *end.outcome.scores)


if __name__ == "__main__":
    main()
