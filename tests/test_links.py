"""Links, read and written; and `convert`."""

import json
import random
import re
from pathlib import Path

import pytest
from conftest import EXAMPLES, ROOT, errors_of

import pyrules
from pyrules._services.converting import as_link, as_puz

SITE = "https://puzz.link/p?"
SUDOKU = f"{SITE}sudoku/4/4/k2g4j1h3"
# One for each part and each code, with / for a new line.
SPELLINGS = {
    "nurikabe/3/2/-10g.h1": "nurikabe/16 . ?/. . 1",
    "akari/4/2/6.ah": "akari/1 . X 0/. . . .",
    "gokigen/2/1/a7b": "slant/0 . ./2 . 1",
    "hitori/2/2/1z-102": "hitori/1 35/36 2",
    "mashu/2/2/b9": "masyu/W ./B W",
    "simpleloop/3/2/4g": "simple-loop/. . X/. . X",
    "yajilin/3/2/11a0.910b": "yajilin/1N . ?/16E . .",
    "heyawake/3/2/ao1g0": "heyawake/1 . ./0 . .//regions/A A B/C C B",
    "starbattle/2/2/1/o0": "star-battle/stars 1/regions/A B/A B",
    "skyscrapers/2/2/1h2i1": "skyscrapers/size 2x2/top 1 ./bottom . 2/right . 1",
    "box/2/1/10-11": "kakurasu/size 1x2/top 1 0/left 33",
    "kakuro/2/2/35m4A": "kakuro/X X 4\\/X 3\\5 ./\\20 . .",
    "tentaisho/3/1/6e": "galaxies/size 1x3/centres r1c1 r1c3",
    "minarism/2/2/gjh": "futoshiki/. < ./v/. .",
    "nonogram/3/2/121112g": "nonogram/rows 1,1|2/columns 1|2|1",
}


def link_of(text):
    return as_link(pyrules.loads(text), None).text


def puz_of(text):
    return as_puz(pyrules.loads(text), None).text


@pytest.mark.parametrize("link", SPELLINGS)
def test_a_link_is_spelt_as_on_the_site(link):
    text = puz_of(SITE + link)
    lines = [" ".join(line.split()) for line in text.replace("\n\n", "\n", 1).split("\n")]
    assert "/".join(lines) == f"puzzle {SPELLINGS[link]}"
    assert link_of(text) == SITE + link


def linked_kinds():
    texts = (path.read_text(encoding="utf-8") for path in (ROOT / "prolog" / "kinds").glob("*.pl"))
    return sorted(re.search(r":- kind\('?([\w-]+)", text)[1] for text in texts if " link([" in text)


def test_the_docs_list_the_kinds_that_have_links():
    page = (ROOT / "docs" / "links.md").read_text(encoding="utf-8")
    table = page.partition("## The kinds")[2].partition("## convert")[0]
    listed = re.findall("`([^`]+)`", " ".join(re.findall(r"^\| ([^|]+)", table, re.MULTILINE)))
    assert sorted(listed) == linked_kinds()


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.puz")), ids=lambda path: path.stem)
def test_an_example_survives_conversion(path):
    puzzle = pyrules.load(path)
    text = as_puz(puzzle, None).text
    again = pyrules.loads(text, folder=EXAMPLES)
    assert (again.title, again.story) == (puzzle.title, puzzle.story)
    assert [clue.text for clue in again.clues] == [clue.text for clue in puzzle.clues]
    assert as_puz(again, None).text == text
    try:
        link = as_link(puzzle, None).text
    except pyrules.InvalidPuzzleError as error:
        assert re.search("has no link|cannot carry", str(error))
    else:
        [answer] = pyrules.solve(puzzle, limit=1).solutions
        assert pyrules.verify(pyrules.loads(link), answer).correct
        assert link_of(puz_of(link)) == link


