"""The JSON that the page gets of the ice. Its TypeScript types are generated from these.

A set of holes travels as a hexadecimal number with one bit a hole: `a1` is the lowest bit, and
the rest follow in reading order.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from splashbox.ice.dice import BluePicture
from splashbox.ice.events import FloeVerb, HoleVerb, Verb
from splashbox.ice.reasons import RefusalCode
from splashbox.ice.state import Task

Heading = Literal["e", "w", "s", "n", "se", "sw", "ne", "nw"]
"""Straight steps come first, so that a walk turns no more than it must."""


class IceHoleEvent(TypedDict):
    """A player does something at a hole."""

    do: HoleVerb
    hole: str


class IceFloeEvent(TypedDict):
    """A player changes the weather on a floe."""

    do: FloeVerb
    floe: str


class IceRollEvent(TypedDict):
    """The dice fall."""

    do: Literal["roll"]
    white: str
    blue: NotRequired[str]


class IceCatchEvent(TypedDict):
    """The rod comes up."""

    do: Literal["catch"]
    small: int
    big: int


class IceBareEvent(TypedDict):
    """The turn ends, or this round becomes the last."""

    do: Literal["end", "last-round"]


IceEvent = IceHoleEvent | IceFloeEvent | IceRollEvent | IceCatchEvent | IceBareEvent


class IceHindrance(TypedDict):
    """A reason for which a verb is refused at some holes."""

    verb: Verb
    code: RefusalCode
    holes: str


class IcePositionView(TypedDict):
    """A position. A set of holes is a hexadecimal number: one bit a hole, from `a1` row by row."""

    hacked: str
    """The holes that are open or frozen."""
    frozen: str
    thawed: str
    """All holes of the thawed floes."""
    broken: str
    """All holes of the floes that have a hacked hole."""
    emptied: str
    figures: list[str]
    """The hole of each seat that has started."""
    rod: str | None
    """The hole being fished, while a catch is awaited."""
    small: list[int]
    """Each seat's small fish, with its head start."""
    big: list[int]
    action: Task
    """What the pips pay for."""
    pips: int
    weather: BluePicture
    """The change of weather still to be made: drop, crystal, or calm for none."""
    drops_left: int
    crystals_left: int
    floes_left: int
    """The floes without a hacked hole."""
    walks: dict[Heading, str]
    """The holes that the pips can walk to, by the heading (n, ne, e…) of a walk's last step."""
    why_not: list[IceHindrance]
    """Why a hole is no target of an offered verb: the first entry of that verb that holds it."""
    goal: int
    """The fish that fill a tub, or the shared tub."""
    needed: int | None
    """The fish that players on one side still need."""


class IceShown(TypedDict):
    """What an event did."""

    stood: str | None
    """Where the acting figure stood before."""
    hole: str | None
    """The hole acted on, which for a catch is the rod's."""
    first: bool
    """Whether this is the floe's first hack, or the hole's first catch."""
