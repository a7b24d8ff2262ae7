"""The pond's first game, played by learners of every temper."""

from random import Random

import pytest

from splashbox.pond.disc import point_on
from splashbox.pond.events import AnyPut, Put
from splashbox.pond.tutorial import LEARNER, TUTORIAL
from tests.pond.staging import POND


def learn(rng, distances):
    """The last position, and the lessons on the way. Fails where nothing is scripted."""
    position = POND.start(POND.rules(changes=TUTORIAL.rules), 2)
    lessons = []
    while position.awaits:
        lessons += filter(None, [TUTORIAL.lesson(position)])
        event = TUTORIAL.script(position)
        if position.awaits == "rest":
            event = POND.nature()(position, rng)
        elif position.awaits == "player" and position.turn == LEARNER:
            assert event is None
            event = position.legal()[0]
            if isinstance(event, AnyPut):
                field, across = rng.choice(event.fields), rng.uniform(0.01, 0.99)
                event = Put(*point_on(field, across, rng.choice(distances)))
        position = position.apply(event)
    return position, lessons


@pytest.mark.parametrize("seed", range(12))
def test_the_teacher_is_splashed_after_three_puts_even_if_the_learner_is_reckless(seed):
    position, lessons = learn(Random(seed), distances=(52, 114))
    assert lessons == ["roll", "put", "watch", "balance", "smiley", "brink"]
    assert (position.turns, position.outcome.winners) == (6, (LEARNER,))
