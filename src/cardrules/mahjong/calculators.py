"""The rules of mahjong with no game in progress."""

from collections.abc import Mapping
from typing import get_args

from cardrules.core.dealing import Cards
from cardrules.core.errors import Error, quote
from cardrules.core.options import choose, flag, number, own_rules
from cardrules.core.outcomes import Payment
from cardrules.mahjong import payments
from cardrules.mahjong.actions import Action
from cardrules.mahjong.cards import DRAGONS, HAND_SIZE, SEATS, TILES, WINDS, Tile, Wind
from cardrules.mahjong.combinations import Group, Hand, group, parse, waiting, wrong_count
from cardrules.mahjong.position import Position
from cardrules.mahjong.rules import DEFAULT, MOST_FAN, Rules
from cardrules.mahjong.scoring import Finish, Score
from cardrules.mahjong.systems.reading import FROM_ANOTHER_SEAT, OPENING, WAYS, Way, Win
from cardrules.mahjong.systems.system import Feeding, Liability

_WINNING_SIZE = HAND_SIZE + 1


def classify(tiles: Cards, *, rules: Rules = DEFAULT) -> Group | None:
    """The chow, pung, kong or pair that these tiles make, or `None`."""
    own_rules(rules, Rules)
    hand = parse(tiles)
    if hand.sets:
        return hand.sets[0] if hand.size == 3 else None
    return group(hand.cards)


def is_win(hand: Cards, *, rules: Rules = DEFAULT) -> bool:
    """Whether 14 tiles have a winning shape. `minimum_fan` is for `score` and `claims` to judge."""
    read = hand if type(hand) is Hand else parse(hand)
    if read.size != _WINNING_SIZE:
        raise wrong_count(read, f"{_WINNING_SIZE}")
    return (rules if type(rules) is Rules else own_rules(rules, Rules))._shapes.is_complete(
        read._packed
    )


def waits(hand: Cards, *, rules: Rules = DEFAULT) -> tuple[Tile, ...]:
    """The tiles that give 13 a winning shape. One that the hand holds all four of is no wait."""
    held, sets = waiting(hand)._parts()
    return own_rules(rules, Rules)._shapes.waits(held, sets)


def shanten(hand: Cards, *, rules: Rules = DEFAULT) -> int:
    """The distance to ready of 13 or 14 tiles: 0 for ready, and -1 for a win."""
    read = hand if type(hand) is Hand else parse(hand)
    if not HAND_SIZE <= read.size <= _WINNING_SIZE:
        raise wrong_count(read, f"{HAND_SIZE} or {_WINNING_SIZE}")
    return own_rules(rules, Rules)._shapes.shanten(read._packed, read.sets)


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
) -> tuple[Action, ...]:
    """The legal answers to an offered tile, from the highest claim to the pass.

    `next_seat` says that this seat follows the discarder. `by` is `"robbed_kong"` for the tile of
    an added kong, and `"humanly"` for the dealer's first discard. `passed_wins` are the tiles that
    the seat may not win on. The winds are needed only under a `minimum_fan`.
    """
    choose("value for by", by, FROM_ANOTHER_SEAT)
    if own_rules(rules, Rules).minimum_fan and None in (seat_wind, round_wind):
        raise Error("These rules have a minimum_fan, so give seat_wind and round_wind.")
    winds = (
        "south" if seat_wind is None else seat_wind,
        "east" if round_wind is None else round_wind,
    )
    finish = _finish(hand, tile, Win(by, *winds), rules)
    return Position(  # This hand is seat 0.
        rules=rules,
        hands=(finish.hand,),
        sets=(finish.sets,),
        offer=finish.tile,
        way=by,
        passed_wins=(TILES.read_kinds(passed_wins),),
        turn=SEATS - 1 if flag("next_seat", next_seat) else 1,
        stock=() if flag("stock_empty", stock_empty) else rules._deck,
        dealer=-WINDS.index(winds[0]) % SEATS,
        round_wind=winds[1],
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
) -> Score:
    """The itemised score of `hand`, which leaves out the winning `tile`.

    `winners` counts the seats that win on that tile. Raises `Error` for a hand that is no win.
    """
    win = Win(choose("value for by", by, WAYS), seat_wind, round_wind, winners)
    finish = _finish(hand, tile, win, rules)
    _check_winners(winners, by, rules)
    if (best := finish.score()) is None:
        raise Error(
            f"The hand with {finish.tile} is no win: it has no winning shape.",
            f"这手牌加上{finish.tile.text('zh')}不成胡牌牌型。",
        )
    if (fan := finish.falls_short()) is not None:
        raise Error(
            f"The hand is no win: it has {fan} fan, and minimum_fan is {rules.minimum_fan}.",
            f"这手牌只有{fan}番，{rules.minimum_fan}番起胡。",
        )
    return best


