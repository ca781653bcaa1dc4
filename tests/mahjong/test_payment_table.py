"""A house's own payment table. The figures are those of Singapore's "3/6" tables."""

import json

import pytest

import cardrules
from cardrules import bots, cli
from cardrules.mahjong.hints.target_hands import gain

WORTH = [1, 1, 2, 3, 5, 10]
USUAL = [2, 2, 3, 5, 10, 20]
TABLES = {
    "usual": {"payment_table": {"discarder": USUAL, "self_draw": USUAL}},
    "shooter": {
        "discard_payment": "shooter",
        "payment_table": {"discarder": [4, 4, 7, 11, 20, 40], "self_draw": USUAL},
    },
    "bonus": {"payment_table": {"discarder": USUAL, "self_draw": [4, 4, 5, 7, 12, 22]}},
}
PAID = {  # For 1 to 5 tai: a bystander, the discarder, and each seat on a self-draw.
    "usual": [(1, 2, 2), (2, 3, 3), (3, 5, 5), (5, 10, 10), (10, 20, 20)],
    "shooter": [(0, 4, 2), (0, 7, 3), (0, 11, 5), (0, 20, 10), (0, 40, 20)],
    "bonus": [(1, 2, 4), (2, 3, 5), (3, 5, 7), (5, 10, 12), (10, 20, 22)],
}


def singapore(table="usual", **more):
    return cardrules.game("mahjong", preset="singapore", worth=WORTH, **TABLES[table] | more)


def paid(game, tai, **told):
    amounts = {each.payer: each.amount for each in game.settle({0: tai}, **told)}
    return [amounts.get(seat, 0) for seat in (1, 2, 3)]


@pytest.mark.parametrize("tai", range(1, 7))
@pytest.mark.parametrize("table", TABLES)
def test_each_table_pays_as_printed(table, tai):
    game, (bystander, discarder, each) = singapore(table), PAID[table][min(tai, 5) - 1]
    assert paid(game, tai, source=1) == [discarder, bystander, bystander]
    assert paid(game, tai) == [each] * 3
    assert paid(game, tai, source=1, pays_all=True) == [discarder + 2 * bystander, 0, 0]
    assert paid(game, tai, liable=2) == [0, 3 * each, 0]
    assert gain("discard", tai, game.rules) == discarder + 2 * bystander
    assert gain("self_draw", tai, game.rules) == 3 * each


def test_a_payer_with_no_list_pays_its_shares():
    assert paid(singapore(payment_table={"self_draw": [7]}), 3, source=1) == [6, 3, 3]
    assert paid(singapore(payment_table={"discarder": [7]}), 3) == [6, 6, 6]


@pytest.mark.parametrize(("adds", "due"), [("plain", [9, 5, 5]), ("hand", [15, 9, 9])])
def test_a_horse_adds_for_each_payer_what_that_payer_would_pay(adds, due):
    assert paid(singapore(horses=2, horses_add=adds), 3, source=1, hits={0: 2}) == due


def test_thirteen_orphans_on_a_discard_is_paid_by_the_self_draws_list():
    assert paid(singapore("bonus"), 5, source=1, thirteen_orphans=[0]) == [22, 22, 22]


def test_the_referee_pays_by_the_table_and_records_and_snapshots_keep_it():
    game = singapore("bonus")
    start = game.deal(1, hands=["123m456p789s777z55s", "", "", ""], stock="")
    assert game.resume(json.loads(json.dumps(cardrules.snapshot(start)))).view(0) == start.view(0)
    end = bots.play_out(start)
    wins = [each.amount for each in end.outcome.payments if each.reason == "self_draw"]
    assert (wins, end.outcome.hands[0].worth, end.outcome.hands[0].share) == ([22] * 3, 10, 10)
    assert cardrules.loads(cardrules.dumps(end)) == end


def test_the_command_line_takes_a_table(capsys):
    rule = 'payment_table={"discarder": [77]}'
    cli.main(
        [
            "score",
            "mahjong",
            "123m456p789s777z5s",
            "5s",
            "--rule",
            rule,
            "--by",
            "discard",
            "--from",
            "south",
            "--seat",
            "east",
            "--round",
            "east",
        ]
    )
    assert "77" in capsys.readouterr().out


@pytest.mark.parametrize("table", [{"bystander": [1]}, {"discarder": []}, {"discarder": [0]}, [1]])
def test_a_table_has_lists_like_worth_for_its_two_payers(table):
    with pytest.raises(cardrules.Error, match="payment_table"):
        singapore(payment_table=table)


def test_an_empty_table_is_none():
    assert cardrules.game("mahjong", payment_table={}) == cardrules.game("mahjong")
