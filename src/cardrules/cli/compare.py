"""`cardrules compare`: which of two plays, or of two claims, is the higher."""

import json
from argparse import Namespace

import cardrules
from cardrules import Action, Lang, Phrase, Rulebook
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
    moves = [game.parse_action(text) for text in (args.a, args.b)]
    result = game.compare(*moves)
    a, b = (_quoted(move, game, args.lang) for move in moves)
    if args.json:
        print(json.dumps({"result": result}))
    elif unranked := [move for move in moves if game.compare(move, move) is None]:
        for move in dict.fromkeys(unranked):
            print(_UNRANKED.fill({"move": _MOVE.fill({"move": move})}).text(args.lang))
    else:
        print(_VERDICTS[result].fill({"a": a, "b": b}).text(args.lang))
    return 0


def _quoted(move: Action[Card], game: Rulebook, lang: Lang) -> str:
    """A move, with the name of its combination where that says more than its cards do."""
    made = game.classify(move.cards)
    name = made.text(lang) if made else ""
    wording = _MOVE if name in move.text(lang) else _NAMED_MOVE
    return wording.fill({"move": move, "name": name}).text(lang)
