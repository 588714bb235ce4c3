"""What noun phrases and predicates say of an entity."""

from functools import partial
from typing import cast

from .._syntax.formulas import Entity, negated
from . import forms, pronouns, reach, relations, sharing, vouching
from .decades import in_decade
from .forms import (
    WHICH_PART,
    WHOM,
    Act,
    Junction,
    Link,
    Misfit,
    Property,
    Related,
    Thing,
    Token,
    Unread,
    Way,
    categories_of,
    texts,
    tokens,
)
from .grid import stems
from .junctions import each_of, joined, shared_out
from .lexicon import lexicon
from .loose import check_words, having_loosely
from .operands import Operand, Target
from .periods import period_in
from .ranks import is_prize, rank_of, ranked
from .reading import Context, Reading, Sense, check_single, sort_of
from .sexes import being, grant_sex, sex_of
from .steps import check_span, the_one_before
from .topics import check_kind, check_topic
from .values import value_of

_DISTANCES = {"length", "duration"}


class Phrases:
    """Lowers entities and properties, for one reading."""

    def __init__(self, reading: Reading) -> None:
        self.reading, self.grid = reading, reading.grid

    # Entities

    def entity(self, thing: Thing) -> Entity:
        return self.operand(thing).entity

    def operand(self, thing: Thing) -> Operand:
        """The entity that a phrase names on its own."""
        reach.check_last_noun(thing, self.grid)
        sense = self.thing(thing, Context())
        # The "lost" of "than Bob lost" may be a label.
        last = thing.nouns[:1] if thing.has_value else ()
        verbs = [noun for noun in last if noun in lexicon().bases or noun.endswith("ed")]
        return Operand(self.reading.mention(sense, thing), sense.nouns or verbs)

    def thing(self, thing: Thing, context: Context) -> Sense:
        if thing.pronoun:
            return pronouns.meant_by(thing.pronoun, context, self.reading)
        reach.check_possessive(thing, self.reading)
        sense, owner = Sense(), self._owner(thing, context)
        for index, word in enumerate(thing.words):
            if word.terminal == "VALUE":
                sense.merge(value_of(thing, index, context, self.reading), thing)
        vouching.check_compound(thing, sense.values, self.grid)
        if found := period_in(thing, context, self.grid):
            thing, sense = found[0], sense.merge(found[1], thing)
        check_kind(thing.words, sense.values, self.reading)
        sense.is_person = vouching.is_person(thing, sense.values, self.grid)
        sense.nouns = [] if sense else list(thing.nouns)
        if owner is not None:
            if owner.is_person and sense.is_person and sense:
                raise Unread(thing, "{} is someone else, and it is not known who", "use a value")
            sense = Sense().merge(owner, thing).merge(sense, thing)
        if thing.rank:
            sense.merge(rank_of(thing, thing.rank, context, self.reading), thing)
        if thing.modifier:
            self._modify(sense, thing, thing.modifier, context)
        if thing.remark:
            self._remark(sense, thing, thing.remark, context)
        self._note_sex(sense, thing, owner)
        if thing.out_of:
            self.reading.check_count(thing.out_of, self.grid.size, "each category has")
        vouching.check_own_series(thing, self.grid)
        vouching.check_nouns(thing, owner, sense, context, self.reading)
        return sense

    def _note_sex(self, sense: Sense, thing: Thing, owner: Sense | None) -> None:
        """As in "Ms Fox" and "the man who"; but "Ms Fox's pupil" may be the entity."""
        if owner is not None or not (nouns := thing.nouns):
            return
        titles = [noun for noun in reversed(nouns) if noun in lexicon().titles]
        if not (sex := next(filter(None, map(sex_of, [*titles, nouns[0]])), None)):
            return
        if not self.grid.sex_by_value:
            is_titled = titles and sense.names and self.grid.has_names(sort_of(sense.names[0]))
            self.reading.sexes += (
                [(sense.names[0], sex)] if is_titled and thing.words[-1].capital else []
            )
        elif sense.names:
            grant_sex(sense.names[0], sex, self.reading)
        else:
            sense.merge(being(sex, self.grid), thing)

    def _owner(self, thing: Thing, context: Context) -> Sense | None:
        if thing.owner:
            return self.thing(thing.owner, Context(subject=Sense()))
        # After a verb, "her" is the subject's own.
        is_another = thing.determiner and thing.article == "possessive" and context.subject is None
        if thing.determiner and is_another:
            return pronouns.meant_by(thing.determiner, context, self.reading)
        return None

    def _modify(self, sense: Sense, thing: Thing, modifier: Property, context: Context) -> None:
        outer, is_definite = context.entity, thing.article not in (None, "indefinite")
        is_person = (sense.is_person or outer.is_person) and not thing.is_favourite
        is_clause = isinstance(modifier, Act | forms.Denial | forms.Whose)
        values = sense.values if context.link else outer.values + sense.values
        inner = Context(
            (*sense.nouns, *context.cues),
            context.link,
            Sense([*outer.names, *sense.names], values=values, is_person=is_person),
            None if is_clause else context.denial,
            context.is_open and not is_clause,
            context.is_description or (is_definite and not context.link),
        )
        if sense and not (is_person or context.link):
            reach.check_her_own(modifier, self.reading)
        if isinstance(modifier, Related) and thing.rank and thing.rank.word.terminal == "ORDINAL":
            raise Misfit(
                thing, "it is not clear where {} counts from", "say how far apart they are"
            )
        if isinstance(modifier, Related) and is_definite and not sense:
            modifier = the_one_before(modifier, thing, self.grid)
            check_span(thing, context, self.grid)
        said = self.property(modifier, inner)
        is_purpose = isinstance(modifier, Act) and modifier.is_purpose
        if not (isinstance(modifier, Link) or is_purpose):
            said.informative(modifier)
        is_counted = thing.is_nth and (is_purpose or thing.preposition == "to")
        is_extreme = thing.rank and (is_purpose or thing.rank.word.terminal == "SUPERLATIVE")
        if said.tests and (is_counted or is_extreme):
            raise Unread(thing, "it is not clear who is compared in {}", "split the clue")
        said.nouns = said.nouns if thing.is_of else []
        sense.merge(said, thing)

    def _remark(self, sense: Sense, thing: Thing, remark: Property, context: Context) -> None:
        """Take for granted what is said of an entity between commas."""
        is_deed = isinstance(remark, Act) and remark.verb.terminal == "ING"
        if is_deed and context.subject is not None and self.reading.is_supposed(thing):
            # "Either Ann is 30, keeping the cat, or ..."
            raise Unread(remark, WHOM, "split the clue")
        if isinstance(remark, forms.Mutual):
            return self.reading.guess(remark, "part of the same entity")
        if isinstance(remark, Link) and remark.preposition and remark.preposition.text == "like":
            raise Unread(remark, "{} speaks of another entity too", "split the clue")
        said = self.property(remark, Context(subject=sense)).informative(remark)
        if sense.names:
            self.reading.granted.append(said.of(sense.names[0]))
            said = Sense(is_person=said.is_person)
        sense.merge(said, thing)
        return None

    # Properties

    def property(self, form: Property, context: Context) -> Sense:
        match form:
            case Act():
                return self._act(form, context)
            case Link():
                return self._link(form, context)
            case Related():
                return self._related(form, context)
            case forms.Denial(word, part):
                return self._denied(word, part, context)
            case Junction():
                return joined(form, self.property, context, self.reading)
            case forms.Between(first=first, second=second):
                b, c = self.entity(first), self.entity(second)
                return Sense(tests=[relations.between(form, b, c, context, self.reading)])
            case forms.Nearer(first=first, second=second):
                b, c = self.entity(first), self.entity(second)
                return Sense(tests=[relations.nearer(form, b, c, context, self.reading)])
            case forms.Decade(word, is_age):
                return self._tied_to(None, in_decade(word, is_age, context, self.grid), context)
            case forms.Whose(possessed, predicate):
                sense = self.thing(possessed, context._replace(link=possessed.determiner))
                said = self.property(predicate, context._replace(cues=possessed.nouns))
                return sense.merge(said.informative(predicate), form)
            case forms.Loose(Related() as related, others):
                guarded = tuple(
                    word for word in others if word.text not in lexicon().fillers["describing"]
                )
                check_words(guarded, "", context, self.reading)
                cues = (*texts(others), *context.cues)
                sense = self._related(related, context._replace(cues=cues))
                if self.reading.row_orders and not self.grid.speaks_of_row:
                    raise Misfit(form, "{} is not understood")
                return sense
            case forms.Loose(Token() as core):
                return having_loosely(form, core, context, self.reading)
            case forms.Qualified():
                return self._qualified(form, context)
            case forms.Echo(word):
                if not (earlier := self.reading.discourse.predicate) or reach.says_two_things(
                    earlier
                ):
                    raise Misfit(word, "it is not clear what {} goes back to", "say it in full")
                return self.property(earlier, context)
        raise Misfit(form, '{} is said of two or more, as in "Ann and Bob are neighbours"')

    def _denied(self, word: Token, part: Property, context: Context) -> Sense:
        if word.terminal == "EXCEPT" and any(
            self.grid.cue(n, word.text.split()[0]) for n in self.grid.categories
        ):
            # Among phobias, to be afraid of one is to have it.
            return self.property(part, context)
        # "The one who went without chocolate" picks no one out, unless that is what each did.
        is_odd = context.is_description and word.terminal not in ("NOT", "HELPER")
        if word.meaning == "hedge" or is_odd:
            self.reading.guess(word, '"does not have"', is_weak=is_odd)
        context = context.denied(word)
        sense = self.property(part, context).informative(part)
        check_single(sense, context, part)
        if word.text.endswith(("longer", "yet to")) and any(
            "age" in self.grid.scales[v.category].senses
            for v in sense.values
            if v.category in self.grid.scales
        ):
            raise Unread((word, part), "{} is a range", 'write it with "over" or "under"')
        return Sense(tests=[lambda entity: negated(sense.of(entity))], values=sense.values)

    def _qualified(self, form: forms.Qualified, context: Context) -> Sense:
        word, sense = form.word, self.property(form.part, context)
        if context.denial and word.text in ("can", "could"):
            # "Neither Ann nor Bob can be last"
            return sense
        if word.text == "used to" and any(
            self.grid.cue(v.category, "former") for v in sense.values
        ):
            return sense
        scales = [self.grid.scales.get(value.category) for value in sense.values]
        if word.terminal == "DISTANT":
            is_changed = not (scales and all(s and s.senses <= _DISTANCES for s in scales))
        elif word.meaning == "when":
            is_changed = any(scale and scale.senses & {"age", "time"} for scale in scales)
        else:
            is_own = sense.values and all(v.category not in self.grid.shared for v in sense.values)
            is_own = is_own and not (word.meaning == "no one else" and sense.tests)
            is_changed = bool(context.denial or (word.terminal == "ONLY" and not is_own))
        if is_changed:
            raise Unread(word, "{} says more here than is understood")
        if word.meaning in ("when", "hedge", "intent"):
            is_tally = (
                word.meaning == "when"
                and scales
                and all(s and "rank" not in s.senses for s in scales)
            )
            is_able = word.text in ("can", "could") and not sense.values
            is_unsure = sense.names or is_able or (word.meaning == "intent" and not sense.values)
            is_weak = bool(is_unsure) and not (context.is_description or is_tally)
            self.reading.guess(word, "mere wording", key=("hedge", word.text[:3]), is_weak=is_weak)
        return sense

    def _act(self, act: Act, context: Context) -> Sense:
        verb, subject = act.verb, context.entity
        kind = vouching.kind_of(verb, self.grid, act.is_passive)
        if kind == "shunning" and vouching.has_nothing_to_shun(act, self.grid):
            doubtful = verb._replace(meaning=verb.meaning._replace(kind="doubtful"))
            return self._act(act._replace(verb=doubtful), context)
        if kind == "shunning":
            if act.parts[1:] and not categories_of(tokens(act.parts[0])):
                raise Unread(act, WHICH_PART, "split the clue")
            if any(word.terminal == "COMPARATIVE" for word in tokens(act.parts)):
                # "Gave up the hat sooner than Bob"
                raise Unread(verb, "{} may mean having here, and is not understood")
            vouching.check_shunned(act, self.reading)
            plain = verb._replace(meaning=verb.meaning._replace(kind="having"))
            shunned = Act(plain, tuple(map(each_of, act.parts)), *act[2:])
            return self._denied(verb._replace(meaning=None), shunned, context)
        cues, link = (verb.text.split()[0], *context.cues), None if kind == "be" else verb
        # "Between Bob and Cy in age"
        respects = (p.party for p in act.parts if isinstance(p, Link) and p.preposition)
        nouns = (t.nouns for t in respects if isinstance(t, Thing) and not (t.has_value or t.rank))
        cues += tuple(noun for each in nouns for noun in each if self.grid.is_measure(noun))
        sense, is_compared, is_denied = Sense(), False, False
        for part in act.parts:
            is_person = subject.is_person or sense.is_person
            seen = Sense(subject.names, values=subject.values, is_person=is_person)
            said = self.property(part, Context(cues, link, seen, *context[3:]))
            if is_compared and said.names:
                # "Paid more than Bob did on Monday"
                self.reading.guess(part, "said of the subject, and not of the one compared with")
            is_denied |= (
                isinstance(part, Link)
                and isinstance(part.party, Junction)
                and part.party.kind == "none"
            )
            if is_denied and sense and said:
                raise Unread(act, WHICH_PART, "split the clue")
            is_compared = reach.names_another(part)
            sense.merge(said, act)
        if verb.meaning.base == "win" and self._is_victory(act, sense):
            winner = forms.Rank(verb._replace(meaning=lexicon().comparatives["winner"]))
            sense.merge(ranked(winner, (), Context(), self.reading), act)
        vouching.check_verb(act, sense, context, self.reading)
        has_preposition = any(isinstance(part, Link) and part.preposition for part in act.parts[:1])
        if (kind != "be" or has_preposition) and not context.is_open:
            subject.check_clash(sense, act)
        return sense

    def _is_victory(self, act: Act, sense: Sense) -> bool:
        """Whether "won" is about coming first, as it is not in "won the hat"."""
        objects = [p.party for p in act.parts if isinstance(p, Link) and not p.preposition]
        has_prize = any(not isinstance(t, Thing) or is_prize(t, self.grid) for t in objects)
        ways = [part.way for part in act.parts if isinstance(part, Related)]
        is_ahead = ways and all(
            isinstance(w, Way) and w.word.text in ("ahead of", "in front of") for w in ways
        )
        return not (act.is_passive or has_prize or (sense.tests and not is_ahead)) and (
            self.grid.has_ranks or not sense
        )

    def _link(self, link: Link, context: Context) -> Sense:
        preposition, party = link
        if preposition:
            pointers = [
                word for word in preposition.text.split() if word in ("from", "to", "child")
            ]
            cues = (*context.cues[:1], *pointers, *context.cues[1:])
            context = Context(
                cues, None if preposition.meaning == "identity" else preposition, *context[2:]
            )
        if isinstance(party, Junction):
            party = shared_out(party, context, self.reading)
        return self._tied_to(preposition, party, context)

    def _tied_to(self, preposition: Token | None, party: forms.Party, context: Context) -> Sense:
        if isinstance(party, Thing):
            return self._tied(preposition, party, context)
        return joined(party, partial(self._tied_to, preposition), context, self.reading)

    def _tied(self, preposition: Token | None, thing: Thing, context: Context) -> Sense:
        """What an object says of the subject."""
        link = context.link
        sense = self.thing(
            thing, context if context.subject is not None else context._replace(subject=Sense())
        )
        # "Works at the diner"
        is_venue = (
            context.cues[:1] and "work" in stems(context.cues[0]) and link and link.text == "at"
        )
        if link and sense.is_person and not is_venue and (context.entity.is_person or not sense):
            vouching.check_two_people(link, thing, sense, context, self.reading)
        for value in sense.values[:1] if thing.has_value and thing.article != "definite" else ():
            if scale := self.grid.scales.get(value.category):
                check_topic(thing, scale, (*thing.nouns, *context.cues), self.reading)
        vouching.check_denied(thing, context, self.reading)
        pronouns.note_object(thing, preposition, sense, context, self.reading)
        if preposition and link:
            vouching.check_preposition(preposition, thing, sense, context, self.reading)
        is_definite = thing.owner or thing.article == "definite"
        is_whole = not link or not isinstance(thing.modifier, Link | Related | forms.Between)
        if context.is_open and len(sense) > 1 and sense.names and is_definite and is_whole:
            # "Not the red hat" takes for granted that the hat is red.
            return Sense([self.reading.entity(sense, thing)], values=sense.values)
        return sense

    def _sharing(self, way: Way, target: Thing) -> Sense:
        """ "On the same team as", "a different type from"."""
        if not (category := sharing.category_named(reversed(texts(way.nouns)), self.grid)):
            raise Misfit(way, "{} needs a category whose values are shared", "declare one")
        other, tie = (
            self.entity(target),
            sharing.alike if way.word.meaning == "same" else sharing.unlike,
        )
        return Sense(tests=[lambda entity: tie(category, [entity, other])])

    def _may_be_the_subjects(self, target: Thing, context: Context) -> bool:
        """As the "to win" of "beat Bob to win" is, and not the "of Bob" of "age of Bob"."""
        match target.modifier, target.words[0]:
            case Act(is_purpose=True) | forms.Denial(), _:
                return True
            case Act(is_passive=False), Token(capital=True):
                # "The one next to Ann who drinks tea"
                return context.is_description
            case Link() | Related(), Token(terminal, text):
                return not (target.is_of and terminal == "NOUN" and self.grid.cue_of_scale(text))
        return False

    def _related(self, form: Related, context: Context) -> Sense:
        way, target = form.way, form.target
        if form.verb and not any(stems(form.verb.text) & stems(cue) for cue in context.cues):
            raise Misfit(form.verb, "{} is another event than the one that is compared")
        if isinstance(way, Way) and way.kind == "share" and isinstance(target, Thing):
            return self._sharing(way, target)
        if isinstance(way, Junction):
            return joined(
                way, lambda w, c: self._related(form._replace(way=w), c), context, self.reading
            )
        if isinstance(target, Junction):
            reach.check_aside(target)
            if not context.denial:
                reach.check_either(way, target)
            if target.kind in ("all", "both"):
                form = cast("Related", forms.of_several(form))
            return joined(
                target,
                lambda t, c: self._related(form._replace(target=t), c),
                context,
                self.reading,
            )
        aim: Target
        match target:
            case None:
                others = [
                    e for e in self.reading.discourse.entities if e not in context.entity.names
                ]
                earlier = self.reading.discourse
                has_limit = any(word.terminal == "NUMBER" for word in tokens(earlier.predicate))
                if not others or has_limit or (earlier.was_denied and earlier.objects):
                    raise Misfit(
                        form, "it is not clear what {} compares with", 'add "than" and a value'
                    )
                aim = [Operand(self.reading.choose(others))]
            case forms.Amount():
                aim = target
            case forms.Total(members=members):
                aim = [self.operand(member) for member in members]
            case Thing([_], None, None, None, said) if self._may_be_the_subjects(target, context):
                raise Unread(said, WHOM, "split the clue")
            case _:
                granted = len(self.reading.granted)
                entity, nouns = self.operand(target)
                is_any = context.is_open and target.article == "indefinite"
                if is_any and self.reading.granted[granted:]:
                    # "Not next to a tea drinker with a cat"
                    raise Unread(target, "there may be no such entity as {}", 'write "the"')
                is_measure = form.nouns or any(map(self.grid.cue_of_scale, nouns))
                if entity in context.entity.names and not is_measure:
                    raise Misfit(form, "{} compares an entity with itself", "name the other")
                aim = [Operand(entity, ["number", *texts(form.nouns)] if form.nouns else nouns)]
        return Sense(tests=[relations.standing(way, aim, context, self.reading, form.trailer)])
