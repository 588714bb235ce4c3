"""What is printed for a puzzle or its answer, before it is given a place on a page."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from .._formats.plans import plan_tables
from .._results import Answer, Grade, Solution
from .figures import scene_shapes
from .scene import Scene
from .sheet import Sheet, framed
from .sums import sums

# The side of a square in points, at most: where a number is written, and where a tick is.
_ROOMY, _SMALL = 60, 26


@dataclass(frozen=True)
class Article:
    title: str
    picture: Sheet
    """Its unit is a square."""
    square: float
    """The largest that a square is printed."""
    kind: str = ""
    number: int | None = None
    grade: Grade | None = None
    opening: Sequence[str] = ()
    """The story, and the rules of the kind."""
    variants: Sequence[str] = ()
    clues: Sequence[str] = ()
    questions: Sequence[str] = ()
    tables: Sequence[Sequence[Sequence[str]]] = ()
    """In place of a picture. Each has a heading and rows."""


def puzzle_article(scene: Scene) -> Article:
    puzzle = scene.layout.puzzle
    return Article(
        title_of(scene),
        _picture(scene, None),
        _square(scene),
        _kind_title(scene),
        opening=[text for text in (puzzle.story, *scene.rules[:1]) if text],
        variants=scene.rules[1:],
        clues=[text for key, text in listed_clues(scene) if key not in equations_of(scene)],
        questions=puzzle._asked(),
    )


def answer_article(
    scene: Scene,
    title: str,
    solution: Solution,
    values: Mapping[int, int] | None,
    answers: Sequence[Answer] = (),
) -> Article:
    """`values` are those of the solution, by place."""
    told = [f"{each.question} {each.answer}" for each in answers if each.answer is not None]
    if solution and (tables := _tables(scene, solution)):
        return Article(title, Sheet([], 0, 0), _SMALL, questions=told, tables=tables)
    return Article(title, _picture(scene, values), _square(scene), questions=told)


def _tables(scene: Scene, solution: Solution) -> list[list[list[str]]]:
    """A solution in words or names is easier to read from a table than from its squares."""
    puzzle, rows = scene.layout.puzzle, []
    if outline := puzzle._program.outline:
        filled = (own.filled(list(solution.values())) for own in plan_tables(outline))
        return [[[str(field) for field in row] for row in own] for own in filled]
    if names := [category.name for category in puzzle.categories]:
        rows = [names, *([str(entity[name]) for name in names] for entity in solution)]
        if scene.layout.has_row:
            rows = [[str(position or "#"), *row] for position, row in enumerate(rows)]
    elif scene.layout.shape[0] == "named" and _square(scene) == _SMALL:
        rows = [["Name", "Value"], *([name, str(value)] for name, value in solution.items())]
    return [rows] if rows else []


def _kind_title(scene: Scene) -> str:
    return scene.layout.puzzle._program.kind.title


def title_of(scene: Scene) -> str:
    return scene.layout.puzzle.title or _kind_title(scene)


def listed_clues(scene: Scene) -> list[tuple[int, str]]:
    """The key and the text of each clue that is not drawn, with its number if it has one."""
    puzzle = scene.layout.puzzle
    if outline := puzzle._program.outline:
        return list(outline.statements)
    clues = []
    for key, clue in puzzle._clues_by_key().items():
        number = re.match(r"\s*(\d+)[.)]\s", puzzle._program.lines.get(clue.line, ""))
        if key not in scene.drawn_clues:
            clues.append((key, f"{number[1]}. {clue.text}" if number else clue.text))
    return clues


def equations_of(scene: Scene) -> dict[int, list[str]]:
    """The clues that are equations between words, by key. They are set large, as the board."""
    puzzle = scene.layout.puzzle
    if "equations" not in puzzle._program.kind.notation:
        return {}
    keys = {key for key, formula in puzzle._program.formulas() if _is_equation(formula)}
    clues = puzzle._clues_by_key().items()
    return {key: clue.reading.split(" and ") for key, clue in clues if key in keys}


def _is_equation(formula: object) -> bool:
    match formula:
        case ("and", list(parts)):
            return all(map(_is_equation, parts))
    return isinstance(formula, tuple) and formula[0] == "equation"


def _picture(scene: Scene, values: Mapping[int, int] | None) -> Sheet:
    board = framed(scene_shapes(scene, values), 0.04)
    if not (equations := equations_of(scene)):
        return board
    variables = scene.layout.variables
    digits = {variables[place].name.upper(): str(digit) for place, digit in (values or {}).items()}
    return sums([*chain(*equations.values())], digits, board)


def _square(scene: Scene) -> float:
    has_board = scene.layout.puzzle._program.kind.has_board
    return _ROOMY if has_board or equations_of(scene) else _SMALL
