"""The pages for Hong Kong and Singapore say what the code does, in both languages."""

from ast import literal_eval, parse

import pytest

from cardrules import mahjong
from cardrules.mahjong.messages import results
from tests.mahjong.support import idle, run
from tests.mahjong.tables import dealt, scored, singapore
from tests.support import first_table, quoted

LIMIT_HANDS = {"hongkong": "例牌", "singapore": "满台的牌"}
WAYS = {
    "discard": ("点炮", "出铳"),
    "self_draw": ("自摸",),
    "robbed_kong": ("抢杠",),
    "replacement": ("杠后补牌",),
    "second_kong": ("连杠后补牌",),
    "bonus_replacement": ("补花",),
    "last_tile": ("海底",),
    "heavenly": ("起手",),
    "earthly": ("首摸",),
    "humanly": ("庄家首打",),
}

each_preset = pytest.mark.parametrize("preset", LIMIT_HANDS)


def both(preset, english, chinese):
    return first_table(f"{preset}.md", english), first_table(f"zh/{preset}.md", chinese)


@each_preset
def test_every_pattern_is_listed_with_its_names_its_fan_and_a_scored_sample(preset):
    game = mahjong.game(preset=preset, minimum_fan=0)
    usual, listed = game.rules.to_dict()["fan"], {}
    for headings in (("Patterns", "牌型"), ("Limit hands", LIMIT_HANDS[preset])):
        for row, other in zip(*both(preset, *headings), strict=True):
            code, english, chinese, fan, _, sample, by, total = row
            code, by = code.strip("`"), by.strip("`")
            listed[code] = int(fan)
            score = scored(game, *quoted(sample), by)
            assert score.fan == int(total), code
            # At its usual value, a pattern of no fan would not be listed.
            valued = mahjong.game(preset=preset, minimum_fan=0, fan={code: usual[code] or 1})
            names = {item.code: item.name for item in scored(valued, *quoted(sample), by).patterns}
            assert tuple(names[code]) == (english, chinese)
            assert (other[0], other[1], other[5]) == (chinese, fan, total)
            assert other[4] in WAYS[by]
            assert scored(game, *quoted(other[3]), by) == score
    assert listed == usual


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


@each_preset
def test_the_keywords_for_other_tables_make_another_game(preset):
    english, chinese = both(preset, "Other tables", "别的打法")
    assert [row[1] for row in english] == [row[1] for row in chinese]
    for _, keywords in english:
        call = parse(f"game({keywords.strip('`')})", mode="eval").body
        options = {each.arg: literal_eval(each.value) for each in call.keywords}
        assert mahjong.game(preset=preset, **options) != mahjong.game(preset=preset)


def test_what_singapore_pays_at_once_is_listed():
    state = dealt(singapore(), {0: "123a 1111z 56z", 1: "555z", 2: "666z 7z"}, "4a")
    state = run(state, "0 kong 1z", "0 discard 6z > 2 pung 6z", "2 discard 7z")
    state = run(idle(run(idle(state), "0 discard 5z > 1 kong 5z")), "2 kong 6z")
    amounts = {each.reason: str(each.amount) for each in state.view(None).payments}
    english, chinese = both("singapore", "Paid at once", "即时付钱")
    assert {reason.strip("`"): amount for reason, _, amount in english} == amounts
    assert [(row[0], row[2]) for row in chinese] == [
        (results.PAYMENTS[reason].zh, amounts[reason]) for reason in results.DURING_PLAY
    ]
