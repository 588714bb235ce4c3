"""The reasons of prolog/engine/graphs/ in words.

A rule's own wording may be singular or plural, so the verbs that follow it are modal.
"""

import re
from collections.abc import Sequence

# {rule} is the rule's wording. {part} and {parts} are what it divides a graph into.
_REASONS = {
    "no_branch": "{rule} cannot branch at {0}",
    "no_stop": "{rule} cannot stop at {0}",
    "dead_end": "{0} would be a dead end for {rule}",
    "begun": "the {part} from {0} has already set out",
    "one_exit": "the {part} from {0} has only one way out",
    "not_yet": "{rule} cannot close early at {0}",
    "closed": "{rule} cannot go on after closing at {0}",
    "no_return": "{rule} could not come back after crossing from {0}",
    "no_cycle": "{rule} cannot close a cycle at {0}",
    "no_crossing": "the {parts} from {0} and {1} must not meet",
    "cut_off": "{rule} cannot reach {0}",
    "only_way": "{rule} must hang together, and the only way on from {0} is through {1}",
    "only_link": "{rule} must hang together, and the only way out is from {0} to {1}",
    "seeds": "each {part} has its starting point",
    "complete": "the {part} at {0} has reached its size of {1}",
    "between": "{0} would join the {parts} at {1} and {2}",
    "no_joining": "the {parts} at {0} and {1} must stay apart",
    "too_large": "{0} would make the {part} at {1} too large",
    "no_merging": "no size fits one {part} with both {0} and {1}",
    "one_way": "the {part} at {0} has only one way to grow",
    "adrift": "{0} must join some {part}, and has only one way to go",
    "just_room": "the {part} at {0} has just room for its size of {1}",
    "needs": "the {part} at {0} cannot grow to {1} without {2}",
    "out_of_reach": "no {part} can reach {0}",
    "one_size": "the {part} at {0} has one size throughout, and cannot shrink",
    "too_small": "{0} has no room for size {1}",
    "far_too_small": "{0} has no room for some sizes, such as {1}",
}
_FAILURES = {
    "branches": "{rule} would branch at {0}",
    "stops": "{rule} would stop at {0}",
    "overrun": "the {part} would run on past its end at {0}",
    "shut_in": "the {part} from {0} has no way out",
    "closed_early": "{rule} would close at {0} with a part left out",
    "stranded": "{rule} cannot come back after crossing from {0}",
    "empty": "no room is left for {rule}",
    "cycle": "{rule} would close a cycle at {0}",
    "crossed": "the {parts} from {0} and {1} meet",
    "parted": "no {part} can get from {0} to {1}",
    "split": "{rule} would be cut in two, with {0} shut off",
    "seed_lost": "no {part} can start at {0}",
    "joined": "the {parts} at {0} and {1} are joined",
    "oversize": "the {part} at {0} is larger than {1}",
    "no_room": "the {part} at {0} has no room to grow to {1}",
    "unreached": "no {part} can reach {0}",
    "misfit": "no size fits the {part} at {0}",
}
_PLURAL = re.compile(r"the ([a-z]+[^siu]s)")


def graph_reason(rule: str, law: str, kind: str, subjects: Sequence[object]) -> str:
    """Why a deduction holds, or what is broken, as a clause."""
    parts = _parts(rule, law)
    part = re.sub(r"(?:(?<=x)|(?<=[cs]h)|(?<=ss))es$|s$", "", re.sub("ies$", "y", parts))
    return (_REASONS.get(kind) or _FAILURES[kind]).format(
        *subjects, rule=rule, part=part, parts=parts
    )


def _parts(rule: str, law: str) -> str:
    """A rule that is called "the rooms" speaks of rooms."""
    named = _PLURAL.fullmatch(rule)
    return named[1] if named else law if law in ("islands", "regions") else "paths"