def settle(
    fans: Mapping[int, int],
    *,
    by: Way,
    source: int | None = None,
    liable: int | None = None,
    liable_for: Feeding = "twelve_tiles",
    rules: Rules = DEFAULT,
) -> tuple[Payment, ...]:
    """Who pays whom. `fans` gives each winning seat its fan.

    `source` is the discarder, the declarer of a robbed kong or, for a replacement tile, the seat
    that discarded into the kong. `liable` is the first seat to have become liable for the winner's
    self-draw, and `liable_for` says why.
    """
    if not isinstance(fans, Mapping):
        raise Error(f"fans must map each winning seat to its fan, not be {quote(fans)}.")
    _check_winners(len(fans), choose("value for by", by, WAYS), own_rules(rules, Rules))
    for seat, fan in fans.items():
        number("A winning seat", seat, 0, SEATS - 1)
        number("A winner's fan", fan, 0, MOST_FAN)
    for name, payer in (("source", source), ("liable", liable)):
        if payer is not None and number(name, payer, 0, SEATS - 1) in fans:
            raise Error(f"{name} is seat {payer}, which is a winner.")
    if source is None and by in FROM_ANOTHER_SEAT:
        raise Error(f"A win by {by} needs source, the seat that gave up the tile.")
    if source is not None and by not in (*FROM_ANOTHER_SEAT, "replacement"):
        raise Error(f"A win by {by} has no source.")
    if liable is not None and by in OPENING:
        raise Error(f"The {by} win comes before any set is fed, so no seat is liable.")
    reason = choose("value for liable_for", liable_for, get_args(Feeding))
    liabilities = () if liable is None else (Liability(min(fans), liable, reason),)
    return payments.settle(fans, by, source, liabilities, rules)


def settle_one(
    score: Score,
    winner: int,
    *,
    winners: int,
    source: int | None,
    liable: int | None,
    rules: Rules,
) -> tuple[Payment, ...]:
    """What one scored hand is paid, where East is seat 0 and the other hands are unknown.

    With no `source`, an offered tile came from the seat before. Fellow winners pay nothing.
    """
    if score.by == "humanly" and source:
        raise Error(
            "A humanly win is on the dealer's discard, so its source can only be east.",
            "人和胡的是庄家打出的牌，放炮的只能是东家。",
        )
    if source is None and score.by in FROM_ANOTHER_SEAT:
        source = 0 if score.by == "humanly" else (winner - 1) % SEATS
    in_order = [(winner + step) % SEATS for step in range(SEATS)]
    fans = dict.fromkeys([seat for seat in in_order if seat != source][:winners], score.fan)
    fed = "twelve_tiles" if liable is None else _what_was_fed(score, liable, rules)
    paid = settle(fans, by=score.by, source=source, liable=liable, liable_for=fed, rules=rules)
    return tuple(each for each in paid if each.payee == winner)


def _what_was_fed(score: Score, payer: int, rules: Rules) -> Feeding:
    """Why a seat can be liable for this hand, by the rule that a deal applies at each claim."""
    opened = [each for each in score.sets if each.is_open]
    dragons_last = tuple(sorted(opened, key=lambda each: each.cards[0] in DRAGONS))
    for reason in rules._system.fed((), payer, dragons_last) if opened else ():
        return reason
    raise Error(
        "Nobody is liable for a hand without four open sets, or three of dragons.",
        "没有四副吃碰杠，也没有三副箭牌，就没有人包赔。",
    )


def _check_winners(winners: int, by: Way, rules: Rules) -> None:
    if number("The number of winners", winners, 1, SEATS - 1) > 1:
        if by not in FROM_ANOTHER_SEAT:
            raise Error(f"A win by {by} has one winner, not {winners}.")
        if rules.winners == "nearest":
            raise Error(f'Under winners="nearest" there is one winner, not {winners}.')


def _finish(hand: Cards, tile: object, win: Win, rules: Rules) -> Finish:
    """The hand and its last tile, once it is clear that they could meet in this way."""
    read = waiting(hand)
    last = read._joined_by(tile)
    by, wind = win.by, choose("seat_wind", win.seat_wind, WINDS)
    if by == "replacement" and all(each.kind != "kong" for each in read.sets):
        raise Error(
            "A replacement tile follows a kong, and the hand has no kong.",
            "杠上开花要先有杠，这手牌里没有杠。",
        )
    if by == "robbed_kong" and last in read:
        raise Error(
            f"A robbed kong holds every {last}, so the hand can't hold another.",
            "被抢的杠已有四张，手里不可能再有这张牌。",
        )
    if by in OPENING and read.sets:
        raise Error(
            f"The {by} win comes before any set is declared, and the hand has one.",
            "天和、地和、人和都不能有吃、碰、杠。",
        )
    if by in OPENING and (wind == "east") != (by == "heavenly"):
        raise Error(
            f"The {by} win is not for the {wind} seat: the dealer is east.",
            "天和只属于庄家（东），地和、人和只属于闲家。",
        )
    choose("round_wind", win.round_wind, WINDS)
    return Finish(own_rules(rules, Rules), *read._parts(), last, win)
