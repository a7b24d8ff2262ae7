"""What all events share: a verb, a JSON form, and the way they are read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from splashbox.core.refusals import missing, unknown
from splashbox.core.values import read_object, read_word

Json = dict[str, Any]


class Event:
    """One line of a record: something that a player or nature does. Events are immutable."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def do(self) -> str:
            """The verb, such as "hack" or "put"."""

    def to_json(self) -> Json:
        """The event as it stands in a record."""
        return {"do": self.do}

    def __str__(self) -> str:
        return " ".join(map(str, self.to_json().values()))


@dataclass(frozen=True, slots=True)
class End(Event):
    """The player passes the turn on."""

    do: ClassVar[str] = "end"


END = End()


@dataclass(frozen=True, slots=True)
class LastRound(Event):
    """It is bedtime: the current round becomes the last. It is no player's move."""

    do: ClassVar[str] = "last-round"


LAST_ROUND = LastRound()


class Form(NamedTuple):
    """How one kind of event is written: its keys, and what makes the event of their values."""

    make: Callable[..., Event]
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()


SHARED_FORMS = {END.do: Form(lambda: END), LAST_ROUND.do: Form(lambda: LAST_ROUND)}


def read_by_form(data: object, forms: Mapping[str, Form]) -> Event:
    """Read the JSON form of an event, given the forms of a game's events by verb."""
    values = read_object(data, "an event")
    if "do" not in values:
        raise missing("an event", "do")
    verb = read_word(values.pop("do"), "event", forms)
    make, required, optional = forms[verb]
    for key in values:
        if key not in required and key not in optional:
            raise unknown(f"{verb} key", key, ("do", *required, *optional))
    for key in required:
        if key not in values:
            raise missing(verb, key)
    return make(**values)
