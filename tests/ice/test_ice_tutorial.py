"""The first game teaches every lesson, and ends well however the learner plays."""

from collections.abc import Callable
from random import Random
from typing import get_args

import pytest

from splashbox.core.events import END, Event
from splashbox.ice.game import IceFishing
from splashbox.ice.page.tutorial import LEARNER, TUTORIAL, LessonCode
from splashbox.ice.rules.position import IcePosition
from tests.ice.test_ice_view import fewest_steps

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


def wandering(rng: Random) -> Callable[[IcePosition], Event]:
    """A learner who does what each lesson says, at any place, and walks as far as she can."""

    def choose(position: IcePosition) -> Event:
        lesson = TUTORIAL.lesson(position)
        verb = obedient(position).do if lesson != "end" else "step"
        fresh = position.view.fresh
        useful = [
            e for e in position.legal() if e.do == verb and (verb != "fish" or e.place in fresh)
        ]
        return rng.choice(useful or [END])

    return choose


def test_every_lesson_comes_wherever_the_learner_taps():
    for seed in range(300):
        _, lessons = play(wandering(Random(seed)))
        assert set(lessons) == set(LESSONS), seed


def test_no_single_walk_skips_the_lesson_on_ending_a_turn():
    first = GAME.start(GAME.rules(changes=TUTORIAL.rules), 2)
    for start in first.legal():
        position = first.apply(start)
        for _ in ("the teacher's start", "the roll"):
            position = position.apply(TUTORIAL.script(position))
        assert max(fewest_steps(position).values()) < position.pips


@pytest.mark.parametrize("seed", range(40))
def test_a_learner_who_taps_at_random_still_reaches_the_end(seed):
    rng = Random(seed)
    position, lessons = play(lambda position: rng.choice(position.legal()))
    assert position.outcome
    assert set(lessons) <= set(LESSONS)
