"""A short way to the busiest route.

FastAPI's routing and dependencies cost more than a move itself. So moves are recognised here and
handed to the very same route function, which FastAPI still describes in the schema.
"""

import re

from fastapi import FastAPI
from pydantic import TypeAdapter, ValidationError
from starlette.types import Receive, Scope, Send

from splashbox.server.answers import unreadable
from splashbox.server.bodies import parse_body, read_body
from splashbox.server.context import context_of
from splashbox.server.routes import play
from splashbox.server.shapes import Move

_PATH = re.compile("/api/rooms/([^/]+)/events")
_MOVE = TypeAdapter(Move).validator
_ROUTE = next(r for r in play.router.routes if getattr(r, "endpoint", None) is play.play_event)


class MoveShortcut:
    """ASGI middleware inside the `Guard`, which answers any refusal."""

    def __init__(self, api: FastAPI) -> None:
        self._api = api
        self._parts = api.state.parts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "POST" and _PATH.fullmatch(scope["path"])
        if not found:
            await self._api(scope, receive, send)
            return
        scope["route"] = _ROUTE
        context = context_of(self._parts, scope)
        body = parse_body(await read_body(receive, context.settings.max_body_bytes))
        try:
            move = _MOVE.validate_python(body)
        except ValidationError as error:
            raise unreadable(error.errors()) from None
        response = await play.play_event(found[1], move, context)
        await response(scope, receive, send)
