"""The reports of check, explain, grade, hint and verify."""

import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import asdict

from .._puzzle import Puzzle
from .._results import Check, Explanation, Part, Step, Verdict
from .._wording import listed
from .records import Record
from .solutions import Display
from .solving import Paragraph, clue_lines, score, solutions
from .style import Style

_COLUMNS = 88


def _part_lines(parts: Sequence[Part], columns: int = _COLUMNS) -> Paragraph:
    lines = clue_lines(parts)
    for role, opening in (("given", "given: "), ("rule", "rules: ")):
        if names := [part._words or part.text for part in parts if part.role == role]:
            lines += wrapped(opening + listed(names), "  ", "    ", columns)
    return lines


def wrapped(text: str, first: str = "", later: str = "", columns: int = _COLUMNS) -> Paragraph:
    return textwrap.wrap(
        text, columns, initial_indent=first, subsequent_indent=later, break_on_hyphens=False
    )


def parts_record(name: str, parts: Sequence[Part] | None) -> Record:
    """The lines of the clues, and apart from them the givens."""
    if parts is None:
        return {name: None, f"{name}_givens": None}
    return {
        name: sorted(part.line for part in parts if part.line),
        f"{name}_givens": [part.text for part in parts if part.role == "given"],
    }


def conflict_lines(conflict: Sequence[Part] | None, columns: int = _COLUMNS) -> Paragraph:
    if not conflict:
        return [] if conflict is None else ["The rules cannot hold even with no clues or givens."]
    return ["These cannot all hold, and each is needed for that:", *_part_lines(conflict, columns)]


def check_record(check: Check) -> Record:
    if check.result.status == "none":
        rules = [part.text for part in check.conflict or () if part.role == "rule"]
        cases = [text for part in check.conflict or () for text in part.instances]
        more = {"conflict_instances": cases} if check.result._puzzle._program.outline else {}
        return parts_record("conflict", check.conflict) | {"conflict_rules": rules} | more
    if check.result.status == "unique":
        return parts_record("redundant", check.redundant) | parts_record(
            "removable", check.removable
        )
    keys = ("differences", "shared", "suggestion", "sentence", "settles")
    return {key: getattr(check, key) for key in keys}


def check_paragraphs(puzzle: Puzzle, check: Check, style: Style) -> list[Paragraph]:
    result = check.result
    if result.status != "multiple":
        return solutions(puzzle, result, style)
    first, second = result.solutions
    display = Display(puzzle, style, has_marks=True)
    return [
        [
            style("dim", f"Solution {n}, marked where the other differs"),
            *display.lines(a, b),
        ]
        for n, a, b in ((1, first, second), (2, second, first))
    ]


def check_findings(check: Check, columns: int = _COLUMNS) -> list[Paragraph]:
    found: list[Paragraph] = [conflict_lines(check.conflict, columns)]
    is_settled_by_facts = check.result._puzzle._program.outline and not check.result._puzzle.clues
    if check.redundant:
        found.append(
            ["Each of these could go, taken alone:", *_part_lines(check.redundant, columns)]
        )
    elif check.redundant is not None and not is_settled_by_facts:
        found.append(["It is tight: every clue and given is needed."])
    if check.removable and check.redundant and len(check.redundant) > 1:
        found.append(["These can go together:", *_part_lines(check.removable, columns)])
    if check.shared is not None:
        shared = ", ".join(check.shared) or "nothing"
        found.append(wrapped(f"All solutions share: {shared}", columns=columns))
    if check.suggestion:
        effect = "settle it" if check.settles else "rule out solution 2"
        found.append([f"This clue would {effect}: {check.sentence or check.suggestion}"])
    if check.result.stopped and check.result.objective is None:
        so_far = {"unique": "These could go: ", "multiple": "All solutions share: "}
        proved = so_far[check.result.status] + "; ".join(check.so_far) if check.so_far else ""
        text = f"The check was cut short; what is not said here is not known. {proved}"
        found.append(wrapped(text, columns=columns))
    return found


def step_lines(steps: Sequence[Step]) -> Paragraph:
    size = len(str(len(steps)))
    lines = []
    for number, step in enumerate(steps, 1):
        first = f"{number:>{size}}. "
        for part in step.text.split("\n"):
            indent = " " * (len(part) - len(part.lstrip()))
            lines += wrapped(part.lstrip(), first + indent, " " * len(first) + indent)
            first = " " * len(first)
    return lines


def ending(explanation: Explanation) -> Paragraph:
    if not explanation.complete:
        return ["Time ran out; these steps hold, but are not all."]
    if explanation.result.objective is not None:
        return ["The rules settle no more. What is left is chosen to make the objective best."]
    if explanation.result.status == "multiple":
        return ["Logic goes no further: each value that is left is in some solution."]
    return []


def step_records(steps: Iterable[Step]) -> list[Record]:
    return [{k: v for k, v in vars(step).items() if k != "_keys"} for step in steps]


def verdict_lines(verdict: Verdict, style: Style) -> Paragraph:
    if verdict.correct is None:
        return [style("yellow", "Time ran out before the answer was judged.")]
    if verdict.objective is not None:
        kept = "The answer keeps every rule. Whether it is the best was not judged."
        return [style("green", kept), *score(verdict.objective, verdict.broken_wishes)]
    if verdict.correct:
        return [style("green", "The answer is right.")]
    broken = ["It breaks:", *_part_lines(verdict.broken)] if verdict.broken else []
    judgement = "The answer is wrong." if verdict.readable else "No answer could be read."
    return [style("red", judgement), *(f"  {f}" for f in verdict.faults), *broken]


def verdict_record(verdict: Verdict) -> Record:
    broken = [{"role": p.role, "text": p.text, "line": p.line} for p in verdict.broken]
    record = asdict(verdict) | {"broken": broken}
    if verdict.objective is None:
        return {key: record[key] for key in record if key not in ("objective", "broken_wishes")}
    return record | {"broken_wishes": [part.line for part in verdict.broken_wishes]}
