"""The proofs of what a program is asked, as steps."""

from collections.abc import Iterator, Sequence
from typing import Any

from .._bridge.findings import Proof
from .._layout import substituted
from .._puzzle import Puzzle
from .._results import Step
from .._wording import listed

PROOF = "proof"


def proof_steps(puzzle: Puzzle, proofs: Sequence[Proof]) -> Iterator[Step]:
    for claim, line, grounds in proofs:
        yield Step(
            _text(puzzle, claim, line, [_ground(puzzle, each) for each in grounds]),
            PROOF,
            1,
            (line,),
            (),
        )


def _text(puzzle: Puzzle, claim: Any, line: int, grounds: list[str]) -> str:
    since = f", since {listed(grounds)}" if grounds else ""
    if claim[0] == "derived":
        return f"By the rule on line {line}, {claim[1]}{since}."
    question = puzzle.questions[claim[1]]
    if claim[0] == "unproved":
        return f"{question} Nothing in the facts and rules leads to that."
    if claim[0] == "more":
        return f"{question} It has more matches; to see why one holds, ask about it alone."
    answer = ", ".join(str(value) for _, value in claim[2]) or "Yes"
    outline = puzzle._program.outline
    is_count = outline and outline.asks[claim[1]].form == "value"
    return f"{question} {'That counts ' if is_count else ''}{answer}{since}."


def _ground(puzzle: Puzzle, ground: Any) -> str:
    if ground[0] == "test":
        text, outline = substituted(ground[1], ground[2]), puzzle._program.outline
        worked = outline.with_numbers(text) if outline else text
        return text if worked == text else f"{text} (by the facts, {worked})"
    source = {"fact": " (a fact)", "chosen": " (in the solution)", "computed": " (by Prolog)"}
    return f"{ground[1]}{source.get(ground[0], '')}"
