"""What a route is handed: the table, the limits, and who is calling."""

from typing import Annotated, NamedTuple

from fastapi import Depends, Header, Request
from fastapi.security import HTTPBearer
from starlette.types import Scope

from splashbox.server.limits import Limits, client_of
from splashbox.server.metrics import Metrics
from splashbox.server.settings import Settings
from splashbox.table.table import Table
from splashbox.table.tokens import Caller


class Parts(NamedTuple):
    """What one server is made of. The application keeps it as `state.parts`."""

    table: Table
    settings: Settings
    limits: Limits
    metrics: Metrics


class Context(NamedTuple):
    """One request's view of the server."""

    table: Table
    settings: Settings
    limits: Limits
    client: str
    caller: Caller


def context_of(parts: Parts, scope: Scope) -> Context:
    """The context of a request, from its headers."""
    headers = dict(scope["headers"])
    scheme, _, bearer = headers.get(b"authorization", b"").decode("latin-1").partition(" ")
    key = headers.get(b"idempotency-key", b"").decode("latin-1")
    caller = Caller.of(bearer.strip() if scheme.lower() == "bearer" else None, key, scope["path"])
    return Context(parts.table, parts.settings, parts.limits, client_of(scope), caller)


_bearer = HTTPBearer(auto_error=False, description="A household's key, or a room's token.")


async def _context(request: Request, _: Annotated[object, Depends(_bearer)]) -> Context:
    return context_of(request.app.state.parts, request.scope)


async def _repeatable_context(
    context: Annotated[Context, Depends(_context)],
    _: Annotated[
        str | None,
        Header(alias="Idempotency-Key", description="Random. A repeat has no second effect."),
    ] = None,
) -> Context:
    return context


Asking = Annotated[Context, Depends(_context)]
Changing = Annotated[Context, Depends(_repeatable_context)]
"""The same, for a route that documents `Idempotency-Key`."""
