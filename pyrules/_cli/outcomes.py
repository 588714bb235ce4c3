"""What comes of one puzzle. Its record decides its exit status, whether new or read back."""

import json
from argparse import Namespace
from dataclasses import dataclass, field

from .._report.records import Record
from .exits import FINE, NEGATIVE, OF_STATUS, OUT_OF_TIME

_MARKED = ("correct", "readable", "cells", "right_cells", "kind", "size", "grade")


@dataclass(frozen=True)
class Outcome:
    """A report, ready to print. Only this comes back from a worker."""

    status: int
    output: str = ""
    messages: str = ""
    marked: Record = field(default_factory=dict)
    """For `verify`: the keys of the record that its totals need."""


def outcome_of(record: Record, options: Namespace, text: str = "", messages: str = "") -> Outcome:
    """With --json, the record takes the place of the text."""
    marked = {key: record[key] for key in _MARKED if key in record}
    output = json.dumps(record) if options.json else text
    return Outcome(_exit_status(record, options), output, messages, marked)


def _exit_status(record: Record, options: Namespace) -> int:
    status = OF_STATUS.get(record.get("hint", record).get("status"), FINE)
    correct = record.get("correct", True)
    # Plain `solve` has its answer once it has a solution, and says if it may not be the only one.
    wants_more = options.command != "solve" or options.all or options.count or options.limit
    if (record.get("stopped") and wants_more) or correct is None:
        return max(status, OUT_OF_TIME)
    if not correct or (options.command == "check" and record.get("status") == "multiple"):
        return NEGATIVE
    return status
