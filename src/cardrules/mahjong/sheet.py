"""The score of a sitting of mahjong that is played with real tiles."""

from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING, Self, get_args

from cardrules.core import messages
from cardrules.core.base_sheet import BaseSheet, by_seat, facts
from cardrules.core.checks import choose, flag
from cardrules.core.errors import Error
from cardrules.core.rulebook import Cards
from cardrules.core.serialise import JsonObject
from cardrules.core.sheets import Clause
from cardrules.core.values import put
from cardrules.mahjong import payments, settling
from cardrules.mahjong.cards import BONUS, SEATS, TILES, Tile, Wind, check_bonus, seat_wind
from cardrules.mahjong.combinations import parse
from cardrules.mahjong.dealing import Setting, has_rounds, next_setting
from cardrules.mahjong.messages import errors, results
from cardrules.mahjong.options import KongSort
from cardrules.mahjong.scoring import Score
from cardrules.mahjong.settling.table import Kong, Table
from cardrules.mahjong.systems.reading import Way
from cardrules.mahjong.systems.system import LiableFor

if TYPE_CHECKING:
    from cardrules.mahjong.rulebook import Game  # noqa: F401 (the base class names it)

_MOST_KONGS = 4
_OF_A_SCORE = ("card", "seat_wind", "round_wind", "winners", "second_kong", "wild", "horses")
_SOURCES = {"replacement": results.FED, "robbed_kong": results.ROBBED}


