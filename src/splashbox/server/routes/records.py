"""Downloading, uploading and replaying records."""

import json

from fastapi import APIRouter, Request, Response

from splashbox.server.answers import documented, large_answer
from splashbox.server.bodies import UPLOAD, read_body
from splashbox.server.context import Asking
from splashbox.server.shapes import CheckedRecord
from splashbox.table import replays
from splashbox.table.referee import work_out
from splashbox.table.shapes import Replay

router = APIRouter(tags=["records"])


class _RecordResponse(Response):
    media_type = "text/plain"


@router.get("/api/rooms/{id}/record", response_class=_RecordResponse, **documented(200, None, 404))
async def get_record(id: str, request: Request, context: Asking) -> Response:
    """The game so far as JSON Lines, without undone events."""
    room = await context.table.current(id)
    response = await large_answer(request, (await room.record()).encode(), "text/plain")
    name = f"splashbox-{room.state.terms.game.name}.jsonl"
    response.headers["content-disposition"] = f'attachment; filename="{name}"'
    return response


@router.get("/api/rooms/{id}/replay", **documented(200, Replay, 404))
async def replay_room(id: str, request: Request, context: Asking, start: int = 0) -> Response:
    """The room's win chances and turning points, and up to 200 steps after the first `start`."""
    room = await context.table.current(id)
    record, seats = await room.record(), room.state.seats
    page = await work_out(context.table.thinkers, replays.replay_page, record, start, seats)
    return await large_answer(request, page)


@router.post("/api/replays", openapi_extra=UPLOAD, **documented(200, Replay))
async def replay_file(request: Request, context: Asking, start: int = 0) -> Response:
    """The same for a record's file. Nothing is stored."""
    content = await read_body(request.receive, context.settings.max_upload_bytes)
    page = await work_out(context.table.thinkers, replays.replay_page, content, start)
    return await large_answer(request, page)


@router.post("/api/records", openapi_extra=UPLOAD, **documented(200, CheckedRecord))
async def check_record(request: Request, context: Asking) -> Response:
    """Check a record's file, and give its clean text. Nothing is stored."""
    content = await read_body(request.receive, context.settings.max_upload_bytes)
    checked = await work_out(context.table.thinkers, replays.check_record, content)
    return await large_answer(request, json.dumps(checked).encode())
