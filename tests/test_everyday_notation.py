"""Cards and moves as people type them: read, or refused in the sender's own words."""

import random
import re
import unicodedata

import pytest

import cardrules
from cardrules import Error, Phrase, bigtwo, erqishi, mahjong

PASSES = ["skip", "pass!", "Pass.", "过。", "過！", "不要了", "我过", "pass…", "唔要"]
WINS = ["胡了", "我胡了！", "胡啦~", "糊", "食糊", "自摸", "自摸了", "win!"]


@pytest.mark.parametrize(
    ("game", "meant", "typed"),
    [
        *((game, "pass", PASSES) for game in (bigtwo, mahjong, erqishi)),
        *((game, "win", WINS) for game in (mahjong, erqishi)),
        (bigtwo, "play 3d Ts", ["方块三 黑桃十", "出方块三黑桃十。", "🃃🂪", "🃃 10s", "3d🂪!"]),
        (mahjong, "win", ["抢杠胡", "搶槓", "杠上开花", "Mahjong!"]),
        (mahjong, "chow 345m", ["上 三四五万", "上三四五萬", "chow 3 4 5 of characters"]),
        (mahjong, "chow 123s", ["吃 幺鸡二三条", "吃二三幺鸡", "吃 二、三、么雞"]),
        (mahjong, "discard 2m", ["打两万", "打兩萬", "打了二万。", "discard 2 characters"]),
        (mahjong, "discard 1s", ["打么鸡", "discard 1 bamboo"]),
        (mahjong, "pung 1z", ["pung East", "碰东风！"]),
        (erqishi, "pung 5s", ["对 五", "對小五", "pung small 5"]),
        (erqishi, "discard Tb", ["打大十", "打 大拾", "打大10", "discard Big 10"]),
        (erqishi, "eat 1s11b", ["吃 大一 大一 小一", "吃一大一大一"]),
    ],
)
def test_everyday_forms_are_read(game, meant, typed):
    assert {text: str(game.game().parse_action(text)) for text in typed} == dict.fromkeys(
        typed, meant
    )


def test_each_unicode_card_is_the_one_that_its_name_says():
    ranks = "THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING ACE TWO"
    for rank, letter in zip(ranks.split(), "3456789TJQKA2", strict=True):
        for suit in ("DIAMONDS", "CLUBS", "HEARTS", "SPADES"):
            card = unicodedata.lookup(f"PLAYING CARD {rank} OF {suit}")
            assert str(bigtwo.parse(card)) == letter + suit[0].lower()


@pytest.mark.parametrize("game", [bigtwo, mahjong, erqishi])
def test_the_name_that_a_message_gives_a_card_reads_back(game):
    for card in game.parse("1s" if game is not bigtwo else "3s").cards[0].kinds.all:
        for name in Phrase("{card}", "{card}").fill({"card": card}):
            assert list(game.parse(name)) == [card]


@pytest.mark.parametrize(
    ("game", "typed"),
    [
        *((mahjong, text) for text in ("二三 幺鸡 九万", "二三么鸡九筒", "23幺鸡 东 9m")),
        *((erqishi, text) for text in ("大二七十", "大一 二 三", "大五五五", "大2七十")),
        *((erqishi, text) for text in ("大2 7 十", "small 1 2 big", "123s×2", "Big 2 7 ×2")),
        *((mahjong, text) for text in ("鸡", "鸡二三条", "123m 雞", "123m×2", "two five dots")),
        *((mahjong, text) for text in ("Bamboo", "Plum Bamboo 3 Dots", "Bamboo 1, 2, 3 Dots")),
        *((mahjong, text) for text in ("Bamboo 3 7 Dots", "Bamboo 1 2 3 4m")),
        *((bigtwo, text) for text in ("3 ♦ 4", "3 4 5 6 7 of spades", "♦ 3 4", "3×2", "34d×2")),
    ],
)
def test_cards_that_could_be_read_two_ways_are_called_ambiguous(game, typed):
    with pytest.raises(Error, match="is ambiguous") as raised:
        game.parse(typed)
    assert "有歧义" in raised.value.message("zh")


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        (mahjong, "幺鸡 二三 九万", "239m1s"),
        (mahjong, "二三万 幺鸡 九万", "239m1s"),
        (mahjong, "九万 二三 幺鸡 中", "9m123s7z"),
        (mahjong, "二三 幺鸡 八九条", "12389s"),
        (mahjong, "梅 蘭 菊花 竹 春天 冬", "123458f"),
        (mahjong, "貓 老鼠 公雞 蜈蚣 幺鸡", "1s 1234a"),
        (mahjong, "3 bamboo bamboo flower", "3s 4f"),
        (mahjong, "Bamboo 3, Dots 7", "7p3s"),
        *((mahjong, text, "7p3s") for text in ("Dots 7 Bamboo 3", "7 Dots 3 Bamboo")),
        *((mahjong, text, "7p3s") for text in ("Bamboo 3, 7 Dots", "7 of dot Bamboos three")),
        (mahjong, "One Bamboo, Nine Character", "9m1s"),
        (mahjong, "one two three dots, Circles six 7", "12367p"),
        (mahjong, "Dots 1, 2, 3 East (Bamboo 7 ×3)", "123p1z (777s)"),
        (mahjong, "Wind East, Dragon Red, Green dragons", "167z"),
        *((mahjong, text, "111m55p") for text in ("一萬×3 五筒×2", "一万×3五筒×2", "1mx3 5p * 2")),
        (mahjong, "两万×2", "22m"),
        *(
            (mahjong, text, "1234a")
            for text in ("貓 鼠 雞 蜈", "猫 老鼠 公鸡 虫", "雞、貓、鼠、蟲")
        ),
        (mahjong, "梅花 蘭花 春季", "125f"),
        (mahjong, "白版", "5z"),
        *((erqishi, text, "5sTb") for text in ("Small Five, Big Ten", "5 small 10 big")),
        (erqishi, "Small 1 2 3, Big 2 7 10", "123s27Tb"),
        (erqishi, "五×3 Big 10 x2", "555sTTb"),
        (erqishi, "大一 小二", "2s1b"),
        (erqishi, "小一二三 大十", "123sTb"),
        (erqishi, "大壹二三", "23s1b"),
    ],
)
def test_cards_that_read_only_one_way_are_read(game, typed, meant):
    assert str(game.parse(typed)) == meant


