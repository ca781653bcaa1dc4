"""Tables with bonus tiles, set up by naming only the tiles that matter.

The other places get tiles of kinds that are named nowhere. In a stock, "." is one such tile.
"""

import re
from collections import Counter
from functools import partial

import pytest

import cardrules
from cardrules import mahjong
from tests.mahjong.support import KINDS, idle, paid, run
from tests.mahjong.written import NOTHING

hongkong = partial(mahjong.game, preset="hongkong")
singapore = partial(mahjong.game, preset="singapore")

PLAIN = "23m456777p99s (234s)"
"""Waits on 1m and 4m, with no pattern."""
CLOSED = "23m456777p23499s"
"""The same, with nothing declared."""
CHOWS = "23m456789p99s (234s)"
"""Waits on 1m and 4m, for four chows."""
JUNK = "147m258p369s1234z"
ORPHANS = "19m19p19s1234567z"

_SCATTERED = KINDS[::3] + KINDS[1::3] + KINDS[2::3]


def tiles(text):
    """`"12m.5f"` as `["1m", "2m", ".", "5f"]`."""
    runs = re.findall(r"(\d+)([a-z])|\.", text)
    return [tile for ranks, suit in runs for tile in ([rank + suit for rank in ranks] or ".")]


def is_bonus(tile):
    return tile[-1] in "fa"


class _Box:
    """The tiles that a table doesn't name. Copies of `last` come out last."""

    def __init__(self, game, named, last=""):
        used = Counter(tiles(" ".join(named)))
        spare = [kind for copy in range(4) for kind in _SCATTERED if copy + used[kind] < 4]
        self.spare = sorted(spare, key=lambda kind: (kind == last, kind in used))
        self.bonus = [tile for tile in map(str, game.cards) if is_bonus(tile) and not used[tile]]

    def take(self, count):
        assert 0 <= count <= len(self.spare)
        taken, self.spare = self.spare[:count], self.spare[count:]
        return "".join(taken)

    def fill(self, text):
        return re.sub(r"\.", lambda _: self.take(1), text)


def dealt(game, hands, stock="", **setting):
    """A deal in which these tiles are dealt, and the bonus tiles not named are drawn last."""
    box, dealer = _Box(game, [*hands.values(), stock]), setting.get("dealer", 0)
    stock, given = box.fill(stock), [hands.get(seat, "") for seat in range(4)]
    full = [
        hand + box.take(13 + (seat == dealer) - len(tiles(hand))) for seat, hand in enumerate(given)
    ]
    return game.deal(hands=full, stock=stock + "".join(box.spare + box.bonus), **setting)


def table(game, hands, stock="", *, turn=1, drawn=".", left=None, discards="", **keys):
    """The middle of a deal, where `turn` holds `drawn` too. `left` tiles are left to draw.

    Seat 0 has made the `discards`. With few tiles left, seat 3 has the bonus tiles that neither
    are named nor fit in the dead wall.
    """
    box = _Box(game, [*hands.values(), stock, drawn, discards], last=drawn)
    drawn, stock, full = box.fill(drawn), box.fill(stock), []
    for seat in range(4):
        hand = hands.get(seat, "")
        size = len([tile for tile in tiles(hand) if not is_bonus(tile)])
        size -= len(re.findall(r"[(\[]\d{4}", hand))
        full.append(f"{box.take(13 - size)} {drawn * (seat == turn)} {hand}")
    piles = [discards + box.take(1), box.take(1), box.take(1), box.take(1)]
    if left is not None:
        if len(box.bonus) > game.rules.dead_wall:
            full[3], box.bonus = f"{full[3]} {''.join(box.bonus)}", []
        stocked = len(tiles(stock)) + len(box.spare) + len(box.bonus)
        piles[3] += box.take(stocked - left - game.rules.dead_wall)
    whole = {"hands": full, "discards": piles, "stock": stock + "".join(box.spare + box.bonus)}
    return game.resume(
        NOTHING | whole | {"turn": turn, "drawn": drawn, "dealer": 0, "round_wind": "east"} | keys
    )


