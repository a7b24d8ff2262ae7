"""How many games there are of each length. The counts were made with the first release.

To keep the tree finite, the colour die shows red or a smiley, a put goes to the middle of the first
or the last open field, and a rest is one of four. Equal positions are counted together.
"""

from collections import Counter

import pytest

from splashbox.pond.material.disc import IN_POND
from splashbox.pond.material.events import Put, Roll
from tests.pond.telling import middle_of, pond, rest

ROLLS = [Roll(kind, face) for kind in ("frog", "butterfly", "bee") for face in ("red", "smiley")]


def children(game):
    if game.awaits == "roll":
        return [game.apply(roll) for roll in ROLLS]
    if game.awaits == "rest":
        pieces = [pose.piece for pose in game.poses] + [game.move.piece] * bool(game.move.put)
        few = {*pieces[-1:], *(pose.piece for pose in game.poses if pose.field == IN_POND)}
        mishaps = [{"fall": pieces}, {"fall": few}, {"into_pond": pieces[:1]}]
        return [rest(game), *(rest(game, **mishap) for mishap in mishaps if pieces)]
    events = game.legal()
    if events and events[0].do == "put":
        events = [Put(*middle_of(events[0].fields[end])) for end in (0, -1)]
    return [game.apply(event) for event in events]


def perft(game, depth):
    """The games of `depth` events, and those that were over before."""
    level, over = Counter([game]), 0
    for _ in range(depth):
        deeper = Counter()
        for position, count in level.items():
            over += count * (position.awaits is None)
            for child in children(position):
                deeper[child] += count
        level = deeper
    return level.total(), over


@pytest.mark.parametrize(
    ("variant", "depth", "games", "over"),
    [
        ("classic", 12, 1_129_680, 26_112),
        ("travel", 11, 189_432, 16_128),
        ("no-drops", 18, 82_257_600, 2_462_220),
        ("dragonfly", 13, 427_544, 1_872),
    ],
)
def test_the_number_of_games_is_as_released(variant, depth, games, over):
    assert perft(pond(variant=variant, frogs=1, butterflies=1, bees=1), depth) == (games, over)
