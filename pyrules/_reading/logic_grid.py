"""Reading the body of a logic grid."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager

from .._english.grid import Grid
from .._english.sexes import declare_sexes
from .._english.story.row import learn_row
from .._english.story.telling import sexes_in
from .._english.teaching import teach
from .._puzzle import Category
from .._syntax.ledger import Ledger
from .._syntax.text import Level, Line, Refusal, Remark, Statement
from .grid_clues import ClueReader
from .options import Lettered
from .riddle import Riddle, divided
from .speakers import teach_speech

_ADD = (
    'above the clues, add a line for each, such as "Name: Ann, Bob, Cy" and "Pet: cat, dog, fish"'
)
_NO_CATEGORIES = (
    f"this puzzle declares no categories, and none were found in its text; {_ADD}, or start with "
    'a line such as "puzzle sudoku"'
)
_CLUES_IN_STORY = (
    "this puzzle has no clues, since all that stands before the first category is its story; "
    "move the clues below the categories"
)
_ALL_SHARED = (
    'every category is shared, so nothing tells the entities apart; add one such as "Name: Ann, '
    'Bob, Cy"'
)
_CONDITIONS = re.compile(
    r"\b(conditions|constraints|requirements|restrictions)\b|\bthe following\b.*:$"
)
_CIRCLE = re.compile(
    r"\b((round|circular|oval)( \w+)? table|in a (circle|ring)|"
    r"a?round (a|the) (\w+ )?(table|campfire|fire))\b",
    re.IGNORECASE,
)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Parsing makes many objects that are soon freed, and each collection would walk them."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_collector_paused()
def read_logic_grid(lines: list[Line], first: Line, ledger: Ledger) -> None:
    """Read categories, directives, clues and questions into the ledger."""
    riddle = divided(lines, ledger)
    story, declared = riddle.story, riddle.categories
    if not declared and not ledger.errors:
        ledger.complain(story[0] if story else Statement.of(first), Refusal(_NO_CATEGORIES))
    if declared and not ledger.errors and all(category.shared for category in declared):
        ledger.complain(declared[0].statement, Refusal(_ALL_SHARED))
    if ledger.errors:
        return
    grid = _grid(riddle, ledger)
    circles = [(s, found) for s in story if not grid.shape and (found := _CIRCLE.search(s.text))]
    # A user's own clues may already say what the circle means.
    if circles and not ledger.templates:
        grid.shape = "told"
    reader = ClueReader(grid, ledger)
    reader.read(riddle.rest)
    for statement, found in circles[:1] if reader.has_row else ():
        how = "English clues were read round a circle" if grid.is_circle else "the row is straight"
        message = f'the story says "{found[0]}", and {how}; to be sure, add the line '
        message += "`row circle` or `row straight`"
        ledger.remark(statement, [Remark(message, *found.span())])
    if ledger.found_categories:
        if not (ledger.clues or ledger.errors):
            shown = "; ".join(f"`{line}`" for line in ledger.found_categories)
            message = f"no clue names a value of the categories that were found ({shown}); {_ADD}"
            ledger.complain(declared[0].statement, Refusal(message))
        return
    for statement in (statement for statement in story if statement.marked):
        note = "this line stands before the first category, so it was not read as a clue"
        ledger.remark(statement, [Remark(note, 0, len(statement.text), Level.NOTE)])
    if not (ledger.clues or ledger.errors):
        for statement in [s for s in story if s.marked or reader.is_clue(s)][:1]:
            ledger.complain(statement, Refusal(_CLUES_IN_STORY))


def _grid(riddle: Riddle, ledger: Ledger) -> Grid:
    """Enter the categories, and teach a grid all that the story and the directives say."""
    declared = sorted(riddle.categories, key=lambda category: category.shared)
    ledger.found_categories = tuple(category.line for category in declared if category.is_found)
    ledger.story = " ".join(statement.text for statement in riddle.story)
    ledger.categories = tuple(Category(c.name, c.values, c.shared) for c in declared)
    ledger.facts += [
        ("shared", [c.name, list(c.values)]) if c.shared else ("category", c.name, list(c.values))
        for c in declared
    ]
    labels = [category.label for category in declared]
    grid = Grid(ledger.categories, labels, ledger.story, [s.text for s in riddle.rest if s.text])
    is_ordering = len(declared) == 1 and _CONDITIONS.search(ledger.story) is not None
    grid.has_conditions = is_ordering or any(isinstance(s, Lettered) for s in riddle.rest)
    if grid.has_conditions:
        grid.rewordings.add(("may", "not"), ("cannot",))
    if riddle.honesty:
        teach_speech(grid, riddle.honesty, riddle.deed)
    if ledger.story:
        learn_row(grid)
    declare_sexes(grid, sexes_in(ledger.story))
    for directive in riddle.directives:
        with ledger.reading(directive.statement):
            teach(grid, directive)
    return grid
