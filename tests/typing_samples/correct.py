"""A user's correct programs. A type checker must accept them, and know each type exactly."""

from typing import assert_never, assert_type

import cardrules
from cardrules import Outcome, Payment, Refusal, bigtwo, bots, erqishi, mahjong, pictures, testing


def big_two_questions() -> None:
    game = cardrules.game("bigtwo", preset="taiwan")
    assert_type(game, bigtwo.Game)
    assert_type(game.cards, tuple[bigtwo.Card, ...])
    assert_type(game.parse("3d 4d"), bigtwo.Hand)
    assert_type(game.sort(["3d", game.cards[5]]), tuple[bigtwo.Card, ...])
    assert_type(game.classify("3d 3c"), bigtwo.Combination | None)
    assert_type(game.compare(game.parse_action("play 3d"), "pass"), int | None)
    assert_type(game.beats("4d", "3d"), bool)
    assert_type(game.check_play("3d 4d", "4d", "3c", next_on_last_card=True), Refusal | None)
    assert_type(game.legal_plays("3d 4d", must_include="3d"), tuple[bigtwo.Action, ...])
    assert_type(game.score("3d 4d", last_play="2s").points, int)
    assert_type(game.settle(["", "3d", "4d", "5d"]), tuple[Payment, ...])


def mahjong_questions(hand: str) -> None:
    game = cardrules.game("mahjong", preset="hongkong")
    assert_type(game, mahjong.Game)
    assert_type(game.cards, tuple[mahjong.Tile, ...])
    assert_type(game.parse(hand), mahjong.Hand)
    assert_type(game.sort(hand), tuple[mahjong.Tile, ...])
    assert_type(game.classify("123m"), mahjong.Group | None)
    assert_type(game.compare(mahjong.Win(), "pung 1m"), int | None)
    assert_type(game.is_win([hand, "1m"]), bool)
    assert_type(game.waits(game.parse(hand)), tuple[mahjong.Tile, ...])
    assert_type(game.shanten(hand), int)
    assert_type(game.claims(hand, "1m", next_seat=True), tuple[mahjong.Action, ...])
    assert_type(game.score(hand, "1m", by="self_draw").fan, int)
    score = game.score(hand, game.waits(hand)[0], seat_wind="south", round_wind="east")
    assert_type(game.settle({1: score, 2: 3}, source=0), tuple[Payment, ...])
    assert_type(mahjong.waits(hand, rules=game.rules), tuple[mahjong.Tile, ...])


def erqishi_questions(hand: str) -> None:
    game = cardrules.game("erqishi")
    assert_type(game, erqishi.Game)
    assert_type(game.cards, tuple[erqishi.Card, ...])
    assert_type(game.parse(hand), erqishi.Hand)
    assert_type(game.sort(hand), tuple[erqishi.Card, ...])
    assert_type(game.classify("27Ts"), erqishi.Group | None)
    assert_type(game.compare("win", erqishi.Pass()), int | None)
    assert_type(game.is_win(hand, "3b"), bool)
    assert_type(game.waits(hand), tuple[erqishi.Card, ...])
    assert_type(game.is_piao(hand), bool)
    assert_type(game.claims(hand, "3b", may_eat=True), tuple[erqishi.Action, ...])
    assert_type(game.score(hand, "3b", piao=True).hu, int)
    assert_type(game.settle(game.score(hand, "3b"), winner=0), tuple[Payment, ...])


