"""The game's questions as functions, for a program that has rules at hand and no game."""

from collections.abc import Collection, Mapping

from cardrules.core.checks import own_rules
from cardrules.core.outcomes import Payment
from cardrules.core.rulebook import Cards
from cardrules.mahjong.actions import Action
from cardrules.mahjong.cards import Tile, Wind
from cardrules.mahjong.combinations import Group
from cardrules.mahjong.options import DEFAULT, Rules
from cardrules.mahjong.rulebook import Game
from cardrules.mahjong.scoring import Score
from cardrules.mahjong.systems.reading import Way
from cardrules.mahjong.systems.system import LiableFor

_USUAL = Game(DEFAULT)


def classify(tiles: Cards, *, rules: Rules = DEFAULT) -> Group | None:
    """As `Game.classify`, under these `rules`."""
    return _game(rules).classify(tiles)


def is_win(hand: Cards, *, wild: Tile | str | None = None, rules: Rules = DEFAULT) -> bool:
    """As `Game.is_win`, under these `rules`."""
    return _game(rules).is_win(hand, wild=wild)


def waits(
    hand: Cards, *, wild: Tile | str | None = None, rules: Rules = DEFAULT
) -> tuple[Tile, ...]:
    """As `Game.waits`, under these `rules`."""
    return _game(rules).waits(hand, wild=wild)


def shanten(hand: Cards, *, wild: Tile | str | None = None, rules: Rules = DEFAULT) -> int:
    """As `Game.shanten`, under these `rules`."""
    return _game(rules).shanten(hand, wild=wild)


def claims(
    hand: Cards,
    tile: Cards,
    *,
    next_seat: bool,
    by: Way = "discard",
    passed_wins: Cards = (),
    stock_empty: bool = False,
    seat_wind: Wind | None = None,
    round_wind: Wind | None = None,
    wild: Tile | str | None = None,
    rules: Rules = DEFAULT,
) -> tuple[Action, ...]:
    """As `Game.claims`, under these `rules`."""
    return _game(rules).claims(
        hand,
        tile,
        next_seat=next_seat,
        by=by,
        passed_wins=passed_wins,
        stock_empty=stock_empty,
        seat_wind=seat_wind,
        round_wind=round_wind,
        wild=wild,
    )


def score(
    hand: Cards,
    tile: Cards | None = None,
    *,
    by: Way | None = None,
    seat_wind: Wind | None = None,
    round_wind: Wind | None = None,
    winners: int = 1,
    second_kong: bool = False,
    wild: Tile | str | None = None,
    horses: Cards | None = None,
    rules: Rules = DEFAULT,
) -> Score:
    """As `Game.score`, under these `rules`."""
    return _game(rules).score(
        hand,
        tile,
        by=by,
        seat_wind=seat_wind,
        round_wind=round_wind,
        winners=winners,
        second_kong=second_kong,
        wild=wild,
        horses=horses,
    )


def settle(
    fans: Mapping[int, int | Score],
    *,
    source: int | None = None,
    by: Way | None = None,
    hits: Mapping[int, int] | None = None,
    pays_all: bool | None = None,
    liable: int | None = None,
    liable_for: LiableFor | None = None,
    thirteen_orphans: Collection[int] = (),
    stock_size: int | None = None,
    fresh: bool | None = None,
    rules: Rules = DEFAULT,
) -> tuple[Payment, ...]:
    """As `Game.settle`, under these `rules`."""
    return _game(rules).settle(
        fans,
        source=source,
        by=by,
        hits=hits,
        pays_all=pays_all,
        liable=liable,
        liable_for=liable_for,
        thirteen_orphans=thirteen_orphans,
        stock_size=stock_size,
        fresh=fresh,
    )


def _game(rules: Rules) -> Game:
    return _USUAL if rules is DEFAULT else Game(own_rules(rules, Rules))
