"""`cardrules demo`: bots play a deal, and one of them tries a move that is refused."""

from argparse import Namespace

import cardrules
from cardrules import Lang, Phrase, State, bots
from cardrules.cli.output import print_payments, print_score

_SEAT = Phrase("Seat {seat}", "{seat}号")
_REFUSED = Phrase(
    '{who} tries "{move}". Refused ({code}): {why}', "{who}想“{move}”，被拒绝（{code}）：{why}"
)
_SCORES = Phrase("Scores: {scores}", "得分：{scores}")
_LEGAL_MOVES_FIRST = 2


def run(args: Namespace) -> int:
    """Show a refereed deal, with every card face up."""
    lang: Lang = args.lang
    game = cardrules.game(args.game, **dict(args.options))
    names = [_SEAT.fill({"seat": seat}).text(lang) for seat in range(game.seats)]
    state: State = game.deal(args.seed)
    shown = _show_events(state, 0, names, lang)
    has_blundered = False
    while state.outcome is None:
        seat = state.to_act[0]
        if not has_blundered and state.prompt >= _LEGAL_MOVES_FIRST:
            has_blundered = _blunder(state, seat, names[seat], lang)
        state = state.apply(seat, bots.basic(state.view(seat)))
        shown = _show_events(state, shown, names, lang)
    for name, score in zip(names, state.outcome.hands, strict=True):
        if score is not None:
            print(f"\n{name}")
            print_score(score, lang)
    print()
    print_payments(state.outcome.payments, names, lang)
    scores = ", ".join(f"{n} {s:+}" for n, s in zip(names, state.outcome.scores, strict=True))
    print(_SCORES.fill({"scores": scores}).text(lang))
    return 0


def _show_events(state: State, since: int, names: list[str], lang: Lang) -> int:
    """Print each new event as its own seat saw it, and give the number of the next."""
    events = state.events(None, since)
    for event in events:
        print(state.events(event.seat, event.number)[0].message(lang, names))
    return since + len(events)


def _blunder(state: State, seat: int, name: str, lang: Lang) -> bool:
    """Try the seat's cards with the verbs of the deal so far, and show a rule that forbids one."""
    verbs = sorted({action.kind for _, action in state.steps if action.cards})
    cards = state.view(seat).hand
    for move in ["win", *(f"{verb} {card}" for verb in verbs for card in cards), "pass"]:
        refusal = state.check(seat, move)
        if refusal and refusal.code not in ("unreadable", "not_now"):
            said = state.game.parse_action(move).text(lang)
            facts = {"who": name, "move": said, "code": refusal.code, "why": refusal.message(lang)}
            print(_REFUSED.fill(facts).text(lang))
            return True
    return False
