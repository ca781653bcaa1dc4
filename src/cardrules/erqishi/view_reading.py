"""A view, made again from its JSON."""

from collections.abc import Iterable
from itertools import chain

from attrs import evolve

from cardrules.core.cards import together
from cardrules.core.errors import Error
from cardrules.core.outcomes import outcome_of
from cardrules.core.sampling import take_from_top
from cardrules.core.values import put
from cardrules.core.view_reading import (
    DealReader,
    as_flag,
    check_hand_sizes,
    check_possible,
    impossible,
    items,
    part,
    unseen_cards,
    without,
)
from cardrules.erqishi.actions import GRAMMAR, PASS, WIN
from cardrules.erqishi.cards import CARDS, DECK, SEATS, Card
from cardrules.erqishi.combinations import Group, group
from cardrules.erqishi.options import Rules
from cardrules.erqishi.position import Position
from cardrules.erqishi.sampling import quick_guess
from cardrules.erqishi.scoring import may_be_piao
from cardrules.erqishi.seen import seen_position
from cardrules.erqishi.snapshots import fill_in_the_rest
from cardrules.erqishi.validation import of_the_count
from cardrules.erqishi.view import View, view_of

_MOST_GROUPS = 8


def read_view(data: object, rules: Rules) -> View:
    """As `Game.read_view`."""
    reader = DealReader(data, "erqishi", rules, SEATS, CARDS)
    told = _read_facts(reader, rules)
    unseen_cards(DECK, _face_up(told) | {"offer": [told.offer], "hand": told.hand})
    check_hand_sizes(told.hand_sizes, {} if told.seat is None else {told.seat: told.hand})
    position = _finished(reader, told) if reader.is_over(told.turn) else _open(told)
    legal = reader.legal_actions(position, told.seat, told.answer)
    return reader.confirm(view_of(position, told.seat, told.prompt, legal, told.answer))


def _read_facts(reader: DealReader[Card], rules: Rules) -> View:
    """The view as it is told, without what follows from the rest."""

    def declared(entry: object) -> Group:
        made = group(part(entry, "cards", reader.as_cards), is_open=True)
        if made is None:
            raise Error("Its cards are no group that can be laid down.")
        return made

    return View(
        rules=rules,
        seat=reader.optional("seat", reader.as_seat),
        prompt=reader.prompt(),
        hand=reader.read("hand", reader.as_cards),
        legal_actions=(),
        outcome=None,
        turn=reader.optional("turn", reader.as_seat),
        hand_sizes=reader.each("hand_sizes", reader.as_count),
        offer=reader.optional("offer", reader.as_card),
        answer=reader.answer(GRAMMAR.parse),
        sets=reader.each("sets", lambda own: items(own, declared, _MOST_GROUPS)),
        discards=reader.each("discards", reader.as_cards),
        stock_size=reader.read("stock_size", reader.as_count),
        dealer=reader.read("dealer", reader.as_seat),
        flipped=reader.read("flipped", as_flag),
        locked=(),
        banned=reader.read("banned", reader.as_kinds),
        passed_eats=reader.read("passed_eats", reader.as_kinds),
        passed_pungs=reader.read("passed_pungs", reader.as_kinds),
        piao=reader.read("piao", as_flag),
    )


def _face_up(told: View) -> dict[str, Iterable[Card | None]]:
    laid = [card for each in chain(*told.sets) for card in each.cards]
    return {"sets": laid, "discards": [*chain(*told.discards)]}


def _open(told: View) -> Position:
    """A whole table with this view."""
    position, faults = quick_guess(told)
    check_possible(faults)
    return position


def _finished(reader: DealReader[Card], told: View) -> Position:
    """The table at the end. A win is played again, so the rules give its score and payments."""

    def won(score: object) -> tuple[tuple[Card, ...], Card | None, bool]:
        def cards(item: object) -> tuple[Card, ...]:
            return part(item, "group", lambda each: part(each, "cards", reader.as_cards))

        groups = part(score, "groups", lambda value: items(value, cards, _MOST_GROUPS))
        card = part(score, "card", lambda value: None if value is None else reader.as_card(value))
        doublings = part(score, "doublings", lambda value: items(value, lambda each: each))
        return tuple(chain(*groups)), card, "piao" in doublings

    wins = reader.scores(won)
    position = seen_position(evolve(told, offer=None, flipped=True, banned=()))
    if not wins:
        _fill_hands(position, told, {})
        if position.stock:
            raise impossible("outcome", "Nobody has won, and there are cards left to flip.")
        position.outcome = outcome_of({}, (), SEATS)
        return position
    winner, (cards, position.offer, is_piao) = next(iter(wins.items()))
    laid = [card for each in told.sets[winner] for card in each.cards]
    _fill_hands(position, told, {winner: without(cards, filter(None, [*laid, position.offer]))})
    if winner != told.seat:
        position.piao = put(position.piao, winner, is_piao)
    discarder = reader.payer_for("discard")
    position.turn = winner if discarder is None else discarder
    position.flipped = discarder is None and position.offer is not None
    _check_win(fill_in_the_rest(position), winner)
    return position.advance(tuple([WIN if seat == winner else PASS for seat in position.asked]))


def _fill_hands(position: Position, told: View, won: dict[int, tuple[Card, ...]]) -> None:
    """Give each seat its cards, or unseen ones where the view shows none. The rest is the stock."""
    own = {} if told.seat is None or told.seat in won else {told.seat: told.hand}
    piles = _face_up(told)
    piles |= {"hand": chain(*own.values()), "outcome": chain(*won.values(), [position.offer])}
    unseen, hands = unseen_cards(DECK, piles), own | won
    position.hands = tuple(
        together(hands[seat] if seat in hands else take_from_top(unseen, size))
        for seat, size in enumerate(told.hand_sizes)
    )
    position.stock = tuple(unseen)


def _check_win(position: Position, winner: int) -> None:
    hand, sets = position.hands[winner], position.sets[winner]
    check_possible(("outcome", cause) for _, cause in of_the_count(position, winner))
    if winner not in position.asked or (position.offer is None and winner != position.dealer):
        raise impossible("outcome", f"Seat {winner} was not asked.")
    if refusal := position.judge(winner, WIN):
        raise impossible("outcome", f"Seat {winner} is refused ({refusal.code}): {refusal}")
    if position.piao[winner] and not may_be_piao(hand, sets, position.rules):
        raise impossible("outcome", f"Seat {winner} was dealt a group that scores, so is no piao.")
