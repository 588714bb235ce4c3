"""The workbench: its server, and its page in real browsers."""

import ast
import html
import io
import json
import re
import signal
import subprocess
import sys
from base64 import b64decode
from concurrent.futures import Future
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest
from conftest import EXAMPLES, ROOT, hear_interrupts
from marionette import eventually
from playwright.sync_api import expect
from pypdf import PdfReader
from test_pages import HOSTILE

import pyrules
from pyrules._resources import STATIC
from pyrules._web.actions import act
from pyrules._web.remedies import reworded
from pyrules._web.server import application

PETS = "Name: Ann, Bob\nPet: cat, dog\nAnn keeps the dog.\nWho keeps the cat?"
SMALL = 'puzzle sudoku "Zoë\'s <b>first</b>"\n1..4\n.41.\n2..3\n.32.\nr1c1 + 1 = r3c1'
ENDLESS = "puzzle numbers\nlet a, b, c in 1..1000000000\na*a*a + b*b*b = c*c*c"
TEXT = ".cm-content"
PHONE, DESK = {"width": 390, "height": 720}, {"width": 1280, "height": 800}

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def url():
    """A server with one worker and a long limit, so work that is not ended blocks all else."""
    command = [sys.executable, "-m", "pyrules", "serve", "--port", "0", "--json"]
    command += ["--jobs", "1", "--timeout", "600"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, cwd=EXAMPLES, preexec_fn=hear_interrupts
    ) as server:
        yield json.loads(server.stdout.readline())["url"]
        server.send_signal(signal.SIGINT)
        assert server.wait(30) == 130


def post(url, action, headers=None, **request):
    connection = HTTPConnection(url.split("/")[2], timeout=60)
    headers = {"Content-Type": "application/json"} | (headers or {})
    connection.request("POST", f"/api/{action}", json.dumps(request), headers)
    response = connection.getresponse()
    return response.status, json.load(response)


@pytest.mark.parametrize(
    ("error", "status", "words"), [(TimeoutError(), 503, "in time"), (KeyError(1), 500, "a fault")]
)
def test_a_fault_is_not_blamed_on_the_time(error, status, words):
    failed = Future()
    failed.set_exception(error)
    client = application(SimpleNamespace(submit=lambda *_: failed), 1).test_client()
    response = client.post("/api/solve", json={}, environ_base={"werkzeug.socket": None})
    assert (response.status_code, words in response.json["error"]) == (status, True)


def opened(tab, url, text=None, size=PHONE):
    """The page, with the text under the key by which its first version saved."""
    tab.set_viewport_size(size)
    tab.emulate_media(reduced_motion="reduce")
    if text is not None:
        tab.add_init_script(f"localStorage['pyrules:workbench'] ??= {json.dumps(text)}")
    tab.goto(url)
    return tab.locator("#message")


def pdf_text(content):
    return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(content)).pages)


@pytest.mark.parametrize(
    ("action", "headers", "request_", "status", "words"),
    [
        ("solve", {"Host": "elsewhere.example"}, {}, 403, "127.0.0.1"),
        ("solve", {"Origin": "http://elsewhere.example"}, {}, 403, "own page"),
        ("solve", {"Content-Length": "300000"}, {}, 413, "at most"),
        ("solve", {}, {"text": 'use "round-table.pl"\nA: a, b'}, 200, "switched off"),
        ("solve", {}, {"text": 1}, 400, "strings"),
        ("generate", {}, {"kind": "logic-grid", "theme": "einstein.puz"}, 422, "no theme"),
        ("generate", {}, {"kind": "sudoku", "rows": "nine"}, 422, "whole number"),
    ],
)
def test_the_workbench_refuses(url, action, headers, request_, status, words):
    code, reply = post(url, action, headers, **request_)
    assert (code, words in json.dumps(reply)) == (status, True)


def test_the_released_routes_answer_as_they_did(url):
    for action in ("read", "solve", "check", "explain"):
        reply = post(url, action, text=PETS)[1]
        assert reply["record"]["clues"][0]["reading"] == "Name:Ann == Pet:dog"
        assert reply["report"].endswith("This is the only solution.")
    [error] = post(url, "read", text=PETS + "\nBob zorks.")[1]["record"]["errors"]
    assert (set(error), error["line"]) == ({"line", "column", "message"}, 5)
    for form, start in (("svg", b"<svg"), ("pdf", b"%PDF"), ("html", b"<!doctype")):
        assert b64decode(post(url, form, text=PETS)[1]["file"]).startswith(start)
    assert {"sudoku", "logic-grid"} < set(post(url, "kinds")[1]["kinds"])
    assert "# seed" in post(url, "generate", kind="queens", difficulty="")[1]["text"]


