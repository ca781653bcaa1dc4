"""Mahjong under some house rules: it deals, and answers every question about tiles."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Unpack

from attrs import evolve, frozen

from cardrules.core.checks import choose
from cardrules.core.claims import compare_ranks
from cardrules.core.dealing import NextDeals, check_after, check_only_a_seed
from cardrules.core.language import Phrase
from cardrules.core.options import Option
from cardrules.core.outcomes import Payment
from cardrules.core.printing import short_repr
from cardrules.core.refusals import IllegalAction, Refusal
from cardrules.core.rulebook import Cards
from cardrules.core.serialise import JsonObject
from cardrules.core.shuffling import Seed
from cardrules.core.values import UNSET, Unset
from cardrules.mahjong import arguments, dealing, judging, missing_facts
from cardrules.mahjong.actions import GRAMMAR, Action
from cardrules.mahjong.cards import HAND_SIZE, SEATS, WINDS, Tile, Wind, check_bonus
from cardrules.mahjong.combinations import Group, Hand, group, parse, waiting
from cardrules.mahjong.messages import errors
from cardrules.mahjong.messages.house_rules import PRESET_WORDS
from cardrules.mahjong.options import DEFAULT, Options, Rules
from cardrules.mahjong.presets import PRESETS
from cardrules.mahjong.scoring import Score
from cardrules.mahjong.state import State
from cardrules.mahjong.systems.reading import FROM_ANOTHER_SEAT, Way, Win
from cardrules.mahjong.systems.system import LiableFor
from cardrules.mahjong.view import View

if TYPE_CHECKING:
    from cardrules.core.layout import Layout
    from cardrules.mahjong.sheet import Sheet

_WINNING_SIZE = HAND_SIZE + 1


@frozen(repr=False)
class Game:
    """Mahjong (麻将) under some house rules.

    Where the wild is turned, each question needs `wild=`, the kind that is wild in this deal.
    """

    rules: Rules

    name = "mahjong"
    presets = tuple(PRESETS)
    seats = SEATS

    @property
    def title(self) -> Phrase:
        """What players call it."""
        return self.rules.system.title

    @property
    def rounds(self) -> int:
        """The rounds in a full match, or 0 where the winner deals and there are none."""
        return len(WINDS) if dealing.has_rounds(self.rules) else 0

    @property
    def cards(self) -> tuple[Tile, ...]:
        """Every kind of tile in play, with `game.cards[tile.index] is tile`."""
        return self.rules.kinds

    @property
    def options(self) -> tuple[Option, ...]:
        """Every house rule, for a settings screen."""
        return self.rules.describe_options()

    def describe(self, preset: str) -> tuple[Phrase, Phrase]:
        """A preset's title, and a line that describes it."""
        return PRESET_WORDS[choose("preset", preset, PRESETS)]

    def deal(
        self,
        seed: Seed | None = None,
        *,
        hands: Sequence[Cards] | None = None,
        stock: Cards | None = None,
        after: State | None = None,
        dealer: int | Unset = UNSET,
        round_wind: Wind | Unset = UNSET,
        snapshot: Mapping[str, object] | None = None,
    ) -> State:
        """The opening state. The seed fills in whatever `hands` and `stock` leave open.

        Seat 0 deals in the East round, unless `dealer` and `round_wind` say otherwise, or `after`
        carries them over from a finished deal. `snapshot` is as in `resume`, for records.
        """
        if snapshot is not None:
            check_only_a_seed(hands, stock, after, dealer, round_wind)
            return self.resume(snapshot, seed)
        if after is not None:
            setting = check_after(after, State, SEATS, dealer, round_wind).next_setting(self.rules)
        else:
            wind: Wind = "east" if round_wind is UNSET else round_wind
            setting = dealing.Setting(0 if dealer is UNSET else dealer, wind)
        return State.start(self, dealing.deal(self.rules, seed, hands, stock, setting))

    def resume(self, snapshot: Mapping[str, object], seed: Seed | None = None) -> State:
        """The state that a snapshot describes, with no history. The seed deals a missing stock.

        Raises `Error`, which names the key and the cause, for one that no deal could show, that is
        of another game or other rules, or that leaves out a key that can matter.
        """
        from cardrules.mahjong import snapshots  # Loaded on first use, to keep the import quick.

        return State.start(self, snapshots.read(snapshot, self.rules, seed))

    def sample(self, view: View, seed: Seed) -> State:
        """A whole state with this very view, whose unseen cards the seed has dealt at random.

        Raises `Error` for a view of another game, of other rules or of a finished deal.
        """
        from cardrules.core.sampling import sample
        from cardrules.mahjong.sampling import guess

        # A guess comes in as a snapshot, so it passes every check that a snapshot does.
        return sample(view, View, self.rules, seed, lambda *given: self.resume(guess(*given)))

    def read_view(self, data: Mapping[str, object]) -> View:
        """The view of a deal of this game, from its `to_dict()`. Raises `Error` for a wrong one."""
        from cardrules.mahjong.view_reading import read_view

        return read_view(data, self.rules)

    def parse_action(self, text: str) -> Action:
        """Read an action. Raises `IllegalAction`, with the code `unreadable`, if it can't."""
        return GRAMMAR.parse(text)

    def parse(self, cards: Cards) -> Hand:
        """Read a hand: text, or any mixture of texts, tiles and sets."""
        hand = parse(cards)
        check_bonus(hand.bonus, self.rules.kinds)
        return hand

    def sort(self, cards: Cards) -> tuple[Tile, ...]:
        """All of a hand's tiles, from low to high."""
        return tuple(sorted(self.parse(cards)))

    def classify(self, cards: Cards) -> Group | None:
        """The chow, pung, kong or pair that these tiles make as they are written, or `None`."""
        hand = self.parse(cards)
        if hand.bonus:
            return None
        if hand.sets:
            return hand.sets[0] if hand.size == 3 else None
        return group(hand.cards)

    def compare(self, a: Action | str, b: Action | str) -> int | None:
        """1 where claim `a` takes a tile before `b`, -1 where `b` does, and 0 where seats decide.

        A pass is below every claim. `None` is for a discard, or a claim that makes no set.
        """
        return compare_ranks(judging.rank(GRAMMAR.read(move)) for move in (a, b))

    def is_win(self, hand: Cards, *, wild: Tile | str | None = None) -> bool:
        """Whether 14 tiles have a winning shape. `score` and `claims` also apply `minimum_fan`."""
        read = hand if type(hand) is Hand else parse(hand)
        if read.size != _WINNING_SIZE:
            raise errors.WRONG_COUNT(size=read.size, wanted=_WINNING_SIZE)
        if wild is None and not read.bonus and not (read.sets and self.rules.wild):
            return self.rules.shapes.is_complete(read.packed)  # There is nothing more to check.
        return arguments.shapes_for(read, wild, self.rules).is_complete(read.packed)

    def waits(self, hand: Cards, *, wild: Tile | str | None = None) -> tuple[Tile, ...]:
        """The tiles that give 13 a winning shape. One that the hand has all four of is no wait."""
        read = waiting(hand)
        return arguments.shapes_for(read, wild, self.rules).waits(read.packed, read.sets)

    def shanten(self, hand: Cards, *, wild: Tile | str | None = None) -> int:
        """The distance to ready of 13 or 14 tiles: 0 for ready, and -1 for a win."""
        read = hand if type(hand) is Hand else parse(hand)
        if not HAND_SIZE <= read.size <= _WINNING_SIZE:
            raise errors.WRONG_COUNT(size=read.size, wanted=f"{HAND_SIZE} or {_WINNING_SIZE}")
        return arguments.shapes_for(read, wild, self.rules).shanten(read.packed, read.sets)

    def claims(
        self,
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
    ) -> tuple[Action, ...]:
        """The legal answers to an offered tile, from the highest claim to the pass.

        `next_seat` says that this seat follows the discarder. `by` is `"robbed_kong"` for the tile
        of an added kong, and `"humanly"` for the dealer's first discard. `passed_wins` are the
        tiles that the seat is barred from. The winds are needed only where they decide a win.
        """
        choose("value for by", by, FROM_ANOTHER_SEAT)
        win = Win(by, seat_wind, round_wind)
        finish = arguments.read_finish(waiting(hand), tile, win, wild, self.rules)
        position = arguments.offer_to_seat_0(finish, next_seat, passed_wins, stock_empty)
        return missing_facts.claims_in_any_winds(position, win)

    def score(
        self,
        hand: Cards,
        card: Cards | None = None,
        *,
        by: Way | None = None,
        seat_wind: Wind | None = None,
        round_wind: Wind | None = None,
        winners: int = 1,
        second_kong: bool = False,
        wild: Tile | str | None = None,
        horses: Cards | None = None,
    ) -> Score:
        """The itemised score of `hand`, which leaves out the winning `card`.

        With no `by`, the win is on a discard, or a self-draw where a discard can't win. With no
        winds, you get what the hand is worth in any seat and round. With all 14 tiles and no
        `card`, you get the lowest score that any of them gives. Where there is no such figure, an
        `Error` names what to give. A hand that is no win raises `IllegalAction`.

        `winners` counts the seats that win on that tile. `second_kong` says that the kong was
        declared straight after another's replacement. `horses` are the tiles turned after the win.
        """
        rules, read = self.rules, parse(hand)
        win = arguments.read_win(by, seat_wind, round_wind, winners, second_kong, rules)
        if card is None:
            best = missing_facts.score_on_any_tile(arguments.read_all_14(read, win, wild, rules))
        else:
            finish = arguments.read_finish(waiting(read), card, win, wild, rules)
            best = missing_facts.score_in_any_winds(finish)
        if horses is None:
            return evolve(best, lacks_horses=True) if rules.horses else best
        return best.with_horses(arguments.read_horses(horses, best.finish))

    def wait_scores(
        self,
        hand: Cards,
        *,
        by: Way | None = None,
        seat_wind: Wind | None = None,
        round_wind: Wind | None = None,
        winners: int = 1,
        second_kong: bool = False,
        wild: Tile | str | None = None,
        horses: Cards | None = None,
    ) -> dict[Tile, Score | Refusal]:
        """Each of the `waits`, with its `score` or the refusal that says why it doesn't win.

        The keywords are those of `score`. A tile that the hand holds can't be robbed from a kong,
        so with `by="robbed_kong"` it is left out.
        """
        read = waiting(hand)
        win = arguments.read_win(by, seat_wind, round_wind, winners, second_kong, self.rules)
        arguments.check_winds(win)  # A wrong keyword is refused even where there is no wait.
        verdicts: dict[Tile, Score | Refusal] = {}
        for tile in self.waits(read, wild=wild):
            if by == "robbed_kong" and tile in read:
                continue
            try:
                verdicts[tile] = self.score(
                    read,
                    tile,
                    by=by,
                    seat_wind=seat_wind,
                    round_wind=round_wind,
                    winners=winners,
                    second_kong=second_kong,
                    wild=wild,
                    horses=horses,
                )
            except IllegalAction as illegal:
                verdicts[tile] = illegal.refusal
        return verdicts

    def settle(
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
    ) -> tuple[Payment, ...]:
        """Who pays whom for a win. `fans` gives each winning seat its `Score`, or only its fan.

        `source` is the discarder, the declarer of a robbed kong or, for a replacement tile, the
        seat that discarded into the kong. `by` is the `Score`'s; else a discard with a `source`,
        and a self-draw with none. `hits` maps a winner to how many of its horses hit, and `{}` says
        that none did.

        `pays_all=True` makes the source pay every loser's share. `liable` is the seat that fed a
        set and so pays for the winner's self-draw, and `liable_for` words the reason:
        `twelve_tiles`, `dragons`, `winds` or `limit`. Without it, the reason is the one that the
        `Score` shows, or else `liable`.

        The rest are for Singapore: the winners whose bare fan is for `thirteen_orphans`, how many
        tiles were left to draw, and whether the winning tile was `fresh`.
        """
        from cardrules.mahjong import settling  # Loaded on first use, to keep the import quick.

        told = settling.Told(
            source, by, hits, pays_all, liable, liable_for, thirteen_orphans, stock_size, fresh
        )
        return settling.settle(fans, told, self.rules)

    def sheet(self, saved: Mapping[str, object] | None = None) -> "Sheet":
        """A score sheet for a table with real cards: an empty one, or one from its `to_dict()`.

        Raises `Error` for a saved sheet that is damaged, or that was kept under other rules.
        """
        from cardrules.mahjong.sheet import Sheet  # Loaded on first use, to keep the import quick.

        return Sheet.start(self, saved)

    def next_deals(self, setting: JsonObject, scores: tuple[int, ...]) -> NextDeals:
        """What can follow a deal of which only the scores are known, to check a saved match."""
        return dealing.next_deals(self.rules, dealing.Setting(**setting), scores)

    def card_layout(self, card: str | None) -> "Layout":
        """One card, for `pictures.card`. `None` is the back of one."""
        from cardrules.mahjong.drawing import DRAWER

        return DRAWER.card(card)

    def __repr__(self) -> str:
        return short_repr(f"{self.name} game: {self.rules.in_brief(PRESETS)}")


def game(**options: Unpack[Options]) -> Game:
    """Mahjong under a preset, with any house rules on top."""
    return Game(Rules.from_keywords(PRESETS, options) if options else DEFAULT)
