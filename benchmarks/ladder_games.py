"""The games of one match of the ladder, timed, and kept in a file so that a run can be resumed."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from random import Random
from time import process_time
from typing import Any, NamedTuple

from splashbox.core.events import Event
from splashbox.core.parts.bots import Bot
from splashbox.core.position import Position
from splashbox.core.refusals import Unreadable
from splashbox.lab.playing.match import Match


class Played(NamedTuple):
    """How one game went for the first bot."""

    win: float
    finished: bool
    milliseconds: list[float]
    """The CPU time of each of its turns."""


class Timed:
    """A bot, and the CPU time that it has taken over each turn."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.microseconds: Counter[int] = Counter()

    def choose(self, position: Position, rng: Random) -> Event | Mapping[str, Any]:
        start = process_time()
        event = self._bot.choose(position, rng)
        self.microseconds[position.turns] += round(1e6 * (process_time() - start))
        return event


def timed_games(match: Match, games: int, results: Path | None) -> Iterator[Played]:
    """The first games of a match. Those that the results file holds are not played again."""
    name = json.dumps([match.names, match.seed, match.physics, match.rules.to_json()])
    kept = _read(results) if results and results.exists() else {}
    for number in range(games):
        played = kept.get((name, number))
        if played is None:
            played = _play(match, number)
            if results:
                with results.open("a", encoding="utf-8") as file:
                    file.write(json.dumps([name, number, *played]) + "\n")
        yield played


def _play(match: Match, number: int) -> Played:
    first, *others = match.entrants
    bot = Timed(first.make())
    result = replace(match, entrants=(first._replace(make=lambda: bot), *others)).play(number)
    milliseconds = [spent / 1000 for spent in bot.microseconds.values()]
    return Played(result.win(result.names.index(match.names[0])), bool(result.ending), milliseconds)


def _read(results: Path) -> dict[tuple[str, int], Played]:
    kept = {}
    for line, text in enumerate(results.read_bytes().splitlines(), start=1):
        try:
            name, number, *played = json.loads(text)
            kept[name, number] = Played(*played)
        except (ValueError, TypeError):
            reason = "this is no result of the ladder; delete the line if it was cut off"
            raise Unreadable(reason).at(file=str(results), line=line) from None
    return kept
