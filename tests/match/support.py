"""Matches that are quick to play."""

from cardrules import Match, bigtwo


def short(seed=1, **terms):
    """Big Two with three cards a hand."""
    return Match(bigtwo.game(hand_size=3), seed, **(terms or {"deals": 3}))


def finish_deal(match):
    while match.to_act:
        match = match.expire()
    return match


def deal_ends(match):
    """The match at the end of each of its deals."""
    ends = [finish_deal(match)]
    while not ends[-1].is_over:
        assert len(ends) < 200
        ends.append(finish_deal(ends[-1].next_deal()))
    return ends
