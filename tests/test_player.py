"""The page on which a puzzle is played, in a real browser that is set up as a phone."""

import json
import re
from functools import cache
from hashlib import sha256

import pytest
from conftest import EXAMPLES, ROOT
from marionette import eventually
from test_pages import HOSTILE

import pyrules

SUDOKU = "puzzle sudoku\n1..4\n.41.\n2..3\n.32.\nr1c1 + 1 = r3c1"
NEARLY_DONE = "puzzle sudoku\n1..4\n3412\n2143\n4321"
NONOGRAM = "puzzle nonogram\nrows 5|1|1|1\ncolumns 4|1|1|1|1"
PETS = "Name: Ann, Bob, Cy\nPet: cat, dog, eel\n1. Ann keeps the cat.\n2. Bob != dog"
LONG = "puzzle hidato\n1 . . 4 5\n10 . . . .\n11 . . . 15\n20 . . . ."
STORED = ROOT / "tests" / "released" / "format-1" / "games.jsonl"
OLD_GAMES = list(map(json.loads, STORED.read_text(encoding="utf-8").splitlines()))
SOLVED = "Solved. Well done!"
WIDTH, HEIGHT = 390, 720


@cache
def page_of(text):
    if re.fullmatch(r"[a-z-]+", text):
        text = (EXAMPLES / f"{text}.puz").read_text(encoding="utf-8")
    return pyrules.render(pyrules.loads(text), "html", solution=True)


def data_of(text):
    return json.loads(re.search(rb'id="data">(.*?)</script>', page_of(text))[1])


def address_of(text, folder):
    path = folder / f"{sha256(text.encode()).hexdigest()}.html"
    path.write_bytes(page_of(text))
    return path.as_uri()


