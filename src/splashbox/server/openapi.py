"""`python -m splashbox.server.openapi` prints the OpenAPI schema."""

import json

from splashbox.server.app import Api

if __name__ == "__main__":
    print(json.dumps(Api().openapi(), indent=2))
