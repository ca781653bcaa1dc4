"""A program for every game at once. Each line marked `# wrong` must be rejected, and no other."""

from typing import assert_type

import cardrules
from cardrules import bigtwo, bots, erqishi, mahjong, pictures, testing


def ruling(
    game: cardrules.Rulebook, cards: str, moves: tuple[str, str], hand: str, card: str | None
) -> tuple[str | None, int | None, int]:
    made, score = game.classify(cards), game.score(game.parse(hand), card)
    assert_type(game.compare(*moves), int | None)
    assert_type(score.value, int)
    assert_type(score.lines("zh"), tuple[tuple[str, str], ...])
    assert_type(game.cards[game.sort(cards)[0].index].text("zh"), str)
    return None if made is None else made.kind, game.compare(*moves), score.value


books: list[cardrules.Rulebook] = [bigtwo.game(), mahjong.game(), erqishi.game()]
books.append(cardrules.game("bigtwo"))
states: list[cardrules.RulebookState] = [
    bigtwo.game().deal(1),
    mahjong.game().deal(1),
    erqishi.game().deal(1),
]
views: list[cardrules.RulebookView] = [
    bigtwo.game().deal(1).view(0),
    mahjong.game().deal(1).view(0),
    erqishi.game().deal(1).view(0),
]
plain: cardrules.Game = books[0]
assert_type(cardrules.history(mahjong.game().deal(1)), tuple[mahjong.State, ...])
assert_type(erqishi.game().resume({}), erqishi.State)


def take_over(game: cardrules.Rulebook, state: cardrules.State) -> cardrules.State:
    resumed = game.resume(cardrules.snapshot(state))
    view = resumed.view(resumed.to_act[0])
    turn: int | None = view.turn
    sizes: tuple[int, ...] = view.hand_sizes
    print(turn, sizes, [option.label.text("zh") for option in game.options], pictures.svg(view))
    testing.check_game(game)
    bots.play_out(game.sample(view, 1))
    return resumed.apply(resumed.to_act[0], view.hints()[0].action)


def mistakes(game: cardrules.Rulebook, only_a_game: cardrules.Game) -> None:
    game.clasify("3d")  # wrong
    print(game.classify("3d").kind)  # wrong
    print(game.score("3d").valeu)  # wrong
    game.score("3d", piao=True)  # wrong
    print(game.options[0].lable)  # wrong
    print(game.deal(1).to_akt)  # wrong
    print(game.deal(1).view(0).hand_size)  # wrong
    game.deal(1).view(0).turn + 1  # wrong
    game.deal(1).view(0).hints()[0].mesage()  # wrong
    game.deal(1).expire().game.compere("pass", "pass")  # wrong
    game.resume({}).view("0")  # wrong
    cardrules.game("bigtwo").clasify("3d")  # wrong
    only_a_game.classify("3d")  # wrong
    ruling(only_a_game, "", ("", ""), "", None)  # wrong
