"""A whole table that one seat can't tell from the real one.

A concealed kong is of a kind that the seat has not seen, and bonus tiles lie in the stock.
"""

from collections import Counter
from itertools import chain

from cardrules.core.cards import together
from cardrules.core.sampling import take_from_top, turn_of
from cardrules.core.serialise import JsonObject
from cardrules.core.shuffling import Seed, derive, shuffled
from cardrules.core.snapshots import (
    unnamed,
)
from cardrules.mahjong.cards import BONUS
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.position import Position
from cardrules.mahjong.seen import seen_position
from cardrules.mahjong.snapshots import fill_in_the_rest, write
from cardrules.mahjong.systems.reading import FROM_ANOTHER_SEAT
from cardrules.mahjong.view import View


def guess(view: View, seed: Seed) -> JsonObject:
    """The snapshot of a table with this view, in which no other seat has answered."""
    return write(
        guess_position(view, seed),
        view.prompt,
        {view.seat: view.answer} if view.seat is not None and view.answer else {},
    )


def guess_position(view: View, seed: Seed) -> Position:
    """A position with this view. The other seats are barred from nothing, since no view says."""
    turn, position = turn_of(view), seen_position(view)
    laid = (each.cards for each in chain(*view.sets))
    shown = [tile for tile in (view.offer, view.turned) if tile]
    unseen = unnamed(
        view.rules.deck, chain(view.hand, shown, *laid, *view.discards, *view.bonus), seed
    )
    wild = position.shapes.wild
    whole = [tile for tile, count in Counter(unseen).items() if count == 4 and tile is not wild]
    kongs = shuffled(sorted(whole), derive(seed, "kongs"))
    sets = tuple(
        tuple(
            each if each.cards else Group("kong", tuple(take_from_top(kongs, 1) * 4))
            for each in own
        )
        for own in view.sets
    )
    unseen = [tile for tile in unseen if tile in kongs or tile not in whole]
    bonus, unseen = (
        [tile for tile in unseen if (tile in BONUS) is wanted] for wanted in (True, False)
    )
    hands = [
        list(view.hand) if seat == view.seat else take_from_top(unseen, size)
        for seat, size in enumerate(view.hand_sizes)
    ]
    has_drawn = view.way is not None and view.way not in FROM_ANOTHER_SEAT
    position.hands, position.sets = tuple(map(together, hands)), sets
    position.stock = tuple(shuffled(unseen + bonus, derive(seed, "stock")) if bonus else unseen)
    position.drawn = view.drawn or next(iter(hands[turn] if has_drawn else ()), None)
    return fill_in_the_rest(position)
