"""The words of Big Two's house rules: for a settings screen, and for the moves that they refuse."""

from cardrules.core.language import Phrase
from cardrules.core.options import OptionWords
from cardrules.core.refusals import Reason

OPTION_WORDS = {
    "suits": OptionWords(
        Phrase("Suit order", "花色大小"),
        Phrase("The suits, low to high.", "花色从小到大的顺序。"),
        {
            "d": Phrase("♦ Diamonds", "♦ 方块"),
            "c": Phrase("♣ Clubs", "♣ 梅花"),
            "h": Phrase("♥ Hearts", "♥ 红桃"),
            "s": Phrase("♠ Spades", "♠ 黑桃"),
        },
    ),
    "straights": OptionWords(
        Phrase("Straights", "顺子"),
        Phrase(
            "The runs, low to high, each with its deciding card last.",
            "顺子从小到大排列，比大小的那张写在最后。",
        ),
    ),
    "flushes": OptionWords(
        Phrase("Flushes", "同花"),
        Phrase(
            "What decides between flushes, or that there are none.",
            "同花怎样比大小，或者不设同花。",
        ),
        {
            "rank": Phrase("The highest card", "比最大的一张"),
            "suit": Phrase("The suit first", "先比花色"),
            "none": Phrase("No flushes", "不设同花"),
            "poker": Phrase("Rank by rank, as in poker", "逐张比点数"),
        },
    ),
    "triples": OptionWords(
        Phrase("Triples", "三条"), Phrase("Three alike can be played.", "可以单出三条。")
    ),
    "follow": OptionWords(
        Phrase("Following", "跟牌"),
        Phrase(
            "Whether any higher kind beats a play, or only its own.",
            "可以用更大的牌型压，还是只能跟同样的牌型。",
        ),
        {
            "ladder": Phrase("Any higher kind", "更大的牌型也可以"),
            "same_kind": Phrase("Only the same kind", "只能跟同样的牌型"),
        },
    ),
    "bombs": OptionWords(
        Phrase("Bombs", "炸弹"),
        Phrase(
            "A four of a kind or a straight flush beats plays of any size.",
            "铁支和同花顺可以压任何张数的牌。",
        ),
    ),
    "pass_locks": OptionWords(
        Phrase("A pass locks", "过牌后不能再出"),
        Phrase(
            "A seat that has passed is skipped until the next trick.",
            "过了牌的一家，这一轮不能再出。",
        ),
    ),
    "last_card": OptionWords(
        Phrase("The last card", "顶大"),
        Phrase(
            "What comes of failing to block a next seat that has one card.",
            "下家只剩一张时，不顶大会怎样。",
        ),
        {
            "free": Phrase("No rule", "不用顶大"),
            "enforced": Phrase("Must play the highest", "必须顶大"),
            "liable": Phrase("Pays for all", "不顶大要包赔"),
        },
    ),
    "winner_leads": OptionWords(
        Phrase("The winner leads", "赢家先出"),
        Phrase("The winner leads the next deal.", "下一局由赢家先出。"),
    ),
    "tiers": OptionWords(
        Phrase("Tiers", "剩牌倍数"),
        Phrase("From that many cards left, that factor.", "剩牌达到多少张，就乘多少倍。"),
    ),
    "doublings": OptionWords(
        Phrase("Doublings", "加倍"),
        Phrase("What doubles a loser's points.", "哪些情况使输家的牌分加倍。"),
        {
            "spade_two": Phrase(
                "Holding the 2 of spades, with 8 or more cards", "剩8张以上，手里有黑桃2"
            ),
            "each_two": Phrase("Each 2 held", "手里的每张2"),
            "held_bombs": Phrase("Holding four alike, or a straight flush", "手里有铁支或同花顺"),
            "finish": Phrase("The winner goes out on a bomb or a 2", "赢家以炸弹或2收尾"),
            "any_two": Phrase("Holding any 2", "手里有2"),
            "finish_two": Phrase("The winning play holds a 2", "赢家最后一手带2"),
        },
    ),
    "settlement": OptionWords(
        Phrase("Settlement", "结算"),
        Phrase(
            "Whether every two seats settle, or each loser pays the winner.",
            "各家两两结算差额，还是输家只付给赢家。",
        ),
        {
            "pairwise": Phrase("Every two seats settle", "各家两两结算"),
            "winner": Phrase("Losers pay the winner", "输家付给赢家"),
        },
    ),
    "seats": OptionWords(Phrase("Seats", "人数"), Phrase("How many play.", "几个人玩。")),
    "hand_size": OptionWords(
        Phrase("Hand size", "每家张数"),
        Phrase("How many cards each seat is dealt.", "每家发几张牌。"),
    ),
    "four_cards": OptionWords(
        Phrase("Four cards", "四张"),
        Phrase(
            "Whether a bare four can be played, and two pairs too.",
            "能不能单出四条，能不能出两对。",
        ),
        {
            "none": Phrase("No plays of four cards", "不能出四张"),
            "four": Phrase("Four alike", "可以单出四条"),
            "two_pairs": Phrase("Four alike, and two pairs", "可以出四条和两对"),
        },
    ),
    "dragon": OptionWords(
        Phrase("Dragon", "一条龙"),
        Phrase(
            "A whole hand of one card of each rank beats anything.",
            "整手牌十三种点数各一张，可以压任何牌。",
        ),
    ),
    "spare_card": OptionWords(
        Phrase("Spare card", "余牌"),
        Phrase(
            "The one card left over goes to the holder of the lowest card.",
            "多出的一张牌亮出来，给拿到最小牌的一家。",
        ),
    ),
    "straight_flushes": OptionWords(
        Phrase("Straight flushes", "同花顺"),
        Phrase("What decides between two straight flushes.", "两副同花顺怎样比大小。"),
        {
            "rank": Phrase("The run first", "先比顺子的大小"),
            "suit": Phrase("The suit first", "先比花色"),
        },
    ),
}

