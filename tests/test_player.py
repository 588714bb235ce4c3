"""The page on which a puzzle is played, in a real browser."""

import json

import pytest
from test_kinds import example
from test_pages import HOSTILE

import pyrules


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
