"""Why no deal of mahjong could reach a position. Snapshots and samples both pass through here."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, product

from cardrules.core.claims import others
from cardrules.core.outcomes import Payment
from cardrules.core.snapshots import Fault, miscounted
from cardrules.mahjong.actions import CHOWS, PUNGS
from cardrules.mahjong.cards import BONUS, HAND_SIZE, SEATS, TILES, seat_wind
from cardrules.mahjong.judging import pung_of, swap_ban
from cardrules.mahjong.payments import for_a_kong, for_bites, may_be_owed
from cardrules.mahjong.position import Position


def faults(position: Position) -> Iterator[Fault]:
    """Each reason why no deal could reach a position."""
    yield from _of_the_tiles(position)
    if position.offer:
        yield from _of_an_offer(position)
    else:
        yield from _of_a_turn(position)
    yield from _of_kongs(position)
    if position.way == "heavenly" or not (any(position.sets) or all(position.discards)):
        yield from _of_the_opening(position)
    yield from _of_liabilities(position)
    if position.paid:
        yield from _of_payments(position)


def _of_the_tiles(position: Position) -> Iterator[Fault]:
    for seat, (hand, sets) in enumerate(zip(position.hands, position.sets, strict=True)):
        size, due = TILES.size(hand) + 3 * len(sets), HAND_SIZE + (position.asked == (seat,))
        if size == HAND_SIZE < due:
            yield (
                "hands",
                f'Seat {seat} has {size} tiles, and needs {due} with no "offer".',
            )
        elif size != due:
            yield (
                "hands",
                f"Seat {seat} has {size} tiles, counting a kong as three, and needs {due}.",
            )
        if position.shapes.wild and any(position.shapes.wild in each.cards for each in sets):
            yield "hands", f"Seat {seat} has a wild in a declared set."
        if not position.rules.chows and any(each.kind == "chow" for each in sets):
            yield "hands", f"Seat {seat} has claimed a chow, under chows=False."
    yield from miscounted(position, position.rules.deck)
    if not BONUS.isdisjoint(chain(*position.discards)):
        yield "discards", "A bonus tile is never discarded."
    if not BONUS.isdisjoint(chain(*map(TILES.unpack, position.passed_wins))):
        yield "passed_wins", "A bonus tile is never offered."


def _of_an_offer(position: Position) -> Iterator[Fault]:
    assert position.offer is not None
    if position.offer in BONUS:
        yield "offer", "A bonus tile is never offered."
    if position.banned:
        yield "banned", "Nothing is banned while a tile is on offer."
    if position.way == "robbed_kong":
        if pung_of(position.offer) not in position.sets[position.turn]:
            yield (
                "robbing",
                f"Seat {position.turn} has no open pung of {position.offer} to add it to.",
            )
        if not position.stock_size:
            yield "robbing", "With no tile left to draw, there is no kong."


def _of_a_turn(position: Position) -> Iterator[Fault]:
    seat, sets, rules = position.turn, position.sets[position.turn], position.rules
    if position.passed_wins[seat]:
        yield "passed_wins", f"Seat {seat} has just drawn or made a set, which lifts its bars."
    if position.drawn and not TILES.count(position.hands[seat], position.drawn):
        yield "drawn", f"{position.drawn} must be in seat {seat}'s hand too."
    if position.way == "bonus_replacement" and not position.bonus[seat]:
        yield "bonus_replacement", f"Seat {seat} has laid out no bonus tile."
    bans = [0]
    if position.way is None:
        made = sets[-1]
        if made.kind == "kong":
            yield (
                "drawn",
                f"Seat {seat} has 14 tiles, and its last set is no chow or pung, so it has drawn.",
            )
        if not position.stock_size:
            yield "drawn", "The last discard can't be claimed for a set, so this seat has drawn."
        chows = [chow for chow in CHOWS[made.cards[0]] if chow.cards == made.cards]
        bans += [swap_ban(chows[0] if chows else PUNGS[tile], tile, rules) for tile in made.cards]
    if position.banned not in bans:
        yield "banned", "It is what swap_ban forbids after the set just claimed, or nothing."
    if not position.legal(seat):
        yield "banned", f"It leaves seat {seat} nothing to discard."


def _of_kongs(position: Position) -> Iterator[Fault]:
    seat, sets, way = position.turn, position.sets[position.turn], position.way
    kongs = sum([each.kind == "kong" for each in sets])
    if way == "replacement" and not kongs:
        yield "replacement", f"Seat {seat} has no kong."
    if position.kong_feeder is not None:
        if way != "replacement" or position.kong_feeder == seat or position.second_kong:
            yield (
                "kong_feeder",
                "It is another seat, whose discard made the kong that drawn replaces.",
            )
        elif not (sets and sets[-1].kind == "kong" and sets[-1].is_open):
            yield "kong_feeder", f"Seat {seat}'s last set is no open kong."
    if position.second_kong and (way, min(kongs, 2)) not in _SECOND_KONGS:
        yield "second_kong", "It needs a kong being robbed or replaced, and another before it."


_SECOND_KONGS = {("replacement", 2), ("robbed_kong", 1), ("robbed_kong", 2)}


def _of_the_opening(position: Position) -> Iterator[Fault]:
    """An opening win is worth so much that the table must really show the first lap."""
    place = (position.turn - position.dealer) % SEATS
    discards = [len(position.discards[(position.dealer + step) % SEATS]) for step in range(SEATS)]
    if position.way == "earthly" and not place:
        yield "drawn", "The dealer has discarded nothing, so these are the dealt 14: write null."
    if position.way == "heavenly" and (place or any(discards) or any(position.sets)):
        yield (
            "drawn",
            f"Seat {position.turn} has made no set and holds 14 tiles, so it has drawn one.",
        )
    if discards != [1] * place + [0] * (SEATS - place):
        yield (
            "discards",
            "Nothing is declared and a seat has no discard, so this is the first lap: each seat "
            f"that plays before seat {position.turn} has one, and the rest none.",
        )


def _of_liabilities(position: Position) -> Iterator[Fault]:
    for place, each in enumerate(position.liabilities):
        earlier = position.liabilities[:place]
        if any((old.seat, old.reason) == (each.seat, each.reason) for old in earlier):
            yield "liabilities", "Only one seat can have fed the same set."
        sets, win = position.sets[each.seat], position.win_of(each.seat)
        if each.seat == each.payer or not may_be_owed(each, sets, win, earlier, position.rules):
            yield (
                "liabilities",
                f"Seat {each.payer} can't be liable for seat {each.seat}'s {each.reason}.",
            )


def _of_payments(position: Position) -> Iterator[Fault]:
    """The host says which payments were made, but the table must have earned each."""
    unearned = Counter(position.paid)
    for seat in {each.payee for each in position.paid}:
        unearned -= Counter(_earnings(position, seat))
    for paid in unearned:
        yield (
            "payments",
            f"Seat {paid.payer} can't have paid seat {paid.payee} {paid.amount} for {paid.reason}, "
            "or not that often.",
        )


def _earnings(position: Position, seat: int) -> Iterator[Payment]:
    """What a seat's kongs and bonus tiles were paid, in any of the ways that they may have come."""
    rules, wind = position.rules, seat_wind(seat, position.dealer)
    for kong in (each for each in position.sets[seat] if each.kind == "kong"):
        yield from for_a_kong(seat, "added" if kong.is_open else "concealed", None, 0, rules)
        feeders, stocks = others(seat, SEATS) if kong.is_open else (), (0, len(rules.deck))
        ways = (for_a_kong(seat, "claimed", *way, rules) for way in product(feeders, stocks))
        yield from set(chain(*ways))
    dealt, drawn = (
        Counter(for_bites(seat, wind, (), position.bonus[seat], is_dealt, rules))
        for is_dealt in (True, False)
    )
    yield from (dealt | drawn).elements()
