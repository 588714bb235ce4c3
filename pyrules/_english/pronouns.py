"""Whom or what a pronoun goes back to."""

from .._syntax.formulas import Entity, Value
from .._syntax.writer import written
from .forms import Misfit, Thing, Token, Unread
from .reading import Context, Reading, Sense, sort_of
from .sexes import declared_sex, grant_sex, sex_of


def meant_by(word: Token, context: Context, reading: Reading) -> Sense:
    if word.meaning in ("speaker", "everyone"):
        if word.meaning != "speaker" or not reading.speaker:
            raise Unread(word, "it is not clear who {} is", "use a value instead")
        return Sense([reading.speaker], is_person=True)
    if reading.stand_in_for:
        raise Unread(word, "it is not clear who {} is", "use a value instead")
    entities, is_personal = reading.discourse.entities, word.text not in ("it", "they")
    options = entities if is_personal else entities[reading.earlier :]
    if word.text == "it" and (context.link or reading.discourse.is_subject_person):
        things = [entity for entity in options if sort_of(entity) != reading.grid.people]
        options = things if things or context.link else options
        if (
            things
            and reading.grid.people
            and context.link
            and context.link.terminal != "PREPOSITION"
        ):
            # "Lives next to the dog and loves it"
            reading.guess((context.link, word), "having it", key=("it",), is_weak=True)
    if word.text == "they" and options and reading.discourse.others and not context.link:
        raise Misfit(word, "it is not clear who {} are", "name them")
    if word.text in ("him", "her") and context.link:
        options = [entity for entity in options[:-1] if entity not in context.entity.names]
    if word.text in ("it", "its") and not context.link and reading.discourse.objects:
        # "Ann didn't buy the hat, and it wasn't red"
        things = [entity for entity in options if not reading.grid.lists_people(sort_of(entity))]
        options, is_personal = [*things, *reading.discourse.objects], False
    if is_personal:
        options = list(dict.fromkeys([*options, *reading.discourse.others]))
    sex, known = sex_of(word.text), reading.grid.sex_by_value
    options = [e for e in options if not sex or declared_sex(e, reading.grid) in (None, sex)]
    if word.text == "they" and context.link:
        return Sense()
    if sex and context.is_description and reading.grid.has_protagonist:
        # "The day when she swam" may speak of the one whose story it is.
        options = []
    if not options:
        if is_personal or context.link:
            raise Misfit(word, "it is not clear who {} is", "use a value instead")
        return Sense()
    entity = _antecedent(word, options, context, reading)
    reading.assume(word, f"{{}} was read as {written(entity)}")
    if sex and known:
        grant_sex(entity, sex, reading)
    elif sex and word.text in ("he", "she"):
        reading.sexes.append((entity, sex))
    return Sense([entity], is_person=is_personal)


def _antecedent(word: Token, options: list[Entity], context: Context, reading: Reading) -> Entity:
    """A subject goes back to the last subject, unless "he" could be someone named since."""
    last = reading.discourse.subject
    is_subject = word.terminal == "PRONOUN" and not context.link and context.subject is None
    if last is None or last not in options or not is_subject:
        return reading.choose(options)
    since = options[options.index(last) + 1 :]
    if word.text != "it" and any(isinstance(e, Value) for e in since):
        return reading.choose(options)
    default = f"{{}} was read as {written(last)}, the last subject; name the one that is meant"
    return reading.choose(sorted(options, key=lambda e: e != last), word, default)


def note_object(
    thing: Thing, preposition: Token | None, sense: Sense, context: Context, reading: Reading
) -> None:
    """Keep an object in mind, if it may be another entity than the subject."""
    link = context.link
    is_name = not reading.grid.people and any(w.capital for w in (thing.owner or thing).words)
    is_other = link or not context.entity.is_person
    is_denied = link and context.denial and sense.values
    is_of_people = link and sense.values and reading.grid.lists_people(sense.values[0].category)
    is_someone = is_of_people and (is_denied or sense.values[0].category in reading.grid.spouses)
    if is_someone or (is_other and (sense.is_person or (is_name and not preposition))):
        reading.discourse.others += sense.names[:1]
    elif (
        link
        and sense.values
        and thing.article == "definite"
        and (is_denied or context.entity.is_person)
    ):
        reading.discourse.objects = sense.names[:1]
