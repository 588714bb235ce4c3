"""Ordered categories: what they measure, and the number behind each value."""

from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from itertools import pairwise

from .labels import label_words
from .lexicon import Unit, lexicon
from .notations import are_dotted_times, past_midnight, past_noon, run_on, with_ground
from .quantities import NO_YEAR, Measured, Quantity, measured
from .words import plain_words

_UNIT_OF_TIME = {"clock": "minute", "date": "day", "weekday": "day", "month name": "month"}
_VERBS_OF = {
    "arrival": ["arrive"],
    "departure": ["depart", "leave"],
    "birthday": ["bear"],
    "born": ["bear"],
    "value": ["worth"],
}
_MEASURED_IN = {"height": ["length"], "depth": ["length"], "size": ["length", "volume", "weight"]}
_SPANS = ("duration", "length", "rank")
_LEAP_DAY = date(NO_YEAR, 2, 29).toordinal()


@dataclass(frozen=True)
class Scale:
    """What the quantities of a category have in common."""

    category: str
    kind: str
    unit: Unit | None
    senses: frozenset[str]
    words: frozenset[str]
    """From the label, and those that the values share."""
    quantities: tuple[Quantity | None, ...]
    numbers: tuple[Fraction, ...]
    """Empty unless every value has one, and so the category is ordered."""
    wraps: bool = False
    """Whether the values were taken to run on past the end of a day, a week or a year."""
    is_dotted: bool = False
    """Whether its times of day are written as 7.15."""

    @property
    def is_backward(self) -> bool:
        """Whether a greater number is less, as in "3 years ago" and "5 below zero"."""
        is_time = "time" in self.senses and self.kind != "era"
        marks = lexicon().backward["time" if is_time else "other"]
        if "depth" in self.senses:
            return min(self.numbers, default=0) < 0
        return not marks.isdisjoint(self.words)

    @property
    def is_fine(self) -> bool:
        """Whether its values are times of day, weekdays or durations, which give no date."""
        return self.kind in ("clock", "weekday") or "duration" in self.senses

    @property
    def is_run(self) -> bool:
        """Whether its numbers go up in ones."""
        return {b - a for a, b in pairwise(sorted(self.numbers))} == {1}

    @property
    def counts_from_one(self) -> bool:
        return self.is_run and min(self.numbers) == 1

    @property
    def is_plural(self) -> bool:
        """Whether its label is like "Cats" or "Children"."""
        return self.category.endswith(("s", "ren"))

    @property
    def periods(self) -> set[str]:
        """The words for a stretch of time that may hold all its values."""
        if self.kind == "date":
            return {"year", "season", *["month"] * (len(set(self.months())) == 1)}
        if self.kind == "clock":
            return {"day", "morning", "afternoon", "evening", "night"}
        return {"weekday": {"week"}, "month name": {"year", "season"}}.get(self.kind, set())

    def is_like(self, other: "Scale") -> bool:
        return (self.kind, self.unit, self.senses) == (other.kind, other.unit, other.senses)

    def spans(self, size: Fraction) -> bool:
        """Whether two of its values are so far apart."""
        return any(a - b == size for a in self.numbers for b in self.numbers)

    def size_of(self, unit: Unit) -> Fraction | None:
        """How much of this scale the unit is, if it fits."""
        if self.unit is None:
            senses = self.senses.union(*(_MEASURED_IN.get(sense, ()) for sense in self.senses))
            fits = unit.sense in senses or not senses
            is_time = (unit.sense, "time") == ("duration", *self.senses)
            is_clock = unit.name != "second" and _may_be_clock(self.numbers)
            return Fraction(1) if fits or (is_time and not is_clock) else None
        if (self.unit.name, unit.name) in (("sterling", "pound"), ("percent", "point")):
            return Fraction(1)
        # Times of day are not days apart, nor dates hours apart.
        if (
            unit.family == "clock"
            and self.kind in _UNIT_OF_TIME
            and (unit.size < 1440) != (self.kind == "clock")
        ):
            return None
        cents = "cent" in (unit.name, self.unit.name) and unit.sense == self.unit.sense
        return unit.size / self.unit.size if cents or unit.family == self.unit.family else None

    def number_of(self, quantity: Quantity) -> Fraction | None:
        """The quantity in this scale's terms, if it is of the right sort."""
        # Among 6 months and 3 years, a bare 2 is neither.
        is_plain = (
            self.kind not in _UNIT_OF_TIME and len({q.kind for q in self.quantities if q}) < 2
        )
        if quantity.kind == self.kind or (not quantity.kind and is_plain):
            return quantity.amount
        if self.is_dotted and not quantity.kind:
            hours, part = divmod(quantity.amount, 1)
            return hours * 60 + part * 100
        if (quantity.kind, self.kind) == ("ordinal", "") and "age" not in self.senses:
            return quantity.amount
        if quantity.kind == "clock" and not self.kind and "time" in self.senses:
            return quantity.amount / 60
        unit = lexicon().units_by_name.get(quantity.kind)
        size = self.size_of(unit) if unit and self.kind not in (*_UNIT_OF_TIME, "ordinal") else None
        return None if size is None else quantity.amount * size

    def months(self) -> tuple[Fraction, ...]:
        """For dates, the calendar month of each."""
        days = [date.fromordinal(int(q.amount)) for q in self.quantities if q]
        first = days[0]
        return tuple(
            Fraction((day.year + (self.wraps and day < first)) * 12 + day.month) for day in days
        )


