"""A whole table that one seat can't tell from the real one."""

from collections import Counter
from itertools import chain

from cardrules.core.cards import together
from cardrules.core.sampling import take_from_top, turn_of
from cardrules.core.serialise import JsonObject
from cardrules.core.shuffling import Seed, derive, shuffled
from cardrules.core.snapshots import (
    unnamed,
)
from cardrules.mahjong.cards import BONUS, SEATS
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.position import Position
from cardrules.mahjong.snapshots import fill_in_the_rest, write
from cardrules.mahjong.systems.reading import FROM_ANOTHER_SEAT
from cardrules.mahjong.view import View


def guess(view: View, seed: Seed) -> JsonObject:
    """The snapshot of a table with this view, in which no other seat has answered."""
    return write(
        _guess_position(view, seed),
        view.prompt,
        {view.seat: view.answer} if view.seat is not None and view.answer else {},
    )


def _guess_position(view: View, seed: Seed) -> Position:
    """A position with this view. The other seats are barred from nothing, since no view says."""
    turn = turn_of(view)
    laid = (each.cards for each in chain(*view.sets))
    shown = [tile for tile in (view.offer, view.turned) if tile]
    unseen = unnamed(
        view.rules.deck, chain(view.hand, shown, *laid, *view.discards, *view.bonus), seed
    )
    whole = [
        tile for tile, count in Counter(unseen).items() if count == 4 and tile is not view.wild
    ]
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
    return fill_in_the_rest(
        Position(
            rules=view.rules,
            hands=tuple(map(together, hands)),
            sets=sets,
            bonus=view.bonus,
            discards=view.discards,
            stock=tuple(shuffled(unseen + bonus, derive(seed, "stock")) if bonus else unseen),
            dealer=view.dealer,
            round_wind=view.round_wind,
            turn=turn,
            offer=view.offer,
            drawn=view.drawn or next(iter(hands[turn] if has_drawn else ()), None),
            way=view.way,
            kong_feeder=view.kong_feeder,
            second_kong=view.second_kong,
            passed_wins=tuple(
                [together(view.passed_wins) * (seat == view.seat) for seat in range(SEATS)]
            ),
            banned=together(view.banned),
            liabilities=view.liabilities,
            paid=view.payments,
            turned=view.turned,
        )
    )
