"""`cardrules score` and `cardrules waits`: questions about one hand."""

import json
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress

from cardrules import Error, IllegalAction, Payment, Phrase, Score, bigtwo, erqishi, mahjong
from cardrules.cli.output import print_payments, print_score
from cardrules.core.cards import Card
from cardrules.core.language import as_error
from cardrules.mahjong.cards import SEATS, WINDS
from cardrules.mahjong.messages.results import WIND_NAMES
from cardrules.mahjong.missing_facts import MissingFactsError
from cardrules.mahjong.settling import may_have_been_fed
from cardrules.mahjong.systems.reading import FROM_ANOTHER_SEAT

NOBODY = "nobody"
"""What `--from` takes in place of a wind, for a kong that no seat fed."""

_WIND_SEATS = [Phrase(name.en, f"{name.zh}家") for name in WIND_NAMES.values()]
_WINS = Phrase("{seat} wins {by}", "{seat}{by}")
_IN_ROUND = Phrase("{win}, in the {round} round", "{round}风圈，{win}")
_THE_HAND = Phrase("The hand", "这手牌")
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
_WINNER = _ERQISHI_SEATS[0]
_ANOTHER_SEAT = Phrase("Another seat", "另一家")
_ROBBED_SEAT = Phrase("The kong's declarer", "被抢杠的一家")
_ASK = Phrase("The answer depends on what was left out. Give:", "结果还不能确定，请写明：")
_QUESTIONS = {
    "by": Phrase("--by: how it was won", "--by：怎样胡的"),
    "seat_wind": Phrase("--seat-wind: the winner's wind", "--seat-wind：胡牌者的门风"),
    "round_wind": Phrase("--round-wind: the round's wind", "--round-wind：圈风"),
    "source": Phrase("--from: who gave up the tile", "--from：这张牌是谁打出的"),
    "feeder": Phrase(
        "--from: who discarded into the kong, or nobody", "--from：是谁放的杠；没有就写 nobody"
    ),
    "other_winner": Phrase("--other-winner: who else won", "--other-winner：还有谁胡"),
    "liable": Phrase(
        "--liable: who fed the set that makes it pay for all (or --no-pays-all, if nobody does)",
        "--liable：由谁包赔（没有人包就写 --no-pays-all）",
    ),
    "pays_all": Phrase(
        "--pays-all or --no-pays-all: whether the discarder pays every loser's share",
        "--pays-all 或 --no-pays-all：放炮的一家是否全包",
    ),
    "horses": Phrase("--horses: the tiles turned after the win", "--horses：胡牌后翻出的马"),
    "stock_size": Phrase(
        "--stock-size: how many tiles were left to draw", "--stock-size：还剩几张牌可摸"
    ),
    "fresh": Phrase(
        "--fresh or --no-fresh: whether the tile was fresh", "--fresh 或 --no-fresh：是不是生张"
    ),
    "piao": Phrase(
        "--piao or --no-piao: whether the dealt hand had no hu",
        "--piao 或 --no-piao：起手是否没有和",
    ),
    "last_play": Phrase("--last-play: the play that won the deal", "--last-play：最后一手出的牌"),
}
_NOT_ANOTHER_SEAT = Phrase(
    "--from, --liable and --other-winner name another seat than the winner's, {wind}.",
    "--from、--liable 和 --other-winner 不能是胡牌的这一家。",
)
_ONLY_THE_DEALER = Phrase(
    "A humanly win is on the dealer's discard, so its source can only be east.",
    "人和胡的是庄家打出的牌，放炮的只能是东家。",
)
_NO_OTHER_WINNER = Phrase(
    "--other-winner goes with --winners 2, and is not the seat that gave up the tile.",
    "--other-winner 要和 --winners 2 一起用，而且不能是放炮的一家。",
)
_NEEDS_THE_CARD = Phrase("A win on a discard needs the winning card.", "抬炮要写出胡的那张牌。")
_WAITS = Phrase("Waits: {cards}", "听：{cards}")
_NO_WAITS = Phrase("No waits.", "没有听牌。")
_SHANTEN = Phrase("Shanten: {shanten}", "向听数：{shanten}")


