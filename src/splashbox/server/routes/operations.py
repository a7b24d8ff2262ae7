"""What an operator's tools ask."""

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from splashbox.server.answers import documented
from splashbox.server.context import Asking

router = APIRouter(tags=["operations"])


@router.get("/healthz", **documented(200, dict[str, bool]))
async def check_health(context: Asking) -> dict[str, bool]:
    """200 once the database answers."""
    await context.table.store.ping()
    return {"ok": True}


@router.get("/metrics", include_in_schema=False)
async def get_metrics(request: Request) -> Response:
    """Prometheus metrics of this process."""
    text = generate_latest(request.app.state.parts.metrics.registry)
    return Response(text, media_type=CONTENT_TYPE_LATEST)
