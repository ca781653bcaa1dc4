"""More mixtures of house rules than the suite has time for: `python -m tests.testing.sweep 200`."""

import sys

import cardrules
from cardrules import testing
from tests.testing.mixtures import mixture

if __name__ == "__main__":
    for seed in range(int(sys.argv[1])):
        for name in cardrules.GAMES:
            game = mixture(name, seed)
            testing.check_game(game, [seed], every=47)
            testing.check_no_leaks(game, [seed])
        sys.stdout.write(f"Mixture {seed} passes in every game.\n")
