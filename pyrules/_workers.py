"""Running many jobs, in order and in constant memory, on processes that can be killed."""

import math
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from contextlib import suppress
from typing import Any, TypeVar

from ._interrupts import interrupts_held

Job = TypeVar("Job")
Done = TypeVar("Done")

# Time for a worker to notice its own limit and answer, before it is taken to hang.
_GRACE_SECONDS = 5.0
_WATCH_SECONDS = 1.0


def patience(timeout: float | None) -> float | None:
    """How long to wait for a job with this time limit."""
    return None if timeout is None else timeout * 1.1 + _GRACE_SECONDS


class KillablePool(Executor):
    """Spawned processes. One that hangs or dies is replaced, and costs only its own job."""

    def __init__(self, workers: int, timeout: float | None) -> None:
        from multiprocessing import resource_tracker

        from pebble import ProcessPool

        self._locks: list[object] = []
        context = _spawning(self._locks)
        self._pool = ProcessPool(workers, initializer=_keep_off_stdout, context=context)
        self._patience = patience(timeout)
        if os.name == "posix":
            resource_tracker.ensure_running()  # Starting it would release the hold below.
        # A worker that is still starting would meet Ctrl-C with a traceback.
        with interrupts_held():
            self._pool.active  # noqa: B018 (asking starts it)

    def submit(self, fn: Callable[..., Done], /, *args: Any, **kwargs: Any) -> "Future[Done]":
        return self._pool.schedule(fn, list(args), kwargs, timeout=self._patience)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._pool.stop()  # type: ignore[no-untyped-call]
        self._pool.join()
        self._locks.clear()


def _spawning(locks: list[object]) -> Any:
    """A context that spawns (after a fork, Prolog's time limits hang) and keeps its locks.

    Pebble drops them before it ends the workers, and one that is still starting would not
    find them.
    """
    from multiprocessing.context import SpawnContext

    class Context(SpawnContext):
        def RLock(self) -> Any:
            locks.append(super().RLock())
            return locks[-1]

    return Context()


def _keep_off_stdout() -> None:
    """Whatever a user's rule prints, by any means, must not land among the results."""
    os.dup2(2, 1)


def in_order(
    work: Callable[[Job], Done],
    jobs: Iterable[Job],
    executor_for: Callable[[Job], Executor | None],
    lost: Callable[[Job, BaseException], Done],
    ahead: int,
    wait: float | None = None,
    watch: Callable[[], None] | None = None,
) -> Iterator[Done]:
    """The outcome of each job, with at most `ahead` of them under way.

    A job with no executor runs here. `lost` gives the outcome of one whose worker failed,
    or that is not done `wait` seconds after those before it. `watch` is called while a job
    is awaited and before one is lost, and raises if the executor itself has failed.
    """
    pending: deque[tuple[Job, Future[Done]]] = deque()

    def oldest() -> Done:
        job, future = pending.popleft()
        error = _fault(future, wait, watch)
        return future.result() if error is None else lost(job, error)

    try:
        for job in jobs:
            executor = executor_for(job)
            while pending and (executor is None or len(pending) >= ahead or pending[0][1].done()):
                yield oldest()
            if executor is None:
                yield work(job)
            else:
                pending.append((job, executor.submit(work, job)))
        while pending:
            yield oldest()
    finally:
        for _, future in pending:
            future.cancel()


def _fault(
    future: "Future[Done]", wait: float | None, watch: Callable[[], None] | None
) -> BaseException | None:
    """Wait for a job, and return what went wrong with it, if anything did."""
    left = math.inf if wait is None else wait
    while left > 0 and not future.done():
        with suppress(TimeoutError, CancelledError):
            future.exception(min(left, _WATCH_SECONDS))
        left -= _WATCH_SECONDS
        if watch and not future.done():
            watch()
    if not future.done():
        future.cancel()
        return TimeoutError()
    error = CancelledError("it was cancelled") if future.cancelled() else future.exception()
    if error and watch:
        watch()
    return error
