"""The rules of mahjong with no game in progress.

Where the wild is turned, each function needs `wild=`, the kind that is wild in this deal.
"""

from attrs import evolve

from cardrules.core.cards import minus
from cardrules.core.dealing import Cards
from cardrules.core.errors import Error
from cardrules.core.options import choose, flag, own_rules
from cardrules.mahjong import messages, unknowns
from cardrules.mahjong.actions import Action
from cardrules.mahjong.cards import BONUS, HAND_SIZE, SEATS, TILES, WINDS, Tile, Wind, check_bonus
from cardrules.mahjong.combinations import Group, Hand, group, parse, waiting, wrong_count
from cardrules.mahjong.judging import is_a_way_to_win
from cardrules.mahjong.position import Position
from cardrules.mahjong.rules import DEFAULT, Rules
from cardrules.mahjong.scoring import Finish, Score, horses_turned
from cardrules.mahjong.settling import check_winners
from cardrules.mahjong.shapes import Shapes
from cardrules.mahjong.systems.reading import FROM_ANOTHER_SEAT, OPENING, WAYS, Way, Win

_WINNING_SIZE = HAND_SIZE + 1
_USUAL = DEFAULT._shapes


def classify(tiles: Cards, *, rules: Rules = DEFAULT) -> Group | None:
    """The chow, pung, kong or pair that these tiles make as they are written, or `None`."""
    hand = hand_of(tiles, rules)
    if hand.bonus:
        return None
    if hand.sets:
        return hand.sets[0] if hand.size == 3 else None
    return group(hand.cards)


def is_win(hand: Cards, *, rules: Rules = DEFAULT, wild: Tile | str | None = None) -> bool:
    """Whether 14 tiles have a winning shape. `minimum_fan` is for `score` and `claims` to judge."""
    read = hand if type(hand) is Hand else parse(hand)
    if read.size != _WINNING_SIZE:
        raise wrong_count(read, f"{_WINNING_SIZE}")
    is_usual = rules is DEFAULT and wild is None and not read.bonus
    return (_USUAL if is_usual else _shapes_for(read, wild, rules)).is_complete(read._packed)


def waits(
    hand: Cards, *, rules: Rules = DEFAULT, wild: Tile | str | None = None
) -> tuple[Tile, ...]:
    """The tiles that give 13 a winning shape. One that the hand holds all four of is no wait."""
    read = waiting(hand)
    return _shapes_for(read, wild, rules).waits(*read._parts())


def shanten(hand: Cards, *, rules: Rules = DEFAULT, wild: Tile | str | None = None) -> int:
    """The distance to ready of 13 or 14 tiles: 0 for ready, and -1 for a win."""
    read = hand if type(hand) is Hand else parse(hand)
    if not HAND_SIZE <= read.size <= _WINNING_SIZE:
        raise wrong_count(read, f"{HAND_SIZE} or {_WINNING_SIZE}")
    is_usual = rules is DEFAULT and wild is None and not read.bonus
    return (_USUAL if is_usual else _shapes_for(read, wild, rules)).shanten(read._packed, read.sets)


