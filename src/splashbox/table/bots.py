"""Bots' turns: one change for each action, at a pace that a child can follow."""

import asyncio
import logging
import time

from splashbox.core.bots import LEVELS
from splashbox.core.events import Event
from splashbox.core.refusals import Refusal, printable
from splashbox.table import jobs
from splashbox.table.changes import Change
from splashbox.table.denials import Denied
from splashbox.table.referee import Referee, work_out
from splashbox.table.room import Room
from splashbox.table.settings import TableSettings
from splashbox.table.state import State
from splashbox.table.workers import PATIENCE, JobFailed, JobHung, Workers

logger = logging.getLogger("splashbox")

STAND_IN = "easy"
"""Plays for a bot that fails, and for the teacher where a tutorial has no script."""
UNDO_PAUSES = 4
"""How many of its pauses a bot waits while a person may still undo."""
GLANCE = 2.0
"""For how many seconds reading a room counts as watching it."""
RETRY = 1.0


class Bots:
    """Every process that has a room in memory plays its bots; the store lets one of them win."""

    def __init__(self, settings: TableSettings, referee: Referee, workers: Workers) -> None:
        self._settings = settings
        self._referee = referee
        self._workers = workers
        self._playing: dict[Room, asyncio.Task[None]] = {}
        self._hung: set[tuple[str, int]] = set()

    def wake(self, room: Room, *, glanced: bool = False) -> None:
        """Start the room's bots, if it is their turn and anyone cares."""
        if glanced:
            room.glanced_at = time.monotonic()
        if room not in self._playing and self._due(room):
            self._playing[room] = asyncio.create_task(self._play(room))

    def busy_in(self, room: Room) -> bool:
        """Whether a bot is at its turn."""
        return room in self._playing

    def playing(self) -> int:
        """In how many rooms a bot is at its turn."""
        return len(self._playing)

    def close(self) -> None:
        """Leave all turns unfinished; they go on at the next start."""
        for task in self._playing.values():
            task.cancel()

    def _due(self, room: Room) -> bool:
        state = room.state
        if not state.awaited_bot or room.gone or state.size >= self._settings.max_room_events:
            return False
        watched = bool(room.watchers) or time.monotonic() < room.glanced_at + GLANCE
        return watched or state.goes_on_unwatched

    async def _play(self, room: Room) -> None:
        try:
            while self._due(room):
                try:
                    await self._act(room)
                except Denied as denial:  # Someone else was first, or the store is away.
                    await asyncio.sleep(RETRY if denial.passing else 0)
        finally:
            del self._playing[room]

    async def _act(self, room: Room) -> None:
        seen = room.state
        pause = self._settings.bot_pause * (1 if seen.undo_seat is None else UNDO_PAUSES)
        due_at = room.changed_at + pause
        event = await self._choose(seen) if seen.position.awaits == "player" else None
        await asyncio.sleep(due_at - time.monotonic())

        async def decide(state: State) -> Change:
            state.check_version(seen.version)
            return await self._referee.play(state, event)

        if room.state is seen:
            await room.change(decide)

    async def _choose(self, state: State) -> Event:
        terms, position, bot = state.terms, state.position, state.awaited_bot or STAND_IN
        if terms.tutorial and (scripted := terms.game.tutorial.script(position)):
            return scripted
        own = self._settings.own_bots.get(bot)
        if (own or bot in LEVELS) and (terms.id, position.turn) not in self._hung:
            patience = self._settings.own_bot_seconds if own else PATIENCE
            try:
                return await self._workers.run(
                    jobs.choose, position, own or bot, terms.id, patience=patience
                )
            except (JobFailed, Refusal) as failure:
                cause = "\n".join(map(printable, str(failure).splitlines()))
                logger.warning("the bot %s failed, so %s moves for it: %s", bot, STAND_IN, cause)
                if isinstance(failure, JobHung):
                    self._hung.add((terms.id, position.turn))
        return await work_out(self._workers, jobs.choose, position, STAND_IN, terms.id)
