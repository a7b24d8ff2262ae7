"""Running the server until it is told to stop."""

import gc
import logging
import socket
import sys
from contextlib import suppress

import uvicorn

from splashbox.server.app import create_app
from splashbox.server.network import allow_many_sockets
from splashbox.server.settings import Settings
from splashbox.server.sql.store import SqlStore

_LONGEST_SOCKET_MESSAGE = 4096


def event_loop(platform: str) -> str:
    """The loop for uvicorn. Windows's own stops listening after one failed accept."""
    return "asyncio:SelectorEventLoop" if platform == "win32" else "auto"


def run(listener: socket.socket, store: SqlStore, settings: Settings) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("splashbox").setLevel(settings.log_level.upper())
    allow_many_sockets()
    config = uvicorn.Config(
        create_app(store, settings),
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
