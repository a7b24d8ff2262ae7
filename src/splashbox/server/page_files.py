"""The built page, under a policy that lets it load nothing from another host."""

import mimetypes
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from splashbox.table.refusals import TableRefusal

FOLDER = Path(__file__).with_name("page")

_POLICY = (
    # Safari before 15.4 does not count a socket to the same host as 'self'.
    "default-src 'self'; connect-src 'self' ws://{host} wss://{host}; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_UNBUILT = "The page is not built. In your copy of Splashbox, run: make page\n"

# Windows's registry often calls these plain text, and then a browser does not use them.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")


class PageFiles(StaticFiles):
    """Answers every request that no route has matched."""

    def __init__(self) -> None:
        super().__init__(directory=FOLDER if FOLDER.is_dir() else None, html=True)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["method"] not in ("GET", "HEAD"):
            raise TableRefusal("not-found")
        if self.directory is None and scope["path"] == "/":
            return PlainTextResponse(_UNBUILT, 503)
        response = await super().get_response(path, scope)
        lasting = scope["path"].startswith("/assets/")  # Their names hold a hash of their content.
        response.headers.update(
            {
                "cache-control": "public, max-age=31536000, immutable" if lasting else "no-cache",
                "content-security-policy": _POLICY.format(host=Headers(scope=scope)["host"]),
                "cross-origin-resource-policy": "same-origin",
                "referrer-policy": "same-origin",
            }
        )
        return response
