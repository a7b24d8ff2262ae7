"""Responses: JSON that is serialised already, large bodies, and refusals."""

import asyncio
import gzip
import json
from collections.abc import Mapping, Sequence
from typing import Any

from starlette.requests import HTTPConnection
from starlette.responses import Response

from splashbox.core.refusals import Refusal, Unreadable, quote
from splashbox.server.shapes import Problem
from splashbox.table.denials import Denied

JSON = "application/json"

_EXPECTED = {
    "bool_type": "true or false",
    "dict_type": "an object with keys",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "list_type": "a list",
    "string_pattern_mismatch": "1 to 24 of a-z, 0-9 and -",
    "string_type": "text",
    "string_unicode": "valid Unicode text",
}


def answer(body: bytes, status: int = 200) -> Response:
    """JSON that is serialised already."""
    return Response(body, status, media_type=JSON)


def accepts_gzip(request: HTTPConnection) -> bool:
    """Whether the client can unpack a compressed body."""
    offers = request.headers.get("accept-encoding", "").replace(" ", "").lower().split(",")
    return any(
        name == "gzip" and (not weight or weight.strip("q=0.") != "")
        for name, _, weight in (offer.partition(";") for offer in offers)
    )


async def large_answer(request: HTTPConnection, body: bytes, media_type: str = JSON) -> Response:
    """A body that is worth compressing."""
    headers = {"vary": "Accept-Encoding"}
    if accepts_gzip(request):
        body = await asyncio.to_thread(gzip.compress, body, 5)
        headers["content-encoding"] = "gzip"
    return Response(body, headers=headers, media_type=media_type)


def refuse(refusal: Refusal) -> Response:
    """The `Problem` that a refusal is."""
    in_file = {"line": refusal.line, "cause": refusal.reason} if refusal.line else {}
    details = refusal.details | in_file
    problem = Problem(detail=str(refusal), code=refusal.code, details=details)
    status = refusal.status if isinstance(refusal, Denied) else 422
    headers = {"www-authenticate": "Bearer"} if status == 401 else {}
    if status == 503 or "retry_after" in details:
        headers["retry-after"] = str(details.get("retry_after", 1))
    # As ASCII, since it may quote text that is no valid Unicode.
    return Response(json.dumps(problem, default=str), status, headers, JSON)


def unreadable(errors: Sequence[Mapping[str, Any]]) -> Unreadable:
    """Put the first of pydantic's complaints in our own words. A misspelt key comes first."""
    error = min(errors, key=lambda error: error["type"] != "extra_forbidden")
    path = [part for part in error["loc"] if isinstance(part, str)]
    key = path[-1] if path else "body"
    if error["type"] == "extra_forbidden":
        reason = f"unknown key {quote(key)}"
    elif error["type"] == "missing":
        reason = "the request needs " + ("a body" if key == "body" else f'the key "{key}"')
    elif expected := _EXPECTED.get(error["type"]):
        reason = f"{key} must be {expected}, not {quote(error['input'])}"
    else:
        reason = f"{key}: {error['msg']}"
    return Unreadable(reason, details={"key": key})


def documented(status: int, shape: Any, *refusals: int) -> dict[str, Any]:
    """The arguments by which a route tells OpenAPI of its answer and its refusals."""
    everywhere = (403, 413, 422, 429, 503)
    return {
        "status_code": status,
        "response_model": shape,
        "responses": dict.fromkeys(sorted({*refusals, *everywhere}), _PROBLEM),
    }


_PROBLEM = {"content": {JSON: {"schema": {"$ref": "#/components/schemas/Problem"}}}}
