"""What the tests of each game's hints share."""

from collections import Counter

import cardrules
from cardrules import bots


def views(game, seeds):
    """Each view that has a choice, in deals where seat 0 plays at random and the others well."""
    for seed in seeds:
        state = game.deal(seed)
        while not (state := cardrules.pass_forced(state)).is_over:
            view = state.view(state.to_act[0])
            yield view
            state = state.apply(view.seat, (bots.basic if view.seat else bots.Random(seed))(view))


def ranked(view):
    return [str(hint.action) for hint in view.hints()]


def hint_for(view, action):
    return next(hint for hint in view.hints() if str(hint.action) == action)


def written(cards, sets):
    return " ".join(map(str, [*cards, *sets]))


def left_after(view, hint):
    """The concealed cards and the sets that a hint's claim and discard leave, by its notation."""
    action, sets = hint.action, [str(each) for each in view.sets[view.seat]]
    cards = Counter(map(str, view.hand))
    if action.kind not in ("discard", "pass"):
        cards.update([str(view.offer)] if view.offer else [])
        copies = {"pung": 3, "kong": 4, "open": 4}.get(action.kind, 1)
        for group in getattr(action, "groups", [action.cards * copies]):
            cards.subtract(map(str, group))
            sets.append(f"({written(group, [])})")
        if action.kind == "kong":
            pung = f"({action.card.rank * 3}{action.card.suit})"
            if not view.offer and pung not in sets:
                sets[-1] = f"[{sets[-1][1:-1]}]"
            sets = [each for each in sets if each != pung]
    cards.subtract([hint.facts["discard"]])
    return list(cards.elements()), sets


def unseen(view, card):
    on_table = [each for sets in view.sets for group in sets for each in group.cards]
    dead = [each for discards in view.discards for each in discards]
    shown = [view.offer, getattr(view, "turned", None)]
    return 4 - [*map(str, [*view.hand, *on_table, *dead, *shown])].count(card)