class Sheet(BaseSheet["Game", Table]):
    """A score sheet, from `game.sheet()`. It never changes: each method gives the next sheet.

    Enter kongs and bites as they are made, and then end the deal with `add` or `draw`.
    """

    __slots__ = ()

    @property
    def dealer(self) -> int:
        """The dealer of the next deal to end."""
        return self._table.setting.dealer

    @property
    def round_wind(self) -> Wind:
        """The wind of that deal's round."""
        return self._table.setting.round_wind

    @property
    def winds(self) -> tuple[Wind, ...]:
        """Each seat's wind in that deal."""
        return tuple(seat_wind(seat, self.dealer) for seat in range(SEATS))

    def add(
        self,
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
    ) -> Self:
        """Enter a deal that was won. The arguments are those of `Game.settle`.

        The win must fit what the sheet knows: the dealer, the winds, and the kongs and bites.
        """
        rules = self.game.rules
        told = settling.Told(
            source, by, hits, pays_all, liable, liable_for, thirteen_orphans, stock_size, fresh
        )
        paid = settling.settle(fans, told, rules)
        self._table.check_win(fans, told, paid, rules)
        kept = {
            "fans": {str(seat): _written(fans[seat]) for seat in sorted(fans)},
            **told._asdict(),
            "hits": None if hits is None else {str(seat): hits[seat] for seat in sorted(hits)},
            "thirteen_orphans": sorted(thirteen_orphans) or None,
        }
        setting = next_setting(rules, self._table.setting, tuple(sorted(fans)), source)
        return self._with("win", kept, paid, self._in_words(fans, told), Table(setting))

    def draw(self) -> Self:
        """Enter a deal that nobody won. What was paid for its kongs and bites stands."""
        setting = next_setting(self.game.rules, self._table.setting, (), None)
        return self._with("draw", {}, (), [Clause(messages.NOBODY_WON)], Table(setting))

    def kong(
        self, seat: int, sort: KongSort, source: int | None = None, *, pays_all: bool = False
    ) -> Self:
        """Enter a kong: `"claimed"`, `"added"` or `"concealed"`. A robbed one is not entered.

        `source` is the seat that discarded into a claimed kong, and is needed where it alone pays.
        `pays_all=True` is for Singapore, where it does so at the very end of the stock. Where
        kongs pay nothing, the entry has no payments.
        """
        rules, kongs = self.game.rules, self._table.kongs
        try:
            sort = choose("sort of kong", sort, get_args(KongSort))
        except Error as error:
            raise errors.UNKNOWN_KONG(cause=str(error)) from None
        self._seat("seat", seat)
        if sum(each.seat == seat for each in kongs) == _MOST_KONGS:
            raise errors.FIFTH_KONG(seat=seat)
        stock_size = 0 if flag("pays_all", pays_all) else len(rules.deck)
        feeder_pays = sort == "claimed" and payments.feeder_pays_kong(stock_size, rules)
        if pays_all and not feeder_pays:
            raise errors.FEEDER_NEVER_PAYS_ALL()
        words = [Clause(results.DECLARES, seat, what=results.PAYMENTS[f"{sort}_kong"])]
        if source is not None:
            if sort != "claimed":
                raise errors.ONLY_CLAIMED_KONGS_ARE_FED()
            if self._seat("source", source) == seat:
                raise errors.OWN_KONG()
            words.append(Clause(results.FED, source))
        paid = payments.for_a_kong(seat, sort, source, stock_size, rules)
        if paid and feeder_pays and source is None:
            raise errors.ASK_FOR_FEEDER()
        told = {"seat": seat, "sort": sort, "source": source, "pays_all": pays_all or None}
        table = self._table._replace(kongs=(*kongs, Kong(seat, sort, source, pays_all)))
        return self._with("kong", told, paid, words, table)

    def bite(self, seat: int, tiles: Cards, dealt: bool = False) -> Self:
        """Enter a bite (咬): a pair such as `"12a"`, or a whole set such as `"1234f"`.

        It pays for all that the tiles complete, with those of the seat's earlier bites in this
        deal. `dealt` says that they were in the dealt hand, before any replacement.

        Raises `Error` for a repeat, for tiles that complete nothing or that another seat has laid
        out, and under `bites=0`.
        """
        rules, bonus = self.game.rules, self._table.bonus
        if not rules.bites:
            raise errors.NO_BITES()
        before, wind = bonus[self._seat("seat", seat)], self.winds[seat]
        laid = self._bonus_tiles_of(seat, tiles)
        paid = payments.for_bites(seat, wind, before, laid, flag("dealt", dealt), rules)
        if not paid:
            if payments.for_bites(seat, wind, (), laid, dealt, rules):
                raise errors.REPEATED_BITE(seat=seat)
            raise errors.NO_BITE(seat=seat, wind=results.WIND_NAMES[wind])
        again = tuple(tile for tile in before if tile in laid)
        alone = payments.for_bites(seat, wind, again, laid, dealt, rules)
        if any(each.reason == "dealt_bite" and each not in alone for each in paid):
            raise errors.ASK_IF_BOTH_WERE_DEALT()
        told = {"seat": seat, "tiles": TILES.write(laid), "dealt": dealt or None}
        words = Clause(results.BITES_AS_DEALT if dealt else results.BITES, seat, what=laid)
        table = self._table._replace(bonus=put(bonus, seat, tuple(sorted({*before, *laid}))))
        return self._with("bite", told, paid, [words], table)

    def _bonus_tiles_of(self, seat: int, tiles: Cards) -> tuple[Tile, ...]:
        """The tiles, once it is clear that this seat could have laid them out."""
        laid = tuple(sorted(TILES.read(tiles)))
        check_bonus(laid, self.game.rules.kinds)
        for tile in laid:
            if tile not in BONUS:
                raise errors.NOT_BONUS_TILES(tile=tile.written())
        self._table.check_may_hold(seat, laid)
        return laid

    def _in_words(self, fans: Mapping[int, int | Score], told: settling.Told) -> Iterator[Clause]:
        unit = self.game.rules.system.unit
        for seat, won in sorted(fans.items()):
            fan, shown = (won.fan, len(won.hits)) if isinstance(won, Score) else (won, 0)
            yield Clause(results.WINS, seat, what=results.FAN.fill({"fan": fan, "unit": unit}))
            if hits := (told.hits or {}).get(seat, shown):
                yield Clause(results.HITS, what=hits)
        by = settling.way_of(fans, told)
        if by in results.WAYS:
            yield Clause(results.WAYS[by])
        if told.source is not None:
            yield Clause(_SOURCES.get(by, messages.DISCARDED), told.source)
        if told.pays_all and told.source is not None:
            yield Clause(messages.PAYS_FOR_ALL, told.source)
        elif told.source is None and told.liable is not None:
            yield Clause(messages.PAYS_FOR_ALL, told.liable)

    @staticmethod
    def _first_table() -> Table:
        return Table(Setting(dealer=0, round_wind="east"))

    def _next(self) -> JsonObject:
        return self._table.setting._asdict()

    def _next_in_words(self) -> Clause:
        if not has_rounds(self.game.rules):
            return Clause(results.DEALS_NEXT_IN_NO_ROUND, self.dealer)
        return Clause(results.DEALS_NEXT, self.dealer, what=results.WIND_NAMES[self.round_wind])

    def _enter_again(self, kind: object, told: object) -> Self:
        if kind == "win":
            given = facts(told, ["fans"], settling.Told._fields)
            if "hits" in given:
                given["hits"] = by_seat("hits", given["hits"], SEATS)
            fans = by_seat("fans", given.pop("fans"), SEATS)
            return self.add({seat: self._read(won) for seat, won in fans.items()}, **given)
        if kind == "draw":
            return self.draw(**facts(told))
        if kind == "kong":
            return self.kong(**facts(told, ["seat", "sort"], ["source", "pays_all"]))
        if kind == "bite":
            return self.bite(**facts(told, ["seat", "tiles"], ["dealt"]))
        return super()._enter_again(kind, told)

    def _read(self, won: int | JsonObject) -> int | Score:
        if isinstance(won, dict):
            return self.game.score(**facts(won, ["hand", "by"], _OF_A_SCORE))
        return won


def _written(won: int | Score) -> int | JsonObject:
    """A bare fan as it is, and a `Score` as the arguments of `Game.score` that give it again."""
    if not isinstance(won, Score):
        return won
    finish, win = won.finish, won.finish.win
    last = () if won.is_tile_named else (finish.tile,)
    keywords = {
        "hand": str(parse([*TILES.unpack(finish.hand), *last, *finish.sets, *won.bonus])),
        "card": str(finish.tile) if won.is_tile_named else None,
        "by": win.by,
        "seat_wind": win.seat_wind,
        "round_wind": win.round_wind,
        "winners": win.winners,
        "second_kong": win.second_kong and win.by == "replacement",
        "wild": str(finish.shapes.wild) if finish.shapes.wild else None,
        "horses": None if won.lacks_horses else [str(tile) for tile in won.horses],
    }
    return {name: value for name, value in keywords.items() if value is not None}
