"""Whether a clue speaks of what a scale measures, or of something else of the same sort.

A lamp has a date of ordering as well as one of delivery, and a dog has an age of its own.
"""

from collections.abc import Sequence

from .grid import Grid, root, stems
from .lexicon import lexicon
from .reading import Reading
from .scales import Scale


def check_topic(form: object, scale: Scale, words: Sequence[str], reading: Reading) -> None:
    """Make it a guess if the nouns and the verb that lead to a scale may be about another thing."""
    known, grid = lexicon(), reading.grid
    label = frozenset(word for word in scale.words if not stems(word) & known.neutral)
    own = label.union(*(topic for topic in known.topics if topic & label))
    # "Expires" goes with "expiration".
    beginnings = {word[:5] for word in own}
    if "row" in scale.senses or any(s[:5] in beginnings for word in words for s in stems(word)):
        return
    words = [word for word in words if word not in known.closed or word in known.verbs]
    outer_verbs = [word for word in words if not (word in known.nouns or grid.in_label(word))][1:]
    for word in (word for word in words if word not in outer_verbs):
        is_told = any(stems(word) & told for told in (grid.story_words, grid.own_verbs))
        if not (is_told or stems(word) & known.neutral) and _is_foreign(word, scale, own, grid):
            meaning = f'speaking of {scale.category}, though "{word}" may be about something else'
            verb = known.verbs[word][0].meaning.base if word in known.verbs else root(word)
            reading.guess(form, meaning, key=("verb", verb))
            return


def _is_foreign(word: str, scale: Scale, own: frozenset[str], grid: Grid) -> bool:
    known = lexicon()
    kind, is_cue = known.nouns.get(word), grid.cue(scale.category, word)
    has_topic = kind != "place" and any(stems(word) & topic for topic in known.topics)
    if word in known.birth["words"]:
        return known.birth["told_by"].isdisjoint(grid.label_words | grid.story_words)
    if scale.senses & {"age", "height"}:
        is_owned = kind == "thing" or (
            not kind and word not in known.verbs and grid.is_attribute(word)
        )
        return is_owned and grid.people is not None and not is_cue
    if "money" in scale.senses:
        return has_topic and any(topic <= own for topic in known.topics)
    # Under a label such as "Date" or "Order", the event is whatever the clues say.
    is_named = "finish" in own if "rank" in scale.senses else "time" in scale.senses and bool(own)
    return is_named and (has_topic or not kind)
