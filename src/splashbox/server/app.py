"""The ASGI application, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from functools import cache, partial

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette import routing
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp

from splashbox.server.answers import JSON, encode
from splashbox.server.endpoint import Endpoint
from splashbox.server.guard import Guard
from splashbox.server.limits import Limits
from splashbox.server.live import serve_socket
from splashbox.server.metrics import Metrics
from splashbox.server.router import router
from splashbox.server.routes import ROUTES
from splashbox.server.settings import Settings
from splashbox.server.sql.guests import SqlGuests
from splashbox.server.sql.presence import SqlPresence
from splashbox.server.sql.store import SqlStore
from splashbox.server.sql.upkeep import keeping_up
from splashbox.server.workers.runner import ProcessRunner
from splashbox.table.table import Table


def create_app(store: SqlStore, settings: Settings) -> ASGIApp:
    """The whole server over a store."""
    database, runner, limits = store.database, ProcessRunner(settings.workers), Limits(settings)
    presence = SqlPresence(database) if database.shared else None
    table = Table(store, runner, settings, guests=SqlGuests(database), presence=presence)
    metrics = Metrics(table, limits)

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        with closing(runner):
            async with table.running(), keeping_up(table, store, presence):
                yield

    async def check_health(_: Request) -> Response:
        await store.check_writable()
        return Response(encode({"ok": True}), media_type=JSON)

    async def get_metrics(_: Request) -> Response:
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    async def get_schema(_: Request) -> Response:
        return Response(await asyncio.to_thread(_schema), media_type=JSON)

    routes: list[routing.BaseRoute] = [
        *(
            routing.Route(
                each.path,
                Endpoint(each, table, settings, limits),
                methods=[each.method],
                name=each.name,
            )
            for each in ROUTES
        ),
        routing.WebSocketRoute("/api/rooms/{id}/live", partial(serve_socket, table, limits)),
        routing.Route("/healthz", check_health),
        routing.Route("/metrics", get_metrics),
        routing.Route("/openapi.json", get_schema),
    ]
    return Guard(router(routes, lifespan), settings.allowed_hosts, limits, metrics)


@cache
def _schema() -> bytes:
    from splashbox.server.openapi import document  # pydantic loads only for this.

    return encode(document())
