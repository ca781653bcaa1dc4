"""What a score sheet knows of the deal being played, and checking a win against that."""

from collections import Counter
from typing import NamedTuple

from cardrules.core.outcomes import Payment
from cardrules.mahjong.cards import SEATS, Tile, seat_wind
from cardrules.mahjong.dealing import Setting
from cardrules.mahjong.messages import errors, results
from cardrules.mahjong.options import KongSort, Rules
from cardrules.mahjong.scoring import Score
from cardrules.mahjong.settling.amounts import pays_the_same
from cardrules.mahjong.settling.told import Fans, Told, scores_in, way_of
from cardrules.mahjong.systems.reading import OPENING, Way


class Kong(NamedTuple):
    """The arguments of `Sheet.kong`."""

    seat: int
    sort: KongSort
    source: int | None
    pays_all: bool


class Table(NamedTuple):
    """The deal that is being played, as far as the sheet has been told."""

    setting: Setting
    kongs: tuple[Kong, ...] = ()
    """Oldest first."""
    bonus: tuple[tuple[Tile, ...], ...] = ((),) * SEATS
    """The flowers and animals of each seat's bites."""

    def check_may_hold(self, seat: int, tiles: tuple[Tile, ...]) -> None:
        """Raise `Error` if another seat has laid out one of these bonus tiles."""
        for other, theirs in enumerate(self.bonus):
            for tile in tiles:
                if other != seat and tile in theirs:
                    raise errors.LAID_OUT_BY_ANOTHER(seat=other, tile=tile.written())

    def check_win(self, fans: Fans, told: Told, paid: tuple[Payment, ...], rules: Rules) -> None:
        """Raise `Error` if a win, which `settle` has `paid`, doesn't fit this deal."""
        by = way_of(fans, told)
        if by in OPENING:
            self._check_opening_win(fans, by, told.source)
        for seat, score in scores_in(fans).items():
            self._check_kongs(seat, score)
            self._check_bonus_tiles(seat, score)
        wrong = [seat for seat, won in scores_in(fans).items() if self._has_other_winds(seat, won)]
        if wrong and not pays_the_same(paid, fans, told, rules, winds=self.setting):
            own, prevailing = seat_wind(wrong[0], self.setting.dealer), self.setting.round_wind
            raise errors.OTHER_WINDS(
                seat=wrong[0], own=results.WIND_NAMES[own], round=results.WIND_NAMES[prevailing]
            )
        if by == "replacement" and self.kongs and self.kongs[-1].seat in fans:
            _check_the_feeder(self.kongs[-1], fans, told, paid, rules)

    def _check_opening_win(self, fans: Fans, by: Way, source: int | None) -> None:
        dealer = self.setting.dealer
        if (dealer in fans) != (by == "heavenly") or source not in (None, dealer):
            raise errors.OPENING_WIN_OF_ANOTHER_DEALER(dealer=dealer)
        if self.kongs:
            raise errors.OPENING_WIN_AFTER_A_KONG()

    def _check_kongs(self, seat: int, score: Score) -> None:
        entered = Counter(each.sort != "concealed" for each in self.kongs if each.seat == seat)
        if entered - Counter(each.is_open for each in score.sets if each.kind == "kong"):
            raise errors.SCORE_LACKS_A_KONG(seat=seat)

    def _check_bonus_tiles(self, seat: int, score: Score) -> None:
        self.check_may_hold(seat, score.bonus)
        for tile in self.bonus[seat]:
            if tile not in score.bonus:
                raise errors.SCORE_LACKS_A_BONUS_TILE(seat=seat, tile=tile.written())

    def _has_other_winds(self, seat: int, score: Score) -> bool:
        win, (dealer, round_wind) = score.finish.win, self.setting
        is_own_seat = win.seat_wind in (None, seat_wind(seat, dealer))
        return not is_own_seat or win.round_wind not in (None, round_wind)


def _check_the_feeder(
    kong: Kong, fans: Fans, told: Told, paid: tuple[Payment, ...], rules: Rules
) -> None:
    """A win on this kong's replacement must be paid as the kong's own entry implies."""
    if kong.sort != "claimed":
        if told.source is not None:
            raise errors.KONG_NOT_FED()
        return
    # Where no feeder was ever named, any other seat will show whether it matters.
    feeder = next(s for s in (kong.source, told.source, (kong.seat + 1) % SEATS) if s is not None)
    pays_all = kong.pays_all or (bool(told.pays_all) and told.source is not None)
    if not pays_the_same(paid, fans, told._replace(source=feeder, pays_all=pays_all), rules):
        raise errors.ASK_FOR_LATE_FEEDER() if kong.pays_all else errors.ASK_FOR_FEEDER_OF_A_WIN()
