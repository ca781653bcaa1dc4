"""`cardrules waits`: the cards that would win, and what each one scores."""

import json
from argparse import Namespace
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from cardrules import Error, IllegalAction, Phrase, Refusal, Score, erqishi, mahjong
from cardrules.cli.score_mahjong import WAY_NAMES, mahjong_game, score_on
from cardrules.core.cards import C
from cardrules.core.language import say
from cardrules.core.printing import two_columns
from cardrules.core.serialise import JsonObject
from cardrules.erqishi.messages.house_rules import NO_WIN_ON_DISCARD
from cardrules.erqishi.messages.results import DOUBLINGS
from cardrules.mahjong.arguments import read_win
from cardrules.mahjong.messages.errors import ASK_FOR_SCORE, ROBBED_TILE_IS_HELD
from cardrules.mahjong.missing_facts import Case, MissingFactsError, same_in_all, winds_that_fit

_WAITS = Phrase("Waits: {cards}", "听：{cards}")
_NO_WAITS = Phrase("No waits.", "没有听牌。")
_SHANTEN = Phrase("Shanten: {shanten}", "向听数：{shanten}")

_IF_WON = Phrase("If won {by}:", "按{by}计：")
_IF_WON_SO = Phrase("If won {by} (--by names another way):", "按{by}计（其他胡法请写明 --by）：")
_BEFORE_HORSES = Phrase("{way}, before horses", "{way}、不算买马")
_ERQISHI_WAYS = {
    "flip": Phrase("on a flipped card", "胡翻出的牌"),
    "discard": Phrase("on a discard", "抬炮"),
}

_FAN = Phrase("{fan} {unit}, worth {worth}: {items}", "{fan}{unit}，{worth}分：{items}")
_HU = Phrase("{hu} hu, stakes {stakes}", "{hu}和，{stakes}分")
_NO_WIN = Phrase("No win. {why}", "不能胡。{why}")
_WIN_DEPENDS = Phrase(
    "Whether it wins depends on the winds. Give {flags}.", "能不能胡要看风位，请写明 {flags}。"
)
_SCORE_DEPENDS = Phrase(
    "It wins, and the winds decide its worth: {least} to {most}. Give {flags}.",
    "能胡，{least}至{most}分，要看风位，请写明 {flags}。",
)
_SHORTFALL_DEPENDS = Phrase(
    "No win in any winds. To see how far short it is, give {flags}.",
    "任何风位都不够起胡。要知道差多少，请写明 {flags}。",
)
_PIAO_DEPENDS = Phrase(
    "{hu} hu, stakes {plain}, or {piao} with piao. Give --piao or --no-piao.",
    "{hu}和，{plain}分；漂则{piao}分。请写明 --piao 或 --no-piao。",
)
_AND = Phrase(" and ", " 和 ")
_COMMA = Phrase(", ", "、")
_SEMICOLON = Phrase("; ", "；")


class _Wait(NamedTuple):
    """What would come of one card."""

    words: Phrase
    wins: bool | None
    """`None` where that depends on a flag that was left out."""
    score: Score | None = None
    refusal: Refusal | None = None
    needs: tuple[str, ...] = ()
    """The flags without which there is no score or refusal to show."""

    def to_dict(self) -> JsonObject:
        return {
            "wins": self.wins,
            "score": self.score and self.score.to_dict(),
            "refusal": self.refusal and self.refusal.to_dict(),
            "needs": list(self.needs),
            "message": self.words.to_dict(),
        }


def run_mahjong(args: Namespace) -> int:
    """Print the tiles that give a winning shape, the distance to ready, and each tile's score."""
    game = mahjong_game(args)
    waits = game.waits(args.hand, wild=args.wild)
    shanten = {"shanten": game.shanten(args.hand, wild=args.wild)}
    win = read_win(
        args.by, args.seat_wind, args.round_wind, args.winners, args.second_kong, game.rules
    )
    verdicts = {
        Case(own, prevailing, tile): verdict
        for own, prevailing in winds_that_fit(win)
        for tile, verdict in game.wait_scores(
            args.hand,
            by=win.by,
            seat_wind=own,
            round_wind=prevailing,
            winners=args.winners,
            second_kong=args.second_kong,
            wild=args.wild,
            horses=args.horses,
        ).items()
    }
    scores = {tile: _mahjong_wait(game, tile, win.by, verdicts, args) for tile in waits}
    way = WAY_NAMES[win.by]
    if game.rules.horses and args.horses is None:
        way = _BEFORE_HORSES.fill({"way": way})
    if args.json:
        _print_json(waits, shanten | {"by": win.by}, scores)
    else:
        _print_waits(waits, args)
        print(_SHANTEN.filled(shanten, args.lang))
        _print_scores(scores, way, args)
    return 0


