"""The PettingZoo environment: its ids, its masks, its rewards, and what it keeps hidden."""

import subprocess
import sys
from contextlib import nullcontext
from functools import cache
from math import comb

import pytest

import cardrules
from cardrules import bots
from tests.bigtwo.written import LEAD
from tests.support import ROOT, cases, play

pytest.importorskip("pettingzoo", reason="needs the extra `examples`")

import numpy as np
from pettingzoo.test import api_test, seed_test

from cardrules.testing import check_no_leaks
from examples.pettingzoo_env import BONUS, CARDS, STRIPS, TILES, env

SCRIPT = str(ROOT / "examples" / "pettingzoo_env.py")

shared_env = cache(env)

HOUSES = {
    "hongkong": (cardrules.game("mahjong", preset="hongkong"), 563 + 4 * 12 + 34),
    "singapore": (cardrules.game("mahjong", preset="singapore"), 563 + 4 * 12 + 4 * 2),
    "tuidaohu": (cardrules.game("mahjong", preset="tuidaohu"), 563 + 4 * 2),
    "turned": (cardrules.game("mahjong", preset="tuidaohu", wild="turned"), 563 + 2 * 34 + 4 * 2),
    "bigtwo": (
        cardrules.game(
            "bigtwo", seats=3, hand_size=17, spare_card=True, four_cards="two_pairs", dragon=True
        ),
        3 * 52 + 3 * (52 + 4) + 52 + 3,
    ),
    "erqishi": (cardrules.game("erqishi", swap_ban=False, doublings=[]), 294),
}
"""Games with the house rules that add to an environment, and the size of an observation."""


def house(name):
    return shared_env(HOUSES[name][0], "ansi")


@pytest.fixture(params=list(cardrules.GAMES))
def table(request):
    table = shared_env(request.param, "ansi")
    table.reset(seed=3)
    return table


def frozen(observation):
    return tuple(array.tobytes() for array in observation.values())


@pytest.mark.filterwarnings("ignore:Observation space for each agent", "ignore:Action mask numpy")
def test_pettingzoo_accepts_the_api(table):
    api_test(table, num_cycles=100)


def test_pettingzoo_accepts_the_seeding(table):
    tables = iter([table, env(table.game)])
    seed_test(lambda: next(tables), num_cycles=100)


def test_observations_give_away_nothing_hidden(table):
    def observe(state, seat):
        table.deal = state
        return frozen(table.observe(f"player_{seat}"))

    check_no_leaks(table.game, seeds=[0], observe=observe, twins=2)


def test_the_leak_test_would_catch_an_observation_of_the_next_hand():
    table = shared_env("bigtwo", "ansi")

    def observe(state, seat):
        return frozen(table.encode(state.view((seat + 1) % 4)))

    with pytest.raises(AssertionError):
        check_no_leaks(table.game, seeds=[0], observe=observe, twins=2)


def test_big_two_has_an_id_for_the_pass_and_for_every_combination():
    straights, flushes = 10 * 4**5, 4 * comb(13, 5) - 40
    full_houses, fours = 13 * 4 * 12 * 6, 13 * 48
    plays = 52 + 13 * 6 + 13 * 4 + straights + flushes + full_houses + fours
    assert shared_env("bigtwo", "ansi").action_space("player_0").n == 1 + plays == 19_899


def test_the_manual_lists_the_ids_as_they_are():
    manual = (ROOT / "docs" / "examples.md").read_text("utf-8")
    for name in cardrules.GAMES:
        actions = shared_env(name, "ansi").actions
        lines = [line for line in manual.splitlines() if line.startswith(f"| `{name}` |")]
        rows = [[cell.strip(" `") for cell in line.split("|")[2:6]] for line in lines]
        covered = []
        for ids, _, first, last in rows:
            low, _, high = ids.replace(",", "").partition("–")
            span = range(int(low), int(high or low) + 1)
            assert (str(actions[span[0]]), str(actions[span[-1]])) == (first, last or first)
            covered += span
        assert covered == list(range(len(actions)))


def test_house_rules_move_no_id_and_a_further_straight_is_added_at_the_end():
    usual = shared_env("bigtwo", "ansi").actions
    house = env(cardrules.game("bigtwo", preset="taiwan", straights=["34567", "JQKA2"])).actions
    assert house[: len(usual)] == usual
    assert len(house) == len(usual) + 4**5 - 4  # Those in one suit have their ids as flushes.


@pytest.mark.parametrize("name", HOUSES)
def test_a_house_game_stays_in_its_spaces_and_pays_the_deals_scores(name):
    table, size = house(name), HOUSES[name][1]
    table.reset(seed=3)
    while not table.deal.is_over:
        agent = table.agent_selection
        observation, view = table.observe(agent), table.view(agent)
        assert observation["observation"].shape == (size,)
        assert table.observation_space(agent).contains(observation)
        assert observation["action_mask"].sum() == len(view.legal_actions)
        table.step(table.ids[bots.basic(view)])
    assert tuple(table.rewards.values()) == bots.play_out(table.game.deal(3)).outcome.scores
    assert "\nscores: " in table.render()