class Player:
    """One tab. A point is (x, y) in squares; a square may be given as "r1c2"."""

    def __init__(self, page, folder):
        self.page, self.folder, self.errors = page, folder, []
        page.on("pageerror", self.errors.append)
        page.set_default_timeout(30_000)

    def open(self, text, saved=None):
        """All files share one storage, so a game can be put there before its page is opened."""
        self.data = data_of(text)
        if saved:
            self.page.evaluate("pair => localStorage.setItem(...pair)", [self.data["key"], saved])
        self.page.goto(address_of(text, self.folder))
        return self

    def pixels(self, points):
        squares = [re.fullmatch(r"r(\d+)c(\d+)", str(point)) for point in points]
        points = [
            (int(square[2]) - 0.5, int(square[1]) - 0.5) if square else point
            for point, square in zip(points, squares, strict=True)
        ]
        return self.page.evaluate(
            """points => points.map(([x, y]) => {
                const at = new DOMPoint(x * 40, y * 40).matrixTransform(cells.getScreenCTM());
                return {x: at.x, y: at.y};
            })""",
            points,
        )

    def touch(self, *frames):
        """Each frame says where all the fingers are."""
        if not hasattr(self, "screen"):
            self.screen = self.page.context.new_cdp_session(self.page)
        kinds = ["touchStart", *["touchMove"] * (len(frames) - 1), "touchEnd"]
        for kind, fingers in zip(kinds, [*frames, []], strict=True):
            self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def drag(self, *points):
        self.touch(*([pixel] for pixel in self.pixels(points)))

    def tap(self, *targets):
        for target in targets:
            if isinstance(target, str) and not re.match(r"r\d", target):
                middle = """node => {
                    node.scrollIntoView({block: "nearest"});
                    const {x, y, width, height} = node.getBoundingClientRect();
                    return {x: x + width / 2, y: y + height / 2};
                }"""
                self.touch([self.page.eval_on_selector(target, middle)])
            else:
                self.drag(target)

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def saved(self, field="values"):
        text = self.page.evaluate("key => localStorage.getItem(key)", self.data["key"])
        return json.loads(text)[field] if text else {}

    def text(self, selector="#message"):
        return self.page.text_content(selector)

    def count(self, selector):
        return self.page.locator(selector).count()

    def is_in_sight(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        return 0 <= box["x"] <= WIDTH - box["width"] and 0 <= box["y"] <= HEIGHT - box["height"]

    def middles(self, selector):
        return self.page.eval_on_selector_all(
            selector,
            """nodes => nodes.map(node => node.getBBox())
                .map(({x, y, width, height}) => [x + width / 2, y + height / 2])
                .map(point => point.map(length => Math.round(length / 4) / 10))""",
        )


@pytest.fixture(scope="module")
def phone(browser, tmp_path_factory):
    size = {"width": WIDTH, "height": HEIGHT}
    context = browser.new_context(viewport=size, has_touch=True, is_mobile=True)
    yield Player(context.new_page(), tmp_path_factory.mktemp("pages")).open(SUDOKU)
    context.close()


@pytest.fixture
def player(phone):
    yield phone
    phone.page.evaluate("localStorage.clear()")
    errors, phone.errors[:] = phone.errors[:], []
    assert errors == []


# Each way of input, to the end.


def test_digits_are_entered_from_the_pad(player):
    player.open(NEARLY_DONE)
    for box, value in zip(player.data["boxes"], player.data["solutions"][0], strict=True):
        assert player.text() == ""
        player.tap(box["name"], f'#pad [aria-label="{value}"]')
    assert (player.text(), player.is_in_sight("#message")) == (SOLVED, True)


def test_a_finger_shades_and_a_stroke_is_undone_whole(player):
    player.open(NONOGRAM).drag("r1c1", "r1c5")
    assert player.saved() == {f"1,{column}": "#" for column in range(1, 6)}
    player.tap("#crossing")
    player.drag("r4c2", "r1c2")
    assert [player.saved()[f"{row},2"] for row in (1, 2, 3, 4)] == ["#", ".", ".", "."]
    player.tap("#undo")
    assert len(player.saved()) == 5
    player.tap("#marking")
    player.drag("r4c1", "r1c1")
    assert player.text() == SOLVED
    player.drag("r1c5", "r1c4")
    assert len(player.saved()) == 6


def test_edges_are_drawn_in_one_stroke(player):
    player.open("puzzle slitherlink\n3 3").tap((1, 0.5), (1, 0.5))
    assert player.saved() == {"0,1-1,1": "."}
    player.drag((0, 0.1), (2, -0.1), (1.9, 1), (0, 1.1), (0.1, 0))
    assert player.text() == SOLVED


def test_lines_join_islands_and_double_when_drawn_again(player):
    player.open("puzzle hashi\n3 . 2\n. . .\n1 . .").drag("r3c1", "r1c1", "r1c3")
    assert sorted(player.saved().values()) == ["1", "1"]
    player.drag("r1c3", "r1c1")
    assert player.text() == SOLVED


@pytest.mark.parametrize(
    ("text", "path"),
    [
        ("puzzle shikaku\n4 . 2\n. . .", ["r1c1", "r2c2"]),
        ("puzzle shikaku\n4 . 2\n. . .", [(2, 0), (2, 2)]),
        (
            "puzzle galaxies\nsize 2x3\ncentres r1c3 r1c2:r2c2 r2c1",
            ["r1c1", "r1c2", "r2c2", "r2c3"],
        ),
    ],
)
def test_a_region_is_dragged_out_or_walled_in(player, text, path):
    player.open(text).drag(*path)
    assert player.text() == SOLVED


def test_ticks_solve_a_grid_once_they_tie_everything(player):
    player.open(PETS).tap("r1c2", "r1c2", "r1c1", "r2c3")
    assert (player.saved()["1,2"], player.text()) == (".", "")
    player.tap("r3c2")
    assert player.text() == SOLVED


def test_a_grid_is_solved_only_once_each_entity_has_its_shared_value(player):
    player.open(
        "Name: Ann, Bob\nPet: cat, dog\nTeam (shared): red, blue\nAnn = cat\ncount(red) = 2"
    )
    for ends in ("Ann with Pet:cat", "Bob with Pet:dog", "Ann with red", "dog with red"):
        assert player.text() == ""
        [box] = [box for box in player.data["boxes"] if box["name"].endswith(ends)]
        player.tap((box["x"], box["y"]))
    assert player.text() == SOLVED


def test_a_fast_mouse_skips_nothing(player):
    start, end = player.open(NONOGRAM).pixels(["r2c1", "r2c5"])
    player.page.mouse.move(**start)
    player.page.mouse.down(button="right")
    player.page.mouse.move(**end)
    player.page.mouse.up(button="right")
    assert list(player.saved().values()) == ["."] * 5
    player.keys("Control+z")
    assert player.saved() == {}


# Hints.

FOLLOW_HINTS = """() => {
    const {boxes, solutions: [solution], key} = JSON.parse(data.textContent);
    const game = {format: 1, values: {}}, told = [];
    while (!message.textContent.startsWith("Solved") && told.length <= boxes.length) {
        hint.click();
        hint.click();
        const lit = [...document.querySelectorAll("#washes .lit")].map(node => node.getBBox());
        const isLit = box => lit.some(({x, y, width, height}) =>
            Math.hypot(x + width / 2 - box.x * 40, y + height / 2 - box.y * 40) < 1);
        const fresh = boxes.filter(box => isLit(box) && !game.values[box.id]);
        told.push([fresh.map(box => box.name), message.lastChild.textContent]);
        for (const box of fresh) game.values[box.id] = solution[boxes.indexOf(box)];
        localStorage.setItem(key, JSON.stringify(game));
        dispatchEvent(new StorageEvent("storage", {key}));
    }
    return told;
}"""


@pytest.mark.parametrize("name", ["kakuro", "allotments", "masyu", "shikaku"])
def test_hints_lead_to_the_end(player, name):
    told = player.open(name).page.evaluate(FOLLOW_HINTS)
    assert player.text() == SOLVED
    assert all(lit and "No step" not in text and "on line" not in text for lit, text in told)
    if name == "kakuro":
        assert [(lit, text) for lit, text in told if not all(name in text for name in lit)] == []


def test_a_hint_starts_from_the_players_own_position(player):
    *known, last = zip(data_of("kakuro")["boxes"], data_of("kakuro")["solutions"][0], strict=True)
    values = {box["id"]: value for box, value in known}
    player.open("kakuro", json.dumps({"format": 1, "values": values}))
    player.tap("#hint", "#hint")
    assert player.middles("#washes .lit") == [[last[0]["x"], last[0]["y"]]]
    assert f"{last[0]['name']} is {last[1]}" in player.text("#message > p:last-child")
    assert player.is_in_sight("#message > p:last-child")


@pytest.mark.parametrize(
    ("text", "spots"),
    [("puzzle kakuro\nX 3\\ 1\\\n\\4 . .", [[1.3, 0.7]]), (NONOGRAM, [[-0.5, 0.5]])],
)
def test_a_hint_lights_the_clue_on_the_board(player, text, spots):
    player.open(text).tap("#hint")
    assert player.middles("#cells .spots circle") == spots


def test_a_hint_does_not_ask_for_a_tick_that_follows_from_others(player):
    told = player.open("einstein").page.evaluate(FOLLOW_HINTS)
    assert player.text() == SOLVED
    assert all("number " in name for lit, _ in told for name in lit)


def test_a_hint_with_no_step_does_not_claim_that_there_is_none(player):
    player.open("puzzle numbers\nlet a in 1..99999\na = 12345").tap("#hint")
    assert player.text() == "No step is known from here, but a solution has this for a: 12345."


def test_a_hint_lights_the_clue_in_the_list(player):
    player.open(PETS).tap("#hint")
    assert player.text("#clues .lit") == "1. Ann keeps the cat."
    assert player.middles("#washes .lit") == [[0.5, 0.5]]


# Progress.


@pytest.mark.parametrize("game", OLD_GAMES, ids=lambda game: game["key"])
def test_games_saved_by_earlier_pages_open(player, game):
    assert player.open(game["puzzle"], game["saved"]).data["key"] == game["key"]
    crossed = player.page.eval_on_selector_all("#clues :checked", "all => all.map(c => c.value)")
    assert (player.text(), crossed) == (SOLVED, json.loads(game["saved"])["crossed"])
    if json.loads(game["saved"])["notes"]:
        player.keys("Delete")
        assert player.text('[data-index="0"]') == "23"


def test_a_damaged_game_does_not_stop_play(player):
    damaged = (
        '{"format": 1, "values": {"1,2": 7}, "notes": {"1,3": 1}, "crossed": 3, "past": [[1]]}'
    )
    player.open(SUDOKU, damaged).keys("Control+z 2")
    assert player.saved() == {"1,2": "2"}


def test_two_tabs_share_one_game(player):
    player.open(SUDOKU)
    other = Player(player.page.context.new_page(), player.folder).open(SUDOKU)
    player.keys("2")
    other.page.wait_for_selector('[data-index="0"]:has-text("2")')
    other.keys("ArrowRight 3")
    player.page.wait_for_selector('[data-index="1"]:has-text("3")')
    other.page.close()
    player.keys("ArrowDown ArrowLeft 3")
    player.page.reload()
    assert player.saved() == {"1,2": "2", "1,3": "3", "2,1": "3"}


def test_saving_in_firefox(firefox, tmp_path):
    game = OLD_GAMES[0]
    address = address_of(game["puzzle"], tmp_path)
    firefox.goto(address)
    firefox.evaluate(f"localStorage.setItem('{game['key']}', '{game['saved']}')")
    firefox.reload()
    assert firefox.inner_text("#message") == SOLVED
    with firefox.second_tab():
        firefox.goto(address)
        firefox.click("#clear")
        firefox.click("#yes")
    eventually(lambda: not firefox.evaluate("document.getElementById('message').textContent"))
    firefox.type("#board", "4")
    firefox.reload()
    assert firefox.inner_text("#squares") == "4"
    firefox.click("#undo")
    firefox.click("#undo")
    assert firefox.inner_text("#message") == SOLVED


@pytest.mark.parametrize(("button", "words"), [("#clear", ""), ("#reveal", "This is the answer")])
def test_clearing_and_revealing_ask_and_can_be_undone_after_a_reload(player, button, words):
    player.open(SUDOKU).keys("2")
    player.tap(button, "#no")
    assert player.saved() == {"1,2": "2"}
    player.tap(button, "#yes")
    player.page.reload()
    assert (player.text().split(".")[0], player.saved() != {"1,2": "2"}) == (words, True)
    player.tap("#undo")
    assert (player.saved(), player.text()) == ({"1,2": "2"}, "")


def test_nothing_edits_the_game_during_a_replay(player):
    player.open(NONOGRAM).tap("r4c1", "#replay", "#next", "r2c2")
    player.drag("r3c1", "r3c5")
    player.keys("x Delete Control+z")
    assert player.text().startswith("Step 2 of")
    player.tap("#resume")
    assert (player.saved(), player.count("#squares polyline")) == ({"4,1": "#"}, 1)


# Typing.


def test_typing_goes_to_the_chosen_square_and_no_other(player):
    player.open(SUDOKU).tap("#check")
    player.keys("2")
    player.tap("r1c1")
    player.keys("3")
    assert (player.saved(), player.text("#where")) == ({"1,2": "2"}, "r1c1: 1, given")
    player.keys("ArrowDown ArrowRight ArrowRight ArrowRight ArrowRight")
    assert player.text("#where") == "r2c4: empty"


def test_the_start_of_a_number_is_not_carried_to_the_next_square(player):
    player.open("puzzle numbers\nlet a, b in 100..999\na = 123\nb = 456").keys("1 2")
    player.tap("r2c1")
    player.keys("4 5 6")
    assert player.saved() == {"2,1": "456"}


def test_two_digits_make_one_number(player):
    player.open(LONG).tap("r4c5", "#pencil")
    player.keys("1 6 Space 1 Space 6")
    assert player.saved("notes") == {"4,5": ["1", "6", "16"]}
    player.tap("#pencil", '#pad [aria-label="1"]', '#pad [aria-label="6"]', "r1c2")
    player.keys("1 ArrowRight 3")
    assert (player.saved(), player.count("#pad button")) == (
        {"4,5": "16", "1,2": "1", "1,3": "3"},
        11,
    )
    player.keys("Control+z Control+z Control+z")
    assert player.saved() == {}


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("puzzle slitherlink\n3 3", "<Right <Right <Down <Left <Left <Up"),
        (NONOGRAM, "Space <Down <Down <Down ArrowUp ArrowUp ArrowUp <Right <Right <Right <Right"),
        (NEARLY_DONE, "2 ArrowRight 3"),
        ("puzzle shikaku\n2 2\n. .", "<Down <Down"),
        ("puzzle hashi\n3 . 2\n. . .\n1 . .", "<Right <Left <Down"),
        (PETS, "Space ArrowDown ArrowDown ArrowRight Enter ArrowUp ArrowRight Space"),
    ],
)
def test_the_keyboard_alone_will_do(player, text, keys):
    player.open(text).keys(keys.replace("<", "Shift+Arrow"))
    assert player.text() == SOLVED


