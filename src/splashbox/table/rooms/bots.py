"""Bots' turns: one update for each action, at a pace that a child can follow."""

import asyncio
import logging
import time
from weakref import WeakKeyDictionary

from splashbox.core.events import Event
from splashbox.core.parts.bots import LEVELS
from splashbox.core.position import PLAYER
from splashbox.core.refusals import Refusal, printable
from splashbox.table.refusals import TableRefusal
from splashbox.table.rooms import jobs
from splashbox.table.rooms.live import LiveRoom
from splashbox.table.rooms.referee import Referee
from splashbox.table.rooms.seats import STAND_IN
from splashbox.table.rooms.state import RoomState, Update
from splashbox.table.runner import (
    RETRY_SECONDS,
    Background,
    JobFailed,
    JobLost,
    Priority,
    Runner,
    run_job,
)
from splashbox.table.settings import TableSettings

logger = logging.getLogger("splashbox")

READ_SECONDS = 2.0
"""For how long reading a room counts as watching it."""

_LOOK_SECONDS = 0.5
_QUICK_LEVELS = ("random", "easy")
_PAUSES_TO_REACH_UNDO = 7
_MOST_MOVES_STILL_SHOWING = 4


def pauses_before_acting(state: RoomState) -> int:
    """How many pauses a bot waits before it acts.

    It waits longer while a person may undo, because its roll ends that chance. The page may
    still be showing that person's moves, so each of them adds a pause.
    """
    if state.undo_seat is None:
        return 1
    return _PAUSES_TO_REACH_UNDO + min(len(state.undoable), _MOST_MOVES_STILL_SHOWING)


class Bots:
    """Plays the bots of the rooms in memory. If two processes do, the store takes one move."""

    def __init__(
        self, settings: TableSettings, referee: Referee, runner: Runner, background: Background
    ) -> None:
        self.playing: set[LiveRoom] = set()
        """The rooms in which a bot is taking its turn."""
        self._settings = settings
        self._referee = referee
        self._runner = runner
        self._background = background
        self._forfeited: WeakKeyDictionary[LiveRoom, tuple[int, int]] = WeakKeyDictionary()
        """The turn and seat in which someone's own bot last gave no answer."""

    def wake(self, room: LiveRoom) -> None:
        """Start the room's bots, if it is their turn and somebody watches or waits."""
        if room not in self.playing and self._due(room):
            self.playing.add(room)
            self._background.start(self._play(room))

    def _due(self, room: LiveRoom) -> bool:
        state = room.state
        if not state.awaited_bot or room.deleted or state.size >= self._settings.max_room_events:
            return False
        watched = bool(room.watchers) or time.monotonic() < room.read_at + READ_SECONDS
        return watched or state.goes_on_unwatched

    async def _play(self, room: LiveRoom) -> None:
        try:
            while self._due(room):
                try:
                    await self._act(room)
                except TableRefusal as refusal:
                    await asyncio.sleep(0 if refusal.code == "stale-version" else RETRY_SECONDS)
        except Refusal as refusal:
            logger.warning("a bot cannot play: %s", refusal)
        finally:
            self.playing.remove(room)

    async def _act(self, room: LiveRoom) -> None:
        seen = room.state
        pause = self._settings.bot_pause * pauses_before_acting(seen)
        event, stood_in = None, False
        if seen.position.awaits == PLAYER:
            event = await self._choose(room, seen)
            if stood_in := event is None:
                event = await self._ask_level(seen, STAND_IN)
        await asyncio.sleep(0)
        # A page whose worker was replaced may report meanwhile that the pause began earlier.
        while room.state is seen and (left := room.changed_at + pause - time.monotonic()) > 0:
            await asyncio.sleep(min(left, _LOOK_SECONDS))

        async def decide(state: RoomState) -> Update:
            state.check_version(seen.version)
            play = await self._referee.play(state, event)
            if stood_in and state.awaited_bot != STAND_IN:
                counts = [seat.stand_ins for seat in state.seats]
                counts[state.position.turn] += 1
                return play._replace(stand_ins=counts)
            return play

        if room.state is seen:
            await room.change(decide)

    async def _choose(self, room: LiveRoom, state: RoomState) -> Event | None:
        """The awaited bot's own move, or None if the stand-in must move for it."""
        setup, position, bot = state.setup, state.position, state.awaited_bot or STAND_IN
        if setup.tutorial and (scripted := setup.game.tutorial.script(position)):
            return scripted
        own, turn = self._settings.own_bots.get(bot), (position.turns, position.turn)
        try:
            if bot in LEVELS:
                return await self._ask_level(state, bot)
            if own and self._forfeited.get(room) != turn:
                timeout = self._settings.own_bot_seconds
                return await self._runner.run(
                    Priority.ROBOT, jobs.choose, position, own, setup.id, timeout=timeout
                )
        except (JobFailed, Refusal) as failure:
            cause = "\n".join(map(printable, str(failure).splitlines()))
            logger.warning("the bot %s failed, so %s moves for it: %s", bot, STAND_IN, cause)
            if isinstance(failure, JobLost):
                self._forfeited[room] = turn
        return None

    async def _ask_level(self, state: RoomState, level: str) -> Event:
        priority = Priority.MOVE if level in _QUICK_LEVELS else Priority.ROBOT
        room_id = state.setup.id
        return await run_job(self._runner, priority, jobs.choose, state.position, level, room_id)
