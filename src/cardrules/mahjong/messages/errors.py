"""What can be wrong with a question about mahjong."""

from cardrules.core.language import ErrorMessage, Phrase

WRONG_WILD = ErrorMessage('{name} must be None, "turned" or one tile. {cause}', "{cause}")
BONUS_TILE_AS_WILD = ErrorMessage(
    "{name} can't be a bonus tile, and {tile} is one.", "花牌不能做鬼牌。"
)
NO_ENTRY = ErrorMessage(
    "{name} needs at least one entry: that of a hand of 0 fan.", "至少要写一项，即0番的分数。"
)

WINNING_TILE = Phrase("the winning tile", "胡的那张牌")
THE_HORSES = Phrase("the horses", "翻出的马")
THE_WILD = Phrase("the wild", "鬼牌")
THE_WINDS = Phrase("who is East, or on the round", "谁是东家或者圈风")
BOTH = Phrase("{first} and {second}", "{first} 和 {second}")
ASK_FOR_WIN = ErrorMessage(
    "Whether this hand wins depends on what was left out. Give {facts}.",
    "这手牌能不能胡还不能确定，请写明 {facts}。",
)
ASK_FOR_SCORE = ErrorMessage(
    "Some winds would lower this hand's score. Give {facts}.",
    "这手牌遇到某些风位番数会变少，请写明 {facts}。",
)
ASK_FOR_SEAT = ErrorMessage(
    "Which horses hit depends on the winner's seat. Give {facts}.",
    "中不中马要看胡牌者的座位，请写明 {facts}。",
)
ASK_TO_SCORE_AGAIN = ErrorMessage(
    "What this hand is paid depends on what its score left out. Score it again with {facts}.",
    "这手牌该付多少还不能确定，请写明 {facts} 再计番。",
)
ASK_FOR_HORSES = ErrorMessage(
    "These rules turn horses. Give settle hits, or score the hand with {facts}.",
    "本桌买马，请写明 hits（中了几匹马），或者计番时写明 {facts}。",
)
ASK_FOR_LIABLE = ErrorMessage(
    "The winner's open sets can make a seat that fed them pay for all. Give {facts}, "
    "or pays_all=False if nobody does.",
    "胡牌者亮出的牌可能要由供牌的一家包赔，请写明 {facts}；如果没有人包，请写 pays_all=False。",
)
ASK_WHO_PAYS = ErrorMessage(
    "Whether one seat pays for all depends on what was left out. Give {facts}, or pays_all.",
    "是否由一家包赔还不能确定，请写明 {facts} 或 pays_all。",
)
ASK_FOR_PAYS_ALL = ErrorMessage(
    "The discarder is named as liable, and other seats would pay too. Give {facts}: "
    "True if it pays every loser's share, and False if it doesn't.",
    "放炮的一家被写为包家，而其他人本来也要付分。请写明 {facts}：由它全包写 True，否则写 False。",
)
WRONG_HORSES = ErrorMessage(
    "That is {given} horses, and these rules turn {due}.", "写了{given}匹马，本桌买{due}匹。"
)
WRONG_HORSES_LEFT = ErrorMessage(
    "That is {given} horses, but {due} are turned at that point of the stock.",
    "写了{given}匹马，但按当时剩下的牌应该翻{due}匹。",
)
KONG_NOT_FED = ErrorMessage(
    "Nobody fed that kong: it was made from the winner's own tiles. So the win has no source.",
    "这个杠是胡牌者用自己的牌开的，没有人放杠。",
)
NOBODY_LIABLE = ErrorMessage(
    "Nobody is liable for this hand: none of its open sets makes its feeder pay for all.",
    "这手牌没有要包赔的吃、碰、杠。",
)
ONE_WINNER_THAT_WAY = ErrorMessage(
    "A win by {by} has one winner, not {winners}.", "自己摸到的牌只有一家能胡，不会有{winners}家。"
)
ONE_WINNER_HERE = ErrorMessage(
    'Under winners="nearest" there is one winner, not {winners}.',
    "本桌一张牌只有一家能胡，不会有{winners}家。",
)
WINNER_PAYS = ErrorMessage(
    "{name} is seat {seat}, which is a winner.", "{seat}号是胡牌的一家，不能同时放炮或包赔。"
)
NO_WINNER = ErrorMessage("{keyword} names seat {seat}, which is no winner.", "{seat}号没有胡牌。")
ASK_FOR_SOURCE = ErrorMessage(
    "A win by {by} needs source, the seat that gave up the tile.",
    "请写明 source（胡的是哪一家的牌）。",
)
HAS_NO_SOURCE = ErrorMessage("A win by {by} has no source.", "自己摸到的牌没有人放炮。")
ASK_WHO_PAYS_ALL = ErrorMessage(
    "pays_all=True needs the seat that pays: source, or liable for a self-draw.",
    "请写明由哪一家包赔：放炮的写 source，自摸时写 liable。",
)
OPENING_WIN_HAS_NO_LIABLE = ErrorMessage(
    "The {by} win comes before any set is fed, so no seat is liable.",
    "天和、地和、人和之前没有吃、碰、杠，所以没有人包赔。",
)
NO_LIABILITIES = ErrorMessage(
    'No set makes its feeder liable under scoring="{scoring}".', "本桌没有供牌包赔的规则。"
)
ASK_FOR_STOCK_SIZE = ErrorMessage(
    "A fresh tile matters only near the end of the stock, so give stock_size too.",
    "生张只在牌墙将尽时才要包赔，请写明 stock_size（还剩几张牌）。",
)
BELOW_THE_MINIMUM = ErrorMessage(
    "A hand of {fan} fan is no win: minimum_fan is {minimum}.",
    "{fan}{unit}不能胡，本桌{minimum}{unit}起胡。",
)
TOO_MANY_HITS = ErrorMessage(
    "hits has {hits} horses, but only {turned} are turned.", "只翻{turned}匹马，不可能中{hits}匹。"
)
OTHER_HITS = ErrorMessage(
    "Seat {seat}'s score has {shown} hits, not {told}.", "{seat}号中了{shown}匹马，而不是{told}匹。"
)
NOT_THIRTEEN_ORPHANS = ErrorMessage(
    "Seat {seat}'s score is not for thirteen orphans.", "{seat}号的牌不是十三幺。"
)
ORPHANS_HAVE_NO_SET = ErrorMessage(
    "Thirteen orphans has no set, so it has no kong's replacement and no liable seat.",
    "十三幺没有吃、碰、杠，所以不会杠上开花，也没有人供牌包赔。",
)
SCORES_DIFFER = ErrorMessage(
    "The winners' scores must be of one deal, and they don't agree on {what}.",
    "几家胡的是同一局，但计番时写的{what}不一致。",
)

