"""Collections of cards, as every game reads them."""

import pytest

import cardrules
from cardrules import Error, bigtwo, erqishi, mahjong
from cardrules.core.limits import CARDS_LENGTH


class Huge(list):
    """Twenty million copies of one entry. Reading far past the limit fails the test."""

    def __init__(self, entry):
        super().__init__([entry])

    def __len__(self):
        return 20_000_000

    def __iter__(self):
        for _ in range(2 * CARDS_LENGTH):
            yield self[0]
        pytest.fail("It was read far past the limit.")


def readers(game):
    seats, table = game.seats, cardrules.snapshot(game.deal(1))
    yield from (game.parse, game.sort, game.classify, game.score)
    yield lambda cards: game.deal(1, hands=[cards] * seats)
    yield lambda cards: game.deal(1, stock=cards)
    yield lambda cards: game.resume(table | {"hands": [cards] * seats})
    if game.name == "bigtwo":
        yield from (bigtwo.parse, bigtwo.classify, bigtwo.sort, bigtwo.score, bigtwo.legal_plays)
        yield lambda cards: game.compare(cards, "3d")
        yield lambda cards: game.resume(table | {"table": cards, "table_seat": 0})
        yield lambda cards: bigtwo.beats("3d", cards)
        yield lambda cards: bigtwo.check_play("3d", "3d", cards)
        yield lambda cards: bigtwo.score("3d", last_play=cards)
        yield lambda cards: bigtwo.settle([cards] * seats)
        return
    package = mahjong if game.name == "mahjong" else erqishi
    hand = game.deal(1).view(1).hand
    yield from (package.parse, package.classify, package.waits)
    yield lambda cards: game.score(hand, cards)
    yield lambda cards: game.resume(table | {"stock": cards})
    yield lambda cards: game.resume(table | {"discards": [cards] * seats})


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_every_reader_refuses_a_huge_collection_without_reading_it(name):
    game = cardrules.game(name)
    for entry in (game.cards[0], str(game.cards[0]), ""):
        for read in readers(game):
            for cards in (Huge(entry), iter(Huge(entry))):
                with pytest.raises(Error, match=str(CARDS_LENGTH)):
                    read(cards)


@pytest.mark.parametrize(("name", "cards"), [("bigtwo", "3d 3s"), ("mahjong", "123m")])
def test_so_is_a_huge_list_of_sets(name, cards):
    game = cardrules.game(name)
    with pytest.raises(Error, match=str(CARDS_LENGTH)):
        game.parse(Huge(game.classify(cards)))
