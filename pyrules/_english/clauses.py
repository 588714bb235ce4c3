"""From propositions to formulas."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import combinations

from .._syntax.formulas import (
    Comparison,
    Connective,
    Distinct,
    Entity,
    Formula,
    Name,
    all_of,
    any_of,
    negated,
    relation,
)
from . import forms, ranks, reach, relations, sharing, vouching
from .absurdities import check_sense
from .accounting import check_measures
from .forms import (
    WHOM,
    Act,
    Denial,
    Junction,
    Mutual,
    Property,
    Statement,
    Thing,
    Token,
    Unread,
    Way,
)
from .grid import PERSONS, stems
from .junctions import connective, within
from .lexicon import lexicon
from .morphology import is_plural
from .phrases import Phrases
from .reading import Context, Sense, check_single, sort_of
from .sexes import sex_of
from .sums import summed

_OR_BOTH = re.compile(r"\bor (else )?(\w+ ){0,2}(both|all) \w", re.IGNORECASE)
_PLACES_FOR_EACH = re.compile(r"\b(the (\w+ )?(two|three|four)|either side)\b")


class Clauses(Phrases):
    """Lowers propositions, for one reading."""

    def formula(self, form: forms.Proposition) -> Formula:
        """All that a sentence says."""
        reach.check_exception(form, self.reading)
        reach.check_statements(form, self.reading)
        said = self._proposition(form, Context())
        whole = all_of([*self.reading.granted, said])
        sharing.check_shares(whole, form, self.grid)
        check_sense(whole, form)
        check_measures(whole, form, self.reading)
        return whole

    def _proposition(self, form: forms.Proposition, context: Context) -> Formula:
        match form:
            case Statement(Thing() as subject, predicate):
                return self._said_of(subject, predicate, context)
            case Statement(Junction() as subjects, predicate):
                return self._said_of_several(subjects, predicate, context)
            case Junction(parts=parts):
                formulas = [self._proposition(part, context) for part in parts]
                return connective(form, context, self.reading)(formulas)
            case Denial(word, part):
                return negated(self._proposition(part, context.denied(word)))
            case forms.Condition(kind, first, second):
                if self.reading.condition:
                    reach.check_outcome(second)
                # In the order of the sentence, for the sake of its pronouns.
                sides = sorted((first, second), key=forms.span_of)
                lowered = {id(side): self._proposition(side, context) for side in sides}
                a, b = lowered[id(first)], lowered[id(second)]
                if kind == "unless":
                    return any_of([a, b])
                self.reading.discourse.condition = a if kind == "if" else None
                return Connective(kind, (a, b))
            case forms.Otherwise(word, inner):
                if not (earlier := self.reading.condition):
                    raise Unread(word, '{} needs an "if" in the sentence before')
                return Connective("if", (negated(earlier), self._proposition(inner, context)))
            case forms.Bracketed(inner):
                return self._proposition(inner, Context())
            case forms.Pairing():
                return self._pairing(form)
            case forms.Census():
                return self._census(form)
        assert isinstance(form, forms.Equation)
        return self._equation(form)

    def _equation(self, form: forms.Equation) -> Formula:
        total, result, verb = form
        if isinstance(result, forms.Total) and result.word.meaning != "sum":
            raise Unread(result, "a difference such as {} is read only on the left")
        others = result.members if isinstance(result, forms.Total) else [result]
        # In the order of the sentence, for the sake of its pronouns.
        things = [thing for thing in (*total.members, *others) if isinstance(thing, Thing)]
        operands = {id(thing): self.operand(thing) for thing in sorted(things, key=forms.span_of)}
        parts = [operands[id(thing)] for thing in total.members]
        aim = result if isinstance(result, forms.Amount) else [operands[id(t)] for t in others]
        cued = Context((verb.text,) if verb else ())
        return summed(total.word, parts, aim, total.nouns, cued, self.reading)

    def _predicate(self, form: Property, subjects: Sequence[Sense], context: Context) -> Sense:
        names = subjects[0].names if len(subjects) == 1 else []
        values = [value for subject in subjects for value in subject.values]
        whole = Sense(names, values=values, is_person=any(each.is_person for each in subjects))
        context = Context(tuple(subjects[-1].nouns), None, whole, *context[3:])
        sense = self.property(form, context).informative(form)
        check_single(sense, context, form)
        discourse, said, is_denied = self.reading.discourse, form, False
        if isinstance(form, Denial) and form.word.terminal != "EXCEPT":
            said, is_denied = form.part, True
        if not isinstance(said, forms.Echo):
            discourse.predicate = said
            discourse.was_denied = is_denied or context.denial is not None
        elif not (discourse.was_denied or reach.is_whole_echo(said.word, is_denied, self.reading)):
            raise forms.Misfit(said, WHOM, "name them")
        return sense

    def _said_of(self, thing: Thing, predicate: Property, context: Context) -> Formula:
        reach.check_single_subject(predicate)
        subject = self.thing(thing, Context())
        if subject.names or not (subject or self._is_generic(thing)):
            entity = self.reading.discourse.subject = self.reading.mention(subject, thing)
            self.reading.discourse.is_subject_person = subject.is_person and not (
                thing.nouns or thing.owner
            )
            sense = self._predicate(predicate, [subject], context)
            vouching.check_doer(thing, predicate, sense, self.reading)
            return sense.of(entity)
        if thing.pronoun and any(word.terminal == "CONTRAST" for word in forms.tokens(predicate)):
            raise forms.Misfit(thing, "it is not clear what {} is", "start with the value")
        # "The one who does not drink tea is Ann", "They drink tea in the red house"
        sense = self._predicate(predicate, [subject], context)
        is_range = thing.rank and thing.rank.is_range
        is_plural_noun = any(is_plural(word.text) for word in thing.words[-1:])
        if (sense.names[1:] and is_plural_noun) or (sense.names and is_range):
            # "The two oldest are Ann and the pilot"
            raise Unread(
                (thing, predicate), "{} speaks of several entities", "give each its own clue"
            )
        if not sense.names or len(subject) + len(sense) < 2:
            unnamed = self.reading.entity(subject, thing if any(forms.tokens(thing)) else predicate)
            return sense.of(unnamed)
        entity = self.reading.mention(Sense(sense.names[:1]), predicate)
        return Sense(sense.names[1:], subject.tests + sense.tests).of(entity)

    def _subjects(self, things: Sequence[Thing]) -> tuple[list[Sense], list[Entity]]:
        senses = [self.thing(thing, Context()) for thing in things]
        return senses, list(map(self.reading.mention, senses, things))

    def _said_of_several(self, party: Junction, predicate: Property, context: Context) -> Formula:
        reach.check_list(party, self.reading)
        denial = predicate if isinstance(predicate, Denial) else None
        core = denial.part if denial else predicate
        is_each = party.kind in ("all", "both")
        if isinstance(core, Act) and core.parts and isinstance(mutual := core.parts[-1], Mutual):
            others = core._replace(parts=core.parts[:-1])
            is_narrowed = (denial or mutual.amount) and not all(map(self._is_place, others.parts))
            if not is_each or is_narrowed or (others.parts and self.property(others, Context())):
                raise Unread(
                    (party, core), "it is not clear what {} says of each", "split the clue"
                )
            is_ends = mutual.word.meaning == "ends" and "opposite" not in mutual.word.text
            if is_ends and denial and not denial.of_all and "different" not in mutual.word.text:
                raise forms.Misfit(denial, "{} may be denied of each or of both", 'use "neither"')
            said = self._mutually(party.parts, core.verb, mutual, bool(denial))
            return negated(said) if denial else said
        if is_each and _OR_BOTH.search(self.reading.text, *forms.span_of(predicate)):
            return self._all_one_way(party, predicate, context)
        if denial and denial.of_all and is_each:
            both = party._replace(kind="both")
            return negated(self._said_of_several(both, core, context.denied(denial.word)))
        for thing in party.parts[:1]:
            # As in "... the first or last seat, and he ..."
            if (
                thing.rank
                and thing.words[-1:]
                and thing.rank.word.end < thing.words[0].start
                and not thing.determiner
            ):
                raise forms.Misfit(thing, '{} needs a "the" to be a subject')
        if party.kind == "all" and (last := party.parts[-1].pronoun) and sex_of(last.text):
            raise forms.Misfit(
                last, "{} may start a clause of its own", "name the one that is meant"
            )
        reach.check_joints(party, isinstance(core, forms.Echo), self.reading)
        if is_each:
            reach.check_each(party, predicate, self.reading)
            predicate = forms.of_several(predicate)
        subjects, entities = self._subjects(party.parts)
        sense = self._predicate(predicate, subjects, within(party, 0, context))
        if sense.tests:
            reach.check_aside(party)
        if is_each and sense.names:
            raise Unread(predicate, "{} can be said of one entity only", "give each its own clue")
        said = connective(party, context, self.reading)([sense.of(entity) for entity in entities])
        are_apart = party.kind == "none" or (
            is_each and _PLACES_FOR_EACH.search(self.reading.text, forms.span_of(party).end)
        )
        return all_of([said, *_all_differ(entities)]) if are_apart else said

    def _all_one_way(self, party: Junction, predicate: Property, context: Context) -> Formula:
        """In "both before Cy or both after her", the choice is not made for each."""
        match predicate:
            case Junction("or" | "one" | "any", parts):
                ways = list(parts)
            case Act(_, (Junction("or" | "one" | "any", parts),)):
                ways = [predicate._replace(parts=(part,)) for part in parts]
            case _:
                raise Unread(predicate, "it is not clear what {} says of each", "split the clue")
        return any_of([self._said_of_several(party, way, context) for way in ways])

    def _pairing(self, form: forms.Pairing) -> Formula:
        subjects, entities = self._subjects(form.subjects)
        senses = [
            self._predicate(p, subjects, Context(is_open=not form.in_order))
            for p in form.predicates
        ]
        if form.in_order:
            return all_of([*_all_differ(entities), *map(Sense.of, senses, entities)])
        if len(senses) == 2:
            ways = [all_of(map(Sense.of, senses, pair)) for pair in (entities, entities[::-1])]
            return all_of([*_all_differ(entities), any_of(ways)])
        if not all(len(sense) == len(sense.names) == 1 for sense in senses):
            raise Unread(form.predicates, "each of {} must be a value", "split the clue")
        each = [any_of([sense.of(entity) for sense in senses]) for entity in entities]
        every = [any_of(map(sense.of, entities)) for sense in senses]
        objects = [sense.names[0] for sense in senses]
        return all_of([*_all_differ(entities), *_all_differ(objects), *each, *every])

    def _census(self, form: forms.Census) -> Formula:
        if form.setting and self.property(form.setting, Context()):
            raise Unread(form.setting, "{} says more than a count", "split the clue")
        self.reading.check_count(form.number, self.grid.size, "each category has")
        if not form.members:
            return Comparison("eq", Name("entities"), self.grid.size)
        self.reading.check_count(form.number, len(form.members), "this clue lists")
        return Distinct(tuple(map(self.entity, form.members)))

    def _mutually(
        self, things: Sequence[Thing], verb: Token, mutual: Mutual, is_denied: bool
    ) -> Formula:
        self._check_plain(verb)
        operands = list(map(self.operand, things))
        entities = [operand.entity for operand in operands]
        context = Context((verb.text, *operands[-1].nouns))
        word, amount, nouns = mutual
        if amount and word.meaning in ("sum", "difference"):
            return summed(word, operands, amount, nouns, context, self.reading)
        if category := sharing.category_named(reversed(forms.texts(nouns)), self.grid):
            if word.meaning in ("same", "differ") and not amount:
                return (sharing.alike if word.meaning == "same" else sharing.unlike)(
                    category, entities
                )
        elif self.grid.shared and word.meaning in ("same", "differ") and not nouns:
            raise Unread(word, "it is not clear in what respect they are {}", "name the category")
        if word.meaning == "differ" and not is_denied:
            for noun in (noun for noun in nouns if noun.text in lexicon().units):
                units = [scale.unit for scale in self.grid.scales.values()]
                if not (lexicon().units[noun.text] in units or self.grid.in_label(noun.text)):
                    raise Unread((word, noun), "it is not clear what {} says of the entities")
            if amount:
                self.reading.check_count(amount, len(entities), "this clue lists")
            return Distinct(tuple(entities))
        if len(entities) != 2:
            raise Unread(word, "{} can be said of two entities only", "split the clue")
        if (
            word.meaning == "same"
            and nouns
            and not is_denied
            and len({*map(sort_of, entities)}) == 1
        ):
            raise Unread((word, nouns), "no two entities have {}", "declare a shared category")
        return self._binary(mutual, context)(*entities)

    def _binary(self, mutual: Mutual, context: Context) -> relations.Binary:
        word, amount, nouns = mutual
        if word.meaning in ("beside", "opposite", "distance", "gap"):
            return relations.mutually(
                Way(word.meaning, word, None, amount, nouns), context, self.reading
            )
        for noun in nouns:
            if lexicon().nouns.get(noun.text) not in ("row", "place", *PERSONS):
                raise Unread((word, noun), "it is not clear what {} says of the entities")
        if word.meaning == "ends":
            end = forms.Rank(word._replace(terminal="SPOT", meaning="end"))
            sense = ranks.ranked(end, (), context, self.reading)
            return lambda a, b: all_of([*_all_differ([a, b]), sense.of(a), sense.of(b)])
        if word.meaning.endswith("parity") and self.grid.has_own_row:
            raise Unread(word, "{} is read only along a plain row", "write it as a formal rule")
        return partial(relation, word.meaning)

    def _is_place(self, part: Property) -> bool:
        """As in "do not have lockers next to each other", and "have their turns a day apart"."""
        match part:
            case forms.Link(None, Thing((Token("NOUN", noun),), _, None, None, None)):
                is_place = lexicon().nouns.get(noun) in ("row", "place") or noun == "turns"
                return is_place or self.grid.labels_scale(noun)
        return False

    def _is_generic(self, thing: Thing) -> bool:
        """Whether a subject with no value is like "they" or "the person", and not like "Eve"."""
        nouns, grid = lexicon().nouns, self.grid
        return not thing.owner and all(
            w.text in nouns
            or grid.in_label(w.text)
            or (w.text in grid.story_words and not w.capital)
            for w in thing.words
        )

    def _check_plain(self, *verbs: Token) -> None:
        for verb in verbs:
            is_loaded = vouching.kind_of(verb, self.grid) in ("shunning", "doubtful", "seeming")
            is_told = verb.meaning.kind == "doubtful" and stems(verb.text) & self.grid.story_words
            if is_loaded and not (is_told or self.grid.cue_of_scale(verb.text)):
                raise Unread(verb, "{} says more here than is understood")


def _all_differ(entities: Sequence[Entity]) -> list[Formula]:
    """That the entities differ, left unsaid of two values of one category."""
    pairs = combinations(entities, 2)
    return [relation("differ", a, b) for a, b in pairs if a == b or sort_of(a) != sort_of(b)]
