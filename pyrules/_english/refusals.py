"""Why a sentence has no parse."""

from .._syntax.text import Refusal
from .._wording import closest
from .axes import how_to_declare
from .candidates import Candidates
from .chart import Lattice, grammar
from .lexicon import lexicon
from .quantities import scan

_REWORD = "reword the clue, or write it as a formal rule"


def unparsed(candidates: Candidates, lattice: Lattice, stop: int, text: str) -> Refusal:
    """The likeliest fault, given how many words could be read."""
    words, grid, known = candidates.words, candidates.grid, lexicon()
    inside = {n for start, m in candidates.mentions.items() for n in range(start, start + m.length)}

    def written(first: int, last: int) -> str:
        return text[words[first].start : words[last].end]

    def refusal(first: int, last: int, cause: str, remedy: str = _REWORD) -> Refusal:
        message = cause.replace("{}", f'"{written(first, last)}"')
        return Refusal(f"{message}; {remedy}", words[first].start, words[last].end)

    for at, word in enumerate(candidates.texts):
        is_known = (
            word in known.closed or word in known.nouns or word in known.verbs or scan([word], 0)
        )
        if (
            at in inside
            or is_known
            or word in grammar().quoted
            or grid.in_label(word)
            or not word.isalpha()
        ):
            continue
        if word.endswith("er") and "than" in candidates.texts[at + 1 : at + 4]:
            return refusal(at, at, "{} fits no scale of this puzzle", how_to_declare(word, grid))
        for first, last in ((at, min(at + 1, len(words) - 1)), (max(at - 1, 0), at), (at, at)):
            if similar := closest(
                written(first, last), grid.values(), 0.8 if len(word) > 3 else 0.86
            ):
                return refusal(
                    first, last, "{} is not a declared value", f'did you mean "{similar}"?'
                )
    for at, edges in enumerate(lattice):
        is_unread = edges[0].terminal == "UNREAD" if edges else candidates.texts[at].isalpha()
        if is_unread and at not in inside and stop - 1 <= at <= stop:
            last = at + (edges[0].length - 1 if edges else 0)
            return refusal(at, last, "{} may change the meaning, and is not understood here")
    for at, edges in enumerate(lattice):
        lengths = [edge.length for edge in edges if edge.terminal == "NUMBER"]
        if (
            lengths
            and at not in inside
            and not words[at].text.isalpha()
            and at + lengths[0] >= stop >= len(words)
        ):
            return refusal(
                at,
                at + lengths[0] - 1,
                "{} is not a declared value",
                "check it, or give it an alias",
            )
    if not candidates.mentions:
        remedy = 'to keep it as a note, start the line with "# "'
        return refusal(0, len(words) - 1, "this names no declared value", remedy)
    if stop >= len(words):
        return refusal(
            max(stop - 3, 0), stop - 1, "the sentence cannot be read as it ends, with {}"
        )
    return refusal(stop, min(stop + 3, len(words) - 1), "the sentence cannot be read from {} on")
