"""A kind describes itself, so a user's kind has all that a built-in one has."""

import re

import pytest
from conftest import EXAMPLES, ROOT, errors_of
from test_kinds import NAMES, example

import pyrules
from pyrules._bridge.kinds import all_kinds
from pyrules._report.solutions import Display
from pyrules._report.style import Style

OWN = ROOT / "tests" / "kinds"
TOWERS = 'puzzle skyline\nuse "skyline.pl"\ntop 3 . .\nright . 1 3\nsize 3\n'


def shown(puzzle, solution=None, other=None):
    solution = solution or pyrules.solve(puzzle).solutions[0]
    return "\n".join(Display(puzzle, Style(), other is not None).lines(solution, other))


def own(text):
    return pyrules.loads(text, folder=OWN)


def is_built_in_board(name):
    text = (EXAMPLES / f"{name}.puz").read_text("utf-8")
    return re.search(r"(?m)^puzzle (?!logic-grid)", text) and not re.search(r"(?m)^use ", text)


@pytest.mark.parametrize("name", [*filter(is_built_in_board, NAMES)])
def test_a_kind_is_the_same_under_another_name(name, tmp_path):
    original = example(name)
    source = (ROOT / "prolog" / "kinds" / f"{original.kind.replace('-', '_')}.pl").read_text(
        "utf-8"
    )
    renamed = re.sub(rf"(?m)^:- (kind|draft)\('?{original.kind}'?,", r":- \1(copy,", source)
    title = original._program.kind.title
    renamed = re.sub(r"(kind\(copy, \w+,\s*\[)", rf'\1 title("{title}"),', renamed)
    (tmp_path / "copy.pl").write_text(renamed, encoding="utf-8")
    text = (EXAMPLES / f"{name}.puz").read_text("utf-8")
    text = text.replace(f"puzzle {original.kind}", "puzzle copy") + '\nuse "copy.pl"'
    copy = pyrules.loads(text, folder=tmp_path)
    assert (copy.kind, pyrules.solve(copy).solutions) == ("copy", pyrules.solve(original).solutions)
    assert pyrules.render(copy, solution=True) == pyrules.render(original, solution=True)
    assert shown(copy) == shown(original)


def test_no_python_or_page_names_a_kind():
    """But for logic grids; and a file format or a notation may be called after its kind."""
    plain_words = {"grid", "numbers", "rules"}
    names = {kind.name for kind in all_kinds()} - {"logic-grid", *plain_words}
    paths = [path for end in ("py", "js", "html") for path in (ROOT / "pyrules").rglob(f"*.{end}")]
    naming = [
        path.name
        for path in paths
        if {"_formats", "third-party"}.isdisjoint(path.parts)
        and names & set(re.findall(r"""["'>]([a-z-]+)["'<]""", path.read_text("utf-8")))
    ]
    assert naming == []


def test_kinds_are_listed_with_their_rules(cli):
    records = cli("kinds", "--json", "--rules", OWN / "skyline.pl").records
    listed = {record["kind"]: record for record in records}
    assert len(listed) == len(records) == len(list((ROOT / "prolog" / "kinds").glob("*.pl"))) + 1
    assert all(record["rules"].endswith(".") for record in records)
    assert ("bridges" in listed["hashi"]["names"], listed["grid"]["generates"]) == (True, False)


def test_a_users_kind_hides_a_built_in_one_for_that_puzzle(tmp_path):
    # It may also use a name that the library exports.
    (tmp_path / "k.pl").write_text(
        ":- use_module(library(pyrules)).\n:- kind(hashi, k).\n"
        "k(_) --> { area(_, _, _, N) }, variable(x, _, N..N).\narea(_, _, _, 7).\n"
    )
    mine = pyrules.loads('puzzle hashi\nuse "k.pl"', folder=tmp_path)
    assert pyrules.solve(mine).solutions == ({"x": 7},)
    assert pyrules.solve(pyrules.loads("puzzle hashi\n1 . 1")).solutions == ([[1, 1, 1, 3, 1]],)


def test_rim_clues_are_shown_checked_and_explained():
    puzzle = own(TOWERS)
    assert shown(puzzle).split("\n") == [
        "3     |",
        "------+--",
        "1 3 2 |",
        "2 1 3 | 1",
        "3 2 1 | 3",
    ]
    assert [part.text for part in pyrules.check(puzzle).redundant] == [
        "top 1",
        "right 2",
        "right 3",
    ]
    assert "By the 3 at the top of column 1," in pyrules.explain(puzzle).steps[0].text
    assert pyrules.verify(puzzle, shown(puzzle)).correct
    broken = pyrules.verify(puzzle, [[2, 3, 1], [1, 2, 3], [3, 1, 2]]).broken
    assert broken == (pyrules.Part("given", "top 1"), pyrules.Part("given", "right 3"))