def test_plays_of_four_cards_and_the_dragon_come_after_the_usual_ids():
    usual, actions = shared_env("bigtwo", "ansi").actions, house("bigtwo").actions
    assert actions[: len(usual)] == usual
    sizes = [len(action.cards) for action in actions[len(usual) :]]
    assert sizes == [4] * (13 + comb(13, 2) * 6 * 6) + [13]


def test_the_last_id_plays_whichever_dragon_is_held_and_nothing_else():
    table, dragon = house("bigtwo"), "3d 4c 5h 6s 7d 8c 9h Ts Jd Qc Kh As 2d"
    last = len(table.actions) - 1
    for hand, is_legal in ((dragon.replace("2d", "3s"), False), ("3d", False), (dragon, True)):
        table.reset(seed=0)
        table.deal = table.game.resume(LEAD | {"hands": [hand, "4d", "5d"], "turn": 0})
        assert table.observe("player_0")["action_mask"][last] == is_legal
        with nullcontext() if is_legal else pytest.raises(cardrules.IllegalAction):
            table.step(last)
    assert table.deal.outcome.winners == (0,)


def test_the_spare_card_and_its_seat_end_the_observation():
    table = house("bigtwo")
    state = table.game.deal(1, hands=["", "3d", ""], stock="2s")
    numbers = table.encode(state.view(2))["observation"].tolist()
    assert numbers[-55:] == [0] * 51 + [1] + [0, 0, 1]


def test_bonus_tiles_and_what_they_were_paid_are_observed_from_the_observer_on():
    table, rest = house("singapore"), ["123456789p1234z", "123456789s1234z", "123456789m1234z"]
    state = table.game.deal(1, hands=["123456789m123z12a", *rest], stock="55z")
    numbers = table.encode(state.view(3))["observation"][563:].tolist()
    assert [divmod(place, 12) for place in range(48) if numbers[place]] == [
        (1, BONUS.index("1a")),
        (1, BONUS.index("2a")),
    ]
    assert numbers[48:] == [4, 0, 0, 12, 4, 0, 4, 0]  # A dealt bite is twice 2, from each.
    table.deal, table.agent_selection = state, "player_0"
    assert "(1 paid 0 4: dealt_bite)" in table.render()
    rich = env(cardrules.game("mahjong", preset="singapore", bites=1000))
    state = rich.game.deal(**state.dealt)
    assert rich.encode(state.view(0))["observation"][-8:-4].tolist() == [0, 127, 127, 0]