def test_a_screen_reader_is_told_the_clues_and_the_buttons(player):
    player.open("kakuro").keys("ArrowLeft")
    assert player.text("#where") == "r2c1: black, 23 across"
    player.open(NONOGRAM)
    assert player.text("#where") == "r1c1: empty, left 5, top 4"
    nameless = "all => all.filter(b => !/\\w/.test(b.ariaLabel ?? b.textContent)).length"
    assert player.page.eval_on_selector_all("main button, header button", nameless) == 0


# What is shown.


def test_a_large_grid_scrolls_under_its_labels(player):
    player.open("einstein")
    first, second = player.pixels(["r1c1", "r1c2"])
    assert second["x"] - first["x"] >= 27.9
    player.touch([{"x": 360, "y": 380}], [{"x": 200, "y": 300}], [{"x": 20, "y": 200}])
    assert (player.pixels(["r1c1"])[0]["x"] < 0, player.saved()) == (True, {})
    assert player.is_in_sight('#left text:text-is("dogs")')
    assert player.is_in_sight('#top text:text-is("Dunhill")')
    player.tap("#hint")
    assert all(map(player.is_in_sight, ["#washes .lit", "#message", "#check"]))


def test_two_fingers_zoom_and_draw_nothing(player):
    left, right = player.open(NONOGRAM).pixels(["r2c2", "r2c4"])
    wider = [left | {"x": left["x"] - 40}, right | {"x": right["x"] + 40}]
    player.touch([left, right], wider)
    now = player.pixels(["r2c2", "r2c4"])
    assert (now[1]["x"] - now[0]["x"] > right["x"] - left["x"] + 60, player.saved()) == (True, {})


