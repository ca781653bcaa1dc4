"""A PettingZoo environment for each game: `env("mahjong")`. One episode is one deal.

`docs/examples.md` lists the action ids and the parts of an observation. To watch random play:

    python examples/pettingzoo_env.py mahjong --preset singapore --seed 7
"""

import argparse
import operator
import secrets
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, combinations, combinations_with_replacement, product
from typing import Any, NamedTuple, SupportsIndex

import cardrules
from cardrules import bigtwo, erqishi, mahjong

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
except ModuleNotFoundError as missing:
    INSTALL = f'This example needs {missing.name}: pip install ".[examples]"'
    if __name__ == "__main__":
        raise SystemExit(INSTALL) from None
    raise ModuleNotFoundError(INSTALL, name=missing.name) from None

Observation = dict[str, NDArray[np.int8]]

RANKS, SUITS = "3456789TJQKA2", "dchs"
CARDS, TILES, STRIPS = (list(map(str, each.game().cards)) for each in (bigtwo, mahjong, erqishi))
BONUS = list(map(str, mahjong.game(preset="singapore").cards[len(TILES) :]))
DRAGON = bigtwo.game().parse_action(" ".join(rank + SUITS[0] for rank in RANKS))
"""There are 67 million dragons and a hand holds one at most, so all have the id of this one."""
WINDS = ("east", "south", "west", "north")
MOST = 127
"""No number in an observation is larger."""


def bigtwo_actions(rules: bigtwo.Rules) -> Iterator[str]:
    """The pass, and every play that a preset allows. A house's further plays come last."""

    def alike(size: int, rank: str) -> Iterator[tuple[str, ...]]:
        return combinations([rank + suit for suit in SUITS], size)

    def straights(runs: Iterable[str]) -> Iterator[tuple[str, ...]]:
        for run in runs:
            yield from product(*([rank + suit for suit in SUITS] for rank in run))

    def in_order(plays: Iterable[Iterable[str]]) -> list[str]:
        places = sorted(sorted(map(CARDS.index, play)) for play in plays)
        return ["play " + " ".join(CARDS[place] for place in play) for play in places]

    flushes = (five for suit in SUITS for five in combinations([r + suit for r in RANKS], 5))
    two_ranks = (
        larger + smaller
        for one, other in product(RANKS, repeat=2)
        for size in (3, 4)
        if one != other
        for larger, smaller in product(alike(size, one), alike(5 - size, other))
    )
    yield "pass"
    for size in (1, 2, 3):
        yield from in_order(play for rank in RANKS for play in alike(size, rank))
    yield from in_order(chain(straights(bigtwo.Rules().straights), flushes, two_ranks))
    yield from in_order(straights(rules.straights))
    if rules.four_cards != "none":
        yield from in_order(play for rank in RANKS for play in alike(4, rank))
    if rules.four_cards == "two_pairs":
        pairs = (product(alike(2, low), alike(2, high)) for low, high in combinations(RANKS, 2))
        yield from in_order(low + high for low, high in chain(*pairs))
    if rules.dragon:
        yield str(DRAGON)


def mahjong_actions(_: mahjong.Rules) -> Iterator[str]:
    """The pass, the win, and then the discards, pungs, kongs and chows."""
    yield from ("pass", "win")
    yield from (f"{verb} {tile}" for verb in ("discard", "pung", "kong") for tile in TILES)
    yield from (f"chow {low}{low + 1}{low + 2}{suit}" for suit in "mps" for low in range(1, 8))


def erqishi_actions(_: erqishi.Rules) -> Iterator[str]:
    """The pass, the win, and then the discards, pungs, opens and eats."""
    yield from ("pass", "win")
    yield from (f"{verb} {card}" for verb in ("discard", "pung", "open") for card in STRIPS)
    game = erqishi.game()
    groups = [
        cards
        for cards in combinations_with_replacement(STRIPS, 3)
        if len(set(cards)) > 1 and game.classify(cards)
    ]
    for size in (1, 2, 3):
        for card in STRIPS:
            for laid in combinations_with_replacement([g for g in groups if card in g], size):
                # Beside the eaten card, a hand has at most two loose copies of anything.
                if max((Counter(chain(*laid)) - Counter([card])).values()) <= 2:
                    yield "eat " + ", ".join("".join(cards) for cards in laid)


def counts(kinds: list[str], cards: Iterable[object]) -> list[int]:
    """How many of each kind there are among the cards. `None` counts as no card."""
    held = Counter(map(str, cards))
    return [held[kind] for kind in kinds]


def from_my_seat(seat: int | None, seats: int) -> list[int]:
    """The seats in order of play, beginning with the observer's."""
    return [((seat or 0) + step) % seats for step in range(seats)]


