"""Running many jobs, in order and in constant memory, on processes that can be killed."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from typing import Any, TypeVar

from ._errors import SetupError
from ._interrupts import interrupts_held

Job = TypeVar("Job")
Done = TypeVar("Done")

# Time for a worker to notice its own limit and answer, before it is taken to hang.
_GRACE_SECONDS = 5.0


def patience(timeout: float | None) -> float | None:
    """How long to wait for a job with this time limit."""
    return None if timeout is None else timeout * 1.1 + _GRACE_SECONDS


@contextmanager
def dask_cluster(address: str) -> Iterator[Executor]:
    try:
        from distributed import Client
    except ImportError:
        raise SetupError("--scheduler needs Dask: install the extra called dask") from None
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SetupError(f"no Dask scheduler answers at {address} ({error})") from None
    with client:
        yield client.get_executor(pure=False)


class KillablePool(Executor):
    """Spawned processes. One that hangs or dies is replaced, and costs only its own job."""

    def __init__(self, workers: int, timeout: float | None) -> None:
        from multiprocessing import get_context, resource_tracker

        from pebble import ProcessPool

        # After a fork, Prolog's time limits hang.
        context: Any = get_context("spawn")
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
) -> Iterator[Done]:
    """The outcome of each job, with at most `ahead` of them under way.

    A job with no executor runs here. `lost` gives the outcome of one whose worker failed,
    or that is not done `wait` seconds after those before it.
    """
    pending: deque[tuple[Job, Future[Done]]] = deque()

    def oldest() -> Done:
        job, future = pending.popleft()
        try:
            error = future.exception(wait)
        except TimeoutError as late:
            future.cancel()
            error = late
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
