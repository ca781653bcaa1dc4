"""Erqishi the slow and obvious way, written from the rules. It uses none of the library.

A card is its notation, a hand is a list of cards, and a group is a (kind, cards) pair.
"""

from functools import cache
from itertools import combinations

RANKS = "123456789T"
KINDS = [rank + size for size in "sb" for rank in RANKS]
POINTS = {"pung": (1, 3), "kan": (3, 6), "open": (6, 9), "gun": (9, 12), "27T": (3, 6)}
STAKES = [(10, 1), (15, 2), (21, 4), (24, 6), (31, 10)]


def rank(card):
    return RANKS.index(card[0]) + 1


@cache
def in_order(cards):
    return tuple(sorted(cards, key=KINDS.index))


def without(cards, taken):
    rest = list(cards)
    for card in taken:
        rest.remove(card)
    return rest


@cache
def eaten_as(cards):
    """The kind of these three cards, if they could be eaten."""
    low, middle, high = sorted(map(rank, cards))
    if len({card[1] for card in cards}) == 2:
        return "mixed" if low == high else None
    if (low, middle, high) == (2, 7, 10):
        return "27T"
    if low + 2 == middle + 1 == high:
        return "123" if low == 1 else "run"
    return None


def loose(hand):
    return [card for card in hand if hand.count(card) < 3]


def locked(hand):
    names = {3: "kan", 4: "gun"}
    counts = {card: hand.count(card) for card in hand}
    return [(names[count], (card,) * count) for card, count in counts.items() if count in names]


def beyond_due_count(hand, table):
    fours = sum(len(cards) == 4 for _, cards in locked(hand) + table)
    return len(hand) + sum(len(cards) for _, cards in table) - 20 - max(0, fours - 1)


def partitions(cards, pairs):
    """Every way to make threes of these cards, with exactly that many pairs."""
    if not cards:
        if not pairs:
            yield []
        return
    first, *others = cards
    if pairs and first in others:
        for rest in partitions(without(others, [first]), pairs - 1):
            yield [("pair", (first, first)), *rest]
    for two in {in_order(two) for two in combinations(others, 2)}:
        kind = "pung" if two == (first, first) else eaten_as((first, *two))
        if kind:
            for rest in partitions(without(others, two), pairs):
                yield [(kind, (first, *two)), *rest]


def readings(hand, table, card):
    ways = [(table + locked(hand), loose(hand) + ([card] if card else []))]
    if hand.count(card) == 3:
        opened = [*table, *locked(without(hand, [card] * 3)), ("open", (card,) * 4)]
        ways.append((opened, loose(hand)))
    for fixed, free in ways:
        has_four = any(len(cards) == 4 for _, cards in fixed)
        for groups in partitions(free, pairs=int(has_four)):
            if len(fixed + groups) == 7:
                yield fixed + groups


def hu(group, options):
    kind, cards = group
    return (POINTS | options.get("points", {})).get(kind, (0, 0))[cards[0][1] == "b"]


def best(hand, table, card, options, piao=False):
    """The (stakes, hu) of the reading that pays most, or `None` for no win."""
    found = []
    for groups in readings(hand, table, card):
        total = sum(hu(group, options) for group in groups)
        reached = [stake for start, stake in options.get("stakes", STAKES) if total >= start]
        if reached:
            kun = all(hu(group, options) for group in groups if group[0] != "pair")
            played = options.get("doublings", ["kun", "piao"])
            stakes = reached[-1] * (2 if kun and "kun" in played else 1)
            stakes *= 2 if piao and "piao" in played else 1
            found.append((min(stakes, options.get("cap", stakes)), total))
    return max(found, default=None)


def is_piao(dealt, options):
    threes = [(eaten_as(three), three) for three in combinations(loose(dealt), 3)]
    return not any(hu(group, options) for group in locked(dealt) + threes)


def lay_downs(cards, card):
    """Every way to put each copy of `card` among `cards` into a group that could be eaten."""
    if card not in cards:
        return {()}
    others = without(cards, [card])
    return {
        tuple(sorted([in_order((card, *two)), *rest]))
        for two in set(combinations(others, 2))
        if eaten_as((card, *two))
        for rest in lay_downs(without(others, two), card)
    }


