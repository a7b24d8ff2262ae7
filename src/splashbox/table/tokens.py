"""Secrets: how they are made, how they are stored, and how a repeated request is known."""

import base64
import hashlib
import hmac
import json
import secrets
from collections.abc import Sequence
from typing import NamedTuple

from splashbox.core.refusals import Unreadable
from splashbox.table.refusals import TableRefusal

MOST_KEYS = 64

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
    """Who asks. They may do whatever any of their secrets allows."""

    token: str | None = None
    """The digest of their main secret. As a household's key, it owns the rooms that they open."""
    tokens: frozenset[str] = frozenset()
    """The digests of all their secrets."""
    key: str | None = None
    """Their idempotency key, joined with their token and the action."""

    @classmethod
    def of(
        cls, token: str | None, keys: Sequence[str] = (), key: str | None = None, action: str = ""
    ) -> "Caller":
        """The caller who shows a token, further `keys`, and an idempotency `key`.

        The key is tied to the token and the action, so nobody can repeat another's request.
        """
        if len(keys) > MOST_KEYS:
            raise Unreadable(f"a request may carry at most {MOST_KEYS} keys")
        main = digest(token) if token else None
        tokens = frozenset(filter(None, [main, *map(digest, keys)]))
        return cls(main, tokens, f"{key}\n{token or ''}\n{action}" if key else None)

    def household(self) -> str:
        """The digest of the household's key, for a request that makes no sense without one."""
        if self.token is None:
            raise TableRefusal("no-token")
        return self.token

    def receipt(self, body: object) -> Receipt | None:
        """The receipt for a request with this body, if it can be repeated."""
        if self.key is None:
            return None
        return Receipt(digest(self.key), digest(_canonical(body))[:12])

    def secret(self, salt: str, purpose: str) -> str:
        """A new secret. It is derived from the idempotency key, so a repeat gets it again."""
        if self.key is None:
            return fresh()
        mixed = hmac.digest(self.key.encode(), f"{salt} {purpose}".encode(), "sha256")
        return base64.urlsafe_b64encode(mixed[:18]).decode()
