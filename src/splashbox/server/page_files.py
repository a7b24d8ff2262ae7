"""The built page, compressed, under a policy that lets it load nothing from another host."""

import asyncio
import gzip
import hashlib
import re
from functools import lru_cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from splashbox.server.answers import accepts_gzip
from splashbox.table.denials import Denied

FOLDER = Path(__file__).with_name("page")

# Not from `mimetypes`, which on Windows asks a registry that often has scripts down as text.
_TYPES = {
    ".css": "text/css",
    ".ftl": "text/plain",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_PACKED_ALREADY = {".png", ".woff2"}
_PLAIN_PATH = re.compile(r"(?:[\w-]{1,99}/){0,4}[\w-][\w.-]{0,99}", re.ASCII)
_POLICY = (
    # Safari before 15.4 does not count a socket to the same host as 'self'.
    "default-src 'self'; connect-src 'self' ws://{host} wss://{host}; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_UNBUILT = "The page is not built. In your copy of Splashbox, run: make page\n"


async def serve_page(scope: Scope, receive: Receive, send: Send) -> None:
    """Answer what no route has matched."""
    if scope.get("method") not in ("GET", "HEAD"):
        raise Denied("not-found")
    response = await _file(scope["path"].removeprefix("/"), Request(scope))
    await response(scope, receive, send)


async def _file(path: str, request: Request) -> Response:
    file = FOLDER / (path or "index.html")
    if not (_PLAIN_PATH.fullmatch(path or "index.html") and file.is_file()):
        if path:
            raise Denied("not-found")
        return Response(_UNBUILT, 503, media_type="text/plain")
    packed = accepts_gzip(request.scope) and file.suffix not in _PACKED_ALREADY
    body, tag = await asyncio.to_thread(_content, file, file.stat().st_mtime_ns, packed=packed)
    lasting = path.startswith("assets/")  # These have a hash of their content in their name.
    headers = {
        "cache-control": "public, max-age=31536000, immutable" if lasting else "no-cache",
        "content-security-policy": _POLICY.format(host=request.headers["host"]),
        "cross-origin-resource-policy": "same-origin",
        "etag": tag,
        "referrer-policy": "same-origin",
        "vary": "Accept-Encoding",
    }
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if packed:
        headers["content-encoding"] = "gzip"
    return Response(body, 200, headers, _TYPES.get(file.suffix, "application/octet-stream"))


@lru_cache(maxsize=256)
def _content(file: Path, _written_at: int, *, packed: bool) -> tuple[bytes, str]:
    body = gzip.compress(file.read_bytes(), mtime=0) if packed else file.read_bytes()
    return body, f'"{hashlib.sha256(body).hexdigest()[:20]}"'