def score_bigtwo(args: Namespace) -> int:
    """Print the points for the cards left. Who pays depends on the other hands too."""
    game = bigtwo.game(**dict(args.options))
    score = game.score(args.hand, last_play=args.last_play)
    doubles_the_finish = not {"finish", "finish_two"}.isdisjoint(game.rules.doublings)
    if doubles_the_finish and score.cards and args.last_play is None:
        raise _ask("last_play")
    if args.json:
        print(json.dumps({"score": score.to_dict()}))
    else:
        print_score(score, args.lang)
    return 0


def score_mahjong(args: Namespace) -> int:
    """Print a mahjong hand's itemised score, and who pays.

    East is seat 0. With no seat wind, the winner is seat 0 and the others are named by their part.
    """
    game = _mahjong(args)
    by = args.by or _way_implied(args, game.rules)
    missing = _seats_missing(by, args)
    if by is None:
        raise _ask(*missing, *_missing_in_any_way(game, args))
    try:
        score = _score(game, by, args)
        paid = _paid(score, args, game.rules)
    except MissingFactsError as error:
        raise _ask(*missing, *error.facts) from None
    if missing:
        raise _ask(*missing)
    if not args.json:
        print(_heading(score, args).text(args.lang))
    return _report(score, paid, _seat_names(score, args), args)


def score_erqishi(args: Namespace) -> int:
    """Print an Erqishi hand's itemised score, and who pays. The winner is seat 0."""
    rules = erqishi.game(**dict(args.options)).rules
    score = erqishi.score(args.hand, args.card, piao=bool(args.piao), rules=rules)
    missing = ["by"] if args.by is None and args.card and rules.win_on_discard else []
    with suppress(Error):  # It is raised for a hand that can't have been piao.
        as_piao = erqishi.score(args.hand, args.card, piao=True, rules=rules)
        missing += ["piao"] if args.piao is None and as_piao.stakes != score.stakes else []
    if missing:
        raise _ask(*missing)
    if args.by != "discard":
        return _report(score, erqishi.settle(score, winner=0, rules=rules), _ERQISHI_SEATS, args)
    if args.card is None:
        raise as_error(_NEEDS_THE_CARD)
    paid = erqishi.settle(score, winner=0, discarder=1, rules=rules)
    return _report(score, paid, [_WINNER, _DISCARDER], args)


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


def _ask(*facts: str) -> Error:
    """The error that asks for each of these facts by its flag."""
    lines = [_ASK, *(question for fact, question in _QUESTIONS.items() if fact in facts)]
    return as_error(Phrase("\n  ", "\n  ").between(lines))


def _way_implied(args: Namespace, rules: mahjong.Rules) -> mahjong.Way | None:
    """As in `settle`, a source alone means a discard. Where none can win, it is a self-draw."""
    if args.source in WINDS:
        return "discard" if rules.win_on_discard else None
    return None if rules.win_on_discard else "self_draw"


def _seats_missing(by: mahjong.Way | None, args: Namespace) -> list[str]:
    """Seats are named by their winds, either all that take part or none."""
    missing = [] if by else ["by"]
    named = [each for each in (args.source, args.liable, args.other_winner) if each in WINDS]
    if args.seat_wind in named:
        raise as_error(_NOT_ANOTHER_SEAT.fill({"wind": args.seat_wind}))
    if by == "humanly" and args.source not in (None, "east"):
        raise as_error(_ONLY_THE_DEALER)
    if args.other_winner and (args.winners != 2 or args.other_winner == args.source):
        raise as_error(_NO_OTHER_WINNER)
    if named and args.seat_wind is None:
        missing.append("seat_wind")
    is_unnamed = args.source == NOBODY or (args.seat_wind and args.source is None)
    if by in ("discard", "robbed_kong") and is_unnamed:
        missing.append("source")
    return missing


