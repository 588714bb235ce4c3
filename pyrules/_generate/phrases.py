"""How a category is spoken of: as its theme says, or else as its label and values suggest."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from .._english.grid import Grid, stems
from .._english.labels import singular, themes_of
from .._english.lexicon import lexicon
from .._english.morphology import plural, suffixed
from .._english.scales import Scale
from .._syntax.formulas import Value

Stated = Mapping[str, str | Sequence[str]]

_AMOUNT = re.compile(r"(\D*)\d[\d,]*(?:\.\d+)?(\D*)")
_SORTS = {"": "number", "ordinal": "ordinal", "clock": "clock", "month name": "month"}
_SORTS |= {"date": "day", "weekday": "day"}
_PREPOSITIONS = {"clock": "at", "day": "on"}
_UNITS_OF_KINDS = {"date": "day", "weekday": "day", "month name": "month"}
_UNITS_OF_SENSES = {"age": "year", "time": "year", "rank": "place", "floor": "floor"}


@dataclass(frozen=True)
class Phrases:
    """In each, `{}` stands for a value; in `more` and `less`, for another entity."""

    who: str
    """Names an entity: "the {} grower"."""
    does: str
    """Follows its name: "grew {}"."""
    each: str
    """Follows "Each" in the story: "grew a different crop"."""
    more: tuple[str, ...] = ()
    less: tuple[str, ...] = ()
    """For a scale: with no gap, and with `{gap}`."""
    attribute: str | None = None
    """If there is no better verb than "has", the noun of "Ann's boat is the Curlew"."""


def phrases_of(name: str, grid: Grid, noun: str, is_person: bool, stated: Stated) -> Phrases:
    """What the theme states, and the rest to match. `noun` is the word for an entity,
    and `grid.people` the category that names them."""
    usual = _usual(name, grid, noun, is_person)
    if "does" in stated:
        usual = {key: usual[key] for key in ("more", "less") if key in usual}
    said = {**usual, **stated}
    does, label = str(said["does"]), singular(name.lower())
    before = re.sub(r"( (the|an?))? \S*\{\}.*", "", does)
    return Phrases(
        str(said.get("who") or f"the {noun} {'who' if is_person else 'that'} {does}"),
        does,
        str(said.get("each") or f"{before} a different {label}"),
        _comparing(said.get("more", ())),
        _comparing(said.get("less", ())),
        label if "attribute" in said and "who" not in stated else None,
    )


def _comparing(said: str | Sequence[str]) -> tuple[str, ...]:
    return (said.replace("{gap} ", ""), said) if isinstance(said, str) else tuple(said)


def _usual(name: str, grid: Grid, noun: str, is_person: bool) -> Stated:
    label, values = singular(name.lower()), grid.categories[name].values
    scale = found if (found := grid.scales.get(name)) and found.numbers else None
    are_names = all(value[0].isupper() for value in values)
    are_colours = all(value.lower() in _known()["colours"].split() for value in values)
    each = {"each": f"has a different {label}"}
    if is_person and are_persons(name, grid):
        is_adjective = are_names and any(v.endswith(("sh", "ch", "ese", "ss")) for v in values)
        who, does = (f"the {{}} {noun}", "is {}") if is_adjective else ("the {}", "is the {}")
        return {"who": who, "does": does, **each}
    if name == grid.people and not scale:
        who = f"the {{}} {noun}" if are_colours else "{}" if are_names else "the {}"
        return {"who": who, "does": f"is {who}"}
    if listed := _listed(label, scale, noun, is_person):
        return listed
    if scale:
        return _of_scale(scale, name.lower(), noun, is_person)
    if are_colours:
        thing = "{} hair" if label == "hair" else f"the {{}} {label}"
        return {"who": f"the {noun} with {thing}", "does": f"has {thing}", **each}
    says = next((theme.says for theme in themes_of(name) if theme.says), None)
    if says and is_person and not (are_names and "the {}" in says):
        verb, rest = says.split(" ", 1)
        return {"does": f"{plural(verb)} {rest}", **each}
    return _of_attribute(label, noun, is_person)


def are_persons(name: str, grid: Grid) -> bool:
    """Whether the values are such as "the Dane" or "the pilot"."""
    return all(grid.names_a_person(Value(name, text)) for text in grid.categories[name].values)


def _listed(label: str, scale: Scale | None, noun: str, is_person: bool) -> Stated | None:
    sort = _SORTS.get(scale.kind, "amount") if scale else ""
    blanks = {"{label}": label, "{noun}": noun, "{at}": _PREPOSITIONS.get(sort, "in")}
    for entry in _known()["usual"]:
        fits = entry.get("of") != ("things" if is_person else "people")
        fits &= sort in entry.get("scale", "").split(" ")
        if fits and label.split()[-1] in entry["labels"].split():
            said = {key: entry[key] for key in ("who", "does", "each") if key in entry}
            said = {k: re.sub(r"\{\w+\}", lambda b: blanks[b[0]], v) for k, v in said.items()}
            return said | (_compared(*entry["compares"]) if scale else {})
    return None


@cache
def _known() -> dict[str, Any]:
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return tomllib.loads(text)


def _compared(template: str, more: str, less: str) -> dict[str, str]:
    return {"more": template.replace("~", more), "less": template.replace("~", less)}


def _of_attribute(label: str, noun: str, is_person: bool) -> dict[str, str]:
    return {
        "who": f"the {noun} whose {label} is {{}}",
        "does": f"has {{}} as {'their' if is_person else 'its'} {label}",
        "each": f"has a different {label}",
        "attribute": label,
    }


def _of_scale(scale: Scale, label: str, noun: str, is_person: bool) -> Stated:
    senses, are_bare = scale.senses, not scale.kind
    if "row" in senses and are_bare:
        said = {"who": f"the {noun} in {label} {{}}", "does": f"is in {label} {{}}"}
        said["each"] = f"is in a different {label}"
        return said | _compared(f"is in a ~-numbered {label} than {{}}", "higher", "lower")
    if "time" in senses and label.endswith("ed"):
        at = _PREPOSITIONS.get(_SORTS.get(scale.kind, ""), "in")
        said = {"does": f"{label} {at} {{}}", "each": f"{label} at a different time"}
        return said | _compared(f"{label} {{gap}} ~ {{}}", "after", "before")
    if label != singular(label) and are_bare and "time" not in senses:
        said = {"who": f"the {noun} with {{}} {label}", "does": f"has {{}} {label}"}
        said["each"] = f"has a different number of {label}"
        return said | _compared(f"has {{gap}} ~ {label} than {{}}", "more", "fewer")
    label, words = singular(label), ("higher", "lower")
    if senses & {"length", "height", "depth", "weight", "duration", "time"}:
        words = ("later", "earlier") if "time" in senses else ("greater", "smaller")
    more, less = (
        [f"has a {word} {label} than {{}}", f"has a {label} {{gap}} {word} than that of {{}}"]
        for word in words
    )
    is_amount = "time" not in senses and scale.kind != "ordinal"
    does = {"does": f"has a {label} of {{}}"} if is_amount else {}
    return {**_of_attribute(label, noun, is_person), **does, "more": more, "less": less}


def gap_words(gap: Fraction, scale: Scale, values: Sequence[str]) -> str | None:
    """A difference in the scale's own unit, unless its values are written in several."""
    if scale.kind == "clock":
        return _so_many(gap / 60, "hour") if gap % 60 == 0 else _so_many(gap, "minute")
    if scale.kind in _UNITS_OF_KINDS:
        is_weeks = scale.kind == "date" and gap % 7 == 0
        return _so_many(gap / 7, "week") if is_weeks else _so_many(gap, _UNITS_OF_KINDS[scale.kind])
    if scale.kind in ("", "ordinal"):
        for sense in sorted(scale.senses & _UNITS_OF_SENSES.keys()):
            return _so_many(gap, _UNITS_OF_SENSES[sense])
    amounts = [_AMOUNT.fullmatch(value) for value in values]
    forms = {(amount[1], singular(amount[2])) if amount else None for amount in amounts}
    if len(forms) > 1 or not (form := forms.pop()) or scale.kind == "ordinal":
        return None
    sign, unit = form
    if not sign and any(value.endswith(plural(unit)) for value in values):
        return _digits(gap) + (unit if gap == 1 else plural(unit))
    digits = _digits(gap)
    return f"{sign}{Decimal(digits):,.2f}{unit}" if sign and "." in digits else sign + digits + unit