@pytest.mark.parametrize(
    ("kind", "tokens"),
    [
        ("nurikabe", [1, 15, 16, 255, 256, "?"]),
        ("akari", [0, 1, 4, "X"]),
        ("slant", [0, 2, 4]),
        ("yin-yang", ["W", "B"]),
        ("simple-loop", ["X"]),
        ("yajilin", ["0N", "15S", "16W", "3E", "?"]),
    ],
)
def test_random_boards_come_back(kind, tokens):
    chance = random.Random(kind)
    for blanks in [0, 1, 3, 10, 60] * 3:
        height, width = chance.randint(2, 9), chance.randint(2, 9)
        choices = tokens + ["."] * blanks * len(tokens)
        board = [[chance.choice(choices) for _ in range(width)] for _ in range(height)]
        board[chance.randrange(height)][chance.randrange(width)] = tokens[0]
        rows = "\n".join(" ".join(map(str, row)) for row in board)
        link = link_of(f"puzzle {kind}\nsize {height}x{width}\n{rows}")
        assert pyrules.loads(link)._program.board() == board


@pytest.mark.parametrize(
    "address",
    [
        "http://pzv.jp/p.html?sudoku/4/4/k2g4j1h3",
        "PUZZ.LINK/p?sudoku/4/4/k2g4j1h3/",
        "https://www.pzv.jp/p?m+sudoku/4/4/k2g4j1h3",
        "- <https://pzprxs.vercel.app/p?sudoku_edit/4/4/k2g4j1h3>  # from a list",
        "https://puzz.link/p?sudoku%2F4%2F4%2Fk2g4j1h3",
    ],
)
def test_spellings_of_the_address(address):
    assert link_of(address) == SUDOKU


def test_load_takes_a_link():
    for link in (SUDOKU, Path(SUDOKU)):
        assert pyrules.solve(pyrules.load(link)).status == "unique"


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ("", "tapa/2/2/j", 'of the kind "tapa"'),
        ("", "slalom/2/2/j", 'of the kind "slalom"'),
        ("", "", "has no puzzle"),
        ("nurikabe/", "v:/2/2/1i", 'the flag "v:"'),
        ("arukone/", "e/2/1/11", 'the flag "e"'),
        ("yajilin/b/", "o/2/2/d", 'the flag "o"'),
        ("nurikabe/", "2", "the width and the height"),
        ("nurikabe/", "0/2/", "the width and the height"),
        ("nurikabe/", "900/900/g", "at most 40,000 cells"),
        ("sudoku/", "8/8/zzzj", "not 8"),
        ("nurikabe/2/2/1h", "", "cut short"),
        ("nurikabe/2/2/1h-1", "", "cut short"),
        ("nurikabe/2/2/1", "j", "goes on after"),
        ("nurikabe/2/2/1i", "3", "goes on after"),
        ("nurikabe/2/2/1", "!h", '"!" starts nothing'),
        ("nurikabe/2/2/g", "0h", "a 0 at r1c2"),
        ("sudoku/4/4/k", "0g4j1h3", "a 0 at r2c2"),
        ("shikaku/2/2/g", ".h", "a ? at r1c2"),
        ("nonogram/1/1/1", ".", "unknown length"),
        ("minarism/2/2/i", "1j", '"1" starts nothing'),
        ("heyawake/2/2/", "g0g", "between r1c1 and r1c2"),
        ("arukone/2/2/11g", "2", "no partner"),
    ],
)
def test_a_fault_is_located_in_the_link(before, after, words):
    [error] = errors_of(f"\n{SITE}{before}{after}")
    assert words in error.message
    assert (error.line, error.column) == (2, len(SITE + before) + 1)


def test_damage_is_refused_or_read():
    chance, refused = random.Random(1), 0
    for link in [*SPELLINGS] * 10:
        at = chance.randrange(link.index("/"), len(link))
        damaged = link[:at] + chance.choice(["", *"019agzA-+./%é "]) + link[at + 1 :]
        try:
            link_of(SITE + damaged)
        except pyrules.InvalidPuzzleError as error:
            refused += 1
            assert error.errors[0].source == (SITE + damaged)
    assert 50 < refused < 150


def test_the_sites_numberlink_is_a_guess():
    link = f"{SITE}numlin/3/1/1g1"
    assert "need not use every cell" in pyrules.solve(pyrules.loads(link)).guesses[0].message
    assert "need not use every cell" in errors_of(link, strict=True)[0].message
    assert not pyrules.loads(link.replace("numlin", "arukone")).warnings


