"""A user's program. Each line marked `# wrong` must be rejected, and no other."""

from typing import assert_never, assert_type

import cardrules
from cardrules import bigtwo, bots, erqishi, mahjong, pictures

state = bigtwo.game(preset="taiwan", bombs=False).deal(1)
assert_type(state.apply(0, "pass").expire(), bigtwo.State)
assert_type(state.legal_actions(0), tuple[bigtwo.Action, ...])
assert_type(state.view(0).hand, tuple[bigtwo.Card, ...])
assert_type(state.events(0)[0].cards, tuple[bigtwo.Card, ...])
assert_type(state.outcome, cardrules.Outcome[bigtwo.Score] | None)
assert_type(state.game, bigtwo.Game)
assert_type(state.game.deal(2, after=state), bigtwo.State)

tiles = mahjong.game(fan={"all_pungs": 3}).deal(1, dealer=2, round_wind="south")
assert_type(cardrules.pass_forced(tiles), mahjong.State)
assert_type(bots.play_out(tiles), mahjong.State)
assert_type(tiles.view(None), mahjong.View)
assert_type(mahjong.waits("1112345678999m"), tuple[mahjong.Tile, ...])
tiles.apply(0, bots.basic(tiles.view(0)))

cards = erqishi.game(points={"123": (3, 6)}).deal(1)
assert_type(cards.default_action(0), erqishi.Action)


def first_move(game: cardrules.Game) -> cardrules.State:
    opening = game.deal(1)
    seat = opening.to_act[0]
    pictures.svg(opening.view(seat))
    return opening.apply(seat, bots.basic(opening.view(seat)))


for any_game in (bigtwo.game(), mahjong.game(), erqishi.game(), cardrules.game("bigtwo")):
    first_move(any_game)
typed_game: cardrules.Game[mahjong.State] = mahjong.game()
typed_state: cardrules.State[mahjong.Action] = tiles
match: cardrules.State = cardrules.Match(mahjong.game(), 1)
any_action: cardrules.Action = cards.default_action(0)


def every_mahjong_action(action: mahjong.Action) -> None:
    match action:
        case mahjong.Discard() | mahjong.Pung() | mahjong.Kong():
            assert_type(action.card, mahjong.Tile)
        case mahjong.Chow() | mahjong.Win() | mahjong.Pass():
            pass
        case _:
            assert_never(action)


def an_erqishi_action_forgotten(action: erqishi.Action) -> None:
    match action:
        case erqishi.Discard() | erqishi.Eat() | erqishi.Pung() | erqishi.Win() | erqishi.Pass():
            pass
        case _:
            assert_never(action)  # wrong


mahjong.parse("1m").text("zh-CN")
state.events(0)[0].message("en-GB")
bigtwo.game(bomb=True)  # wrong
bigtwo.game(preset="tiawan")  # wrong
bigtwo.game(last_card="strict")  # wrong
mahjong.game(bombs=True)  # wrong
mahjong.game(fan={"all_pongs": 3})  # wrong
erqishi.game(win_on_discards=False)  # wrong
state.apply(0, mahjong.Pass())  # wrong
tiles.check(0, cards.default_action(0))  # wrong
state.game.deal(1, after=tiles)  # wrong
mahjong.is_win("", rules=state.game.rules)  # wrong
