"""Reading and checking the arguments of a question about mahjong. Nothing here is a rule."""

from cardrules.core.checks import choose, flag, told_number
from cardrules.core.hands import read_last_card
from cardrules.core.rulebook import Cards
from cardrules.mahjong.cards import BONUS, HAND_SIZE, SEATS, TILES, WINDS, Tile, Wind, check_bonus
from cardrules.mahjong.combinations import Hand
from cardrules.mahjong.judging import is_a_way_to_win
from cardrules.mahjong.messages import errors
from cardrules.mahjong.missing_facts import ask
from cardrules.mahjong.options import Rules
from cardrules.mahjong.position import Position
from cardrules.mahjong.scoring import Finish, horses_turned
from cardrules.mahjong.shapes import Shapes
from cardrules.mahjong.systems.reading import FROM_ANOTHER_SEAT, OPENING, WAYS, Way, Win


def shapes_for(hand: Hand, wild: object, rules: Rules) -> Shapes:
    """The shapes that these rules give this hand, once it is clear that it fits them."""
    if hand.bonus:
        check_bonus(hand.bonus, rules.kinds)
    if wild is None:
        shapes = rules.shapes
    else:
        tile = TILES.read_one(wild)
        if tile in BONUS or rules.wild not in ("turned", str(tile)):
            raise errors.NOT_THE_WILD(tile=tile.written(), wild=repr(rules.wild))
        shapes = rules.shapes_with(tile)
    if shapes.wild and hand.sets and any(shapes.wild in each.cards for each in hand.sets):
        raise errors.WILD_IN_A_SET(tile=shapes.wild.written())
    return shapes


def read_win(
    by: Way | None,
    seat_wind: Wind | None,
    round_wind: Wind | None,
    winners: int,
    second_kong: bool,
    rules: Rules,
) -> Win:
    """How a hand was won. With no `by`, it is the way that adds nothing to the score."""
    if by is None:
        by = "discard" if is_a_way_to_win("discard", rules) else "self_draw"
    if choose("value for by", by, WAYS) == "heavenly" and seat_wind is None:
        seat_wind = "east"  # Only the dealer wins in that way.
    if type(winners) is not int or winners != 1:
        check_winners(winners, by, rules)
    return Win(by, seat_wind, round_wind, winners, None, second_kong)


def check_winners(winners: int, by: Way, rules: Rules) -> None:
    """Raise `Error` unless this many seats can win together in this way."""
    if told_number("The number of winners", winners, 1, SEATS - 1) > 1:
        if by not in FROM_ANOTHER_SEAT:
            raise errors.ONE_WINNER_THAT_WAY(by=by, winners=winners)
        if rules.winners == "nearest":
            raise errors.ONE_WINNER_HERE(winners=winners)


def check_winds(win: Win) -> None:
    """Raise `Error` for a wind that is given, and is none."""
    if win.seat_wind is not None:
        choose("seat_wind", win.seat_wind, WINDS)
    if win.round_wind is not None:
        choose("round_wind", win.round_wind, WINDS)


def read_finish(hand: Hand, tile: object, win: Win, wild: object, rules: Rules) -> Finish:
    """The hand and its last tile, once it is clear that they could meet in this way."""
    shapes = shapes_for(hand, wild, rules)
    last = read_last_card(TILES, tile, hand.packed, hand.sets)
    check_winds(win)
    if last in BONUS:
        raise errors.WON_ON_A_BONUS_TILE(tile=last.written())
    if win.by != "discard" or win.second_kong is not False:
        _check_the_way(hand, last, win)
    if rules.bonus_tiles != "none":
        win = win._replace(bonus=frozenset(hand.bonus))
    return Finish(rules, hand.packed, hand.sets, last, win, shapes)


def read_all_14(hand: Hand, win: Win, wild: object, rules: Rules) -> Finish:
    """All 14 tiles, with one that could have come last standing as the winning tile."""
    if hand.size != HAND_SIZE + 1:
        wanted = f"{HAND_SIZE + 1}, or {HAND_SIZE} and the winning tile"
        raise errors.WRONG_COUNT(size=hand.size, wanted=wanted)
    last = min(hand.cards, key=list(hand).count)  # A robbed tile is the hand's only copy.
    rest = Hand(hand.packed - last.packed, hand.sets, HAND_SIZE, hand.bonus)
    return read_finish(rest, last, win, wild, rules)


def read_horses(horses: Cards, finish: Finish) -> tuple[Tile, ...]:
    """The horses, once it is clear that they could be turned. Only a short stock gives fewer."""
    turned, rules, by = TILES.read(horses), finish.rules, finish.win.by
    if len(turned) > rules.horses or (by in OPENING and len(turned) < rules.horses):
        raise errors.WRONG_HORSES(given=len(turned), due=rules.horses)
    fewest = horses_turned(0, rules)
    if len(turned) < fewest or (by == "last_tile" and len(turned) > fewest):
        due = fewest if by == "last_tile" else rules.horses
        raise errors.WRONG_HORSES_LEFT(given=len(turned), due=due)
    TILES.rest(rules.deck, [*finish.tiles(), *(finish.win.bonus or ()), *turned])  # No fifth copy.
    if turned and finish.win.seat_wind is None:
        raise ask(errors.ASK_FOR_SEAT, "seat_wind")
    return tuple(turned)


def offer_to_seat_0(
    finish: Finish, next_seat: bool, passed_wins: Cards, stock_empty: bool
) -> Position:
    """A table at which this hand is seat 0, and is offered its last tile."""
    rules = finish.rules
    return Position(
        rules=rules,
        shapes=finish.shapes,
        hands=(finish.hand,),
        sets=(finish.sets,),
        bonus=(tuple(sorted(finish.win.bonus or ())),),
        offer=finish.tile,
        way=finish.win.by,
        passed_wins=(TILES.read_kinds(passed_wins),),
        turn=SEATS - 1 if flag("next_seat", next_seat) else 1,
        stock=rules.deck[: rules.dead_wall + (not flag("stock_empty", stock_empty))],
    )


def _check_the_way(hand: Hand, last: Tile, win: Win) -> None:
    by, kongs = win.by, sum([each.kind == "kong" for each in hand.sets])
    if by == "replacement" and not kongs:
        raise errors.REPLACEMENT_WITHOUT_A_KONG()
    if flag("second_kong", win.second_kong) and (by != "replacement" or kongs < 2):
        raise errors.NO_SECOND_KONG()
    if by == "bonus_replacement" and not hand.bonus:
        raise errors.REPLACEMENT_WITHOUT_A_BONUS_TILE()
    if by == "robbed_kong" and last in hand:
        raise errors.ROBBED_TILE_IS_HELD(tile=last.written())
    if by in OPENING and hand.sets:
        raise errors.OPENING_WIN_WITH_A_SET(by=by)
    if by in OPENING and win.seat_wind and (win.seat_wind == "east") != (by == "heavenly"):
        raise errors.OPENING_WIN_OF_ANOTHER_SEAT(by=by, wind=win.seat_wind)
