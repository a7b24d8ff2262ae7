"""Bots as users write them, good and bad. The tests name them as `tests.lab.bots:Name`."""

import os
import sys
import time
from pathlib import Path

from splashbox import make_bot


class Anything:
    def choose(self, position, rng):
        return rng.choice(position.legal())


class InJson(Anything):
    def choose(self, position, rng):
        return super().choose(position, rng).to_json()


class Forgetful(Anything):
    """Plays by how often it has been asked, so it shows whether a bot outlives its game."""

    asked = 0

    def choose(self, position, rng):
        self.asked += 1
        legal = position.legal()
        return legal[self.asked**2 % len(legal)]


class Careless:
    """`easy`, but for a share of its moves, which it makes at random."""

    def __init__(self, share=0.0, note=""):
        self.share, self.easy = share, make_bot("ice", "easy")

    def choose(self, position, rng):
        if rng.random() < self.share:
            return rng.choice(position.legal())
        return self.easy.choose(position, rng)


class Sleepy(Anything):
    def choose(self, position, rng):
        return {"do": "last-round"} if position.turns else super().choose(position, rng)


class Chatty(Anything):
    def __init__(self):
        print("ready")

    def choose(self, position, rng):
        print("thinking")
        return super().choose(position, rng)


class Raises:
    def choose(self, position, rng):
        return 1 / 0


class Exits:
    def choose(self, position, rng):
        sys.exit(0)


class Crashes:
    def choose(self, position, rng):
        os._exit(3)


class Cheats:
    def choose(self, position, rng):
        return {"do": "catch", "small": 15, "big": 0}


class Silent:
    def choose(self, position, rng):
        pass


class Dozes(Anything):
    """The first one in a fourth game writes its process's id to $DOZE_FILE, and sleeps."""

    games = 0

    def choose(self, position, rng):
        if not position.turns:
            Dozes.games += 1
        if Dozes.games > 3 and _first_to_write(Path(os.environ["DOZE_FILE"])):
            time.sleep(600)
        return super().choose(position, rng)


def _first_to_write(path):
    try:
        with path.open("x") as file:
            file.write(f"{os.getpid()}\n")
    except FileExistsError:
        return False
    return True


class PressesCtrlC:
    def choose(self, position, rng):
        raise KeyboardInterrupt
