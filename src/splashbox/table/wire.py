"""Rooms as the JSON that `shapes` declares.

A position is by far the largest part, and stands both in a room and in its last step. So JSON is
put together here from pieces that are each serialised once.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from pydantic_core import to_json

from splashbox.core.events import Json
from splashbox.core.game import Game
from splashbox.core.house_rules import HouseRules
from splashbox.core.position import Position, summary
from splashbox.table.changes import KINDS, Change, Play, Step
from splashbox.table.seats import Seat
from splashbox.table.state import State


def members(value: Json) -> bytes:
    """An object's JSON without its braces."""
    return to_json(value)[1:-1]


def player(seat: Seat) -> Json:
    """A seat without its secret."""
    return {
        "name": seat.name,
        "colour": seat.colour,
        "picture": seat.picture,
        "bot": seat.bot,
        "remote": seat.remote,
        "free": seat.free,
    }


def standing(position: Position) -> Json:
    """The summary without its legal events."""
    outcome = position.outcome
    return {
        "over": outcome is not None,
        "winners": outcome.winners if outcome else (),
        "turn": None if outcome else position.turn,
        "awaits": position.awaits,
        "scores": position.scores,
    }


def card(state: State) -> Json:
    """A room as its household's list shows it."""
    return _heading(state) | standing(state.position)


def _heading(state: State) -> Json:
    terms = state.terms
    return {
        "id": terms.id,
        "version": state.version,
        "game": terms.game.name,
        "players": [player(seat) for seat in state.seats],
        "tutorial": terms.tutorial,
        "switches": terms.switches,
        "next": state.next,
    }


@lru_cache(maxsize=256)
def _rules(rules: HouseRules) -> bytes:
    return to_json(rules.to_json())


def moment(game: Game[Any], position: Position, *, tutorial: bool = False) -> bytes:
    """The members of a `Moment`."""
    described, outcome = summary(position), position.outcome
    described["ending"] = outcome and outcome.reason
    described["lesson"] = game.tutorial.lesson(position) if tutorial else None
    described["position"] = game.view.position(position)
    return members(described)


def step(game: Game[Any], played: Step, after: bytes) -> bytes:
    """A `Step`, given the moment after it."""
    before, event, position, frames = played
    shown = game.view.shown(before, event, position)
    head = members({"seat": before.turn, "event": event.to_json(), "shown": shown})
    return b'{%b,"frames":%b,%b}' % (head, frames or b"null", after)


def array(items: Iterable[bytes]) -> bytes:
    """A JSON array of values that are serialised already."""
    return b"[%b]" % b",".join(items)


class Version:
    """One version of a room and the change that made it, serialised once for all who ask."""

    __slots__ = ("_change_json", "_moment", "change", "state")

    def __init__(self, state: State, change: Change | None = None) -> None:
        self.state = state
        self.change = change
        self._moment = self._change_json = b""

    def shrink(self, *, frames: bool) -> None:
        """Forget the JSON, which can be made again, and if asked the frames, which cannot."""
        self._moment = self._change_json = b""
        if frames and isinstance(self.change, Play):
            self.change = Play(tuple(step._replace(frames=None) for step in self.change.steps))

    def room(self, changes: Sequence["Version"], connected: list[int], token: str | None) -> bytes:
        """The `Room`, for the holder of a token."""
        state = self.state
        head = _heading(state)
        head["undo_seat"] = state.undo_seat
        head["connected"] = connected
        head["you"] = {"host": state.is_host(token), "seats": state.seats_of(token)}
        made = b",".join([version._change() for version in changes])
        parts = members(head), _rules(state.terms.rules), self._at(state.position), made
        return b'{%b,"rules":%b,%b,"changes":[%b]}' % parts

    def _at(self, position: Position) -> bytes:
        terms = self.state.terms
        if position is not self.state.position:
            return moment(terms.game, position, tutorial=terms.tutorial)
        self._moment = self._moment or moment(terms.game, position, tutorial=terms.tutorial)
        return self._moment

    def _change(self) -> bytes:
        if not self._change_json:
            change, game = self.change, self.state.terms.game
            assert change is not None, "version 0 is nobody's change"
            steps = change.steps if isinstance(change, Play) else ()
            self._change_json = b'{"version":%d,"kind":"%b","steps":%b}' % (
                self.state.version,
                KINDS[type(change)].encode(),
                array([step(game, played, self._at(played.after)) for played in steps]),
            )
        return self._change_json
