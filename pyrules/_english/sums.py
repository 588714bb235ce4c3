"""Sums and differences of the numbers that entities have."""

from collections.abc import Sequence

from .._syntax.formulas import (
    Comparison,
    Formula,
    Number,
    Operation,
)
from .axes import Axis, Wording, along, axis_of
from .comparisons import size_along
from .forms import Amount, Token, Unread, Words, texts
from .lexicon import lexicon
from .operands import (
    Operand,
    Target,
    difference,
    distance,
    measure_on,
    offset_of,
)
from .reading import Context, Reading


def summed(
    word: Token,
    operands: Sequence[Operand],
    result: Target,
    nouns: Words,
    context: Context,
    reading: Reading,
) -> Formula:
    """For "A and B cost $20 together", and "the difference between their ages is 5"."""
    if word.meaning != "sum" and len(operands) != 2:
        raise Unread(word, "{} needs two entities")
    point = result if isinstance(result, Amount) else None
    topic = texts((*nouns, *(point.nouns if point else ())))
    more = word._replace(meaning=lexicon().comparatives["over"])

    def measure(operand: Operand, among: Sequence[Operand]) -> tuple[Number, Axis]:
        # Either may have the noun for both: "Ann's and Bob's ages", "the ages of Ann and Bob".
        shared = () if _is_position(operand.nouns) else (*among[-1].nouns, *among[0].nouns)
        cues = (*operand.nouns, *shared, *context.cues)
        is_measure = any(map(reading.grid.is_measure, operand.nouns))
        choose = along if _is_position((*topic, *cues)) and not is_measure else axis_of
        own = choose(Wording(more, topic, cues, point and offset_of(point)), reading)
        return own.of(operand.entity), own

    parts, axes = zip(*(measure(operand, operands) for operand in operands), strict=True)
    axis = axes[-1]
    total: Number = Operation("add", tuple(parts))
    if word.meaning != "sum":
        total = distance(*parts) if word.meaning == "difference" else difference(*parts)
    if isinstance(result, Amount):
        return Comparison(result.bound, total, size_along(result, axis))
    if result[1:]:
        return Comparison(
            "eq", total, Operation("add", tuple(measure(each, result)[0] for each in result))
        )
    wording = Wording(
        more, topic, (*operands[-1].nouns, *operands[-1].nouns, *context.cues, *result[0].nouns)
    )
    return Comparison("eq", total, measure_on(result[0], axis, wording, reading.grid))


def _is_position(nouns: Sequence[str]) -> bool:
    return any(noun.startswith("position") for noun in nouns)
