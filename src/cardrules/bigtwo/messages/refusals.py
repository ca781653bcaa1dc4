"""Why a move of Big Two is refused."""

from cardrules.core.refusals import Reason

NO_CARDS = Reason(
    "unreadable", "A play needs at least one card.", "出牌至少要有一张牌。", key="bigtwo.no_cards"
)
NAMED_TWICE = Reason(
    "unreadable", "{card} is named twice.", "{card}写了两次。", key="bigtwo.named_twice"
)
MUST_LEAD = Reason(
    "must_lead", "You lead, so you can't pass.", "轮到你先出，不能过。", key="bigtwo.must_lead"
)
NOT_A_COMBINATION = Reason(
    "not_a_combination",
    "{cards} is no combination.",
    "{cards}不成牌型。",
    key="bigtwo.not_a_combination",
)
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
MUST_INCLUDE_LOWEST = Reason(
    "must_include_lowest",
    "The first play must include {card}.",
    "第一手牌必须带上{card}。",
    key="bigtwo.must_include_lowest",
)
WRONG_SIZE = Reason(
    "wrong_size",
    "The {table} on the table needs an answer of the same size ({size}). Play that, or pass.",
    "桌上是{table}，请出{size}张牌，或者过。",
    key="bigtwo.wrong_size",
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
TOO_LOW = Reason(
    "too_low",
    "A {play} doesn't beat the {table} on the table.",
    "{play}压不过桌上的{table}。",
    key="bigtwo.too_low",
)
TOO_LOW_HERE = Reason(
    "too_low",
    "By this table's own order, a {play} doesn't beat the {table}.",
    "按本桌的大小顺序，{play}压不过桌上的{table}。",
    key="bigtwo.too_low_here",
)
LOWER_SUIT = Reason(
    "too_low",
    "A {play} doesn't beat the {table} on the table: {card} has a lower suit than {table_card}.",
    "{play}压不过桌上的{table}：{card}的花色比{table_card}小。",
    key="bigtwo.lower_suit",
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