def test_a_kind_with_rim_clues_generates_them_before_givens():
    made = pyrules.generate("skyline", rules=[OWN / "skyline.pl"], rows=4, seed=3)
    assert re.search(r"(?m)^(top|bottom|left|right)( [.1-4]){4}$", made.text)
    assert "size 4x4" in made.text
    assert (made.minimal, pyrules.check(own(made.text)).redundant) == (True, ())


@pytest.mark.parametrize(
    ("lines", "place", "words"),
    [
        ("size 3\ntop 1 2", (4, 1), "3 columns, but `top` is for 2"),
        ("size 3\nleft 1 x 2", (4, 8), "a clue for each line"),
        ("size 3\nleft 1 0 2", (4, 8), "the 0 cannot stand here"),
        ("size 3\ntpo 1 2 3 and so on", (4, 1), "is not a row"),
        ("size 3\nfloors 2 3", (4, 10), "one whole number"),
        (". . .\n. 2+ .\n. . +2", (5, 5), "+2 cannot stand here; write a number from 1 up, 2+ or"),
    ],
)
def test_a_kinds_own_notation_is_refused_at_its_place(lines, place, words):
    [error] = errors_of(f'puzzle skyline\nuse "skyline.pl"\n{lines}', folder=OWN)
    assert ((error.line, error.column), words in error.message) == (place, True)


def test_a_clue_brings_its_drawing_and_wording():
    text = 'puzzle sudoku\nuse "ramps.pl"\nsize 4\nramp r1c1:r1c3, r2c3\n'
    puzzle = own(text)
    picture = pyrules.render(puzzle).decode()
    assert 'points="' in picture and picture.count("<circle") == 1
    assert ("rise along a ramp" in picture, "r1c1" in picture) == (True, False)
    assert puzzle.clues[0].reading == "ramp r1c1:r1c3, r2c3"
    assert pyrules.explain(puzzle).steps[0].text.startswith("By the ramp at r1c1, r1c1 is 1")


def test_a_faulty_drawing_is_blamed_but_does_not_stop_solving(tmp_path, cli):
    (tmp_path / "k.pl").write_text(
        ":- use_module(library(pyrules)).\n:- kind(k, k).\n"
        "k(_) --> variable(cell(1, 1), X, 3..3), drawing([blob(1)]), solution([[X]]).\n"
    )
    (tmp_path / "p.puz").write_text('puzzle k\nuse "k.pl"')
    solved = cli("solve", "p.puz")
    assert (solved.status, solved.out[:2]) == (0, "3\n")
    assert "warning: the picture failed: a drawing lists blob(1)" in solved.err
    with pytest.raises(pyrules.InvalidPuzzleError, match=r"blob\(1\)"):
        pyrules.render(pyrules.load(tmp_path / "p.puz"))


BRIDGES = "puzzle hashi\n3 . 2\n. . .\n1 . ."
ROOMS = "puzzle shikaku\n2 2\n. ."
SEA = "puzzle nurikabe\n2 . .\n. . .\n2 . ."


@pytest.mark.parametrize(
    ("text", "picture"),
    [
        ("puzzle slitherlink\n3 3", "┌───────┐\n│ 3   3 │\n└───────┘"),
        (BRIDGES, "3═══════2\n│\n│\n│\n1"),
        (ROOMS, "┌───┬───┐\n│ 2 │ 2 │\n│   │   │\n│ · │ · │\n└───┴───┘"),
        (SEA, "2 . ██\n██████\n2 . ██"),
    ],
)
def test_the_terminal_shows_a_picture(text, picture):
    assert shown(pyrules.loads(text)) == picture


def test_a_line_that_the_other_solution_lacks_is_marked():
    puzzle = pyrules.loads("puzzle hashi\n3 . 3\n. . .\n3 . 3")
    assert {"┅", "┇"} <= set(shown(puzzle, *pyrules.solve(puzzle).solutions))


