"""Fresh puzzles, made ahead of time so that no child waits for one."""

import asyncio
import secrets
from contextlib import suppress
from typing import Any

from splashbox.core.game import Game
from splashbox.core.parts.puzzles import Puzzle
from splashbox.games import GAMES
from splashbox.puzzles import fresh_puzzles
from splashbox.table.runner import Background, Priority, Runner, run_job

LONGEST_WAIT = 1.0

_READY = 2
"""So many are kept for a stage, since making one may take longer than solving one."""


class FreshPuzzles:
    """A small stock for each game and stage that somebody is about to need."""

    def __init__(self, runner: Runner, background: Background) -> None:
        self._runner, self._background = runner, background
        self._stocks: dict[tuple[str, int], asyncio.Queue[Puzzle[Any]]] = {}
        self._filling: set[tuple[str, int]] = set()

    def prepare(self, game: Game[Any], stage: int) -> None:
        """Fill a stock in the background."""
        key = game.name, stage
        self._stocks.setdefault(key, asyncio.Queue(_READY))
        if key not in self._filling:
            self._filling.add(key)
            self._background.start(self._fill(key))

    async def take(self, game: Game[Any], stage: int) -> Puzzle[Any] | None:
        """A fresh puzzle, or None if none is ready within a second."""
        self.prepare(game, stage)
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT):
                return await self._stocks[game.name, stage].get()
        return None

    async def _fill(self, key: tuple[str, int]) -> None:
        stock = self._stocks[key]
        try:
            while not stock.full():
                stock.put_nowait(await run_job(self._runner, Priority.FILE, make_puzzle, *key))
        finally:
            self._filling.remove(key)


def make_puzzle(game: str, stage: int) -> Puzzle[Any]:
    """A job: one fresh puzzle."""
    return next(fresh_puzzles(GAMES[game], stage, secrets.randbits(40)))