def test_every_sample_in_help_is_solved():
    page = (STATIC / "workbench.html").read_text(encoding="utf-8")
    for sample in re.findall(r"<pre>(.*?)</pre>", page, re.DOTALL):
        result = pyrules.solve(pyrules.loads(html.unescape(sample), strict=True))
        assert result.status in ("unique", "optimal"), sample


def test_a_solution_is_given_as_text_if_there_is_no_time_to_draw_it(monkeypatch):
    def late(*_):
        raise pyrules.LimitError("time ran out while drawing")

    monkeypatch.setattr("pyrules._web.blocks.scene_shapes", late)
    [block] = act("solve", {"text": SMALL}, 30)["blocks"]
    assert "".join(re.findall(r"\d", block["text"])) == "1234341221434321"


def test_a_puzzle_with_nothing_to_draw_says_so():
    [block] = act("read", {"text": (EXAMPLES / "family.puz").read_text()}, 30)["blocks"]
    assert "no picture" in block["lines"][0]


def test_no_message_speaks_of_flags_or_functions():
    foreign = re.compile(r"(?<![\w-])--[a-z]{3}|`pyrules [a-z]|with load_all")
    replies = [act("solve", {"text": text}, 0.2) for text in ("", f"{SMALL}\n{SMALL}", ENDLESS)]
    assert [reply["record"]["status"] for reply in replies] == ["invalid", "invalid", "timeout"]
    assert not foreign.search(json.dumps(replies))
    reached = r"_(reading|syntax|english|formats)/|_(loading|report/solving|bridge/kinds)\.py"
    for path in (ROOT / "pyrules").rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        if re.search(reached, path.as_posix()) and foreign.search(source):
            nodes = list(ast.walk(ast.parse(source)))
            docstrings = [node.value for node in nodes if isinstance(node, ast.Expr)]
            texts = [n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings]
            assert [text for text in texts if foreign.search(reworded(str(text)))] == []


def test_a_newcomer_solves_the_sample_and_an_example_by_keyboard(tab, url):
    requests = []
    tab.on("request", lambda request: requests.append(request.url))
    expect(opened(tab, url, size=DESK)).to_have_text("Exactly one solution.")
    expect(tab.get_by_role("img", name="Logic grid: the puzzle")).to_be_in_viewport()
    tab.get_by_role("textbox", name="The puzzle's text").press("Control+Enter")
    expect(tab.locator("#report")).to_contain_text("Who keeps the fish? Bob")
    tab.keyboard.press("Tab")
    expect(tab.locator("#notes")).to_be_focused()
    tab.get_by_role("button", name="Examples").press("Enter")
    tab.get_by_role("searchbox", name="Search the examples").fill("kakuro")
    expect(tab.locator("#cards li:visible img")).to_have_attribute("src", re.compile("Ledger"))
    tab.keyboard.press("Tab")
    tab.keyboard.press("Enter")
    tab.get_by_role("button", name="Solve").press("Enter")
    expect(tab.get_by_role("img", name="Ledger: a solution")).to_be_in_viewport()
    tab.get_by_role("button", name="Help").press("Enter")
    expect(tab.locator("#own-kind")).to_contain_text("totals such as")
    assert [each for each in requests if not each.startswith((url, "data:"))] == []


def test_a_refused_clue_is_shown_in_its_place_on_a_phone(tab, url):
    text = PETS + "\n" * 61 + "Bob keeps the dogg.\nBob is not the dog owner."
    expect(opened(tab, url, text)).to_have_text("Line 65 cannot be read.")
    underlined = tab.locator(".cm-lintRange-error")
    for shown in (underlined, tab.locator("#notes .error"), tab.locator("#message")):
        expect(shown).to_be_in_viewport()
    expect(tab.locator(".cm-lineNumbers")).to_contain_text("65")
    expect(tab.locator("#notes code")).to_have_text(["Name:Ann == Pet:dog", "Name:Bob != Pet:dog"])
    tab.tap("#notes .clue")
    expect(underlined).not_to_be_in_viewport()
    tab.tap("#solve")
    expect(underlined).to_be_in_viewport()
    assert tab.evaluate("String(getSelection())") == underlined.inner_text() == "dogg"
    tab.keyboard.insert_text("cat")
    expect(tab.locator("#message")).to_have_text("Exactly one solution.")
    expect(underlined).to_have_count(0)


