"""Pictures, and pages in a real browser."""

import io
import json
import shutil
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
    assert [page.count("the answer") for page in pages] == [0, 0, 5]
    assert "--force" in cli("render", "-", "-o", "book.pdf", stdin=text).err


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("Chromium is not on the PATH; .ci/run installs Debian's")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def tab(browser):
    context = browser.new_context(viewport={"width": 390, "height": 800}, has_touch=True)
    page, errors = context.new_page(), []
    page.set_default_timeout(30_000)
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    context.close()
    assert errors == []


def opened(tab, puzzle, folder):
    (folder / "p.html").write_bytes(pyrules.render(puzzle, "html"))
    tab.goto((folder / "p.html").as_uri())
    return json.loads(tab.text_content("#data"))


@pytest.mark.parametrize("name", ["allotments", "sudoku", "nonogram", "arrows", "hashi"])
def test_play_to_the_end(tab, tmp_path, name):
    data = opened(tab, example(name), tmp_path)
    assert tab.evaluate("document.documentElement.scrollWidth") <= 390
    tab.click("#hint")
    tab.click("#hint")
    assert any(step["text"] in tab.text_content("#message") for step in data["steps"])
    moves = [(index, value) for index, value in enumerate(data["solutions"][0]) if value != "."]
    for number, (index, value) in enumerate(moves):
        if "Solved" in tab.text_content("#message"):
            break
        (tab.tap if number % 2 else tab.click)(f'[data-index="{index}"] rect')
        if "marks" not in data["boxes"][index]:
            tab.press("#board", str(value))
        elif value == 2:
            tab.press("#board", " ")
        if number == 3:
            tab.reload()
    assert number > 3
    assert "Solved" in tab.text_content("#message")


def test_a_grid_is_solved_only_once_each_entity_has_its_shared_value(tab, tmp_path):
    text = "Name: Ann, Bob\nPet: cat, dog\nTeam (shared): red, blue\nAnn = cat\ncount(red) = 2"
    names = [box["name"] for box in opened(tab, pyrules.loads(text), tmp_path)["boxes"]]
    for ends in ("Ann with Pet:cat", "Bob with Pet:dog", "Ann with red", "dog with red"):
        assert "Solved" not in tab.text_content("#message")
        [index] = [index for index, name in enumerate(names) if name.endswith(ends)]
        tab.click(f'[data-index="{index}"] rect')
    assert "Solved" in tab.text_content("#message")


def test_keyboard_pencil_undo_check_and_replay(tab, tmp_path):
    opened(tab, pyrules.loads("puzzle sudoku\n1..4\n.41.\n2..3\n.32.\nr1c1 + 1 = r3c1"), tmp_path)
    first = '[data-index="0"]'
    for key in ("Tab", "p", "2", "3"):
        tab.keyboard.press(key)
    assert tab.text_content(first) == "23"
    for key in ("p", "3", "ArrowRight", "3"):
        tab.keyboard.press(key)
    tab.press("#check", "Enter")
    assert tab.text_content("#message") == "1 mistake is marked."
    tab.keyboard.press("Control+z")
    tab.keyboard.press("Control+z")
    assert tab.text_content(first) == "23"
    tab.keyboard.press("Control+y")
    tab.check("#clues input")
    tab.reload()
    assert (tab.text_content(first), tab.is_checked("#clues input")) == ("3", True)
    tab.click("#replay")
    tab.click("#next")
    assert tab.text_content("#message").startswith("Step 2 of")


@pytest.mark.parametrize("text", ["slitherlink\n3 3", "shikaku\n2 2\n. ."])
def test_lines_and_walls_are_drawn_by_dragging(tab, tmp_path, text):
    data = opened(tab, pyrules.loads(f"puzzle {text}"), tmp_path)
    drawn = [index for index, value in enumerate(data["solutions"][0]) if value != "."]
    tab.hover(f'[data-index="{drawn[0]}"] rect')
    tab.mouse.down()
    for index in drawn[1:]:
        tab.hover(f'[data-index="{index}"] rect')
    tab.mouse.up()
    tab.reload()
    assert (tab.locator(".box polyline").count(), tab.text_content("#message")) == (
        len(drawn),
        "Solved. Well done!",
    )


def test_a_page_shows_markup_as_text(tab, tmp_path):
    opened(tab, pyrules.loads(HOSTILE), tmp_path)
    assert (tab.text_content("h1"), tab.locator("img, b, i").count()) == ("</script><b>&", 0)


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
