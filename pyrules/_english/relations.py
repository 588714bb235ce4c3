"""The meaning of "next to", "two years older than", "between" and the like."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from itertools import combinations

from .._syntax.formulas import (
    Comparison,
    Entity,
    Formula,
    Measure,
    Number,
    all_of,
    any_of,
    negated,
    operation,
    relation,
)
from . import circle
from .axes import COUNTING, Axis, Wording, along, axis_of, is_numbering, turned
from .comparisons import (
    check_level,
    check_numbers,
    check_plain,
    check_within,
    doubt_comparison,
    size_along,
)
from .forms import UNMEASURED, Amount, Between, Misfit, Nearer, Thing, Token, Unread, Way, texts
from .grid import PERSONS, Grid
from .lexicon import lexicon
from .operands import (
    Operand,
    Target,
    difference,
    distance,
    entity_of,
    is_named_late,
    number_on,
    offset_of,
)
from .quantities import Quantity
from .reading import Context, Reading, Test, sort_of

Binary = Callable[[Entity, Entity], Formula]

_POINTS = frozenset(["time", "rank", "score", "temperature"])


def standing(
    way: Way, target: Target, context: Context, reading: Reading, trailer: Token | None
) -> Test:
    """The test that an entity stands in this way to the target."""
    if way.kind == "share":
        raise Misfit(way, "{} needs one entity to compare with", "name it by a value")
    if way.kind in ("order", "like"):
        return _compared(way._replace(degree=trailer or way.degree), target, context, reading)
    if trailer:
        raise Unread(trailer, "{} does not fit this comparison")
    other, binary = entity_of(way, target, reading.grid), mutually(way, context, reading)
    return lambda entity: binary(entity, other)


def mutually(way: Way, context: Context, reading: Reading) -> Binary:
    """For "next to", "opposite", "two houses away" and "one house between"."""
    amount, grid, units = way.amount, reading.grid, lexicon().units
    if way.kind == "gap" and amount and amount.number.meaning.amount == 0 and amount.bound == "eq":
        amount = None
    elif unit := next((noun for noun in way.nouns if noun.text in units and not amount), None):
        # "On consecutive days"
        amount = Amount(unit._replace(meaning=Quantity(Fraction(1), units[unit.text].name)))
    topic = texts((*(amount.nouns if amount else ()), *way.nouns))
    if grid.speaks_of_row and way.kind == "gap":
        # Two books between are two entities, though one may book a time.
        topic = tuple(n for n in topic if not grid.names_entities(n) or grid.labels_scale(n))
    axis = along(Wording(way.word, topic, context.cues, amount and offset_of(amount)), reading)
    check_level(way.word, axis, topic)
    if axis.is_row and {"number", "numbers"} & {*topic, *context.cues}:
        check_numbers(way.word, grid)
    if way.kind == "opposite":
        return circle.opposite(way.word, axis, grid)
    if way.kind == "gap" and amount and _counts_entities(amount, axis):
        axis = axis._replace(view="rank")
    bound = amount.bound if amount else "eq"
    size = (
        size_along(amount, axis) + (way.kind == "gap" and _counts_between(way, axis, reading))
        if amount
        else 1
    )
    if amount:
        check_within(amount, axis, way.kind == "distance")
    if grid.is_circle and axis.is_row:
        return circle.apart(bound, size, axis, grid)
    if not amount and axis.scale is None:
        return partial(relation, "beside")
    has_days = (
        axis.scale and axis.scale.kind in ("date", "weekday") and axis.scale.spans(Fraction(1))
    )
    view = None if amount or has_days else "rank"
    tests: list[Binary] = [partial(relation, "differ")] * (bound[0] == "l")
    if side := way.degree:
        reading.guess(side, "saying where the second of the two is")
        tests.append(
            partial(_stepped, axis._replace(sign=1 if side.meaning == "right" else -1), "some")
        )
    tests.append(lambda a, b: Comparison(bound, distance(axis.of(a, view), axis.of(b, view)), size))
    return lambda a, b: all_of([test(a, b) for test in tests])


def _counts_between(way: Way, axis: Axis, reading: Reading) -> bool:
    """One day between Monday and another may be Tuesday itself, or the step to it."""
    is_placing = (
        axis.scale
        and axis.scale.senses == {"rank"}
        and way.amount
        and "places" in texts(way.amount.nouns)
    )
    is_in_days = axis.scale and axis.scale.kind in ("weekday", "month name") and axis.step == 1
    is_stepped = (
        axis.is_in_steps or axis.view == "rank" or (axis.scale and is_numbering(axis.scale))
    )
    is_sized = way.word.terminal == "GAP"
    if is_placing or is_in_days or (is_sized and is_stepped):
        senses = {True: "what lies between them", False: "how far apart they are"}
        is_separated = way.word.text.startswith("separate")
        usual = axis.is_row if is_sized else bool(is_placing) or not is_separated
        default = f"{{}} was read as {senses[usual]}, and not as {senses[not usual]}"
        return reading.choose([usual, not usual], way.amount, default)
    return bool(is_stepped)


def _counts_entities(amount: Amount, axis: Axis) -> bool:
    """As "one wedding between" does, among years."""
    has_unit = amount.number.meaning.kind or any(
        noun.text in lexicon().units for noun in amount.nouns
    )
    return bool(axis.scale and axis.scale.unit and amount.nouns) and not has_unit


def between(form: Between, b: Entity, c: Entity, context: Context, reading: Reading) -> Test:
    axis = along(Wording(form.word, texts(form.nouns), context.cues), reading)
    if axis.is_row and reading.grid.is_circle:
        return circle.between(form, b, c, axis, reading.grid)
    is_bare = not (form.first.determiner or form.second.determiner)
    if is_bare and sort_of(b) == sort_of(c) != axis.category and sort_of(b) in reading.grid.scales:
        raise Unread(form, "{} may be a range", 'write it with "at least" and "at most"')
    are_places = all(sort_of(each) == (axis.category or "the row") for each in (b, c))
    is_tight = axis.is_row and not are_places
    degree = form.degree.meaning if form.degree else "just" if is_tight else "some"
    if is_tight and not form.degree:
        reading.assume(form.word, '{} was read as next to both; write "somewhere between" if not')
    if axis.scale is None and not form.in_order:
        return lambda a: relation(
            "somewhere_between" if degree == "some" else "just_between", a, b, c
        )
    before = partial(_stepped, axis._replace(sign=-1), degree)
    orders = [(b, c)] if form.in_order else [(b, c), (c, b)]
    return lambda a: any_of([all_of([before(x, a), before(a, y)]) for x, y in orders])


def nearer(form: Nearer, b: Entity, c: Entity, context: Context, reading: Reading) -> Test:
    axis, grid = along(Wording(form.word, texts(form.nouns), context.cues), reading), reading.grid
    named = ((form.first, b), (form.second, c))
    others = [entity for thing, entity in named if not _is_point(thing, entity, axis)]
    # "Closer to Bob than Cy" may be "than to Cy".
    is_unclear = form.is_rival and others != [c]
    if (
        is_unclear
        or (axis.is_row and grid.is_circle)
        or any(sort_of(each) in grid.scales for each in others)
    ):
        raise Unread(form, UNMEASURED, "write it as a formal rule")

    def test(a: Entity) -> Formula:
        pairs = (pair for pair in combinations((a, *others), 2) if len({*map(sort_of, pair)}) > 1)
        ends = ((a, b), (c, b) if form.is_rival else (a, c))
        first, second = (distance(*map(axis.of, pair)) for pair in ends)
        compared = Comparison(form.word.meaning, first, second)
        return all_of([*(relation("differ", *pair) for pair in pairs), compared])

    return test


def _is_point(thing: Thing, entity: Entity, axis: Axis) -> bool:
    """One may be at "the left end" or at "30", but is not "the first person"."""
    kinds = {lexicon().nouns.get(noun) for noun in thing.nouns}
    is_bare = not thing.determiner or (axis.is_row and not kinds & {*PERSONS}) or "place" in kinds
    return sort_of(entity) == (axis.category or "the row") and is_bare and not thing.modifier


def _compared(way: Way, target: Target, context: Context, reading: Reading) -> Test:
    grid, word = reading.grid, way.word
    if (
        way.kind == "order"
        and way.amount
        and _is_share(way.amount, (*texts(way.nouns), *context.cues), grid)
    ):
        return _by_a_share(way, way.amount, target, context, reading)
    amount = way.amount if way.kind == "order" else None
    degree = way.degree and way.degree.meaning
    point = target if isinstance(target, Amount) else None
    topic = texts((*(amount.nouns if amount else ()), *way.nouns, *(point.nouns if point else ())))
    # "Half the pilot's age" names its scale only after the comparing word.
    is_general = "any" in word.meaning.fits[0] and not isinstance(target, Amount)
    theirs = [
        noun for each in target if isinstance(each, Operand) for noun in each.nouns
    ] * is_general
    offset, limit = amount and offset_of(amount), point and point.number.meaning
    is_theirs_first = way.kind == "like" and any(map(grid.is_measure, theirs))
    is_theirs_first &= not any(map(grid.is_measure, context.cues))
    cues = (*theirs, *context.cues) if is_theirs_first else (*context.cues, *theirs)
    wording = Wording(word, topic, cues, offset, limit, degree == "just")
    axis = axis_of(wording, reading)
    if way.kind == "order" and is_named_late(axis, wording, theirs, grid):
        reading.guess(word, f"comparing {axis.category} on both sides", is_weak=True)
    check_plain(way, point, axis, context, grid)
    doubt_comparison(way, axis, context, reading)
    if axis.is_row and (grid.is_circle or "circle" in word.meaning.fits[0]):
        if "circle" in word.meaning.fits[0] and lexicon().sets["anticlockwise"] & grid.story_words:
            cause = "the story may number the seats against the clock, so {} is not read"
            raise Unread(word, cause, "number them clockwise")
        steps = size_along(amount, axis) if amount and amount.bound == "eq" else None
        return circle.round_from(way, steps, entity_of(way, target, grid), axis, reading)
    if way.kind == "like":
        return _alike(way, axis, number_on(target, axis, wording, grid), context)
    if amount:
        if degree not in (None, "just"):
            raise Unread(way, "{} says in two ways how far")
        is_bare = not (wording.unit or topic) and word.terminal == "DIRECTION"
        if is_bare and axis.scale and axis.scale.kind in ("date", "clock") and axis.view == "value":
            raise Unread(amount, "it is not clear what {} counts", "give its unit")
        check_within(
            amount, axis, is_bare or wording.unit not in (None, axis.scale and axis.scale.unit)
        )
        return _shifted(axis, amount, number_on(target, axis, wording, grid))
    if (
        point
        and word.text == "after"
        and not degree
        and axis.scale
        and "duration" in axis.scale.senses
    ):
        # "Gave up after 10 minutes"
        default = '{} was read as that very time; write "more than" if not'
        name = reading.choose(["eq", "gt"], (word, point), default)
        reading.guess((word, point), "its own time", key=("after",), is_weak=True)
        return partial(_against, name, axis, number_on(target, axis, wording, grid))
    degree = degree or _usual_degree(word, reading)
    if axis.scale is None or degree in ("just", "not just"):
        other = entity_of(way, target, grid, axis)
        return lambda entity: _stepped(axis, degree, entity, other)
    name = turned("ge" if degree == "inclusive" else "gt", axis.sign)
    return partial(_against, name, axis, number_on(target, axis, wording, grid))


def _against(name: str, axis: Axis, number: Number, entity: Entity) -> Formula:
    return Comparison(name, axis.of(entity), number)


def _is_share(amount: Amount, cues: Sequence[str], grid: Grid) -> bool:
    """Whether it is a percentage of the other's number, and not of a scale that is in per cent."""

    def pointing(is_percent: bool) -> int:
        scales = [s for s in grid.scales.values() if ("percent" in s.senses) == is_percent]
        return max([grid.cue(s.category, cue) for s in scales for cue in ("", *cues)], default=-1)

    is_percent = amount.number.meaning.kind == "percent" and amount.bound == "eq"
    return is_percent and pointing(False) > pointing(True)


