"""The wire format. Requests are checked against it, and OpenAPI and the page's types follow it."""
