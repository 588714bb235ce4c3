"""Reading the body of a logic grid."""

import re

from .._english.grid import Grid
from .._english.story.row import learn_row
from .._english.teaching import teach
from .._puzzle import Category
from .._syntax.directives import Directive, read_directive
from .._syntax.ledger import Ledger
from .._syntax.statements import continues_sentence, statement_of, unwrapped
from .._syntax.text import Level, Line, Refusal, Remark, Statement
from .categories import has_sentences, looks_like_category, split_categories
from .grid_clues import ClueReader
from .options import with_options, without_options
from .prose import from_prose, past_the_scene

_NO_CATEGORIES = (
    "this puzzle declares no categories; above the clues, add a line for each, such as "
    '"Name: Ann, Bob, Cy" and "Pet: cat, dog, fish", or start with a line such as "puzzle sudoku"'
)
_CLUES_IN_STORY = (
    "this puzzle has no clues, since all that stands before the first category is its story; "
    "move the clues below the categories"
)
_ALL_SHARED = (
    "every category is shared, so nothing tells the entities apart; add one such as "
    '"Name: Ann, Bob, Cy"'
)
_WORDING = ("alias", "order", "word", "compare", "row")
_CIRCLE = re.compile(
    r"\b((round|circular|oval)( \w+)? table|in a (circle|ring)|"
    r"a?round (a|the) (\w+ )?(table|campfire|fire))\b",
    re.IGNORECASE,
)


def read_logic_grid(lines: list[Line], first: Line, ledger: Ledger) -> None:
    """Read categories, directives, clues and questions into the ledger."""
    lines, options = without_options(lines)
    directives, statements = _divide(lines, ledger)
    statements = list(with_options(statements, options))
    story, declared, rest = split_categories(statements, ledger.complain)
    if not declared and not ledger.errors:
        story, declared, rest = from_prose(statements, ledger)
    elif not ledger.errors:
        scene, rest = past_the_scene(rest, declared)
        story += scene
    if not declared and not ledger.errors:
        ledger.complain(
            statements[0] if statements else Statement.of(first), Refusal(_NO_CATEGORIES)
        )
    if declared and not ledger.errors and all(category.shared for category in declared):
        ledger.complain(declared[0].statement, Refusal(_ALL_SHARED))
    if ledger.errors or not ledger.has_room_for(rest):
        return
    if any(category.is_found for category in declared):
        ledger.found_categories = tuple(category.line for category in declared)
    ledger.story = " ".join(statement.text for statement in story)
    for statement in story:
        if statement.marked and not ledger.found_categories:
            note = "this line stands before the first category, so it was not read as a clue"
            ledger.remark(statement, [Remark(note, 0, len(statement.text), Level.NOTE)])
    declared.sort(key=lambda category: category.shared)
    ledger.categories = tuple(Category(c.name, c.values, c.shared) for c in declared)
    ledger.facts += [
        ("shared", [c.name, list(c.values)]) if c.shared else ("category", c.name, list(c.values))
        for c in declared
    ]

    labels = [category.label for category in declared if not category.shared]
    plain = ledger.categories[: len(labels)]
    grid = Grid(plain, labels, ledger.story, [s.text for s in rest if s.text])
    if ledger.story:
        learn_row(grid)
    for directive in directives:
        with ledger.reading(directive.statement):
            teach(grid, directive)
    circles = [(s, found) for s in story if not grid.shape and (found := _CIRCLE.search(s.text))]
    # A user's own clues may already say what the circle means.
    if circles and not ledger.templates:
        grid.shape = "told"
    reader = ClueReader(grid, ledger)
    reader.read(rest)
    if reader.has_row:
        for statement, found in circles[:1]:
            how = (
                "English clues were read round a circle"
                if grid.is_circle
                else "the row is straight"
            )
            message = f'the story says "{found[0]}", and {how}; to be sure, add the line '
            message += "`row circle` or `row straight`"
            ledger.remark(statement, [Remark(message, *found.span())])
    if not (ledger.clues or ledger.errors):
        for statement in [s for s in story if s.marked or reader.is_clue(s)][:1]:
            ledger.complain(statement, Refusal(_CLUES_IN_STORY))


def _divide(lines: list[Line], ledger: Ledger) -> tuple[list[Directive], list[Statement]]:
    directives, statements = [], []
    for statement in filter(None, map(statement_of, lines)):
        with ledger.reading(statement):
            directive = read_directive(statement)
            if directive is None:
                statements.append(statement)
            elif directive.name in _WORDING:
                directives.append(directive)
            else:
                raise Refusal(
                    f"`{directive.name}` means nothing in a logic grid; for another kind of "
                    'puzzle, start with a line such as "puzzle sudoku"'
                )
    return directives, list(unwrapped(statements, _continues))


def _continues(first: Statement, second: Statement) -> bool:
    is_listing = looks_like_category(first) and not has_sentences(first.text)
    if looks_like_category(second) or (is_listing and first.text[-1] not in ",;"):
        return False
    return continues_sentence(first, second)
