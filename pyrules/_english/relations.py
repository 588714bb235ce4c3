"""The meaning of "next to", "left of", "older than" and the like."""

from collections.abc import Callable
from fractions import Fraction

from .._puzzle import Term
from .._syntax.text import Level, Remark
from .._wording import counted
from .comparing import Axis, Comparison, choose_axis, scale_of_places
from .grid import Grid
from .lexicon import Comparative, lexicon
from .morphology import bases
from .quantities import Quantity
from .terms import all_of, any_of
from .tokens import Token, refusal, texts

Binary = Callable[[Term, Term], Term]

_DISTANCE = Comparative(({"named": 1, "rank": 1}, {"row": 1}))
_IN_STEPS = frozenset(["rank", "floor", "sequence"])
_PLACE_NAMES = {"first": 1, "last": -1, "penultimate": -2}


class Relations:
    """Builds the relations of one sentence, each from the tokens that spell it."""

    def __init__(self, tokens: list[Token], grid: Grid, remarks: list[Remark]) -> None:
        self.tokens, self.grid, self.remarks = tokens, grid, remarks

    def _comparison(
        self, parts: dict[str, Token], token: Token, meaning: Comparative
    ) -> Comparison:
        first = min(part.index for part in parts.values())
        cues = texts(self.tokens[first].gap)
        before = self.tokens[first - 1] if first else None
        if before and before.terminal in ("VERB", "MAYBE", "NOT") and "'s" in texts(before.gap):
            cues += texts(before.gap)
        elif before and before.terminal == "VALUE":
            # Words right after a value belong to it: "5 years old and before".
            cues = []
        topic = [w.text for part in self.tokens[first + 1 : token.index + 1] for w in part.gap]
        if token.terminal in ("COMPARATIVE", "SUPERLATIVE"):
            topic += texts(token.after)
        if "per" in topic:
            del topic[topic.index("per") : topic.index("per") + 2]
        if token.terminal == "DIRECTION" and "NUMBER" not in parts:
            # "the day before" and "a year after" are offsets of one.
            if cues[-2:-1] in (["the"], ["a"], ["an"]) and cues[-1] in lexicon().units:
                return Comparison(token, meaning, cues, cues[-1:], Quantity(Fraction(1), ""))
            cues, topic = cues + topic, []
        elif cues[-2:-1] in (["a"], ["an"]) and cues[-1] in lexicon().units and not topic:
            return Comparison(token, meaning, cues, cues[-1:], Quantity(Fraction(1), ""))
        amount = parts["NUMBER"].meaning if "NUMBER" in parts else None
        if amount and amount.kind and amount.kind not in lexicon().units_by_name:
            raise refusal(parts["NUMBER"], "a date or a time is no offset; reword the clue")
        return Comparison(token, meaning, cues, topic, amount, "JUST" in parts)

    def _axis(self, comparison: Comparison) -> Axis:
        return choose_axis(comparison, self.grid, self.remarks)

    def ordering(self, parts: dict[str, Token]) -> Binary:
        """For "left of", "two years older than", "just before"."""
        token = parts.get("DIRECTION") or parts["COMPARATIVE"]
        comparison = self._comparison(parts, token, token.meaning)
        limit = self._bare_quantity(token)
        if limit:
            comparison.cues.extend(sorted(self.grid.scales[limit.meaning[1]].words))
        axis = self._axis(comparison)
        if limit and axis.scale and axis.scale.category != limit.meaning[1]:
            message = (
                f'"{limit.text}" is a value of {limit.meaning[1]}, not of {axis.scale.category}'
            )
            raise refusal(limit, f'{message}; for its entity, write "the one with {limit.text}"')
        if comparison.amount:
            return self._offset(axis, comparison.amount, parts)
        just = (
            "JUST" in parts or "NEXT_TO_IT" in parts or (token.meaning.just and "SOME" not in parts)
        )
        if axis.scale is None:
            side = "left" if axis.sign < 0 else "right"
            if token.meaning.bare and not just and "SOME" not in parts:
                message = (
                    f'"{token.text}" was read as somewhere to the {side}, not directly to the '
                    f'{side}; write "somewhere" or "directly" to say which'
                )
                self.remarks.append(Remark(message, token.start, token.end))
            return lambda a, b: (f"just_{side}" if just else side, a, b)
        if just:
            step = 1 if axis.sign > 0 else ("neg", 1)
            return lambda a, b: ("eq", axis.of(a, "rank"), ("add", [axis.of(b, "rank"), step]))
        return lambda a, b: ("gt" if axis.sign > 0 else "lt", axis.of(a), axis.of(b))

    def _bare_quantity(self, token: Token) -> Token | None:
        """The Tuesday of "after Tuesday", which is a point on its scale and no entity."""
        target = self.tokens[token.index + 1 + (token.terminal == "COMPARATIVE")]
        is_bare = target.terminal == "VALUE" and not target.gap and not target.after
        scale = self.grid.scales.get(target.meaning[1]) if is_bare else None
        # "Room 2" names an entity.
        return target if scale and (scale.kind or target.text[0].isdigit()) else None

    def _offset(self, axis: Axis, amount: Quantity, parts: dict[str, Token]) -> Binary:
        size = amount.amount * axis.step
        if size * 10**9 % 1:
            raise refusal(parts["NUMBER"], "this amount is no round number in the scale's own unit")
        bound = parts["BOUND"].meaning if "BOUND" in parts else "eq"
        step = size if axis.sign > 0 else ("neg", size)
        name = bound if axis.sign > 0 else bound.translate(str.maketrans("gl", "lg"))

        def relation(a: Term, b: Term) -> Term:
            offset = (name, axis.of(a), ("add", [axis.of(b), step]))
            way = ("gt" if axis.sign > 0 else "lt", axis.of(a), axis.of(b))
            return all_of([way, offset]) if bound[0] == "l" else offset

        return relation

    def multiple(self, parts: dict[str, Token]) -> Binary:
        """For "twice as old as"."""
        token, times = parts["COMPARATIVE"], parts["MULTIPLE"].meaning
        axis = self._axis(self._comparison(parts, token, token.meaning))
        if axis.sign < 0 or not axis.scale or axis.scale.senses & {"time", "rank"}:
            raise refusal(token, "only an amount can be twice or half another")
        return lambda a, b: ("eq", axis.of(a), ("mul", times, axis.of(b)))

    def distance(self, parts: dict[str, Token], between: bool = False) -> Binary:
        """For "two houses away from"; or with `between`, "there are two houses between"."""
        number = parts["NUMBER"]
        counted_words = [word for word in texts(number.after) if word not in ("of", "the")][:1]
        comparison = Comparison(number, _DISTANCE, [], counted_words, number.meaning)
        axis = self._axis(comparison)
        counts_entities = between and (not axis.scale or bool(axis.scale.senses & _IN_STEPS))
        size = number.meaning.amount * axis.step + counts_entities
        name = parts["BOUND"].meaning if "BOUND" in parts else "eq"
        if self.tokens[number.index - 1].terminal == "_WITHIN":
            name = "le"

        def relation(a: Term, b: Term) -> Term:
            gap = (name, ("abs", ("add", [axis.of(a), ("neg", axis.of(b))])), size)
            return all_of([("differ", a, b), gap]) if name[0] == "l" else gap

        return relation

    def beside(self, token: Token) -> Binary:
        """For "next to" and "on consecutive days"."""
        words = token.gap + (token.after[:1] if token.terminal == "TOGETHER" else [])
        scale = scale_of_places(texts(words), self.grid)
        if scale is None:
            return lambda a, b: ("beside", a, b)
        axis = Axis(scale, 1, view="value" if scale.kind in ("date", "weekday") else "rank")
        return lambda a, b: ("eq", ("abs", ("add", [axis.of(a), ("neg", axis.of(b))])), 1)

    def between(self, parts: dict[str, Token], token: Token) -> Callable[[Term, Term, Term], Term]:
        """For "somewhere between A and B, in that order"."""
        lead = self.tokens[min(part.index for part in [token, *parts.values()])]
        senses = lexicon().senses
        for word in lead.gap:
            of_time = bases(word.text) & {"arrive", "finish", "born", "leave", "start", "happen"}
            for name, scale in self.grid.scales.items():
                by_sense = any(senses.get(base) in scale.senses for base in bases(word.text))
                if by_sense or (of_time and scale.senses & {"time", "rank"}):
                    message = f'"between" is read only along the row; compare {name} in two clues'
                    raise refusal(token, message)
        if "SOME" not in parts and "JUST" not in parts:
            message = '"between" was read as next to both; write "somewhere between" if not'
            self.remarks.append(Remark(message, token.start, token.end, Level.ASSUMPTION))
        if "IN_ORDER" in parts:
            name = "left" if "SOME" in parts else "just_left"
            return lambda a, b, c: all_of([(name, b, a), (name, a, c)])
        return lambda a, b, c: ("somewhere_between" if "SOME" in parts else "just_between", a, b, c)

    def bound(self, parts: dict[str, Token]) -> Callable[[Term], Term]:
        """For "at least 25 years old", "older than 30"."""
        number = parts["NUMBER"]
        token = parts.get("COMPARATIVE") or parts["BOUND"]
        meaning = token.meaning
        if token.terminal == "BOUND":
            sign = 1 if token.meaning[0] == "g" else -1
            meaning = Comparative(({"any": sign, "named": sign},))
        cues = texts(token.gap) + texts(token.after)
        if set(cues) <= lexicon().copulas and not number.meaning.kind and token.terminal == "BOUND":
            # "Ann is over 30" speaks of an age, if there is one.
            cues = [*cues, "age"]
        axis = self._axis(Comparison(token, meaning, cues, texts(number.after), number.meaning))
        limit = axis.scale.number_of(number.meaning) if axis.scale else None
        if limit is None or (axis.scale and (axis.scale.wraps or axis.scale.kind == "date")):
            raise refusal(number, f'"{number.text}" is not a number on this scale; name a value')
        name = ("g" if axis.sign > 0 else "l") + (
            token.meaning[1] if token.terminal == "BOUND" else "t"
        )
        return lambda a: (name, axis.of(a), limit)

    def superlative(self, token: Token) -> Term:
        """The value or the place that "the second oldest" stands for."""
        meaning, rank = token.meaning
        known = lexicon()
        topic = []
        for word in texts(token.after):
            if (
                word in known.function_words
                or word in known.persons
                or (word in known.places and not self.grid.in_label(word))
            ):
                break
            topic.append(word)
        axis = self._axis(Comparison(token, meaning, texts(token.gap), topic))
        if not 1 <= rank <= self.grid.size:
            raise refusal(token, f"there are only {self.grid.size} to choose from")
        if axis.scale is None:
            return ("place", rank if axis.sign < 0 else self.grid.size + 1 - rank)
        category = self.grid.categories[axis.scale.category]
        numbers = self.grid.numbers(category.name, axis.view)
        ranked = sorted(zip(numbers, category.values, strict=True), reverse=axis.sign > 0)
        return ("value", category.name, ranked[rank - 1][1])

    def place(self, token: Token, origin: Token | None) -> Term | Callable[[Term], Term]:
        """A position, or a test of one: "the third house", "one of the ends"."""
        size, meaning = self.grid.size, token.meaning
        words = [
            *token.gap,
            *token.words,
            *(origin.words if origin else []),
            *(origin or token).after[:2],
        ]
        scale = scale_of_places(texts(words), self.grid)
        if token.terminal == "PLACE":
            if meaning == "middle":
                if size % 2 == 0:
                    raise refusal(token, f"a row of {size} has no middle; name the position")
                meaning = size // 2 + 1
            elif meaning not in _PLACE_NAMES:
                if scale:
                    raise refusal(token, f"name the values of {scale.category} that are meant")
                name = "at_an_end" if meaning == "ends" else meaning
                return lambda a: (name, a)
            meaning = _PLACE_NAMES.get(meaning, meaning)
        elif meaning is None or (origin and origin.meaning == "end"):
            meaning = -(meaning or 1)
        if not 1 <= abs(meaning) <= size:
            raise refusal(token, f"there are only {counted(size, 'position')}")
        rank = meaning if meaning > 0 else size + 1 + meaning
        if scale:
            message = f'"{token.text}" was read as a rank among the values of {scale.category}'
            self.remarks.append(Remark(message, token.start, token.end, Level.ASSUMPTION))
            ranked = sorted(
                zip(scale.numbers, self.grid.categories[scale.category].values, strict=True)
            )
            return ("value", scale.category, ranked[rank - 1][1])
        noun = token.after[0].text if token.after and not origin else "one"
        if not self.grid.is_known(noun) and noun not in self.grid.story_words:
            message = f'"{token.text} {noun}" was read as a position in the row'
            self.remarks.append(Remark(message, token.start, token.after[0].end))
        return ("place", rank)


def opposite_ends(a: Term, b: Term) -> Term:
    return any_of([all_of([("far_left", x), ("far_right", y)]) for x, y in ((a, b), (b, a))])
