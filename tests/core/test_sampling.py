"""A sample is a whole state that its seat can't tell from the real one."""

from collections import Counter
from random import Random

import pytest
from attrs import evolve, fields

import cardrules
from cardrules import Error
from cardrules.erqishi import sampling
from tests import tables
from tests.soak import soak

every_game = pytest.mark.parametrize("name", cardrules.GAMES)


@pytest.mark.parametrize(
    ("name", "seeds"), [("bigtwo", [3, 5, 6]), ("mahjong", [10]), ("erqishi", [0, 1, 2, 3])]
)
def test_at_every_decision_every_sample_has_its_view_and_plays_to_an_end(name, seeds):
    assert soak(name, seeds, play_one_in=25)["played"] >= 5


@pytest.mark.parametrize(("name", "preset"), tables.PRESETS)
def test_a_sample_depends_on_the_view_and_the_seed_alone(name, preset):
    game = cardrules.game(name, preset=preset)
    state = tables.deal(name, game.presets.index(preset))[11]
    for seat in tables.viewers(state):
        one, other = (game.sample(state.view(seat), seed) for seed in (1, "1"))
        assert one != other
        assert game.sample(other.view(seat), 1) == one
        assert cardrules.loads(cardrules.dumps(one)) == one


@pytest.mark.parametrize("name", ["mahjong", "erqishi"])
def test_in_a_sample_only_the_viewer_has_answered(name):
    game = cardrules.game(name)
    offered = game.deal(1).expire()
    state = offered.apply(1, "pass")
    assert game.sample(state.view(1), 0).to_act == state.to_act
    assert game.sample(state.view(2), 0).to_act == offered.to_act


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("bigtwo", {"seats": 3}),
        ("mahjong", {}),
        ("mahjong", {"preset": "singapore"}),
        ("erqishi", {}),
    ],
)
def test_an_unseen_card_is_as_likely_to_lie_in_one_free_place_as_in_another(name, options):
    """The places are the other hands, and the two ends of the stock or the undealt cards."""
    game = cardrules.game(name, **options)
    state = game.deal(3, **({"leader": 0} if name == "bigtwo" else {}))
    view, counts, size = state.view(0), Counter(), 300
    for seed in range(size):
        sample = game.sample(view, seed)
        piles = [sample.view(seat).hand for seat in range(1, game.seats)]
        if name == "bigtwo":
            piles.append(set(game.cards) - set(sample.census()))
        else:
            kinds = game.cards[0].kinds
            stock = kinds.read(cardrules.snapshot(sample)["stock"])
            stock = [card for card in stock if card.suit not in "fa"]  # These lie in no hand.
            piles += [stock[:9], stock[-9:]]
        counts.update((place, card) for place, pile in enumerate(piles) for card in pile)
    deck = game.cards if name == "bigtwo" else [c for c in state.census() if c.suit not in "fa"]
    unseen = Counter(deck) - Counter(view.hand)
    squares = []
    for place, pile in enumerate(piles):
        share, total = len(pile) / unseen.total(), unseen.total()
        for card, copies in unseen.items():  # Each count is hypergeometric.
            variance = copies * share * (1 - share) * (total - copies) / (total - 1)
            squares.append((counts[place, card] - size * copies * share) ** 2 / size / variance)
    assert max(squares) < 4.5**2
    assert 0.5 < sum(squares) / len(squares) < 1.5


@every_game
def test_only_the_view_of_an_open_deal_under_the_same_rules_is_sampled(name):
    game, other = cardrules.game(name), cardrules.GAMES[cardrules.GAMES.index(name) - 1]
    view, match = game.deal(1).view(0), cardrules.Match(game, 1, deals=1)
    for cause, wrong in [
        ("of this game", cardrules.game(other).deal(1).view(0)),
        ("read_view", view.to_dict()),
        ("of this game", type(view)),
        ("as .deal", match.view(0)),
        ("other house rules", tables.deal(name, 5)[0].view(0)),
        ("finished deal", tables.deal(name, 0)[-1].view(0)),
    ]:
        with pytest.raises(Error, match=cause):
            game.sample(wrong, 0)
    with pytest.raises(Error, match="A seed is"):
        game.sample(view, None)
    assert game.sample(match.view(0).deal, 0).view(0) == match.view(0).deal


@every_game
@pytest.mark.parametrize(
    ("field", "value"), [("turn", None), ("turn", 7), ("prompt", -1), ("legal_actions", ("pass",))]
)
def test_a_changed_view_is_refused_under_the_name_of_its_field(name, field, value):
    state = cardrules.game(name).deal(1)
    with pytest.raises(Error, match=f'No deal could show this view, because of "{field}"'):
        state.game.sample(evolve(state.view(0), **{field: value}), 0)


@pytest.fixture
def guesses(monkeypatch):
    """Grows by one each time that Erqishi deals the unseen cards. The other games do so once."""
    made, deal_out = [], sampling._filled
    monkeypatch.setattr(sampling, "_filled", lambda *given: made.append(1) or deal_out(*given))
    return made


def test_a_view_with_cards_moved_between_hands_is_refused_at_the_first_guess(guesses):
    state = tables.deal("erqishi", 0)[-2]
    view = state.view(None)
    with pytest.raises(Error, match='because of "hands"'):
        state.game.sample(evolve(view, hand_sizes=(sum(view.hand_sizes), 0, 0)), 0)
    assert len(guesses) == 1


@every_game
def test_a_view_with_any_field_changed_is_soon_refused_or_has_its_sample(name, guesses):
    chance, refused = Random(0), 0
    for seed in range(4):
        states = tables.deal(name, seed)[:-1]
        view, other = (chance.choice(states).view(seat) for seat in (0, 1))
        for field in fields(type(view)):
            for value in (getattr(other, field.name), None, -1, "?", (), (0,) * 4, ((), ())):
                changed = evolve(view, **{field.name: value})
                guesses.clear()
                try:
                    assert states[0].game.sample(changed, 0).view(changed.seat) == changed
                except Error:
                    refused += 1
                assert len(guesses) < 500
    assert refused > 200
