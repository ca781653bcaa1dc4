"""A user's mistakes. A type checker must report each line marked `# wrong`, and no other."""

from typing import assert_never

import cardrules
from cardrules import bigtwo, erqishi, mahjong

cards = cardrules.game("bigtwo")
tiles = cardrules.game("mahjong", preset="hongkong")
strips = cardrules.game("erqishi")

cards.classify(3.5)  # wrong
cards.deal(1).apply(0, 17)  # wrong
cards.sample("nonsense", 1)  # wrong
print(cards.deal(1).view(0).hand[0].nonsense)  # wrong
cards.clasify("3d")  # wrong
cards.waits("3d")  # wrong
cards.beats("3d")  # wrong
print(cards.classify("3d").kind)  # wrong
print(cards.check_play("3d", "3d").code)  # wrong
cards.legal_plays("3d", next_on_last_card="yes")  # wrong
print(cards.score("3d").fan)  # wrong
cards.settle(["", "3d"], liable="north")  # wrong
cards.deal(1).apply(0, mahjong.Pass())  # wrong
cards.deal(1, after=tiles.deal(1))  # wrong
cards.deal(1, dealer=2)  # wrong

tiles.classify(3.5)  # wrong
tiles.deal(1).apply(0, 17)  # wrong
tiles.sample("nonsense", 1)  # wrong
print(tiles.deal(1).view(0).hand[0].nonsense)  # wrong
tiles.score("23m456789p22299s", "1m", by="selfdraw")  # wrong
tiles.score("23m456789p22299s", "1m", seat_wind="up")  # wrong
print(tiles.score("23m456789p22299s", "1m").hu)  # wrong
tiles.claims("23m456789p22299s", "1m")  # wrong
tiles.waits("23m456789p22299s", rules=tiles.rules)  # wrong
tiles.settle([1, 3])  # wrong
tiles.compare(erqishi.Pass(), "pass")  # wrong
tiles.deal(1).check(0, strips.deal(1).default_action(0))  # wrong
tiles.sample(cards.deal(1).view(0), 1)  # wrong
print(tiles.deal(1).outcome.winners)  # wrong
print(tiles.rules.bombs)  # wrong

strips.classify(3.5)  # wrong
strips.deal(1).apply(0, 17)  # wrong
strips.sample("nonsense", 1)  # wrong
print(strips.deal(1).view(0).hand[0].nonsense)  # wrong
strips.is_win("123s")  # wrong
strips.score("123s", "1s", by="self_draw")  # wrong
strips.settle(2)  # wrong
strips.claims("123s", "1s", may_eat="yes")  # wrong
strips.deal(1).view("0")  # wrong
strips.deal(1).expire().game.shanten("123s")  # wrong
print(strips.deal(1).events(0)[0].cards[0].nonsense)  # wrong

bigtwo.game(bomb=True)  # wrong
bigtwo.game(preset="tiawan")  # wrong
bigtwo.game(last_card="strict")  # wrong
mahjong.game(bombs=True)  # wrong
mahjong.game(fan={"all_pongs": 3})  # wrong
erqishi.game(win_on_discards=False)  # wrong
mahjong.is_win("", rules=cards.rules)  # wrong


def in_any_game(game: cardrules.Rulebook) -> None:
    game.classify(3.5)  # wrong
    game.score(None)  # wrong
    print(game.deal(1).view(0).hand[0].nonsense)  # wrong
    game.clasify("3d")  # wrong
    print(game.classify("3d").kind)  # wrong
    print(game.score("3d").valeu)  # wrong
    game.score("3d", piao=True)  # wrong
    print(game.options[0].lable)  # wrong
    print(game.deal(1).to_akt)  # wrong
    print(game.deal(1).view(0).turn + 1)  # wrong
    game.deal(1).view(0).hints()[0].mesage()  # wrong
    game.deal(1).expire().game.compere("pass", "pass")  # wrong
    game.resume({}).view("0")  # wrong


def by_a_name_that_is_only_a_str(name: str) -> None:
    cardrules.game(name).classify(3.5)  # wrong
    cardrules.game(name).waits("123s")  # wrong


def in_a_game_that_answers_no_questions(game: cardrules.Game) -> None:
    game.classify("3d")  # wrong
    in_any_game(game)  # wrong


def an_action_forgotten(action: erqishi.Action) -> None:
    match action:
        case erqishi.Discard() | erqishi.Eat() | erqishi.Pung() | erqishi.Win() | erqishi.Pass():
            pass
        case _:
            assert_never(action)  # wrong
