"""The order in which a program's relations are worked out, and the recursion that has none."""

from collections.abc import Iterator, Mapping, Sequence

from .parsed import Parsed, mentions, subtrees
from .vocabulary import Vocabulary


class Strata:
    """`rules` has those of each relation, by its folded name. This marks the open relations."""

    def __init__(self, rules: Mapping[str, Sequence[Parsed]], vocabulary: Vocabulary) -> None:
        self.rules, self.symbols = rules, vocabulary.symbols
        self.uses = {
            name: {
                str(used): None
                for rule in own
                for used, _ in mentions(subtrees(rule.tree)[1])
                if used in self.symbols
            }
            for name, own in rules.items()
        }
        self.groups = list(self._components())
        for group in self.groups:
            is_open = any(self.symbols[used].is_open for name in group for used in self.uses[name])
            for name in group:
                self.symbols[name].is_open = is_open

    def is_recursive(self, group: list[str]) -> bool:
        return len(group) > 1 or group[0] in self.uses[group[0]]

    def check(self, rule: Parsed, group: list[str]) -> None:
        """Refuse a rule that has no least model."""
        for used, is_plain in mentions(subtrees(rule.tree)[1]) if self.is_recursive(group) else ():
            if used in group and not is_plain:
                message = (
                    "`{}` rests on itself through `not`, a count or the like, so it has no clear "
                    "meaning; a recursion may only use `and`, `or` and `for some`"
                )
                raise rule.refuse(used, message)
            if used not in group and used in self.symbols and self.symbols[used].is_open:
                name = self.symbols[group[0]].name
                message = f"`{name}` is recursive, so it cannot rest on the choice in `{{}}`; "
                raise rule.refuse(used, message + "number the steps, or use circuit(...)")

    def _components(self) -> Iterator[list[str]]:
        """Tarjan's algorithm, which gives each group after those that it uses."""
        low: dict[str, int] = {}
        stack: list[str] = []
        done = len(self.rules)
        for root in self.rules:
            calls = [] if root in low else [(root, 0, iter(self.uses[root]))]
            while calls:
                name, _, later = calls[-1]
                if name not in low:
                    low[name] = len(stack)
                    calls[-1] = name, len(stack), later
                    stack.append(name)
                if used := next((u for u in later if u in self.rules and u not in low), None):
                    calls.append((used, 0, iter(self.uses[used])))
                    continue
                _, index, _ = calls.pop()
                low[name] = min([index, *(low[u] for u in self.uses[name] if u in self.rules)])
                if low[name] == index:
                    group, stack = stack[index:], stack[:index]
                    low |= dict.fromkeys(group, done)
                    yield group