def test_pencil_marks_keep_clear_of_a_cages_total(player):
    player.open("killer").keys("p 1 2 3 4 5 6")
    total = player.page.locator("#cells > text").first.bounding_box()
    notes = player.page.locator('[data-index="0"]').bounding_box()
    assert notes["y"] >= total["y"] + total["height"] * 0.8


def test_mistakes_stay_marked_until_each_is_mended(player):
    player.open(NEARLY_DONE).keys("3 ArrowRight 2")
    assert player.text().startswith("Not solved yet")
    player.keys("c 3")
    assert (player.text(), player.count(".box.wrong")) == ("1 mistake is marked.", 1)


def test_a_move_does_not_scroll_the_clues_back_to_an_old_message(player):
    player.open("einstein").tap("r1c1", "#check", "#clues li:last-child input")
    assert (player.text(), player.saved("crossed") != []) == ("1 mistake is marked.", True)
    assert player.is_in_sight("#clues li:nth-last-child(2)")
    player.tap("#check")
    assert player.page.evaluate("panel.scrollTop") == 0


@pytest.mark.parametrize("text", ["family", NEARLY_DONE.replace("..", "23")])
def test_nobody_is_praised_for_a_page_with_nothing_to_fill_in(player, text):
    player.open(text).keys("h c")
    assert player.text() == "There is nothing to fill in."
    assert player.count("main button:visible") == 0


