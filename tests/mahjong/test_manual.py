"""The manual's tables say what the code does."""

import re
from ast import literal_eval

import pytest

import cardrules
from cardrules import mahjong
from cardrules.mahjong.messages import results
from tests.mahjong import tables
from tests.mahjong.oracle import USUAL_FAN
from tests.mahjong.support import CHICKEN, deal, idle, run, score
from tests.support import ROOT, first_table, play, quoted

ENGLISH, CHINESE = "mahjong.md", "zh/mahjong.md"


def table(heading, page=ENGLISH):
    """The rows of the table under a heading, without their backticks."""
    text = (ROOT / "docs" / page).read_text("utf-8")
    section = re.split(r"^#+ ", text.split(f"# {heading}\n")[1], flags=re.MULTILINE)[0]
    lines = [line.replace("`", "") for line in section.splitlines() if line.startswith("|")]
    return [[cell.strip() for cell in line[1:-1].split("|")] for line in lines[2:]]


def names(heading):
    return [name for row in table(heading) for name in row[0].split(", ")]


def test_every_pattern_has_a_sample_that_scores_just_that():
    rows = table("Ordinary hands") + table("Special hands")
    assert [row[0] for row in rows] == list(USUAL_FAN)
    for code, english, chinese, fan, _, hand, tile in rows:
        result = score(hand, tile, seat="west")
        assert [(item.code, *item.name) for item in result.patterns] == [(code, english, chinese)]
        assert result.fan == int(fan)


def test_the_chinese_page_has_the_same_patterns_and_samples():
    english = table("Ordinary hands") + table("Special hands")
    chinese = table("普通牌型", CHINESE) + table("大牌", CHINESE)
    for (code, _, *named, _, hand, tile), row in zip(english, chinese, strict=True):
        assert row[:3] == [code, *named]
        assert score(*row[4:]) == score(hand, tile)


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        ("Extras", "加番"),
        ("Floors", "保底"),
        ("Opening wins", "天和、人和、地和"),
        ("Who pays†", "谁付钱†"),
        ("One pays for all (包)", "包"),
        ("Notation", "记法"),
        ("Other ways to write tiles", "牌的其他写法"),
        ("Moves", "动作"),
        ("Presets", "预设"),
        ("Refusals", "拒绝代号"),
        ("Events", "事件"),
        ("Views", "视图"),
    ],
)
def test_the_chinese_tables_have_the_same_codes_and_values(english, chinese):
    def codes(page, heading):
        return [quoted(" ".join(row)) for row in first_table(page, heading)]

    assert codes(CHINESE, chinese) == codes(ENGLISH, english)


@pytest.mark.parametrize("page", ["mahjong.md", "hongkong.md", "singapore.md", "tuidaohu.md"])
def test_a_chinese_page_has_as_many_sections_rows_and_open_points(page):
    english, chinese = ((ROOT / folder / page).read_text("utf-8") for folder in ("docs", "docs/zh"))
    for mark in ("\n#", "\n|", "\n- ", "†"):
        assert chinese.count(mark) == english.count(mark), mark


def test_the_extras_are_those_of_a_hand_that_has_them_all():
    _, *extras = score("23m456p99s111555z", "1m", "self_draw", seat="east").patterns
    assert [row[:4] for row in table("Extras")] == [
        [item.code, *item.name, str(item.fan)] for item in extras
    ]


def test_each_floor_and_opening_win_has_its_code_and_name():
    konged = "23m456789p99s [2222s]"
    floored = [score(konged, "1m", by) for by in ("replacement", "last_tile", "robbed_kong")]
    found = [result.adjustments[0] for result in (*floored, score(konged, "1m", winners=3))]
    for by, seat in (("heavenly", "east"), ("humanly", "west"), ("earthly", "west")):
        found += score(CHICKEN, "1m", by, seat=seat).patterns
    listed = [row[:2] for row in table("Floors") + table("Opening wins")]
    assert listed == [[item.code, item.name.zh] for item in found]


def test_every_reason_to_pay_is_listed():
    in_play = table("Paid at once", "singapore.md")
    for_all = table("One pays for all (包)") + table("One pays for all (包)", "singapore.md")
    listed = {row[0] for row in table("Who pays†") + in_play + for_all} - {"reason", "---"}
    assert listed == set(results.PAYMENTS)
    assert tuple(row[0] for row in in_play) == results.DURING_PLAY


