"""Verifying answers, and giving hints."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from .._bridge import services
from .._bridge.requests import ask, puzzle_budget
from .._errors import InvalidPuzzleError, RequestError
from .._formats.files import fault, text_lines
from .._layout import Layout, instance_parts, parts, with_instances
from .._limits import DEFAULT_SECONDS
from .._puzzle import Puzzle
from .._reading.puzzle_text import read_puzzle, rewritten
from .._results import Hint, Verdict
from .._syntax.source import lines_of
from .._syntax.statements import is_formal
from .._syntax.text import Line
from .._terms import Fact, Term
from .._wording import listed
from .answers import Assigned, assigned
from .explaining import WIDE
from .narration import NOTES, Narrator
from .solving import solve

if TYPE_CHECKING:
    from .replies import Final

_NO_ONE_ANSWER = "its last word is not one plain answer to this puzzle"
# More than `a = 1`, which is read as a part of an answer.
_HAS_RULE = re.compile(r"[<>≠≤≥(+*]|!=|==|=\s*[^\W\d]|\w\s*-\s*\w|\b(and|or|not|mod)\b")
_FINISHED = Hint("finished", "It is solved. Nothing is left to work out.")


def layout_of(puzzle: Puzzle, timeout: float | None) -> Layout:
    findings = ask("describe", puzzle, timeout)
    findings.require_finished("while reading the puzzle")
    return Layout(puzzle, findings)


def verify(puzzle: Puzzle, answer: Any, *, timeout: float | None = DEFAULT_SECONDS) -> Verdict:
    """Judge an answer by the rules: a solution as data, or a text in which the final answer stands.

    That is a board, a table or JSON, or else a short answer to the puzzle's questions.
    """
    from .replies import ReplyReader

    with puzzle_budget(timeout):
        layout = layout_of(puzzle, timeout)
        reader = ReplyReader(layout, timeout)
        final = reader.final(answer)
        verdict = _final_verdict(layout, final, timeout)
        if verdict.correct and final.also is not None:
            second = _final_verdict(layout, reader.final(final.also), timeout)
            return verdict if second.correct else second
        return verdict


def _final_verdict(layout: Layout, final: "Final", timeout: float | None) -> Verdict:
    """A solution and the answers to the questions must both be right, where both are given."""
    from .questions import marks

    puzzle, cells = layout.puzzle, len(layout.variables)
    if final.doubt:
        return Verdict(False, (), (final.doubt, *final.solution[1]), cells, 0, readable=False)
    verdict = _judged(layout, final.solution, timeout)
    is_whole = len(final.solution[0]) == cells > 0
    if is_whole and not verdict.correct:
        return verdict
    given = None
    if puzzle.questions and final.words.strip():
        result = solve(puzzle, timeout=timeout)
        if all(answer.answer is not None for answer in result.answers):
            given = marks(puzzle, result.answers, final.words)
        elif result.stopped:
            return replace(verdict, correct=None)
    if given is None and not (is_whole and final.needs_words):
        is_empty = not final.solution[0] and bool(
            cells or (puzzle.questions and final.words.strip())
        )
        return replace(verdict, correct=False, readable=False) if is_empty else verdict
    if given is None or "hedged" in given:
        return Verdict(False, (), (_NO_ONE_ANSWER,), cells, 0, readable=False)
    asked = zip(puzzle.questions, given, strict=True)
    faults = tuple(f'its answer to "{text}" is wrong' for text, mark in asked if mark == "wrong")
    if is_whole:
        return replace(verdict, correct=not faults, faults=faults)
    return Verdict(not faults, (), faults, len(given), given.count("right"))


def _read(layout: Layout, answer: Any, is_progress: bool, timeout: float | None) -> Assigned:
    if isinstance(answer, str) and layout.puzzle._program.kind.has_board:
        from .pictured import pictured

        if found := pictured(layout, answer, is_progress, timeout):
            return found
    return assigned(layout, answer, is_progress)


def _judged(layout: Layout, given: Assigned, timeout: float | None) -> Verdict:
    puzzle, values, faults = layout.puzzle, given[0], list(given[1])
    missing = [v.name for place, v in layout.variables.items() if place not in values]
    faulted = {text.partition(" cannot be ")[0] for text in faults}
    is_explained = faults and (not values or layout.shape[0] in ("rooms", "strokes"))
    if (absent := [name for name in missing if name not in faulted]) and not is_explained:
        more = f" and {len(absent) - 5} more" if len(absent) > 5 else ""
        faults.append(f"nothing is given for {', '.join(absent[:5])}{more}")
    complete = [] if missing else [values[place] for place in layout.variables]
    findings = ask(services.Verify("none" if missing else complete), puzzle, timeout)
    broken = with_instances(puzzle, parts(puzzle, findings.broken), findings.cases)
    correct = False if faults or broken else True if findings.all_tried else None
    right = findings.right or ([] if broken else complete)
    agreeing = sum(values.get(place) == value for place, value in enumerate(right, 1))
    verdict = Verdict(correct, broken, tuple(faults), len(layout.variables), agreeing)
    if not (correct and findings.scores):
        return verdict
    objective, wishes = findings.scores[0]
    return replace(verdict, objective=objective, broken_wishes=instance_parts(puzzle, wishes))


def hint(puzzle: Puzzle, progress: Any = "", *, timeout: float | None = DEFAULT_SECONDS) -> Hint:
    """Name any mistake in the progress, else give the easiest way to the next placement.

    The progress is a partly filled board, as text or data, or facts written as clues.
    """
    with puzzle_budget(timeout):
        layout = layout_of(puzzle, timeout)
        notes = _notes(layout, progress, timeout)
        is_partial = 0 < len(notes) < len(layout.variables)
        # A player leaves the empty places unmarked, so a finished picture looks like a part of one.
        if is_partial and _is_solution(layout, progress, timeout):
            return _FINISHED
        return _hint_from(layout, notes, timeout)


def _is_solution(layout: Layout, answer: Any, timeout: float | None) -> bool:
    values, faults = _read(layout, answer, False, timeout)
    if faults or len(values) < len(layout.variables) or layout.puzzle._program.has_aim():
        return False
    return bool(_judged(layout, (values, faults), timeout).correct)


def _hint_from(layout: Layout, notes: list[tuple[str, Term]], timeout: float | None) -> Hint:
    """A hint, given the text and the formula of each of the player's notes."""
    puzzle, program = layout.puzzle, layout.puzzle._program
    texts = {NOTES + n: text for n, (text, _) in enumerate(notes)}
    facts: list[Fact] = [("clue", NOTES + n, formula) for n, (_, formula) in enumerate(notes)]
    noted = replace(program, facts=(*program.facts, *facts), lines={**program.lines, **texts})
    findings = ask(services.Hint(list(texts)), replace(puzzle, _program=noted), timeout)
    if findings.impossible:
        return Hint("none", "This puzzle has no solution.")
    if wrong := findings.mistakes or findings.clash:
        mistakes = tuple(texts[line] for line in wrong)
        verb = "cannot all be right" if findings.clash else "cannot be right"
        return Hint("mistake", f"{listed(f'`{text}`' for text in mistakes)} {verb}.", mistakes)
    if findings.end == "wide":
        raise RequestError(WIDE)
    narrator = Narrator(Layout(puzzle, findings))
    steps = [(deduction.why, narrator.step(deduction)) for deduction in findings.steps]
    if told := [(why, step) for why, step in steps if why != "givens"]:
        return Hint("step", narrator.nudge(told[0][0]), steps=tuple(step for _, step in told))
    if findings.stopped:
        return Hint("timeout", "Time ran out before a step was found.")
    if findings.end == "solved":
        return _FINISHED
    return Hint("open", "Logic goes no further: the puzzle has several solutions from here.")


