"""A game as the rest of Splashbox sees it. Nothing outside a game's folder asks which it has."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, TypeVar

from splashbox.core.events import Event, LastRound
from splashbox.core.house_rules import DEFAULT_PRESET, FEWEST_PLAYERS, MOST_PLAYERS
from splashbox.core.position import Position
from splashbox.core.refusals import SHARED_REFUSALS
from splashbox.core.values import read_count, read_word

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from random import Random

    from splashbox.core.house_rules import HouseRules
    from splashbox.core.parts.bots import Bot, Coach
    from splashbox.core.parts.chance import Chance
    from splashbox.core.parts.encoding import Encoding
    from splashbox.core.parts.help import Help
    from splashbox.core.parts.puzzles import Puzzles
    from splashbox.core.parts.sketch import Sketch
    from splashbox.core.parts.statistics import Statistics
    from splashbox.core.parts.view import Tutorial, View
    from splashbox.core.refusals import Illegal, Refusals

P = TypeVar("P", bound=Position)

Physics = Literal["exact", "quick"]
PHYSICS: tuple[Physics, ...] = ("exact", "quick")


class Game(ABC, Generic[P]):
    """One game. Its parts are imported when first asked for, so the rules load fast."""

    name: ClassVar[str]
    title: ClassVar[str]
    classic: ClassVar[HouseRules]
    presets: ClassVar[Mapping[str, Mapping[str, object]]]
    featured_presets: ClassVar[tuple[str, ...]] = (DEFAULT_PRESET, "quick", "together")
    """The presets that set-up shows first when not all fit."""
    refusals: ClassVar[Refusals[Any]]
    """Every way in which an event can be illegal."""
    undoable: ClassVar[bool]
    """Whether a player may take an action back."""
    nature_verbs: ClassVar[tuple[str, ...]]
    """What a position may await other than a player. Nature's events have the same names."""
    simulated_verbs: ClassVar[tuple[str, ...]] = ()
    """Those of nature's verbs that need physics, which takes too long for an event loop."""
    help: ClassVar[Help]

    def rules(
        self, preset: str | None = None, changes: Mapping[str, object] | None = None
    ) -> HouseRules:
        """A preset's rules, the classic ones by default, with some of them changed."""
        name = DEFAULT_PRESET if preset is None else read_word(preset, "preset", self.presets)
        return self.classic.changed(self.presets[name]).changed({} if changes is None else changes)

    def start(self, rules: HouseRules, players: int) -> P:
        """The position before the first event."""
        players = read_count(players, "the number of players", FEWEST_PLAYERS, MOST_PLAYERS)
        rules.check(players)
        return self._start(rules, players)

    @abstractmethod
    def _start(self, rules: HouseRules, players: int) -> P: ...

    def check_installed(self) -> None:
        """Raise `NotInstalled` if this computer lacks something that live play needs."""

    @abstractmethod
    def read_event(self, data: object) -> Event:
        """An event from its JSON form. Whether it is legal is the position's to say."""

    def read_choice(self, choice: object) -> Event:
        """What a bot or an agent chose, as an event or its JSON form. It must be a move."""
        event = choice if isinstance(choice, Event) else self.read_event(choice)
        if isinstance(event, LastRound):
            raise SHARED_REFUSALS.illegal("not-a-move")
        return event

    @abstractmethod
    def nature(self, physics: Physics = "exact") -> Callable[[P, Random], Event]:
        """The function that gives nature's event in a position that awaits one."""

    def nature_with_frames(
        self, position: P, rng: Random
    ) -> tuple[Event, Mapping[str, object] | None]:
        """Nature's event in live play, with the frames of any motion that led to it."""
        return self.nature()(position, rng), None

    @abstractmethod
    def sketch(self, position: P) -> Sketch:
        """A flat picture of a position."""

    @property
    @abstractmethod
    def bots(self) -> Mapping[str, Callable[[], Bot]]:
        """What makes a bot of each level."""

    @property
    @abstractmethod
    def coach(self) -> Coach[P]:
        """Hints and win chances."""

    @property
    @abstractmethod
    def view(self) -> View[P]:
        """What the page draws."""

    @property
    @abstractmethod
    def tutorial(self) -> Tutorial[P]:
        """The first game."""

    @property
    @abstractmethod
    def puzzles(self) -> Puzzles[P]:
        """Puzzles for a child alone."""

    @property
    @abstractmethod
    def statistics(self) -> Statistics[P]:
        """What the lab counts in this game."""

    @property
    @abstractmethod
    def encoding(self) -> type[Encoding[P]]:
        """Positions and actions as arrays and numbers, for learning agents."""

    @property
    @abstractmethod
    def chance(self) -> type[Chance[P]]:
        """Nature's random events as numbers with their chances, for tree search."""


def not_natures_turn(position: Position) -> Illegal:
    """Refuse to play nature's part in a position that does not await it."""
    return SHARED_REFUSALS.illegal("no-roll-due" if position.awaits else "game-over")
