"""How much one client may ask for. Each server process counts for itself."""

import ipaddress
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial

from limits import RateLimitItem, RateLimitItemPerHour, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.types import Scope

from splashbox.server.settings import Settings
from splashbox.table.refusals import TableRefusal, TableRefusalCode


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
    """How often each client may do something in a minute or an hour."""

    def __init__(self, code: TableRefusalCode, rate: RateLimitItem, *, lifted: bool) -> None:
        self._code, self._rate, self._lifted = code, rate, lifted
        self._counts = MemoryStorage()
        self._limiter = FixedWindowRateLimiter(self._counts)

    def spend(self, client: str) -> None:
        """Count one use, and refuse it if the client has none left."""
        if not (self._lifted or self._limiter.hit(self._rate, client)):
            renewed_at = self._limiter.get_window_stats(self._rate, client).reset_time
            raise TableRefusal(self._code, retry_after=int(renewed_at - time.time()) + 1)

    def add(self, client: str, uses: int) -> None:
        """Count uses that have happened already."""
        self._limiter.hit(self._rate, client, cost=uses)

    def give_back(self, client: str) -> None:
        """Take back a use that turned out not to count."""
        self._counts.decr(self._rate.key_for(client))


class Limits:
    """All the limits that `--no-rate-limit` lifts."""

    def __init__(self, settings: Settings) -> None:
        allow = partial(Allowance, lifted=settings.no_rate_limit)
        a_minute, an_hour = RateLimitItemPerMinute, RateLimitItemPerHour
        self.requests = allow("too-many-requests", a_minute(settings.max_requests_per_minute))
        self.guesses = allow("too-many-guesses", a_minute(settings.max_guesses_per_minute))
        self.rooms = allow("too-many-rooms", an_hour(settings.max_rooms_per_hour))
        self.small_saves = allow("too-many-rooms", an_hour(20 * settings.max_rooms_per_hour))
        """Puzzles and edits of a household. Each replaces what was saved before it."""
        self.imports = allow("too-many-rooms", an_hour(settings.max_imports_per_hour))
        """Imported games are counted apart, so that a restored backup stops nobody's play."""
        self.sockets: Counter[str] = Counter()
        self._most_sockets = None if settings.no_rate_limit else settings.max_sockets

    @contextmanager
    def socket(self, client: str) -> Iterator[None]:
        """Count an open socket for the length of a block."""
        if self._most_sockets is not None and self.sockets[client] >= self._most_sockets:
            raise TableRefusal("too-many-sockets", limit=self._most_sockets)
        self.sockets[client] += 1
        try:
            yield
        finally:
            self.sockets[client] -= 1
            if not self.sockets[client]:
                del self.sockets[client]