def _notes(layout: Layout, progress: Any, timeout: float | None) -> list[tuple[str, Term]]:
    if isinstance(progress, str) and not progress.strip():
        return []
    values, faults = _read(layout, progress, True, timeout)
    is_program = layout.puzzle._program.outline is not None
    if isinstance(progress, str) and layout.shape[0] == "named" and _HAS_RULE.search(progress):
        values = values if is_program and "=" not in progress else {}
    is_text = isinstance(progress, str) and not values
    if is_text and (layout.puzzle.categories or is_program or is_formal(progress)):
        return _written_notes(layout.puzzle, progress, timeout)
    if faults:
        raise fault("<progress>", "; ".join(faults))
    return [(layout.fact_text(*pair), layout.fact(*pair)) for pair in values.items()]


def _written_notes(puzzle: Puzzle, text: str, timeout: float | None) -> list[tuple[str, Term]]:
    """Read the notes as further clues of the puzzle, so that they have all its words."""
    source = lines_of(puzzle)
    notes = [Line(NOTES + line.number, line.text) for line in text_lines(text, "<progress>")]
    try:
        both = read_puzzle(rewritten(puzzle, (*source, *notes)), timeout)
    except InvalidPuzzleError as error:
        moved = [replace(e, file="<progress>", line=e.line % NOTES) for e in error.errors]
        raise InvalidPuzzleError(moved, puzzle.kind, puzzle.title) from None
    if both._program.fact("row") != puzzle._program.fact("row"):
        raise fault("<progress>", "this puzzle has no row, so a note cannot use a position")
    unsaid = [[f for f in each._program.facts if f[0] != "clue"] for each in (puzzle, both)]
    if puzzle._program.outline and unsaid[0] != unsaid[1]:
        raise fault("<progress>", "a note can only say something of the choices")
    formulas = dict(both._program.formulas())
    return [(c.text, formulas[key]) for key, c in both._clues_by_key().items() if c.line > NOTES]
