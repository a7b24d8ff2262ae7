"""Secrets: how they are made, how they are stored, and how a repeated request is known."""

import base64
import hashlib
import hmac
import json
import secrets
from typing import NamedTuple

_canonical = json.JSONEncoder(sort_keys=True).encode


def fresh() -> str:
    """128 random bits, safe in a URL."""
    return secrets.token_urlsafe(16)


def digest(secret: str) -> str:
    """What is stored in place of a secret. Secrets are random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode("utf-8", "surrogatepass")).hexdigest()[:40]


class Receipt(NamedTuple):
    """Saved with a change, so that a repeat of its request is recognised. Both are digests."""

    key: str
    body: str


class Caller(NamedTuple):
    """Who asks: the digest of their token, and their `Idempotency-Key`, if they sent them."""

    token: str | None = None
    key: str | None = None

    @classmethod
    def of(cls, bearer: str | None, key: str | None = None, action: str = "") -> "Caller":
        """A key holds for one bearer and one action, so no one repeats another's request."""
        scoped = f"{key}\n{bearer or ''}\n{action}" if key else None  # No header has a line break.
        return cls(digest(bearer) if bearer else None, scoped)

    def receipt(self, body: object) -> Receipt | None:
        """The receipt for a request with this body, if it can be repeated."""
        if self.key is None:
            return None
        return Receipt(digest(self.key), digest(_canonical(body))[:12])

    def secret(self, salt: str, purpose: str) -> str:
        """A new secret, which a repeat of the request gets again although it was never stored."""
        if self.key is None:
            return fresh()
        mixed = hmac.digest(self.key.encode(), f"{salt} {purpose}".encode(), "sha256")
        return base64.urlsafe_b64encode(mixed[:18]).decode()