def _by_a_share(
    way: Way, share: Amount, target: Target, context: Context, reading: Reading
) -> Test:
    """ "25% shorter" is three quarters as long."""
    wording = Wording(way.word, texts((*share.nouns, *way.nouns)), context.cues)
    axis = axis_of(wording, reading)
    # Bare numbers, such as marks, may themselves be percentages.
    is_counted = wording.word.text in COUNTING and any(noun[-1] == "s" for noun in wording.topic)
    is_amount = axis.scale and (axis.scale.unit or is_counted) and not axis.scale.senses & _POINTS
    if not is_amount or "speed" in way.word.meaning.senses:
        raise Unread(share, "it is not clear what {} is a share of", "give the difference")
    factor = 1 + axis.sign * share.number.meaning.amount / 100
    other = _times(factor.numerator, number_on(target, axis, wording, reading.grid))
    return lambda entity: Comparison("eq", _times(factor.denominator, axis.of(entity)), other)


def _usual_degree(word: Token, reading: Reading) -> str:
    """Whether a word with no "directly" or "somewhere" means the one or the other."""
    step: str = word.meaning.step or "some"
    if not step.endswith("?"):
        return step
    options = ["some", "just"] if step == "some?" else ["just", "some"]
    usual = '"somewhere", not "directly"' if step == "some?" else '"directly", not "somewhere"'
    return reading.choose(options, word, f"{{}} was read with {usual}; write the one that is meant")


