"""Reading request bodies: within a limit, and by the same strict JSON as records."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive

from splashbox.core.refusals import Unreadable
from splashbox.core.strict_json import read_json
from splashbox.server.settings import Settings
from splashbox.table.denials import Denied

UPLOAD = {
    "requestBody": {
        "description": "A file's bytes, in any Unicode encoding.",
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}
"""How OpenAPI describes the body of an upload."""

_QUICK_TO_PARSE = 64 * 2**10


async def read_body(receive: Receive, limit: int) -> bytes:
    """The body. Reading stops as soon as it is over the limit."""
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] != "http.request":
            raise ClientDisconnect
        body += message.get("body", b"")
        if len(body) > limit:
            raise Denied("too-large", limit=limit)
        if not message.get("more_body"):
            return bytes(body)


def parse_body(body: bytes) -> object:
    """The JSON value of a body."""
    try:
        return read_json(body.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Unreadable("the request is not UTF-8") from None


class StrictRoute(APIRoute):
    """Hands FastAPI a body that is already read, whatever Content-Type it came with."""

    def body_limit(self, settings: Settings) -> int:
        return settings.max_body_bytes

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        if self.body_field is None:
            return handle

        async def handle_strictly(request: Request) -> Response:
            body = await read_body(
                request.receive, self.body_limit(request.app.state.parts.settings)
            )
            if len(body) > _QUICK_TO_PARSE:
                value = await asyncio.to_thread(parse_body, body)
            else:
                value = parse_body(body)
            return await handle(_ParsedRequest(request, body, value))

        return handle_strictly


class RecordRoute(StrictRoute):
    """A route whose JSON may hold a whole record."""

    def body_limit(self, settings: Settings) -> int:
        return settings.max_upload_bytes


class _ParsedRequest(Request):
    def __init__(self, request: Request, body: bytes, value: object) -> None:
        headers = [(b"content-type", b"application/json"), *request.scope["headers"]]
        super().__init__({**request.scope, "headers": headers}, request.receive)
        self._bytes, self._value = body, value

    async def body(self) -> bytes:
        return self._bytes

    async def json(self) -> object:
        return self._value
