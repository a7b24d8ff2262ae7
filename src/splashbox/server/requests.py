"""Reading a request: who calls, its parameters, and its body as strictly as a record."""

import asyncio
import re
from typing import get_args

from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope

from splashbox.core.refusals import Unreadable
from splashbox.files.strict_json import read_json
from splashbox.table.denials import Denied
from splashbox.table.tokens import Caller

_QUICK_TO_PARSE = 64 * 2**10
_WHOLE_NUMBER = re.compile(r"\s*([+-]?[0-9]{1,400})(?:\.0+)?\s*")


def caller_of(scope: Scope) -> Caller:
    """The secrets and the idempotency key in a request's headers."""
    headers = dict(scope["headers"])
    scheme, _, bearer = headers.get(b"authorization", b"").decode("latin-1").partition(" ")
    token = bearer.strip() if scheme.lower() == "bearer" else None
    keys = headers.get(b"splashbox-keys", b"").decode("latin-1").split()
    key = headers.get(b"idempotency-key", b"").decode("latin-1")
    return Caller.of(token, keys, key, action=scope["path"])


def read_parameter(text: str, declared: object) -> object:
    """A part of the URL as a JSON value. What is no number stays text, for the table to refuse."""
    is_number = declared is not str and int in (declared, *get_args(declared))
    number = is_number and _WHOLE_NUMBER.fullmatch(text)
    return int(number[1]) if number else text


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


async def parse_body(body: bytes) -> object:
    """The JSON value of a body, whatever Content-Type it came with."""
    try:
        text = body.decode().removeprefix("\ufeff")
    except UnicodeDecodeError:
        raise Unreadable("the request is not UTF-8") from None
    if len(text) > _QUICK_TO_PARSE:
        return await asyncio.to_thread(read_json, text)
    return read_json(text)
