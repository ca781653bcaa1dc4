"""What a `Rulebook` promises of its answers: they agree with each other, and with play."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import product

from cardrules.catalogue import Makers, check_makers, maker
from cardrules.core.errors import Error
from cardrules.core.events import Event
from cardrules.core.language import LANGUAGES
from cardrules.core.protocols import Action
from cardrules.core.rulebook import Card, HandScore, Rulebook, TableState
from cardrules.testing.failures import require
from cardrules.testing.promises import answered, census_of, is_a_value, is_json


def lists_its_cards(game: Rulebook) -> None:
    """`cards`, and each one's notation."""
    for index, card in enumerate(game.cards):
        require(card.index == index, "a card's index is its place in cards")
        for text in (str(card), *map(card.text, LANGUAGES)):
            read = list(game.parse(text))
            require(len(read) == 1 and read[0] is card, f'"{text}" reads back as its card')


def lists_its_options(game: Rulebook, games: Makers | None) -> None:
    """`options` and `describe`."""
    check_makers(games)
    make = maker(game.name, games)
    values = [(option.name, option.value) for option in game.options]
    require(values == list(game.rules.to_dict().items()), "options has each rule, with its value")
    defaults = {option.name: option.default for option in game.options}
    require(defaults == make().rules.to_dict(), "an option's default is the first preset's")
    for option in game.options:
        is_json(option, "an option")
        words = [each.text(lang) for each in (option.label, option.help) for lang in LANGUAGES]
        require(all(words) and option.schema, "an option has a label, help and a schema")
    for preset in game.presets:
        words = [each.text(lang) for each in game.describe(preset) for lang in LANGUAGES]
        require(all(words), "a preset has a title and a description")


def reads_its_hands(game: Rulebook, state: TableState) -> None:
    """`parse` and `sort`, on the hands of a deal."""
    views = [state.view(seat) for seat in range(game.seats)]
    sizes = tuple(len(view.hand) for view in views)
    require(set(census_of(state) or ()) <= set(game.cards), "cards has every card in play")
    for view in views:
        require(view.hand_sizes == sizes, "hand_sizes counts each seat's hand")
        require((view.turn is None) == state.is_over, "a view has a turn until the end")
        mixture = [str(card) if place % 2 else card for place, card in enumerate(view.hand[::-1])]
        hand = game.parse(mixture)
        require(Counter(hand) == Counter(view.hand), "parse reads any mixture of texts and cards")
        for text in (str(hand), *map(hand.text, LANGUAGES)):
            require(game.parse(text) == hand, f'"{text}" reads back as its hand')
        require(game.sort(mixture) == view.hand, "sort gives a hand in the order of its view")


def ranks_its_moves(game: Rulebook, moves: Sequence[Action[Card]]) -> None:
    """`compare`, on any moves, legal or not."""
    ranks = {(a, b): game.compare(a, b) for a, b in product(moves, repeat=2)}
    for (a, b), rank in ranks.items():
        require(rank in (1, 0, -1, None), "compare gives 1, 0, -1 or None")
        require(ranks[b, a] == (rank and -rank), "compare gives the opposite the other way round")
        if b.kind == "pass" != a.kind and ranks[a, a] is not None:
            require(rank == 1, "a pass is below every play and claim")
        if rank and a.kind == b.kind and len(a.cards) == len(b.cards) == 1:
            low, high = (b, a) if rank == 1 else (a, b)
            order = low.cards + high.cards
            require(game.sort(order[::-1]) == order, "compare and sort agree on single cards")
    for a, b in zip(moves, moves[::-1], strict=True):
        require(game.compare(str(a), str(b)) == ranks[a, b], "a move and its text rank alike")


def follows_with_higher(game: Rulebook, state: TableState) -> None:
    """A seat that may pass on its own turn is following, so whatever it plays must be higher."""
    seat, *others = state.to_act
    view = state.view(seat)
    plays = [action for action in view.legal_actions if action.kind != "pass"]
    last = next((action for _, action in reversed(state.steps) if action.kind != "pass"), None)
    is_alone = not others and view.turn == seat and not answered(state)
    is_following = is_alone and len(plays) < len(view.legal_actions)
    if is_following and last and game.compare(last, last) is not None:
        for play in plays:
            require(game.compare(play, last) == 1, "a play that may follow another outranks it")


def settles_as_it_ranks(
    game: Rulebook, answers: dict[int, Action], events: Sequence[Event[object]]
) -> None:
    """The answers to one decision, and the events that they led to."""
    for event in events:
        taken = None if event.seat is None else answers.get(event.seat)
        if taken is None or taken.kind != event.kind:
            continue
        if len(answers) > 1:
            ranks = {game.compare(taken, other) for other in answers.values()}
            require(ranks <= {0, 1}, "no answer outranks the claim that takes the card")
        if event.cards and taken.kind != "win" and game.compare(taken, taken) is not None:
            _is_a_combination(game, _cards_of(game, event))


def _cards_of(game: Rulebook, event: Event[object]) -> tuple[Card, ...]:
    """An event's cards, each found in `game.cards`."""
    known: dict[object, Card] = {card: card for card in game.cards}
    require(known.keys() >= set(event.cards), "cards has every card in play")
    return tuple(known[card] for card in event.cards)


def _is_a_combination(game: Rulebook, cards: tuple[Card, ...]) -> None:
    made = game.classify(cards)
    require(made, "what a play or a claim lays down is a combination")
    assert made is not None
    require(Counter(made.cards) == Counter(cards), "a combination has the cards that made it")
    typed = " ".join(map(str, cards[::-1]))
    require(game.classify(typed) == made, "cards classify alike as text, and in any order")
    require(game.sort([made]) == game.sort(cards), "a combination is read as its cards")
    require(made.kind and all(map(made.text, LANGUAGES)), "a combination has a kind and a text")
    is_json(made, "a combination")


def scores_as_it_pays(game: Rulebook, last: TableState, end: TableState) -> None:
    """`score`, on each hand that the outcome scores. `last` is the state before the end."""
    outcome = end.view(None).outcome
    require(outcome, "a view has the outcome")
    assert outcome is not None
    declared = {seat for seat, action in end.steps[-game.seats :] if action.kind == "win"}
    wins = [event for event in end.events(None) if event.kind == "win"]
    won_on = [card for event in wins for card in _cards_of(game, event)]
    for seat, played in enumerate(outcome.hands):
        if played is None:
            continue
        _has_a_value(played)
        if seat not in declared:
            _agrees(game.score(end.view(seat).hand), played)
            continue
        # Only a snapshot has a hand with its declared sets.
        hand = game.sample(last.view(seat), 0).dealt["snapshot"]["hands"][seat]
        # Try with and without the card, since a drawn one is in the hand already. Both may fail,
        # if the win needs a fact that `score` isn't given here, such as a wind.
        for card in (*won_on[:1], None):
            with suppress(Error):
                _agrees(game.score(hand, card), played)
                break


def _has_a_value(score: HandScore) -> None:
    is_a_value(score, "a score")
    is_json(score, "a score")
    require(type(score.value) is int, "a score's value is a whole number")
    require(score.to_dict().get("value") == score.value, "a score's to_dict() has its value")


def _agrees(scored: HandScore, played: HandScore) -> None:
    _has_a_value(scored)
    items, played_items = ([what for what, _ in each.lines()[:-1]] for each in (scored, played))
    if items == played_items:
        is_same = (scored.lines(), scored.value) == (played.lines(), played.value)
        require(is_same, "the same items come to as much in score as in play")
