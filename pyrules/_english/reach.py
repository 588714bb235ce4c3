"""Phrases that could reach further than their parse has it, or less far."""

import re

from .composing.agreement import number_of
from .forms import (
    WHOM,
    Act,
    Amount,
    Denial,
    Echo,
    Junction,
    Link,
    Misfit,
    Property,
    Rank,
    Related,
    Statement,
    Thing,
    Token,
    Unread,
    Way,
    categories_of,
    span_of,
    tokens,
)
from .grid import Grid, stems
from .lexicon import lexicon
from .mentions import Mention
from .reading import Reading
from .sexes import sex_of

# A form keeps no adverbs, and nothing of the words round it, so these are looked for in the text.
_TOO = re.compile(r"\b(too|also|as well|or|if|unless|then)\b", re.IGNORECASE)
_ASIDES = ("not", ", not", "though not")
_IN_TOTAL = re.compile(r"\bin (total|all)(?=\W*$)", re.IGNORECASE)
_NO_ONE_BUT = re.compile(
    r"\b(?:no one|nobody|nothing) (?!but|except)(?:[\w'$]+ )+(but|except)\b", re.IGNORECASE
)
_ASIDE = re.compile(r"(?:\(| [-–] |—) ?([^()—–]+?) ?(?:\)| [-–] |—)")
_OWNED_PLACE = re.compile(
    r"['’]s (\S+ ){0,2}(neighbou?r|left|right(?! next| beside| after| before))\b", re.IGNORECASE
)


def check_aside(party: Junction) -> None:
    """In "the Dane (not Ann) is next to Bob", Ann may be next to him too."""
    if party.kind == "contrast" and party.word and party.word.text in _ASIDES:
        first, second = (categories_of(tokens(thing)) for thing in party.parts)
        if not first & second:
            raise Unread(party.parts[1], "it is not clear what is denied of {}", "split the clue")


def check_either(way: Way, targets: Junction) -> None:
    """Who came before either Bob or Cy may have come before both."""
    if way.kind != "order" or way.amount or targets.is_exclusive:
        return
    step = way.degree.meaning if way.degree else way.word.meaning.step
    kinds = ("one", "or") if way.word.terminal == "COMPARATIVE" else ("one",)
    if targets.kind in kinds and not str(step).startswith("just"):
        raise Unread(targets, "{} may mean one of them or both", 'write "both" or "just one of"')


def check_joints(subjects: Junction, is_elided: bool, reading: Reading) -> None:
    """In "Ann drinks tea or milk, and Bob is older", "milk, and Bob" is no subject."""
    head = subjects.parts[0]
    is_bare = head.words and not (head.determiner or head.owner or head.words[0].capital)
    is_object = (is_bare or is_elided) and reading.text[: span_of(head).start].endswith(" or ")
    if subjects.kind in ("all", "or") and (subjects.is_parted or is_object):
        raise Misfit(subjects, "it is not clear whether {} is one subject", "split the clue")


def check_list(party: Junction, reading: Reading) -> None:
    """An aside is no member of a list, and a husband and a wife may be one entity."""
    last, grid = party.parts[-1], reading.grid
    if party.kind == "contrast" or not isinstance(last, Thing):
        return
    asides = [found.span(1) for found in _ASIDE.finditer(reading.text)]
    for part in party.parts[1:] if asides else ():
        if span_of(part) in asides:
            raise Unread(part, WHOM, "split the clue")
    if party.kind not in ("all", "both"):
        return
    named = [categories_of((t.owner or t).words[:1]) for t in party.parts if isinstance(t, Thing)]
    if len(named) == len(grid.spouses.intersection(set().union(*named))) == 2:
        reading.guess(party, "two people who need be no couple", key=("couple",), is_weak=True)


