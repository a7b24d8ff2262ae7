"""From an HTTP request to an operation, and from its answer to a response."""

from starlette.datastructures import QueryParams
from starlette.types import Receive, Scope, Send

from splashbox.files.rule_files import LARGEST_RULE_FILE
from splashbox.server.answers import RawHeaders, compressed, encode
from splashbox.server.limits import Allowance, Limits, client_of
from splashbox.server.requests import caller_of, parse_body, read_body, read_parameter
from splashbox.server.routes import Route
from splashbox.server.settings import Settings
from splashbox.table.shelf_file import LARGEST_SHELF
from splashbox.table.table import Table


class Endpoint:
    """The ASGI application of one route. The `Guard` around it answers any refusal."""

    def __init__(self, route: Route, table: Table, settings: Settings, limits: Limits) -> None:
        self._route, self._operation, self._table = route, route.operation, table
        self._declared = dict(self._operation.parameters)
        self._body = self._declared.pop("body", None)
        self._body_limit = {
            "message": settings.max_body_bytes,
            "rules": LARGEST_RULE_FILE,
            "record": settings.max_upload_bytes,
            "shelf": LARGEST_SHELF,
        }[route.body_limit]
        self._allowance: Allowance | None = (
            getattr(limits, route.allowance) if route.allowance else None
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        caller, arguments = caller_of(scope), await self._arguments(scope, receive)
        is_free = self._route.is_free and await self._route.is_free(self._table, arguments)
        allowance = None if is_free else self._allowance
        if allowance:
            allowance.spend(client_of(scope))
        answer = await self._operation(self._table, caller, **arguments)
        if allowance:
            allowance.adjust(client_of(scope), self._route.cost(answer) - 1)
        body, headers = self._content(answer)
        if self._route.compressed:
            body = await compressed(scope, body, headers)
        if answer is not None:
            headers.append((b"content-length", b"%d" % len(body)))
        await send(
            {"type": "http.response.start", "status": self._route.status, "headers": headers}
        )
        await send({"type": "http.response.body", "body": body})

    async def _arguments(self, scope: Scope, receive: Receive) -> dict[str, object]:
        given = scope["path_params"]
        if scope["query_string"]:
            given = {**QueryParams(scope["query_string"]), **given}
        declared = self._declared
        arguments = {
            key: read_parameter(given[key], declared[key]) for key in declared if key in given
        }
        if self._body is not None:
            content = await read_body(receive, self._body_limit)
            arguments["body"] = content if self._body is bytes else await parse_body(content)
        return arguments

    def _content(self, answer: object) -> tuple[bytes, RawHeaders]:
        if answer is None:
            return b"", []
        if self._route.file_name and isinstance(answer, str):
            saved_as = f'attachment; filename="{self._route.file_name(answer)}"'.encode()
            text = b"text/plain; charset=utf-8"
            return answer.encode(), [(b"content-type", text), (b"content-disposition", saved_as)]
        return encode(answer), [(b"content-type", b"application/json")]
