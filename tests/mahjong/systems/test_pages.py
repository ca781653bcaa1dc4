"""The pages for Hong Kong and Singapore say what the code does, in both languages."""

from ast import literal_eval, parse

import pytest

from cardrules import mahjong
from cardrules.mahjong.messages import results
from tests.mahjong.support import idle, run
from tests.mahjong.tables import dealt, scored, singapore
from tests.support import ROOT, blocks, first_table, names, quoted

LIMIT_HANDS = {"hongkong": "例牌", "singapore": "满台的牌"}
SAMPLES = {
    "hongkong": {
        "concealed": ("23m456777p23499s 2f", "1m", "discard", 0),
        "all_chows": ("23m456789p99s (234s) 2f", "1m", "discard", 1),
        "self_draw": ("23m456777p99s (234s) 2f", "1m", "self_draw", 1),
        "dragon": ("23m456p99s (234s) (777z) 2f", "1m", "discard", 1),
        "seat_wind": ("23m456p99s (234s) (333z) 2f", "1m", "discard", 1),
        "round_wind": ("23m456p99s (234s) (111z) 2f", "1m", "discard", 1),
        "no_bonus": ("23m456777p99s (234s)", "1m", "discard", 1),
        "own_flower": ("23m456777p99s (234s) 3f", "1m", "discard", 1),
        "flower_set": ("23m456777p99s (234s) 1234f", "1m", "discard", 2),
        "robbed_kong": ("23m456777p99s (234s) 2f", "1m", "robbed_kong", 1),
        "replacement": ("23m456p99s (234s) [7777p] 2f", "1m", "replacement", 2),
        "last_tile": ("23m456777p99s (234s) 2f", "1m", "last_tile", 2),
        "terminals_and_honours": ("999m11p11s (999s) (444z) 2f", "1s", "discard", 4),
        "all_pungs": ("444m77p22s (888p) (666s) 2f", "7p", "discard", 3),
        "half_flush": ("23455588s44z (789s) 2f", "4z", "discard", 3),
        "small_dragons": ("34m678s55666z (777z) 2f", "5m", "discard", 5),
        "seven_flowers": ("147m258p369s1234z 1234567f", "5z", "bonus_replacement", 3),
        "big_dragons": ("456p2s555z (666z) (777z) 2f", "2s", "discard", 8),
        "full_flush": ("1113345678p (789p) 2f", "9p", "discard", 7),
        "small_winds": ("67p11222333z (444z) 2f", "8p", "discard", 10),
        "big_winds": ("7p111222z (333z) (444z) 2f", "7p", "discard", 10),
        "all_honours": ("2224445577z (111z) 2f", "7z", "discard", 10),
        "all_terminals": ("111m99p11199s (999m) 2f", "9p", "discard", 10),
        "thirteen_orphans": ("19m19p19s1234567z 2f", "9s", "discard", 10),
        "four_kongs": ("5m (2222m) (3333p) (4444s) [6666s] 2f", "5m", "discard", 10),
        "concealed_pungs": ("222m333p5557778s 2f", "8s", "discard", 10),
        "nine_gates": ("1112345678999p 2f", "4p", "discard", 10),
        "kong_on_kong": ("23m456p99s [7777p] [2222s] 2f", "1m", "second_kong", 10),
        "heavenly": ("23m456777p23499s 2f", "1m", "heavenly", 10),
        "humanly": ("23m456777p23499s 2f", "1m", "humanly", 10),
        "eight_flowers": ("147m258p369s1234z 12345678f", "5z", "bonus_replacement", 10),
    },
    "singapore": {
        "dragon": ("23m456p99s (234s) (777z)", "1m", "discard", 1),
        "seat_wind": ("23m456p99s (234s) (333z)", "1m", "discard", 1),
        "round_wind": ("23m456p99s (234s) (111z)", "1m", "discard", 1),
        "own_flower": ("23m456777p99s (234s) 3f", "1m", "discard", 1),
        "flower_set": ("23m456777p99s (234s) 1234f", "1m", "discard", 2),
        "animal": ("23m456777p99s (234s) 1a", "1m", "discard", 1),
        "all_animals": ("23m456777p99s (234s) 1234a", "1m", "discard", 5),
        "concealed": ("23m456777p23499s", "1m", "self_draw", 1),
        "robbed_kong": ("23m456777p99s (234s)", "1m", "robbed_kong", 1),
        "replacement": ("23m456p99s (234s) [7777p]", "1m", "replacement", 1),
        "bonus_replacement": ("23m456777p99s (234s) 2f", "1m", "bonus_replacement", 1),
        "last_tile": ("23m456777p99s (234s)", "1m", "last_tile", 1),
        "lesser_chows": ("23m456789p99s (234s) 2f", "1m", "discard", 1),
        "small_dragons": ("34m678s55666z (777z)", "5m", "discard", 3),
        "all_pungs": ("444m77p22s (888p) (666s)", "7p", "discard", 2),
        "half_flush": ("23455588s44z (789s)", "4z", "discard", 2),
        "terminals_and_honours": ("999m11p11s (999s) (444z)", "1s", "discard", 4),
        "small_winds": ("67p11222333z (444z)", "8p", "discard", 5),
        "all_chows": ("23m456789p99s (234s)", "1m", "discard", 4),
        "full_flush": ("1113345678p (789p)", "9p", "discard", 4),
        "big_dragons": ("456p2s555z (666z) (777z)", "2s", "discard", 5),
        "big_winds": ("7p111222z (333z) (444z)", "7p", "discard", 5),
        "all_honours": ("2224445577z (111z)", "7z", "discard", 5),
        "all_terminals": ("111m99p11199s (999m)", "9p", "discard", 5),
        "thirteen_orphans": ("19m19p19s1234567z", "9s", "discard", 5),
        "four_kongs": ("5m (2222m) (3333p) (4444s) [6666s]", "5m", "discard", 5),
        "kong_on_kong": ("23m99s (456p) [7777p] [2222s]", "1m", "second_kong", 5),
        "concealed_pungs": ("222m333p5557778s", "8s", "self_draw", 5),
        "nine_gates": ("1112345678999p", "4p", "discard", 5),
        "heavenly": ("23m456777p23499s", "1m", "heavenly", 5),
        "earthly": ("23m456777p23499s", "1m", "earthly", 5),
        "humanly": ("23m456777p23499s", "1m", "humanly", 5),
        "eight_flowers": ("147m258p369s1234z 12345678f", "5z", "bonus_replacement", 5),
    },
}
"""For each pattern: West's hand, its winning tile, how it won, and all its fan."""

