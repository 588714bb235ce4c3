"""From words to tokens: values first, then idioms, then the words of logic."""

from collections.abc import Iterator

from .grid import Grid
from .lexicon import Logic, lexicon
from .mentions import DERIVED, EXACT, Finder, Mention
from .quantities import scan
from .tokens import Token, texts
from .words import Word, split

_STOPS = frozenset(".?!;")
_MARKS = frozenset("-\"'`()[]*_")


def sentences(text: str, grid: Grid, finder: Finder) -> Iterator[list[Token]]:
    """The tokens of each sentence. The last is END, which holds the closing mark."""
    words = _with_idioms(split(text), grid, finder)
    plain = texts(words)
    tokens: list[Token] = []
    gap: list[Word] = []
    index = 0
    while index < len(words):
        word = words[index]
        end, token = _token_at(words, plain, index, grid, finder)
        if token is None and word.text in _STOPS and not _is_abbreviation(words, index):
            token = Token("END", [word])
        if token:
            token.gap, gap = gap, []
            tokens.append(token)
        elif word.text not in _MARKS and word.text != ".":
            gap.append(word)
        if token and token.terminal == "END":
            if len(tokens) > 1 or token.gap:
                yield tokens
            tokens = []
        index = end
    if tokens or gap:
        yield [*tokens, Token("END", [Word("", len(text), len(text))], gap=gap)]


def _is_abbreviation(words: list[Word], index: int) -> bool:
    if words[index].text != "." or index in (0, len(words) - 1):
        return False
    before, after = words[index - 1], words[index + 1]
    initial = len(before.text) == 1 and index > 1 and "." in texts(words[index - 2 : index + 3 : 4])
    return (
        before.text in lexicon().titles
        or initial
        or (after.text.isalpha() and _is_cut(words, index))
    )


def _is_cut(words: list[Word], index: int) -> bool:
    """Whether a word such as "lbs." is cut short, and the sentence goes on."""
    before, after = words[index - 1], words[index + 1]
    return not after.capital and len(before.text) < 4 and before.text in (*lexicon().units, "sq")


def _with_idioms(words: list[Word], grid: Grid, finder: Finder) -> list[Word]:
    """The words with each idiom reworded. An idiom may hold a value, but is never part of one."""
    plain = texts(words)
    units: list[list[Word]] = []
    keys: list[str] = []
    index = 0
    while index < len(words):
        mention = finder.at(words, plain, index)
        end = mention.end if mention and min(mention.values.values()) < DERIVED else None
        units.append(words[index : end or index + 1])
        keys.append("_" if end else plain[index])
        index = end or index + 1
    reworded: list[Word] = []
    index = 0
    while index < len(units):
        found = grid.own_idioms.at(keys, index) or lexicon().idioms.at(keys, index)
        if not found:
            reworded += units[index]
            index += 1
            continue
        end, replacement = found
        start, stop = units[index][0].start, units[end - 1][-1].end
        for part in replacement:
            if part in ("_", "*"):
                reworded += units[keys.index("_", index) if part == "_" else end - 1]
            else:
                reworded.append(Word(part, start, stop))
        index = end
    return reworded


def _token_at(
    words: list[Word], plain: list[str], start: int, grid: Grid, finder: Finder
) -> tuple[int, Token | None]:
    mention = finder.at(words, plain, start)
    if mention and _is_agent_of_value(words, plain, start, mention, finder):
        mention = None
    if mention and _is_plain_word(words, start, mention, grid, finder):
        mention = None
    found = grid.own_logic.at(plain, start) or lexicon().logic.at(plain, start)
    if plain[start] in lexicon().shunning and not grid.in_label(plain[start]):
        found = found or (start + 1, Logic("NOT", "shunning"))
    if found and mention and found[0] <= mention.end:
        found = found if min(mention.values.values()) == DERIVED and not mention.quantity else None
    if found and not _hides_value(words, plain, start, found, finder):
        end, (terminal, meaning) = found
        return end, Token(terminal, words[start:end], meaning)
    if mention:
        end = mention.end
        is_cut = any(value[2].endswith(".") for value in mention.values)
        end += is_cut and plain[end : end + 1] == ["."] and end + 1 < len(words)
        return end, Token("VALUE", words[start:end], mention)
    if quantity := scan(plain, start):
        kind = quantity[0].kind
        is_name = kind in ("month name", "weekday") and quantity[1] == start + 1
        is_name = is_name or (kind == "date" and grid.in_label(plain[start]))
        if not is_name:
            terminal = "ORDINAL" if quantity[0].kind == "ordinal" else "NUMBER"
            return quantity[1], Token(terminal, words[start : quantity[1]], quantity[0])
    if plain[start] in ("last", "final"):
        return start + 1, Token("ORDINAL", [words[start]])
    return start + 1, None


def _hides_value(
    words: list[Word], plain: list[str], start: int, found: tuple[int, Logic], finder: Finder
) -> bool:
    """Whether a phrase of logic would swallow a value: declared values come first."""
    end, logic = found
    for index in range(start + 1, end):
        mention = finder.at(words, plain, index)
        if mention and min(mention.values.values()) == EXACT:
            is_place = logic.terminal == "PLACE" and mention.end == end
            if mention.end > end or is_place:
                return True
    return False


def _is_agent_of_value(
    words: list[Word], plain: list[str], start: int, mention: Mention, finder: Finder
) -> bool:
    """Whether this is the driver of "the Ford driver", who does not mention driving."""
    if plain[start] not in lexicon().persons or min(mention.values.values()) != DERIVED:
        return False
    earlier = (finder.at(words, plain, index) for index in range(max(start - 4, 0), start))
    return any(other and other.end == start for other in earlier)


def _is_plain_word(
    words: list[Word], start: int, mention: Mention, grid: Grid, finder: Finder
) -> bool:
    """Whether a word that is also a value, such as A or Will, is used here as a plain word."""
    known = lexicon()
    word = words[start].text
    rest = words[mention.end :]
    if mention.end > start + 1 or not rest or not rest[0].text[0].isalnum():
        return False
    before = words[start - 1].text if start else ""
    following = rest[0].text
    if word in ("will", "may", "can", "do"):
        modal = following in ("be", "not", "have") or known.verbs.get(following) == "base"
        return modal and before not in known.prepositions | known.determiners
    plain = texts(words)
    if word in ("little", "bit", "lot") and before == "a":
        return known.logic.at(plain, start + 1) is not None
    if word in known.determiners | known.prepositions | {"one"}:
        if before in known.determiners and word != "one":
            return False
        if finder.at(words, plain, start + 1):
            return not words[start].capital or (start == 0 and word != "one")
        is_verb = known.verbs.get(following) in ("s", "past") or following in known.function_words
        is_logic = known.logic.at(plain, start + 1) is not None
        return word != "one" and not (is_verb or is_logic or (words[start].capital and start > 0))
    if min(mention.values.values()) == DERIVED and word in known.verbs:
        # "drives the Ford" does not mention the driver.
        has_preposition = following in known.prepositions
        at = start + 1 + has_preposition
        at += plain[at : at + 1] in (["the"], ["a"], ["an"])
        other = finder.at(words, plain, at) if at < len(words) else None
        if other and has_preposition:
            return any(grid.cue(value[1], word) for value in other.values)
        return other is not None
    return False
