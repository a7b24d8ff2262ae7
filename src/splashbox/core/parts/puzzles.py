"""A puzzle is a minute of a game with the luck taken out: a scene, the dice to come, and a goal."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Generic, Literal, TypeVar

from splashbox.core.events import Event, Json
from splashbox.core.position import ROLL, Position

P = TypeVar("P", bound=Position)

STAGES = 5
Verdict = Literal["solved", "missed"]


@dataclass(frozen=True)
class Puzzle(Generic[P]):
    """The child plays every seat, from `start` until the last turn of the solution is over."""

    scene: tuple[Event, ...]
    start: P
    """The position after the scene. It awaits a roll."""
    goal: Json
    solution: tuple[Event, ...]
    stage: int | None = None
    id: str = ""
    """Progress is stored under it, so it never changes."""

    @cached_property
    def rolls(self) -> tuple[Event, ...]:
        """The dice of each turn."""
        return tuple(event for event in self.solution if event.do == ROLL)

    def rolls_to_come(self, position: P) -> tuple[Event, ...]:
        """The dice that have not fallen yet."""
        return self.rolls[position.turns - self.start.turns :]


class Puzzles(ABC, Generic[P]):
    """One game's puzzles. Each `position` is one that a try at the puzzle has reached."""

    ideas: ClassVar[tuple[str, ...]]
    """A stable code for the idea of each stage."""

    @abstractmethod
    def read_goal(self, goal: object, start: P) -> Json:
        """Check a header's goal against its scene. Raises `Unreadable`."""

    def script(self, puzzle: Puzzle[P], position: P) -> Event | None:
        """Nature's awaited event, while there is no verdict. None leaves it to the physics."""
        return puzzle.rolls_to_come(position)[0] if position.awaits == ROLL else None

    @abstractmethod
    def verdict(self, puzzle: Puzzle[P], position: P) -> Verdict | None:
        """Whether the goal is met, or can no longer be met. It needs no physics, and is quick."""

    def progress(self, puzzle: Puzzle[P], position: P) -> Json:
        """How far the goal is met, for the page to draw."""
        return {}

    def view(self, puzzle: Puzzle[P], position: P, drawn: Mapping[str, Any]) -> Mapping[str, Any]:
        """The page's view of a position in a puzzle, given its view in a game."""
        return drawn

    @abstractmethod
    def hint(self, puzzle: Puzzle[P], position: P) -> Event:
        """A move toward the goal. A player must be awaited, and there must be no verdict."""

    @abstractmethod
    def make(self, stage: int, rng: Random) -> Puzzle[P]:
        """A fresh puzzle of a stage, with no id yet. Stages count from 1."""

    @abstractmethod
    def likeness(self, puzzle: Puzzle[P]) -> Hashable:
        """Equal for two puzzles that are the same but for a mirror or a turn."""
