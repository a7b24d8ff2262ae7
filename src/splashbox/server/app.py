"""The ASGI application, put together."""

from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from splashbox import __version__
from splashbox.core.refusals import Refusal
from splashbox.server.answers import refuse, unreadable
from splashbox.server.context import Parts
from splashbox.server.guard import Guard
from splashbox.server.limits import Limits
from splashbox.server.metrics import Metrics
from splashbox.server.routes import guests, live, operations, page, play, records, rooms, shelf
from splashbox.server.settings import Settings
from splashbox.server.shapes import Problem
from splashbox.server.shortcut import MoveShortcut
from splashbox.table.denials import Denied
from splashbox.table.store.store import Store
from splashbox.table.table import Table


class Api(FastAPI):
    """Every route. It needs its `Parts` to answer, but not to describe itself."""

    def __init__(self) -> None:
        super().__init__(
            title="Splashbox",
            version=__version__,
            docs_url=None,  # Both of FastAPI's viewers load their scripts from another host.
            redoc_url=None,
            redirect_slashes=False,
            separate_input_output_schemas=False,
            generate_unique_id_function=lambda route: route.name,
            lifespan=lambda api: api.state.parts.table.running(),
            telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
            exception_handlers=dict.fromkeys(
                [Refusal, RequestValidationError, HTTPException, ClientDisconnect], _refuse
            ),
        )
        for subject in (play, rooms, guests, records, shelf, live, operations):
            self.router.routes += subject.router.routes
        self.router.default = page.serve_page

    def openapi(self) -> dict[str, Any]:
        schema = super().openapi()
        schema["components"]["schemas"]["Problem"] = TypeAdapter(Problem).json_schema()
        return schema


async def _refuse(_: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        return refuse(unreadable(error.errors()))
    if isinstance(error, HTTPException) and error.status_code == 405:
        response = refuse(Denied("wrong-method"))
        response.headers.update(error.headers or {})
        return response
    return refuse(error if isinstance(error, Refusal) else Denied("unreadable"))


def create_app(store: Store, settings: Settings) -> ASGIApp:
    """The whole server over a store."""
    api, table, limits = Api(), Table(store, settings), Limits(settings)
    metrics = Metrics(table, limits)
    api.state.parts = Parts(table, settings, limits, metrics)
    return Guard(MoveShortcut(api), settings.allowed_hosts, limits, metrics)