def test_a_square_with_two_values_is_tapped_through_them(player):
    player.open("puzzle binairo\n. 1\n. .").tap("r1c1", "r2c1", "r2c1", "r2c2")
    assert (player.text(), player.text("#how")[:12]) == (SOLVED, "Tap a square")


def test_lines_and_the_cursor_lie_over_what_is_filled(player):
    layers = player.open(NONOGRAM).page.inner_html("#cells")
    assert layers.index('id="squares"') < layers.index("line-faint") < layers.index('id="cursor"')


@pytest.mark.parametrize("text", ["futoshiki", "slant", "kenken"])
def test_the_cursor_hides_no_clue(player, text):
    assert player.open(text).count("#cursor ~ :is(text, polyline)") > 0
    assert player.count("#borders ~ :is(text, polyline):has(~ #cursor)") == 0


def test_a_sum_shows_the_players_digits(player):
    player.open("puzzle cryptarithm\nTO + GO = OUT").tap('#sum [data-letter="O"]')
    player.keys("1")
    rows = player.page.locator("#sum tr").all_text_contents()
    assert [row.replace(" ", "") for row in rows] == ["1", "+1", "=1"]


def test_only_equations_are_set_out_as_sums_and_mistakes_show_in_them(player):
    rules = "(RO + 1) * 2 = 26 and O - R = 1\nR = 1 or R = 2"
    player.open(f"puzzle cryptarithm\n{rules}").keys("9 c")
    assert player.data["sums"] == [["(RO+1)×2=26"], [" O", "–R", "=1"]]
    assert player.page.locator("#sum .wrong").all_text_contents() == ["9", "9"]


def test_the_parts_of_a_ship_are_joined(player):
    player.open("battleships").drag("r4c1", "r4c2")
    assert player.count("#squares path") == 2


@pytest.mark.parametrize("name", ["kakuro", "killer", "kenken", "futoshiki", "binairo", "einstein"])
def test_a_page_states_the_rules(name):
    assert re.search(rb'<div id="rules"><p>[^<]{40}', page_of(name))


def test_a_page_shows_markup_as_text(player):
    player.open(HOSTILE).tap("#hint", "#hint")
    assert (player.text("h1"), player.count("img, b, i")) == ("</script><b>&", 0)
