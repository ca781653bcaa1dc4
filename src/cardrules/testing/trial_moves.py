"""Moves to try on a state: ones that are almost legal, and things that are no move at all."""

from collections.abc import Iterable
from contextlib import suppress
from random import Random

from cardrules.core.protocols import Action, State
from cardrules.core.refusals import IllegalAction

NO_INT: tuple[object, ...] = (None, True, False, 0.0, 1.0, float("nan"), "0", b"0", [0], {})
"""Values that are no seat and no prompt, although `True == 1` and `0.0 == 0`."""

NO_ACTION: tuple[object, ...] = (None, True, 0, b"pass", ["pass"], {}, "", "\ud800", "\x1b[2J\x00")


class TrialMoves:
    """Learns a game's verbs and cards from a deal, and makes up moves from them."""

    def __init__(self, seed: int) -> None:
        self._chance = Random(seed)
        self._known: dict[str, dict[Action, None]] = {}

    def learn(self, actions: Iterable[Action]) -> None:
        """Remember moves that were legal for some seat, at some time."""
        for action in actions:
            self._known.setdefault(action.kind, {})[action] = None

    def make(self, state: State, seat: int) -> list[Action]:
        """For each verb: moves that were legal earlier, and moves that use this seat's cards."""
        hand = list(state.view(seat).hand)
        latest = [card for _, action in state.steps[-state.game.seats :] for card in action.cards]
        moves = []
        for kind, known in self._known.items():
            for model in self._chance.sample(list(known), min(len(known), 2)):
                moves.append(model)
                size = len(model.cards)
                start = self._chance.randint(0, max(len(hand) - size, 0))
                for cards in (hand[start : start + size], (latest + hand[start:])[:size]):
                    with suppress(IllegalAction):
                        moves.append(state.game.parse_action(" ".join([kind, *map(str, cards)])))
        return moves
