"""`python -m splashbox.server.openapi` prints the OpenAPI schema."""

import json
from typing import Any

from pydantic import TypeAdapter

from splashbox.server.app import Api
from splashbox.server.game_types import page_types


def document() -> dict[str, Any]:
    """The whole schema."""
    schema = Api().openapi()
    schemas = schema["components"]["schemas"]
    for name, declared in page_types().items():
        own = TypeAdapter(declared).json_schema(ref_template="#/components/schemas/{model}")
        for key, part in (own.pop("$defs", {}) | {name: own}).items():
            schemas.setdefault(key, part | {"x-private": True})
    return schema


if __name__ == "__main__":
    print(json.dumps(document(), indent=2))
