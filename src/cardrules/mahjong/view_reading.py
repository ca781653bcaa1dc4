"""A view, made again from its JSON."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import NamedTuple, get_args

from attrs import evolve

from cardrules.core.cards import together
from cardrules.core.checks import choose, number
from cardrules.core.claims import others
from cardrules.core.errors import Error
from cardrules.core.limits import OPTION_NUMBER
from cardrules.core.outcomes import Payment, outcome_of
from cardrules.core.sampling import take_from_top
from cardrules.core.serialise import plain
from cardrules.core.snapshots import Fault
from cardrules.core.view_reading import (
    DealReader,
    as_flag,
    check_hand_sizes,
    check_possible,
    impossible,
    items,
    part,
    unseen_cards,
    without,
)
from cardrules.mahjong.actions import GRAMMAR, PASS, WIN
from cardrules.mahjong.cards import BONUS, SEATS, TILES, WINDS, Tile
from cardrules.mahjong.combinations import Group, group
from cardrules.mahjong.messages import results
from cardrules.mahjong.options import Rules
from cardrules.mahjong.payments import payment
from cardrules.mahjong.position import Position
from cardrules.mahjong.sampling import guess_position
from cardrules.mahjong.seen import seen_position
from cardrules.mahjong.snapshots import fill_in_the_rest
from cardrules.mahjong.systems.reading import FROM_ANOTHER_SEAT, Way
from cardrules.mahjong.systems.system import Liability
from cardrules.mahjong.validation import faults
from cardrules.mahjong.view import HIDDEN_KONG, View, view_of

_WAYS: tuple[Way, ...] = get_args(Way)
_MOST_PAID = 3 * OPTION_NUMBER


class _Won(NamedTuple):
    """What a winner's score tells of the table."""

    tiles: tuple[Tile, ...]
    """Those of its sets, where each wild is the tile that it stands for, and any `rest`."""
    wilds: tuple[Tile, ...]
    tile: Tile
    by: Way
    horses: tuple[Tile, ...]


def read_view(data: object, rules: Rules) -> View:
    """As `Game.read_view`."""
    reader = DealReader(data, "mahjong", rules, SEATS, TILES)
    told = _read_facts(reader, rules)
    check_possible(_of_the_tiles(told))
    unseen_cards(rules.deck, _face_up(told) | {"offer": [told.offer], "hand": told.hand})
    check_hand_sizes(told.hand_sizes, {} if told.seat is None else {told.seat: told.hand})
    position = _finished(reader, told) if reader.is_over(told.turn) else _open(told)
    legal = reader.legal_actions(position, told.seat, told.answer)
    return reader.confirm(view_of(position, told.seat, told.prompt, legal, told.answer))


