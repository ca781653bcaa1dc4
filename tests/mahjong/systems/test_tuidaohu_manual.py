"""The tables on the pages of 推倒胡 say what the code does."""

import re

import pytest

from cardrules import mahjong
from tests.mahjong.support import CHICKEN, WINDS, rules, run, texts
from tests.mahjong.systems.test_tuidaohu import deal, on_a_fed_kong, robbed
from tests.support import first_table, names, quoted

HEADINGS = {
    "tuidaohu.md": ("Kongs", "Horses (买马)", "Hands that double", "Extras"),
    "zh/tuidaohu.md": ("杠分", "买马", "加倍的牌型", "加番"),
}
KONGS, HORSES, HANDS, EXTRAS = range(4)

pytestmark = pytest.mark.parametrize("page", HEADINGS)


def table(page, which):
    return first_table(page, HEADINGS[page][which])


def test_each_kong_costs_what_is_listed(page):
    states = on_a_fed_kong(), robbed(), run(deal({0: "1111z"}), "0 kong 1z")
    for state, (*_, amount) in zip(states, table(page, KONGS), strict=True):
        assert {each.amount for each in state.view(0).payments} == {int(amount)}


def test_the_horses_point_where_is_listed(page):
    game = mahjong.game(preset="tuidaohu")
    for wind, (_, numbers, honour, dragon) in zip(WINDS, table(page, HORSES), strict=True):
        dragon += " dragon" * (dragon.isascii() and bool(dragon))
        listed = game.sort("".join(re.findall(r"\d", numbers)) + f"p {honour} {dragon}")
        kinds = texts(game.parse("123456789p1234567z"))
        hits = [game.score(CHICKEN, "1m", seat_wind=wind, horses=tile).hits for tile in kinds]
        assert sum(hits, ()) == listed


def test_every_name_in_fan_is_listed_and_each_hand_is_scored_as_the_main_page_shows_it(page):
    rows = table(page, HANDS)
    assert names(rows + table(page, EXTRAS)) == list(dict(rules(preset="tuidaohu").fan))
    shown = first_table("mahjong.md", "Ordinary hands") + first_table("mahjong.md", "Special hands")
    samples = {row[0]: quoted(row[-2] + row[-1]) for row in shown}
    for name, (cell, chinese) in zip(names(rows), rows, strict=True):
        (item,) = mahjong.game(preset="tuidaohu", fan={name: 1}).score(*samples[cell]).patterns
        assert (item.code, item.name.zh, item.fan) == (name, chinese, 1)
