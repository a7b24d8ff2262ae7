"""All that the lab keeps of one game, whether bots or people played it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from splashbox.core.parts.statistics import Course, Statistics
from splashbox.core.position import ROLL, Position, win_shares
from splashbox.files.records import Record, who_is_who

STAGES = 10
"""A game's lead is noted at its start and after each tenth of its turns."""


class Result(NamedTuple):
    """One game, without its events."""

    names: tuple[str, ...]
    """Who sat in each seat. No two are the same."""
    events: int
    turns: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    shares: tuple[float, ...]
    """Each seat's share of the win, in a finished game."""
    ending: str | None
    """None in an unfinished game."""
    leads: tuple[int, ...]
    """How far a sole winner was ahead of the best rival at each stage. Empty without one."""
    counts: dict[str, int]
    """The game's own counts, and "finished"."""
    spots: tuple[list[int], ...]
    """For each of the game's heat maps."""
    record: str | None = None

    def win(self, seat: int) -> float:
        """A seat's share of the win."""
        return self.shares[seat] if self.ending else 0

    @property
    def is_comeback(self) -> bool:
        """Whether a sole winner was behind at half time."""
        return bool(self.leads) and self.leads[STAGES // 2] < 0


def result_of(
    statistics: Statistics[Any], names: tuple[str, ...], course: Course[Position]
) -> Result:
    """What the lab keeps of a game."""
    last = course.last
    winners, ending = last.outcome or ((), None)
    counts = {key: count(course) for key, count in statistics.counts.items()}
    return Result(
        names,
        len(course.events),
        last.turns,
        last.scores,
        winners,
        win_shares(last),
        ending,
        _leads(statistics, course, winners[0]) if len(winners) == 1 else (),
        counts | {"finished": int(ending is not None)},
        tuple([heat_map.spots(course) for heat_map in statistics.heat_maps]),
    )


def result_of_record(record: Record) -> Result:
    """What the lab keeps of a recorded game."""
    rolls = [position for position in record.positions() if position.awaits == ROLL]
    course = Course(record.events, rolls[: record.position.turns], record.position)
    return result_of(
        record.game.statistics, told_apart(who_is_who(record.players, record.seats)), course
    )


def told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """The names, with a number after a repeated one and the seat for an empty one."""
    distinct: list[str] = []
    for seat, given in enumerate(names):
        name = given.strip() or f"seat {seat}"
        numbered = (f"{name} #{number}" for number in range(2, len(names) + 1))
        distinct.append(next(n for n in (name, *numbered) if n not in distinct))
    return tuple(distinct)


def _leads(statistics: Statistics[Any], course: Course[Position], winner: int) -> tuple[int, ...]:
    moments = [*course.rolls, course.last]
    leads = []
    for stage in range(STAGES + 1):
        rivals = list(moments[len(course.rolls) * stage // STAGES].scores)
        own = rivals.pop(winner)
        leads.append(own - max(rivals) if statistics.more_is_better else min(rivals) - own)
    return tuple(leads)
