"""The kinds, clue templates and functions that Prolog knows."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from .._errors import InvalidPuzzleError
from .._puzzle import Kind, Sizes
from .._terms import Sort
from .._wording import did_you_mean
from .findings import Description, Findings, Linked
from .requests import RuleFiles, in_rule_file, send
from .services import LinkedKind, Service


@dataclass(frozen=True)
class Declarations:
    """What is in force for one puzzle."""

    kind: Kind | None
    templates: tuple[str, ...]
    functions: Mapping[str, Sort]
    relations: Mapping[str, int]


def declarations(name: str, files: RuleFiles, timeout: float | None) -> Declarations:
    """The kind that answers to the name, if any; and the clues that these rule files declare."""
    return _declarations(name, files, timeout) if files else _built_in(name)


@lru_cache(maxsize=256)
def _built_in(name: str) -> Declarations:
    return _declarations(name, (), None)


def _declarations(name: str, files: RuleFiles, timeout: float | None) -> Declarations:
    findings = _asked("declarations", name, files, timeout)
    kind = next(map(_kind, findings.kinds), None)
    functions, relations = dict(findings.functions), dict(findings.relations)
    return Declarations(kind, tuple(findings.templates), functions, relations)


def all_kinds(files: RuleFiles = (), timeout: float | None = None) -> list[Kind]:
    """The built-in kinds and those of the rule files, by name."""
    kinds = [_kind(said) for said in _asked("catalogue", "", files, timeout).kinds]
    return [kind for _, kind in sorted({kind.name: kind for kind in reversed(kinds)}.items())]


def linked_kind(name: str, files: RuleFiles, timeout: float | None) -> Linked | None:
    """The kind whose links have this name, if any."""
    return _linked(name, files, timeout) if files else _built_in_linked(name)


@lru_cache(maxsize=256)
def _built_in_linked(name: str) -> Linked | None:
    return _linked(name, (), None)


def _linked(name: str, files: RuleFiles, timeout: float | None) -> Linked | None:
    return next(iter(_asked(LinkedKind(name), "", files, timeout).linked), None)


def unknown_kind(name: str, files: RuleFiles, timeout: float | None) -> str:
    """The message for a name that no kind answers to."""
    names = (each for kind in all_kinds(files, timeout) for each in (kind.name, *kind.other_names))
    remedy = did_you_mean(name, names, "`pyrules kinds` lists them")
    return f'there is no kind of puzzle "{name}"{remedy}'


def _asked(service: Service, name: str, files: RuleFiles, timeout: float | None) -> Findings:
    findings = send(service, name, (), files, timeout)
    if problems := findings.problems:
        raise InvalidPuzzleError(in_rule_file(at, message, files) for at, message in problems)
    findings.require_finished("while loading " + ", ".join(path for path, _ in files))
    return findings


def _kind(said: Description) -> Kind:
    return Kind(
        said.name,
        said.title or said.name.replace("-", " ").capitalize(),
        tuple(said.other_names),
        said.rules,
        said.key,
        tuple(map(str, said.tokens)),
        tuple((name, sort) for name, sort in said.directives),
        frozenset(said.notation),
        Sizes(said.usual_side, tuple(said.sides)),
        tuple((grade, tuple(sides)) for grade, sides in said.grades),
        tuple(said.options),
        said.attempts,
    )
