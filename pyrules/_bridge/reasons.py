"""The terms in which prolog/services/reasoning/plain.pl says why a step holds."""

from typing import Literal

from .._terms import Label, Shown, Term

Place = int
Places = list[Place]
Values = list[int]
Changes = list[tuple[Place, Values]]
"""The values that each variable loses."""

Ground = tuple[Literal["reason"], str, str, list[Shown]]
"""A law of graphs, the kind of its deduction, and what that speaks of."""

Failure = (
    tuple[Literal["clash"], Label, Place, Place, Values]
    | tuple[Literal["crowded"], Label, Places, Values]
    | tuple[Literal["broken"], Label, Term]
    | tuple[Literal["unlawful"], Label, Ground]
    | tuple[Literal["unmatched"], Place, Values, str]
)
ByOneRule = (
    tuple[Literal["unit"], Label, Places, Term]
    | tuple[Literal["law"], Label, Ground]
    | tuple[Literal["only_place"], Label, Place, Values]
    | tuple[Literal["carried"], Place, Values, str]
)
Event = tuple[Literal["event"], ByOneRule | tuple[Literal["settled"], Place, Values, Term], Changes]
Cases = tuple[Literal["cases"], Place, list["Proof"]]
Proof = tuple[Literal["proof"], Place, Values, list[Event], Failure | Cases]
"""A value that is supposed, what follows from it, and how that fails."""

Pattern = (
    tuple[Literal["fish"], list[Label], list[Label], Values]
    | tuple[Literal["wing"], Place, Values, Places, list[Values], Values, Term]
    | tuple[Literal["colouring", "chain"], Changes, Term]
    | tuple[Literal["total"], list[Label], int, Places, Places, int, Term]
    | tuple[Literal["combination"], Label, list[Values]]
)
"""Those of fish.pl, wings.pl, chains.pl and addition.pl."""

Reason = (
    ByOneRule
    | Pattern
    | tuple[Literal["singles"], Places]
    | tuple[Literal["parted"], Place, Values, str]
    | tuple[Literal["naked", "hidden"], Label, Places, Values]
    | tuple[Literal["overlap"], Label, Label, Values]
    | tuple[Literal["refuted"], Proof]
    | tuple[Literal["searched"], Place, Values, Term]
    | tuple[Literal["impossible"], Failure]
)
Why = Literal["givens"] | Reason