def scale_of(
    name: str, label: str, values: Sequence[str], clue_words: Set[str] = frozenset()
) -> Scale | None:
    """The scale of a category, if at least half of its values are quantities of one sort.

    Where the clues speak of seconds, 2:15 is in minutes and seconds.
    """
    has_seconds = "seconds" in clue_words
    is_dotted = are_dotted_times(label, values, clue_words)
    values = [v.replace(".", ":") for v in values] if is_dotted else with_ground(label, values)
    found = [measured(value) for value in values]
    sorts = Counter(_sort(item) for item in found if item)
    if not sorts or sorts.most_common(1)[0][1] * 2 < len(values) + (len(values) < 3):
        return None
    sort = sorts.most_common(1)[0][0]
    quantities = [item.quantity if item and _sort(item) == sort else None for item in found]
    present = [quantity for quantity in quantities if quantity]
    units = lexicon().units_by_name
    if len({q.kind for q in present} - {"cent"}) > 1 and sort[0] == "money unit":
        return None
    kind = min((q.kind for q in present), key=lambda kind: units[kind].size if kind in units else 0)
    words = label_words(label) | sort[1]
    # "Words per minute" are no minutes.
    periods = {b for a, b in pairwise(plain_words(f"{label} {values[0]}")) if a in ("per", "/")}
    unit, senses = _measure(kind, words - periods, [quantity.amount for quantity in present])
    senses = senses or ({"speed"} if periods & {"second", "minute", "hour"} else senses)
    words |= {verb for noun, verbs in _VERBS_OF.items() if noun in words for verb in verbs}
    if kind in ("", "ordinal") and _names_places(name, present, values[0]):
        # With "Seat: 1, 2, 3", the seats are the row.
        senses |= {"row"}
    is_bare_clock = kind == "clock" and all(value.replace(":", "").isdigit() for value in values)
    if is_bare_clock:
        unit = units["second"] if has_seconds else unit
        is_span = has_seconds or any(lexicon().senses.get(w) in _SPANS for w in words)
        is_span |= "time" in words and not words.isdisjoint(lexicon().sets["taking_time"])
        senses |= {"duration"} if is_span else set()
    if words & {"altitude", "elevation"}:
        senses |= {"altitude"}
    if sort[1] & {"sq", "square"}:
        senses = {"area"}

    numbers = [q.amount * (units[q.kind].size / units[kind].size) if q.kind != kind else q.amount
               for q in present]  # fmt: skip
    if kind == "date" and max(numbers) < _LEAP_DAY + 400 and _LEAP_DAY not in numbers:
        numbers = [number - (number > _LEAP_DAY) for number in numbers]
    ordered = len(set(numbers)) == len(values)
    is_alphabetical = kind != "clock" and list(values) == sorted(values)
    unwrapped = run_on(numbers, kind) if ordered and not is_alphabetical else None
    if ordered and is_bare_clock and "duration" not in senses:
        unwrapped = unwrapped or past_noon(numbers)
    unwrapped = unwrapped or (past_midnight(numbers) if ordered and kind == "clock" else None)
    final = tuple(unwrapped or numbers) if ordered else ()
    return Scale(
        name,
        kind,
        unit,
        frozenset(senses),
        words,
        tuple(quantities),
        final,
        bool(unwrapped),
        is_dotted,
    )


