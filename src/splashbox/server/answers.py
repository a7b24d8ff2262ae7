"""Responses: JSON, compression, and refusals."""

import asyncio
import gzip
import json

from pydantic_core import PydanticSerializationError, to_json
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import Scope

from splashbox.core.refusals import Refusal
from splashbox.server.statuses import status_of
from splashbox.table import wire

JSON = "application/json"

RawHeaders = list[tuple[bytes, bytes]]


def encode(value: object) -> bytes:
    """An answer as JSON. pydantic's encoder is several times as fast as the standard library's."""
    try:
        return to_json(value)
    except PydanticSerializationError:  # It quotes text from a file that is no valid Unicode.
        return json.dumps(value, default=str).encode()


def accepts_gzip(scope: Scope) -> bool:
    """Whether the client can unpack a compressed body."""
    offers = Headers(scope=scope).get("accept-encoding", "").replace(" ", "").lower().split(",")
    return any(
        name == "gzip" and (not weight or weight.strip("q=0.") != "")
        for name, _, weight in (offer.partition(";") for offer in offers)
    )


async def compressed(scope: Scope, body: bytes, headers: RawHeaders) -> bytes:
    """The body, packed if the client can unpack it. The headers are given what says so."""
    headers.append((b"vary", b"Accept-Encoding"))
    if not accepts_gzip(scope):
        return body
    headers.append((b"content-encoding", b"gzip"))
    return await asyncio.to_thread(gzip.compress, body, 5)


def refuse(refusal: Refusal) -> Response:
    """The response that tells of a refusal."""
    status = status_of(refusal)
    headers = {"www-authenticate": "Bearer"} if status == 401 else {}
    if status == 503 or "retry_after" in refusal.details:
        headers["retry-after"] = str(refusal.details.get("retry_after", 1))
    if status == 405:
        headers["allow"] = str(refusal.details["allowed"])
    return Response(encode(wire.problem(refusal)), status, headers, JSON)
