"""What a program written against 0.1.0 may do with `cardrules.game`, which then gave a `Game`."""

import cardrules
from cardrules import bigtwo, bots, testing


def reassigned(text: str, theirs: cardrules.Game, seen: cardrules.View) -> None:
    game = cardrules.game("bigtwo")
    state = game.deal(1)
    view, outcome, owner = state.view(0), state.outcome, state.game
    state = cardrules.loads(text)
    state = cardrules.audit(text).state
    state = cardrules.Match(game, 1)
    state = cardrules.pass_forced(theirs.deal(1))
    view, outcome, owner = seen, seen.outcome, theirs
    game = theirs
    print(state, view, outcome, owner, game)


def collected(text: str, theirs: cardrules.Game) -> None:
    games = {name: cardrules.game(name) for name in cardrules.GAMES}
    games["theirs"] = theirs
    states = [cardrules.game("bigtwo").deal(1)]
    states.append(cardrules.loads(text))
    views = [states[0].view(0)]
    views.append(cardrules.loads(text).view(0))
    played = bots.play_out(states[0])
    played = cardrules.loads(text)
    ends = [*testing.check_game(cardrules.game("bigtwo"))]
    ends.append(played)


def declared() -> list[cardrules.State]:
    games: list[cardrules.Game] = [cardrules.game(name) for name in cardrules.GAMES]
    states = [game.deal(1) for game in games]
    opening = cardrules.game("bigtwo").deal(1)
    if isinstance(opening, bigtwo.State):
        print(opening.view(0).table)
    return states


def outcomes(saved: cardrules.View) -> None:
    outcome = cardrules.game("bigtwo").deal(1).view(0).outcome
    outcome = saved.outcome
    print(outcome)