def declared_scale(name: str, label: str, ranks: Sequence[int]) -> Scale:
    """The scale of a category whose order the puzzle spelt out."""
    words = label_words(label)
    senses = frozenset(lexicon().senses[word] for word in words if word in lexicon().senses)
    return Scale(name, "", None, senses, words, (None,) * len(ranks), tuple(map(Fraction, ranks)))


def _names_places(name: str, quantities: Sequence[Quantity], first: str) -> bool:
    """Whether the label is like "Seat" or "lanes". Neither "House price" nor 80 lines are."""
    noun, *others = plain_words(name) or [""]
    if noun.startswith("address"):
        return True
    is_named = first.lower().startswith(noun.removesuffix("s"))
    is_count = (
        noun.endswith("s")
        and not is_named
        and max(q.amount for q in quantities) > 4 * len(quantities)
    )
    is_place = lexicon().nouns.get(noun) == "row" or noun.startswith(("position", "spot"))
    return is_place and not (is_count or {"value", "price", "size"}.intersection(others))


def _may_be_clock(numbers: Sequence[Fraction]) -> bool:
    """Whether they are like 9.15 and 9.45, or 0930 and 1000."""
    is_dotted = any(number % 1 for number in numbers)
    digits = [number * 100 if is_dotted else number for number in numbers]
    return all(number % 100 < 60 and 500 <= number <= 2400 for number in digits)


def _sort(item: Measured) -> tuple[str, frozenset[str]]:
    unit = lexicon().units_by_name.get(item.quantity.kind)
    family = unit and ("money" if unit.sense == "money" else unit.family)
    return (f"{family} unit" if family else item.quantity.kind), item.words


def _measure(
    kind: str, words: frozenset[str], amounts: list[Fraction]
) -> tuple[Unit | None, set[str]]:
    """The unit of a scale and its senses, from the kind of its values and then its label."""
    known = lexicon()
    by_name = known.units_by_name
    senses = {known.senses[word] for word in words if word in known.senses}
    if "orders" in words and not kind and min(amounts) > len(amounts):
        # They are counted, and give no order.
        senses -= {"rank"}
    senses = {"time"} if "mya" in words else senses
    if kind in _UNIT_OF_TIME or kind == "era":
        return by_name[_UNIT_OF_TIME.get(kind, "year")], {"time"}
    if kind == "ordinal" and "century" in words:
        return by_name["century"], {"time"}
    if kind == "ordinal" and "anniversary" in words:
        return by_name["year"], {"duration"}
    if kind == "ordinal":
        # The fifth grade is higher than the second, and the fifth place is lower.
        counted = set() if "rank" in senses else senses & {"score", "sequence"}
        return None, {"floor"} if words & {"floor", "storey", "story"} else counted or {"rank"}
    unit = by_name.get(kind) or next(
        (known.units[w] for w in sorted(words) if w in known.units), None
    )
    if not kind and {"light", "year"} <= words:
        return by_name["light year"], {"length"}
    if not kind and words & known.temperatures:
        return by_name["degree"], {"temperature"}
    if "age" in senses:
        return unit or by_name["year"], {"age"}
    like_years = all(amount.denominator == 1 and 1000 <= amount <= 2500 for amount in amounts)
    if (
        not kind
        and like_years
        and senses <= {"time", "sequence"}
        and ("time" in senses or min(amounts) > 1600)
    ):
        return by_name["year"], {"time"}
    if unit and unit.sense == "duration" and words & known.backward["time"]:
        return unit, {"time"}
    if unit:
        # "Times: 21 minutes, 22 minutes" are finishing times: one can come before another.
        is_result = "time" in words and words.isdisjoint(known.sets["taking_time"])
        kept = senses & {"height", "depth", "size", "score", "discount", *["time"] * is_result}
        return unit, {unit.sense} | kept
    return (by_name["dollar"] if senses == {"money"} else None), senses
