"""Games that are set up move by move, with the real physics."""

from random import Random

from splashbox.pond.game import WobblyPond
from splashbox.pond.material.disc import COLOURS, point_on
from splashbox.pond.material.events import Put, Roll

POND = WobblyPond()


class Staged:
    """A game of Ada and Bo. `lines` is its record."""

    def __init__(self, **rules):
        self.lines = [{"splashbox": 1, "game": "pond", "players": ["Ada", "Bo"], "rules": rules}]
        self.position = POND.start(POND.rules(changes=rules), 2)

    def play(self, event):
        """Play an event, and let the disc come to rest if it must."""
        self.position = self.position.apply(event)
        self.lines.append(event.to_json())
        if self.position.awaits == "rest":
            self.play(POND.nature()(self.position, Random(0)))
        return self

    def roll(self, animal, colour):
        return self.play(Roll(animal, colour))

    def put(self, field, distance=75, across=0.5):
        return self.play(Put(*point_on(field, across, distance)))

    def place(self, animal, field, distance=75, across=0.5):
        """A whole turn: the dice show just what is needed."""
        return self.roll(animal, COLOURS[field // 2]).put(field, distance, across)
