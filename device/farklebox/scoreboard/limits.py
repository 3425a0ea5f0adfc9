"""How much the scoreboard does for its clients. docs/scoreboard-server.md lists these limits."""

import time
from collections.abc import Callable

MOST_VIEWERS = 100
MOST_CONNECTIONS = 300
"""A browser opens several connections to load the page, and leaves them open."""
LARGEST_BODY = 16 * 1024
PATIENCE = 10.0
"""A client gets this many seconds to send a request's body, or to take a view."""

_MOST_CLIENTS_REMEMBERED = 1000


class RateLimit:
    """A token bucket for each client: it may ask `burst` times at once, and then `per_second` times."""

    def __init__(self, burst: int, per_second: float, now: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._per_second, self._now = burst, per_second, now
        self._buckets: dict[str | None, tuple[float, float]] = {}
        """Each client's tokens and when they were counted, with the longest silent first."""

    def allows(self, client: str | None) -> bool:
        now = self._now()
        tokens, counted = self._buckets.pop(client, (self._burst, now))
        tokens = min(tokens + (now - counted) * self._per_second, self._burst)
        allowed = tokens >= 1
        self._buckets[client] = (tokens - allowed, now)
        if len(self._buckets) > _MOST_CLIENTS_REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        return allowed
