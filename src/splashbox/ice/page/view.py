"""All that the page draws of the ice. The page's types are generated from the TypedDicts."""

from collections.abc import Iterator
from typing import Literal, NotRequired, cast

from typing_extensions import TypedDict

from splashbox.core.events import END, Event
from splashbox.core.parts.view import Types, View
from splashbox.core.refusals import Illegal
from splashbox.ice.bots.hints import HintCode
from splashbox.ice.material.board import each
from splashbox.ice.material.dice import BluePicture
from splashbox.ice.material.events import HOLE_VERBS, Action, FloeVerb, HoleVerb, Verb
from splashbox.ice.material.house_rules import WarningCode
from splashbox.ice.material.unreadable import UnreadableCode
from splashbox.ice.page.tutorial import LessonCode
from splashbox.ice.rules.moves import PAID_VERBS, may_end, obstacles, offered
from splashbox.ice.rules.position import IcePosition
from splashbox.ice.rules.refusals import RefusalCode, refusals_by_hole, why_not, why_not_now
from splashbox.ice.rules.state import (
    EndingCode,
    Task,
    crystals_left,
    drops_left,
    fish_needed,
    floes_left,
)

ReasonCode = Literal["fish", "points", "big-fish", "together", "missing"]
"""Why the winners won, or for players on one side whether they did."""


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


class IceRefusedHoles(TypedDict):
    """The holes at which a verb gets one refusal."""

    verb: Verb
    code: RefusalCode
    holes: str


class IceResult(TypedDict):
    """How a game came out."""

    full_tubs: list[int]
    """The seats whose own tub is full."""
    reason: ReasonCode


class IcePositionView(TypedDict):
    """A position. A set of holes is a hexadecimal number: one bit a hole, from `a1` row by row."""

    hacked: str
    """The holes that are open or frozen."""
    frozen: str
    thawed: str
    """All holes of the thawed floes."""
    broken: str
    """All holes of the floes that have a hacked hole."""
    flags: str
    """All holes of the floes that have a flag, because they are still to be hacked."""
    emptied: str
    figures: list[str]
    """The hole of each seat that has started."""
    rod: str | None
    """The hole being fished, while a catch is awaited."""
    small: list[int]
    """Each seat's small fish, with its head start."""
    big: list[int]
    dice: list[str]
    """The faces of the latest roll, white first."""
    action: Task
    """What the pips pay for."""
    pips: int
    weather: BluePicture
    """The change of weather still to be made: drop, crystal, or calm for none."""
    drops_left: int
    crystals_left: int
    floes_left: int
    """The floes without a hacked hole."""
    walks: dict[str, str]
    """Each hole that the pips can walk to, and the hole before it on a shortest walk."""
    why_not: list[IceRefusedHoles]
    """Why a hole is no target of an offered verb: the first entry of that verb that has it."""
    why_no_pips: RefusalCode | None
    """Why the white die offers the awaited player nothing."""
    why_no_end: RefusalCode | None
    """Why the awaited player may not end the turn."""
    goal: int
    """The fish that fill a tub, or the shared tub."""
    needed: int | None
    """The fish that players on one side still need."""
    result: IceResult | None


class IceShown(TypedDict):
    """What an event did."""

    hole: str | None
    """The hole acted on, which for a catch is the rod's."""
    first: bool
    """Whether this is the hole's first catch."""


def _position(position: IcePosition) -> IcePositionView:
    board, verbs = position.setup.board, offered(position)
    dice, playing = position.dice, position.awaits == "player"
    paid = PAID_VERBS[position.action][0]
    spent = playing and paid not in verbs
    return {
        "hacked": f"{position.hacked:x}",
        "frozen": f"{position.frozen:x}",
        "thawed": f"{position.thawed:x}",
        "broken": f"{position.broken:x}",
        "flags": f"{board.all ^ position.broken:x}",
        "emptied": f"{position.emptied:x}",
        "figures": [board.name[figure] for figure in position.figures],
        "rod": board.name.get(position.rod),
        "small": list(position.small),
        "big": list(position.big),
        "dice": [face for face in (dice.white, dice.blue) if face] if dice else [],
        "action": position.action,
        "pips": position.pips,
        "weather": position.weather,
        "drops_left": drops_left(position),
        "crystals_left": crystals_left(position),
        "floes_left": floes_left(position),
        "walks": dict(_walks(position)) if "step" in verbs else {},
        "why_not": [
            {"verb": verb, "code": code, "holes": f"{holes:x}"}
            for verb in verbs
            for code, holes in refusals_by_hole(position, verb).items()
            if holes
        ],
        "why_no_pips": _code(why_not_now(position, paid)) if spent else None,
        "why_no_end": _code(why_not(position, END)) if playing and not may_end(position) else None,
        "goal": position.setup.goal,
        "needed": fish_needed(position, position.turn) if position.rules.together else None,
        "result": _result(position, position.outcome.winners) if position.outcome else None,
    }


def _code(refusal: Illegal) -> RefusalCode:
    return cast(RefusalCode, refusal.code)


def _result(position: IcePosition, winners: tuple[int, ...]) -> IceResult:
    if position.rules.together:
        return {"full_tubs": [], "reason": "together" if winners else "missing"}
    fish = [small + big for small, big in zip(position.small, position.big, strict=True)]
    reason: ReasonCode = "points"
    if position.rules.big_points == 1:
        reason = "fish"
    elif any(fish[seat] < max(fish) for seat in winners):
        reason = "big-fish"
    full = [seat for seat in range(position.players) if not fish_needed(position, seat)]
    return {"full_tubs": full, "reason": reason}


def _walks(position: IcePosition) -> Iterator[tuple[str, str]]:
    """Spread out from the figure, ring by ring. A straight step is preferred to a diagonal one."""
    board, ring, blocked = (
        position.setup.board,
        position.figures[position.turn],
        obstacles(position),
    )
    for _ in range(position.pips):
        outer = board.around(ring) & ~blocked
        for hole in each(outer):
            behind = board.touching[hole] & ring
            straight = behind & (hole << 1 | hole >> 1 | hole << board.width | hole >> board.width)
            yield board.name[hole], board.name[next(each(straight or behind))]
        ring, blocked = outer, blocked | outer


def _shown(before: IcePosition, event: Event, after: IcePosition) -> IceShown:
    hole = event.place if isinstance(event, Action) and event.do in HOLE_VERBS else None
    return {
        "hole": hole or before.setup.board.name.get(before.rod),
        "first": before.emptied != after.emptied,
    }


VIEW = View(
    _position,
    IcePositionView,
    _shown,
    IceShown,
    None,
    Types(IceEvent, RefusalCode, HintCode, LessonCode, EndingCode, WarningCode, UnreadableCode),
)
