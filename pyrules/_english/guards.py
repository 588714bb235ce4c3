"""Checking that the words passed over as description cannot change a clue's meaning."""

from collections.abc import Iterator
from itertools import pairwise

from .._syntax.text import Level, Refusal, Remark
from .._wording import closest, did_you_mean
from .comparing import undeclared_comparative
from .grid import Grid
from .labels import themes_of
from .lexicon import lexicon
from .morphology import bases
from .tokens import PROPERTIES, Token, refusal, texts
from .words import Word

_HARMLESS_MARKS = frozenset(["'s", "/", "'ll", "'re", "'ve", "'d", "#", "°"])
_NAMING = frozenset(["named", "called", "one", "turned", "happens", "to", "out", "'s"])
_LEAD_IN = ("VERB", "MAYBE", "NOT", "_WHO", "EITHER", "_NEITHER", "_BOTH")
_AGENTS = frozenset(["drinker", "smoker", "eater", "owner", "keeper", "player", "driver"])


def check_description(tokens: list[Token], grid: Grid, remarks: list[Remark]) -> None:
    """Refuse description that is logic, or that looks like a value which was not declared."""
    known = lexicon()
    for token in tokens:
        _check_comparative(token, tokens, grid)
        _check_empty_item(token, tokens)
        _check_qualifiers(token, tokens, grid)
        for index, word in enumerate(token.gap):
            before = token.gap[index - 1].text if index else ""
            if not word.text.isalpha() and word.text not in _HARMLESS_MARKS:
                raise refusal(word, f'"{word.text}" has no meaning here; reword the clue')
            if word.text in known.loaded and not grid.in_label(word.text):
                raise refusal(
                    word,
                    f'"{word.text}" changes the meaning in a way that is not understood; reword '
                    f"the clue, or say what it means with the line `word {word.text} = ...`",
                )
            if not grid.is_known(word.text):
                _check_unknown(word, before, token, tokens, grid, remarks)


def _check_qualifiers(token: Token, tokens: list[Token], grid: Grid) -> None:
    """Refuse plain words that, in this place, change a value into a range."""
    lead = texts(token.gap)
    scale = grid.scales.get(token.meaning[1]) if token.terminal == "VALUE" else None
    is_deadline = lead[-1:] == ["by"] or (
        lead[-1:] == ["from"] and texts(token.after[:1]) == ["on"]
    )
    if scale and scale.senses == {"time"} and is_deadline:
        raise refusal(
            token.gap[-1], f'"{lead[-1]}" makes a range of times; say "not after" or "not before"'
        )
    if token.terminal == "SUPERLATIVE" and lead[-3:] in (["one", "of", "the"], ["among", "the"]):
        raise refusal(token, "it is not clear how many are meant; compare with a value instead")
    if "only" in lead and any(other.terminal in ("COMPARATIVE", "DIRECTION") for other in tokens):
        rest = lead[lead.index("only") + 1 :]
        is_name = token.terminal == "VALUE" and token.meaning[1] == grid.people
        if rest[:1] == ["the"] or (is_name and not rest):
            raise refusal(
                token.gap[lead.index("only")], '"only" says more than is understood; split the clue'
            )


def _check_empty_item(token: Token, tokens: list[Token]) -> None:
    """Refuse "Ann, the pilot and Bob", where the pilot would be lost in ", and"."""
    follows_comma = token.index and tokens[token.index - 1].terminal == "_COMMA"
    if follows_comma and token.gap and token.terminal in ("_AND", "_BUT", "_OR", "_NOR", "_THEN"):
        word = token.gap[-1]
        raise refusal(word, f'"{word.text}" names no declared value; add an alias, or leave it out')


def _check_comparative(token: Token, tokens: list[Token], grid: Grid) -> None:
    previous = tokens[token.index - 1] if token.index else token
    if token.terminal == "_THAN" and previous.terminal != "COMPARATIVE":
        words = [word for word in token.gap if word.text.endswith("er")] or token.gap or token.words
        raise refusal(words[-1], undeclared_comparative(words[-1].text, grid))


