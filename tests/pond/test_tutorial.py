"""The pond's first game, played by learners of every temper."""

from cmath import rect, tau
from random import Random

import pytest

from splashbox.pond.material.disc import field_at, point_on
from splashbox.pond.material.events import AnyPut, Put
from splashbox.pond.page.tutorial import LEARNER, TUTORIAL
from tests.pond.staging import POND


def recklessly(_position, fields, rng):
    return Put(*point_on(rng.choice(fields), rng.uniform(0.01, 0.99), rng.choice((52, 114))))


def near_the_pointer(position, fields, rng):
    """The page points 70 mm out, at the open field that is furthest uphill."""
    downhill = complex(*position.tilt)
    middles = [complex(*point_on(field, 0.5, 70)) for field in fields]
    pointer = min(middles, key=lambda middle: (middle * downhill.conjugate()).real)
    while True:
        point = pointer + rect(rng.uniform(0, 25), rng.uniform(0, tau))
        if field_at(point.real, point.imag) in fields:
            return Put(point.real, point.imag)


def learn(rng, aim):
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
                event = aim(position, event.fields, rng)
        position = position.apply(event)
    return position, lessons


@pytest.mark.parametrize("aim", [recklessly, near_the_pointer])
@pytest.mark.parametrize("seed", range(12))
def test_the_teacher_is_splashed_after_three_puts_wherever_the_learner_aims(seed, aim):
    position, lessons = learn(Random(seed), aim)
    assert lessons == ["roll", "put", "watch", "balance", "smiley", "brink"]
    assert (position.turns, position.outcome.winners) == (6, (LEARNER,))
