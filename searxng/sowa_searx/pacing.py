# SPDX-License-Identifier: AGPL-3.0-or-later
"""Keyless engines block an address that asks in bursts."""

from threading import Lock


class Pacer:
    """Lets `burst` searches through at once, then one every `interval` seconds."""

    def __init__(self, interval: float, burst: int, longest_wait: float) -> None:
        self._interval = interval
        self._allowance = interval * (burst - 1)
        self._longest_wait = longest_wait
        self._due = 0.0
        self._lock = Lock()

    def reserve(self, now: float) -> float | None:
        """Seconds to wait before searching, or None if the line is too long to join."""
        with self._lock:
            wait = max(0.0, self._due - self._allowance - now)
            if wait > self._longest_wait:
                return None
            self._due = max(self._due, now) + self._interval
            return wait
