"""`cardrules demo`: bots play a deal, and one of them tries a move that is refused."""

from argparse import Namespace
from collections.abc import Iterator, Sequence

import cardrules
from cardrules import Lang, Outcome, Payment, Phrase, Refusal, Score, State, bots
from cardrules.cli.output import print_payments, print_score
from cardrules.core.messages import SCORES, SEAT
from cardrules.core.printing import signed

_HEADING = Phrase("{title}, seed {seed}", "{title}，种子 {seed}")
_REFUSED = Phrase(
    '{who} tries "{move}". Refused ({code}): {why}', "{who}想“{move}”，被拒绝（{code}）：{why}"
)
_LEGAL_MOVES_FIRST = 2


def run(args: Namespace) -> int:
    """Show a refereed deal, with every card face up."""
    lang: Lang = args.lang
    game = cardrules.game(args.game, **dict(args.options))
    names = [SEAT.fill({"seat": seat}).text(lang) for seat in range(game.seats)]
    end = bots.play_out(game.deal(args.seed))
    state, move, refusal = min(_refused_moves(cardrules.history(end)[:-1]), key=_best_first)
    facts = {
        "who": names[state.to_act[0]],
        "move": game.parse_action(move),
        "code": refusal.code,
        "why": refusal.message(lang),
    }
    # Each event is told as its own seat saw it.
    events = [end.events(event.seat, event.number)[0] for event in end.events(None)]
    lines = [event.message(lang, names) for event in events]
    lines.insert(len(state.events(None)), _REFUSED.fill(facts).text(lang))
    print(_HEADING.fill({"title": game.title, "seed": args.seed}).text(lang), end="\n\n")
    print(*lines, sep="\n")
    assert end.outcome is not None
    _print_outcome(end.outcome, [each.payment for each in events if each.payment], names, lang)
    return 0


def _refused_moves(states: Sequence[State]) -> Iterator[tuple[State, str, Refusal]]:
    """Refused moves early in a deal. There is always one, since nobody may open with a pass."""
    for state in states[:20]:
        seat = state.to_act[0]
        verbs = sorted({action.kind for _, action in state.steps if action.cards})
        cards = state.view(seat).hand
        for move in ["win", *(f"{verb} {card}" for verb in verbs for card in cards), "pass"]:
            if (refusal := state.check(seat, move)) and refusal.code != "unreadable":
                yield state, move, refusal


def _best_first(refused: tuple[State, str, Refusal]) -> tuple[bool, bool]:
    """The best one to show breaks a rule of the game itself, after a few legal moves."""
    state, _, refusal = refused
    return refusal.code == "not_now", state.prompt < _LEGAL_MOVES_FIRST


def _print_outcome(
    outcome: Outcome[Score], made: list[Payment], names: list[str], lang: Lang
) -> None:
    for name, score in zip(names, outcome.hands, strict=True):
        if score is not None:
            print(f"\n{name}")
            print_score(score, lang)
    print()
    print_payments(outcome.payments, names, lang, made)
    gains = [signed(score, zero="±0") for score in outcome.scores]
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, gains, strict=True))
    print(SCORES.fill({"scores": scores}).text(lang))