def test_the_categories_of_a_riddle_are_shown_even_if_a_clue_is_refused(tab, url):
    riddle = "Ivo, Jun and Kaya each own a different pet (a ferret, a newt and a parrot).\n"
    message = opened(tab, url, riddle + "Kaya has the newt. Ivo zorks the flim of Jun.")
    for words in ("Line 2 cannot be read", "More than one solution"):
        expect(message).to_contain_text(words)
        assert tab.inner_text("#categories") == "Name: Ivo, Jun, Kaya\nPet: ferret, newt, parrot"
        tab.fill(TEXT, riddle + "Kaya has the newt.")


def test_results_fit_a_phone_and_go_when_the_text_changes(tab, url):
    opened(tab, url, (EXAMPLES / "einstein.puz").read_text())
    for view, part in (("solve", "td"), ("explain", "li"), ("check", ".lines")):
        tab.tap(f"#{view}")
        expect(tab.locator(f"#report {part}").first).to_be_in_viewport()
        expect(tab.locator("#message")).to_be_in_viewport()
        assert tab.evaluate("[report.scrollWidth, document.body.scrollHeight]") == [390, 720]
    tab.route("**/api/solve", lambda route: route.abort())
    tab.tap("#solve")
    expect(tab.locator("#report")).to_contain_text("Who owns the fish? German")
    tab.tap("#play")
    expect(tab.frame_locator("#player").locator("[data-index]").first).to_be_attached()
    tab.tap("#text")
    tab.route("**/api/read", lambda route: None)
    tab.fill(TEXT, PETS)
    expect(tab.locator("#message")).to_have_text("Reading…")
    assert tab.locator("#player, #report *").count() == 0


def test_the_keys_go_to_an_empty_text_and_to_a_game(tab, url):
    message = opened(tab, url, "", DESK)
    tab.fill(TEXT, "")
    tab.click("#solve")
    expect(tab.locator(TEXT)).to_be_focused()
    expect(message).to_have_text("There is no puzzle yet.")
    tab.keyboard.insert_text(SMALL)
    game = tab.frame_locator("#player")
    for digit in "32":
        tab.click("#play")
        expect(game.locator("#where")).to_contain_text("r1c2")
        expect(tab.locator("#player")).to_be_focused()
        tab.keyboard.press(digit)
        expect(game.locator("#where")).to_have_text(f"r1c2: {digit}")


def test_a_clue_is_quoted_and_a_puzzle_with_no_picture_shows_its_text(tab, url):
    opened(tab, url, PETS)
    tab.tap("#explain")
    expect(tab.locator("#report li").first).to_contain_text("“Ann keeps the dog”")
    tab.tap("#open-gallery")
    tab.fill("#search", "family")
    expect(tab.locator("#cards li:visible code")).to_contain_text("puzzle rules")


def test_markup_stays_text_in_every_view(tab, url):
    opened(tab, url, HOSTILE)
    for view in ("solve", "check", "explain"):
        tab.tap(f"#{view}")
        expect(tab.locator("#report")).to_contain_text("<")
        assert tab.locator("b, i, img[onerror]").count() == 0
    tab.tap("#play")
    expect(tab.frame_locator("#player").locator("h1")).to_have_text("</script><b>&")


def test_work_on_an_old_text_is_ended_or_ignored(tab, url):
    held = []
    tab.route("**/api/read", lambda route: held.append(route), times=1)
    tab.route("**/api/check", lambda route: None)
    with tab.expect_request("**/api/read"):
        message = opened(tab, url, "puzzle zork")
    with tab.expect_request("**/api/check"):
        tab.tap("#check")
    tab.tap("#text")
    with tab.expect_event("requestfailed", lambda request: request.url.endswith("check")):
        tab.fill(TEXT, PETS)
    tab.tap("#solve")
    expect(message).to_have_text("This is the only solution.")
    held[0].continue_()
    expect(tab.locator("#drawing img")).to_be_attached()
    assert message.inner_text() == "This is the only solution."
    assert tab.locator(".error").count() == 0
    expect(tab.locator("#report td").first).to_be_visible()