def poised(game, hand, tile, by="discard", **keys):
    """The moment at which a hand has come by its tile in this way, in play.

    It is seat 2's, West's, but for a heavenly win. Seat 1 gives up the tile, but for a humanly
    one. `by` may also be "second_kong". A kong that is to be replaced is written as concealed.
    """
    bonus = [each for each in tiles(hand) if is_bonus(each)]
    if by in ("heavenly", "earthly", "humanly"):
        held = [each for each in tiles(hand) if not is_bonus(each)]
        hand, stock = "".join(held[len(bonus) :] + bonus), "".join(held[: len(bonus)])
        if by == "heavenly":
            return dealt(game, {0: hand + tile}, stock)
        if by == "earthly":
            return idle(dealt(game, {2: hand}, f"{stock}.{tile}"), 2)
        return dealt(game, {0: tile, 2: hand}, stock).apply(0, f"discard {tile}")
    if by == "discard":
        return table(game, {2: hand}, drawn=tile, **keys).apply(1, f"discard {tile}")
    if by == "robbed_kong":
        hands = {1: f"({tile * 3})", 2: hand}
        return table(game, hands, drawn=tile, **keys).apply(1, f"kong {tile}")
    if by in ("replacement", "second_kong"):
        kongs = [tiles(each)[0] for each in re.findall(r"\[.*?\]", hand)]
        kongs = kongs[: 1 + (by == "second_kong")]
        for kind in kongs:
            hand = hand.replace(f"[{kind[0] * 3}{kind}]", kind * 3)
        state = table(game, {2: hand}, "".join(kongs[1:]) + tile, turn=2, drawn=kongs[0], **keys)
        return run(state, *(f"2 kong {kind}" for kind in kongs))
    if by == "bonus_replacement":
        hand = " ".join([re.sub(r"\d+[fa]", "", hand), *bonus[1:]])
        return idle(table(game, {2: hand}, bonus[0] + tile, **keys))
    return idle(table(game, {2: hand}, tile, **({"left": 1} if by == "last_tile" else {}) | keys))


def won(game, hand, tile, by="discard", **keys):
    """The outcome once the hand that is `poised` has won."""
    state = poised(game, hand, tile, by, **keys)
    winner = 0 if by == "heavenly" else 2
    for seat in state.to_act:
        state = state.apply(seat, "win" if seat == winner else "pass")
    return state.outcome


def fed(game, hand, *feeds, tile, source=None):
    """The outcome once seat 2 has been fed, and has drawn `tile` or had it from `source`.

    In the feed "0 pung 5p 4z", seat 0 discards 5p, and seat 2 pungs it and discards 4z. A chow is
    on its lowest tile.
    """
    hands, stock, moves = {2: hand}, "", []
    for payer, claim, cards, discard in map(str.split, feeds):
        given, wait = tiles(cards)[0], (int(payer) - 2) % 4 if moves else 0
        hands[int(payer)] = hands.get(int(payer), "") + given
        stock += "." * wait + discard * (claim == "kong")
        moves.append((wait, f"{payer} discard {given} > 2 {claim} {cards}", f"2 discard {discard}"))
    laps = 4 if source is None else (source - 2) % 4
    state = table(game, hands, stock + "." * (laps - 1) + tile, turn=int(feeds[0][0]))
    for wait, *turns in moves:
        state = run(idle(state, max(wait - 1, 0)), *turns)
    last = "2 win" if source is None else f"{source} discard {tile} > 2 win"
    return run(idle(state, laps - 1), last).outcome


def scored(game, hand, tile, by="discard", seat="west", round="east"):
    """The calculator's score of a hand that is written as for `poised`."""
    return mahjong.score(
        hand,
        tile,
        by="replacement" if by == "second_kong" else by,
        second_kong=by == "second_kong",
        seat_wind="east" if by == "heavenly" else seat,
        round_wind=round,
        rules=game.rules,
    )


def codes(score):
    return sorted(item.code for item in score.patterns)


def each_pays(amount, reason, payee=2):
    """The payments of all three opponents."""
    return [(payer, payee, amount, reason) for payer in range(4) if payer != payee]


def bill(outcome):
    """An outcome's payments, by payer."""
    return sorted(paid(outcome.payments))


def told(state, seat, since):
    """The events that a seat is told after the state `since`, as "kind seat tiles"."""
    events = state.events(seat, len(since.events(seat)) if since else 4)
    return [f"{each.kind} {each.seat} {''.join(map(str, each.cards))}".strip() for each in events]


def refused(cause):
    """Expect a `cardrules.Error` that says this, letter for letter."""
    return pytest.raises(cardrules.Error, match=re.escape(cause))
