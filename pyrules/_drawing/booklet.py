"""A booklet: its cover, contents, puzzles and answers, with a foot on each page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from .._results import GRADES
from .._wording import counted, listed
from .articles import Article
from .pages import GAP, MARGIN, Paper, answer_pages, heading, puzzle_pages
from .shapes import Path, Shape, Text, box
from .sheet import Sheet, beside, stacked

_LEAST_FOR_CONTENTS = 8
_CONTENTS_LINE = 21
_KINDS_NAMED = 12

Entry = tuple[Article, int]
"""An article, and the number of the page on which it starts."""


def booklet(
    puzzles: Sequence[Article],
    answers: Sequence[Article],
    title: str,
    paper: Paper,
    per_page: int | None,
) -> list[Sheet]:
    """The whole pages. One puzzle alone has no cover."""
    body = list(puzzle_pages(puzzles, paper, per_page))
    front = []
    if len(puzzles) >= _LEAST_FOR_CONTENTS:
        lines = int((paper.height - 2 * GAP) / _CONTENTS_LINE)
        first = 2 + ceil((len(puzzles) + 1) / lines)
        entries = [(each, n) for n, (own, _) in enumerate(body, first) for each in own]
        entries.append((_titled("Answers"), first + len(body)))
        front = [_contents(entries[n : n + lines], paper) for n in range(0, len(entries), lines)]
    cover = [_cover(puzzles, title, paper)] if len(puzzles) > 1 else []
    pages = [*front, *(page for _, page in body), *answer_pages(answers, paper)]
    return cover + [
        paper.page([*page.shapes, *_foot(title * bool(cover), number, paper)])
        for number, page in enumerate(pages, len(cover) + 1)
    ]


def _titled(title: str) -> Article:
    return Article(title, Sheet([], 0, 0), 0)


def _foot(title: str, number: int, paper: Paper) -> Iterator[Text]:
    font, y = paper.type(8.5, colour="muted"), paper.height + 26
    yield font.text(font.shortened(title, 0.8 * paper.width), 0, y)
    yield replace(font.text(str(number), paper.width, y), anchor="end")


def _contents(entries: Sequence[Entry], paper: Paper) -> Sheet:
    plain, muted, width = paper.type(10.5), paper.type(10.5, colour="muted"), paper.width
    lines = []
    for article, page in entries:
        y = _CONTENTS_LINE / 2
        kind = article.kind * (article.kind != article.title)
        shapes: list[Shape] = [
            replace(plain.text(str(article.number or ""), 20, y), anchor="end", bold=True),
            plain.text(plain.shortened(article.title, 0.55 * width - 44), 32, y),
            muted.text(muted.shortened(kind, 0.22 * width), 0.55 * width, y),
            muted.text((article.grade or "").capitalize(), 0.79 * width, y),
            replace(plain.text(str(page), width, y), anchor="end"),
            Path(((0, _CONTENTS_LINE), (width, _CONTENTS_LINE)), "grey", 0.4),
        ]
        lines.append(Sheet(shapes, width, _CONTENTS_LINE))
    return stacked([heading(_titled("Contents"), paper, width), stacked(lines)], 8)


def _cover(puzzles: Sequence[Article], title: str, paper: Paper) -> Sheet:
    """The title on a band of colour, over some of the boards."""
    width, band = paper.width, 0.33 * paper.height
    grades = [grade for grade in GRADES if any(p.grade == grade for p in puzzles)]
    span = " to ".join(dict.fromkeys(grades[:1] + grades[-1:]))
    about = ", ".join(filter(None, [counted(len(puzzles), "puzzle"), span])) + ", with answers"
    names = (paper.type(size, True, "paper").block(title, width) for size in (52, 40, 28))
    name = next((name for name in names if name.height < band / 2), None)
    name = name or paper.type(18, True, "paper").block(title[:200], width)
    top = stacked([name, paper.type(16, colour="paper").block(about, width)], 4)
    kinds = list(dict.fromkeys(puzzle.kind for puzzle in puzzles))
    named = listed(kinds[:_KINDS_NAMED] + ["more"] * (len(kinds) > _KINDS_NAMED))
    line = paper.type(12, colour="muted").block(named, width)
    boards = _samples(puzzles, width, paper.height - band - line.height - 2 * GAP)
    return paper.page(
        [
            Path(box(-MARGIN, -MARGIN, width + MARGIN, band), "answer"),
            *top.at(0, band - top.height - 1.5 * GAP),
            *line.at(0, band + GAP),
            *boards.at(0, band + line.height + 2 * GAP),
        ]
    )


def _samples(puzzles: Sequence[Article], width: float, height: float) -> Sheet:
    """Six boards or two, of different kinds and about square where there are such."""
    firsts = {puzzle.kind: puzzle.number for puzzle in reversed(puzzles)}.values()

    def plainness(puzzle: Article) -> tuple[bool, bool]:
        across, down = puzzle.picture.width, puzzle.picture.height
        return abs(across - down) > 0.1 * down or across > 16, puzzle.number not in firsts

    drawn = [puzzle for puzzle in puzzles if puzzle.picture.shapes]
    columns, rows = (3, 2) if len(drawn) >= 6 else (2, 1)
    side = min((width + GAP) / columns, (height + GAP) / rows) - GAP
    pictures = [puzzle.picture for puzzle in sorted(drawn, key=plainness)[: columns * rows]]
    boards = [each.scaled(each.zoom_into(side, side, 50)).centred(side) for each in pictures]
    lines = (beside(boards[n : n + columns], GAP) for n in range(0, len(boards), columns))
    whole = stacked(lines, GAP)
    return Sheet(whole.at((width - whole.width) / 2, (height - whole.height) / 2), width, height)
