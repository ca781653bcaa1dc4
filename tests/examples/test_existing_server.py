"""The server with tables of its own: it rules as the referee does, and loses no tile."""

import copy
import json
import re
from dataclasses import asdict

import pytest

from cardrules import mahjong
from examples import existing_server as server
from tests.support import ROOT, blocks, cases

GAME = mahjong.game()


def every_tile(table):
    loose = [*table.wall, *([] if table.offered is None else [table.offered])]
    for player in table.players:
        loose += player.tiles + player.river + [t for meld in player.melds for t in meld["tiles"]]
    return sorted(loose)


def as_dealt(game, deal):
    copies = {tile: [4 * tile.index + copy for copy in range(4)] for tile in game.cards}
    dealt = game.deal(**deal).dealt

    def numbers(text):
        return [copies[game.parse(name).cards[0]].pop() for name in names_in(text)]

    players = [server.Player(numbers(hand), [], []) for hand in dealt["hands"]]
    dealer = dealt["dealer"]
    wall, memo = numbers(dealt["stock"]), {"passed_wins": [[]] * 4}
    memo |= {"liabilities": [], "payments": [], "banned": []}
    return server.Table(players, wall, dealer, dealt["round_wind"], dealer, memo=memo)


def names_in(text):
    """Each tile of `123m4p`, in the order written."""
    return [rank + suit for ranks, suit in re.findall(r"(\d+)(\w)", text) for rank in ranks]


def fits_the_schema(case):
    rules = mahjong.game(**case["options"]).rules
    return case["scores"] and rules.bonus_tiles == "none" and rules.wild != "turned"


def reaching(*aims):
    """For each aim, the shortest recorded deal that reaches it."""
    deals = [
        each.values[0] for each in cases("mahjong_playthroughs") + cases("regional_playthroughs")
    ]
    deals = sorted(filter(fits_the_schema, deals), key=lambda case: len(case["steps"]))
    return [
        pytest.param(next(case for case in deals if aim in case["reaches"]), id=aim) for aim in aims
    ]


@pytest.mark.parametrize(
    "case",
    reaching(
        *("heavenly", "humanly", "earthly", "3_winners", "concealed_kong", "added_kong"),
        *("by_robbed_kong", "liable_kong", "liable_twelve", "swap_ban", "wilds_3", "drawn"),
    ),
)
def test_a_recorded_deal_ends_with_its_scores_and_every_tile(case):
    game = mahjong.game(**case["options"])
    table, prompt = as_dealt(game, case["deal"]), 0
    for step in case["steps"]:
        seat, verb, *cards = step.split()
        tiles = [4 * tile.index for tile in game.sort(cards)]
        reply = server.handle(
            game, table, int(seat), {"type": verb, "tiles": tiles, "prompt": prompt}
        )
        assert reply["ok"], (step, reply)
        prompt, table.memo = reply["prompt"], json.loads(json.dumps(table.memo))
        assert every_tile(table) == list(range(136))
    assert table.result["scores"] == case["scores"]
    assert server.handle(game, table, 0, {"type": "pass", "prompt": prompt})["code"] == "game_over"


def test_the_half_played_table_gets_refusals_a_claim_by_rank_and_a_paid_win(capsys):
    server.main()
    *lines, scores = capsys.readouterr().out.splitlines()
    codes = re.findall(r"^    (\w+): ", "\n".join(lines), re.MULTILINE)
    assert codes == ["not_your_turn", "not_held", "not_next_seat", "passed_win"]
    assert [line.split()[1] for line in lines if " pungs " in line or " chows " in line] == ["2"]
    assert scores == "scores: -4 -4 -4 12"  # All chows and a self-draw are 2 fan.


@pytest.mark.parametrize("tile", [108, 109])
def test_the_copy_that_was_clicked_is_the_one_that_moves(tile):
    table = server.half_played()
    server.handle(GAME, table, 0, {"type": "discard", "tiles": [tile], "prompt": 0})
    assert table.offered == tile


def test_only_the_seat_that_draws_is_told_the_tile():
    told = {}
    for order in ([2, 3, 1], [1, 2, 3]):
        table = server.half_played()
        server.handle(GAME, table, 0, {"type": "discard", "tiles": [128], "prompt": 0})
        for seat in order:
            reply = server.handle(GAME, table, seat, {"type": "pass", "prompt": 1})
        told[seat] = reply["news"][-1]
    assert told == {1: "Seat 1 draws 2 of characters", 3: "Seat 1 draws 1 unseen"}


@pytest.mark.parametrize(
    "junk",
    [
        *({"tiles": tiles} for tiles in (None, 16, "5m", [-1], [136], [True], [16.0], [[16]], [])),
        *({"type": verb} for verb in (None, "", "fly", ["discard"], "win")),
        *({"prompt": prompt} for prompt in (None, 1, "0")),
    ],
    ids=str,
)
def test_junk_from_a_client_is_refused_and_changes_nothing(junk):
    table = server.half_played()
    before = copy.deepcopy(asdict(table))
    reply = server.handle(GAME, table, 0, {"type": "discard", "tiles": [16], "prompt": 0} | junk)
    assert not reply["ok"]
    assert asdict(table) == before


def test_the_manual_shows_the_adapter_as_it_is():
    source = (ROOT / "examples" / "existing_server.py").read_text("utf-8")
    adapter = source.split("# The adapter.")[1].split("# The server's own code.")[0]
    assert [block.strip() for block in blocks(ROOT / "docs" / "hosting.md", "py")] == [
        adapter.strip()
    ]
