"""Many puzzles at once."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from functools import partial
from typing import TypeVar

from .._errors import PyrulesError
from .._workers import in_order

Item = TypeVar("Item")
Done = TypeVar("Done")


def batch(
    function: Callable[[Item], Done],
    items: Iterable[Item],
    executor: Executor | None = None,
    *,
    ahead: int = 64,
) -> Iterator[Done | PyrulesError]:
    """Yield `function(item)` for each item, in order, with at most `ahead` under way.

    Where one fails, or its worker is lost, the error is yielded in its place. A process pool
    must start its workers with "spawn".
    """
    work: Callable[[Item], Done | PyrulesError] = partial(_caught, function)
    return in_order(work, items, lambda _: executor, _lost, ahead)


def _caught(function: Callable[[Item], Done], item: Item) -> Done | PyrulesError:
    try:
        return function(item)
    except PyrulesError as error:
        return error


def _lost(_: object, error: BaseException) -> PyrulesError:
    return PyrulesError(f"the worker gave no result: {error!r}")
