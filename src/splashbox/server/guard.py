"""What every request passes first: who may ask at all, and the headers of every answer."""

import ipaddress
import logging
import re
import time
from functools import lru_cache

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from splashbox.core.refusals import Refusal, quote
from splashbox.server.api import refuse
from splashbox.server.limits import Limits, client_of
from splashbox.server.metrics import Metrics
from splashbox.server.network import HOME_NETWORK, THIS_COMPUTER, is_within
from splashbox.server.settings import Settings
from splashbox.table.refusals import TableRefusal

logger = logging.getLogger("splashbox.requests")

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::\d{1,5})?")
_PROXY_HEADERS = (b"forwarded", b"x-forwarded-", b"x-real-ip", b"via")
_EVERY_ANSWER = [(b"x-content-type-options", b"nosniff")]
_API_ANSWER = [*_EVERY_ANSWER, (b"cache-control", b"no-store")]


def _name_in(host: str) -> str:
    """The name or address in a Host header, without its port. It is empty if there is none."""
    found = _HOST.fullmatch(host)
    return (found[1] or found[2].removesuffix(".")) if found else ""


@lru_cache(maxsize=256)
def _is_our_host(host: str, allowed: tuple[str, ...]) -> bool:
    """Whether this is an IP address, localhost or an allowed name.

    Any other name is refused, because a stranger's DNS could point it at this server.
    """
    name = _name_in(host)
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return name == "localhost" or name in allowed
    return True


def _is_our_origin(origin: str, host: str, allowed: tuple[str, ...]) -> bool:
    """Whether the page came from this host and port, or through a proxy with an allowed name."""
    scheme, _, place = origin.partition("://")
    return scheme in ("http", "https") and (place == host or place in allowed)


class Guard:
    """ASGI middleware. It also turns every refusal into its response."""

    def __init__(self, app: ASGIApp, settings: Settings, limits: Limits, metrics: Metrics) -> None:
        self._app = app
        self._settings = settings
        self._allowed = settings.allowed_hosts
        self._limits = limits
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
        elif scope["type"] == "websocket":
            try:
                with self._limits.socket(self._admit(scope)):
                    await self._app(scope, receive, send)
            except Refusal as refusal:
                await refuse(refusal)(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = time.perf_counter()

        async def send_answer(message: Message) -> None:
            if message["type"] == "http.response.start":
                added = _API_ANSWER if scope["path"].startswith("/api/") else _EVERY_ANSWER
                message["headers"] = [*message["headers"], *added]
                # The route's name, never its path: a room's id lets its holder watch.
                route = scope.get("operation") or getattr(scope.get("route"), "name", "none")
                status = message["status"]
                self._metrics.answered(route, status, time.perf_counter() - began)
                logger.debug("%s %s %d", client_of(scope), route, status)
            await send(message)

        try:
            self._admit(scope)
            await self._app(scope, receive, send_answer)
        except Refusal as refusal:
            await refuse(refusal)(scope, receive, send_answer)
        except ClientDisconnect:
            pass

    def _admit(self, scope: Scope) -> str:
        headers = dict(scope["headers"])
        host = headers.get(b"host", b"").decode("latin-1").lower()
        if not _is_our_host(host, self._allowed):
            raise TableRefusal("foreign-host", host=quote(host))
        origin = headers.get(b"origin")
        if origin is not None and not _is_our_origin(
            origin.decode("latin-1").lower(), host, self._allowed
        ):
            raise TableRefusal("foreign-origin")
        peer = (scope.get("client") or ("",))[0]
        if self._settings.home_network_only and not is_within(peer, HOME_NETWORK):
            raise TableRefusal("foreign-address", where="on the home network")
        if scope["path"] == "/metrics" and not self._settings.public_metrics:
            is_forwarded = any(name.startswith(_PROXY_HEADERS) for name in headers)
            # A proxy on this computer may add no header, but it keeps the visitor's Host.
            asks_for_us = _name_in(host) == "localhost" or is_within(_name_in(host), THIS_COMPUTER)
            if is_forwarded or not (asks_for_us and is_within(peer, THIS_COMPUTER)):
                where = "on the server's own computer; see SPLASHBOX_PUBLIC_METRICS"
                raise TableRefusal("foreign-address", where=where)
        client = client_of(scope)
        self._limits.requests.spend(client)
        return client
