"""`cardrules compare`: which of two plays, or of two claims, is the higher."""

import json
from argparse import Namespace

import cardrules
from cardrules import Action, IllegalAction, Lang, Phrase, Rulebook
from cardrules.core.errors import printable
from cardrules.core.rulebook import Card

_VERDICTS = {
    1: Phrase("{a} outranks {b}.", "{a}大过{b}。"),
    -1: Phrase("{b} outranks {a}.", "{b}大过{a}。"),
    0: Phrase("{a} and {b} rank the same.", "{a}和{b}一样大。"),
    None: Phrase("{a} and {b} can't be played on each other.", "{a}和{b}不能互相比大小。"),
}
_UNRANKED = Phrase(
    "{move} has no rank: it is neither a combination nor a claim.",
    "{move}没有大小：它不成牌型，也不是要牌。",
)
_MOVE = Phrase('"{move}"', "“{move}”")
_NAMED_MOVE = Phrase('"{move}" ({name})', "“{move}”（{name}）")


def run(args: Namespace) -> int:
    """Print how two moves rank."""
    game: Rulebook = cardrules.game(args.game, **dict(args.options))
    result = game.compare(args.a, args.b)
    moves = [_read(text, game) for text in (args.a, args.b)]
    a, b = (_quoted(move, game, args.lang) for move in moves)
    if args.json:
        print(json.dumps({"result": result}))
    elif result is None and (unranked := [each for each in moves if _is_unranked(each, game)]):
        for move in dict.fromkeys(unranked):
            print(
                _UNRANKED.fill({"move": _MOVE.fill({"move": _shown(move, args.lang)})}).text(
                    args.lang
                )
            )
    else:
        print(_VERDICTS[result].fill({"a": a, "b": b}).text(args.lang))
    return 0


def _read(text: str, game: Rulebook) -> Action[Card] | str:
    """The move. Bare ranks can be compared but are no one move, so they stay as text."""
    try:
        return game.parse_action(text)
    except IllegalAction:
        return text


def _is_unranked(move: Action[Card] | str, game: Rulebook) -> bool:
    return game.compare(move, "pass") is None


def _shown(move: Action[Card] | str, lang: Lang) -> str:
    return printable(move) if isinstance(move, str) else move.text(lang)


def _quoted(move: Action[Card] | str, game: Rulebook, lang: Lang) -> str:
    """A move, with the name of its combination where that says more than its cards do."""
    if isinstance(move, str):
        return _MOVE.filled({"move": printable(move)}, lang)
    made = game.classify(move.cards)
    name = made.text(lang) if made else ""
    wording = _MOVE if name in move.text(lang) else _NAMED_MOVE
    return wording.fill({"move": move, "name": name}).text(lang)
