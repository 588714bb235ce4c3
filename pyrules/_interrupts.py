"""Ctrl-C, which code that is starting up may swallow, or turn into another exception."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_heard: list[int] = []


def remember_interrupts() -> None:
    """From now on `raise_if_interrupted` knows of Ctrl-C, whatever became of its exception."""

    def interrupt(number: int, _: object) -> None:
        _heard.append(number)
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, interrupt)


def raise_if_interrupted() -> None:
    if _heard:
        raise KeyboardInterrupt


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Ctrl-C waits until the end. Threads and processes that start meanwhile never hear it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