def claims(
    hand: Cards,
    tile: Cards | Tile,
    *,
    next_seat: bool,
    by: Way = "discard",
    passed_wins: Cards = (),
    stock_empty: bool = False,
    seat_wind: Wind | None = None,
    round_wind: Wind | None = None,
    rules: Rules = DEFAULT,
    wild: Tile | str | None = None,
) -> tuple[Action, ...]:
    """The legal answers to an offered tile, from the highest claim to the pass.

    `next_seat` says that this seat follows the discarder. `by` is `"robbed_kong"` for the tile of
    an added kong, and `"humanly"` for the dealer's first discard. `passed_wins` are the tiles that
    the seat is barred from. The winds are needed only where they decide whether it may win.
    """
    choose("value for by", by, FROM_ANOTHER_SEAT)
    read = waiting(hand)
    finish = _finish(read, tile, Win(by, seat_wind, round_wind), wild, rules)
    # Winds bear on a claim only through the minimum, so without one any winds will do.
    winds = unknowns.winds_that_fit(finish.win)[: None if rules.minimum_fan else 1]
    answers = {
        unknowns.Case(own, prevailing, finish.tile): Position(  # This hand is seat 0.
            rules=rules,
            shapes=finish.shapes,
            hands=(finish.hand,),
            sets=(finish.sets,),
            bonus=(read.bonus,),
            offer=finish.tile,
            way=by,
            passed_wins=(TILES.read_kinds(passed_wins),),
            turn=SEATS - 1 if flag("next_seat", next_seat) else 1,
            stock=rules._deck[: rules.dead_wall + (not flag("stock_empty", stock_empty))],
            dealer=-WINDS.index(own) % SEATS,
            round_wind=prevailing,
        ).legal(0)
        for own, prevailing in winds
    }
    return unknowns.same_in_all(answers, messages.ASK_FOR_WIN)


def score(
    hand: Cards,
    tile: Cards | Tile | None = None,
    *,
    by: Way | None = None,
    seat_wind: Wind | None = None,
    round_wind: Wind | None = None,
    winners: int = 1,
    rules: Rules = DEFAULT,
    second_kong: bool = False,
    wild: Tile | str | None = None,
    horses: Cards | None = None,
) -> Score:
    """The itemised score of `hand`, which leaves out the winning `tile`.

    With no `by`, the win is on a discard, or a self-draw where a discard can't win. With no winds,
    you get what the hand is worth in any seat and round. With all 14 tiles and no `tile`, you get
    the lowest score that any of them gives. Where there is no such figure, an `Error` names what
    to give. A hand that is no win raises `IllegalAction`.

    `winners` counts the seats that win on that tile. `second_kong` says that the kong was declared
    straight after another's replacement. `horses` are the tiles turned after the win.
    """
    if by is None:
        by = "discard" if is_a_way_to_win("discard", own_rules(rules, Rules)) else "self_draw"
    if choose("value for by", by, WAYS) == "heavenly" and seat_wind is None:
        seat_wind = "east"  # Only the dealer wins in that way.
    win, read = Win(by, seat_wind, round_wind, winners, None, second_kong), parse(hand)
    check_winners(winners, by, own_rules(rules, Rules))
    if tile is None:
        best = unknowns.score_on_any_tile(_finish_on_any_tile(read, win, wild, rules))
    else:
        best = unknowns.score_in_any_winds(_finish(waiting(read), tile, win, wild, rules))
    if horses is None:
        return evolve(best, lacks_horses=True) if rules.horses else best
    turned = _horses(horses, [*read] if tile is None else [*read, best.tile], by, rules)
    if turned and seat_wind is None:
        raise unknowns.ask(messages.ASK_FOR_SEAT, "seat_wind")
    return best._with_horses(turned)


def hand_of(tiles: Cards, rules: Rules) -> Hand:
    """Read tiles that are all in the deck of these rules."""
    hand = parse(tiles)
    check_bonus(hand.bonus, own_rules(rules, Rules)._kinds)
    return hand


def _finish_on_any_tile(hand: Hand, win: Win, wild: object, rules: Rules) -> Finish:
    """All 14 tiles, with one that could have come last standing as the winning tile."""
    if hand.size != _WINNING_SIZE:
        raise wrong_count(hand, f"{_WINNING_SIZE}, or {HAND_SIZE} and the winning tile")
    held, sets = hand._parts()
    last = min(hand.cards, key=list(hand).count)  # A robbed tile is the hand's only copy.
    return _finish(Hand(minus(held, last), sets, HAND_SIZE, hand.bonus), last, win, wild, rules)


