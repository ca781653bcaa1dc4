"""Cards and actions as people type them, and as they print."""

import pickle

import pytest

import cardrules
from cardrules import erqishi, mahjong
from tests.erqishi.support import deal, texts
from tests.erqishi.written import resume
from tests.support import play


def action(text):
    return erqishi.game().parse_action(text)


@pytest.mark.parametrize(
    ("typed", "notation"),
    [
        ("一二三贰柒拾", "123s27Tb"),
        ("一二三四五六七八九十", "123456789Ts"),
        ("壹贰叁肆伍陆柒捌玖拾", "123456789Tb"),
        ("貳參陸", "236b"),
        ("10s", "Ts"),
        ("2 7 10 B", "27Tb"),
        ("110s", "1Ts"),
        ("tS,1s、 2b\n", "1Ts2b"),
        ("１０ｓ　２ｂ", "Ts2b"),
        ("一\ufe0f2s叁", "12s3b"),
        ("（肆肆肆肆）五 (321s)", "5s (123s) (4444b)"),
        ("27Ts55b999b (123s) (4444b)", "27Ts55999b (123s) (4444b)"),
    ],
)
def test_cards_are_read_as_people_type_them(typed, notation):
    hand = erqishi.parse(typed)
    assert str(hand) == notation
    assert erqishi.parse(hand.text("zh")) == hand


@pytest.mark.parametrize("typed", ["123", "s", "0s", "1m", "1二", "1s2", "一万", "1 0s"])
def test_text_that_names_no_cards_is_refused(typed):
    with pytest.raises(cardrules.Error, match="Can't read"):
        erqishi.parse(typed)


def test_cards_print_in_chinese():
    assert erqishi.parse("123s27Tb (555b)").text("zh") == "一二三贰柒拾 (伍伍伍)"


@pytest.mark.parametrize(
    ("notation", "chinese", "others"),
    [
        ("discard Ts", "打 十", ["DISCARD 10S\n", "出十", "打出 ts"]),
        ("pung 6b", "碰 陆", ["pon 6b", "pong 6b", "碰陸"]),
        ("open 5s", "开 五", ["開五", "杠 5s", "槓五"]),
        ("eat 123s", "吃 一二三", ["chi 3s 1s 2s", "eat 1s,2s,3s", "喫一二三", "eat (123s)"]),
        (
            "eat 123s, 1s11b",
            "吃 一二三, 一壹壹",
            ["eat 11b1s, 321s", "eat 123s 1s11b", "吃一壹壹，一二三", "eat (1s 2s 3s)(1s 1b 1b)"],
        ),
        ("win", "胡", ["hu", "和", "ＷＩＮ"]),
        ("pass", "过", ["過", "不要", " Pass "]),
    ],
)
def test_equal_moves_are_equal_however_they_were_typed(notation, chinese, others):
    move = action(notation)
    assert (str(move), move.text("zh"), move.kind) == (notation, chinese, notation.split()[0])
    assert {action(typed) for typed in [chinese, *others]} == {move}
    assert pickle.loads(pickle.dumps(move)) == move


@pytest.mark.parametrize(
    "typed",
    [
        *("", "5s", "discard", "discard 55s", "pung 555s", "open 5555s", "win 5s", "pass 5s"),
        *("eat", "eat 12s", "eat 1234s", "eat 123s, 11b", "eat 1234s, 11b", "eat 123456s"),
        *("eat 123, 456s", "eat 123m", "chow 123s"),
    ],
)
def test_a_group_of_the_wrong_number_of_cards_is_unreadable(typed):
    assert deal().check(0, typed).code == "unreadable"


def test_kan_could_mean_two_things_so_it_is_not_guessed():
    refusal = deal().check(0, "kan 5s")
    assert refusal.code == "unreadable"
    assert '"pung" for three, or "open" for four' in refusal.message()


def test_an_eat_lists_its_groups_for_a_client():
    assert action("eat 1s11b, 123s").to_dict() == {
        "kind": "eat",
        "cards": ["1s", "1s", "2s", "3s", "1b", "1b"],
        "text": "eat 123s, 1s11b",
        "groups": [["1s", "2s", "3s"], ["1s", "1b", "1b"]],
    }


def test_an_action_built_by_hand_counts_only_if_it_makes_sense():
    state = play(deal("1s", "23s"), "0 discard 1s")
    run = erqishi.parse("123s").cards
    assert texts(state.apply(1, erqishi.Eat([run[::-1]])).steps[-1]) == ["1", "eat 123s"]
    nonsense = [erqishi.Eat(groups) for groups in ((), [run[:2]], run, None, ["123s"], [[1, 2, 3]])]
    for move in [*nonsense, erqishi.Pung(run), mahjong.game().parse_action("pass"), None, b"pass"]:
        assert state.check(1, move).code == "unreadable"


def test_a_size_that_could_be_of_one_card_or_of_all_is_unreadable():
    assert resume({}, 0, offer="Ts").check(1, "eat 大一二三").code == "unreadable"