each_preset = pytest.mark.parametrize("preset", LIMIT_HANDS)


def both(preset, english, chinese):
    return first_table(f"{preset}.md", english), first_table(f"zh/{preset}.md", chinese)


def keywords(cell):
    call = parse(f"game({quoted(cell)[0]})", mode="eval").body
    return {each.arg: literal_eval(each.value) for each in call.keywords}


@each_preset
def test_every_pattern_is_listed_with_its_names_and_its_fan(preset):
    game = mahjong.game(preset=preset, minimum_fan=0)
    usual, listed = game.rules.to_dict()["fan"], {}
    for headings in (("Patterns", "牌型"), ("Limit hands", LIMIT_HANDS[preset])):
        for row, other in zip(*both(preset, *headings), strict=True):
            (code,), english, chinese, fan = quoted(row[0]), *row[1:4]
            *win, total = SAMPLES[preset][code]
            listed[code] = int(fan)
            assert scored(game, *win).fan == total, code
            # At its usual value, a pattern of no fan would not be listed.
            valued = mahjong.game(preset=preset, minimum_fan=0, fan={code: usual[code] or 1})
            called = {item.code: item.name for item in scored(valued, *win).patterns}
            assert tuple(called[code]) == (english, chinese)
            assert other[:3] == [row[0], chinese, fan]
    assert listed == usual


@each_preset
def test_a_pattern_is_left_unexplained_only_where_the_main_page_explains_it(preset):
    headings = "Ordinary hands", "Extras", "Special hands", "Floors", "Opening wins"
    explained = {code for each in headings for code in names(first_table("mahjong.md", each))}
    for headings in (("Patterns", "牌型"), ("Limit hands", LIMIT_HANDS[preset])):
        english, chinese = (
            [row for row in rows if not row[-1]] for rows in both(preset, *headings)
        )
        assert names(english) == names(chinese)
        assert explained.issuperset(names(english))


@each_preset
def test_each_number_of_fan_costs_what_is_listed(preset):
    rules, (english, chinese) = (
        mahjong.game(preset=preset).rules,
        both(preset, "Who pays", "谁付钱"),
    )
    assert english == chinese
    assert [int(row[0]) for row in english] == list(range(rules.minimum_fan, rules.cap + 1))
    for fan, share, discarder, each in (map(int, row) for row in english):
        on_a_discard = mahjong.settle({1: fan}, by="discard", source=0, rules=rules)
        self_drawn = mahjong.settle({1: fan}, by="self_draw", rules=rules)
        assert (rules.worth[fan], on_a_discard[0].amount) == (share, discarder)
        assert [payment.amount for payment in self_drawn] == [each] * 3


@pytest.mark.parametrize(
    ("page", "heading"), [("singapore.md", "The 3/6 table"), ("zh/singapore.md", "三六赔付表")]
)
def test_each_form_of_the_3_6_table_pays_what_is_listed(page, heading):
    games = {}
    exec(*blocks(ROOT / "docs" / page, "python"), games)
    rows = first_table(page, heading)
    assert [row[0] for row in rows] == list("12345")
    for tai, other, discarder, shooter, with_bonus in (map(int, row) for row in rows):
        for form, on_a_discard, self_drawn in (
            ("usual", [discarder, other, other], discarder),
            ("shooter", [shooter], discarder),
            ("self_draw_bonus", [discarder, other, other], with_bonus),
        ):
            settle = games[form].settle
            assert [each.amount for each in settle({1: tai}, source=0)] == on_a_discard
            assert [each.amount for each in settle({1: tai}, by="self_draw")] == [self_drawn] * 3


@pytest.mark.parametrize("preset", [*LIMIT_HANDS, "tuidaohu"])
def test_the_keywords_for_other_tables_make_another_game(preset):
    english, chinese = both(preset, "Other tables", "别的打法")
    assert [row[1] for row in english] == [row[1] for row in chinese]
    for _, cell in english:
        assert mahjong.game(preset=preset, **keywords(cell)) != mahjong.game(preset=preset)


def test_what_singapore_pays_at_once_is_listed():
    state = dealt(singapore(), {0: "123a 1111z 56z", 1: "555z", 2: "666z 7z"}, "4a")
    state = run(state, "0 kong 1z", "0 discard 6z > 2 pung 6z", "2 discard 7z")
    state = run(idle(run(idle(state), "0 discard 5z > 1 kong 5z")), "2 kong 6z")
    amounts = {each.reason: str(each.amount) for each in state.view(None).payments}
    english, chinese = both("singapore", "Paid at once", "即时付钱")
    assert {reason.strip("`"): amount for reason, _, amount in english} == amounts
    assert [(row[0], row[1], row[3]) for row in chinese] == [
        (f"`{reason}`", results.PAYMENTS[reason].zh, amounts[reason])
        for reason in results.DURING_PLAY
    ]
