"""`cardrules score` and `cardrules waits`: questions about one hand."""

import json
from argparse import Namespace
from collections.abc import Sequence

from cardrules import Error, Payment, Phrase, Score, bigtwo, erqishi, mahjong
from cardrules.cli.output import print_payments, print_score
from cardrules.core.cards import Card
from cardrules.mahjong.cards import WINDS
from cardrules.mahjong.messages import WIND_NAMES
from cardrules.mahjong.settling import settle_one

_WIND_SEATS = [Phrase(name.en, f"{name.zh}家") for name in WIND_NAMES.values()]
_SETTING = Phrase("{seat} wins {by}, in the {round} round", "{round}风圈，{seat}家{by}")
_WAYS = {
    "discard": Phrase("on a discard", "点炮胡"),
    "self_draw": Phrase("by self-draw", "自摸"),
    "replacement": Phrase("on a kong's replacement tile", "杠上开花"),
    "last_tile": Phrase("by drawing the last tile", "海底捞月"),
    "robbed_kong": Phrase("by robbing a kong", "抢杠胡"),
    "heavenly": Phrase("on the dealt hand", "天和"),
    "earthly": Phrase("on the first draw", "地和"),
    "bonus_replacement": Phrase("on a bonus tile's replacement", "花上自摸"),
    "humanly": Phrase("on the dealer's first discard", "人和"),
}
_ERQISHI_SEATS = [
    Phrase("the winner", "赢家"),
    Phrase("The next seat", "下家"),
    Phrase("The seat before", "上家"),
]
_DISCARDER = Phrase("The discarder", "放炮的一家")
_WAITS = Phrase("Waits: {cards}", "听：{cards}")
_NO_WAITS = Phrase("No waits.", "没有听牌。")
_SHANTEN = Phrase("Shanten: {shanten}", "向听数：{shanten}")


def score_bigtwo(args: Namespace) -> int:
    """Print the points for the cards left. Who pays depends on the other hands too."""
    score = bigtwo.game(**dict(args.options)).score(args.hand, last_play=args.last_play)
    if args.json:
        print(json.dumps({"score": score.to_dict()}))
    else:
        print_score(score, args.lang)
    return 0


def score_mahjong(args: Namespace) -> int:
    """Print a mahjong hand's itemised score, and who pays. East is seat 0."""
    game = _mahjong(args)
    score = game.score(
        args.hand,
        args.tile,
        by=args.by,
        seat_wind=args.seat_wind,
        round_wind=args.round_wind,
        winners=args.winners,
        second_kong=args.second_kong,
        wild=args.wild,
        horses=args.horses,
    )
    if args.seat_wind in (args.source, args.liable):
        raise Error(
            f"--from and --liable name another seat than the winner's, {args.seat_wind}.",
            "--from 和 --liable 不能是胡牌的这一家。",
        )
    winner = WINDS.index(args.seat_wind)
    source, liable = (wind and WINDS.index(wind) for wind in (args.source, args.liable))
    paid = settle_one(
        score,
        winner,
        winners=args.winners,
        source=source,
        liable=liable,
        rules=game.rules,
        stock_size=args.stock_size,
        fresh=args.fresh,
    )
    if not args.json:  # Each of these has a default, and each can change the score.
        seat, round_wind = (WIND_NAMES[wind] for wind in (args.seat_wind, args.round_wind))
        setting = _SETTING.fill({"seat": seat, "round": round_wind, "by": _WAYS[score.by]})
        print(setting.text(args.lang))
    return _report(score, paid, _WIND_SEATS, args)


def score_erqishi(args: Namespace) -> int:
    """Print an Erqishi hand's itemised score, and who pays. The winner is seat 0."""
    rules = erqishi.game(**dict(args.options)).rules
    score = erqishi.score(args.hand, args.card, piao=args.piao, rules=rules)
    if args.by == "flip":
        return _report(score, erqishi.settle(score.stakes, winner=0), _ERQISHI_SEATS, args)
    if args.card is None:
        raise Error("A win on a discard needs the winning card.", "抬炮要写出胡的那张牌。")
    paid = erqishi.settle(score.stakes, winner=0, discarder=1, rules=rules)
    return _report(score, paid, [_ERQISHI_SEATS[0], _DISCARDER], args)


def waits_mahjong(args: Namespace) -> int:
    """Print the tiles that would win, and the distance to ready."""
    rules = _mahjong(args).rules
    waits = mahjong.waits(args.hand, rules=rules, wild=args.wild)
    shanten = {"shanten": mahjong.shanten(args.hand, rules=rules, wild=args.wild)}
    _print_waits(waits, shanten, args)
    if not args.json:
        print(_SHANTEN.fill(shanten).text(args.lang))
    return 0


def waits_erqishi(args: Namespace) -> int:
    """Print the cards that would win."""
    _print_waits(erqishi.waits(args.hand, rules=erqishi.game(**dict(args.options)).rules), {}, args)
    return 0


def _mahjong(args: Namespace) -> mahjong.Game:
    """`--wild` is a house rule too, unless `--rule` gives that one."""
    implied = [] if args.wild is None else [("wild", args.wild)]
    return mahjong.game(**dict([*implied, *args.options]))


def _print_waits(waits: tuple[Card, ...], more: dict[str, int], args: Namespace) -> None:
    if args.json:
        print(json.dumps({"waits": [str(card) for card in waits], **more}))
    else:
        print((_WAITS if waits else _NO_WAITS).fill({"cards": waits}).text(args.lang))


def _report(score: Score, paid: Sequence[Payment], seats: list[Phrase], args: Namespace) -> int:
    if args.json:
        print(json.dumps({"score": score.to_dict(), "payments": [each.to_dict() for each in paid]}))
    else:
        print_score(score, args.lang)
        print_payments(paid, [seat.text(args.lang) for seat in seats], args.lang)
    return 0