def _read_facts(reader: DealReader[Tile], rules: Rules) -> View:
    """The view as it is told, without what follows from the rest."""

    def declared(entry: object) -> Group:
        tiles = part(entry, "cards", reader.as_cards)
        made = group(tiles, is_open=part(entry, "is_open", as_flag)) if tiles else HIDDEN_KONG
        if made is None or made.kind == "pair" or not (made.is_open or made.kind == "kong"):
            raise Error("A declared set is an open chow or pung, or a kong.")
        return made

    def liability(entry: object) -> Liability:
        reason = part(entry, "reason", lambda it: choose("reason", it, rules.system.liable_for))
        seat, payer = (part(entry, key, reader.as_seat) for key in ("seat", "payer"))
        return Liability(seat, payer, reason)

    def paid(entry: object) -> Payment:
        payer, payee = (part(entry, key, reader.as_seat) for key in ("payer", "payee"))
        amount = part(entry, "amount", lambda it: number("It", it, 1, _MOST_PAID))
        reason = part(entry, "reason", lambda it: choose("reason", it, results.DURING_PLAY))
        return payment(payer, payee, amount, reason)

    return View(
        rules=rules,
        seat=reader.optional("seat", reader.as_seat),
        prompt=reader.prompt(),
        hand=reader.read("hand", reader.as_cards),
        legal_actions=(),
        outcome=None,
        turn=reader.optional("turn", reader.as_seat),
        hand_sizes=reader.each("hand_sizes", reader.as_count),
        offer=reader.optional("offer", reader.as_card),
        answer=reader.answer(GRAMMAR.parse),
        sets=reader.each("sets", lambda own: items(own, declared, most=4)),
        discards=reader.each("discards", reader.as_cards),
        stock_size=reader.read("stock_size", reader.as_count),
        dealer=reader.read("dealer", reader.as_seat),
        drawn=reader.optional("drawn", reader.as_card),
        robbing=False,
        passed_wins=reader.read("passed_wins", reader.as_kinds),
        round_wind=reader.read("round_wind", lambda wind: choose("wind", wind, WINDS)),
        winds=(),
        way=reader.optional("way", _as_way),
        kong_feeder=reader.optional("kong_feeder", reader.as_seat),
        second_kong=reader.read("second_kong", as_flag),
        liabilities=reader.items("liabilities", liability),
        bonus=reader.each("bonus", reader.as_kinds),
        banned=reader.read("banned", reader.as_kinds),
        payments=reader.items("payments", paid),
        turned=reader.optional("turned", reader.as_card),
    )


def _as_way(value: object) -> Way:
    return choose("way", value, _WAYS)


def _face_up(told: View) -> dict[str, Iterable[Tile | None]]:
    return {
        "sets": [tile for each in chain(*told.sets) for tile in each.cards],
        "bonus": [*chain(*told.bonus)],
        "turned": [told.turned],
        "discards": [*chain(*told.discards)],
    }


def _of_the_tiles(told: View) -> Iterator[Fault]:
    if not BONUS.isdisjoint(told.hand):
        yield "hand", "A bonus tile is laid out at once."
    if not BONUS.issuperset(chain(*told.bonus)):
        yield "bonus", "It holds only flowers and animals."
    if (told.turned is None) == (told.rules.wild == "turned") or told.turned in BONUS:
        yield "turned", 'It is the tile that chose the wild, under wild="turned" alone.'


def _faults_of(position: Position) -> Iterator[Fault]:
    """A snapshot leaves the way to be worked out. A view tells it, so it is checked here."""
    ways: tuple[Way | None, ...]
    if position.offer:
        ways = ("robbed_kong", position.way_of_a_discard())
    else:
        undrawn: Way | None = None if position.sets[position.turn] else "heavenly"
        ways = (undrawn, position.way_of_a_draw(position.stock_size), "replacement")
        ways += ("bonus_replacement",) if position.is_past_the_opening() else ("earthly",)
    if position.way not in ways:
        yield "way", "No win at this moment would be of that sort."
    elif (position.drawn is None) != (position.way in (None, *FROM_ANOTHER_SEAT)):
        yield "drawn", 'It doesn\'t agree with "way" on whether a tile was drawn.'
    yield from faults(position)


def _open(told: View) -> Position:
    """A whole table with this view."""
    position = guess_position(told, 0)
    if told.seat == told.turn and told.way != "heavenly":
        position.drawn = told.drawn  # The seat knows this, so it is not to be guessed.
    check_possible(_faults_of(position))
    return position


