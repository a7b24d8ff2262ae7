"""The pond's first game, played by learners of every temper."""

from cmath import rect, tau
from random import Random

import pytest

from splashbox.pond.material.disc import FURTHEST_AIM, field_at, point_on
from splashbox.pond.material.events import AnyPut, Put
from splashbox.pond.page.tutorial import LEARNER, TUTORIAL
from tests.pond.staging import POND


def recklessly(_position, fields, rng):
    distance = rng.choice((50.5, FURTHEST_AIM))
    return Put(*point_on(rng.choice(fields), rng.uniform(0.01, 0.99), distance))


def at_the_lowest_edge(position, fields, rng):
    """As far out as the page allows, and as near as can be to the animals that are there."""
    downhill = complex(*position.tilt) or rect(1, rng.uniform(0, tau))
    edge = [point_on(field, across, FURTHEST_AIM) for field in fields for across in (0.01, 0.99)]
    return Put(*max(edge, key=lambda point: (complex(*point) * downhill.conjugate()).real))


def near_the_pointer(position, fields, rng):
    """The page points 84 mm out, at the open field that is furthest uphill."""
    downhill = complex(*position.tilt)
    middles = [complex(*point_on(field, 0.5, 84)) for field in fields]
    pointer = min(middles, key=lambda middle: (middle * downhill.conjugate()).real)
    while True:
        point = pointer + rect(rng.uniform(0, 25), rng.uniform(0, tau))
        if field_at(point.real, point.imag) in fields:
            return Put(point.real, point.imag)


def learn(rng, aim, rules=TUTORIAL.rules):
    """The last position, and the lessons on the way."""
    position = POND.start(POND.rules(changes=rules), 2)
    lessons = []
    while position.awaits:
        lessons += filter(None, [TUTORIAL.lesson(position)])
        event = TUTORIAL.script(position)
        if position.awaits != "player" and event is None:
            event = POND.nature()(position, rng)
        elif position.awaits == "player" and position.turn == LEARNER:
            assert event is None
            event = position.legal()[0]
            if isinstance(event, AnyPut):
                event = aim(position, event.fields, rng)
        position = position.apply(event or position.legal()[0])
    return position, lessons


@pytest.mark.parametrize("aim", [recklessly, at_the_lowest_edge, near_the_pointer])
@pytest.mark.parametrize("seed", range(12))
def test_every_lesson_comes_and_the_teacher_is_splashed_wherever_the_learner_aims(seed, aim):
    position, lessons = learn(Random(seed), aim)
    assert lessons == ["roll", "put", "watch", "balance", "lift", "smiley", "brink"]
    assert (position.turns, position.outcome.winners) == (8, (LEARNER,))


def test_a_tutorial_that_was_begun_with_more_animals_is_played_to_its_end():
    position, _ = learn(Random(1), near_the_pointer, *TUTORIAL.earlier_rules)
    assert position.outcome is not None