@pytest.mark.parametrize(
    ("text", "answer", "fault"),
    [
        (BRIDGES, "3=======2\n|\n|\n|\n1", None),
        (BRIDGES, "1 3 1 1 2\n1 1 3 1 1", None),
        (BRIDGES, "3-------2\n|\n|\n|\n1", "the 3 at r1c1"),
        (BRIDGES, [[1, 1, 1, 3, 2], [1, 1, 3, 1, 1], [1, 3, 3, 3, 1]], "no bridge can be"),
        (BRIDGES, "3=======2\n|       |\n|       |\n|\n1", "shape"),
        (ROOMS, "a b\na b", None),
        (ROOMS, [[1, 1], [1, 1]], "has 2 clues"),
        (ROOMS, "+---+---+\n| 2 | 2 |\n+   +   +\n| . | . |\n+---+---+", None),
        (SEA, "2 . #\n# # #\n2 . #", None),
        (SEA, ["#.#", "###", "..#"], "shape"),
        ("puzzle slitherlink\n3 3", "┌─┐\n└─┘", None),
        ("puzzle slitherlink\n3 3", ["┌─┐", "└.┘"], "half way"),
        ("puzzle slitherlink\n3 3", "+---+---+\n| 3 | 3 |\n+---+---+", "the loop"),
    ],
)
def test_an_answer_is_read_as_a_picture_or_as_data(text, answer, fault):
    verdict = pyrules.verify(pyrules.loads(text), answer)
    said = " ".join([*verdict.faults, *(part.text for part in verdict.broken)])
    assert (verdict.correct, (fault or "") in said) == (fault is None, True)


@pytest.mark.parametrize(
    ("text", "progress", "status"),
    [
        ("puzzle slitherlink\n3 3", "·───·   ·\n  3   3\n·   ·   ·", "step"),
        ("puzzle slitherlink\n3 3", "· x ·   ·\n  3   3\n·   ·   ·", "mistake"),
        ("puzzle slitherlink\n3 3", "right(r1c1) = 1", "mistake"),
        (ROOMS, "┌───────┐\n│ 2   2 │\n│       │\n│ ·   · │\n└───────┘", "step"),
        (SEA, "2 . .\n# . .\n2 . .", "step"),
        (SEA, "2 . .\nx . .\n2 . .", "mistake"),
    ],
)
def test_progress_tells_a_blank_from_a_cross(text, progress, status):
    assert pyrules.hint(pyrules.loads(text), progress).status == status


def test_a_spare_clue_on_the_board_is_found():
    found = pyrules.check(pyrules.loads("puzzle slitherlink\n4 1\n1 ."))
    assert [part.text for part in found.redundant] == ["r1c2", "r2c1"]


def test_only_a_straight_stretch_of_cells_is_told_as_one():
    [first, *_] = pyrules.explain(pyrules.loads("puzzle shikaku\n. 6 . \n. . .")).steps
    assert "r1c1, r1c3 and r2c1 to r2c3 are part of the 6 at r1c2" in first.text


@pytest.mark.parametrize("text", ["puzzle slitherlink\n3 3", BRIDGES, SEA])
def test_a_finished_picture_gets_no_further_step(text):
    puzzle = pyrules.loads(text)
    assert pyrules.hint(puzzle, shown(puzzle)).status == "finished"


def tiny_kind(folder, body, puzzle="size 2", description="tokens(['A', 'B']), directives([rim])"):
    (folder / "k.pl").write_text(
        f":- use_module(library(pyrules)).\n:- kind(k, k, [{description}]).\n"
        f"k(P) --> {{ board(P, T) }}, {body}.\n"
        "nearest([X|_], Letter, X #= N) :- nth1(N, ['A', 'B'], Letter).\n"
    )
    return f'puzzle k\nuse "k.pl"\n{puzzle}'


LETTERS = (
    "cells(T, ['X', 'A', 'B'], Rows), stands_for('X', \"empty\", none), "
    "each_line(all_differ, Rows), rim_clues(P, Rows, nearest), solution(strings(Rows))"
)


def test_a_rim_takes_letters_and_a_rule_may_name_them(tmp_path):
    text = tiny_kind(tmp_path, LETTERS, "top A b\nleft . .\nr2c1 = X\nr2c2 = a")
    puzzle = pyrules.loads(text, folder=tmp_path)
    assert shown(puzzle) == "A B\n---\nA B\n· A"
    assert pyrules.verify(puzzle, shown(puzzle)).correct
    assert pyrules.verify(puzzle, "A B\n. A").correct
    assert pyrules.hint(puzzle, "B .\n. .").mistakes == ("r1c1 = B",)
    [error] = errors_of(tiny_kind(tmp_path, LETTERS, "size 2\ntop 1 ."), folder=tmp_path)
    assert error.message.endswith("write A or B, or . for none")


