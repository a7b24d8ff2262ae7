"""Positions as arrays and events as numbers: how a learning agent sees and plays a game."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from operator import index
from typing import Any, ClassVar, Generic, SupportsIndex, TypeVar

import numpy as np
from numpy.typing import NDArray

from splashbox.core.events import Event
from splashbox.core.house_rules import HouseRules, by_seat
from splashbox.core.position import Position
from splashbox.core.refusals import Unreadable, quote
from splashbox.core.values import read_count

P = TypeVar("P", bound=Position)

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]


class Encoding(ABC, Generic[P]):
    """Serves every position that has the rules and the number of players of the one given."""

    low: ClassVar[float]
    """The least value in an observation. The greatest is 1."""
    score_sign: ClassVar[int]
    """1 where a high score is good, and -1 where a low one is."""
    continuous_size: ClassVar[int] = 0
    """How many numbers make a continuous action, if the game has those."""

    options: ClassVar[tuple[str, ...]] = ()
    """The keywords that `__init__` takes, each a list of counts."""

    events: Sequence[Event]
    """The event of each action."""
    size: int
    """The length of an observation."""

    def __init__(self, position: P, **options: Any) -> None:
        self._game, self._rules, self._players = position.game, position.rules, position.players

    def check(self, position: P) -> None:
        """Refuse a position of other rules. Only the help may have moved to other seats."""
        if position.rules is self._rules and position.players == self._players:
            return
        if (position.game, position.players) != (self._game, self._players):
            ours = f"{self._players} players of {self._game}"
            theirs = f"{position.players} players of {position.game}"
        elif position.rules == self._rules or not (key := self._other_rule(position.rules)):
            return
        else:
            ours, theirs = (
                f"{key} = {json.dumps(getattr(rules, key))}"
                for rules in (self._rules, position.rules)
            )
        raise Unreadable(
            f"this encoding was made for other rules: for {ours}, but the position has {theirs}. "
            "Make one for each set of rules, with splashbox.envs.encoding(position)"
        )

    def _other_rule(self, rules: HouseRules) -> str | None:
        for key, rule in rules.declared().items():
            ours, theirs = getattr(self._rules, key), getattr(rules, key)
            if rule.kind == "counts":
                ours, theirs = (sorted(by_seat(each, self._players)) for each in (ours, theirs))
            if ours != theirs:
                return key
        return None

    @abstractmethod
    def observe(self, position: P, seat: int | None = None) -> Observation:
        """The position as one seat sees it, by default the seat whose turn it is."""

    @abstractmethod
    def mask(self, position: P) -> Mask:
        """1 for each action that is legal, and 0 for the others."""

    def legal_actions(self, position: P) -> list[int]:
        """The actions that `mask` allows, in ascending order."""
        actions: list[int] = np.flatnonzero(self.mask(position)).tolist()
        return actions

    def observe_many(self, positions: Sequence[P], seats: Sequence[int]) -> Observation:
        """One row of `observe` for each position."""
        return np.stack(list(map(self.observe, positions, seats)))

    def mask_many(self, positions: Sequence[P]) -> Mask:
        """One row of `mask` for each position."""
        return np.stack(list(map(self.mask, positions)))

    def decode(self, action: SupportsIndex) -> Event:
        """The event that an action stands for. Any kind of integer will do."""
        try:
            number = -1 if type(action) is bool else index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self.events):
            last = len(self.events) - 1
            raise Unreadable(f"an action is a whole number from 0 to {last}, not {quote(action)}")
        return self.events[number]

    def decode_continuous(self, position: P, action: Sequence[float]) -> Event:
        """The legal event that some numbers from -1 to 1 stand for."""
        raise Unreadable("this game has no continuous actions")


def observer(position: Position, seat: int | None) -> int:
    """The seat that observes, by default the one on turn. Raises `Unreadable`."""
    if seat is None:
        return position.turn
    if type(seat) is int and 0 <= seat < position.players:  # `read_count` is much slower.
        return seat
    return read_count(seat, "seat", 0, position.players - 1)


def from_seat(values: Sequence[Any], seat: int) -> list[Any]:
    """One value a seat, in the order of play, starting with this seat's."""
    return [*values[seat:], *values[:seat]]


def one_hot(choices: Sequence[object], chosen: object) -> list[bool]:
    """True for the chosen one alone."""
    return [choice == chosen for choice in choices]
