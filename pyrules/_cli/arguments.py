"""The commands and their options."""

import math
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from typing import Any, NamedTuple

from .._limits import DEFAULT_SECONDS
from .._version import __version__

_EXITS = "Exit status: 0 fine, 1 no solution (check: not unique; verify: wrong), "
_EXITS += "2 invalid input, 3 out of time, 4 a fault in pyrules, 130 interrupted."


def parse_arguments(arguments: Sequence[str]) -> Namespace:
    parser = ArgumentParser(
        prog="pyrules",
        description="Solve puzzles that are written the way people write them.",
        epilog="To begin: pyrules example einstein | pyrules solve -",
    )
    parser.add_argument("--version", action="version", version=f"pyrules {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for add in (_solve, _reasoning, _generate, _pages, _serve, _convert, _prolog, _kinds, _example):
        add(commands)
    if arguments and arguments[0] in commands.choices:
        # Options may then stand between the files.
        command = commands.choices[arguments[0]]
        return command.parse_intermixed_args(arguments[1:], Namespace(command=arguments[0]))
    return parser.parse_args(arguments or ["--help"])


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


class SizeOption(NamedTuple):
    numbers: list[int]
    is_range: bool


def _sizes(text: str) -> SizeOption:
    """`5`, `4..9` or `4,6,9`."""
    ends = re.split(r"\.\.|-", text)
    if len(ends) != 2 or not ends[0]:
        return SizeOption([_positive(item.strip()) for item in text.split(",")], False)
    low, high = map(_positive, ends)
    if not low <= high <= 1000:
        raise ArgumentTypeError(f"{text!r} is not a range such as 4..9")
    return SizeOption([*range(low, high + 1)], True)


def _seconds(text: str) -> float | None:
    try:
        seconds = float(text)
    except ValueError:
        seconds = 0
    if not seconds > 0:
        raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0, or inf")
    return None if math.isinf(seconds) else min(seconds, 1e9)


def _command(commands: Any, name: str, summary: str, module: str | None = None) -> ArgumentParser:
    description = f"{summary[0].upper()}{summary[1:]}."
    parser: ArgumentParser = commands.add_parser(
        name, help=summary, description=description, epilog=_EXITS
    )
    parser.set_defaults(module=module or name)
    return parser


def _common(parser: ArgumentParser, streams: bool = True) -> None:
    group = parser.add_argument_group("common options")
    group.add_argument("--json", action="store_true", help="print one line of JSON for each puzzle")
    group.add_argument(
        "--timeout",
        type=_seconds,
        default=DEFAULT_SECONDS,
        metavar="SECONDS",
        help=f"the time for each puzzle (default {DEFAULT_SECONDS:g}; inf for no limit)",
    )
    group.add_argument(
        "--rules",
        action="append",
        default=[],
        metavar="FILE",
        help="load a Prolog file of rules for every puzzle",
    )
    group.add_argument(
        "--no-rules", action="store_true", help="refuse puzzles that load Prolog files with `use`"
    )
    group.add_argument(
        "--strict", action="store_true", help="refuse a clue whose reading rests on a guess"
    )
    group.add_argument(
        "--jobs", type=_positive, default=1, metavar="N", help="work on N puzzles at a time"
    )
    group.add_argument("-o", "--output", metavar="FILE", help="write to a file")
    group.add_argument("--force", action="store_true", help="replace that file if it exists")
    if streams:
        group.add_argument("--scheduler", metavar="ADDRESS", help="work on this Dask cluster")
        group.add_argument(
            "--resume", action="store_true", help="go on with an interrupted JSON file"
        )


def _files(parser: ArgumentParser, count: str = "+", streams: bool = True) -> None:
    about = "a puzzle, or its puzz.link address; - is standard input"
    parser.add_argument("files", nargs=count, metavar="FILE", help=about)
    _common(parser, streams)


def _searching(parser: ArgumentParser) -> None:
    parser.add_argument("--readings", action="store_true", help="show how each clue was read")
    parser.add_argument("--stats", action="store_true", help="show the time and the work")
    parser.add_argument(
        "--engine",
        choices=["auto", "kernel", "sat", "clpfd"],
        default="auto",
        help="auto chooses, and switches when a puzzle proves hard",
    )


def _solve(commands: Any) -> None:
    parser = _command(commands, "solve", "find a solution, and look for a second")
    _files(parser, "*")
    parser.add_argument("--rows", metavar="RUNS", help="a nonogram with no file, as in '2,1|3|0'")
    parser.add_argument("--cols", "--columns", metavar="RUNS", help="that nonogram's columns")
    extent = parser.add_mutually_exclusive_group()
    extent.add_argument("--first", action="store_true", help="stop at one solution")
    extent.add_argument("--all", action="store_true", help="list all solutions")
    extent.add_argument("--count", action="store_true", help="count the solutions, and show one")
    parser.add_argument("--limit", type=_positive, metavar="N", help="stop after N solutions")
    parser.add_argument("--csv", action="store_true", help="print the tables for a spreadsheet")
    _searching(parser)


def _reasoning(commands: Any) -> None:
    parser = _command(commands, "check", "find spare clues, or those that conflict")
    _files(parser)
    _searching(parser)
    _files(_command(commands, "explain", "solve step by step, in plain English", "reasoning"))
    _files(_command(commands, "grade", "say how hard a puzzle is", "reasoning"))

    parser = _command(commands, "hint", "name a mistake, or the next easiest step", "reasoning")
    _files(parser)
    parser.add_argument("--progress", metavar="FILE", help="a partly filled board, or facts")
    parser.add_argument(
        "--note", action="append", default=[], metavar="FACT", help="a fact, written as a clue"
    )
    parser.add_argument("--full", action="store_true", help="give the step, not only a nudge")

    parser = _command(commands, "verify", "judge an answer, or a set of answers, by the rules")
    parser.add_argument("puzzle", metavar="PUZZLE", help="a puzzle, or a set of them")
    parser.add_argument(
        "answer", metavar="ANSWER", help="a board, table, JSON or reply; for a set, JSON Lines"
    )
    parser.add_argument("--by", choices=["size", "grade", "kind"], help="split a set's totals")
    _common(parser)


def _generate(commands: Any) -> None:
    parser = _command(commands, "generate", "make puzzles that have exactly one solution")
    add = parser.add_argument
    add("kind", metavar="KIND", nargs="?", help="one that `pyrules kinds` lists, or one in --rules")
    add("--like", metavar="FILE", help="keep this puzzle's kind, size and rules")
    add("--seed", type=int, help="the first puzzle's seed; the next has the next (default: any)")
    add("--count", type=_positive, metavar="N", help="how many puzzles (default: one of each size)")
    add("--difficulty", choices=["easy", "medium", "hard", "expert"])
    add("--clues", choices=["few", "many"], help="aim for few clues or givens, or for many")
    add("--steps", action="store_true", help="with --json, add the explanation")
    add("--prompt", action="store_true", help="write a task that stands alone, as for a model")
    add = parser.add_argument_group("logic grids").add_argument
    add("--categories", type=_sizes, metavar="N", help="up to 10 (default 4)")
    add("--values", type=_sizes, metavar="N", help="in each category, up to 15 (default 4)")
    add("--level", type=_positive, metavar="N", help="only formal relations of a row, from 1 to 20")
    add("--style", choices=["english", "formal"])
    add("--theme", metavar="THEME", help="a name such as harbour, or a .toml or .puz file")
    add = parser.add_argument_group("other kinds").add_argument
    add(
        "--size",
        type=_sizes,
        metavar="N",
        help="the side of the board; any size may be a range, as in 4..9",
    )
    add("--rows", type=_sizes, metavar="N")
    add("--cols", "--columns", type=_sizes, metavar="N")
    add("--symmetry", choices=["rotate", "mirror"], help="of the givens")
    add("--allow-multiple", action="store_true", help="add no givens, unique or not")
    add("--picture", metavar="FILE", help="the answer: an image, or a picture in text")
    add("--words", metavar="FILE", help="the words to make sums of")
    _common(parser)


def _pages(commands: Any) -> None:
    render = _command(commands, "render", "draw puzzles into an .svg, .pdf or .html file", "pages")
    render.add_argument("--paper", choices=["a4", "letter"], default="a4")
    render.add_argument(
        "--per-page", type=int, choices=[1, 2, 4, 6], help="the most puzzles on a PDF page"
    )
    render.add_argument("--title", help="for the cover of a booklet")
    play = _command(commands, "play", "open a puzzle in the browser", "pages")
    for parser in (render, play):
        _files(parser, streams=False)
        parser.add_argument("--solution", action="store_true", help="add the answer")
        parser.add_argument(
            "--number", type=_positive, metavar="N", help="take only puzzle N of a set"
        )


def _serve(commands: Any) -> None:
    add = _command(commands, "serve", "run a workbench in the browser").add_argument
    add(
        "--port", type=int, default=8642, help="on 127.0.0.1 (default 8642; 0 for any that is free)"
    )
    add(
        "--timeout",
        type=_seconds,
        default=20.0,
        metavar="SECONDS",
        help="for a request (default 20)",
    )
    add("--jobs", type=_positive, default=2, metavar="N", help="requests at a time (default 2)")
    add("--json", action="store_true", help="print the address as JSON")


def _convert(commands: Any) -> None:
    parser = _command(commands, "convert", "write puzzles as tidy .puz text, or as links")
    parser.add_argument(
        "--to", choices=["puz", "link"], default="puz", help="a link is for puzz.link (default puz)"
    )
    _files(parser)


def _prolog(commands: Any) -> None:
    _files(_command(commands, "prolog", "print a puzzle as a CLP(FD) program for plain swipl"))


def _kinds(commands: Any) -> None:
    add = _command(commands, "kinds", "list the kinds of puzzle, with their rules").add_argument
    add("--rules", action="append", default=[], metavar="FILE", help="list this file's kinds too")
    add("--json", action="store_true", help="print a line of JSON for each")


def _example(commands: Any) -> None:
    parser = _command(commands, "example", "list the examples, or print one")
    parser.add_argument("name", nargs="?", metavar="NAME", help="the example to print")
