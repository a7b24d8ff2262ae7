"""All that the lab keeps of one game, whether bots or people played it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple

from splashbox.core.events import LAST_ROUND
from splashbox.core.parts.statistics import Course, Statistics
from splashbox.core.position import ROLL, Position, win_shares
from splashbox.files.records import Record, RecordSeat

STAGES = 10
"""A game's lead is noted at its start and after each tenth of its turns."""


class Result(NamedTuple):
    """One game, without its events."""

    names: tuple[str, ...]
    """Who sat in each seat. No two are the same."""
    seats: tuple[RecordSeat, ...]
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
    seconds: Sequence[float] = ()
    """How long each turn took, in a game that was timed."""
    is_cut_short: bool = False
    """Whether it ended only because somebody called the last round."""
    record: str | None = None

    def win(self, seat: int) -> float:
        """A seat's share of the win."""
        return self.shares[seat] if self.ending else 0

    @property
    def is_comeback(self) -> bool:
        """Whether a sole winner was behind at half time."""
        return bool(self.leads) and self.leads[STAGES // 2] < 0


def result_of(
    statistics: Statistics[Any],
    names: tuple[str, ...],
    seats: tuple[RecordSeat, ...],
    course: Course[Position],
) -> Result:
    """What the lab keeps of a game."""
    last = course.last
    winners, ending = last.outcome or ((), None)
    counts = {key: count(course) for key, count in statistics.counts.items()}
    return Result(
        names,
        seats,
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


def result_of_record(record: Record, called: Sequence[str]) -> Result:
    """What the lab keeps of a recorded game. A bot has no sole credit for a stand-in's moves."""
    seats = record.seats or (RecordSeat(),) * len(record.players)
    names = [
        f"{name} (easy stood in)" if seat.stand_ins else name
        for name, seat in zip(called, seats, strict=True)
    ]
    course = Course(record.events, _Rolls(record), record.position)
    result = result_of(record.game.statistics, told_apart(names), seats, course)
    is_cut_short = result.ending == LAST_ROUND.do and LAST_ROUND in record.events
    return result._replace(seconds=record.seconds, is_cut_short=is_cut_short)


@dataclass(frozen=True)
class _Rolls:
    """The position before each roll. They are replayed, since a record may have millions."""

    record: Record

    def __iter__(self) -> Iterator[Position]:
        steps = zip(self.record.positions(), self.record.events, strict=False)
        return (before for before, event in steps if event.do == ROLL)


def told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """The names, with a number after a repeated one and the seat for an empty one."""
    distinct: list[str] = []
    for seat, given in enumerate(names):
        name = given.strip() or f"seat {seat}"
        numbered = (f"{name} #{number}" for number in range(2, len(names) + 1))
        distinct.append(next(n for n in (name, *numbered) if n not in distinct))
    return tuple(distinct)


def _leads(statistics: Statistics[Any], course: Course[Position], winner: int) -> tuple[int, ...]:
    turns = [course.last.turns * stage // STAGES for stage in range(STAGES + 1)]
    moments = enumerate(chain(course.rolls, [course.last]))
    scores = {turn: position.scores for turn, position in moments if turn in turns}
    leads = []
    for turn in turns:
        rivals = list(scores[turn])
        own = rivals.pop(winner)
        leads.append(own - max(rivals) if statistics.more_is_better else min(rivals) - own)
    return tuple(leads)
