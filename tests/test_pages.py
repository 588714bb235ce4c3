"""Pictures, and the workbench in a real browser."""

import io
from xml.etree import ElementTree

import pytest
from conftest import EXAMPLES
from pypdf import PdfReader
from test_kinds import every_example, example

import pyrules

HOSTILE = 'puzzle logic-grid "</script><b>&"\n'
HOSTILE += 'Имя: Łucja, "</script><img src=x>"\n色: 赤, <i>\nŁucja == 赤\n'


def svg_texts(content):
    return [
        node.text for node in ElementTree.fromstring(content).iter() if node.tag.endswith("text")
    ]


def pdf_pages(content):
    return [page.extract_text() for page in PdfReader(io.BytesIO(content)).pages]


@every_example
def test_every_kind_is_drawn(name):
    puzzle = example(name)
    title = puzzle.title or "Logic grid"
    assert f"{title}: the answer" in svg_texts(pyrules.render(puzzle, solution=True))
    assert title in pdf_pages(pyrules.render(puzzle, "pdf"))[0]
    assert f"{title}: unique" in svg_texts(pyrules.solve(puzzle)._repr_svg_())


def test_text_stays_text_in_any_script():
    puzzle = pyrules.loads(HOSTILE)
    assert {"</script><b>&", "<i>", "赤"} <= set(svg_texts(puzzle._repr_svg_()))
    [page] = pdf_pages(pyrules.render(puzzle, "pdf"))
    assert "Имя" in page
    assert "<i>" in page


def test_traditional_chinese_is_set_in_one_font():
    puzzle = pyrules.loads("寵物: 貓, 鸚鵡, 烏龜\n飲料: 綠茶, 豆漿, 咖啡")
    [page] = PdfReader(io.BytesIO(pyrules.render(puzzle, "pdf"))).pages
    assert all(word in page.extract_text() for word in ("貓", "綠茶", "豆漿"))
    names = [font.get_object()["/BaseFont"] for font in page["/Resources"]["/Font"].values()]
    assert len([name for name in names if "Helvetica" not in name]) == 1


@pytest.mark.parametrize(("name", "words"), [("absent.ttf", "missing"), ("sudoku.puz", "TrueType")])
def test_a_font_that_cannot_be_used_is_refused(monkeypatch, name, words):
    monkeypatch.setenv("PYRULES_FONT", str(EXAMPLES / name))
    with pytest.raises(pyrules.RequestError, match=f"PYRULES_FONT .*{words}"):
        pyrules.render(example("sudoku"), "pdf")


def test_a_booklet_has_its_answers_at_the_back(cli, tmp_path):
    text = (EXAMPLES / "sudoku.puz").read_text() * 5
    assert cli("render", "-", "-o", "book.pdf", "--paper", "letter", stdin=text).status == 0
    pages = pdf_pages((tmp_path / "book.pdf").read_bytes())
    assert [page.count("Morning sudoku") for page in pages] == [0, 2, 2, 1, 5]
    assert pages[-1].startswith("Answers")
    assert "--force" in cli("render", "-", "-o", "book.pdf", stdin=text).err
