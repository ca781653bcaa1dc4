"""`cardrules score mahjong`: a hand's score, and who pays."""

from argparse import Namespace

from cardrules import IllegalAction, Payment, Phrase, mahjong
from cardrules.cli.output import DISCARDER, WINNER, print_result
from cardrules.cli.questions import ASK, ask_for
from cardrules.core.language import as_error
from cardrules.core.rulebook import Cards
from cardrules.mahjong.cards import SEATS, WINDS
from cardrules.mahjong.messages.results import WIND_NAMES
from cardrules.mahjong.missing_facts import MissingFactsError
from cardrules.mahjong.settling import may_have_been_fed
from cardrules.mahjong.systems.reading import FROM_ANOTHER_SEAT

NOBODY = "nobody"
"""What `--from` takes in place of a wind, for a kong that no seat fed."""

_WIND_SEATS = [Phrase("{wind}", "{wind}家").fill({"wind": name}) for name in WIND_NAMES.values()]
_WINS = Phrase("{seat} wins {by}", "{seat}{by}")
_IN_ROUND = Phrase("{win}, in the {round} round", "{round}风圈，{win}")
_THE_HAND = Phrase("The hand", "这手牌")
WAY_NAMES = {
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
_ANOTHER_SEAT = Phrase("Another seat", "另一家")
_ROBBED_SEAT = Phrase("The kong's declarer", "被抢杠的一家")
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


def run(args: Namespace) -> int:
    """Print a mahjong hand's itemised score, and who pays.

    East is seat 0. With no seat wind, the winner is seat 0 and the others are named by their part.
    """
    game = mahjong_game(args)
    by = args.by or _way_implied(args, game.rules)
    missing = _seats_missing(by, args)
    if by is None:
        raise ask_for(*missing, *_missing_in_any_way(game, args))
    try:
        score = score_on(args.tile, game, by, args)
        paid = _paid(score, args, game)
    except MissingFactsError as error:
        raise ask_for(*missing, *error.facts) from None
    if missing:
        raise ask_for(*missing)
    if not args.json:
        print(_heading(score, args).text(args.lang))
    return print_result(score, paid, _seat_names(score, args), args)


def mahjong_game(args: Namespace) -> mahjong.Game:
    """`--wild` is a house rule too, unless `--rule` gives that one."""
    implied = [] if args.wild is None else [("wild", args.wild)]
    return mahjong.game(**dict([*implied, *args.options]))


def _way_implied(args: Namespace, rules: mahjong.Rules) -> mahjong.Way | None:
    """The way to assume with no --by: a discard if --from is given, as in `settle`.

    Under rules that allow no win on a discard, it is a self-draw.
    """
    if args.source in WINDS:
        return "discard" if rules.win_on_discard else None
    return None if rules.win_on_discard else "self_draw"


def _seats_missing(by: mahjong.Way | None, args: Namespace) -> list[str]:
    """The flags still needed. If one seat is named by its wind, all that take part must be."""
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


def score_on(tile: Cards, game: mahjong.Game, by: mahjong.Way, args: Namespace) -> mahjong.Score:
    """The hand's score on this tile, under the flags that bear on a score."""
    return game.score(
        args.hand,
        tile,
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
        game.settle({0: score_on(args.tile, game, "self_draw", plain)}, pays_all=False)
    except MissingFactsError as error:
        return error.facts
    except IllegalAction as illegal:
        if illegal.refusal.code != "too_few_points":  # Another way may give it more.
            raise
    return ()


def _paid(score: mahjong.Score, args: Namespace, game: mahjong.Game) -> tuple[Payment, ...]:
    """What this hand is paid. The other winners' hands are unknown, so theirs are left out."""
    named = (args.source, args.liable, args.other_winner)
    winner = WINDS.index(args.seat_wind or next(wind for wind in WINDS if wind not in named))
    source, liable, other_winner = (WINDS.index(wind) if wind in WINDS else None for wind in named)
    others = [(winner + step) % SEATS for step in range(1, SEATS)]
    if source is None and score.by in FROM_ANOTHER_SEAT:
        # Any seat will do. Either it is printed as "the discarder", or we go on to ask for --from.
        before = [seat for seat in others if seat != other_winner][-1]
        source = 0 if score.by == "humanly" and args.seat_wind else before
    other_winners = [seat for seat in others if seat != source and other_winner in (None, seat)]

    def paid(other_winners: list[int], source: int | None) -> tuple[Payment, ...]:
        due = game.settle(
            {winner: score, **dict.fromkeys(other_winners[: args.winners - 1], score.fan)},
            source=source,
            hits=None if score.lacks_horses else {},
            liable=liable,
            pays_all=args.pays_all,
            stock_size=args.stock_size,
            fresh=args.fresh,
        )
        return tuple(each for each in due if each.payee == winner)

    if score.by == "replacement" and args.source is None and _feeder_may_pay(score, args, game):
        raise MissingFactsError(ASK, ("feeder",))
    due = paid(other_winners, source)
    if args.seat_wind and paid(other_winners[::-1], source) != due:
        raise MissingFactsError(ASK, ("other_winner",))
    return due


def _feeder_may_pay(score: mahjong.Score, args: Namespace, game: mahjong.Game) -> bool:
    """Whether it changes who pays for a replacement, if some seat fed the kong."""
    late = 0 if args.stock_size is None else args.stock_size
    due = game.settle({0: score.fan}, by="replacement", source=1, hits={}, stock_size=late)
    return may_have_been_fed(score) and len(due) == 1


def _seat_names(score: mahjong.Score, args: Namespace) -> list[Phrase]:
    if args.seat_wind:
        return _WIND_SEATS
    source = _ROBBED_SEAT if score.by == "robbed_kong" else DISCARDER
    last = source if score.by in FROM_ANOTHER_SEAT else _ANOTHER_SEAT
    return [WINNER, _ANOTHER_SEAT, _ANOTHER_SEAT, last]


def _heading(score: mahjong.Score, args: Namespace) -> Phrase:
    seat = _WIND_SEATS[WINDS.index(args.seat_wind)] if args.seat_wind else _THE_HAND
    win = _WINS.fill({"seat": seat, "by": WAY_NAMES[score.by]})
    if args.round_wind is None:
        return win
    return _IN_ROUND.fill({"win": win, "round": WIND_NAMES[args.round_wind]})