def test_only_rules_may_follow_a_link():
    assert pyrules.solve(pyrules.loads(f"{SUDOKU}\nr1c1 = 2")).status == "none"
    [error] = errors_of(f"{SUDOKU}\n\n1 2 3 4")
    assert (error.line, error.message[:10]) == (3, "only rules")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("sudoku\nsize 4\nr1c1 = 1\nr1c2 = 2", 3, "this formal rule, or the 1 more"),
        ("queens\nsize 4", 1, "no link for the kind queens"),
        ("sudoku\nsize 8", 1, "not 8"),
        ("minesweeper\nmines 1\n1 .\n. .", 2, "`mines 1`"),
        ("skyscrapers\n. .\n. 2", 3, "the 2 at r2c2"),
        ("numberlink\n1 1\nX X", 3, "the X at r2c1"),
        ("nurikabe\n. .\n5000 .", 3, "the 5000 at r2c1"),
        ("kakurasu\nsize 2\ntop 1 .\nleft 1 0", 3, "the blank in `top`"),
        ("kakuro\n. 3\\\n\\3 .", 2, "the blank at r1c1"),
        ("nonogram\nrows 1|0\ncolumns 0|1\n. #\n. .", 4, "the # at r1c2"),
    ],
)
def test_what_a_link_cannot_carry_is_refused(text, line, words):
    with pytest.raises(pyrules.InvalidPuzzleError) as caught:
        link_of(f"puzzle {text}")
    [error] = caught.value.errors
    assert (error.line, words in error.message) == (line, True)


def test_a_users_kind_declares_its_link(tmp_path):
    kind = """:- use_module(library(pyrules)).
        :- kind(digits, digits, [link([figures], [%s])]).
        digits(Puzzle) --> { board(Puzzle, Tokens) }, cells(Tokens, 1..2, Rows), solution(Rows)."""
    rules, link = tmp_path / "digits.pl", f"{SITE}figures/2/1/21"
    rules.write_text(kind % "cells(hex('.'))")
    puzzle = pyrules.loads(link, rules=[rules])
    assert list(pyrules.solutions(puzzle)) == [[[2, 1]]]
    assert as_link(puzzle, None).text == link
    assert '"figures"' in errors_of(link)[0].message
    rules.write_text(kind % "cells(octal)")
    assert "cells(octal)" in errors_of(link, rules=[rules])[0].message


def test_a_file_mixes_links_with_other_puzzles(cli):
    text = f"{SUDOKU}\n{SITE}tapa/1/1/g\npuzzle queens\nsize 1\n{SUDOKU}\n"
    ran = cli("solve", "--json", SUDOKU, "-", stdin=text)
    assert [r["status"] for r in ran.records] == ["unique", "unique", "invalid", "unique", "unique"]
    assert (ran.status, ran.records[0]["file"]) == (2, SUDOKU)


def test_convert_keeps_or_names_all_that_a_file_has(cli, tmp_path):
    runs = "width 2\nheight 1\nrows\n1\ncolumns\n1\n0\n"
    (tmp_path / "a.non").write_text(f'# Mine\ntitle "Dot"\nby "Ann"\ngoal "10"\n{runs}')
    board = [[0, 0, 0, 0], [0, 2, 0, 4], [0, 0, 0, 0], [1, 0, 0, 3]]
    (tmp_path / "b.json").write_text(json.dumps({"puzzle": board, "rating": 2}))
    ran = cli("convert", "a.non", "b.json")
    assert ran.out == (
        'puzzle nonogram "Dot"\n# Mine\n# by: Ann\n\nrows 1\ncolumns 1|0\n\n'
        "puzzle sudoku\n# rating: 2\n\n. . . .\n. 2 . 4\n. . . .\n1 . . 3\n"
    )
    assert (ran.status, ran.err) == (0, 'a.non:2:1: warning: this leaves out "goal"\n')
    ran = cli("convert", "a.non", "b.json", "--to", "link")
    assert ran.out == f"{SITE}nonogram/2/1/1g1\n{SUDOKU}\n"
    assert 'the title, the comments, "by" and "goal"' in ran.err


def test_comments_stay_with_their_rules():
    text = "puzzle sudoku\nsize 4  # small\n\n# The corner.\nr1c1 = 1  # given\nr2c2 > 2"
    assert puz_of(text) == text.replace("size 4  # small", "# small\n\nsize 4x4")