def test_letters_are_generated_on_the_rim_for_a_file_elsewhere(tmp_path, cli):
    tiny_kind(tmp_path, LETTERS)
    (tmp_path / "out").mkdir()
    cli("generate", "k", "--rules", "k.pl", "--size", 3, "--seed", 1, "-o", "out/p.puz")
    assert re.search(r"(?m)^(top|bottom|left|right) .*[AB]", (tmp_path / "out/p.puz").read_text())
    assert pyrules.solve(pyrules.load(tmp_path / "out/p.puz")).status == "unique"
    tiny_kind(tmp_path, LETTERS, description="directives([rim])")
    with pytest.raises(pyrules.RequestError, match="list it in tokens"):
        pyrules.generate("k", rules=[tmp_path / "k.pl"], rows=3)


def test_a_number_that_stands_for_a_sign_is_one_in_cells_alone(tmp_path):
    body = (
        'cells(T, 0..1, Rows), stands_for(0, "black", fill), rim_clues(P, Rows, sum_is), '
        "solution(Rows)"
    )
    puzzle = pyrules.loads(tiny_kind(tmp_path, body, "top 0 1\nleft 1"), folder=tmp_path)
    assert shown(puzzle) == "   | 0 1\n---+-----\n1  | ██1"
    assert pyrules.verify(puzzle, shown(puzzle)).correct and pyrules.verify(puzzle, "# 1").correct
    assert "the 0 at the top of column 1, r1c1 is black" in pyrules.explain(puzzle).steps[0].text
    assert re.search(r'"words": ?"black"', pyrules.render(puzzle, "html").decode())


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("cell_lines(T, L), solution(L)", "solution was given lines("),
        ("cell_lines(T, L), { on_line(cell(1, 1), L, _) }", "given cell(1, 1) where it takes the"),
        ("side_lines(T, L), { lines_at(L, cell(1, 1), _) }", "where it takes a corner"),
        ("cell_lines(T, L), { line_from(L, cell(1, 1), up, _) }", "given up where it takes north"),
        ("{ ray(T, cell(1, 1), up, _) }", "ray was given up"),
        ("{ near(T, next, cell(1, 1), _) }", "takes beside, cornering or touching"),
        ("{ entries(T, [1-1], _) }", "1-1 where it takes a cell"),
        ('stands_for(0, "black", filled), { T = [_|_] }', "takes none, text, fill"),
        ("cell_names(T, _)", "but cell_names/2 is; in a grammar rule, a plain goal goes in braces"),
        ("{ one_loop(T) }", "but one_loop/3 is; a grammar rule is called outside the braces"),
    ],
)
def test_a_mistake_in_a_kind_is_not_blamed_on_the_puzzle(tmp_path, body, words):
    [error] = errors_of(tiny_kind(tmp_path, body), folder=tmp_path)
    assert (error.file[-4:], error.line, words in error.message) == ("k.pl", 3, True), error.message


@pytest.mark.parametrize(
    "body",
    [
        "side_lines(T, L), solution(bridges(L))",
        "cells(T, 1..1, [[X|_]|_]), solution(entities([a-each([X]), b]))",
    ],
)
def test_a_solution_that_cannot_be_written_is_not_taken_for_none(tmp_path, body):
    [error] = errors_of(tiny_kind(tmp_path, body), folder=tmp_path)
    assert "the kind's solution cannot be written as" in error.message


@pytest.mark.parametrize(
    ("description", "words"),
    [("densty(60)", "density, attempts or link"), ("tokens([a])", "atoms in capitals")],
)
def test_a_mistake_in_a_description_gets_the_right_form(tmp_path, description, words):
    error = errors_of(tiny_kind(tmp_path, "{ T = [_|_] }", "", description), folder=tmp_path)[0]
    assert (error.line, words in error.message) == (2, True)


def test_a_warning_about_a_rule_file_is_printed_once(tmp_path, cli):
    (tmp_path / "p.puz").write_text(tiny_kind(tmp_path, "cells(T, 1..1, Alone)"))
    assert cli("solve", "p.puz").err.count("Singleton") == 1


def test_print_joins_ships_clears_digits_and_keeps_walls_black(tmp_path):
    def answer(text):
        return pyrules.render(pyrules.loads(text, folder=tmp_path), solution=True).decode()

    assert answer("puzzle battleships\nfleet 3\nsize 1x3").count('class="line-answer"') == 2
    assert answer("puzzle hashi\n1 . 1\n. . .").count('class="line-grey"') == 2 * (2 + 3)
    assert 'class="fill-black"' in answer("puzzle akari\nX .")
    body = "cell_lines(T, L), one_loop(L), solution(strokes(L))"
    assert answer(tiny_kind(tmp_path, body, "A .\n. .")).count('class="fill-paper"') == 2
