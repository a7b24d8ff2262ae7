"""Prometheus metrics. They name no room, player or address."""

from functools import partial

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from starlette.requests import Request
from starlette.responses import Response

from splashbox.server.limits import Limits
from splashbox.table.table import Table

_BUCKETS = (0.001, 0.005, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    """Those of one server process."""

    def __init__(self, table: Table, limits: Limits) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._requests = Histogram(
            "splashbox_request_seconds",
            "The time to answer, by route and status.",
            ["route", "status"],
            buckets=_BUCKETS,
            registry=registry,
        )
        gauge = partial(Gauge, namespace="splashbox", registry=registry)
        gauge("rooms", "Rooms in memory.").set_function(lambda: len(table.rooms))
        gauge("sockets", "Open sockets.").set_function(limits.sockets.total)
        playing = gauge("bots_playing", "Rooms in which a bot is taking its turn.")
        playing.set_function(lambda: len(table.bots.playing))

    def answered(self, route: str, status: int, seconds: float) -> None:
        """Count a request."""
        self._requests.labels(route, status).observe(seconds)

    async def get_metrics(self, request: Request) -> Response:
        """The answer to Prometheus."""
        return Response(generate_latest(self._registry), media_type=CONTENT_TYPE_LATEST)
