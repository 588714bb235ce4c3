"""Reading a link, which stands for a `puzzle` line and a board."""

from collections.abc import Sequence

from .._bridge.kinds import linked_kind
from .._bridge.requests import in_rule_file, send
from .._bridge.services import ReadLink
from .._errors import Diagnostic, InvalidPuzzleError
from .._puzzle import Kind
from .._syntax.ledger import Ledger
from .._syntax.links import Link
from .._syntax.source import Source
from .._syntax.text import Line


def kind_of_link(
    link: Link, line: Line, source: Source, timeout: float | None
) -> tuple[str, list[Diagnostic]]:
    """The kind's name, and a guess if the site's rules are not quite the same."""

    def at_name(message: str) -> Diagnostic:
        column, width = link.name_start + 1, len(link.name)
        return Diagnostic(source.file, line.number, column, message, line.text, width)

    if found := link.name and linked_kind(link.name, source.rule_files, timeout):
        guess = f'"{link.name}" was read as {found.kind}, but on the site {found.doubt}'
        return found.kind, [at_name(guess)] if found.doubt else []
    message = (
        f'pyrules reads no links of the kind "{link.name}"'
        if link.name
        else "this link has no puzzle; its kind, size and board should follow a `?`"
    )
    raise InvalidPuzzleError(source.located([at_name(message)]))


def read_linked_puzzle(
    kind: Kind, link: Link, line: Line, body: Sequence[Line], source: Source, ledger: Ledger
) -> None:
    """Read the link into the ledger, and the rules that stand below it."""

    def at(offset: int, message: str) -> Diagnostic:
        column = link.data_start + offset + 1
        return Diagnostic(source.file, line.number, column, message, line.text)

    files = source.rule_files
    findings = send(ReadLink(link.data), kind.name, (), files, ledger.seconds_left())
    for where, message in findings.problems:
        match where:
            case ("source", *_):
                ledger.errors.append(in_rule_file(where, message, files))
            case ("at", int(offset)):
                ledger.errors.append(at(offset, message))
            case _:
                ledger.errors.append(at(0, message))
    findings.require_finished("while the link was being read")
    _read_rules(kind, body, ledger)
    ledger.facts[:0] = findings.facts
    ledger.warnings += [at(*note) for note in findings.left_out]
    for where, offset in findings.spelt:
        ledger.locations[where] = line.number, link.data_start + offset + 1


def _read_rules(kind: Kind, body: Sequence[Line], ledger: Ledger) -> None:
    if not any(line.text.strip() for line in body):
        return
    from .._syntax.boards import read_board_puzzle

    read_board_puzzle(kind, list(body), ledger)
    if ledger.locations:
        number, column = min(ledger.locations.values())
        message = "only rules may follow a link; to change its board, use `pyrules convert`"
        ledger.errors.append(Diagnostic(ledger.file, number, column, message, dict(body)[number]))
