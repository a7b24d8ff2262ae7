"""HTTP over the table: a request becomes an operation, and its answer becomes a response."""

import asyncio
import gc
import io
import json
import re
from collections import defaultdict
from typing import Any, get_args

from pydantic_core import PydanticSerializationError, to_json
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from splashbox.core.refusals import Refusal, Unreadable
from splashbox.files.rule_files import LARGEST_RULE_FILE
from splashbox.files.shelf import LARGEST_SHELF
from splashbox.files.strict_json import read_json
from splashbox.server.limits import Limits, client_of
from splashbox.server.settings import Settings
from splashbox.table.operations import OPERATIONS, Operation
from splashbox.table.refusals import TableRefusal, status_of
from splashbox.table.rooms import wire
from splashbox.table.table import Table
from splashbox.table.tokens import Caller

JSON = "application/json"

_LARGE_FILE = 16 * 2**20
_UPLOAD_SECONDS = 1800
_SILENCE_SECONDS = 30
"""A tablet that falls asleep in mid-upload must not keep the others' large imports waiting."""
_QUICK_TO_PARSE = 64 * 2**10
_WHOLE_NUMBER = re.compile(r"\s*([+-]?[0-9]{1,400})(?:\.0+)?\s*")


class Api:
    """Answers the routes that the table's operations declare."""

    def __init__(self, table: Table, settings: Settings, limits: Limits) -> None:
        self._table, self._limits = table, limits
        self._large_imports = asyncio.Lock()
        """An import holds its file in memory, so large ones are read one at a time."""
        uploads = ("create_room", "check_record", "replay_file", "edit_household")
        self._largest_body = defaultdict(
            lambda: settings.max_body_bytes,
            dict.fromkeys(uploads, settings.max_upload_bytes),
            read_rules_file=LARGEST_RULE_FILE,
            import_shelf=LARGEST_SHELF,
        )

    def routes(self) -> list[Route]:
        """One route for each path, so that a wrong method is told all the right ones."""
        return [self._route(path) for path in dict.fromkeys(op.path for op in OPERATIONS.values())]

    def _route(self, path: str) -> Route:
        methods: dict[str, Operation[Any]] = {
            each.method: each for each in OPERATIONS.values() if each.path == path
        }

        async def answer(request: Request) -> Response:
            operation = methods["GET" if request.method == "HEAD" else request.method]
            request.scope["operation"] = operation.name
            if operation.name == "import_shelf" and _may_be_large(request):
                async with self._large_imports:
                    gc.collect()  # The traceback of a refusal may still hold an earlier file.
                    return await self._answer(operation, request)
            return await self._answer(operation, request)

        return Route(path, answer, methods=list(methods), name=next(iter(methods.values())).name)

    async def _answer(self, operation: Operation[Any], request: Request) -> Response:
        given, declared = {**request.query_params, **request.path_params}, operation.parameters
        arguments = {
            key: read_parameter(given[key], declared[key])
            for key in declared
            if key in given and key != "body"
        }
        if "body" in declared:
            body = await _read_body(request, self._largest_body[operation.name])
            if body or "body" not in operation.defaults:
                arguments["body"] = body if declared["body"] is bytes else await _parse_body(body)
        answer = await self._call(operation, request, arguments)
        if isinstance(answer, str):
            saved_as = f'attachment; filename="{_file_name(operation, answer)}"'
            return PlainTextResponse(answer, headers={"content-disposition": saved_as})
        if answer is None:
            return Response(status_code=operation.status)
        return Response(encode(answer), operation.status, media_type=JSON)

    async def _call(
        self, operation: Operation[Any], request: Request, arguments: dict[str, Any]
    ) -> Any:
        """Call an operation, within the client's allowances."""
        limits, client, caller = self._limits, client_of(request.scope), _caller_of(request)
        match operation.name:
            case "create_room" | "create_tutorial":
                limits.rooms.spend(client)
            case "play_again" if not await self._has_next(arguments):
                limits.rooms.spend(client)
            case "open_puzzle" | "edit_household":
                limits.small_saves.spend(client)
            case "redeem_code":
                limits.guesses.spend(client)
            case "import_shelf":
                limits.imports.spend(client)
        answer = await operation(self._table, caller, **arguments)
        match operation.name:
            case "redeem_code":
                limits.guesses.give_back(client)
            case "import_shelf":
                limits.imports.add(client, answer["added"])
        return answer

    async def _has_next(self, arguments: dict[str, Any]) -> bool:
        """Whether "play again" only follows the others, and so opens no room."""
        return bool(
            (await OPERATIONS["get_room"](self._table, Caller(), id=arguments["id"]))["next"]
        )


def read_parameter(text: str, declared: object) -> object:
    """A part of the URL as a JSON value. What is no number stays text, for the table to refuse."""
    number = int in (declared, *get_args(declared)) and _WHOLE_NUMBER.fullmatch(text)
    return int(number[1]) if number else text


def encode(value: object) -> bytes:
    """An answer as JSON. pydantic's encoder is several times as fast as the standard library's."""
    try:
        return to_json(value)
    except PydanticSerializationError:  # The answer quotes a file that is no valid Unicode.
        return json.dumps(value, default=str).encode()


def refuse(refusal: Refusal) -> Response:
    """The response that tells of a refusal."""
    status = status_of(refusal)
    headers = {"www-authenticate": "Bearer"} if status == 401 else {}
    if status == 503 or "retry_after" in refusal.details:
        headers["retry-after"] = str(refusal.details.get("retry_after", 1))
    if status == 405:
        headers["allow"] = str(refusal.details["allowed"])
    return Response(encode(wire.refused(refusal)), status, headers, JSON)


def _caller_of(request: Request) -> Caller:
    headers = request.headers
    scheme, _, bearer = headers.get("authorization", "").partition(" ")
    token = bearer.strip() if scheme.lower() == "bearer" else None
    keys = headers.get("splashbox-keys", "").split()
    return Caller.of(token, keys, headers.get("idempotency-key"), action=request.scope["path"])


def _may_be_large(request: Request) -> bool:
    return int(request.headers.get("content-length", _LARGE_FILE)) >= _LARGE_FILE


async def _read_body(request: Request, limit: int) -> bytes:
    body = io.BytesIO()  # It gives its bytes up without copying them.
    try:
        async with asyncio.timeout(_UPLOAD_SECONDS), asyncio.timeout(_SILENCE_SECONDS) as silence:
            async for chunk in request.stream():
                silence.reschedule(asyncio.get_running_loop().time() + _SILENCE_SECONDS)
                body.write(chunk)
                if body.tell() > limit:
                    raise TableRefusal("too-large", limit=limit)
    except TimeoutError:
        raise TableRefusal("busy") from None
    return body.getvalue()


async def _parse_body(body: bytes) -> object:
    """The JSON value of a body, whatever Content-Type it came with."""
    try:
        text = body.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Unreadable("the request is not UTF-8") from None
    if len(text) > _QUICK_TO_PARSE:
        return await asyncio.to_thread(read_json, text)
    return read_json(text)


def _file_name(operation: Operation[Any], text: str) -> str:
    if operation.name == "export_shelf":
        return "splashbox-games.json"
    header = json.loads(text.partition("\n")[0])
    return f"splashbox-{header['game']}.jsonl"
