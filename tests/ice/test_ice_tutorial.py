"""The first game teaches every lesson, and ends well however the learner plays."""

from collections.abc import Callable
from random import Random
from typing import get_args

import pytest

from splashbox.core.events import END, Event
from splashbox.ice.game import IceFishing
from splashbox.ice.position import IcePosition
from splashbox.ice.tutorial import LEARNER, TUTORIAL, LessonCode

GAME = IceFishing()
LESSONS = get_args(LessonCode)


def play(learner: Callable[[IcePosition], Event]) -> tuple[IcePosition, list[str]]:
    position = GAME.start(GAME.rules(changes=TUTORIAL.rules), 2)
    lessons = []
    while position.awaits and position.turns < 2000:
        lessons.append(TUTORIAL.lesson(position))
        scripted = TUTORIAL.script(position)
        assert (scripted is None) == (position.turn == LEARNER and position.awaits == "player")
        position = position.apply(scripted or learner(position))
    return position, list(dict.fromkeys(filter(None, lessons)))


def obedient(position: IcePosition) -> Event:
    emptied = position.setup.board.names(position.emptied)
    for verb in ("start", "fish", "hack", "step", "thaw"):
        for event in position.legal():
            if event.do == verb and not (verb == "fish" and event.place in emptied):
                return event
    return END


def test_a_learner_who_follows_hears_every_lesson_and_wins_in_four_turns():
    position, lessons = play(obedient)
    assert lessons == list(LESSONS)
    assert position.outcome == ((LEARNER,), "full-tub")
    assert position.turns == 7


@pytest.mark.parametrize("seed", range(40))
def test_a_learner_who_taps_at_random_still_reaches_the_end(seed):
    rng = Random(seed)
    position, lessons = play(lambda position: rng.choice(position.legal()))
    assert position.outcome
    assert set(lessons) <= set(LESSONS)
