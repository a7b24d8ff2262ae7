"""The strongest bot: a wide search of its own turn, then every roll of the next player's."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import fmean

from splashbox.core.events import END, Event
from splashbox.ice.board import each
from splashbox.ice.bots.clever import room_at
from splashbox.ice.bots.forecast import learned
from splashbox.ice.bots.race import Race
from splashbox.ice.bots.simple import Easy, options, stalled
from splashbox.ice.bots.turns import Plan, empty_rod, plan_turn
from splashbox.ice.endings import floes_left
from splashbox.ice.position import IcePosition
from splashbox.ice.rules import empty_floes

_STARTS = 3000
"""How many ways of placing all the figures are judged."""
_CLOSE = 0.2
"""A plan that seems worse than the best by more holes than this gets no second look."""


class Champion:
    """Expectimax over whole turns, on the forecast that self-play has learned.

    `width` is that of the search through its own turn. The best few plans, at most `finalists`,
    are then each set against the next player's best answer to every roll, which a search of
    `answer_width` finds.
    """

    def __init__(self, width: int = 40, finalists: int = 4, answer_width: int = 1) -> None:
        self._width = width
        self._finalists = finalists
        self._answer_width = answer_width
        self._intended: dict[object, Event] = {}

    def choose(self, position: IcePosition, rng: Random) -> Event:
        if position.turns and stalled(position):
            return Easy().choose(position, rng)
        # Whether to hack the last floe depends on the catches, which no plan knows.
        if _situation(position) not in self._intended or floes_left(position) <= position.pips:
            self._intended = dict(_steps(position, self.plan(position)))
        return self._intended[_situation(position)]

    def plan(self, position: IcePosition) -> Plan:
        """The next events, and where they lead."""
        race = Race.at(position, learned(), position.turn)
        if not position.turns:
            starts = round(_STARTS ** (1 / (position.players - len(position.figures))))
            return _best_start(position, race, starts)
        best, *others = plan_turn(position, race.judge, self._width)[: self._finalists]
        close = [plan for plan in others if plan.value > best.value - _CLOSE]
        if not close:
            return best
        return max([best, *close], key=lambda plan: _after_answers(plan, race, self._answer_width))


def _situation(position: IcePosition) -> object:
    """A position, but for what the rods have brought up."""
    return position.changed(small_left=0, big_left=0, small=(), big=())


def _steps(position: IcePosition, plan: Plan) -> Iterator[tuple[object, Event]]:
    """Each situation that a plan leads through, with what to do in it."""
    for event in plan.events:
        yield _situation(position), event
        position = empty_rod(position.apply(event))
    if position.turns:
        yield _situation(position), END


def _after_answers(plan: Plan, race: Race, width: int) -> float:
    """A plan's mean lead once the next player has rolled and played."""
    if not plan.after.awaits:
        return plan.value
    race, waiting, setup = race.after(plan.after), plan.after.apply(END), plan.after.setup
    # Rolls that are worth the same need only one answer.
    rolls = {setup.worth[roll.white, roll.blue]: roll for roll in setup.rolls}
    ways = Counter(setup.worth[roll.white, roll.blue] for roll in setup.rolls)
    answers = [plan_turn(waiting.apply(rolls[worth]), race.judge, width)[0].after for worth in ways]
    leads = race.leads(answers, plan.after.turn)
    return fmean(leads, ways.values())


def _best_start(position: IcePosition, race: Race, starts: int) -> Plan:
    """The best of the roomiest starts, if the later seats choose theirs in the same way."""
    holes = sorted(each(empty_floes(position)), key=lambda hole: room_at(position, hole))
    events = options(position, "start", sum(holes[-starts:]))
    placed = [position.apply(event) for event in events]
    if placed[0].awaits == "player":
        placed = [_best_start(after, race, starts).after for after in placed]
    plans = map(Plan, race.leads(placed, position.turn), [(event,) for event in events], placed)
    return max(plans, key=lambda plan: plan.value)