def _finished(reader: DealReader[Tile], told: View) -> Position:
    """The table at the end. A win is played again, so the rules give its scores and payments."""

    def won(score: object) -> _Won:
        def tiles(entry: object) -> tuple[Tile, ...]:
            return part(entry, "cards", reader.as_cards)

        sets = part(score, "sets", lambda value: items(value, tiles, most=7))
        rest, wilds, horses = (part(score, k, reader.as_cards) for k in ("rest", "wilds", "horses"))
        tile, by = part(score, "tile", reader.as_card), part(score, "by", _as_way)
        return _Won((*chain(*sets), *rest), wilds, tile, by, horses)

    if HIDDEN_KONG in chain(*told.sets):
        raise impossible("sets", "At the end, every kong is shown.")
    wins = reader.scores(won)
    table = _last_table(told, wins)
    if not wins:
        return _drawn(table)
    ends: list[Position] = []
    causes: list[str] = []
    for position in _ways_to_win(table, wins):
        if fault := next(chain(_faults_of(position), _of_the_wins(position, wins)), None):
            causes.append(fault[1])
            continue
        end = position.advance(tuple([WIN if seat in wins else PASS for seat in position.asked]))
        if reader.agrees("outcome", plain(end.outcome)):
            return end
        ends.append(end)
    if not ends:
        raise impossible("outcome", f"The table doesn't fit this win. {causes[0]}")
    return ends[0]  # `confirm` will say where it differs.


def _last_table(told: View, wins: Mapping[int, _Won]) -> Position:
    """The tiles as they lay just before the end, with unseen ones where the view shows none."""
    position = seen_position(evolve(told, offer=None, drawn=None, kong_feeder=None, banned=()))
    hands: dict[int, tuple[Tile, ...]] = {}
    horses: tuple[Tile, ...] = ()
    for seat, won in wins.items():
        laid = [tile for each in told.sets[seat] for tile in each.cards]
        wilds = [position.shapes.wild] * len(won.wilds) if position.shapes.wild else []
        position.way, horses = won.by, won.horses
        if won.by in FROM_ANOTHER_SEAT:
            position.offer = won.tile
            laid.append(won.tile)
        else:
            position.drawn = won.tile
        hands[seat] = without([*won.tiles, *wilds], [*won.wilds, *laid])
    shown: list[Tile | None] = [*chain(*hands.values()), position.offer, *horses]
    if not BONUS.isdisjoint(chain(*hands.values())):
        raise impossible("outcome", "A bonus tile is never part of a hand.")
    own = {} if told.seat is None or told.seat in wins else {told.seat: told.hand}
    piles = _face_up(told)
    piles |= {"hand": chain(*own.values()), "outcome": shown}
    unseen = sorted(unseen_cards(told.rules.deck, piles))  # The bonus tiles come last.
    hands |= own
    position.hands = tuple(
        together(hands[seat] if seat in hands else take_from_top(unseen, size))
        for seat, size in enumerate(told.hand_sizes)
    )
    position.stock = (*horses, *unseen)
    return position


def _ways_to_win(table: Position, wins: Mapping[int, _Won]) -> Iterator[Position]:
    """A finished view doesn't say who gave up the tile or fed the kong, so each seat is tried."""
    winner = min(wins)
    if table.offer:
        positions = [evolve(table, turn=seat) for seat in others(winner, SEATS)]
    else:
        feeders = others(winner, SEATS) if table.way == "replacement" else ()
        positions = [evolve(table, turn=winner, kong_feeder=seat) for seat in (None, *feeders)]
    return map(fill_in_the_rest, positions)


def _of_the_wins(position: Position, wins: Mapping[int, _Won]) -> Iterator[Fault]:
    for seat in wins:
        if seat not in position.asked:
            yield "outcome", f"Seat {seat} was not asked."
        elif refusal := position.judge(seat, WIN):
            yield "outcome", f"Seat {seat} is refused ({refusal.code}): {refusal}"


def _drawn(table: Position) -> Position:
    """The end of a deal that nobody won. Only its tiles and its payments can be wrong."""
    if table.stock_size:
        raise impossible("outcome", "Nobody has won, and there are tiles left to draw.")
    table.way, table.second_kong = "last_tile", False
    # `faults` is for open positions, so it is shown a turn about which nothing can be wrong.
    held = next(iter(TILES.unpack(table.hands[table.turn])), None)
    check_possible(faults(evolve(table, drawn=held, passed_wins=(0,) * SEATS)))
    table.outcome = outcome_of({}, table.paid, SEATS)
    return table