def check_each(subjects: Junction, predicate: Property, reading: Reading) -> None:
    """What is said of several together is not said of each."""
    number, (first, *_, last) = number_of(predicate), subjects.parts
    says_each = subjects.kind == "both" or number == "each"
    is_bare = last.has_value and not (last.determiner or last.words[0].capital)
    if number == "one" and first.determiner and is_bare and not says_each:
        # "The tea drinker and cat owner is ..."
        raise Unread(subjects, "{} may be one entity or two", "split the clue")
    match predicate:
        case Act(parts=(Related(Way("order" | "like", amount=Amount(bound="eq"))),)) if (
            not reading.grid.shared
        ):
            raise Unread(predicate, "{} can be said of one entity only", 'use "together"')
        case Denial(_, Act(parts=(Link(_, Thing(rank=Rank(is_range=True))),))):
            raise Unread(predicate, "{} may be denied of each or of both", 'use "neither"')
        case Act(parts=(Related(Way("beside" | "opposite"), Junction("all")),)) if not says_each:
            raise Unread(predicate, "{} may be said of each or in turn", "split the clue")
        case Act(verb, (Related(Way("order"), Amount()),)) if (
            stems(verb.text) & lexicon().sets["summing"] and not says_each
        ):
            reading.guess(
                predicate, "said of each, and not of their sum", key=("each",), is_weak=True
            )
    if total := _IN_TOTAL.search(reading.text, span_of(predicate).start):
        raise Unread(
            predicate, f'it is not clear what "{total[0]}" adds up in {{}}', 'use "together"'
        )


def check_single_subject(predicate: Property) -> None:
    """In "Ann is next to Bob, and both are over 30", Bob is a subject too."""
    if isinstance(predicate, Junction) and "each" in map(number_of, predicate.parts[1:]):
        raise Misfit(predicate, 'it is not clear whom "both" is said of in {}', "name them")


def check_exception(form: object, reading: Reading) -> None:
    """In "no one is older than Ann but Bob", Bob is not compared with."""
    if (word := _NO_ONE_BUT.search(reading.text)) and word.end() in range(*span_of(form)):
        raise Unread(form, f'it is not clear what "{word[1]}" excepts in {{}}', "split the clue")


def check_statements(form: object, reading: Reading) -> None:
    """What follows "exactly one of these is true: A or B;" may be more of them."""
    is_list = isinstance(form, Junction) and form.word and form.word.terminal == "CHOOSER"
    if is_list and re.search(r"\w", reading.text[span_of(form).end :]):
        raise Unread(form, "the list in {} may go on", "part the statements with commas alone")


def check_possessive(thing: Thing, reading: Reading) -> None:
    """In "Bob's neighbour, but not Cy's", a neighbour is meant, and not Cy."""
    is_elided = thing.owner and (not thing.words or thing.words[0].text.endswith("s"))
    if is_elided and _OWNED_PLACE.search(reading.text, 0, span_of(thing).start):
        raise Unread(thing, "it is not clear what is left out after {}", "say it in full")


def check_last_noun(thing: Thing, grid: Grid) -> None:
    """In "before the nurse finishes" and "after the Gull arrives", the last word is a verb."""
    match thing.words[-2:]:
        case Token("VALUE", meaning=Mention(quantity=None)), Token("NOUN", text) as word:
            is_event = text.endswith("s") and any(stems(text) & t for t in lexicon().topics)
            if is_event and not (thing.owner or grid.in_label(text) or text in grid.story_words):
                raise Misfit(word, "{} may be another event than the one that is compared")


def check_her_own(modifier: Property, reading: Reading) -> None:
    """In "Ann lives next to the red house with her dog", the dog is not that of the house."""
    match modifier:
        case Link(_, Thing(determiner=Token(text=word))) if (
            sex_of(word) and reading.discourse.entities
        ):
            raise Unread(modifier, WHOM, "split the clue")


def names_another(part: Property) -> bool:
    """Whether it ends with someone who is compared with: "before Bob", "the day after Bob"."""
    match part:
        case Related(target=Thing()) | Link(_, Thing(modifier=Related(target=Thing()))):
            return True
    return False


def check_outcome(outcome: object) -> None:
    """After another "if", the "Ann was" of "if Bob won, Ann was" may repeat that one's outcome."""
    match outcome:
        case Statement(_, Echo() | Denial(_, Echo())):
            raise Unread(outcome, "it is not clear what {} goes back to", "say it in full")


def is_whole_echo(word: Token, is_denied: bool, reading: Reading) -> bool:
    """After no denial, neither "and neither does" nor a bare "and Cy did" repeats a predicate."""
    if word.terminal == "ECHO":
        return word.text != "neither"
    return is_denied or _TOO.search(reading.text) is not None


def says_two_things(form: object, is_whole: bool = True) -> bool:
    """After two predicates, or a clause within one, "as does Cy" may repeat either."""
    if isinstance(form, Token) or not isinstance(form, tuple):
        return False
    is_joined = is_whole and isinstance(form, Junction) and form.kind == "all"
    has_remark = isinstance(form, Thing) and form.remark is not None
    return is_joined or has_remark or any(says_two_things(part, False) for part in form)