def _horses(horses: Cards, held: list[Tile], by: Way, rules: Rules) -> tuple[Tile, ...]:
    """The horses, once it is clear that they could be turned. Only a short stock gives fewer."""
    turned = TILES.read(horses)
    if len(turned) > rules.horses or (by in OPENING and len(turned) < rules.horses):
        raise Error(*messages.WRONG_HORSES.fill({"given": len(turned), "due": rules.horses}))
    fewest = horses_turned(0, rules)
    if len(turned) < fewest or (by == "last_tile" and len(turned) > fewest):
        due = fewest if by == "last_tile" else rules.horses
        raise Error(*messages.WRONG_HORSES_LEFT.fill({"given": len(turned), "due": due}))
    TILES.rest(rules._deck, held + turned)
    return tuple(turned)


def _shapes_for(hand: Hand, wild: object, rules: Rules) -> Shapes:
    """The shapes that these rules give this hand, once it is clear that it fits them."""
    own_rules(rules, Rules)
    if hand.bonus:
        check_bonus(hand.bonus, rules._kinds)
    if wild is None:
        shapes = rules._shapes
    else:
        tile = TILES.read_one(wild)
        if tile in BONUS or rules.wild not in ("turned", str(tile)):
            raise Error(
                f"{tile} can't be wild under wild={rules.wild!r}.",
                f"本桌的鬼牌不是{tile.text('zh')}。",
            )
        shapes = rules._shapes_with(tile)
    if shapes.wild and hand.sets and any(shapes.wild in each.cards for each in hand.sets):
        raise Error(
            f"{shapes.wild} is wild, and no declared set holds a wild.",
            "吃、碰、杠的牌里不能有鬼牌。",
        )
    return shapes


def _finish(hand: Hand, tile: object, win: Win, wild: object, rules: Rules) -> Finish:
    """The hand and its last tile, once it is clear that they could meet in this way."""
    shapes, last = _shapes_for(hand, wild, rules), hand._joined_by(tile)
    if win.seat_wind is not None:
        choose("seat_wind", win.seat_wind, WINDS)
    if win.round_wind is not None:
        choose("round_wind", win.round_wind, WINDS)
    if last in BONUS:
        raise Error(
            f"{last} is a bonus tile, which is laid out, and is never offered or won on.",
            "花牌要亮出来补牌，不能打，也不能胡。",
        )
    if win.by != "discard" or win.second_kong is not False:
        _check_the_way(hand, last, win)
    if rules.bonus_tiles != "none":
        win = win._replace(bonus=frozenset(hand.bonus))
    return Finish(rules, *hand._parts(), last, win, shapes)


def _check_the_way(hand: Hand, last: Tile, win: Win) -> None:
    by, kongs = win.by, sum([each.kind == "kong" for each in hand.sets])
    if by == "replacement" and not kongs:
        raise Error(
            "A replacement tile follows a kong, and the hand has no kong.",
            "杠上开花要先有杠，这手牌里没有杠。",
        )
    if flag("second_kong", win.second_kong) and (by != "replacement" or kongs < 2):
        raise Error(
            'second_kong needs two kongs in the hand, and by="replacement".',
            "杠上杠要有两个杠，并且胡在杠后补的牌上。",
        )
    if by == "bonus_replacement" and not hand.bonus:
        raise Error(
            "A win by bonus_replacement follows a bonus tile, and the hand has none.",
            "花上自摸要先有花，这手牌里没有花。",
        )
    if by == "robbed_kong" and last in hand:
        raise Error(
            f"A robbed kong holds every {last}, so the hand can't hold another.",
            "被抢的杠已有四张，手里不可能再有这张牌。",
        )
    if by in OPENING and hand.sets:
        raise Error(
            f"The {by} win comes before any set is declared, and the hand has one.",
            "天和、地和、人和都不能有吃、碰、杠。",
        )
    if by in OPENING and win.seat_wind and (win.seat_wind == "east") != (by == "heavenly"):
        raise Error(
            f"The {by} win is not for the {win.seat_wind} seat: the dealer is east.",
            "天和只属于庄家（东），地和、人和只属于闲家。",
        )
