"""Whether the nouns and verbs of a phrase can be trusted to leave its meaning alone.

A word is trusted if the word lists know it to be plain, or if the puzzle itself uses it for the
category. Any other is a guess, or is refused.
"""

from .links import (
    check_denied,
    check_doer,
    check_preposition,
    check_two_people,
    check_verb,
    is_landmark,
    kind_of,
)
from .nouns import check_compound, check_nouns, check_own_series, is_person
from .shunning import check_shunned, has_nothing_to_shun

__all__ = [
    "check_compound",
    "check_denied",
    "check_doer",
    "check_nouns",
    "check_own_series",
    "check_preposition",
    "check_shunned",
    "check_two_people",
    "check_verb",
    "has_nothing_to_shun",
    "is_landmark",
    "is_person",
    "kind_of",
]