def test_each_way_to_write_a_move_is_read_as_listed():
    rows = first_table(ENGLISH, "Moves")
    assert rows
    for typed, notation in rows:
        read = {str(mahjong.game().parse_action(text)) for text in quoted(typed)}
        assert read == set(quoted(notation))


@pytest.mark.parametrize(
    ("heading", "page"), [("Other ways to write tiles", ENGLISH), ("牌的其他写法", CHINESE)]
)
def test_each_way_to_write_tiles_is_read_or_refused_as_listed(heading, page):
    game, rows, read = tables.singapore(), table(heading, page), first_table(page, heading)
    for typed, notation in rows[: len(read)]:
        assert str(game.parse(typed)) == notation
    refused = rows[len(read) + 2 :]  # The second table has two lines of headings.
    assert refused
    for typed, clear in refused:
        with pytest.raises(cardrules.Error, match="ambiguous"):
            game.parse(typed)
        for text in re.split(" or | 或 ", clear):
            game.parse(text)


@pytest.mark.parametrize(
    ("heading", "page"), [("House rules", ENGLISH), ("可选规则", CHINESE)], ids=["en", "zh"]
)
def test_every_option_is_listed_with_its_default(heading, page):
    defaults = {name: literal_eval(default) for name, default, _ in table(heading, page)}
    assert list(defaults) == list(mahjong.game().rules.to_dict())
    assert mahjong.game(**defaults) == mahjong.game()


def test_each_preset_is_its_column_of_options():
    rows = table("Presets")
    for place, preset in enumerate(mahjong.game().presets, 1):
        options = {row[0]: literal_eval(row[place]) for row in rows}
        assert mahjong.game(**options) == mahjong.game(preset=preset)


def test_every_refusal_is_listed_with_its_facts():
    passed = run(deal({0: "1m", 1: "14m", 2: "12p", 3: CHICKEN}, minimum_fan=1), "0 discard 1m")
    offered = play(passed, "1 discard 4m")
    wild = tables.table(mahjong.game(preset="tuidaohu", wild="7z"), {1: "777z"}, drawn="7z")
    strict = mahjong.game(swap_ban=True, bars="wins_and_pungs")
    hands, bars = {2: "3456m (111p) (222p) (333p)", 3: "33m"}, ["", "", "", "3m"]
    barred = play(tables.table(strict, hands, drawn="3m", passed_wins=bars), "1 discard 3m")
    swapping = run(tables.table(strict, {2: "555m"}, drawn="5m"), "1 discard 5m > 2 pung 5m")
    refusals = [
        wild.check(1, "kong 7z"),
        offered.check(3, "chow 234m"),
        offered.check(2, "chow 4m12p"),
        idle(deal({3: "1111z"}), 83).check(3, "kong 1z"),
        offered.check(2, "win"),
        play(passed, "1 discard 1m").check(3, "win"),
        offered.check(3, "win"),
        barred.check(3, "pung 3m"),
        swapping.check(2, "discard 5m"),
        barred.check(2, "chow 345m"),
    ]
    assert [(code, facts) for code, _, facts in table("Refusals")] == [
        (refusal.code, ", ".join(refusal.facts)) for refusal in refusals
    ]


def test_every_view_field_and_event_kind_is_listed():
    state = deal(
        {
            0: "1111z3m",
            1: "12m2z",
            2: "2223z",
            3: "3334z",
        },
        "556677z9s",
    )
    state = run(state, "0 kong 1z", "0 discard 3m > 1 chow 123m", "1 discard 2z > 2 kong 2z")
    state = idle(run(state, "2 discard 3z > 3 pung 3z", "3 discard 4z"), 3)
    events = run(state, "3 kong 3z").events(0) + run(deal({0: CHICKEN + "1m"}), "0 win").events(0)
    events += tables.dealt(tables.singapore(), {0: "12a"}).events(0)
    club = mahjong.game(preset="tuidaohu", wild="turned")
    events += run(tables.dealt(club, {0: CHICKEN + "1m"}), "0 win").events(0)
    assert sorted(names("Events")) == sorted({event.kind for event in events})
    assert sorted(names("Views")) == sorted(state.view(0).to_dict())
