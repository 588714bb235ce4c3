"""What a category's label says about it."""

from collections.abc import Container
from functools import lru_cache

from .lexicon import Theme, lexicon
from .morphology import bases
from .words import plain_words

_EMPTY = frozenset(
    ["every", "everyone", "everybody", "person", "people", "unique", "different", "something"]
)
_HELPERS = frozenset(["is", "are", "was", "were", "has", "have", "had", "will", "does", "do"])
_IRREGULAR = {"children": "child", "people": "person", "men": "man", "women": "woman"}
_IRREGULAR |= {"wives": "wife", "knives": "knife"}
_VAGUE = frozenset(["favorite", "favourite", "type", "kind", "level", "style"])


def short_name(label: str, taken: Container[str]) -> str:
    """The label itself, or for a sentence a name such as "Hair color"."""
    name = _name_in(label)
    return name if name and name.lower() not in taken else " ".join(label.split())


@lru_cache(maxsize=1024)
def _name_in(label: str) -> str | None:
    words = [word for word in plain_words(label) if word.isalpha()]
    is_sentence = len(words) > 3 and any(
        word in _HELPERS or (_acts(word) and words[0] in _EMPTY | {"each", "the", "they"})
        for word in words[1:]
    )
    if not is_sentence:
        return None
    known = lexicon()
    runs: list[list[str]] = [[]]
    for index, word in enumerate(words):
        is_main = index < 3 and words[index - 1] in _EMPTY | _HELPERS | {"they", "all"}
        if word in known.function_words or word in _EMPTY | _VAGUE or (is_main and _acts(word)):
            runs.append([])
        else:
            runs[-1].append(word)
    runs = [run for run in runs if run] or [words]
    # In "The mothers' names ... are unique" the subject is what matters.
    run = runs[0] if words[-1] in _EMPTY else runs[-1]
    return " ".join([*run[:-1], singular(run[-1])]).capitalize()


def _acts(word: str) -> bool:
    """Whether a word that stands where a verb would can be one."""
    known = lexicon()
    is_cue = any(bases(word) & theme.cues for theme in known.themes)
    return word in known.verbs or is_cue or (word.endswith(("s", "ed")) and word not in known.nouns)


def singular(word: str) -> str:
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if word.endswith(("elves", "olves", "alves", "arves", "ieves", "eaves", "oaves")):
        return word[:-3] + "f"
    if word.endswith(("sses", "shes", "ches", "xes", "eroes", "atoes")):
        return word[:-2]
    if word.endswith("ies") and word not in ("movies", "cookies", "smoothies", "pies", "ties"):
        return word[:-3] + "y"
    return word if word.endswith(("ss", "us", "is")) else word.removesuffix("s")


@lru_cache(maxsize=1024)
def label_words(label: str) -> frozenset[str]:
    """The base forms of the label's telling words."""
    words = [word for word in plain_words(label) if word.isalpha()]
    if len(words) > 3:
        words = [word for word in words if word not in _EMPTY]
    telling = [word for word in words if word not in lexicon().function_words] or words
    return frozenset(base for word in telling for base in bases(word))


@lru_cache(maxsize=1024)
def themes_of(label: str) -> tuple[Theme, ...]:
    return tuple(theme for theme in lexicon().themes if theme.labels & label_words(label))
