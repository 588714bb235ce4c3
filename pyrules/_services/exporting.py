"""A puzzle as a Prolog program."""

import re
from collections.abc import Iterator
from itertools import groupby

from .._bridge.findings import Exported, Findings
from .._bridge.quoting import quoted_atom
from .._bridge.requests import ask
from .._errors import Clue
from .._limits import DEFAULT_SECONDS
from .._puzzle import Puzzle
from .._resources import PROLOG
from .._terms import Label


def to_prolog(puzzle: Puzzle, *, timeout: float | None = DEFAULT_SECONDS) -> str:
    """A file for plain `swipl`, in which `solution/1` gives each solution of the puzzle."""
    findings = ask("export", puzzle, timeout)
    findings.require_finished("while writing the program")
    name, outline = puzzle.title or puzzle.kind, puzzle._program.outline
    if outline and not findings.exported and not puzzle.clues:
        head = [f"% {name}. Try: ?- ask(Line, Match).", "", ":- encoding(utf8)."]
        return "\n".join([*head, *_rule_files(puzzle), "", *findings.clauses, ""])
    shown = [v for v in findings.exported if not re.fullmatch(r"H\d+", v.prolog_name)]
    lines = [f"% {name}, in CLP(FD). Try: ?- solution(Values).", ""]
    lines += [":- encoding(utf8).", ":- use_module(library(clpfd)).", *_rule_files(puzzle), ""]
    if outline:
        lines += [*findings.clauses, ""]
    lines += [*_legends(puzzle, shown), "solution(Values) :-"]
    lines += [*_constraints(puzzle, findings, shown), *_labelling(findings, shown)]
    return "\n".join(lines) + "\n"


def _legends(puzzle: Puzzle, shown: list[Exported]) -> Iterator[str]:
    """Comments on what the numbers stand for."""
    if outline := puzzle._program.outline:
        for among in dict.fromkeys(c.among for c in outline.choices if c.among):
            if any(list(outline.sets[among]) == variable.symbols for variable in shown):
                yield f"% A choice from {among} is its index in that set, from 0."
        return
    legends = dict.fromkeys(tuple(variable.symbols) for variable in shown if variable.symbols)
    for symbols in list(legends)[: None if puzzle.categories else 1]:
        yield f"% {', '.join(f'{n} stands for {s}' for n, s in enumerate(symbols))}"


def _constraints(puzzle: Puzzle, findings: Findings, shown: list[Exported]) -> Iterator[str]:
    named = [f"{quoted_atom(v.name)} = {v.prolog_name}" for v in shown]
    yield from _wrapped("Values = [", named, "],")
    for (low, high), group in groupby(findings.exported, key=lambda v: (v.low, v.high)):
        yield from _wrapped("[", [v.prolog_name for v in group], f"] ins {low} .. {high},")
    clues = puzzle._clues_by_key()
    for label, parts in groupby(findings.goals, key=lambda part: part.label):
        yield f"    % {_comment(label, clues)}"
        yield from (f"    {goal}," for _, goals in parts for goal in goals)


def _labelling(findings: Findings, shown: list[Exported]) -> list[str]:
    names = [variable.prolog_name for variable in findings.exported]
    if findings.has_cost:
        # The cost may rest on helpers, so they are labelled with the rest.
        return _wrapped("labeling([ff, min(Cost)], [", names, "]).")
    own, helpers = [variable.prolog_name for variable in shown], names[len(shown) :]
    lines = _wrapped("labeling([ff, bisect], [", own, "])," if helpers else "]).")
    return lines + _wrapped("once(label([", helpers, "])).") if helpers else lines


def _comment(label: Label, clues: dict[int, Clue]) -> str:
    if label[0] == "clue":
        return f"line {clues[label[1]].line}: {clues[label[1]].text}"
    return {"given": "given", "implied": "implied by the rules"}.get(label[0], label[-1])


def _rule_files(puzzle: Puzzle) -> list[str]:
    if not puzzle._program.rule_files:
        return []
    lines = [f":- asserta(user:file_search_path(library, {quoted_atom(str(PROLOG))}))."]
    lines += [f":- ensure_loaded({quoted_atom(path)})." for path, _ in puzzle._program.rule_files]
    if puzzle.categories:
        lines.append(f":- nb_setval(pyrules_positions, {len(puzzle.categories[0].values)}).")
    return lines


def _wrapped(opening: str, items: list[str], closing: str) -> list[str]:
    lines = [f"    {opening}"]
    for index, item in enumerate(items):
        if index and len(lines[-1]) + len(item) > 88:
            lines[-1] = lines[-1].rstrip()
            lines.append(" " * (4 + len(opening)))
        lines[-1] += item + (", " if index + 1 < len(items) else "")
    lines[-1] += closing
    return lines
