"""What a question asks for."""

from .._syntax.text import Remark
from .grid import Grid
from .lexicon import lexicon
from .tokens import PROPERTIES, RELATIONS, Token, refusal, texts

_ASKING = frozenset(["who", "whom", "whose", "what", "which", "where", "when", "how"])


def asked_category(tokens: list[Token], grid: Grid, remarks: list[Remark]) -> str | None:
    """The category that answers a question, or None for the position."""
    known = lexicon()
    words = [word for token in tokens for word in token.gap]
    asking = next((word for word in tokens[0].gap if word.text in _ASKING), None)
    if asking is None:
        opening = (tokens[0].gap or tokens[0].words)[0]
        raise refusal(opening, "a question must ask who, whose, what, which, where, when or how")
    related = any(token.terminal in RELATIONS or token.terminal == "NOT" for token in tokens)
    named = set() if related else {t.meaning[1] for t in tokens if t.terminal == "VALUE"}
    if asking.text in ("who", "whom", "whose"):
        category = grid.people or next(iter(grid.categories))
        verbs = [word for word in tokens[0].gap if word.text not in known.function_words]
        if category in named and verbs and category == grid.people:
            raise refusal(verbs[0], f'"{verbs[0].text}" relates two people; reword the question')
        return category

    candidates = [name for name in grid.categories if name not in named]
    later = [word for word in words if word.start > asking.start]
    if later and later[0].text in known.places and not grid.in_label(later[0].text):
        return None
    for strength in (2, 1):
        for word in (
            later if strength == 2 else [w for w in later if w.text not in known.auxiliaries]
        ):
            for name in candidates if asking.text != "where" or strength == 2 else ():
                if grid.cue(name, word.text) == strength:
                    return name
    for name in candidates:
        scale = grid.scales.get(name)
        if asking.text == "when" and scale and "time" in scale.senses:
            return name
        if asking.text == "where" and "from" in texts(later) and grid.cue(name, "from"):
            return name
    if asking.text != "where" and known.places.isdisjoint(texts(later)):
        message = "this question names no category, so it is answered by the position"
        remarks.append(Remark(message, asking.start, tokens[-1].end))
    return None


def is_rhetorical(end: Token, grid: Grid) -> bool:
    """Whether a question with no value in it is like "Can you work it out?"."""
    words = texts(end.gap)
    return words[0] not in _ASKING or all(map(grid.is_known, words))


def question_tokens(tokens: list[Token]) -> list[Token]:
    """The tokens, ready for the grammar's `question`. "Who is Ann left of?" stays unread."""
    for index, token in enumerate(tokens):
        token.index = index
        token.after = tokens[index + 1].gap if token.terminal != "END" else []
    first = tokens[0]
    if first.terminal in PROPERTIES or first.gap:
        # The asking words are no description of the value that follows.
        first.gap = [word for word in first.gap if word.text not in _ASKING]
    return tokens
