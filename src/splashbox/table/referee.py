"""The part of play that no player decides: dice, catches, settling, and turns that must end."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from splashbox.core.events import END, Event
from splashbox.core.game import not_natures_turn
from splashbox.core.position import Position
from splashbox.core.values import fold, read_object
from splashbox.games import GAMES
from splashbox.table import jobs
from splashbox.table.changes import Play, Step, must_end
from splashbox.table.denials import Denied
from splashbox.table.state import State, Terms
from splashbox.table.workers import JobFailed, Workers

Result = TypeVar("Result")

logger = logging.getLogger("splashbox")

_NATURES_VERBS = {verb for game in GAMES.values() for verb in game.nature_verbs}


def read_move(state: State, data: object) -> Event | None:
    """A client's event, or None if it asks for the dice."""
    values = read_object(data, "an event")
    verb = fold(do) if isinstance(do := values.get("do"), str) else None
    if verb not in _NATURES_VERBS:
        return state.terms.game.read_event(values)
    if verb != "roll" or len(values) > 1:
        raise Denied("natures-event", verb=verb)
    if state.position.awaits != "roll":
        raise not_natures_turn(state.position)
    return None


async def work_out(workers: Workers, job: Callable[..., Result], *arguments: Any) -> Result:
    """The result of one of our own jobs. If it fails, the operator learns why."""
    try:
        return await workers.run(job, *arguments)
    except JobFailed as failure:
        logger.error("%s failed: %s", job.__name__, failure)
        raise Denied("busy") from failure


class Referee:
    """Completes moves. It has workers of its own, so that no settle waits behind a thinking bot."""

    def __init__(self, workers: int) -> None:
        self._workers = Workers(workers)
        self._warming: dict[str, asyncio.Task[None]] = {}

    async def play(self, state: State, event: Event | None) -> Play:
        """A player's event, or for None the dice, and all that follows by itself."""
        position = state.position
        if event is None:
            first = await self._nature(state.terms, position)
        else:
            first = Step(position, event, position.apply(event))
        return Play((first, *await self.follow_up(state.terms, first.after)))

    async def follow_up(self, terms: Terms, position: Position) -> list[Step]:
        """The steps up to where a player must choose or roll, or the game is over."""
        steps = []
        while position.awaits not in (None, "roll"):
            if position.awaits != "player":
                steps.append(await self._nature(terms, position))
            elif must_end(position):
                steps.append(Step(position, END, position.apply(END)))
            else:
                break
            position = steps[-1].after
        return steps

    def prepare(self, state: State) -> None:
        """Load a game's physics before the first move needs it."""
        game = state.terms.game
        if game.simulated_verbs and game.name not in self._warming:
            self._warming[game.name] = asyncio.create_task(self._warm_up(state))

    def close(self) -> None:
        """Stop the workers."""
        for task in self._warming.values():
            task.cancel()
        self._workers.close()

    async def _warm_up(self, state: State) -> None:
        with suppress(Denied):
            await work_out(self._workers, jobs.warm_up, state.position)

    async def _nature(self, terms: Terms, position: Position) -> Step:
        event = terms.game.tutorial.script(position) if terms.tutorial else None
        frames = None
        if event is None and position.awaits in terms.game.simulated_verbs:
            event, frames = await work_out(self._workers, jobs.film, position)
        elif event is None:
            event, frames = jobs.film(position)
        return Step(position, event, position.apply(event), frames)