def _check_unknown(
    word: Word, before: str, token: Token, tokens: list[Token], grid: Grid, remarks: list[Remark]
) -> None:
    known = lexicon()
    looks_superlative = word.text.endswith("est") and word.text not in known.not_superlatives
    if looks_superlative and before in ("the", "is", "was") and not word.capital:
        raise refusal(word, undeclared_comparative(word.text[:-2] + "r", grid))
    if word.text in grid.story_words:
        return
    if category := _category_of_missing_value(word, token, tokens, grid):
        stretch = " ".join(texts(token.gap[token.gap.index(word) :][:2]))
        values = grid.categories[category].values
        remedy = did_you_mean(stretch, values) or did_you_mean(word.text, values, "add an alias")
        raise refusal(word, f'"{word.text}" is not a value of {category}{remedy}')
    mentioned = {t.meaning[2] for t in tokens if t.terminal == "VALUE"}
    similar = closest(word.text, grid.values(), 0.85) if len(word.text) > 3 else None
    if similar and similar not in mentioned:
        raise refusal(word, f'"{word.text}" is not a declared value; did you mean "{similar}"?')
    if word.capital:
        message = f'"{word.text.title()}" is not a declared value, and was read as description'
        is_alone = token.terminal != "VALUE" or word != token.gap[-1]
        remarks.append(
            Remark(message, word.start, word.end, Level.ASSUMPTION if not is_alone else Level.GUESS)
        )


def _category_of_missing_value(
    word: Word, token: Token, tokens: list[Token], grid: Grid
) -> str | None:
    """The category that "drinks coffee" or "the coffee drinker" speaks of, if none is named."""
    known = lexicon()
    at = token.gap.index(word)
    if at + 1 == len(token.gap) and token.terminal in PROPERTIES:
        return None
    lead = [text for text in texts(token.gap[:at]) if text not in known.determiners][-1:]
    pointers = [text for text in lead if known.verbs.get(text) in ("s", "base", "ing", "past")]
    pointers += [text for text in texts(token.gap[at + 1 : at + 2]) if text in _AGENTS]
    named = {t.meaning[1] for t in tokens if t.terminal == "VALUE"}
    for name, label in grid.labels.items():
        for theme in themes_of(label):
            verb = (theme.says or "").split(" ")[0]
            cued = any(verb in bases(text) or text in theme.cues & _AGENTS for text in pointers)
            if cued and name not in named:
                return name
    return None


def check_links(
    own: list[Token],
    tokens: list[Token],
    grid: Grid,
    remarks: list[Remark],
    after_subject: bool = False,
) -> None:
    """Check the words that tie together `own`, the tokens that all describe one entity."""
    pieces = list(_pieces(own, tokens))
    values = [token for token in own if token.terminal == "VALUE"]
    _check_persons(pieces, grid, after_subject)
    for token in own:
        if token.terminal in PROPERTIES:
            _check_verb(token, tokens[token.index - 1] if token.index else None, grid, remarks)
    for first, second in pairwise(values):
        between = [w.text for t in tokens[first.index + 1 : second.index + 1] for w in t.gap]
        is_denied = any(t.terminal == "NOT" for t in tokens[first.index : second.index])
        clash = first.meaning != second.meaning and first.meaning[1] == second.meaning[1]
        known = lexicon()
        acts = [
            w for w in between if w in known.adjectives or w in known.verbs or not grid.is_known(w)
        ]
        is_claim = not known.copulas.isdisjoint(between) and not set(acts) - {
            *texts(first.after[:1])
        }
        if clash and not is_denied and not (is_claim or {"who", "that"} & set(between)):
            raise refusal(
                second,
                f"this ties two values of {first.meaning[1]} to one entity; if it is about two "
                'entities, say how they stand ("next to", "older than")',
            )


def _pieces(own: list[Token], tokens: list[Token]) -> Iterator[Token | Word]:
    """The entity's tokens with the description before each, and what follows the last."""
    for token in own:
        first = token.index
        while first and tokens[first - 1].terminal in _LEAD_IN:
            first -= 1
        for earlier in tokens[first : token.index + 1]:
            yield from earlier.gap
        yield token
    if own and own[-1].terminal in PROPERTIES:
        yield from own[-1].after


