"""One budget of time for all the stages of a piece of work."""

import math
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from ._errors import LimitError, RequestError

Item = TypeVar("Item")

# Loading code on first use can spend a short budget, which a small puzzle should survive.
_LEAST_SECONDS = 0.25
_end: ContextVar[float | None] = ContextVar("end", default=None)


@contextmanager
def budget(seconds: float | None) -> Iterator[None]:
    """All that is done inside shares these seconds, or what is left of an outer budget."""
    allowed = allowance(seconds)
    token = _end.set(None if allowed is None else time.monotonic() + allowed)
    try:
        yield
    finally:
        _end.reset(token)


def allowance(wanted: float | None) -> float | None:
    """The time that a stage may take."""
    if wanted is not None and not wanted > 0:
        raise RequestError("the timeout must be more than 0 seconds")
    end = _end.get()
    if end is None:
        return wanted
    left = max(end - time.monotonic(), _LEAST_SECONDS)
    return left if wanted is None else min(wanted, left)


def in_time(items: Iterable[Item], when: str) -> Iterator[Item]:
    """The items, until the budget is spent. `when` ends the message of the LimitError."""
    end = time.monotonic() + (allowance(None) or math.inf)
    for item in items:
        if time.monotonic() > end:
            raise LimitError(f"time ran out {when}")
        yield item