OTHER_WINDS = ErrorMessage(
    "On this sheet seat {seat} is {own}, in the {round} round. Its score is for other winds, "
    "which changes what is paid. Score it again with the sheet's seat_wind and round_wind.",
    "按记分表，{seat}号坐{own}位，现在是{round}风圈。计番时写的风位不同，会算错分，请重新计番。",
)
OPENING_WIN_OF_ANOTHER_DEALER = ErrorMessage(
    "On this sheet seat {dealer} deals. A heavenly win is the dealer's, an earthly win is "
    "another seat's, and a humanly win is on the dealer's discard.",
    "按记分表，这一局是{dealer}号坐庄。天和只属于庄家，地和只属于闲家，人和胡的是庄家打出的牌。",
)
OPENING_WIN_AFTER_A_KONG = ErrorMessage(
    "This deal has had a kong, so no win in it is heavenly, earthly or humanly.",
    "这一局已经有人开杠，不能再算天和、地和或人和。",
)
SCORE_LACKS_A_KONG = ErrorMessage(
    "Seat {seat}'s score leaves out a kong that it made in this deal. "
    "Write an open one like (5555m), and a concealed one like [5555m].",
    "{seat}号的牌里少了这一局记过的杠。明杠写成 (5555m)，暗杠写成 [5555m]。",
)
SCORE_LACKS_A_BONUS_TILE = ErrorMessage(
    "Seat {seat} has laid out {tile} in this deal, and its score leaves that out. "
    "Score the hand again with all of its bonus tiles.",
    "{seat}号这一局亮出过{tile}，计番时漏写了。请写全花牌再计番。",
)
ASK_FOR_FEEDER_OF_A_WIN = ErrorMessage(
    "The last kong on this sheet was claimed, and the seat that discarded into it pays for a win "
    "on its replacement. Give that seat as source.",
    "记分表上最后一个杠是明杠，杠上开花由放杠的一家包赔，请写明 source（是谁放的杠）。",
)
ASK_FOR_LATE_FEEDER = ErrorMessage(
    "One seat paid all of the last kong on this sheet, so it pays all of a win on its replacement "
    "too. Give that seat as source, with pays_all=True.",
    "记分表上最后一个杠由放杠的一家包赔，杠上开花也由它包赔，请写明是谁放的杠，并写明它包。",
)
UNKNOWN_KONG = ErrorMessage(
    "{cause}", "杠只有三种：claimed（明杠）、added（加杠）和 concealed（暗杠）。"
)
FIFTH_KONG = ErrorMessage(
    "Seat {seat} has made four kongs in this deal, and no hand holds a fifth.",
    "{seat}号这一局已经有四个杠，不可能有第五个。",
)
ONLY_CLAIMED_KONGS_ARE_FED = ErrorMessage(
    "Only a claimed kong has a source.", "只有明杠才有人放杠。"
)
OWN_KONG = ErrorMessage("A seat can't claim a kong from itself.", "不能杠自己打出的牌。")
ASK_FOR_FEEDER = ErrorMessage(
    "The seat that discarded into this kong pays for it. Give source.",
    "这个杠由放杠的一家付分，请写明 source（是谁放的杠）。",
)
FEEDER_NEVER_PAYS_ALL = ErrorMessage(
    "Under these rules nobody pays all of that kong: see the option kong_feeder_pays.",
    "按本桌规则，这个杠不由一家包赔。",
)
NO_BITES = ErrorMessage("These rules pay nothing for a bite: bites is 0.", "本桌的咬不付分。")
NOT_BONUS_TILES = ErrorMessage(
    "A bite is made of flowers or animals, and {tile} is neither.", "{tile}不是花牌或动物，不能咬。"
)
LAID_OUT_BY_ANOTHER = ErrorMessage(
    "Seat {seat} has laid out {tile} in this deal, and there is only one.",
    "这一局{tile}已经在{seat}号那里，每种花牌只有一张。",
)
REPEATED_BITE = ErrorMessage(
    "Seat {seat} has already been paid for that bite in this deal.",
    "{seat}号这一局已经记过这个咬。",
)
NO_BITE = ErrorMessage(
    "Those tiles make no new bite for seat {seat}, whose wind is {wind}. A bite is 12a, 34a, "
    "both of the seat's own flowers, or a whole set of four.",
    "{seat}号坐{wind}位，这些牌配不成新的咬。咬是猫和鼠、鸡和蜈蚣、自己的两张正花，或者一整套四张。",
)
ASK_IF_BOTH_WERE_DEALT = ErrorMessage(
    "Those tiles make a pair with one entered before, which may not have been dealt. "
    "Enter that pair by itself first.",
    "这些牌和先前记的牌配成一对，而那张牌不一定是起手的。请先单独记这一对。",
)

