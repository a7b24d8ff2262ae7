"""What the page draws of the ice. It is made for every step of every move, so it is small."""

from functools import lru_cache
from typing import get_args

from splashbox.core.events import Event
from splashbox.core.parts.view import Types, View
from splashbox.ice.board import Board, Holes
from splashbox.ice.endings import fish_needed, floes_left
from splashbox.ice.events import HOLE_VERBS, Action
from splashbox.ice.faults import UnreadableCode
from splashbox.ice.hints import HintCode
from splashbox.ice.house_rules import WarningCode
from splashbox.ice.position import IcePosition
from splashbox.ice.reasons import RefusalCode
from splashbox.ice.refusals import hindrances
from splashbox.ice.rules import crystals_left, drops_left, obstacles, offered
from splashbox.ice.shapes import Heading, IceEvent, IcePositionView, IceShown
from splashbox.ice.state import EndingCode
from splashbox.ice.tutorial import LessonCode

_HEADINGS: tuple[Heading, ...] = get_args(Heading)


def _position(position: IcePosition) -> IcePositionView:
    board, verbs = position.setup.board, offered(position)
    walks: dict[Heading, str] = {}
    if "step" in verbs:
        walks = _walks(board, position.figures[position.turn], obstacles(position), position.pips)
    return {
        "hacked": f"{position.hacked:x}",
        "frozen": f"{position.frozen:x}",
        "thawed": f"{position.thawed:x}",
        "broken": f"{position.broken:x}",
        "emptied": f"{position.emptied:x}",
        "figures": [board.name[figure] for figure in position.figures],
        "rod": board.name.get(position.rod),
        "small": list(position.small),
        "big": list(position.big),
        "action": position.action,
        "pips": position.pips,
        "weather": position.weather,
        "drops_left": drops_left(position),
        "crystals_left": crystals_left(position),
        "floes_left": floes_left(position),
        "walks": walks,
        "why_not": [
            {"verb": verb, "code": code, "holes": f"{holes:x}"}
            for verb in verbs
            for code, holes in hindrances(position, verb).items()
            if holes
        ],
        "goal": position.setup.goal,
        "needed": fish_needed(position, position.turn) if position.rules.together else None,
    }


def _walks(board: Board, start: Holes, blocked: Holes, pips: int) -> dict[Heading, str]:
    """Spread out from the start, ring by ring, and note from which side each hole is entered."""
    moves = _moves(board)
    entered = dict.fromkeys(_HEADINGS, 0)
    ring = start
    for _ in range(pips):
        waiting = outer = board.around(ring) & ~blocked
        blocked |= outer
        for heading, inside, up, down in moves:
            if reached := (ring & inside) << up >> down & waiting:
                entered[heading] |= reached
                waiting ^= reached
        ring = outer
    return {heading: f"{holes:x}" for heading, holes in entered.items() if holes}


@lru_cache(maxsize=32)
def _moves(board: Board) -> list[tuple[Heading, Holes, int, int]]:
    """Each heading, the holes that it does not lead off a side from, and its two bit shifts."""
    west_side, east_side = board.left_edge, board.right_edge
    return [
        (
            heading,
            board.all & ~(east_side if "e" in heading else west_side if "w" in heading else 0),
            ("e" in heading) + ("s" in heading) * board.width,
            ("w" in heading) + ("n" in heading) * board.width,
        )
        for heading in _HEADINGS
    ]


def _shown(before: IcePosition, event: Event, after: IcePosition) -> IceShown:
    name, figures = before.setup.board.name, before.figures
    hole = event.place if isinstance(event, Action) and event.do in HOLE_VERBS else None
    return {
        "stood": name[figures[before.turn]] if before.turn < len(figures) else None,
        "hole": hole or name.get(before.rod),
        "first": before.broken != after.broken or before.emptied != after.emptied,
    }


VIEW = View(
    _position,
    IcePositionView,
    _shown,
    IceShown,
    None,
    Types(IceEvent, RefusalCode, HintCode, LessonCode, EndingCode, WarningCode, UnreadableCode),
)