def test_generate_offers_what_a_kind_can_reach(tab, url):
    opened(tab, url, "")
    tab.tap("#open-generator")
    tab.get_by_label("Values in each").select_option("12")
    expect(tab.locator("[name=theme] option")).to_have_text(["any", "street"])
    tab.select_option("[name=kind]", "sudoku")
    levels = tab.locator("[name=difficulty] option")
    expect(levels).to_have_text(["any", "easy", "medium", "hard", "expert"])
    tab.get_by_label("Size").select_option("4")
    expect(levels).to_have_text(["any", "easy"])
    tab.select_option("[name=difficulty]", "easy")
    tab.tap("#generate")
    expect(tab.locator("#message")).to_have_text("Exactly one solution.")
    assert len(re.findall(r"^[.\d]( [.\d]){3}$", tab.inner_text(TEXT), re.MULTILINE)) == 4


def no_text_is_lost(page, url, second_tab):
    """With `page` open on PETS, in either browser."""

    def shows(tab, words):
        return eventually(lambda: words in tab.inner_text(TEXT))

    shows(page, "Ann keeps the dog.")
    for other in second_tab():
        other.goto(url)
        shows(other, "Ann keeps the dog.")
        other.type(TEXT, "\n# second\n")
        shows(other, "# second")
    page.reload()
    assert shows(page, "Ann keeps the dog.")
    assert "second" not in page.inner_text(TEXT)
    page.click("#open-generator")
    page.click("#generator[open] #generate")
    shows(page, "# seed")
    page.reload()
    shows(page, "# seed")
    page.click("#open-library")
    assert page.evaluate("document.querySelectorAll('.draft').length") == 3
    page.click("#drafts li:last-child .draft")
    shows(page, "# second")


def test_no_text_is_lost(tab, url):
    opened(tab, url, PETS)
    no_text_is_lost(tab, url, lambda: [tab.context.new_page()])


def test_a_text_that_is_written_over_stays_saved_and_undo_makes_no_copy(tab, url):
    opened(tab, url, PETS)
    tab.press(TEXT, "Control+a")
    tab.keyboard.insert_text(SMALL)
    tab.keyboard.press("Control+z")
    tab.reload()
    tab.tap("#open-library")
    expect(tab.locator(".draft strong")).to_have_text(["Zoë's <b>first</b>", "Name: Ann, Bob"])


def test_a_browser_that_keeps_nothing_says_so(tab, url):
    tab.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    opened(tab, url)
    tab.fill(TEXT, SMALL)
    expect(tab.get_by_role("alert")).to_be_in_viewport()


def test_downloads_have_a_name_and_an_answer_key(tab, url):
    def downloaded(form, has_key=None):
        tab.tap("#open-downloads")
        tab.select_option("[name=form]", form)
        if has_key is not None:
            tab.get_by_label("With the answer key").set_checked(has_key)
        with tab.expect_download() as download:
            tab.tap("#download")
        return download.value.suggested_filename, download.value.path().read_bytes()

    opened(tab, url, SMALL)
    name, content = downloaded("pdf", True)
    assert (name, "the answer" in pdf_text(content)) == ("zoës-b-first-b-with-answer.pdf", True)
    name, content = downloaded("svg", False)
    assert (name, b"the answer" in content) == ("zoës-b-first-b.svg", False)
    assert downloaded("puz") == ("zoës-b-first-b.puz", SMALL.encode())
    tab.tap("#open-library")
    assert (tab.inner_text(".draft strong"), tab.locator("b").count()) == ("Zoë's <b>first</b>", 0)


def test_saving_and_downloads_in_firefox(firefox, url):
    def second_tab():
        with firefox.second_tab() as other:
            yield other

    firefox.goto(f"{url}static/workbench/names.js")
    firefox.evaluate(f"localStorage.setItem('pyrules:workbench', {json.dumps(PETS)})")
    firefox.goto(url)
    no_text_is_lost(firefox, url, second_tab)
    firefox.inner_text("#drawing img")
    for form, name in (("pdf", "logic-grid-with-answer.pdf"), ("puz", "logic-grid.puz")):
        firefox.click("#open-downloads")
        firefox.click(f"option[value={form}]")
        firefox.click("#download")
        path = firefox.downloads / name
        content = eventually(lambda path=path: path.exists() and path.read_bytes())
        assert "Ann keeps the dog." in (pdf_text(content) if form == "pdf" else content.decode())


def test_stop_frees_the_worker(tab, url):
    tab.route("**/api/read", lambda route: route.abort())
    message = opened(tab, url, ENDLESS)
    with tab.expect_request("**/api/solve"):
        tab.tap("#solve")
    tab.tap("#stop")
    expect(message).to_have_text("Stopped.")
    assert post(url, "solve", text=SMALL)[1]["record"]["status"] == "unique"
