"""Pictures, and the workbench in a real browser."""

import io
import json
import signal
import subprocess
import sys
from http.client import HTTPConnection
from xml.etree import ElementTree

import pytest
from conftest import EXAMPLES, hear_interrupts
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


@pytest.fixture(scope="module")
def url():
    command = [sys.executable, "-m", "pyrules", "serve", "--port", "0", "--json", "--jobs", "1"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, cwd=EXAMPLES, preexec_fn=hear_interrupts
    ) as server:
        yield json.loads(server.stdout.readline())["url"]
        server.send_signal(signal.SIGINT)
        assert server.wait(30) == 130


def test_from_pasted_text_to_answer(tab, url):
    tab.goto(url)
    tab.fill("#text", "Name: Ann, Bob\nPet: cat, dog\nAnn keeps the dogg.\nWho keeps the cat?")
    tab.wait_for_selector("#notes .error:has-text('Line 3')")
    tab.fill("#text", tab.input_value("#text").replace("dogg", "dog"))
    tab.wait_for_selector("#notes code:has-text('Name:Ann == Pet:dog')")
    tab.click("#solve")
    tab.wait_for_selector("#report:has-text('Who keeps the cat? Bob')")
    tab.click("#play")
    tab.frame_locator("#player").locator(".box").first.wait_for()
    tab.select_option("#kind", "shikaku")
    tab.click("#generate")
    tab.wait_for_selector("#message:has-text('Exactly one solution')")
    assert "# seed" in tab.input_value("#text")


@pytest.mark.parametrize(
    ("headers", "text", "status", "words"),
    [
        ({"Host": "elsewhere.example"}, "", 403, "127.0.0.1"),
        ({"Origin": "http://elsewhere.example"}, "", 403, "own page"),
        ({"Content-Length": "300000"}, "", 413, "at most"),
        ({}, 'use "round-table.pl"\nA: a, b', 200, "switched off"),
    ],
)
def test_the_workbench_refuses(url, headers, text, status, words):
    connection = HTTPConnection(url.split("/")[2], timeout=30)
    headers = {"Content-Type": "application/json"} | headers
    connection.request("POST", "/api/solve", json.dumps({"text": text}), headers)
    response = connection.getresponse()
    assert (response.status, words in response.read().decode()) == (status, True)
