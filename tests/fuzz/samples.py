"""Sound input for the fuzzers and the quick tests to spoil."""

import json
import re

import cardrules
from cardrules.bigtwo.snapshots import KEYS as BIGTWO_KEYS
from cardrules.erqishi.snapshots import KEYS as ERQISHI_KEYS
from cardrules.mahjong.snapshots import KEYS as MAHJONG_KEYS
from cardrules.testing import playthrough
from tests.fuzz.targets import GAMES

_WORDS = (
    "play pass discard chow pung kong win eat open chi pon kan hu 过 不要 出 打 吃 碰 杠 槓 开 胡 "
    "3d 10h Ts D3 ♦3 3♦ 方块3 黑桃A ３Ｄ 123m 5p 789s 7z 一万 1萬 三条 五饼 东 红中 發 白板 🀄 🀇 "
    "10s 27Tb 222s 一二三 贰柒拾 貳 陸 ( ) [ ] , ， : \ufe0f \x00 \ud800"
)
WORDS = _WORDS.split()

NOTATION = [
    *WORDS,
    "play 3d 4c 5h 6s 7d",
    "chow 1m2m3m",
    "eat 123s, 27Ts",
    "123m456p77z (789s) [1111z]",
    "123s222b (27Tb) (5555s)",
]

_ODD_VALUES = [None, True, -1, 0, 1, 2, 13, 10**6, 10**30, 1.5, "", "3d", "1m", "\ud800", "\x00"]
ODD_VALUES = [*_ODD_VALUES, [], {}, [[]], [[1, 1]], ["", ""], [None] * 4, {"": 0}]


_CARD = r"[\dTJQKA][a-z]"
_KEYS = sorted({*BIGTWO_KEYS, *MAHJONG_KEYS, *ERQISHI_KEYS})


def records():
    """For each game and preset, a record as `dumps` writes it, and one as a person might.

    There is a saved match of each game too.
    """
    for name in cardrules.GAMES:
        match = cardrules.Match(cardrules.game(name), seed=1, deals=2)
        yield cardrules.dumps(match.void().next_deal(["a"]).expire())
        for preset in cardrules.game(name).presets:
            state = cardrules.game(name, preset=preset).deal(seed=1)
            for _ in range(3):
                state = state.expire()
            yield cardrules.dumps(state)
            steps = json.loads(cardrules.dumps(state))["steps"]
            record = {"game": name, "options": {"preset": preset}, "deal": {"seed": 1}}
            yield json.dumps(record | {"steps": steps, "name": "x", "meta": {"a": [1]}})


def snapshots():
    """For `read_snapshot`: from each game's deals, the last moment with each set of keys in use."""
    for number, game in enumerate(GAMES):
        found = {}
        for seed in range(2):
            for state in list(playthrough(game.deal(seed), seed))[:-1]:
                snapshot = cardrules.snapshot(state)
                if seed:  # The options are most of the text, and would take most of the changes.
                    del snapshot["options"]
                found[frozenset(key for key in snapshot if snapshot[key])] = snapshot
        yield from (chr(ord("a") + number) + json.dumps(each) for each in found.values())


def change_table(text, chance):
    """The text of a snapshot with a change that keeps its cards, and so is often still possible."""
    letter, snapshot, roll = text[0], json.loads(text[1:]), chance.random()
    if roll < 0.3:
        return letter + json.dumps(spoil(snapshot, chance))
    if roll < 0.6 and isinstance(snapshot, dict):
        key = chance.choice(_KEYS)
        cards = re.findall(_CARD, text) or ["1m"]
        card, seat, values = chance.choice(cards), chance.randrange(4), snapshot.get(key)
        value = chance.choice([True, False, None, seat, card, "pass", "win", f"pung {card}"])
        if isinstance(values, list) and values:
            values[seat % len(values)] = value
        else:
            snapshot[key] = value
        return letter + json.dumps(snapshot)
    text = re.sub(r"([\dT]{2,})([a-z])\b", lambda run: run[2].join([*run[1], ""]), text)
    parts = re.split(f"({_CARD})", text)
    if len(parts) > 4:
        one, other = chance.sample(range(1, len(parts), 2), 2)
        is_swap = roll < 0.9
        parts[one], parts[other] = (
            (parts[other], parts[one]) if is_swap else ("", parts[other] + parts[one])
        )
    return "".join(parts)


def views():
    """For `read_view`: each game's views at some moments, the end, and between a match's deals."""
    for seed, game in enumerate(GAMES):
        match = cardrules.Match(game, seed, deals=2)
        states = list(playthrough(match.deal, seed))
        won = cardrules.bots.play_out(states[len(states) // 2])
        moments = [*states[:2], *states[:: len(states) // 4], *states[-2:], won, match.void()]
        for place, state in enumerate(moments):
            data = _without_words(state.view((*state.to_act, None, 0, 1)[place % 3]).to_dict())
            if place % 2 and "deal" not in data:  # Any change to a hand would contradict them.
                data["legal_actions"] = []
            yield json.dumps(data, separators=(",", ":"))


def _without_words(value):
    if isinstance(value, dict):
        wording = ("message", "name", "lines")
        return {key: _without_words(each) for key, each in value.items() if key not in wording}
    return [*map(_without_words, value)] if isinstance(value, list) else value


def change_view(text, chance):
    """The text of a view with a change that mostly keeps its shape, and so gets past the reader."""
    roll = chance.random()
    if roll < 0.2:
        return json.dumps(spoil(json.loads(text), chance), separators=(",", ":"))
    start = text.find('"seat"')  # The house rules come first, and would take most of the changes.
    head, rest = ("", text) if roll < 0.3 else (text[:start], text[start:])
    cards = re.findall(f'"{_CARD}"', rest) or ['"1m"']
    one, other = chance.choice(cards), chance.choice(cards)
    if roll < 0.4 and roll > 0.3:
        return head + re.sub(f"{one}|{other}", lambda it: one if it[0] == other else other, rest)
    parts = re.split(rf'("{_CARD}"|(?<=[:,[])\d+|null|true|false|\[\])', rest)
    for _ in range(chance.randint(1, 2) if len(parts) > 1 else 0):
        place = chance.randrange(1, len(parts), 2)
        old, seat = parts[place], str(chance.randrange(4))
        if old.isdigit():
            parts[place] = chance.choice([seat, "null", str(int(old[:9]) + chance.choice([1, -1]))])
        elif old.startswith('"'):
            parts[place] = chance.choice([one, f"{old},{one}", f'"{chance.randint(1, 9)}{old[2:]}'])
        else:
            changes = {"true": ["false"], "false": ["true"], "[]": [f"[{one}]", f"[{seat}]"]}
            parts[place] = chance.choice(changes.get(old, [one, seat, '"replacement"']))
    return head + "".join(parts)


def spoil(value, chance):
    """A copy of a JSON value with one part replaced, dropped, repeated or moved."""
    if not (value and isinstance(value, (dict, list))) or chance.random() < 0.1:
        return chance.choice(ODD_VALUES if chance.random() < 0.8 else NOTATION)
    copy = value.copy()
    places = list(copy) if isinstance(copy, dict) else range(len(copy))
    place, roll = chance.choice(places), chance.random()
    if roll < 0.1:
        del copy[place]
    elif roll < 0.2:
        copy[place] = value[chance.choice(places)]
    elif roll < 0.3 and isinstance(copy, list):
        copy.append(value[place])
    else:
        copy[place] = spoil(value[place], chance)
    return copy
