"""What a booklet holds, and where it stands."""

import json

import pytest
from test_kinds import example
from test_pages import pdf_pages, svg_texts

import pyrules
from pyrules._drawing.articles import puzzle_article
from pyrules._drawing.booklet import booklet
from pyrules._drawing.figures import scene_shapes
from pyrules._drawing.pages import MARGIN, Paper
from pyrules._drawing.pdf import measure
from pyrules._drawing.scene import scene_of
from pyrules._drawing.shapes import Path, Text, bounds

SUDOKU = "puzzle sudoku\n1..4\n.41.\n2..3\n.32."
UNIQUE = "puzzle sudoku\n123.\n3.12\n.143\n43.1"
PAPER = Paper.named("a4", measure)


def pages_of(text, per_page=None):
    article = puzzle_article(scene_of(pyrules.loads(text), None))
    return booklet([article], [], "", PAPER, per_page)


def test_a_long_booklet_has_a_cover_and_contents_that_are_true(cli, tmp_path):
    records = [json.dumps({"text": SUDOKU, "grade": "hard"})] * 7 + [json.dumps({"text": UNIQUE})]
    ran = cli("render", "-", "-o", "book.pdf", "--title", "Tea break", stdin="\n".join(records))
    cover, contents, *pages = pdf_pages((tmp_path / "book.pdf").read_bytes())
    assert ran.status == 0 and cover.startswith("Tea break") and "8 puzzles, easy to hard" in cover
    assert "7 Sudoku Hard 6 8 Sudoku Easy 6 Answers 7" in " ".join(contents.split())
    assert "8. Sudoku" in pages[3] and "from 1 to 4" in " ".join(pages[3].split())
    assert pages[4].startswith("Answers")


def test_a_logic_answer_is_a_table_with_its_question_answered():
    answers = pdf_pages(pyrules.render([example("einstein"), example("liars")], "pdf"))[-1]
    for words in ("4 German green coffee Prince fish", "fish? German", "Sela sage", "sage? No"):
        assert words in " ".join(answers.split())


@pytest.mark.parametrize("sum_", ["TO + GO = OUT", "OUT - (GO) = TO"])
def test_the_answer_to_a_cryptarithm_has_the_sum(sum_):
    content = pyrules.render(pyrules.loads(f"puzzle cryptarithm\n{sum_}"), solution=True)
    assert all(word in "".join(svg_texts(content)) for word in ("T2O1", "G8O1", "O1U0T2"))


@pytest.mark.parametrize("per_page", [None, 6])
def test_many_rules_run_on_and_never_shrink_the_board(per_page):
    rules = [f"r1c2 + {n} > r2c1" for n in range(2, 150)]
    few, many = (pages_of("\n".join([SUDOKU, *own]), per_page) for own in ([], rules))
    shapes = [shape for page in many for shape in page.shapes]
    sizes = [max(s.size for s in p[0].shapes if getattr(s, "text", "") == "4") for p in (few, many)]
    assert sizes[1] >= sizes[0]
    assert set(rules) <= {shape.text for shape in shapes if isinstance(shape, Text)}
    _, _, right, bottom = bounds([shape for shape in shapes if isinstance(shape, Path)])
    assert right <= PAPER.width + MARGIN + 1 and bottom <= PAPER.height + MARGIN + 1


def test_totals_at_the_edge_are_explained_and_inside_the_frame():
    text = "puzzle grid\nvalues 1..9\n. .\n. X\ncage(r1c1:r1c2) = 4\ncage(r1c1:r2c1) = 3"
    scene = scene_of(pyrules.loads(text), None)
    assert scene.caption.count("the sum of the run to its right") == 1
    shapes = scene_shapes(scene)
    frames = [s for s in shapes if isinstance(s, Path) and s.weight > 0.05]
    assert bounds(frames) == bounds(shapes) == (-1, -1, 2, 2)
