"""Holding answers against the OpenAPI schema. A key that the schema lacks fails too."""

from copy import deepcopy
from functools import cache

import jsonschema_rs
from starlette.routing import compile_path

from splashbox.server.openapi import document
from splashbox.table.operations import OPERATIONS


@cache
def _document():
    schema = deepcopy(document())
    for named in schema["components"]["schemas"].values():
        if "properties" in named:
            named.setdefault("additionalProperties", False)
    return schema


@cache
def _operations():
    """Each operation by its name, with its method and a pattern for its path."""
    return {
        operation["operationId"]: (method.upper(), compile_path(path)[0], operation)
        for path, methods in _document()["paths"].items()
        for method, operation in methods.items()
    }


@cache
def _validator(name, status):
    responses = _operations()[name][2]["responses"]
    response = responses["default"] if status >= 400 else responses[str(status)]
    (content,) = response.get("content", {"": {"schema": {"type": "null"}}}).values()
    schema = content["schema"] | {"components": _document()["components"]}
    return jsonschema_rs.Draft202012Validator(schema)


def check_answer(name, value, status=None):
    """The value, once it is known to be what an operation declares, by default for success."""
    _validator(name, status or OPERATIONS[name].status).validate(value)
    return value


def check_response(response):
    """A hook for httpx, for every response of a declared route."""
    request = response.request
    for name, (method, path, _) in _operations().items():
        if method == request.method and path.fullmatch(request.url.path):
            response.read()
            is_json = response.headers.get("content-type") == "application/json"
            value = response.json() if is_json else response.text or None
            check_answer(name, value, response.status_code)
