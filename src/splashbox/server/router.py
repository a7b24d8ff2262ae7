"""Which route answers a request. What none matches is a file of the page, or refused."""

from collections.abc import Awaitable, Sequence
from dataclasses import dataclass
from typing import Any

from starlette.routing import BaseRoute, Route, Router
from starlette.types import ASGIApp, Lifespan, Receive, Scope, Send

from splashbox.server.page_files import serve_page
from splashbox.table.denials import Denied


def router(routes: Sequence[BaseRoute], lifespan: Lifespan[Any]) -> ASGIApp:
    """The first route, that of moves, gets a shortcut, which the load benchmark needs."""
    http = [route for route in routes if isinstance(route, Route)]
    busiest, refusing = http[0], [_other_methods(route, http) for route in http]
    others = Router(
        [*routes, *refusing], redirect_slashes=False, default=serve_page, lifespan=lifespan
    )

    def app(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        found = scope.get("method") == "POST" and busiest.path_regex.fullmatch(scope["path"])
        if not found:
            return others(scope, receive, send)
        scope["route"], scope["path_params"] = busiest, found.groupdict()
        return busiest.app(scope, receive, send)

    return app


def _other_methods(route: Route, routes: Sequence[Route]) -> Route:
    """Starlette's own refusal would name the methods of only one of a path's routes."""
    methods = [name for each in routes if each.path == route.path for name in each.methods or ()]
    return Route(route.path, _WrongMethod(", ".join(sorted(methods))), name=route.name)


@dataclass
class _WrongMethod:
    """A class, since Starlette would give a function only GET requests."""

    allowed: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        raise Denied("wrong-method", allowed=self.allowed)
