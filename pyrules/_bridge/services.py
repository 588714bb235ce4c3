"""What Python may ask of Prolog: each service of prolog/requests.pl, with its options.

A service that has options is a class, which Prolog knows by its name in lower case.
"""

from typing import Literal, NamedTuple


class Solve(NamedTuple):
    engine: str
    limit: int
    """How many solutions to search for; 0 for all."""
    skip: int
    keep: int
    """How many to report, after those that are skipped; 0 for all."""


class Check(NamedTuple):
    engine: str


class Conflict(NamedTuple):
    engine: str


class Verify(NamedTuple):
    values: list[int] | Literal["none"]
    """By place, unless the answer is incomplete."""


class Hint(NamedTuple):
    lines: list[int]
    """Those of the clues that are the player's notes."""


class Rung(NamedTuple):
    wanted: int
    """The highest rung to try; 0 for as high as is quick."""
    limit: int
    """How many solutions to search for."""


class Generate(NamedTuple):
    seed: list[int | str]
    """What is asked for, the user's seed, and the number of the attempt."""
    attempt: int
    rows: int
    columns: int
    level: int
    """Of a logic grid's relations; 0 for the clues of a magazine."""
    row: Literal["true", "false"]
    scales: list[list[object]]
    """Each is a category, the number behind each value, and the gaps that a clue may state."""
    rung: int
    symmetry: Literal["none", "rotate", "mirror"]
    unique: Literal["true", "false"]
    picture: list[list[int]]
    words: list[str]


class LinkedKind(NamedTuple):
    name: str
    """What the link calls it."""


class ReadLink(NamedTuple):
    text: str
    """What follows that name."""


Service = (
    Literal["catalogue", "declarations", "describe", "explain", "export", "picture", "text_picture"]
    | Literal["tidy", "walkthrough", "write_link"]
    | LinkedKind
    | ReadLink
    | Solve
    | Check
    | Conflict
    | Verify
    | Hint
    | Rung
    | Generate
)
