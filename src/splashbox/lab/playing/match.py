"""Bots against each other: what is played, and how one game of it goes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from random import Random
from traceback import extract_tb
from typing import Any, NamedTuple

from splashbox.core.events import Event, LastRound
from splashbox.core.game import Game, Physics
from splashbox.core.house_rules import HouseRules
from splashbox.core.parts.bots import Bot
from splashbox.core.parts.statistics import Course
from splashbox.core.position import MAX_EVENTS, PLAYER, ROLL, Position
from splashbox.core.refusals import Refusal, quote
from splashbox.files.records import RecordSeat, record_text
from splashbox.games import GAMES
from splashbox.lab.playing.results import Result, result_of, told_apart
from splashbox.own_bots import find_bot


class BrokenBot(Refusal):
    """A bot raised an error, or chose what the rules do not allow."""


class Entrant(NamedTuple):
    """A bot's name, and what makes one for each game. To reach a worker, `make` must pickle."""

    name: str
    make: Callable[[], Bot]


@dataclass(frozen=True)
class NamedBot:
    """Makes a bot that each process finds for itself: a level, or `mymodule:MyBot`."""

    game: str
    name: str

    def __call__(self) -> Bot:
        return _maker(self.game, self.name)()


def named_entrants(game: Game[Any], names: Iterable[str]) -> tuple[Entrant, ...]:
    """The entrants that some bots' names stand for."""
    return tuple(Entrant(name, NamedBot(game.name, name)) for name in names)


@cache
def _maker(game: str, name: str) -> Callable[[], Bot]:
    return find_bot(GAMES[game], name)


@dataclass(frozen=True)
class Match:
    """Games numbered from 0. Each depends on the match and its own number alone."""

    game: Game[Any]
    rules: HouseRules
    entrants: tuple[Entrant, ...]
    seed: int = 0
    physics: Physics = "exact"
    max_events: int = MAX_EVENTS
    keeps_records: bool = False

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The entrants' names, told apart."""
        return told_apart([entrant.name for entrant in self.entrants])

    def play(self, number: int) -> Result:
        """Play one game. From each game to the next, every entrant moves up one seat.

        Help goes with its entrant.
        """
        players = len(self.entrants)
        seated = [(seat + number) % players for seat in range(players)]
        names = tuple([self.names[entrant] for entrant in seated])
        seats = tuple([RecordSeat(bot=self.entrants[entrant].name) for entrant in seated])
        rules = self.rules.reseated(seated)
        course = self._course(rules, number, seated)
        result = result_of(self.game.statistics, names, seats, course)
        if self.keeps_records:
            record = record_text(self.game, rules, names, course.events, seats)
            return result._replace(record=record)
        return result

    def _stream(self, number: int, purpose: object) -> Random:
        return Random(f"{self.seed} {number} {purpose}")

    def _course(self, rules: HouseRules, number: int, seated: list[int]) -> Course[Position]:
        # The dice have a stream to themselves. So whatever the rules, and however much a bot or a
        # catch draws, the nth roll of a game is made of the same random number.
        dice, luck = self._stream(number, "dice"), self._stream(number, "nature")
        bots_chance = [self._stream(number, seat) for seat in range(len(seated))]
        nature = self.game.nature(self.physics)
        position: Position = self.game.start(rules, len(seated))
        events: list[Event] = []
        rolls: list[Position] = []

        choosers = []
        for entrant in seated:
            try:
                choosers.append(self.entrants[entrant].make().choose)
            except (Exception, SystemExit) as error:
                raise self._blame(entrant, number, "could not be made", error) from error

        for _ in range(self.max_events):
            awaits = position.awaits
            if awaits == PLAYER:
                seat = position.turn
                try:
                    event = choosers[seat](position, bots_chance[seat])
                except (Exception, SystemExit) as error:
                    deed = f"failed at event {len(events) + 1}"
                    raise self._blame(seated[seat], number, deed, error) from error
                try:
                    if not isinstance(event, Event) or type(event) is LastRound:
                        event = self.game.read_choice(event)
                    position = position.apply(event)
                except Refusal as refusal:
                    deed = f"played {quote(event)} as event {len(events) + 1}, which is refused"
                    raise self._blame(seated[seat], number, deed, refusal) from refusal
            elif awaits == ROLL:
                rolls.append(position)
                event = nature(position, dice)
                position = position.apply(event)
            elif awaits:
                event = nature(position, luck)
                position = position.apply(event)
            else:
                break
            events.append(event)
        return Course(events, rolls, position)

    def _blame(self, entrant: int, number: int, deed: str, error: BaseException) -> BrokenBot:
        cause = str(error)
        if not isinstance(error, Refusal):
            frame = extract_tb(error.__traceback__)[-1]
            cause = f"{type(error).__name__}: {cause} ({Path(frame.filename).name}:{frame.lineno})"
        game = f"in game {number} of seed {self.seed}"
        return BrokenBot(f"{game}, the bot {quote(self.names[entrant])} {deed}: {cause}")
