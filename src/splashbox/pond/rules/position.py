"""A position of Wobbly Pond: its state, joined with the rules, their words and the pictures."""

from collections.abc import Callable, Mapping
from typing import Any, Self

from splashbox.core.events import End, Event, LastRound
from splashbox.pond.material.events import AnyPut, Lift, Put, Rest, Roll, read_event
from splashbox.pond.material.house_rules import PondRules
from splashbox.pond.rules import moves, picture
from splashbox.pond.rules.overview import PondView
from splashbox.pond.rules.refusals import why_not
from splashbox.pond.rules.state import PondState

_AFTER: dict[type, Callable[[Any, Any], Any]] = {
    Roll: moves.after_roll,
    Put: moves.after_put,
    Lift: moves.after_lift,
    Rest: moves.after_rest,
    End: moves.after_end,
    LastRound: moves.after_last_round,
    AnyPut: lambda _position, _event: None,  # It names no point, so it is always refused.
}


class PondPosition(PondState):
    """An immutable position. See `splashbox.Position` for what all games share."""

    __slots__ = ()

    @classmethod
    def first(cls, house_rules: PondRules, players: int) -> Self:
        """The empty disc."""
        stock = moves.first_stock(house_rules, players)
        position = cls(house_rules, stock, last_round=house_rules.rounds or None)
        if house_rules.variant == "dragonfly":
            return position.changed(awaits="player", move=moves.DRAGONFLY_ANYWHERE)
        return position

    @property
    def view(self) -> PondView:
        """The disc and the supply, for authors of bots."""
        return PondView(self)

    legal = moves.legal

    def apply(self, event: Event | Mapping[str, Any]) -> Self:
        """The position after an event. Raises `Illegal` or `Unreadable`, and changes nothing."""
        effect = _AFTER.get(type(event))
        if effect is None:
            return self.apply(read_event(event.to_json() if isinstance(event, Event) else event))
        after: Self | None = effect(self, event)
        if after is None:
            assert isinstance(event, Event)
            raise why_not(self, event)
        return after

    def __deepcopy__(self, _memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return picture.as_text(self)

    def _repr_svg_(self) -> str:
        return picture.sketch(self).as_svg()
