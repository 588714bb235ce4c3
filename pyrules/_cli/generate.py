"""`pyrules generate`."""

import secrets
from argparse import Namespace
from dataclasses import replace
from functools import partial
from hashlib import sha256
from itertools import chain, cycle, product
from math import prod
from os.path import abspath, dirname
from typing import NamedTuple

from .._bridge.kinds import declarations
from .._bridge.requests import puzzle_budget
from .._errors import RequestError
from .._generate.orders import Order
from .._generate.pictures import read_picture
from .._loading import load, whole_text
from .._puzzle import Puzzle
from .._report.reasoning import step_records
from .._report.records import FORMAT, Record
from .._services.explaining import explain
from .._services.generating import Generated, fulfil, kind_of, order_of, prompt_for
from .._version import __version__
from .._wording import counted, listed
from .arguments import SizeOption
from .batch import all_outcomes
from .exits import INVALID
from .faults import OF_THE_MACHINE, Diagnosis, diagnosis, loss
from .outcomes import Outcome, outcome_of
from .output import write_all
from .resuming import Stamps, run_stamp

_SIZES = ("size", "rows", "cols", "categories", "values")
_MOST_SIZES = 10_000


class _Job(NamedTuple):
    order: Order
    seed: int


def run(options: Namespace) -> int:
    orders = _orders(options)
    if options.steps and not options.json:
        raise RequestError("--steps needs --json")
    if options.resume and options.seed is None:
        raise RequestError("--resume needs the --seed of the first run, which is in its first line")
    first = secrets.randbelow(10**9) if options.seed is None else options.seed
    count = options.count or len(orders)
    stamps = Stamps(run_stamp(options, "seed", "count"), _content, _identity)
    outcomes = all_outcomes(
        partial(_make, options, stamps),
        map(_Job, cycle(orders), range(first, first + count)),
        options,
        stamps,
        lambda job: bool(job.order.rule_files),
        lambda job, error: _failure(options, stamps, job, loss(error)),
    )
    opening = next(outcomes)
    if opening.status == INVALID and opening.messages and len(orders) == 1:
        # What cannot be done for the first seed is not tried for all the others.
        raise RequestError(opening.messages.partition(": ")[2])
    return write_all(chain([opening], outcomes), options, count)


def _content(job: _Job) -> object:
    order = job.order
    like = order.like and order.like._program.facts
    files = [text for _, text in order.rule_files]
    size = order.rows, order.columns, order.categories, order.values
    return __version__, job.seed, size, order.theme, order.words, order.picture, files, like


def _identity(job: _Job) -> Record:
    return {"kind": job.order.kind, "seed": job.seed}


def _orders(options: Namespace) -> list[Order]:
    """One for each size. What the kind lacks of a range is passed over, unless it lacks all."""
    whole = _order(options)
    kind = kind_of(whole, options.timeout)
    given: dict[str, SizeOption] = {name: own for name in _SIZES if (own := getattr(options, name))}
    stated = {name: sizes.numbers for name, sizes in given.items()}
    if options.picture and any(sizes[1:] for sizes in stated.values()):
        raise RequestError("a picture has one size; give no range")
    if prod(map(len, stated.values())) > _MOST_SIZES:
        raise RequestError(f"these ranges make more than {_MOST_SIZES:,} sizes; narrow them")
    orders, refusals = [], []
    for numbers in product(*stated.values()):
        size = dict(zip(stated, numbers, strict=True))
        rows, columns = (size.get(name, size.get("size")) for name in ("rows", "cols"))
        order = replace(whole, rows=rows, columns=columns)
        order = replace(order, categories=size.get("categories"), values=size.get("values"))
        try:
            order.check(kind)
            orders.append(order)
        except RequestError as refusal:
            refusals.append(refusal)
    is_range = any(sizes.is_range for sizes in given.values())
    if refusals and not (is_range and orders):
        raise refusals[0]
    return orders


def _order(options: Namespace) -> Order:
    """With no size yet."""
    sides = (options.rows or options.size, options.cols or options.size)
    rows, columns = (own and own.numbers[0] for own in sides)
    chosen = {key: getattr(options, key) for key in ("level", "style") if getattr(options, key)}
    name = options.kind and options.kind.lower()
    built_in = declarations(name, (), None).kind if name and not options.rules else None
    return order_of(
        built_in.name if built_in else name,
        _like(options) if options.like else None,
        options.rules,
        difficulty=options.difficulty,
        clues=options.clues,
        symmetry=options.symmetry,
        unique=not options.allow_multiple,
        theme=options.theme,
        words=whole_text(options.words).split() if options.words else (),
        picture=read_picture(options.picture, rows, columns) if options.picture else (),
        folder=dirname(abspath(options.output)) if options.output and not options.json else None,
        **chosen,
    )


def _like(options: Namespace) -> Puzzle:
    """The puzzle that the new ones are to be like."""
    allow_use = not options.no_rules
    return load(options.like, rules=options.rules, allow_use=allow_use, strict=options.strict)


def _make(options: Namespace, stamps: Stamps[_Job], job: _Job) -> Outcome:
    try:
        with puzzle_budget(options.timeout):
            made = fulfil(job.order, job.seed, options.timeout)
            explanation = explain(made.puzzle, timeout=options.timeout) if options.steps else None
            prompt = prompt_for(made, options.timeout) if options.prompt else None
    except OF_THE_MACHINE:
        raise
    except Exception as error:
        return _failure(options, stamps, job, diagnosis(error))
    record = _record(job.order, made) | ({"prompt": prompt} if prompt else {})
    if explanation:
        record |= {"steps": step_records(explanation.steps), "complete": explanation.complete}
        record |= {"stopped": explanation.result.stopped}
    text = prompt or made.text.rstrip("\n")
    return outcome_of(record | stamps.of(job), options, text, _note(made))


def _record(order: Order, made: Generated) -> Record:
    # Other options give other puzzles for one seed, so the text has a part in the name.
    parts = (order.kind, made.size, str(made.seed), sha256(made.text.encode()).hexdigest()[:6])
    record: Record = {"format": FORMAT, "kind": order.kind, "id": "-".join(filter(None, parts))}
    # `verify` takes a null `answer` for one that was not given.
    asked = () if made.answer is None else ("answer",)
    keys = ("text", "solution", *asked, "seed", "size", "grade", "minimal", "changes")
    return record | {key: getattr(made, key) for key in keys} | {"version": __version__}


def _note(made: Generated) -> str:
    if made.changes:
        changed = counted(len(made.changes), "cell")
        return f"changed {changed} to make it unique: {listed(made.changes)}"
    if not made._unread:
        return ""
    first, *others = made._unread
    more = f" (nor were {len(others)} more)" * bool(others)
    fault = f'"{first}" was not written{more}, as it is not read as it is meant'
    return f"seed {made.seed}: {fault}; give the theme plainer phrases"


def _failure(options: Namespace, stamps: Stamps[_Job], job: _Job, why: Diagnosis) -> Outcome:
    record = {"format": FORMAT, "kind": job.order.kind, "text": None, "seed": job.seed}
    record |= {"version": __version__, "status": why.status, "stopped": why.stopped}
    record |= {"errors": [{"line": None, "column": None, "message": why.message}]}
    return outcome_of(record | stamps.of(job), options, "", f"seed {job.seed}: {why.message}")
