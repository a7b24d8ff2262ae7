"""The OpenAPI schema, from the routes and the table's declared shapes.

`python -m splashbox.server.openapi` prints it.
"""

import inspect
import json
import re
from collections.abc import Iterable
from http import HTTPStatus
from types import NoneType
from typing import Any

from pydantic import TypeAdapter

from splashbox import __version__
from splashbox.core.events import Json
from splashbox.server.answers import JSON
from splashbox.server.game_types import page_types
from splashbox.server.routes import ROUTES, Route
from splashbox.table.shapes.answers import Problem

_PRIVATE = {"x-private": True}
_REFUSALS_OF_ANY_ROUTE = (403, 413, 422, 429, 503)
_UPLOAD = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
_TAGS = {"catalogue": "games", "opening": "rooms", "households": "rooms"}
_BEARER = {"type": "http", "scheme": "bearer", "description": "A household's key, or a token."}


class _Schemas:
    """Collects the named schemas. One is private unless something public has used it before."""

    def __init__(self) -> None:
        self.named: dict[str, Json] = {}
        self.private = False

    def of(self, declared: object, name: str | None = None) -> Json:
        """A type's schema, which refers to the named ones. With a `name` it becomes one."""
        adapter: TypeAdapter[Any] = TypeAdapter(list[declared])  # type: ignore[valid-type]
        listed = adapter.json_schema(ref_template="#/components/schemas/{model}")
        schema: Json = listed["items"]
        parts = ({name: schema} if name else {}) | listed.get("$defs", {})
        for key, part in parts.items():
            self.named.setdefault(key, part | _PRIVATE if self.private else part)
        return schema


def document() -> Json:
    """The whole schema."""
    schemas = _Schemas()
    health = _names("check_health", "GET", "/healthz", "operations")
    health["description"] = "200 while games can be saved."
    health_answers = _responses(200, {JSON: {"schema": schemas.of(dict[str, bool])}}, (), schemas)
    paths: Json = {"/healthz": {"get": {**health, "responses": health_answers}}}
    for route in sorted(ROUTES, key=lambda route: route.private):
        schemas.private = route.private
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    schemas.private = True
    for name, declared in page_types().items():
        schemas.of(declared, name)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Splashbox", "version": __version__},
        "paths": paths,
        "components": {
            "schemas": dict(sorted(schemas.named.items())),
            "securitySchemes": {"HTTPBearer": _BEARER},
        },
    }


def _names(name: str, method: str, path: str, subject: str) -> Json:
    """As in the first release, since generated clients name their methods and classes by these."""
    return {
        "operationId": re.sub(r"\W", "_", f"{name}{path}_{method.lower()}"),
        "summary": name.replace("_", " ").title(),
        "tags": [_TAGS.get(subject, subject)],
        "x-operation": name,
    }


def _operation(route: Route, schemas: _Schemas) -> Json:
    operation = route.operation
    content = {}
    if operation.answer is not NoneType:
        media_type = "text/plain" if route.file_name else JSON
        content = {media_type: {"schema": schemas.of(operation.answer)}}
    described = {
        **_names(route.name, route.method, route.path, operation.subject),
        "description": inspect.cleandoc(operation.description or ""),
        "security": [{"HTTPBearer": []}, {}],
        "parameters": _parameters(route, schemas),
        "responses": _responses(route.status, content, route.refusals, schemas),
    }
    if body := operation.parameters.get("body"):
        taken = _UPLOAD if body is bytes else {JSON: {"schema": schemas.of(body)}}
        described["requestBody"] = {"required": True, "content": taken}
    return described | _PRIVATE if route.private else described


def _parameters(route: Route, schemas: _Schemas) -> list[Json]:
    defaults = route.operation.defaults
    parameters = [
        {
            "name": name,
            "in": "path" if f"{{{name}}}" in route.path else "query",
            "required": name not in defaults,
            "schema": schemas.of(declared)
            | ({} if defaults.get(name) is None else {"default": defaults[name]}),
        }
        for name, declared in route.operation.parameters.items()
        if name != "body"
    ]
    if route.repeatable:
        parameters.append(_header("Idempotency-Key", "Random. A repeat has no second effect."))
    if route.private:
        parameters.append(_header("Splashbox-Keys", "Further secrets, with spaces between."))
    return parameters


def _header(name: str, description: str) -> Json:
    return {"name": name, "in": "header", "description": description, "schema": {"type": "string"}}


def _responses(status: int, content: Json, refusals: Iterable[int], schemas: _Schemas) -> Json:
    problem = {JSON: {"schema": schemas.of(Problem)}}
    contents = {status: content} | dict.fromkeys(
        sorted({*refusals, *_REFUSALS_OF_ANY_ROUTE}), problem
    )
    return {
        str(code): {"description": HTTPStatus(code).phrase} | ({"content": body} if body else {})
        for code, body in contents.items()
    }


if __name__ == "__main__":
    print(json.dumps(document(), indent=2))
