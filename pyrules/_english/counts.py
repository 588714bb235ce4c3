"""Clauses that say how many: "nobody", "exactly two of them", "everyone on the red team"."""

from .._syntax.formulas import Comparison, Formula, negated
from . import forms, ranks, sharing
from .clauses import Clauses
from .forms import WHICH_PART, Act, Denial, Thing, Unread, Way
from .reading import Context, Sense, check_single


class Counts(Clauses):
    """Lowers counts too."""

    def _proposition(self, form: forms.Proposition, context: Context) -> Formula:
        if isinstance(form, forms.Counted):
            return self._counted(form)
        if isinstance(form, forms.Universal):
            return self._universal(form)
        return super()._proposition(form, context)

    def _counted(self, form: forms.Counted) -> Formula:
        count, thing, predicate, among = form
        subject = self.thing(thing, Context())
        (number, unit), is_plain = count.number.meaning, not (subject or among)
        if unit or number % 1 or (is_plain and not self._is_generic(thing)):
            raise forms.Misfit(form, "it is not clear who is counted in {}")
        verbs = (predicate.verb,) if isinstance(predicate, Act) else ()
        match list(predicate.parts) if isinstance(predicate, Act) else [predicate]:
            case [forms.Related(Way("order") as way, Thing() as other, None)] if (
                is_plain and not self.grid.shared
            ):
                self._check_plain(*verbs)
                cued = Context(forms.texts(verbs))
                said = ranks.outdone(way, count, self.entity(other), cued, self.reading)
                if number == 1:
                    # "He" may now be the one who is counted.
                    self.reading.discourse.entities.clear()
                return said
        predicate = predicate and forms.of_several(predicate)
        if isinstance(predicate, Denial) and not among:
            _check_others(predicate)
        if predicate and subject.names and not number:
            context = Context().denied(count.number)
            check_single(subject, context, thing)
            return negated(self._said_of(thing, predicate, context))
        sense = self._predicate(predicate, [subject], Context()) if predicate else Sense()
        whole = Sense(subject.names + sense.names, subject.tests + sense.tests).informative(form)
        if whole.names and not among:
            return self._counted_one(form, whole)
        bound = count.bound
        is_loose = self.reading.speaker or (number == 1 and not self.grid.honesty)
        if number and bound == "eq" and is_loose and not count.is_exact:
            default = '{} was read as "exactly" so many; write that, or "at least"'
            bound = self.reading.choose(["eq", "ge"], count, default)
        members = [*map(self.entity, among)]
        roles = (self.grid.honesty or ())[:2]
        is_of_roles = predicate and not members and any(value in roles for value in sense.values)
        is_of_deeds = any(token.terminal == "TRAIT" for token in forms.tokens(predicate))
        self.reading.counts_liars |= bool(is_of_roles and is_of_deeds and not self.reading.speaker)
        return Comparison(bound, sharing.how_many(whole.of, self.grid, members), int(number))

    def _counted_one(self, form: forms.Counted, whole: Sense) -> Formula:
        """Only one has a value that is not shared: "One child is Libby Jule"."""
        number, (entity, *others) = form.number.number.meaning.amount, whole.names
        if len(whole) < 2 or form.number.bound not in ("eq", "ge") or number not in (0, 1):
            raise forms.Misfit(form, "it is not clear who is counted in {}")
        if not number and (form.number.bound != "eq" or len(whole) > 2):
            raise Unread(form, WHICH_PART, "split the clue")
        said = Sense(others, whole.tests).of(self.reading.mention(Sense([entity]), form))
        return said if number else negated(said)

    def _universal(self, form: forms.Universal) -> Formula:
        word, thing, predicate = form
        subject = self.thing(thing, Context())
        if not (subject or self._is_generic(thing)):
            raise forms.Misfit(form, "it is not clear who is meant by {}")
        _check_others(predicate)
        if isinstance(predicate, Denial) and word.text != "both":
            raise Unread((word, predicate.word), "{} may deny it of all or of some", 'use "none"')
        sense = self._predicate(predicate, [subject], Context())
        if subject.names or sense.names:
            raise forms.Misfit(form, "{} can be said of one entity only")
        both = sharing.how_many(Sense(tests=subject.tests + sense.tests).of, self.grid)
        return Comparison(
            "eq", both, sharing.how_many(subject.of, self.grid) if subject else self.grid.size
        )


def _check_others(form: object) -> None:
    """ "Everyone is older than Ann" is not meant of Ann."""
    match form:
        case forms.Related(target=Thing() | forms.Junction()) | forms.Between() | forms.Nearer():
            raise Unread(form, "it is not clear whether {} counts the one that it names")
        case tuple() if not isinstance(form, forms.Token):
            for part in form:
                _check_others(part)