def _check_persons(pieces: list[Token | Word], grid: Grid, after_subject: bool) -> None:
    """Two persons are one only if a form of "be" joins them: not so in "Ann outran Bob"."""
    known = lexicon()
    previous: tuple[int, bool] | None = (0, False) if after_subject else None
    for start, end, is_person in _heads(pieces, grid):
        if previous and is_person:
            link = [p for p in pieces[previous[0] : start] if isinstance(p, Word)]
            plain = known.copulas | known.relatives | known.adverbs | known.determiners | _NAMING
            loaded = [w for w in link if w.text not in plain and w.text not in known.titles]
            if not any(word.text in known.copulas for word in link) and previous[1]:
                loaded = loaded or [word for word in link if word.text == "to"]
            content = [w for w in loaded if w.text not in known.auxiliaries or w.text[:2] == "ha"]
            is_favourite = {"favorite", "favourite"}.intersection(texts(link))
            if previous[1] and content and not (is_favourite or _is_descriptive(link, content)):
                raise _second_person(content[0])
            verbs = [word for word in content if word.text in known.verbs]
            unknown = [word for word in content if not grid.is_known(word.text)]
            if (
                unknown
                and not verbs
                and not set(texts(link)) & (known.copulas | known.prepositions)
            ):
                raise _second_person(unknown[-1])
        # "The man who keeps the dog" is still that man, but the link starts afresh.
        previous = (end, is_person or bool(previous and previous[1]))
    _check_relatives(pieces, grid)


def _is_descriptive(link: list[Word], content: list[Word]) -> bool:
    """Whether the content words only round off the first phrase, before the "is"."""
    copulas = [word for word in link if word.text in lexicon().copulas]
    return bool(copulas) and all(word.start < copulas[-1].start for word in content)


def _second_person(word: Word) -> Refusal:
    return refusal(
        word,
        f'"{word.text}" relates two people in a way that is not understood; reword the clue, or '
        f"say what it means with a line such as `word {word.text} = is left of`",
    )


def _heads(pieces: list[Token | Word], grid: Grid) -> Iterator[tuple[int, int, bool]]:
    """The start and end of each noun phrase's core, and whether it is a person."""
    known = lexicon()
    index = 0
    while index < len(pieces):
        piece = pieces[index]
        has_article = isinstance(piece, Word) and piece.text in ("the", "a", "an")
        if not has_article and not (isinstance(piece, Token) and piece.terminal in PROPERTIES):
            index += 1
            continue
        end = index + has_article
        is_person, names = False, False
        while end < len(pieces) and not is_person:
            part = pieces[end]
            if isinstance(part, Token):
                if part.terminal not in PROPERTIES:
                    break
                names = True
                is_person = _names_person(part, pieces[index], pieces[end + 1 : end + 2], grid)
            elif part.text in known.persons:
                is_favourite = pieces[end - 1].text in ("favorite", "favourite")
                is_person = not is_favourite and not _is_attribute(
                    part, pieces[end + 1 : end + 3], grid
                )
            elif part.text != "old" and (
                names or part.text in known.function_words or part.text in known.verbs
            ):
                break
            end += 1
        if names or is_person:
            yield index, end, is_person
        index = max(end, index + 1)


def _is_attribute(noun: Word, following: list[Token | Word], grid: Grid) -> bool:
    """Whether a person noun only introduces a value, as in "the teacher Mr. Gray"."""
    value = next((p for p in following if isinstance(p, Token) and p.terminal == "VALUE"), None)
    return bool(
        value and value.meaning[1] != grid.people and grid.cue(value.meaning[1], noun.text) == 2
    )