def _score(game: mahjong.Game, by: mahjong.Way, args: Namespace) -> mahjong.Score:
    return game.score(
        args.hand,
        args.tile,
        by=by,
        seat_wind=args.seat_wind,
        round_wind=args.round_wind,
        winners=args.winners,
        second_kong=args.second_kong,
        wild=args.wild,
        horses=args.horses,
    )


def _missing_in_any_way(game: mahjong.Game, args: Namespace) -> tuple[str, ...]:
    """What else to ask for along with `--by`. It raises for a hand that wins in no way."""
    plain = Namespace(**vars(args) | {"winners": 1, "second_kong": False})
    try:
        mahjong.settle({0: _score(game, "self_draw", plain)}, pays_all=False, rules=game.rules)
    except MissingFactsError as error:
        return error.facts
    except IllegalAction as illegal:
        if illegal.refusal.code != "too_few_points":  # Another way may give it more.
            raise
    return ()


def _paid(score: mahjong.Score, args: Namespace, rules: mahjong.Rules) -> tuple[Payment, ...]:
    """What this hand is paid. The other winners' hands are unknown, so theirs are left out."""
    named = (args.source, args.liable, args.other_winner)
    winner = WINDS.index(args.seat_wind or next(wind for wind in WINDS if wind not in named))
    source, liable, other_winner = (WINDS.index(wind) if wind in WINDS else None for wind in named)
    others = [(winner + step) % SEATS for step in range(1, SEATS)]
    if source is None and score.by in FROM_ANOTHER_SEAT:
        # Nobody is shown this seat's wind: it is called "the discarder", or --from is asked for.
        before = [seat for seat in others if seat != other_winner][-1]
        source = 0 if score.by == "humanly" and args.seat_wind else before
    fellows = [seat for seat in others if seat != source and other_winner in (None, seat)]

    def paid(fellows: list[int], source: int | None) -> tuple[Payment, ...]:
        due = mahjong.settle(
            dict.fromkeys([winner, *fellows[: args.winners - 1]], score),
            source=source,
            liable=liable,
            pays_all=args.pays_all,
            stock_size=args.stock_size,
            fresh=args.fresh,
            rules=rules,
        )
        return tuple(each for each in due if each.payee == winner)

    if score.by == "replacement" and args.source is None and _feeder_may_pay(score, args, rules):
        raise MissingFactsError(_ASK, ("feeder",))
    due = paid(fellows, source)
    if args.seat_wind and paid(fellows[::-1], source) != due:
        raise MissingFactsError(_ASK, ("other_winner",))
    return due


def _feeder_may_pay(score: mahjong.Score, args: Namespace, rules: mahjong.Rules) -> bool:
    """Whether it changes who pays for a replacement, if some seat fed the kong."""
    late = 0 if args.stock_size is None else args.stock_size
    due = mahjong.settle(
        {0: score.fan}, by="replacement", source=1, hits={}, stock_size=late, rules=rules
    )
    return may_have_been_fed(score) and len(due) == 1


def _seat_names(score: mahjong.Score, args: Namespace) -> list[Phrase]:
    if args.seat_wind:
        return _WIND_SEATS
    source = _ROBBED_SEAT if score.by == "robbed_kong" else _DISCARDER
    last = source if score.by in FROM_ANOTHER_SEAT else _ANOTHER_SEAT
    return [_WINNER, _ANOTHER_SEAT, _ANOTHER_SEAT, last]


def _heading(score: mahjong.Score, args: Namespace) -> Phrase:
    seat = _WIND_SEATS[WINDS.index(args.seat_wind)] if args.seat_wind else _THE_HAND
    win = _WINS.fill({"seat": seat, "by": _WAYS[score.by]})
    if args.round_wind is None:
        return win
    return _IN_ROUND.fill({"win": win, "round": WIND_NAMES[args.round_wind]})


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
