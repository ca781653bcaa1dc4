"""A sheet of each game, with every kind of entry."""

from functools import cache

import cardrules


@cache
def sitting(name):
    if name == "bigtwo":
        sheet = cardrules.game(name, preset="taiwan", last_card="liable").sheet()
        sheet = sheet.add([0, 3, "4d 2s", 11], holding={3: "2h"}, last_play="9d", liable=3)
        sheet = sheet.add([5, 0, 1, 13], holding={}, last_play="2d 2c")
    elif name == "erqishi":
        sheet = cardrules.game(name).sheet().add(hu=15, kun=True, piao=True, winner=1).draw()
        sheet = sheet.add(2, winner=2, discarder=0)
    else:
        table = {"discarder": [2, 2, 3, 5, 10, 20]}
        game = cardrules.game(name, preset="singapore", payment_table=table, horses=2)
        score = game.score(
            "23m456p55s (777z) [9999s] 2f1a",
            "1m",
            seat_wind="east",
            round_wind="east",
            horses="2m3p",
        )
        sheet = game.sheet().bite(0, "15f", dealt=True).kong(1, "claimed", 2, pays_all=True)
        sheet = sheet.add({1: 3}, liable=0, liable_for="dragons", hits={1: 1})
        sheet = sheet.kong(1, "concealed").add({1: score}, source=3, stock_size=3, fresh=True)
        sheet = sheet.add({2: 13}, source=0, hits={}, thirteen_orphans=[2]).bite(3, "12a").draw()
    return sheet.pay(2, 0, 5, "后来 {tea}")