PRESET_WORDS = {
    "chudadi": (
        Phrase("Chudadi", "锄大地"),
        Phrase(
            "As in Guangdong: every two seats settle their difference.",
            "广东的玩法，各家两两结算差额。",
        ),
    ),
    "classic": (
        Phrase("Classic", "经典"),
        Phrase(
            "As taught in English: flushes go by suit, and losers pay the winner.",
            "英文资料里的玩法：同花先比花色，输家付给赢家。",
        ),
    ),
    "hongkong": (
        Phrase("Hong Kong", "香港"),
        Phrase(
            "Straights with a 2 are highest, and letting the last card out pays for all.",
            "带2的顺子最大，不顶大要包赔。",
        ),
    ),
    "taiwan": (
        Phrase("Taiwan", "大老二"),
        Phrase(
            "Clubs are lowest. It has bombs, no flushes, and a pass lasts the trick.",
            "梅花最小，有炸弹，没有同花，过了这一轮不能再出。",
        ),
    ),
}
"""Each preset's title, and a line that describes it."""

NO_TRIPLES = Reason(
    "not_a_combination",
    "{cards} is a triple, and this table plays without triples.",
    "{cards}是三条，本桌不能单出三条。",
    key="bigtwo.no_triples",
)
NO_TWO_PAIRS = Reason(
    "not_a_combination",
    "{cards} is two pairs, and this table plays without two pairs.",
    "{cards}是两对，本桌不能出两对。",
    key="bigtwo.no_two_pairs",
)
NO_BARE_FOUR = Reason(
    "not_a_combination",
    "At this table {cards} needs a fifth card.",
    "按本桌规则，{cards}要再带一张牌。",
    key="bigtwo.no_bare_four",
)
NO_DRAGONS = Reason(
    "not_a_combination",
    "{cards} is a dragon, and this table plays without dragons.",
    "{cards}是一条龙，本桌不能出一条龙。",
    key="bigtwo.no_dragons",
)
NOT_A_WHOLE_HAND = Reason(
    "not_a_combination",
    "{cards} is a dragon only where it is your whole hand.",
    "一条龙必须是整手牌，打出{cards}之后你还有牌。",
    key="bigtwo.not_a_whole_hand",
)
NO_FLUSHES = Reason(
    "not_a_combination",
    "{cards} is a flush, and this table plays without flushes.",
    "{cards}是同花，本桌不能出同花。",
    key="bigtwo.no_flushes",
)
NO_SUCH_STRAIGHT = Reason(
    "not_a_combination",
    "{cards} is not one of the straights that this table plays.",
    "按本桌规则，{cards}不算顺子。",
    key="bigtwo.no_such_straight",
)
NO_BOMBS = Reason(
    "wrong_size",
    "This table plays without bombs, so the {table} needs an answer of the same size ({size}).",
    "本桌没有炸弹，桌上是{table}，请出{size}张牌，或者过。",
    key="bigtwo.no_bombs",
)
WRONG_KIND = Reason(
    "wrong_kind",
    "At this table a {play} can't answer the {table}. Play the same kind, or pass.",
    "按本桌规则，{play}不能压桌上的{table}，请出同样的牌型，或者过。",
    key="bigtwo.wrong_kind",
)
TOO_LOW_HERE = Reason(
    "too_low",
    "By this table's own order, a {play} doesn't beat the {table}.",
    "按本桌的大小顺序，{play}压不过桌上的{table}。",
    key="bigtwo.too_low_here",
)
LOWER_SUIT_HERE = Reason(
    "too_low",
    "By this table's own order, a {play} doesn't beat the {table}: "
    "{card} has a lower suit than {table_card}.",
    "按本桌的大小顺序，{play}压不过桌上的{table}：{card}的花色比{table_card}小。",
    key="bigtwo.lower_suit_here",
)
MUST_PLAY_HIGHEST = Reason(
    "must_play_highest",
    "The next seat has one card left, so at this table you must play your highest single, {card}.",
    "下家只剩一张牌，按本桌规则单张必须顶大，请出{card}。",
    key="bigtwo.must_play_highest",
)
