"""The rules of mahjong with no game in progress.

Where the wild is turned, each function needs `wild=`, the kind that is wild in this deal.
"""

from cardrules.core.cards import minus
from cardrules.core.dealing import Cards
from cardrules.core.errors import Error
from cardrules.core.options import choose, flag, own_rules
from cardrules.mahjong.actions import Action
from cardrules.mahjong.cards import BONUS, HAND_SIZE, SEATS, TILES, WINDS, Tile, Wind, check_bonus
from cardrules.mahjong.combinations import Group, Hand, group, parse, waiting, wrong_count
from cardrules.mahjong.judging import falls_short, rules_out
from cardrules.mahjong.position import Position
from cardrules.mahjong.rules import DEFAULT, Rules
from cardrules.mahjong.scoring import Finish, Score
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
    the seat is barred from. The winds are needed only under a `minimum_fan`.
    """
    choose("value for by", by, FROM_ANOTHER_SEAT)
    if own_rules(rules, Rules).minimum_fan and None in (seat_wind, round_wind):
        raise Error("These rules have a minimum_fan, so give seat_wind and round_wind.")
    own, prevailing = (
        "south" if seat_wind is None else seat_wind,
        "east" if round_wind is None else round_wind,
    )
    read = waiting(hand)
    finish = _finish(read, tile, Win(by, own, prevailing), wild, rules)
    return Position(  # This hand is seat 0.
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


def score(
    hand: Cards,
    tile: Cards | Tile,
    *,
    by: Way,
    seat_wind: Wind,
    round_wind: Wind,
    winners: int = 1,
    rules: Rules = DEFAULT,
    second_kong: bool = False,
    wild: Tile | str | None = None,
    horses: Cards = (),
) -> Score:
    """The itemised score of `hand`, which leaves out the winning `tile`.

    `winners` counts the seats that win on that tile. `second_kong` says that the kong was declared
    straight after another's replacement, and `horses` are the tiles turned after the win. Raises
    `Error` for a hand that is no win.
    """
    if seat_wind is None or round_wind is None:  # Only `Game.score` does without them.
        choose("seat_wind" if seat_wind is None else "round_wind", None, WINDS)
    return _score(
        waiting(hand),
        tile,
        Win(by, seat_wind, round_wind, winners, None, second_kong),
        wild,
        horses,
        rules,
    )


def score_of(
    hand: Cards, tile: object, win: Win, wild: object, horses: Cards, rules: Rules
) -> Score:
    """The score as `Game.score` gives it, where the winning tile and the winds may be unknown."""
    read = parse(hand)
    if tile is not None or read.size != _WINNING_SIZE:
        if tile is None:
            raise wrong_count(read, f"{_WINNING_SIZE}, or {HAND_SIZE} and the winning tile")
        return _score(waiting(read), tile, win, wild, horses, rules)
    held, sets = read._parts()
    scores = [
        _score(Hand(minus(held, last), sets, HAND_SIZE, read.bonus), last, win, wild, horses, rules)
        for last in dict.fromkeys(read.cards)
    ]
    return min(scores, key=lambda each: each.fan)


def hand_of(tiles: Cards, rules: Rules) -> Hand:
    """Read tiles that are all in the deck of these rules."""
    hand = parse(tiles)
    check_bonus(hand.bonus, own_rules(rules, Rules)._kinds)
    return hand


def _score(hand: Hand, tile: object, win: Win, wild: object, horses: Cards, rules: Rules) -> Score:
    choose("value for by", win.by, WAYS)
    finish = _finish(hand, tile, win, wild, rules)
    check_winners(win.winners, win.by, rules)
    if refusal := rules_out(win.by, finish.tile, finish.shapes.wild, rules):
        raise Error(refusal.message("en"), refusal.message("zh"))
    if (best := finish.score()) is None:
        raise Error(
            f"The hand with {finish.tile} is no win: it has no winning shape.",
            f"这手牌加上{finish.tile.text('zh')}不成胡牌牌型。",
        )
    alone = (
        best if win.winners == 1 else finish._replace(win=finish.win._replace(winners=1)).score()
    )
    if alone and (refusal := falls_short(alone.fan, rules)):
        raise Error(
            f"The hand is no win: it has {alone.fan} {rules._system.unit.en}, "
            f"and minimum_fan is {rules.minimum_fan}.",
            refusal.message("zh"),
        )
    return best if horses == () else best._with_horses(_horses(horses, [*hand, finish.tile], rules))


def _horses(horses: Cards, held: list[Tile], rules: Rules) -> tuple[Tile, ...]:
    turned = TILES.read(horses)
    if len(turned) > rules.horses:
        raise Error(
            f"That is {len(turned)} horses, and these rules turn {rules.horses}.",
            f"写了{len(turned)}匹马，本桌买{rules.horses}匹。",
        )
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
