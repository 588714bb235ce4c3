"""`pyrules generate`."""

import secrets
from argparse import Namespace
from functools import partial
from itertools import chain
from os.path import abspath, dirname

from .. import RequestError, explain, load
from .._bridge.kinds import declarations
from .._bridge.requests import puzzle_budget
from .._generate.orders import Order
from .._generate.pictures import read_picture
from .._loading import whole_text
from .._report.reasoning import step_records
from .._report.records import FORMAT, Record
from .._services.generating import fulfil, order_of
from .._wording import counted, listed
from .batch import all_outcomes
from .exits import INVALID
from .faults import OF_THE_MACHINE, Diagnosis, diagnosis, loss
from .outcomes import Outcome, outcome_of
from .output import write_all
from .resuming import Stamps, run_stamp


def run(options: Namespace) -> int:
    order = _order(options)
    if options.steps and not options.json:
        raise RequestError("--steps needs --json")
    if options.resume and options.seed is None:
        raise RequestError("--resume needs the --seed of the first run, which is in its first line")
    first = secrets.randbelow(10**9) if options.seed is None else options.seed
    seeds = iter(range(first, first + options.count))
    stamps: Stamps[int] = Stamps(
        run_stamp(options, "seed", "count"), partial(_content, order), partial(_identity, order)
    )
    outcomes = all_outcomes(
        partial(_make, order, options, stamps),
        seeds,
        options,
        stamps,
        lambda _: bool(order.rule_files),
        lambda seed, error: _failure(order, options, stamps, seed, loss(error)),
    )
    opening = next(outcomes)
    if opening.status == INVALID and opening.messages:
        # What cannot be done for the first seed is not tried for all the others.
        raise RequestError(opening.messages.partition(": ")[2])
    return write_all(chain([opening], outcomes), options, options.count)


def _content(order: Order, seed: int) -> object:
    like = [order.like._program.facts] if order.like else []
    files = [text for _, text in order.rule_files]
    return seed, order.theme, order.words, order.picture, files, *like


def _identity(order: Order, seed: int) -> Record:
    return {"kind": order.kind, "seed": seed}


def _order(options: Namespace) -> Order:
    rows, columns = options.rows or options.size, options.cols or options.size
    chosen = {key: getattr(options, key) for key in ("level", "style") if getattr(options, key)}
    name = options.kind and options.kind.lower()
    built_in = declarations(name, (), None).kind if name and not options.rules else None
    return order_of(
        built_in.name if built_in else name,
        load(options.like, rules=options.rules) if options.like else None,
        options.rules,
        difficulty=options.difficulty,
        clues=options.clues,
        rows=rows,
        columns=columns,
        symmetry=options.symmetry,
        unique=not options.allow_multiple,
        categories=options.categories,
        values=options.values,
        theme=options.theme,
        words=whole_text(options.words).split() if options.words else (),
        picture=read_picture(options.picture, rows, columns) if options.picture else (),
        folder=dirname(abspath(options.output)) if options.output and not options.json else None,
        **chosen,
    )


def _make(order: Order, options: Namespace, stamps: Stamps[int], seed: int) -> Outcome:
    try:
        with puzzle_budget(options.timeout):
            made = fulfil(order, seed, options.timeout)
            explanation = explain(made.puzzle, timeout=options.timeout) if options.steps else None
    except OF_THE_MACHINE:
        raise
    except Exception as error:
        return _failure(order, options, stamps, seed, diagnosis(error))
    changes = f"changed {counted(len(made.changes), 'cell')} to make it unique: "
    note = changes + listed(made.changes) if made.changes else ""
    if made._unread:
        note = f'seed {seed}: "{made._unread[0]}" was not written, as it is not read as it is meant'
        note += f" (nor were {len(made._unread) - 1} more)" * bool(made._unread[1:])
        note += "; give the theme plainer phrases"
    record = {"format": FORMAT, "kind": order.kind, "text": made.text, "solution": made.solution}
    record |= {"seed": seed, "grade": made.grade, "minimal": made.minimal, "changes": made.changes}
    if explanation:
        record |= {"steps": step_records(explanation.steps), "complete": explanation.complete}
        record |= {"stopped": explanation.result.stopped}
    return outcome_of(record | stamps.of(seed), options, made.text.rstrip("\n"), note)


def _failure(
    order: Order, options: Namespace, stamps: Stamps[int], seed: int, why: Diagnosis
) -> Outcome:
    record = {"format": FORMAT, "kind": order.kind, "text": None, "seed": seed}
    record |= {"status": why.status, "stopped": why.stopped}
    record |= {"errors": [{"line": None, "column": None, "message": why.message}]}
    return outcome_of(record | stamps.of(seed), options, "", f"seed {seed}: {why.message}")
