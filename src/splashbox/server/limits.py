"""How much one client may ask for. Each server process counts for itself."""

import ipaddress
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from starlette.types import Scope

from splashbox.server.settings import Settings
from splashbox.table.denials import DenialCode, Denied

_MOST_CLIENTS = 50_000


def client_of(scope: Scope) -> str:
    """Whom a request counts against."""
    client = scope.get("client")
    return _network(client[0]) if client else ""


@lru_cache(maxsize=1024)
def _network(host: str) -> str:
    """An IPv6 subscriber has a whole /64 to choose addresses from."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))


class Allowance:
    """A token bucket for each client: `amount` at once, refilled evenly over `seconds`."""

    def __init__(self, code: DenialCode, amount: int | None, seconds: float) -> None:
        self._code = code
        self._amount = amount
        self._seconds = seconds
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, client: str) -> None:
        """Count one use. Denied if none is left."""
        if self._amount is not None and (left := self._refill(client, self._amount)) < 1:
            seconds = (1 - left) * self._seconds / self._amount
            raise Denied(self._code, retry_after=int(seconds) + 1)
        self.adjust(client, 1)

    def adjust(self, client: str, uses: int) -> None:
        """Count more uses even if that leaves a debt, or give some back."""
        if self._amount is not None:
            self._left[client] = self._refill(client, self._amount) - uses, time.monotonic()
            self._left.move_to_end(client)
            if len(self._left) > _MOST_CLIENTS:
                self._left.popitem(last=False)

    def _refill(self, client: str, amount: int) -> float:
        now = time.monotonic()
        left, then = self._left.get(client, (amount, now))
        return min(amount, left + (now - then) * amount / self._seconds)


class Limits:
    """All the limits that `--no-rate-limit` lifts."""

    def __init__(self, settings: Settings) -> None:
        def limit(amount: int) -> int | None:
            return amount if settings.rate_limit else None

        self.requests = Allowance("too-many-requests", limit(settings.max_requests_per_minute), 60)
        self.rooms = Allowance("too-many-rooms", limit(settings.max_rooms_per_hour), 3600)
        self.guesses = Allowance("too-many-guesses", limit(settings.max_guesses_per_minute), 60)
        self.sockets: Counter[str] = Counter()
        self._most_sockets = limit(settings.max_sockets)

    @contextmanager
    def socket(self, client: str) -> Iterator[None]:
        """Count an open socket for the length of a block."""
        if self._most_sockets is not None and self.sockets[client] >= self._most_sockets:
            raise Denied("too-many-sockets", limit=self._most_sockets)
        self.sockets[client] += 1
        try:
            yield
        finally:
            self.sockets[client] -= 1
            if not self.sockets[client]:
                del self.sockets[client]
