"""Findings kept by their tags, and the attributes that read them with a type.

A type is declared and not checked, and a finding costs nothing more until it is read.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import Generic, TypeVar, cast

from .._terms import Compound, Term

T = TypeVar("T")


class Tagged:
    """The arguments of each finding, by its tag."""

    def __init__(self) -> None:
        self.arguments: dict[str, list[tuple[Term, ...]]] = defaultdict(list)

    def add(self, finding: Compound) -> None:
        self.arguments[finding[0]].append(finding[1:])


class Flag:
    """Whether there is a finding with the tag."""

    def __init__(self, tag: str) -> None:
        self._tag = tag

    def __get__(self, found: Tagged, owner: type) -> bool:
        return self._tag in found.arguments


class Last(Generic[T]):
    """The one argument of the latest finding with the tag, or the default."""

    def __init__(self, tag: str, default: T) -> None:
        self._tag, self._default = tag, default

    def __get__(self, found: Tagged, owner: type) -> T:
        every = found.arguments.get(self._tag)
        return cast(T, every[-1][0]) if every else self._default


class Each(Generic[T]):
    """The one argument of each finding with the tag."""

    def __init__(self, tag: str) -> None:
        self._tag = tag

    def __get__(self, found: Tagged, owner: type) -> list[T]:
        return cast("list[T]", [arguments[0] for arguments in found.arguments.get(self._tag, ())])


class Records(Generic[T]):
    """A record of the arguments of each finding with the tag."""

    def __init__(self, tag: str, record: Callable[..., T]) -> None:
        self._tag, self._record = tag, record

    def __get__(self, found: Tagged, owner: type) -> list[T]:
        return [self._record(*arguments) for arguments in found.arguments.get(self._tag, ())]
