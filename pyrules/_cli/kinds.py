"""`pyrules kinds`."""

import json
from argparse import Namespace

from .._bridge.kinds import all_kinds
from .._limits import DEFAULT_SECONDS
from .._loading import read_rules
from .._puzzle import Kind
from .._report.reasoning import wrapped
from .._report.records import FORMAT
from .._wording import listed
from .exits import FINE
from .output import print_whole


def run(options: Namespace) -> int:
    kinds = all_kinds(read_rules(options.rules), DEFAULT_SECONDS)
    indent = max(len(kind.name) for kind in kinds) + 2
    for kind in kinds:
        print_whole((_record(kind) if options.json else _entry(kind, indent)) + "\n")
    return FINE


def _record(kind: Kind) -> str:
    record = {"format": FORMAT, "kind": kind.name, "names": kind.other_names, "rules": kind.rules}
    sides = kind.sizes.sides if "rows" in kind.options else None
    record |= {
        "generates": bool(kind.options),
        "sizes": sides,
        "difficulties": dict(kind.grades if kind.options else ()),
    }
    return json.dumps(record, ensure_ascii=False)


def _entry(kind: Kind, indent: int) -> str:
    also = f" Also called {listed(kind.other_names, 'or')}." if kind.other_names else ""
    made = f" Generated {kind.grade_words}." if kind.options and kind.grades else ""
    return "\n".join(
        wrapped(kind.rules + also + made, kind.name.ljust(indent), " " * indent) or [kind.name]
    )
