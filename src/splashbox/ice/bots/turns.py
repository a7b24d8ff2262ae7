"""The search through one whole turn, which `clever` and `champion` share.

A plan cannot know its catches, so it takes each to be empty, and a judge counts the holes fished.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from splashbox.core.events import END, Event
from splashbox.core.position import seats_with
from splashbox.ice.bots.simple import options
from splashbox.ice.material.events import Catch
from splashbox.ice.rules.moves import PAID_VERBS, may_end, steps
from splashbox.ice.rules.position import IcePosition
from splashbox.ice.rules.state import fresh_holes

Judge = Callable[[Sequence[IcePosition]], Sequence[float]]
"""How good each position is, in holes, for the seat on turn if it stops there."""

WIN = 12.0
"""What a judge gives for ending the game as its only winner, and takes for ending it beaten."""

MOST_CHOICES = 32
"""A limit on the choices that `plan_turn` tries. The classic game hardly ever reaches it."""

_EMPTY_ROD = Catch(0, 0)
_Routes = dict[IcePosition, tuple[Event, ...]]


class Plan(NamedTuple):
    """A way to play the rest of a turn, without its catches and its `end`."""

    value: float
    events: tuple[Event, ...]
    after: IcePosition

    @property
    def first(self) -> Event:
        """What to do now."""
        return self.events[0] if self.events else END


def plan_turn(
    position: IcePosition, judge: Judge, width: int, most: int | None = None
) -> list[Plan]:
    """Ways to finish the turn, best first, and the shorter of two equals first.

    It is a beam search: of the positions with equally many pips left, it goes on from the
    `width` most promising. The weather is cleared before the pips are spent, or changed after.
    `most` bounds the choices that are tried in any one position, for large seas.
    """
    routes: list[_Routes] = [{} for _ in range(position.pips + 1)]  # By the pips that are left.
    routes[-1][position] = ()
    for change in _clearings(position)[:most]:
        routes[-1][position.apply(change)] = (change,)
    for after, events in islice(_walks(position), most and 4 * most):
        routes[after.pips][after] = events

    plans: list[Plan] = []
    while routes:
        equals = _judged(routes.pop(), judge)
        plans += equals
        if routes:
            for plan in sorted(equals, key=_promise, reverse=True)[:width]:
                _extend(routes[-1], plan, _paid_actions(plan.after, most))

    plans.sort(key=attrgetter("value"), reverse=True)
    return plans if position.weather == "calm" else _with_weather(plans, judge, width, most)


def verdict(root: IcePosition, position: IcePosition, seat: int) -> float:
    """What a judge adds for an ending that was met on the way from the root to a position."""
    if position.awaits and position.last_round == root.last_round:
        return 0.0
    winners = seats_with(max(position.scores), position.scores)
    worth = WIN * (2 / len(winners) - 1) if seat in winners else -WIN
    # With `finish_round`, those who still have a turn may catch up.
    return worth / (position.players - position.turn) if position.awaits else worth


def empty_rod(position: IcePosition) -> IcePosition:
    """The position after an awaited catch, if it is nothing."""
    return position.apply(_EMPTY_ROD) if position.awaits == "catch" else position


def _with_weather(plans: list[Plan], judge: Judge, width: int, most: int | None) -> list[Plan]:
    """The plans that may end as they are, and the best others with a change of weather added."""
    finished: list[Plan] = []
    unfinished: list[Plan] = []
    for plan in plans:
        (unfinished if plan.after.awaits and not may_end(plan.after) else finished).append(plan)
    changed: _Routes = {}
    for plan in unfinished[:width]:
        _extend(changed, plan, _changes(plan.after)[:most])
    return sorted(finished + _judged(changed, judge), key=attrgetter("value"), reverse=True)


def _judged(routes: _Routes, judge: Judge) -> list[Plan]:
    return list(map(Plan, judge(list(routes)), routes.values(), routes)) if routes else []


def _extend(routes: _Routes, plan: Plan, events: Iterable[Event]) -> None:
    for event in events:
        routes.setdefault(empty_rod(plan.after.apply(event)), (*plan.events, event))


def _promise(plan: Plan) -> float:
    """A plan's value, and the fresh holes that its remaining pips can fish."""
    after = plan.after
    return plan.value + min(after.pips, len(options(after, "fish", fresh_holes(after))))


def _paid_actions(position: IcePosition, most: int | None) -> tuple[Event, ...]:
    if not position.awaits:
        return ()
    fishing = options(position, "fish", fresh_holes(position))[: most and most // 4]
    return fishing + options(position, "hack") + options(position, "step")


def _walks(position: IcePosition) -> Iterator[tuple[IcePosition, tuple[Event, ...]]]:
    """A shortest walk to every hole; with pips that could do more, only those that lead to fish."""
    verbs, fresh = PAID_VERBS[position.action], fresh_holes(position)
    if "step" not in verbs or ("fish" in verbs and not fresh):
        return
    seen = position.figures[position.turn]
    walks: list[tuple[IcePosition, tuple[Event, ...]]] = [(position, ())]
    for here, events in walks:
        if "fish" not in verbs or options(here, "fish", fresh):
            yield here, events
        if here.pips > ("fish" in verbs):
            for step in options(here, "step", ~seen):
                walks.append((here.apply(step), (*events, step)))
            seen |= steps(here)


def _clearings(position: IcePosition) -> tuple[Event, ...]:
    """The changes of weather that may give the pips more to do."""
    return options(position, "refreeze") + options(position, "reopen", ~position.emptied)


def _changes(position: IcePosition) -> tuple[Event, ...]:
    """The changes of weather that differ: one emptied hole is as good as another."""
    emptied = position.emptied
    return (
        options(position, "freeze", emptied)[:1]
        + options(position, "reopen", emptied)[:1]
        + _clearings(position)
        + options(position, "freeze", ~emptied)
        + options(position, "thaw")
    )
