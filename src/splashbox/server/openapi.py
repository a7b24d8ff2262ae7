"""The OpenAPI schema of the table's operations. `python -m splashbox.server.openapi` prints it."""

import inspect
import json
from collections.abc import Callable, Iterator
from functools import cache
from types import NoneType
from typing import Any, Literal

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from splashbox import __version__
from splashbox.core.events import Json
from splashbox.core.house_rules import Rule, RuleKind
from splashbox.core.refusals import NotInstalledCode, UnreadableCode
from splashbox.games import GAMES
from splashbox.server.api import JSON
from splashbox.table.operations import OPERATIONS, Operation
from splashbox.table.refusals import TableRefusalCode
from splashbox.table.shapes.answers import Refused

_BEARER = {"type": "http", "scheme": "bearer", "description": "A household's key, or a token."}
_UPLOAD = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
_IDEMPOTENCY_KEY = {"name": "Idempotency-Key", "in": "header", "schema": {"type": "string"}}
_RULE_TYPES: dict[RuleKind, object] = {
    "count": int,
    "number": float,
    "switch": bool,
    "list": list[str],
    "counts": list[int],
}


@cache
def document() -> Json:
    """The whole schema."""
    named: dict[str, Json] = {}

    def schema_of(declared: Any) -> Json:
        # Inside a list, the type is referred to by its name and not written out.
        adapter: TypeAdapter[Any] = TypeAdapter(list[declared])
        listed = adapter.json_schema(ref_template="#/components/schemas/{model}")
        named.update(listed.get("$defs", {}))
        return dict(listed["items"])

    paths: Json = {}
    for each in OPERATIONS.values():
        paths.setdefault(each.path, {})[each.method.lower()] = _describe(each, schema_of)
    for name, declared in _page_types():
        named.setdefault(name, schema_of(declared))
    return {
        "openapi": "3.1.0",
        "info": {"title": "Splashbox", "version": __version__},
        "paths": paths,
        "security": [{"HTTPBearer": []}, {}],
        "components": {
            "schemas": dict(sorted(named.items())),
            "securitySchemes": {"HTTPBearer": _BEARER},
        },
    }


def _describe(operation: Operation[Any], schema_of: Callable[[Any], Json]) -> Json:
    def content(declared: Any) -> Json:
        return {"text/plain" if declared is str else JSON: {"schema": schema_of(declared)}}

    granted: Json = {"description": "Granted."}
    if operation.answer is not NoneType:
        granted["content"] = content(operation.answer)
    parameters: list[Json] = [
        {
            "name": name,
            "in": "path" if f"{{{name}}}" in operation.path else "query",
            "required": name not in operation.defaults,
            "schema": schema_of(declared),
        }
        for name, declared in operation.parameters.items()
        if name != "body"
    ]
    described: Json = {
        "operationId": operation.name,
        "description": inspect.cleandoc(operation.description or ""),
        "parameters": [*parameters, _IDEMPOTENCY_KEY] if operation.method == "POST" else parameters,
        "responses": {
            str(operation.status): granted,
            "default": {"description": "Refused.", "content": content(Refused)},
        },
    }
    if body := operation.parameters.get("body"):
        taken = _UPLOAD if body is bytes else content(body)
        described["requestBody"] = {"required": "body" not in operation.defaults, "content": taken}
    return described


def _page_types() -> Iterator[tuple[str, object]]:
    """The types that no operation names: the codes, and each game's rules and events."""
    yield "TableRefusalCode", TableRefusalCode
    yield "UnreadableCode", UnreadableCode
    yield "NotInstalledCode", NotInstalledCode
    for game in GAMES.values():
        prefix = game.name.capitalize()
        rules = {key: _rule_type(rule) for key, rule in game.classic.declared().items()}
        yield f"{prefix}Rules", TypedDict(f"{prefix}Rules", rules)  # type: ignore[operator]
        yield f"{prefix}Preset", Literal[*game.presets]
        for field, declared in game.view.types._asdict().items():
            if declared is not None:
                yield prefix + field.title().replace("_", ""), declared


def _rule_type(rule: Rule) -> object:
    return Literal[*rule.choices] if rule.kind == "choice" else _RULE_TYPES[rule.kind]


if __name__ == "__main__":
    print(json.dumps(document(), indent=2))
