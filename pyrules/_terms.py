"""Prolog terms as plain data, and the shapes that they have on their way across the bridge.

f(a, b) is ("f", a, b), an atom or a string is a str, and a list is a list. A list that has a
fixed length, such as [X, Y], is typed as a tuple so that each of its items has a type.
These are for mypy alone: nothing is checked as it crosses.
"""

from collections.abc import Sequence
from typing import Literal

Atomic = int | float | str
Term = Atomic | Sequence["Term"] | None
Compound = tuple[str, *tuple[Term, ...]]

Shown = int | str
"""A value or a token as it is written: a number, or a symbol."""
Sort = Literal["truth", "number"]
"""What a declared function gives."""
CellTerm = tuple[Literal["cell"], int, int]
GapSign = tuple[Literal["sign"], CellTerm, CellTerm, str]
Unknown = tuple[Literal["unknown"], int]
"""A variable, by its place."""

NumericFact = tuple[str, *tuple[int, ...]]
"""A directive that takes numbers, such as `size`; or `row`, which has none."""
# What Python tells Prolog of a puzzle. _syntax/terms.py makes the terms of formulas.
Fact = (
    tuple[Literal["board"], list[list[Shown]]]
    | tuple[Literal["region"], str, list[CellTerm]]
    | tuple[Literal["let"], str, int, int]
    | tuple[Literal["category"], str, list[str]]
    | tuple[Literal["clue"], int, Term]
    | tuple[Literal["question"], int, int, Term]
    | NumericFact
    | tuple[str, Sequence[Term]]  # Runs, signs, or the items of a kind's own directive.
)

# As in prolog/model/labels.pl: a clue's line; a site and its words; or a name.
Label = (
    tuple[Literal["clue"], int]
    | tuple[Literal["sited"], str, str]
    | tuple[Literal["given", "rule", "implied"], str]
)

# A solution, as in prolog/model/shapes.pl: with its values, and with an unknown for each.
SolutionTerm = (
    list[Term]
    | tuple[Literal["object"], list[Atomic], list[Atomic | tuple[Literal["truth"], str]]]
    | tuple[Literal["objects"], list[str], list[list[str]]]
)
Pattern = Unknown | Atomic | list["Pattern"] | None
NamedShape = list[tuple[Literal["-"], Atomic, Unknown | tuple[Literal["truth"], Unknown]]]
StrokesShape = list[list[list[int | Unknown]]]
BridgesShape = list[tuple[int, int, int, int, Unknown]]
FigureShape = (
    tuple[Literal["strokes"], StrokesShape]
    | tuple[Literal["bridges"], BridgesShape]
    | tuple[Literal["rooms"], list[list[Unknown]]]
)
Shape = (
    tuple[Literal["rows", "strings", "shaded"], list[Pattern]]
    | tuple[Literal["named"], NamedShape]
    | tuple[Literal["entities"], list[Term]]
    | FigureShape
)
"""Prolog gives plain rows with no name around them."""