@pytest.mark.parametrize("typed", ["B1", "W1", "s1", "0m", "E S W N", "筒3", "2×1m", "1m×2×2"])
def test_codes_on_which_programs_disagree_are_not_read(typed):
    with pytest.raises(Error, match="Can't read"):
        mahjong.parse(typed)


@pytest.mark.parametrize("game", [bigtwo, mahjong, erqishi])
@pytest.mark.parametrize("count", ["0", "5", "23s", "9" * 1000])
def test_a_count_is_one_digit_that_the_deck_can_supply(game, count):
    with pytest.raises(Error, match="must be from 1 to 4"):
        game.parse(f"5s×{count}")


@pytest.mark.parametrize(
    ("game", "typed", "quoted"),
    [
        (mahjong, "discard 五萬×７", "五萬×７"),
        (mahjong, "discard  BAMBOO", "BAMBOO"),
        (bigtwo, "3d 三個55", "三個55"),
        (bigtwo, "黑桃十二", "黑桃十二"),  # Twelve, or a 10 and a 2.
        (bigtwo, "3d Jacks", "Jacks"),
        (bigtwo, "Skim", "Skim"),
        (bigtwo, "play 3d 黑桃十一 4d", "黑桃十一"),
        (bigtwo, "  ＰＬＡＹ　３Ｘ", "３Ｘ"),
        (bigtwo, "3d 🂬", "🂬"),  # The knight.
        (mahjong, "打万一", "万一"),
        (mahjong, "打兩五萬", "兩五萬"),  # Two 5s, and not a 2 and a 5.
        (mahjong, "Chicken", "Chicken"),
        (mahjong, " Draw  5M! ", "Draw  5M!"),
        (erqishi, "eat (123s)(4 5 6X)", "4 5 6X"),
        (erqishi, "打小壹", "小壹"),
    ],
)
def test_a_refusal_quotes_the_words_at_fault_as_they_were_sent(game, typed, quoted):
    assert game.game().deal(1).check(0, typed).facts["text"] == f'"{quoted}"'


@pytest.mark.parametrize(
    ("game", "typed", "quoted"),
    [
        (erqishi, "101,102", "101,102"),
        (bigtwo, "3d Joker", "Joker"),
        (bigtwo, "3D4D5X", "5X"),
        (mahjong, "一二三萬  （４５６筒）【七八 東】", "七八 東"),
    ],
)
def test_a_hosts_error_quotes_the_fault_as_it_was_sent(game, typed, quoted):
    with pytest.raises(Error, match=f'read "{quoted}" as'):
        game.parse(typed)


PIECES = (
    "play|DISCARD|eat|chi|pass|打|出|吃|上|對|我|了|!|。|…| | |  |\t|"
    "\u3000|,|，|、|;|:|(|)|（|】|[|1|3|10|１０|⑩|㈠|½|"
    "0|T|a|K|s|S|m|b|d|z|x|İ|ß|ﬁ|é|e\u0301|Σ|\0|\u200b|\ufe0f|\ud800|♦|"
    "黑桃|方塊|十|三|兩|萬|條|么雞|東風|大|小|貳|big|of dots|🂡|🀄"
)


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_what_a_refusal_quotes_is_part_of_what_was_sent(name):
    rng, game, pieces, quotes = random.Random(name), cardrules.game(name), PIECES.split("|"), 0
    for _ in range(1500):
        sent = "".join(rng.choices(pieces, k=rng.randint(1, 7)))
        shown = "".join(char if char.isprintable() else "\ufffd" for char in sent)
        for read in (game.parse_action, getattr(cardrules, name).parse):
            try:
                read(sent)
            except Error as error:
                found = re.match(r'(?:Can\'t read |Can\'t tell what )?"(.*?)…?" [ai]s', str(error))
                if found:
                    assert found[1] in shown, ascii(sent)
                    quotes += bool(found[1].strip())
    assert quotes > 2000


def test_numbers_between_a_sizes_word_and_a_sizes_letter_are_refused():
    refusal = erqishi.game().deal(1).check(0, "eat small 1 1 1b")  # 1s11b, or 11s1b?
    assert (refusal.code, refusal.key) == ("unreadable", "erqishi.lone_size")
