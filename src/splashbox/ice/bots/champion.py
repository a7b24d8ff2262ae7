"""The strongest bot: a wide search of its own turn, then the next player's answer to each roll."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from random import Random
from statistics import fmean

from splashbox.core.events import END, Event
from splashbox.ice.bots.clever import plan_by_thumb, room_at
from splashbox.ice.bots.forecast import learned
from splashbox.ice.bots.race import Race
from splashbox.ice.bots.simple import Easy, options, stalled
from splashbox.ice.bots.turns import MOST_CHOICES, Plan, empty_rod, plan_turn
from splashbox.ice.material.board import each
from splashbox.ice.material.dice import BluePicture, WhitePicture
from splashbox.ice.material.setup import Setup
from splashbox.ice.rules.position import IcePosition
from splashbox.ice.rules.state import empty_floes, fish_needed, floes_left

_STARTS = 1000
"""How many ways of placing all the figures are judged."""
_MOST_ROLLS = 24
_MOST_WORK = 300
"""These two bound the thinking on large dice. The classic game stays within them."""
_CLOSE = 0.25
"""A plan that seems worse than the best by more holes than this gets no second look."""
_FIRST_LOOK = 0.25
"""How much a plan's own value counts beside its value after the answers."""
_NEARLY_FULL = 4
"""With so few fish needed, each catch changes how long the game will last."""


class Champion:
    """Expectimax over whole turns, on a learned forecast.

    It searches its own turn from about `breadth` positions. The best few plans, at most
    `finalists`, are then each set against a careful player's answer to every roll.
    """

    def __init__(self, breadth: int = 120, finalists: int = 12) -> None:
        self._breadth = breadth
        self._finalists = finalists
        self._intended: dict[IcePosition, Event] = {}

    def choose(self, position: IcePosition, rng: Random) -> Event:
        if position.turns and stalled(position):
            return Easy().choose(position, rng)
        if _situation(position) not in self._intended:
            self._intended = dict(_steps(position, self.plan(position)))
        return self._intended[_situation(position)]

    def plan(self, position: IcePosition) -> Plan:
        """The next events, and where they lead."""
        race = Race.at(position, learned(), position.turn)
        if not position.turns:
            starts = round(_STARTS ** (1 / (position.players - len(position.figures))))
            return _best_start(position, race, starts)
        width = max(self._breadth // (position.pips + 1), 1)
        plans = plan_turn(position, race.judge, width, MOST_CHOICES)
        # Plans of the very same value differ in nothing that the forecast sees.
        close: dict[float, Plan] = {}
        for plan in plans:
            if plan.value > plans[0].value - _CLOSE:
                close.setdefault(plan.value, plan)
        finalists = [*close.values()][: int(self._finalists * _affordable(position.setup))]
        if len(finalists) < 2:
            return plans[0]
        return max(finalists, key=lambda plan: _second_look(plan, race))


def _situation(position: IcePosition) -> IcePosition:
    """A position without its catches, unless the end is so near that they matter."""
    if (
        fish_needed(position, position.turn) <= _NEARLY_FULL
        or floes_left(position) <= position.pips
    ):
        return position
    return position.changed(small_left=0, big_left=0, small=(), big=())


def _steps(position: IcePosition, plan: Plan) -> Iterator[tuple[IcePosition, Event]]:
    """Each situation that a plan leads through, with what to do in it."""
    for event in plan.events:
        yield _situation(position), event
        position = empty_rod(position.apply(event))
    if position.turns:
        yield _situation(position), END


def _second_look(plan: Plan, race: Race) -> float:
    """A plan's worth once the next player has rolled and played."""
    waiting = plan.after.apply(END) if plan.after.awaits else plan.after
    if not waiting.awaits:
        return plan.value
    rolls = _likely_rolls(waiting.setup)
    rolled = waiting.apply(waiting.setup.rolls[0])
    answers = [
        plan_by_thumb(rolled.changed(action=action, pips=pips, weather=weather), MOST_CHOICES).after
        for action, pips, weather in rolls
    ]
    standings = race.next_turn(plan.after).standings(answers, plan.after.turn)
    return _FIRST_LOOK * plan.value + (1 - _FIRST_LOOK) * fmean(standings, rolls.values())


@lru_cache(maxsize=32)
def _likely_rolls(setup: Setup) -> dict[tuple[WhitePicture, int, BluePicture], int]:
    """What the likeliest rolls give, and in how many ways. An answer's drop seldom matters."""
    ways = Counter(
        (action, pips, "calm" if weather == "drop" else weather)
        for action, pips, weather in setup.worths
    )
    return dict(ways.most_common(_MOST_ROLLS))


def _affordable(setup: Setup) -> float:
    """The share of the finalists that there is time for. An answer costs about its pips squared."""
    return min(_MOST_WORK / sum(pips**2 for _, pips, _ in _likely_rolls(setup)), 1)


def _best_start(position: IcePosition, race: Race, starts: int) -> Plan:
    """The best of the roomiest starts, if the later seats choose theirs in the same way."""
    holes = sorted(each(empty_floes(position)), key=lambda hole: room_at(position, hole))
    events = options(position, "start", sum(holes[-starts:]))
    placed = [position.apply(event) for event in events]
    if placed[0].awaits == "player":
        placed = [_best_start(after, race, starts).after for after in placed]
    values = race.standings(placed, position.turn)
    return max(map(Plan, values, [(event,) for event in events], placed), key=lambda p: p.value)