def deals_keep_their_own_types() -> None:
    cards = bigtwo.game(preset="taiwan", bombs=False).deal(1)
    assert_type(cards.apply(0, "pass").expire(), bigtwo.State)
    assert_type(cards.legal_actions(0), tuple[bigtwo.Action, ...])
    assert_type(cards.view(0).hand, tuple[bigtwo.Card, ...])
    assert_type(cards.events(0)[0].cards, tuple[bigtwo.Card, ...])
    assert_type(cards.outcome, Outcome[bigtwo.Score] | None)
    assert_type(cards.game, bigtwo.Game)
    assert_type(cards.game.deal(2, after=cards), bigtwo.State)
    assert_type(cards.events(0)[0].message("en-GB"), str)

    tiles = mahjong.game(fan={"all_pungs": 3}).deal(1, dealer=2, round_wind="south")
    assert_type(cardrules.pass_forced(tiles), mahjong.State)
    assert_type(bots.play_out(tiles), mahjong.State)
    assert_type(cardrules.history(tiles), tuple[mahjong.State, ...])
    assert_type(tiles.view(None), mahjong.View)
    assert_type(tiles.view(0).hints()[0].action, mahjong.Action)
    assert_type(tiles.apply(0, bots.basic(tiles.view(0))), mahjong.State)
    assert_type(tiles.game.sample(tiles.view(0), 1), mahjong.State)

    strips = erqishi.game(points={"123": (3, 6)}).deal(1)
    assert_type(strips.default_action(0), erqishi.Action)
    assert_type(strips.game.resume(cardrules.snapshot(strips)), erqishi.State)


def every_big_two_action(action: bigtwo.Action) -> None:
    match action:
        case bigtwo.Play():
            assert_type(action.cards, tuple[bigtwo.Card, ...])
        case bigtwo.Pass():
            pass
        case _:
            assert_never(action)


def every_mahjong_action(action: mahjong.Action) -> None:
    match action:
        case mahjong.Discard() | mahjong.Pung() | mahjong.Kong():
            assert_type(action.card, mahjong.Tile)
        case mahjong.Chow() | mahjong.Win() | mahjong.Pass():
            pass
        case _:
            assert_never(action)


def every_erqishi_action(action: erqishi.Action) -> None:
    match action:
        case erqishi.Discard() | erqishi.Pung() | erqishi.Open():
            assert_type(action.card, erqishi.Card)
        case erqishi.Eat() | erqishi.Win() | erqishi.Pass():
            pass
        case _:
            assert_never(action)


def questions_in_any_game(name: str, cards: str, card: str | None) -> str | None:
    game = cardrules.game(name)
    assert_type(game, cardrules.Rulebook)
    made, score = game.classify(cards), game.score(game.parse(cards), card)
    assert_type(game.compare("win", "pass"), int | None)
    assert_type(score.value, int)
    assert_type(score.lines("zh"), tuple[tuple[str, str], ...])
    assert_type(game.cards[game.sort(cards)[0].index].text("zh"), str)
    assert_type(game.options[0].choices["word"].text("zh"), str)
    return None if made is None else made.kind


def take_over(game: cardrules.Rulebook, state: cardrules.State) -> cardrules.State:
    resumed = game.resume(cardrules.snapshot(state))
    view = resumed.view(resumed.to_act[0])
    assert_type(view, cardrules.TableView)
    assert_type(view.turn, int | None)
    assert_type(view.hand_sizes, tuple[int, ...])
    assert_type(pictures.svg(view), str)
    testing.check_game(game)
    bots.play_out(game.sample(view, 1))
    return resumed.apply(resumed.to_act[0], view.hints()[0].action)


def first_move(game: cardrules.Game) -> cardrules.State:
    opening = game.deal(1)
    seat = opening.to_act[0]
    pictures.svg(opening.view(seat))
    return opening.apply(seat, bots.basic(opening.view(seat)))


rulebooks: list[cardrules.Rulebook] = [bigtwo.game(), mahjong.game(), erqishi.game()]
games: list[cardrules.Game] = [bigtwo.game(), mahjong.game(), erqishi.game(), rulebooks[0]]
states: list[cardrules.State] = [
    bigtwo.game().deal(1),
    mahjong.game().deal(1),
    erqishi.game().deal(1),
    cardrules.Match(mahjong.game(), 1),
]
views: list[cardrules.TableView] = [
    bigtwo.game().deal(1).view(0),
    mahjong.game().deal(1).view(0),
    erqishi.game().deal(1).view(0),
]
game_of_tiles: cardrules.Game[mahjong.State] = mahjong.game()
state_of_tiles: cardrules.State[mahjong.Action] = mahjong.game().deal(1)
any_action: cardrules.Action = erqishi.game().deal(1).default_action(0)