def _stepped(axis: Axis, degree: str, a: Entity, b: Entity) -> Formula:
    if degree == "not just":
        return all_of([_stepped(axis, "some", a, b), negated(_stepped(axis, "just", a, b))])
    if axis.scale is None:
        side, other = ("left", "right") if axis.sign < 0 else ("right", "left")
        return relation(
            {"just": f"just_{side}", "inclusive": f"not_{other}"}.get(degree, side), a, b
        )
    if degree == "some":
        return Comparison(turned("gt", axis.sign), axis.of(a), axis.of(b))
    return Comparison("eq", axis.of(a, "rank"), _moved(axis.of(b, "rank"), 1, axis.sign))


def _shifted(axis: Axis, amount: Amount, base: Number) -> Test:
    limits = [(amount.bound, _moved(base, size_along(amount, axis), axis.sign))]
    # "At most 5 years older" is still older.
    limits = [("gt", base), *limits] if amount.bound[0] == "l" else limits
    return lambda e: all_of(Comparison(turned(b, axis.sign), axis.of(e), n) for b, n in limits)


def _alike(way: Way, axis: Axis, other: Number, context: Context) -> Test:
    """For "twice as old as", "at least as tall as" and "not as tall as"."""
    if way.amount:
        times: Fraction = way.amount.number.meaning.amount
        senses = axis.scale.senses if axis.scale else {"rank"}
        if axis.sign < 0 or (senses & {"time", "rank"} and "duration" not in senses):
            raise Unread(way, "only an amount can be twice or half another")
        if isinstance(other, Measure) and other.entity in context.entity.names:
            raise Misfit(way, "{} compares an entity with itself", "name the other")
        more = _times(times.numerator, other)
        return lambda entity: Comparison("eq", _times(times.denominator, axis.of(entity)), more)
    name = way.degree.meaning if way.degree else "ge" if context.denial else "eq"
    if name == "eq" and isinstance(other, Measure) and other.category == axis.category:
        raise Unread(
            way, "two entities are never equal on a scale", 'say "at least as", or use "than"'
        )
    return lambda entity: Comparison(turned(name, axis.sign), axis.of(entity), other)


def _moved(number: Number, size: int | Fraction, sign: int) -> Number:
    return operation("add", number, size) if sign > 0 else difference(number, size)


def _times(factor: int, number: Number) -> Number:
    return number if factor == 1 else operation("mul", factor, number)
