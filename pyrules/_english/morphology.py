"""The forms of an English word.

Forms are generated, and not stemmed: a stemmer would take "wins" for wine, and yet miss
"guitarist" for guitar.
"""

import re
from functools import lru_cache

_SHORT_SYLLABLE = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_ENDINGS = ("ing", "ers", "er", "ists", "ist", "ed")
# Who does pottery, chemistry, gymnastics, physics or magic.
_PRACTISED = {
    "ery": ["er"],
    "istry": ["ist"],
    "astics": ["ast"],
    "etics": ["ete"],
    "tics": ["tician"],
    "ics": ["icist", "ist"],
    "ic": ["ician"],
}


def plural(word: str) -> str:
    """The plural of a noun, or a verb after "she"."""
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh", "go")) else "s")


def is_plural(noun: str) -> bool:
    return noun.endswith(("s", "children", "people", "men"))


def looks_like_adjective(word: str) -> bool:
    return word.endswith(("ly", "ive", "ous", "ful", "al", "ish", "ted", "ble", "ant", "ient"))


def numbers_of(word: str) -> set[str]:
    """The other forms that the word may have in the singular and the plural."""
    forms = {plural(word), word + "s", word + "es" if word.endswith("o") else word}
    if word.endswith("s") and not word.endswith("ss") and len(word) > 3:
        forms |= {word[:-1], re.sub(r"ies$", "y", word), re.sub(r"(?<=[sxzho])es$", "", word)}
        forms |= {re.sub("ves$", ending, word) for ending in ("f", "fe")}
    forms.add(re.sub("fe?$", "ves", word))
    return forms - {word}


def suffixed(base: str, suffix: str) -> str:
    """The base with a suffix that starts with a vowel."""
    if _SHORT_SYLLABLE.fullmatch(base):
        return base + base[-1] + suffix
    if base.endswith("e") and not (suffix == "ing" and base.endswith("ee")):
        return base[:-1] + suffix
    if re.search(r"[^aeiou]y$", base) and suffix[0] == "e":
        return base[:-1] + "i" + suffix
    return base + suffix


@lru_cache(maxsize=8192)
def bases(word: str) -> frozenset[str]:
    """The words that this one may be made from, itself included."""
    found = {word} | {form for form in numbers_of(word) if len(form) < len(word)}
    for ending in (*_ENDINGS, "or", "ors"):
        stem = word.removesuffix(ending)
        if stem != word and len(stem) > 2:
            guesses = (stem, stem + "e", stem[:-1], stem[:-1] + "y")
            found |= {base for base in guesses if suffixed(base, ending) == word}
            if stem[-1] == stem[-2] == "l":
                found.add(stem[:-1])
    return frozenset(base for base in found if len(base) > 2 or base == word)


def derived(word: str) -> set[str]:
    """Words for the same activity or thing: paints, painter and painting; Sumatra and Sumatran."""
    forms = set()
    for base in bases(word):
        forms |= {base, plural(base), *(suffixed(base, ending) for ending in _ENDINGS)}
        if len(base) > 4 and base[-1] in "yo":
            forms |= {base[:-1] + "ist", base[:-1] + "er"}
    if word.endswith("a") and len(word) > 4:
        forms |= {word + "n", word[:-1] + "ian"}
    for ending, others in _PRACTISED.items():
        if word.endswith(ending) and len(word) > len(ending) + 2:
            ones = [word.removesuffix(ending) + other for other in others]
            forms |= {*ones, *map(plural, ones)}
    if word.endswith(("ist", "er")) and len(word) > 6:
        forms |= {re.sub("(ist|er)$", ending, word) for ending in "yo"}
    return forms - {word}