def _mahjong_wait(
    game: mahjong.Game,
    tile: mahjong.Tile,
    by: mahjong.Way,
    verdicts: Mapping[Case, mahjong.Score | Refusal],
    args: Namespace,
) -> _Wait:
    """A tile has a score only if it is the same in all the winds that fit the flags."""
    cases = {case: each for case, each in verdicts.items() if case.tile is tile}
    if not cases:  # Only a tile that can't be robbed has no verdict.
        why = ROBBED_TILE_IS_HELD.wording.fill({"tile": tile.written()})
        return _Wait(_NO_WIN.fill({"why": why}), wins=False)
    try:
        same_in_all({case: _figures(each) for case, each in cases.items()}, ASK_FOR_SCORE)
        score = score_on(tile, game, by, args)
    except IllegalAction as illegal:
        return _refused(illegal.refusal)
    except MissingFactsError as error:
        return _depending_on(error.facts, list(cases.values()))
    items = _COMMA.between(item.name for item in score.patterns + score.adjustments)
    facts = {"fan": score.fan, "unit": game.rules.system.unit, "worth": score.share, "items": items}
    return _Wait(_FAN.fill(facts), wins=True, score=score)


def _depending_on(winds: tuple[str, ...], verdicts: list[mahjong.Score | Refusal]) -> _Wait:
    needs = tuple(f"--{wind.replace('_', '-')}" for wind in winds)
    flags = {"flags": _AND.between(Phrase(flag, flag) for flag in needs)}
    shares = [each.share for each in verdicts if isinstance(each, mahjong.Score)]
    if not shares:
        return _Wait(_SHORTFALL_DEPENDS.fill(flags), wins=False, needs=needs)
    if len(shares) < len(verdicts):
        return _Wait(_WIN_DEPENDS.fill(flags), wins=None, needs=needs)
    facts = {"least": min(shares), "most": max(shares), **flags}
    return _Wait(_SCORE_DEPENDS.fill(facts), wins=True, needs=needs)


def _figures(verdict: mahjong.Score | Refusal) -> tuple[int, int] | Refusal:
    return verdict if isinstance(verdict, Refusal) else (verdict.fan, verdict.share)


def run_erqishi(args: Namespace) -> int:
    """Print the cards that would win, and the score of each card that makes seven groups."""
    game, by = erqishi.game(**dict(args.options)), args.by or "flip"
    waits = game.waits(args.hand)
    verdicts = as_piao = game.wait_scores(args.hand, piao=bool(args.piao))
    if args.piao is None:
        with suppress(Error):  # It is raised for a hand that can't have been piao.
            as_piao = game.wait_scores(args.hand, piao=True)
    scores = {card: _erqishi_wait(verdicts[card], as_piao[card]) for card in verdicts}
    if by == "discard" and not game.rules.win_on_discard:
        scores = dict.fromkeys(scores, _refused(NO_WIN_ON_DISCARD()))
    if args.json:
        _print_json(waits, {"by": by}, scores)
    else:
        _print_waits(waits, args)
        _print_scores(scores, _ERQISHI_WAYS[by], args)
    return 0


def _erqishi_wait(verdict: erqishi.Score | Refusal, as_piao: erqishi.Score | Refusal) -> _Wait:
    if isinstance(verdict, Refusal):
        return _refused(verdict)
    if isinstance(as_piao, erqishi.Score) and as_piao.stakes != verdict.stakes:
        facts = {"hu": verdict.hu, "plain": verdict.stakes, "piao": as_piao.stakes}
        return _Wait(_PIAO_DEPENDS.fill(facts), wins=True, needs=("--piao",))
    hu = _HU.fill({"hu": verdict.hu, "stakes": verdict.stakes})
    words = _SEMICOLON.between([hu, *(DOUBLINGS[each] for each in verdict.doublings)])
    return _Wait(words, wins=True, score=verdict)


def _refused(refusal: Refusal) -> _Wait:
    return _Wait(_NO_WIN.fill({"why": Phrase.of(refusal.message)}), wins=False, refusal=refusal)


def _print_json(waits: tuple[C, ...], more: JsonObject, scores: Mapping[C, _Wait]) -> None:
    each_score = {str(card): wait.to_dict() for card, wait in scores.items()}
    print(json.dumps({"waits": [str(card) for card in waits], **more, "scores": each_score}))


def _print_waits(waits: tuple[C, ...], args: Namespace) -> None:
    print((_WAITS if waits else _NO_WAITS).filled({"cards": waits}, args.lang))


def _print_scores(scores: Mapping[C, _Wait], way: Phrase, args: Namespace) -> None:
    if scores:
        print((_IF_WON if args.by else _IF_WON_SO).filled({"by": way}, args.lang))
    rows = [(say(card, args.lang), wait.words.text(args.lang)) for card, wait in scores.items()]
    for line in two_columns(rows):
        print(f"  {line}")
