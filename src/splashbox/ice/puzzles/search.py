"""Playing a puzzle on the ice ahead: the way to its goal, and the chance of finding it."""

from collections.abc import Callable, Sequence
from functools import cache
from statistics import fmean

from splashbox.core.events import END, Event
from splashbox.core.parts.puzzles import Puzzle
from splashbox.core.position import PLAYER, ROLL
from splashbox.ice.material.events import Action, Catch
from splashbox.ice.puzzles.goals import goal_of
from splashbox.ice.rules.position import IcePosition

_WEATHER_FIRST = ("refreeze", "reopen")
_ONLY_TO_END = ("thaw", "freeze", "end")
"""These bring no goal nearer, but may be needed to get to the next roll."""

Policy = Callable[[IcePosition], Sequence[Event]]
"""The moves among which a player picks at random."""


def scripted_catch(position: IcePosition) -> Catch:
    """A hole that is fished for the first time gives one small fish."""
    return Catch(0 if position.rod & position.emptied else 1, 0)


def scripted(puzzle: Puzzle[IcePosition], position: IcePosition) -> Event:
    """Nature's awaited event: the puzzle's next roll, or a catch."""
    return (
        puzzle.rolls_to_come(position)[0] if position.awaits == ROLL else scripted_catch(position)
    )


class Search:
    """Looks ahead by the real rules, as far as the pips that are left could still meet the goal."""

    def __init__(self, puzzle: Puzzle[IcePosition]) -> None:
        self._puzzle = puzzle
        self.distance, self._verbs = goal_of(puzzle.goal, puzzle.start)
        self._pips = [puzzle.start.apply(roll).pips for roll in puzzle.rolls]
        self._dead_ends: set[IcePosition] = set()

    def way(self, position: IcePosition) -> list[Event] | None:
        """The events that meet the goal from here, nature's too, or None if none do."""
        if not self.distance(position):
            return []
        if position in self._dead_ends or self._is_hopeless(position):
            return None
        for event in self._worth_trying(position):
            if (rest := self.way(position.apply(event))) is not None:
                return [event, *rest]
        self._dead_ends.add(position)
        return None

    def luck(self) -> float:
        """The chance of a child who taps any target, and ends a turn only when there is none."""
        return self._chance(lambda position: self._targets(position) or [END])

    def greed(self) -> float:
        """The chance of a player who looks one move ahead, and takes what comes nearest."""

        def nearest(position: IcePosition) -> list[Event]:
            moves = self._targets(position)
            if END in position.legal():
                moves.append(END)
            distances = [self._distance_after(position, move) for move in moves]
            least = min(distances)
            return [move for move, far in zip(moves, distances, strict=True) if far == least]

        return self._chance(nearest)

    def _chance(self, policy: Policy) -> float:
        @cache
        def chance(position: IcePosition) -> float:
            if not self.distance(position):
                return 1.0
            if self._is_hopeless(position):
                return 0.0
            if position.awaits != PLAYER:
                return chance(position.apply(scripted(self._puzzle, position)))
            return fmean([chance(position.apply(event)) for event in policy(position)])

        return chance(self._puzzle.start)

    def _is_hopeless(self, position: IcePosition) -> bool:
        if position.awaits == "catch":
            return False
        pips = position.pips + sum(self._pips[position.turns - self._puzzle.start.turns :])
        return not position.awaits or self.distance(position) > pips

    def _targets(self, position: IcePosition) -> list[Event]:
        """Every action but fishing in an emptied hole."""
        emptied = position.setup.board.names(position.emptied)
        return [
            event
            for event in position.legal()
            if isinstance(event, Action) and not (event.do == "fish" and event.place in emptied)
        ]

    def _worth_trying(self, position: IcePosition) -> list[Event]:
        """The likeliest events first."""
        if position.awaits != PLAYER:
            return [scripted(self._puzzle, position)]
        useful = [event for event in self._targets(position) if event.do in self._verbs]
        useful.sort(key=lambda e: (e.do not in _WEATHER_FIRST, self._distance_after(position, e)))
        if self._puzzle.rolls_to_come(position):
            useful += [event for event in position.legal() if event.do in _ONLY_TO_END]
        return useful

    def _distance_after(self, position: IcePosition, move: Event) -> int:
        after = position.apply(move)
        return self.distance(after.apply(scripted_catch(after)) if after.rod else after)