def discards(hand, laid, card, swap_ban):
    """The loose cards that may go just after `card` was laid in these groups."""

    def is_swap(other):
        return any(
            eaten_as(cards) in ("run", "123")
            and other not in cards
            and eaten_as((*without(cards, [card]), other)) in ("run", "123")
            for cards in laid
            if len(cards) == 3
        )

    return {other for other in loose(hand) if not (swap_ban and is_swap(other))}


def after_claim(hand, table, card, laid):
    """The hand and the table once `card` is laid in these groups."""
    kinds = [
        "open" if len(cards) == 4 else "pung" if len(set(cards)) == 1 else eaten_as(cards)
        for cards in laid
    ]
    rest = without([*hand, card], [each for cards in laid for each in cards])
    return rest, table + list(zip(kinds, laid, strict=True))


def answers(hand, table, card, *, may_win, may_pung, may_eat, swap_ban=True):
    """The legal answers to an offer, each as its verb and the groups that it lays down."""

    def leaves_a_discard(laid):
        rest, groups = after_claim(hand, table, card, laid)
        return beyond_due_count(rest, groups) <= 0 or discards(rest, laid, card, swap_ban)

    wins = {("win", ())} if may_win else set()
    if hand.count(card) == 3:
        return wins | {("open", ((card,) * 4,))}
    claims = {("eat", laid) for laid in lay_downs([*loose(hand), card], card) if may_eat}
    if may_pung and hand.count(card) == 2:
        claims.add(("pung", ((card,) * 3,)))
    return wins | {claim for claim in claims if leaves_a_discard(claim[1])} | {("pass", ())}


def referee(hands, stock, dealer, options):
    """Run a deal. It yields each asked seat's legal moves, is sent theirs, and ends on scores."""
    dealt, hands, stock = hands, [list(hand) for hand in hands], list(stock)
    tables, no_eat, no_pung = [[], [], []], [set(), set(), set()], [set(), set(), set()]

    def pay(winner, card, discarder):
        piao = is_piao(dealt[winner], options)
        stakes, _ = best(hands[winner], tables[winner], card, options, piao)
        owed = [stakes if discarder is None else 3 * stakes * (s == discarder) for s in range(3)]
        owed[winner] = 0
        return tuple(sum(owed) if s == winner else -owed[s] for s in range(3))

    swap_ban = options.get("swap_ban", True)
    seat, laid, card, may_discard = dealer, (), None, True
    while True:
        flipped = not may_discard or beyond_due_count(hands[seat], tables[seat]) <= 0
        if not flipped:
            moves = {
                ("discard", ((each,),)) for each in discards(hands[seat], laid, card, swap_ban)
            }
            if card is None and best(hands[seat], [], None, options):
                moves.add(("win", ()))
            verb, groups = (yield {seat: moves})[seat]
            if verb == "win":
                yield pay(seat, None, None)
                return
            ((card,),) = groups
            hands[seat].remove(card)
            if options.get("discard_bars_eat"):
                no_eat[seat].add(card)
        elif stock:
            seat, card = (seat + 1) % 3, stock.pop(0)
        else:
            yield (0, 0, 0)
            return

        order = [(seat + step) % 3 for step in range(0 if flipped else 1, 3)]
        winnable = flipped or options.get("win_on_discard", True)
        legal = {
            s: answers(
                hands[s],
                tables[s],
                card,
                may_win=winnable and best(hands[s], tables[s], card, options),
                may_pung=card not in no_pung[s],
                may_eat=s != (seat + 2) % 3 and card not in no_eat[s],
                swap_ban=swap_ban,
            )
            for s in order
        }
        chosen = yield legal
        queue = [(verb, s) for verb in ("win", "open", "pung", "eat") for s in order]
        made = [(verb, s) for verb, s in queue if chosen[s][0] == verb]
        for verb, s in queue[: queue.index(made[0])] if made else queue:
            if chosen[s][0] == "pass" and any(move[0] == verb for move in legal[s]):
                if verb == "eat":
                    no_eat[s].add(card)
                if verb == "pung" and options.get("pass_bars_pung"):
                    no_pung[s].add(card)
        may_discard = bool(made)
        if made:
            verb, taker = made[0]
            if verb == "win":
                yield pay(taker, card, None if flipped else seat)
                return
            seat, laid = taker, chosen[taker][1]
            hands[seat], tables[seat] = after_claim(hands[seat], tables[seat], card, laid)
