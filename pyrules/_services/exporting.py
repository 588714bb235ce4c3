"""A puzzle as a Prolog program."""

import re
from itertools import groupby

from .._bridge.quoting import quoted_atom
from .._bridge.requests import ask
from .._limits import DEFAULT_SECONDS
from .._puzzle import Puzzle
from .._resources import PROLOG


def to_prolog(puzzle: Puzzle, *, timeout: float | None = DEFAULT_SECONDS) -> str:
    """A file for plain `swipl`, in which `solution/1` gives each solution of the puzzle."""
    findings = ask("export", puzzle, timeout)
    findings.require_finished("while writing the program")
    variables = findings.all("variable")
    shown = [variable for variable in variables if not re.fullmatch(r"H\d+", variable[1])]
    helpers = [name for _, name, *_ in variables[len(shown) :]]
    texts = {clue.line: clue.text for clue in puzzle.clues}

    lines = [f"% {puzzle.title or puzzle.kind}, in CLP(FD). Try: ?- solution(Values).", ""]
    lines += [":- encoding(utf8).", ":- use_module(library(clpfd)).", *_rule_files(puzzle), ""]
    if symbols := next((variable[4] for variable in shown if variable[4]), None):
        lines.append(f"% {', '.join(f'{n} stands for {s}' for n, s in enumerate(symbols))}")
    lines.append("solution(Values) :-")
    lines += _wrapped(
        "Values = [", [f"{quoted_atom(plain)} = {name}" for plain, name, *_ in shown], "],"
    )
    for (low, high), group in groupby(variables, key=lambda variable: variable[2:4]):
        lines += _wrapped("[", [variable[1] for variable in group], f"] ins {low} .. {high},")
    for (role, *_, which), parts in groupby(findings.all("goals"), key=lambda part: part[0]):
        comment = {"clue": f"line {which}: {texts.get(which)}", "given": "given"}
        lines.append(
            f"    % {comment.get(role, 'implied by the rules' if role == 'implied' else which)}"
        )
        lines += [f"    {goal}," for _, goals in parts for goal in goals]
    end = "])," if helpers else "])."
    lines += _wrapped("labeling([ff, bisect], [", [variable[1] for variable in shown], end)
    lines += _wrapped("once(label([", helpers, "])).") if helpers else []
    return "\n".join(lines) + "\n"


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
