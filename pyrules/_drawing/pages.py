"""Articles in their places on pages. The unit is the point.

The size of a board depends only on its place. Words that do not fit beside it get a larger
place, or run on to another page.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from .._results import GRADES
from .articles import Article
from .shapes import Circle, Path, Shape, paced
from .sheet import Sheet, beside, stacked
from .typesetting import Measure, Type, estimate, table

MARGIN, GAP = 50, 20
_SIZES = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
_COLUMNS_AND_ROWS = {2: (1, 2), 4: (2, 2), 6: (2, 3)}
# The share of a place that its board may take: of the width of half a page, else of the height.
_BOARD_SHARES = {1: 0.59, 2: 0.62, 4: 0.7, 6: 0.58}
# Unless more to a page are asked for, a board with smaller squares than this gets a whole page.
_LEAST_SQUARE = 21
_SHORT_LIST = 5
_LONGEST_TITLE = 200
_RULING = 22


@dataclass(frozen=True)
class Paper:
    """The part of a page that is inside its margins."""

    width: float
    height: float
    measure: Measure

    @classmethod
    def named(cls, name: str, measure: Measure) -> "Paper":
        width, height = _SIZES[name]
        return cls(width - 2 * MARGIN, height - 2 * MARGIN - 10, measure)

    def type(self, size: float, bold: bool = False, colour: str = "ink") -> Type:
        return Type(self.measure, size, bold, colour)

    def page(self, shapes: list[Shape]) -> Sheet:
        """The whole page, of shapes that are placed from the corner of the margins."""
        moved = [shape.moved(MARGIN, MARGIN) for shape in paced(shapes)]
        return Sheet(moved, self.width + 2 * MARGIN, self.height + 2 * MARGIN + 10)


def whole_sheet(article: Article) -> Sheet:
    """With no page to fit: as long as it needs to be. Its unit is about a square."""
    paper = Paper(460, math.inf, estimate)
    board = _board(article, paper, paper.width, 1.4 * paper.width)
    body = stacked([heading(article, paper, paper.width), _words(article, paper, 10), board], 10)
    return Sheet(body.at(GAP, GAP), paper.width + 2 * GAP, body.height + 2 * GAP).scaled(1 / 40)


def heading(article: Article, paper: Paper, width: float) -> Sheet:
    """The number and the title; and on the right, or if it is narrow below, the labels."""
    is_narrow = width < paper.width
    label = _label(article, paper.type(8 if is_narrow else 9.5, colour="muted"))
    font = paper.type(12 if is_narrow else 16, bold=True)
    title = font.block(_name(article), width if is_narrow else width - label.width - GAP)
    if is_narrow:
        top = stacked([title, label])
    else:
        shapes = title.shapes + label.at(width - label.width, title.height - label.height - 1)
        top = Sheet(shapes, width, title.height)
    y = top.height + 3
    return Sheet([*top.shapes, Path(((0, y), (width, y)), "ink", 0.9)], width, y + 1)


def _name(article: Article) -> str:
    title = (
        article.title
        if len(article.title) <= _LONGEST_TITLE
        else f"{article.title[:_LONGEST_TITLE]}…"
    )
    return f"{article.number}. {title}" if article.number else title


def _label(article: Article, font: Type) -> Sheet:
    """The kind, unless that is the title; and the grade, as a word and as pips."""
    words = [article.kind * (article.kind != article.title), (article.grade or "").capitalize()]
    text, y = "  ·  ".join(filter(None, words)), 0.7 * font.size
    shapes: list[Shape] = [font.text(text, 0, y)] if text else []
    width, radius = font.width(text), 0.29 * font.size
    for rank in range(len(GRADES) if article.grade else 0):
        width += font.size * (0.85 if rank else 1.2)
        colour = "answer" if rank <= GRADES.index(article.grade) else "grey"
        shapes.append(Circle(width - radius, y, radius, colour))
    return Sheet(shapes, width, 2 * y)


def puzzle_pages(
    articles: Sequence[Article], paper: Paper, per_page: int | None
) -> Iterator[tuple[Sequence[Article], Sheet]]:
    """Each page, with the articles that start on it."""
    count = 1 if len(articles) == 1 and not per_page else per_page or 2
    least = 0 if per_page else _LEAST_SQUARE
    waiting: list[tuple[Article, Sheet]] = []

    def shared() -> Iterator[tuple[Sequence[Article], Sheet]]:
        own, sheets = [article for article, _ in waiting], [sheet for _, sheet in waiting]
        waiting.clear()
        if len(own) == 1 and not per_page:
            yield from _own_pages(own[0], paper)
        elif own:
            columns = _COLUMNS_AND_ROWS[count][0]
            rows = (beside(sheets[n : n + columns], GAP) for n in range(0, len(own), columns))
            yield own, stacked(rows, GAP)

    for article in articles:
        placed = _in_place(article, paper, count, least) if count > 1 else None
        waiting += [(article, placed)] if placed else []
        if not placed or len(waiting) == count:
            yield from shared()
        if not placed:
            yield from _own_pages(article, paper)
    yield from shared()


def _in_place(article: Article, paper: Paper, count: int, least: float) -> Sheet | None:
    """The article on its part of a page, if its words fit there and its squares are large."""
    columns, rows = _COLUMNS_AND_ROWS[count]
    width, height = (paper.width + GAP) / columns - GAP, (paper.height + GAP) / rows - GAP
    top, share = heading(article, paper, width), _BOARD_SHARES[count]
    if columns == 1:
        board = _board(article, paper, share * width, height - top.height - 12)
        column = replace(paper, width=width - board.width - GAP)
        words = _words(article, column, 10, may_split=False)
        body = beside([stacked([words, _notes(column, board.height - words.height)]), board], GAP)
        body = stacked([body, _notes(paper, height - top.height - 12 - body.height)])
    else:
        board = _board(article, paper, width, share * height)
        words = _words(article, replace(paper, width=width), 8, may_split=False)
        # Boards that stand side by side start level, however long their rules are.
        above = max((1 - share) * height - top.height - 6, words.height)
        body = stacked([Sheet(words.shapes, width, above), board])
    whole = stacked([top, body], 12 if columns == 1 else 6)
    is_cramped = board.width < least * article.picture.width
    return None if is_cramped or whole.height > height + 1 else Sheet(whole.shapes, width, height)


def _own_pages(article: Article, paper: Paper) -> Iterator[tuple[Sequence[Article], Sheet]]:
    top = heading(article, paper, paper.width)
    board = _board(article, paper, paper.width, _BOARD_SHARES[1] * paper.height)
    page = stacked([top, _words(article, paper, 10), board], 12)
    if page.height <= paper.height:
        yield [article], stacked([page, _notes(paper, paper.height - page.height)])
        return
    # The board stays with its title and rules, and the lists run on.
    again = heading(replace(article, title=f"{article.title}, continued"), paper, paper.width)
    pages = [[top, _space(10)]]
    opening = paper.type(10).paragraphs(article.opening, paper.width)
    for block in [*opening, stacked([_space(6), board, _space(14)])]:
        if block.height > _room(pages[-1], paper):
            pages.append([again, _space(10)])
        pages[-1].append(block)
    listed = _lists(article, paper, 10, (paper.width - GAP) / 2)
    while listed:
        room = _room(pages[-1], paper)
        pages[-1].append(beside([_taken(listed, room), _taken(listed, room)], GAP))
        pages += [[again, _space(10)]] if listed else []
    pages[-1].append(_notes(paper, _room(pages[-1], paper)))
    yield from (([] if n else [article], stacked(parts)) for n, parts in enumerate(pages))


def _room(parts: Sequence[Sheet], paper: Paper) -> float:
    return paper.height - sum(part.height for part in parts)


def _taken(paragraphs: list[Sheet], room: float) -> Sheet:
    """A column of as many as fit, which are taken off the list."""
    count = sum(y <= room for y in accumulate(paragraph.height for paragraph in paragraphs))
    column, paragraphs[:] = paragraphs[:count], paragraphs[count:]
    return stacked(column)


def _words(article: Article, paper: Paper, size: float, may_split: bool = True) -> Sheet:
    """All of them, with long lists in two columns."""
    opening = stacked(paper.type(size).paragraphs(article.opening, paper.width))
    if not may_split or len(article.variants) + len(article.clues) <= _SHORT_LIST:
        return stacked([opening, stacked(_lists(article, paper, size, paper.width))], 0.4 * size)
    listed = _lists(article, paper, size, (paper.width - GAP) / 2)
    ends = list(accumulate(paragraph.height for paragraph in listed))
    left = _taken(listed, min(ends, key=lambda end: max(end, ends[-1] - end + 1)))
    return stacked([opening, beside([left, stacked(listed)], GAP)], 0.4 * size)


def _lists(article: Article, paper: Paper, size: float, width: float) -> list[Sheet]:
    """Clues with no numbers are bulleted, so that a second line is not taken for a new clue."""
    clues = [text if text[:1].isdecimal() else f"• {text}" for text in article.clues]
    return [
        *paper.type(min(size, 9)).paragraphs([f"• {text}" for text in article.variants], width),
        *paper.type(size).paragraphs(clues, width),
        *paper.type(size, bold=True).paragraphs(article.questions, width),
    ]


def _board(article: Article, paper: Paper, width: float, height: float) -> Sheet:
    if article.tables:
        rows = stacked((table(own, paper.measure, 9) for own in article.tables), 8)
        return rows.scaled(rows.zoom_into(width, height, 1))
    return article.picture.scaled(article.picture.zoom_into(width, height, article.square))


def _notes(paper: Paper, height: float) -> Sheet:
    """Ruled lines for working, if there is room for a few."""
    if height < 4 * _RULING:
        return Sheet([], paper.width, 0)
    ys = [height - n * _RULING for n in range(int(height / _RULING) - 1)]
    shapes: list[Shape] = [Path(((0, y), (paper.width, y)), "grey", 0.4) for y in ys]
    shapes.append(paper.type(8, colour="muted").text("Notes", 0, ys[-1] - 7))
    return Sheet(shapes, paper.width, height)


def _space(height: float) -> Sheet:
    return Sheet([], 0, height)


def answer_pages(articles: Sequence[Article], paper: Paper) -> Iterator[Sheet]:
    """In rows of three columns, of which a table or a large board takes several."""
    rows: list[list[Sheet]] = [[]]
    for article in articles:
        sheet = _answer(article, paper)
        if sum(each.width for each in rows[-1]) + sheet.width > paper.width + 1:
            rows.append([])
        rows[-1].append(sheet)
    top = heading(Article("Answers", _space(0), 0), paper, paper.width)
    parts = [top]
    for row in (beside(row, GAP) for row in rows if row):
        if len(parts) > 1 and sum(part.height + 14 for part in parts) + row.height > paper.height:
            yield stacked(parts, 14)
            parts = [top]
        parts.append(row)
    if len(parts) > 1:
        yield stacked(parts, 14)


def _answer(article: Article, paper: Paper) -> Sheet:
    widths = [(paper.width + GAP) * columns / 3 - GAP for columns in (1, 2, 3)]
    # Below nine points a square, a number is hard to read.
    wanted = 9 * max(article.picture.width, article.picture.height)
    wanted = wanted or 0.9 * _board(article, paper, math.inf, math.inf).width
    width = next((width for width in widths if width >= wanted), widths[-1])
    # Four rows of small boards fill a page.
    tallest = (paper.height - 2 * GAP) / 4 - 30 if width == widths[0] else width
    tallest = math.inf if article.tables else tallest
    parts = [
        paper.type(10, bold=True).block(_name(article), width),
        _board(replace(article, square=0.5 * article.square), paper, width, tallest),
        stacked(paper.type(9).paragraphs(article.questions, width)),
    ]
    whole = stacked(parts, 5)
    whole = Sheet(whole.shapes, width, whole.height)
    return whole.scaled(whole.zoom_into(width, paper.height - 2 * GAP, 1))
