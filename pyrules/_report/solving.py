"""The report of `solve`."""

from collections.abc import Iterable, Sequence
from itertools import chain

from .._errors import Clue, Diagnostic
from .._puzzle import Puzzle
from .._results import Part, Result, Stats
from .._wording import counted, listed
from .records import story_note
from .solutions import Display
from .style import Style

Paragraph = list[str]


def joined(paragraphs: Iterable[Paragraph]) -> str:
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def heading(puzzle: Puzzle, style: Style, named: bool) -> Paragraph:
    """The title, with the puzzle's location where there are several."""
    location = style("dim", f"{puzzle.file}:{puzzle.line}") if named else ""
    title = " ".join(filter(None, [style("bold", puzzle.title or ""), location]))
    note, *found = story_note(puzzle) or [""]
    story = note and style("dim", f"Note: {note}{':' if found else '.'}")
    return [line for line in (title, story, *found) if line]


def puzzle_readings(puzzle: Puzzle, style: Style) -> Paragraph:
    return readings([*puzzle.clues, *chain(*puzzle._program.options.values())], style)


def readings(clues: Sequence[Clue], style: Style) -> Paragraph:
    """Each clue, and under it how it was read."""
    size = len(str(max((clue.line for clue in clues), default=0)))
    lines = []
    for clue in clues:
        lines.append(f"{style('dim', f'line {clue.line:>{size}}')}  {clue.text}")
        lines.append(f"{'':{size + 7}}{style('green', clue.reading)}")
    return lines


def answers(result: Result, style: Style) -> Paragraph:
    disagree = result.found > 1 and not result.stopped
    unknown = "(the solutions disagree)" if disagree else "(not answered)"
    puzzle, lines = result._puzzle, []
    asked = {fact[2] for fact in puzzle._program.facts if len(fact) == 4 and fact[0] == "question"}
    for number, given in enumerate(result.answers if result.found else ()):
        options = (option.text for option in puzzle._program.options.get(number, ()))
        said = next((text for text in options if f"({given.answer}) " in text[:4]), given.answer)
        lacking = "(see the table)" if puzzle.categories and number not in asked else unknown
        lines.append(f"{given.question} {style('green', said) if said else lacking}")
    return lines


def solutions(puzzle: Puzzle, result: Result, style: Style) -> list[Paragraph]:
    if not result.solutions:
        return []
    return numbered(list(map(Display(puzzle, style).lines, result.solutions)), style)


def numbered(drawn: list[Paragraph], style: Style) -> list[Paragraph]:
    """Solutions that have been drawn, under their numbers if there are several."""
    if len(drawn) < 2:
        return drawn
    return [[style("dim", f"Solution {n}"), *lines] for n, lines in enumerate(drawn, 1)]


def verdict(result: Result, style: Style) -> Paragraph:
    """What has been proved, what has not, and which guesses that rests on."""
    proved = _proved(result, style) if result.objective is None else _best(result, style)
    return [*proved, *dependence(result.guesses, style)]


def _best(result: Result, style: Style) -> Paragraph:
    limit = f"{(result.stopped or 'time').capitalize()} ran out"
    if result.status != "optimal":
        text = style("yellow", f"{limit}. This is the best so far, and there may be a better one.")
    elif result.count == 1:
        text = style("green", "This is the best solution, and no other is as good.")
    elif result.count or result.found > 1:
        some = f"{'' if result.count else 'at least '}{counted(result.found, 'solution')}"
        text = style("green", f"There are {some} as good as this, and none is better.")
    else:
        text = style("green", "No solution is better.")
    return [*score(result.objective, result.broken), text]


def score(objective: float | None, broken: Sequence[Part]) -> Paragraph:
    wishes = ["Wishes that are broken:", *clue_lines(broken)] if broken else []
    return [*wishes, f"The objective is {objective}."]


def clue_lines(parts: Sequence[Part]) -> Paragraph:
    """Each clue, and under it those of its cases that are meant."""
    lines = []
    for part in parts:
        if part.role == "clue":
            lines += [f"  line {part.line}: {part.text}", *(f"    {i}" for i in part.instances)]
    return lines


def dependence(guesses: Sequence[Diagnostic], style: Style) -> Paragraph:
    lines = sorted({guess.line for guess in guesses})
    where = f"line{'s' * (len(lines) > 1)} {listed(lines)}"
    text = f"That depends on {counted(len(guesses), 'guessed reading')}, on {where}."
    return [style("yellow", text)] if guesses else []


def _proved(result: Result, style: Style) -> Paragraph:
    limit = f"{(result.stopped or 'time').capitalize()} ran out"
    outline = result._puzzle._program.outline
    match result.status:
        case "unique" | "solved" if outline and not outline.choices and not result.stopped:
            return [] if outline.asks else ["The facts and rules are in order; add an `ask` line."]
        case "unique":
            return [style("green", "This is the only solution.")]
        case "none":
            return [style("red", "There is no solution.")]
        case "timeout":
            remedy = "; try a longer --timeout" if result.stopped == "time" else ""
            text = f"{limit}, and it is not known whether there is a solution{remedy}."
        case "solved" if result.stopped:
            text = f"{limit}, and it is not known whether this is the only solution."
        case "solved":
            text = "This is one solution; no other was looked for."
        case _ if result.count is not None:
            text = f"There are {counted(result.count, 'solution')}."
        case _ if result.stopped:
            text = f"{limit} after {counted(result.found, 'solution')}; there may be more."
        case _:
            text = f"There are at least {counted(result.found, 'solution')}."
    return [style("yellow", text)]


def stats_lines(stats: Stats, style: Style) -> Paragraph:
    text = (
        f"engine {stats.engine}, read {stats.read_seconds * 1000:,.1f} ms, "
        f"solve {stats.solve_seconds * 1000:,.1f} ms, "
        f"branches {stats.branches:,}, conflicts {stats.conflicts:,}"
    )
    return [style("dim", text)]
