"""What comes of one puzzle. Its record decides its exit status, whether new or read back."""

import json
from argparse import Namespace
from dataclasses import dataclass

from .._report.records import Record
from .exits import FINE, NEGATIVE, OF_STATUS, OUT_OF_TIME


@dataclass(frozen=True)
class Outcome:
    """A report, ready to print. Only this comes back from a worker."""

    status: int
    output: str = ""
    messages: str = ""
    score: tuple[bool, int, int] = (False, 0, 0)
    """For `verify`: whether the answer is right, its cells, and how many of them are right."""


def outcome_of(record: Record, options: Namespace, text: str = "", messages: str = "") -> Outcome:
    """With --json, the record takes the place of the text."""
    score = bool(record.get("correct")), record.get("cells", 0), record.get("right_cells", 0)
    output = json.dumps(record) if options.json else text
    return Outcome(_exit_status(record, options), output, messages, score)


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
