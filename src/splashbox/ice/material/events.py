"""The events of Ice Fishing."""

import re
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Literal, get_args

from splashbox.core.events import SHARED_FORMS, Event, Form, Json, read_by_form
from splashbox.core.refusals import quote
from splashbox.core.values import read_count, read_text
from splashbox.ice.material.dice import read_face
from splashbox.ice.material.house_rules import MOST_FISH
from splashbox.ice.material.unreadable import unreadable

HoleVerb = Literal["start", "step", "hack", "fish", "freeze", "reopen"]
FloeVerb = Literal["thaw", "refreeze"]
Verb = Literal[HoleVerb, FloeVerb]

HOLE_VERBS: tuple[HoleVerb, ...] = get_args(HoleVerb)
FLOE_VERBS: tuple[FloeVerb, ...] = get_args(FloeVerb)
VERBS: tuple[Verb, ...] = get_args(Verb)


@dataclass(frozen=True, slots=True)
class Action(Event):
    """A player does something at a place: a hole such as "e4", or a floe such as "H"."""

    do: Verb
    place: str

    def to_json(self) -> Json:
        """The event as it stands in a record."""
        return {"do": self.do, "floe" if self.do in FLOE_VERBS else "hole": self.place}


@dataclass(frozen=True, slots=True)
class Roll(Event):
    """The dice fall. `blue` is None in a game without the blue die."""

    do: ClassVar[str] = "roll"
    white: str
    blue: str | None = None

    def to_json(self) -> Json:
        """The event as it stands in a record."""
        return {"do": self.do, "white": self.white} | ({"blue": self.blue} if self.blue else {})


@dataclass(frozen=True, slots=True)
class Catch(Event):
    """The rod comes up with all the fish that were under its hole."""

    do: ClassVar[str] = "catch"
    small: int
    big: int

    def to_json(self) -> Json:
        """The event as it stands in a record."""
        return {"do": self.do, "small": self.small, "big": self.big}


def read_event(data: object) -> Event:
    """An event from its JSON form."""
    return read_by_form(data, _FORMS)


def _at_hole(verb: Verb, hole: object) -> Action:
    name = read_text(hole, "a hole")
    if not re.fullmatch("[a-z][0-9]{1,2}", name):
        raise unreadable("not-a-hole", value=quote(hole))
    return Action(verb, name)


def _at_floe(verb: Verb, floe: object) -> Action:
    letter = read_text(floe, "a floe")
    if not re.fullmatch("[a-z]", letter):
        raise unreadable("not-a-floe", value=quote(floe))
    return Action(verb, letter.upper())


def _roll(**faces: object) -> Roll:
    blue = read_face(faces["blue"], "blue") if "blue" in faces else None
    return Roll(read_face(faces["white"], "white"), blue)


def _catch(small: object, big: object) -> Catch:
    return Catch(read_count(small, "small", 0, MOST_FISH), read_count(big, "big", 0, MOST_FISH))


_FORMS: dict[str, Form] = {
    **{verb: Form(partial(_at_hole, verb), ("hole",)) for verb in HOLE_VERBS},
    **{verb: Form(partial(_at_floe, verb), ("floe",)) for verb in FLOE_VERBS},
    **SHARED_FORMS,
    "roll": Form(_roll, ("white",), ("blue",)),
    "catch": Form(_catch, ("small", "big")),
}