def _names_person(
    token: Token, opening: Token | Word, rest: list[Token | Word], grid: Grid
) -> bool:
    known = lexicon()
    if token.terminal != "VALUE":
        return False
    following = rest[0].text if rest and isinstance(rest[0], Word) else ""
    if following == "'s":
        return False
    if token.meaning[1] == grid.people:
        return True
    is_head = not following or following in known.function_words or following in known.verbs
    is_job = any(theme.name == "job" for theme in themes_of(grid.labels[token.meaning[1]]))
    is_national = token.text in known.nations and grid.cue(token.meaning[1], "nationality") == 2
    return is_head and opening.text == "the" and (is_job or is_national)


def _check_relatives(pieces: list[Token | Word], grid: Grid) -> None:
    """Refuse "Ann's brother", who is not Ann."""
    for first, second, third in zip(pieces, pieces[1:], pieces[2:], strict=False):
        value = first.meaning if isinstance(first, Token) and first.terminal == "VALUE" else None
        is_name = value[1] == grid.people if value else first.text in lexicon().persons
        is_other = isinstance(third, Word) and third.text in lexicon().persons
        if is_name and second.text == "'s" and is_other and not _goes_with(third.text, grid):
            raise refusal(third, f'it is not known who this "{third.text}" is; use a value')


def _goes_with(noun: str, grid: Grid) -> bool:
    """Whether the puzzle is about such people: with a category of clients, "Ann's client"."""
    return any(grid.cue(name, noun) for name in grid.categories) or noun in grid.story_words


def _check_verb(token: Token, previous: Token | None, grid: Grid, remarks: list[Remark]) -> None:
    """Warn of an unknown verb before a value, which is read as having."""
    known = lexicon()
    words = token.gap
    is_main = previous is not None and previous.terminal in ("VERB", "MAYBE", "NOT")
    for index, word in enumerate(words):
        before = words[index - 1].text if index else ""
        if word.text in known.verbs and before not in known.determiners:
            is_main = False
        if grid.is_known(word.text) or before in known.determiners | known.prepositions | {"'s"}:
            continue
        by_place = before in known.auxiliaries | known.relatives - {"whose"}
        by_form = word.text.endswith(("ing", "ed")) and not word.capital
        if (is_main and index == 0) or by_place or by_form:
            message = (
                f'"{word.text}" is not a known verb, and was read as "has"; to confirm that, add '
                f"the line `word {word.text} = has`"
            )
            remarks.append(Remark(message, word.start, word.end))


def unread(tokens: list[Token], stop: int, text: str, grid: Grid) -> Refusal:
    """Say why a sentence has no parse."""
    known = lexicon()
    strange = [
        (token, word)
        for token in tokens
        for word in token.gap
        if not grid.is_known(word.text) and word.text not in known.loaded
    ]
    for token, word in strange:
        at = token.gap.index(word)
        for first, last in ((at, at + 1), (at - 1, at), (at, at)):
            stretch = token.gap[max(first, 0) : last + 1]
            written = text[stretch[0].start : stretch[-1].end]
            if similar := closest(written, grid.values(), 0.75 if len(written) > 3 else 0.66):
                message = f'"{written}" is not a declared value; did you mean "{similar}"?'
                return Refusal(message, stretch[0].start, stretch[-1].end)
    numbers = [token for token in tokens if token.terminal == "NUMBER"]
    if numbers and stop in (numbers[0].index, numbers[0].index + 1):
        written = text[numbers[0].start : numbers[0].end]
        return refusal(
            numbers[0], f'"{written}" is not a declared value; check it, or add an alias'
        )
    if strange:
        word = min((word for _, word in strange), key=lambda w: (not w.capital, -w.start))
        return refusal(
            word,
            f'this clue cannot be read: "{text[word.start : word.end]}" is not a declared value; '
            "add it to a category or give it an alias, or reword the clue",
        )
    if sum(token.terminal in PROPERTIES for token in tokens) < 2:
        message = "a clue must tie a value to another value or to a position, and this does not; "
        return Refusal(message + 'to keep it as a note, start the line with "# "', *_span(tokens))
    token = tokens[min(stop, len(tokens) - 2)]
    return refusal(token, "this clue cannot be read from here on; split it into simpler sentences")


def _span(tokens: list[Token]) -> tuple[int, int]:
    return (tokens[0].gap or tokens[0].words)[0].start, tokens[-1].end