def _so_many(amount: Fraction, unit: str) -> str:
    number = number_word(int(amount)) if amount in range(10) else _digits(amount)
    return f"{number} {unit if amount == 1 else plural(unit)}"


def _digits(amount: Fraction) -> str:
    return f"{Decimal(amount.numerator) / amount.denominator:,f}"


def number_word(number: int) -> str:
    words: list[str] = _known()["numbers"].split()
    return words[number] if number < len(words) else str(number)


def denied(predicate: str) -> str:
    """ "Grew leeks" as "did not grow leeks"."""
    verb, _, rest = predicate.partition(" ")
    if verb in ("is", "was", "can", "will"):
        return f"{verb} not {rest}"
    return f"{'did' if is_past(predicate) else 'does'} not {base_form(verb)} {rest}"


def is_past(predicate: str) -> bool:
    verb = predicate.split()[0]
    return verb == "was" or not (verb.endswith("s") or verb in ("can", "will"))


def base_form(verb: str) -> str:
    known = lexicon()
    if verb in ("has", "does"):
        return {"has": "have", "does": "do"}[verb]
    if verb in known.bases:
        return known.bases[verb]
    if verb.endswith("s"):
        return singular(verb)
    # Spelling alone cannot tell "explored" from "skippered", so a known word comes first.
    forms = sorted(stems(verb) - {verb}, key=len) or [verb.removesuffix("d")]
    listed = [form for form in forms if form in known.verbs or form in known.nouns]
    has_silent_e = re.search(r"([cgvz]|[^s]s|[^aeiou][aiou][bdklmnprt]|[bdgkpt]l)ed$", verb)
    regular = [form for form in forms if suffixed(form, "ed") == verb] or forms
    return listed[0] if listed else regular[-1 if has_silent_e else 0]
