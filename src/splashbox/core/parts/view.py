"""What a game gives the page, which knows no rules: things to draw, and a first lesson."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from splashbox.core.events import Event
from splashbox.core.house_rules import DEFAULT_PRESET, HouseRules

P = TypeVar("P")


class Types(NamedTuple):
    """A game's own types, from which the page's are generated. Each code is a `Literal`."""

    event: object
    """A union of TypedDicts, one for the JSON form of each event."""
    refusal_code: object
    hint_code: object
    lesson_code: object
    ending_code: object
    warning_code: object | None = None
    unreadable_code: object | None = None
    """What the game's own readers find wrong with its house rules and events."""


class View(NamedTuple, Generic[P]):
    """Turns positions and events into plain JSON data. The shapes are TypedDicts, for OpenAPI."""

    position: Callable[[P], Mapping[str, Any]]
    position_shape: type
    shown: Callable[[P, Event, P], Mapping[str, Any]]
    """What the page needs to animate an event, given the positions before and after it."""
    shown_shape: type
    frames_shape: type | None
    """The shape of the frames that `Game.nature_with_frames` gives, if it gives any."""
    types: Types


class Tutorial(NamedTuple, Generic[P]):
    """A short first game on the real rules: seat 0 learns and seat 1 is the teacher.

    Each step depends on the position alone, so a tutorial survives a restart like any game.
    """

    rules: Mapping[str, object]
    script: Callable[[P], Event | None]
    """The next event of nature or of the teacher. None leaves it to chance or the easy bot."""
    lesson: Callable[[P], str | None]
    """A stable code for what the learner should be told now."""
    leads_to: str = DEFAULT_PRESET
    """The preset of the game that follows it."""
    earlier_rules: tuple[Mapping[str, object], ...] = ()
    """Other rules that saved tutorials may have. The script must fit those too."""

    def fits(self, rules: HouseRules, players: int, classic: HouseRules) -> bool:
        """Whether a game may be this tutorial, whose rules are changes to `classic`."""
        known = (classic.changed(changes) for changes in (self.rules, *self.earlier_rules))
        return players == 2 and rules in known
