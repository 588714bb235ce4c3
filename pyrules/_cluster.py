"""A Dask cluster, whose own faults must not be blamed on a puzzle."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextlib import suppress
from typing import Any, TypeVar

from ._errors import SetupError

Done = TypeVar("Done")

_ANSWER_SECONDS = 10
_WORKER_SECONDS = 15


class Cluster(Executor):
    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
            from distributed.comm.addressing import resolve_address
        except ImportError:
            raise SetupError("--scheduler needs Dask: install the extra called dask") from None
        # It logs a traceback for each fault, which is told here in a line.
        for name in ("distributed", "distributed.client", "tornado", "asyncio"):
            logging.getLogger(name).setLevel(logging.CRITICAL + 1)
        try:
            # A client that fails on a malformed address hangs when it is thrown away.
            resolve_address(address)
        except (OSError, ValueError) as error:
            raise SetupError(f"{address} is no address like tcp://HOST:8786 ({error})") from None
        try:
            self._client = Client(address, timeout=_ANSWER_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise SetupError(f"no Dask scheduler answers at {address} ({error})") from None
        self._address = address
        self._executor = self._client.get_executor(pure=False)

    def submit(self, fn: Callable[..., Done], /, *args: Any, **kwargs: Any) -> "Future[Done]":
        try:
            future: Future[Done] = self._executor.submit(fn, *args, **kwargs)
        except Exception:
            self.require_working()
            raise
        return future

    def require_working(self) -> None:
        """Raise SetupError if the scheduler has gone, or if no worker joins it soon."""
        end = time.monotonic() + _WORKER_SECONDS
        while not self._workers():
            if time.monotonic() > end:
                raise SetupError(
                    f"the Dask cluster has no workers; start one with: dask worker {self._address}"
                )
            time.sleep(0.2)

    def _workers(self) -> int:
        client = self._client
        with suppress(Exception):  # Which one depends on how far Dask has got with closing.
            if client.status == "running":
                return len(client.sync(client.scheduler.ncores, callback_timeout=_ANSWER_SECONDS))
        raise SetupError(
            f"the Dask scheduler at {self._address} has stopped; "
            "start it again, and go on with --resume if there is an output file"
        )

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        with suppress(Exception):
            self._client.close(timeout=2)