def test_the_wild_and_the_turned_tile_are_observed():
    table = house("turned")
    numbers = table.encode(table.game.deal(1, stock="9p").view(1))["observation"][563:]
    assert [(place // 34, TILES[place % 34]) for place in np.flatnonzero(numbers)] == [
        (0, "1p"),
        (1, "9p"),
    ]


def test_a_banned_discard_is_observed_by_its_seat_alone():
    table = house("hongkong")
    state = table.game.deal(1, hands=["1m", "234m", "", ""])
    state = play(state, "0 discard 1m", "1 chow 123m", "2 pass", "3 pass")
    banned = [table.encode(state.view(seat))["observation"][-34:] for seat in (1, 2)]
    assert [[TILES[kind] for kind in np.flatnonzero(each)] for each in banned] == [["1m", "4m"], []]


def test_a_liability_is_rendered_with_its_reason():
    deals = (each.values[0] for each in cases("mahjong_playthroughs"))
    case = next(each for each in deals if "liable_twelve" in each["reaches"])
    table = env(cardrules.game("mahjong", **case["options"]), "ansi")
    table.deal = play(table.game.deal(**case["deal"]), *case["steps"])
    assert "(twelve_tiles)\n" in table.render()


@pytest.mark.parametrize(
    "eat", ["eat 27Tb", "eat 123s, 1s11b", "eat 123s, 123s", "eat 345s, 456s, 567s", "eat 11s1b"]
)
def test_every_sort_of_eat_has_an_id(eat):
    table = shared_env("erqishi", "ansi")
    assert table.game.parse_action(eat) in table.ids


def test_the_mask_is_the_legal_actions_and_the_rewards_are_the_scores(table):
    paid = {}
    for agent in table.agent_iter():
        observation, reward, terminated, truncated, _ = table.last()
        mask, view = observation["action_mask"], table.view(agent)
        assert mask.dtype == observation["observation"].dtype == np.int8
        assert {table.actions[id_] for id_ in np.flatnonzero(mask)} == set(view.legal_actions)
        assert not truncated
        assert terminated or reward == 0
        paid[agent] = reward
        table.step(None if terminated else table.ids[bots.basic(view)])
    expected = bots.play_out(table.game.deal(3)).outcome.scores
    assert any(expected)
    assert tuple(paid[agent] for agent in table.possible_agents) == expected
    with pytest.raises(cardrules.Error, match="reset"):
        table.step(None)


def test_a_masked_id_is_refused_and_changes_nothing(table):
    agent, before = table.agent_selection, table.deal
    masked = np.flatnonzero(table.observe(agent)["action_mask"] == 0)
    for id_ in (masked[0], masked[-1]):
        with pytest.raises(cardrules.IllegalAction):
            table.step(id_)
    for nonsense in (-1, len(table.actions), None, True, 2.0, "pass"):
        with pytest.raises(cardrules.Error, match="whole number"):
            table.step(nonsense)
    assert (table.agent_selection, table.deal) == (agent, before)
    assert not any(table.rewards.values())


def test_a_seed_fixes_the_episodes_that_follow_it(table):
    def three_deals():
        deals = []
        for seed in (np.int64(9), None, None):
            table.reset(seed=seed)
            deals.append(table.deal)
        return deals

    deals = three_deals()
    assert deals == three_deals()
    assert deals[0] == table.game.deal(9)
    assert len(set(deals)) == 3


def test_an_observation_starts_with_the_hand_and_has_the_documented_size(table):
    kinds, size = {
        "bigtwo": (CARDS, 3 * 52 + 4 * (52 + 4)),
        "mahjong": (TILES, 4 * 34 + 3 + 4 * (3 * 34 + 4)),
        "erqishi": (STRIPS, 5 * 20 + 2 + 3 * (3 * 20 + 4)),
    }[table.game.name]
    numbers = table.observe("player_1")["observation"]
    held = [kind for kind, count in zip(kinds, numbers, strict=False) for _ in range(count)]
    assert held == [str(card) for card in table.deal.view(1).hand]
    assert len(numbers) == size


def test_seats_are_listed_from_the_observer_on():
    table = shared_env("bigtwo", "ansi")
    state = play(table.game.deal(1, hands=["3d", "", "", ""]), "0 play 3d")
    seats = table.encode(state.view(1))["observation"][3 * 52 :].reshape(4, 56)
    assert seats[:, 0].tolist() == [0, 0, 0, 1]
    assert seats[:, 52].tolist() == [13, 13, 13, 12]


def test_the_text_shows_the_hand_of_the_selected_agent(table):
    hand = " ".join(map(str, table.view(table.agent_selection).hand))
    assert f"\nhand: {hand}\n" in table.render()


def test_human_mode_prints_each_step(capsys):
    table = env("mahjong", "human")
    table.reset(seed=0)
    action = table.view("player_0").legal_actions[-1]
    table.step(table.ids[action])
    assert f"offer: {action.card}\n" in capsys.readouterr().out


@pytest.mark.parametrize("arguments", [("poker",), ("mahjong", "rgb_array")])
def test_an_unknown_game_or_render_mode_is_an_error(arguments):
    with pytest.raises(cardrules.Error, match=arguments[-1]):
        env(*arguments)


def test_the_script_plays_an_episode():
    command = [sys.executable, SCRIPT, "mahjong", "--preset", "singapore"]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert "\nbonus: " in ran.stdout
    assert ran.returncode == 0
    assert ran.stdout.splitlines()[-1].startswith("scores: ")


def test_without_its_extra_the_script_names_the_install_command():
    code = (
        "import runpy, sys; sys.modules['numpy'] = None; "
        f"runpy.run_path({SCRIPT!r}, run_name='__main__')"
    )
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert ran.returncode == 1
    assert ran.stderr == 'This example needs numpy: pip install ".[examples]"\n'


def test_the_manuals_loop_plays_an_episode(capsys):
    manual = (ROOT / "docs" / "examples.md").read_text("utf-8")
    exec(manual.split("```py\n")[1].split("```")[0], {})
    assert "\nscores: " in capsys.readouterr().out


@pytest.mark.parametrize("name", cardrules.GAMES)
@pytest.mark.parametrize("cut", [slice(None), slice(1), slice(1, 2)], ids=["all", "0", "1"])
def test_a_truncated_agent_leaves_with_none_and_the_episode_ends_unscored(name, cut):
    table = shared_env(name)
    table.reset(seed=7)
    table.truncations.update(dict.fromkeys(table.agents[cut], True))
    left = []
    for agent in table.agent_iter(100):
        _, reward, terminated, truncated, _ = table.last()
        assert (reward, terminated) == (0, False)
        left += [agent] * truncated
        table.step(None if truncated else table.ids[table.view(agent).legal_actions[0]])
    assert (sorted(left), table.agents) == (table.possible_agents, [])
    with pytest.raises(cardrules.Error, match="reset"):
        table.step(None)
