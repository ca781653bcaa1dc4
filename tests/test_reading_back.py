"""Every card, set and move that we print, in any language, reads back as itself."""

import random

import pytest

import cardrules
from cardrules import Phrase
from cardrules.core.language import LANGUAGES

GAMES = [
    ("bigtwo", {"four_cards": "two_pairs"}),
    ("mahjong", {"preset": "singapore"}),
    ("erqishi", {}),
]


def named(value, lang):
    """As a message, a hint or an event names it."""
    return Phrase("{value}", "{value}").filled({"value": value}, lang)


def printed(value):
    return {str(value)} | {
        text for lang in LANGUAGES for text in (value.text(lang), named(value, lang))
    }


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_every_card_reads_back(name, options):
    game = cardrules.game(name, **options)
    for card in game.cards:
        for text in printed(card):
            assert list(game.parse(text)) == [card], text


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_any_cards_in_any_order_read_back(name, options):
    game, rng = cardrules.game(name, **options), random.Random(name)
    deck = list(game.deal(1).census())
    for _ in range(400):
        start = rng.randrange(len(deck))
        near = rng.choice([deck, deck[start : start + 12]])  # Neighbours make runs and copies.
        cards = rng.sample(near, rng.randint(1, min(len(near), 13)))
        hand = game.parse(cards)
        texts = {hand.text(lang) for lang in LANGUAGES}
        texts |= {named(tuple(each), lang) for each in (cards, sorted(cards)) for lang in LANGUAGES}
        for text in texts:
            assert game.parse(text) == hand, text


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_every_move_and_set_of_some_deals_reads_back(name, options):
    game, rng = cardrules.game(name, **options), random.Random(name)
    moves, sets = set(), set()
    for seed in range(25):
        state = game.deal(seed)
        while not state.is_over:
            seat = state.to_act[0]
            legal = state.legal_actions(seat)
            moves.update(legal)
            state = state.apply(seat, rng.choice(legal))
        if name != "bigtwo":
            sets.update(each for seat in state.view(None).sets for each in seat if each.cards)
    for move in moves:
        for text in printed(move) | {move.sentence(lang) for lang in LANGUAGES}:
            assert game.parse_action(text) == move, text
    for each in sets:
        for text in printed(each):
            assert game.parse(text) == game.parse([each]), text
            assert sorted(game.parse(text.strip("()[]"))) == list(each.cards), text
    assert len({move.kind for move in moves}) >= (2 if name == "bigtwo" else 5)
    assert name == "bigtwo" or len(sets) > 20