NEEDS_OTHER_SCORING = ErrorMessage(
    '{what} goes only with {systems} scoring, and not with scoring="{scoring}".',
    "“{label}”这样设置，只能配{system_names}计番，不能配{scoring_name}计番。",
)
UNKNOWN_PATTERN = ErrorMessage(
    'fan names "{name}", which scoring="{scoring}" lacks. It has: {names}.',
    "{scoring_name}计番里没有“{name}”这个番种。",
)
ASK_FOR_WILD = ErrorMessage(
    'Under wild="turned", give wild=, the kind that is wild in this deal.',
    "本桌翻鬼，请写明这一局的鬼牌。",
)
NOT_THE_WILD = ErrorMessage("{tile} can't be wild under wild={wild}.", "本桌的鬼牌不是{tile}。")
WILD_IN_A_SET = ErrorMessage(
    "{tile} is wild, and no declared set holds a wild.", "吃、碰、杠的牌里不能有鬼牌。"
)

WRONG_COUNT = ErrorMessage(
    "The hand has {size} tiles, counting a kong as three, and needs {wanted}.",
    "这手牌有{size}张（杠算三张），张数不对：听牌是13张，要胡的那张另写。",
)
NO_SET_IN_BRACKETS = ErrorMessage(
    "The brackets around {tiles} hold no set.", "括号里的牌不是顺子、刻子或杠。"
)
SQUARE_BRACKETS = ErrorMessage(
    "Square brackets are for a concealed kong, and {tiles} is a {kind}.", "方括号只用于暗杠。"
)
WON_ON_A_BONUS_TILE = ErrorMessage(
    "{tile} is a bonus tile, which is laid out, and is never offered or won on.",
    "花牌要亮出来补牌，不能打，也不能胡。",
)
REPLACEMENT_WITHOUT_A_KONG = ErrorMessage(
    "A replacement tile follows a kong, and the hand has no kong.",
    "杠上开花要先有杠，这手牌里没有杠。",
)
NO_SECOND_KONG = ErrorMessage(
    'second_kong needs two kongs in the hand, and by="replacement".',
    "杠上杠要有两个杠，并且胡在杠后补的牌上。",
)
REPLACEMENT_WITHOUT_A_BONUS_TILE = ErrorMessage(
    "A win by bonus_replacement follows a bonus tile, and the hand has none.",
    "花上自摸要先有花，这手牌里没有花。",
)
ROBBED_TILE_IS_HELD = ErrorMessage(
    "A robbed kong holds every {tile}, so the hand can't hold another.",
    "被抢的杠已有四张，手里不可能再有这张牌。",
)
OPENING_WIN_WITH_A_SET = ErrorMessage(
    "The {by} win comes before any set is declared, and the hand has one.",
    "天和、地和、人和都不能有吃、碰、杠。",
)
OPENING_WIN_OF_ANOTHER_SEAT = ErrorMessage(
    "The {by} win is not for the {wind} seat: the dealer is east.",
    "天和只属于庄家（东），地和、人和只属于闲家。",
)
SELF_DRAW_ONLY = ErrorMessage(
    "Under win_on_discard=False nobody wins on a discard.", "本桌只能自摸。"
)
NO_BONUS_TILES = ErrorMessage(
    'Under bonus_tiles="none" nobody wins by bonus_replacement.', "本桌没有花牌。"
)
ROBBED_TILE_IS_NOT_FRESH = ErrorMessage(
    "A robbed tile is never fresh: its other copies are in an open pung.",
    "被抢杠的牌已经碰过，不是生张。",
)
REPEATED_BONUS_TILE = ErrorMessage(
    "{tile} is repeated: there is only one of each bonus tile.", "{tile}重复了，每种花牌只有一张。"
)
NOT_IN_THE_DECK = ErrorMessage(
    "{tile} is not in the deck under these rules: see the option bonus_tiles.",
    "本桌的牌里没有{tile}。",
)
