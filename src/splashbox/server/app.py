"""The server, put together and run."""

import asyncio
import gc
import logging
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from functools import partial

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute

from splashbox.server.api import Api, refuse
from splashbox.server.guard import Guard
from splashbox.server.limits import Limits
from splashbox.server.live import serve_socket
from splashbox.server.metrics import Metrics
from splashbox.server.network import allow_many_sockets
from splashbox.server.openapi import document
from splashbox.server.page_files import PageFiles
from splashbox.server.settings import Settings
from splashbox.server.sql.sharing import SqlPresence, keeping_up
from splashbox.server.sql.store import SqlGuests, SqlStore
from splashbox.server.workers.pool import ProcessRunner
from splashbox.table.refusals import TableRefusal
from splashbox.table.settings import TableSettings
from splashbox.table.table import Table

_LONGEST_SOCKET_MESSAGE = 4096
_SMALLEST_COMPRESSED = 16 * 2**10
"""The answer to a move is smaller than this, and is quicker to send than to compress."""


def create_app(store: SqlStore, settings: Settings, table_settings: TableSettings) -> Starlette:
    """The whole server over a store."""
    database, runner, limits = store.database, ProcessRunner(settings.workers), Limits(settings)
    presence = SqlPresence(database) if database.shared else None
    table = Table(store, runner, table_settings, guests=SqlGuests(database), presence=presence)
    metrics = Metrics(table, limits)

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        # After SIGTERM, uvicorn ends the process as soon as this block is left.
        with closing(database), closing(runner):
            async with table.running(), keeping_up(table, store, presence):
                yield

    async def check_health(_: Request) -> Response:
        await store.check_writable()
        return JSONResponse({"ok": True})

    async def get_schema(_: Request) -> Response:
        return JSONResponse(await asyncio.to_thread(document))

    app = Starlette(
        routes=[
            *Api(table, settings, limits).routes(),
            WebSocketRoute("/api/rooms/{id}/live", partial(serve_socket, table, limits)),
            Route("/healthz", check_health),
            Route("/metrics", metrics.get_metrics),
            Route("/openapi.json", get_schema),
        ],
        middleware=[
            Middleware(Guard, settings, limits, metrics),
            Middleware(GZipMiddleware, _SMALLEST_COMPRESSED, compresslevel=5),
        ],
        exception_handlers={HTTPException: _refuse_unrouted},
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    app.router.default = PageFiles()
    return app


def run(
    listener: socket.socket, store: SqlStore, settings: Settings, table_settings: TableSettings
) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("splashbox").setLevel(settings.log_level.upper())
    allow_many_sockets()
    config = uvicorn.Config(
        create_app(store, settings, table_settings),
        loop=event_loop(sys.platform),
        lifespan="on",
        log_config=None,
        log_level="warning",  # Below this it logs paths, and a room's id lets its holder watch.
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.trusted_proxies,
        ws_max_size=_LONGEST_SOCKET_MESSAGE,
        ws_per_message_deflate=False,  # It would compress each change anew for every watcher.
        timeout_keep_alive=75,  # Longer than a proxy's, or it might reuse a closing connection.
        timeout_graceful_shutdown=3,
    )
    gc.freeze()  # Collections need not walk through all that was imported.
    gc.set_threshold(20_000)  # By default, the objects of a few requests in flight set one off.
    try:
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
    finally:
        store.database.close()


def event_loop(platform: str) -> str:
    """The loop for uvicorn. Windows's own stops listening after one failed accept."""
    return "asyncio:SelectorEventLoop" if platform == "win32" else "auto"


async def _refuse_unrouted(_: Request, error: Exception) -> Response:
    """Starlette's 404 and 405, in the form of our other refusals."""
    assert isinstance(error, HTTPException)
    if error.status_code == 405 and error.headers:
        allowed = ", ".join(sorted(error.headers["Allow"].split(", ")))
        return refuse(TableRefusal("wrong-method", allowed=allowed))
    return refuse(TableRefusal("not-found"))
