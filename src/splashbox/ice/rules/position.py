"""A position of Ice Fishing as programs use it: an immutable state that knows its rules."""

from collections.abc import Mapping
from dataclasses import FrozenInstanceError, fields
from typing import Any, Self

from splashbox.core.events import END, End, Event, LastRound
from splashbox.core.position import can_call_last_round, current_round
from splashbox.ice.material.events import Action, Catch, Roll, read_event
from splashbox.ice.rules import moves, picture
from splashbox.ice.rules.moves import TARGETS, may_act, may_catch, may_end, may_roll, offered
from splashbox.ice.rules.overview import IceView, overview
from splashbox.ice.rules.refusals import why_not
from splashbox.ice.rules.state import State

_ONLY_END = (END,)


class IcePosition(State):
    """A state that `freeze` has made immutable. `splashbox.Position` describes its methods."""

    __slots__ = ()

    @property
    def view(self) -> IceView:
        """The board by the names of its holes and floes, for a bot to read."""
        return overview(self)

    def legal(self) -> tuple[Event, ...]:
        """What the awaited player may do."""
        events: tuple[Event, ...] = ()
        for verb in offered(self):
            events += self.setup.menus[verb][TARGETS[verb](self)]
        return events + _ONLY_END if may_end(self) else events

    def apply(self, event: Event | Mapping[str, Any]) -> "IcePosition":
        """The position after an event. Raises `Illegal` or `Unreadable`, and changes nothing."""
        after = self.draft()
        if type(event) is Action and (place := may_act(self, event)):
            moves.act(after, event.do, place)
        elif type(event) is Roll and may_roll(self, event):
            moves.roll(after, event)
        elif type(event) is End and may_end(self):
            moves.end(after)
        elif type(event) is Catch and may_catch(self, event):
            moves.catch(after, event)
        elif type(event) is LastRound and can_call_last_round(self):
            after.last_round = current_round(self)
        elif not isinstance(event, Event):
            return self.apply(read_event(event))
        elif type(event) in (Action, Roll, End, Catch, LastRound):
            raise why_not(self, event)
        else:
            return self.apply(event.to_json())  # Another game's event, which the reader refuses.
        return freeze(after)

    def changed(self, **values: Any) -> "IcePosition":
        """This position with some facts replaced, whatever the rules say."""
        after = self.draft()
        for name, value in values.items():
            setattr(after, name, value)
        return freeze(after)

    def __setattr__(self, name: str, _value: object) -> None:
        raise FrozenInstanceError(f"a position is immutable, so its {name} cannot be set")

    def __delattr__(self, name: str) -> None:
        raise FrozenInstanceError(f"a position is immutable, so its {name} cannot be deleted")

    def __reduce__(self) -> tuple[object, ...]:
        return freeze, (State(*[getattr(self, field.name) for field in fields(self)]),)

    def __deepcopy__(self, _memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return picture.as_text(self)

    def _repr_svg_(self) -> str:
        return picture.sketch(self).as_svg()


def freeze(draft: State) -> IcePosition:
    """Make a draft immutable. It is done in place, as a second copy would slow every event."""
    draft.__class__ = IcePosition
    return draft  # type: ignore[return-value]
