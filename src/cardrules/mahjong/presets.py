"""Mahjong's presets. Each is only a row of options."""

from cardrules.core.language import Phrase
from cardrules.core.rules import Preset

PRESETS = {
    "guangdong": Preset(
        Phrase("Guangdong", "鸡平胡"),
        Phrase(
            "No flowers. Any hand wins, and small ones stop at 3 fan.",
            "没有花牌，鸡胡可以胡，三番爆胡。",
        ),
        {},
    ),
    "hongkong": Preset(
        Phrase("Hong Kong", "港式清章"),
        Phrase(
            "Eight flowers, 3 to 10 fan, and the discarder pays all.",
            "八张花，三番起糊，十番封顶，全铳。",
        ),
        {
            "scoring": "hongkong",
            "bonus_tiles": "flowers",
            "swap_ban": True,
            "worth": [1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384],
            "discard_payment": "shooter",
            "next_dealer": "win",
            "cap": 10,
            "minimum_fan": 3,
            "winners": "nearest",
        },
    ),
    "singapore": Preset(
        Phrase("Singapore", "新加坡"),
        Phrase(
            "Flowers and animals, 1 to 5 tai, and kongs and bites pay at once.",
            "有花有动物，一台起胡，五台封顶，杠和咬即时付分。",
        ),
        {
            "scoring": "singapore",
            "bonus_tiles": "animals",
            "dead_wall": 15,
            "bars": "wins_and_pungs",
            "kong_payments": {"claimed": 2, "added": 2, "concealed": 4},
            "bites": 2,
            "worth": [1, *(2**fan for fan in range(13))],
            "discard_payment": "shared",
            "cap": 5,
            "minimum_fan": 1,
            "winners": "nearest",
        },
    ),
    "tuidaohu": Preset(
        Phrase("Tuidaohu", "推倒胡"),
        Phrase(
            "Self-draw only and no chows, with kongs that pay and four horses.",
            "只能自摸，不能吃，杠有分，买四匹马。",
        ),
        {
            "scoring": "tuidaohu",
            "win_on_discard": False,
            "kong_payments": {"claimed": 1, "added": 1, "concealed": 2},
            "kong_feeder_pays": True,
            "worth": [2**fan for fan in range(1, 15)],
            "horses": 4,
            "next_dealer": "winner",
            "cap": 13,
            "chows": False,
            "seven_pairs": 0,
        },
    ),
}