def bigtwo_features(view: bigtwo.View) -> Iterator[Iterable[int]]:
    """The parts of an observation of Big Two."""
    for cards in (view.hand, view.table.cards if view.table else (), [view.must_include]):
        yield counts(CARDS, cards)
    for seat in from_my_seat(view.seat, len(view.hand_sizes)):
        yield counts(CARDS, view.played[seat])
        yield view.hand_sizes[seat], seat == view.turn, seat == view.table_seat, seat in view.passed
    if view.rules.spare_card:
        yield counts(CARDS, [view.spare])
        yield [seat == view.spare_seat for seat in from_my_seat(view.seat, len(view.hand_sizes))]


def mahjong_features(view: mahjong.View) -> Iterator[Iterable[int]]:
    """The parts of an observation of mahjong."""
    for tiles in (view.hand, [view.drawn], [view.offer], view.passed_wins):
        yield counts(TILES, tiles)
    yield view.stock_size, view.robbing, WINDS.index(view.round_wind)
    for seat in from_my_seat(view.seat, len(view.hand_sizes)):
        yield from on_the_table(TILES, view, seat)
    yield from mahjong_house_features(view)


def mahjong_house_features(view: mahjong.View) -> Iterator[Iterable[int]]:
    """The parts that only some house rules have. They come last, so that they move no other."""
    rules, seats = view.rules, from_my_seat(view.seat, len(view.hand_sizes))
    if rules.bonus_tiles != "none":
        yield from (counts(BONUS, view.bonus[seat]) for seat in seats)
    if rules.wild is not None:
        yield from (counts(TILES, [tile]) for tile in (view.wild, view.turned))
    if rules.swap_ban:
        yield counts(TILES, view.banned)
    if rules.bites or any(amount for _, amount in rules.kong_payments):
        for seat in seats:
            yield (
                min(MOST, sum(each.amount for each in view.payments if each.payer == seat)),
                min(MOST, sum(each.amount for each in view.payments if each.payee == seat)),
            )


def erqishi_features(view: erqishi.View) -> Iterator[Iterable[int]]:
    """The parts of an observation of Erqishi."""
    for cards in (view.hand, [view.offer], view.banned, view.passed_eats, view.passed_pungs):
        yield counts(STRIPS, cards)
    yield view.stock_size, view.flipped
    for seat in from_my_seat(view.seat, len(view.hand_sizes)):
        yield from on_the_table(STRIPS, view, seat)


def on_the_table(
    kinds: list[str], view: mahjong.View | erqishi.View, seat: int
) -> Iterator[Iterable[int]]:
    """What lies in front of one seat: its sets of like cards, its other sets, its discards."""
    sets = [group.cards for group in view.sets[seat]]
    yield counts(kinds, chain(*(cards for cards in sets if len(set(cards)) == 1)))
    yield counts(kinds, chain(*(cards for cards in sets if len(set(cards)) > 1)))
    yield counts(kinds, view.discards[seat])
    yield view.hand_sizes[seat], len(sets), seat == view.turn, seat == view.dealer


class Encoding(NamedTuple):
    """How one game's actions and views become numbers."""

    actions: Callable[[Any], Iterable[str]]
    features: Callable[[Any], Iterable[Iterable[int]]]


ENCODINGS = {
    "bigtwo": Encoding(bigtwo_actions, bigtwo_features),
    "mahjong": Encoding(mahjong_actions, mahjong_features),
    "erqishi": Encoding(erqishi_actions, erqishi_features),
}


class Ids(dict[cardrules.Action, int]):
    """Each action's id."""

    def __missing__(self, action: cardrules.Action) -> int:
        if DRAGON in self and len(action.cards) == len(DRAGON.cards):
            return self[DRAGON]
        raise KeyError(action)


def action_ids(game: cardrules.Game) -> Ids:
    """Each action's id. One that is listed twice keeps its first place."""
    texts = dict.fromkeys(ENCODINGS[game.name].actions(game.rules))
    actions = dict.fromkeys(map(game.parse_action, texts))
    return Ids((action, id_) for id_, action in enumerate(actions))


class CardEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    """One of our games, an agent at a time. Seat 0 is the agent `player_0`."""

    def __init__(self, game: cardrules.Game, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise cardrules.Error(f'render_mode is "ansi", "human" or None, not {render_mode!r}.')
        if game.name not in ENCODINGS:
            raise cardrules.Error(f"There is an encoding only for {', '.join(ENCODINGS)}.")
        self.metadata = {"name": f"cardrules_{game.name}_v0", "render_modes": ["ansi", "human"]}
        self.game = game
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(game.seats)]
        self.ids = action_ids(game)
        self.actions = tuple(self.ids)
        """The action for each id."""
        self._seed: int | str = secrets.token_hex(32)
        self._episode = 0
        self.reset()
        shape = self.observe("player_0")["observation"].shape
        self._action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents
        }
        self._observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, MOST, shape, np.int8),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The action ids."""
        return self._action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Dict:
        """An `observation` and an `action_mask`, both flat arrays of int8."""
        return self._observation_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: object = None) -> None:
        """Deal as `game.deal(seed)` does. Later resets with no seed follow from the last seed."""
        if seed is None:
            self._episode += 1
            self.deal = self.game.deal(f"{self._seed}:{self._episode}")
        else:
            self.deal = self.game.deal(operator.index(seed))
            self._seed, self._episode = operator.index(seed), 0
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.deal.to_act[0]]

    def view(self, agent: str) -> cardrules.View:
        """The agent's view, which is what `cardrules.bots.basic` takes."""
        return self.deal.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        """What the agent may know, as numbers."""
        return self.encode(self.view(agent))

    def encode(self, view: cardrules.View) -> Observation:
        """A view as an observation. It reads nothing but the view, so it can't leak."""
        mask = np.zeros(len(self.actions), np.int8)
        mask[[self.ids[action] for action in view.legal_actions]] = 1
        features = chain.from_iterable(ENCODINGS[self.game.name].features(view))
        return {"observation": np.fromiter(features, np.int8), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        """Play an id for the selected agent. A masked one raises, and changes nothing."""
        if not self.agents:
            raise cardrules.Error("The episode is over: call reset().")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            if action is None:  # The agent leaves, and a deal can't go on with an empty seat.
                playing = [agent for agent in self.agents if not self.terminations[agent]]
                self.truncations.update(dict.fromkeys(playing, True))
            self._was_dead_step(action)
            return
        # Seats that can only pass get their turn too: skipping them would give their hands away.
        seat, move = self.deal.to_act[0], self._action(action)
        if move == DRAGON:
            held = (each for each in self.deal.legal_actions(seat) if self.ids[each] == action)
            move = next(held, move)
        self.deal = self.deal.apply(seat, move)
        if self.deal.outcome is None:
            self.agent_selection = self.agents[self.deal.to_act[0]]
        else:
            self.rewards = dict(zip(self.agents, self.deal.outcome.scores, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _action(self, id_: SupportsIndex | None) -> cardrules.Action:
        try:
            if (
                id_ is not None
                and not isinstance(id_, bool)
                and (place := operator.index(id_)) >= 0
            ):
                return self.actions[place]
        except (TypeError, IndexError):
            pass
        raise cardrules.Error(f"An action is a whole number from 0 to {len(self.actions) - 1}.")

    def render(self) -> str | None:
        """The table as the selected agent sees it: printed in "human" mode, and else returned."""
        shown = self.view(self.agent_selection).to_dict()
        outcome = shown.pop("outcome")
        shown["scores"] = outcome and outcome["scores"]
        del shown["rules"], shown["legal_actions"]
        lines = [f"{name}: {text}" for name, value in shown.items() if (text := written(value))]
        text = "\n".join(lines) + "\n"
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""


def written(value: object) -> str:
    """A field of a view's JSON form as text, with `|` between seats. Empty if it says nothing."""
    if isinstance(value, dict):
        if "payee" in value:
            return "({payer} paid {payee} {amount}: {reason})".format_map(value)
        if "payer" in value:  # A liability.
            return "{payer} for {seat} ({reason})".format_map(value)
        return str(value.get("text") or f"({written(value['cards']) or '????'})")
    if isinstance(value, list):
        if value and isinstance(value[0], list):
            return " | ".join(written(item) or "-" for item in value) * any(value)
        return " ".join(map(written, value))
    return "" if value is None or value is False else str(value)


def env(game: str | cardrules.Game, render_mode: str | None = None) -> CardEnv:
    """The environment for a game's name, or for a game made with house rules."""
    return CardEnv(cardrules.game(game) if isinstance(game, str) else game, render_mode)


def main() -> None:
    """Play one episode with random agents, and show how it ended."""
    parser = argparse.ArgumentParser(description="Play one episode with random agents.")
    parser.add_argument("game", choices=list(ENCODINGS))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--preset", metavar="NAME", help="one of the game's presets")
    args = parser.parse_args()
    try:
        game = cardrules.game(args.game, **({} if args.preset is None else {"preset": args.preset}))
    except cardrules.Error as error:
        parser.error(str(error))
    table = env(game, render_mode="ansi")
    table.reset(seed=args.seed)
    random = np.random.default_rng(abs(args.seed))
    while not table.deal.is_over:
        mask = table.observe(table.agent_selection)["action_mask"]
        table.step(random.choice(np.flatnonzero(mask)))
    print(table.render(), end="")


if __name__ == "__main__":
    main()
