"""Small deals, and results as plain text."""

from cardrules import bigtwo

DECK = [rank + suit for rank in "3456789TJQKA2" for suit in "dchs"]


def rules(**options):
    return bigtwo.game(**options).rules


def deal(*hands, leader=0, **options):
    """A deal of just these hands, one for each seat."""
    game = bigtwo.game(seats=len(hands), hand_size=len(hands[0].split()), **options)
    return game.deal(hands=hands, leader=leader)


def texts(values):
    return [str(value) for value in values]


def kind(cards, **options):
    combination = bigtwo.classify(cards, rules=rules(**options))
    return combination and combination.kind


def code(*arguments, **keywords):
    """The code that `check_play` refuses with, or `None`."""
    refusal = bigtwo.check_play(*arguments, **keywords)
    return refusal and refusal.code


def assert_rising(*plays, **options):
    """Each play beats all those before it, and no other."""
    house = rules(**options)
    for i, play in enumerate(plays):
        for j, table in enumerate(plays):
            assert bigtwo.beats(play, table, rules=house) == (i > j), f"{play} on {table}"
