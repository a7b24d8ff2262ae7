"""A moment in a game of Ice Fishing, and how each event leads to the next one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from splashbox.core.events import END, End, Event
from splashbox.core.position import Outcome, adding, seats_with
from splashbox.ice import picture
from splashbox.ice.events import Action, Catch, Roll, read_event
from splashbox.ice.refusals import why_not
from splashbox.ice.rules import PAID_VERBS, TARGETS, WEATHER_VERBS, ending, may_catch, may_end

if TYPE_CHECKING:
    from collections.abc import Mapping

    from splashbox.ice.board import Holes
    from splashbox.ice.house_rules import IceRules
    from splashbox.ice.setup import Setup

_make = tuple.__new__  # Builds a named tuple in a third of the time that calling its class takes.
Awaits = Literal["player", "roll", "catch"]

_ONLY_END = (END,)


class Sea(NamedTuple):
    """The state of the ice."""

    hacked: Holes = 0
    """The holes that are open or frozen."""
    frozen: Holes = 0
    thawed: Holes = 0
    """All holes of the thawed floes."""
    broken: Holes = 0
    """All holes of the floes that have a hacked hole."""
    hacked_at: int = 0
    """The value of `turns` at the latest hack, by which a player can tell a stalled game."""


class Haul(NamedTuple):
    """Where the fish are."""

    small_left: int
    big_left: int
    small: tuple[int, ...]
    """Each seat's small fish."""
    big: tuple[int, ...]
    fished: Holes = 0
    """The holes that have been emptied."""


class IcePosition(NamedTuple):
    """An immutable position. See `splashbox.Position` for what all games share."""

    setup: Setup
    sea: Sea
    haul: Haul
    figures: tuple[Holes, ...] = ()
    """The hole of each seat that has started."""
    turn: int = 0
    turns: int = 0
    awaits: Awaits | None = "player"
    action: str = "start"
    """What the pips pay for: the white die's picture, or "start" before the first roll."""
    pips: int = 1
    weather: str = "calm"
    """The blue die's picture, until the turn's change is made."""
    rod: Holes = 0
    """The hole being fished, while a catch is awaited."""
    taken: Holes = 0
    """The holes of all the figures."""

    @classmethod
    def first(cls, setup: Setup) -> IcePosition:
        """The untouched sea."""
        nothing = (0,) * setup.players
        return cls(
            setup, Sea(), Haul(setup.rules.small_fish, setup.rules.big_fish, nothing, nothing)
        )

    @property
    def game(self) -> str:
        """The game's name."""
        return "ice"

    @property
    def rules(self) -> IceRules:
        """The house rules in force."""
        return self.setup.rules

    @property
    def players(self) -> int:
        """The number of seats."""
        return self.setup.players

    @property
    def last_round(self) -> int | None:
        """The round after which the game ends."""
        return None

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's points."""
        haul, points = self.haul, self.setup.rules.big_points
        return tuple(
            [small + points * big for small, big in zip(haul.small, haul.big, strict=True)]
        )

    @property
    def outcome(self) -> Outcome | None:
        """Most points wins, whoever ended the game."""
        reason = None if self.awaits else ending(self.setup, self.sea, self.haul, self.turn)
        return Outcome(seats_with(max(self.scores), self.scores), reason) if reason else None

    def legal(self) -> tuple[Event, ...]:
        """What the awaited player may do."""
        if self.awaits != "player":
            return ()
        offers = self.setup.offers
        events: tuple[Event, ...] = ()
        if self.pips:
            for menu, targets in offers[self.action]:
                events += menu[targets(self)]
        if self.weather == "calm":
            return events + _ONLY_END if self.turns else events
        changes: tuple[Event, ...] = ()
        for menu, targets in offers[self.weather]:
            changes += menu[targets(self)]
        # While the weather can change, it must, before the turn may end.
        return events + (changes or _ONLY_END)

    def apply(self, event: Event | Mapping[str, Any]) -> IcePosition:
        """The position after an event. Raises `Illegal` or `Unreadable`, and changes nothing."""
        if type(event) is Action:
            return self._act(event)
        setup, sea, haul, figures, turn, turns, awaits, action, pips, weather, rod, taken = self
        if type(event) is Roll:
            worth = setup.worth.get((event.white, event.blue))
            if awaits != "roll" or not worth:
                raise why_not(self, event)
            action, pips, weather = worth
            turns += 1
            awaits = "player"
        elif type(event) is End:
            if awaits != "player" or not may_end(self):
                raise why_not(self, event)
            turn = (turn + 1) % setup.players
            awaits, pips, weather = "roll", 0, "calm"
        elif type(event) is Catch:
            if awaits != "catch" or not may_catch(self, event):
                raise why_not(self, event)
            awaits = "player"
            if not rod & haul.fished:
                haul = _after_catch(haul, turn, rod, event)
                awaits = None if ending(setup, sea, haul, turn) else awaits
            rod = 0
        else:
            return self.apply(read_event(event.to_json() if isinstance(event, Event) else event))
        after = setup, sea, haul, figures, turn, turns, awaits, action, pips, weather, rod, taken
        return _make(IcePosition, after)

    def _act(self, event: Action) -> IcePosition:
        setup, sea, haul, figures, turn, turns, awaits, action, pips, weather, rod, taken = self
        verb = event.do
        if pips and verb in PAID_VERBS[action]:
            pips -= 1
        elif verb in WEATHER_VERBS[weather]:
            weather = "calm"
        else:
            raise why_not(self, event)
        place = setup.places[verb].get(event.place, 0)
        if awaits != "player" or not place & TARGETS[verb](self):
            raise why_not(self, event)

        if verb == "step":
            moved = [*figures]
            moved[turn] = place
            figures, taken = tuple(moved), taken ^ figures[turn] ^ place
        elif verb == "fish":
            awaits, rod = "catch", place
        elif verb == "start":
            figures, taken = (*figures, place), taken | place
            turn = len(figures) % setup.players
            awaits, pips = ("player", 1) if turn else ("roll", 0)
        else:
            hacked, frozen, thawed, broken, hacked_at = sea
            if verb == "hack":
                hacked, broken, hacked_at = (
                    hacked | place,
                    broken | setup.board.floe_of[place],
                    turns,
                )
            elif verb in ("freeze", "reopen"):
                frozen ^= place
            else:
                thawed ^= place
            sea = _make(Sea, (hacked, frozen, thawed, broken, hacked_at))
            if broken == setup.board.all:
                awaits = None
        after = setup, sea, haul, figures, turn, turns, awaits, action, pips, weather, rod, taken
        return _make(IcePosition, after)

    def __deepcopy__(self, _memo: object) -> IcePosition:
        return self

    def __repr__(self) -> str:
        return picture.as_text(self)

    def _repr_svg_(self) -> str:
        return picture.sketch(self).as_svg()


def _after_catch(haul: Haul, seat: int, hole: Holes, catch: Catch) -> Haul:
    small_left, big_left, small, big, fished = haul
    if catch.small:
        small_left, small = small_left - catch.small, adding(small, seat, catch.small)
    if catch.big:
        big_left, big = big_left - catch.big, adding(big, seat, catch.big)
    return _make(Haul, (small_left, big_left, small, big, fished | hole))
