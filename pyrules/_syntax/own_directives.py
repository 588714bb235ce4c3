"""The directives that a kind declares for itself: `stars 2`, `top . 2 . 1`."""

import re
from collections.abc import Iterable, Sequence

from lark import Token, UnexpectedInput

from .. import _limits
from .._puzzle import DirectiveType
from .._terms import Term
from .ledger import Ledger
from .parsers import lines_parser
from .rows import Field, plain_signs
from .text import Refusal, Statement

# In a rule, the same word may be a function or a variable.
_OPENING = re.compile(r"([^\W\d][\w-]*)(?![\w-])[^(<>!]*")


class OwnDirectives:
    """Collects their items, which Prolog checks. Only cells and words may take several lines."""

    def __init__(self, types: Iterable[tuple[str, DirectiveType]], ledger: Ledger) -> None:
        self.types, self.ledger = dict(types), ledger
        self.names = list(self.types)
        self.items: dict[str, list[Term]] = {}

    def takes(self, statement: Statement) -> bool:
        """Read the statement if it is one of them."""
        opening = _OPENING.fullmatch(statement.text) if self.names else None
        if not opening or (name := opening[1].lower()) not in self.names:
            return False
        try:
            tree = lines_parser().parse(plain_signs(statement.text), start="own")
        except UnexpectedInput as error:
            start = error.pos_in_stream or 0
            raise Refusal(f"`{name}` takes numbers, cells or words", start, start + 1) from None
        tokens = [token for token in tree.children[1:] if isinstance(token, Token)]
        if not tokens:
            raise Refusal(f"nothing follows `{name}`; write its values on this line")
        line, _ = self.ledger.locations.setdefault(
            name, (statement.line, statement.pieces[0][2] + 1)
        )
        if name in self.items and self.types[name] not in ("cells", "words"):
            raise Refusal(f"`{name}` was given on line {line} already; write all of it on one line")
        items = self.items.setdefault(name, [])
        for token in tokens:
            items.append(_item(token))
            at = statement.diagnostic("", "", token.start_pos or 0)
            self.ledger.locations["item", name, len(items)] = at.line, at.column
        return True

    def add_fields(self, name: str, fields: Sequence[Field]) -> None:
        """Take the items from beside the board."""
        self.items[name] = [field.token for field in fields]
        for index, field in enumerate(fields, 1):
            self.ledger.locations["item", name, index] = field.line.number, field.start + 1
        self.ledger.locations[name] = self.ledger.locations["item", name, 1]


def _item(token: Token) -> Term:
    if len(token) > _limits.DIGITS:
        raise Refusal(f"an item may have at most {_limits.DIGITS} characters", token.start_pos or 0)
    if token.type == "CELLS":
        numbers = [int(digits) for digits in re.findall("[0-9]+", token)]
        return ("cell" if len(numbers) == 2 else "span", *numbers)
    return int(token) if token.type == "WHOLE" else "." if token.type == "BLANK" else token.lower()
