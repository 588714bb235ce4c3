"""The words by which a reply stands by an answer, takes it back, or offers another."""

import re


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w'])(?:{pattern})(?![\w'])", re.IGNORECASE)


FINAL = _words(
    "final|finally|definitive|conclusion|the (?:correct|only|unique) (?:answer|solution)"
)
SUPERSEDING = _words(
    "so|thus|therefore|hence|answer|solution|correct(?:ed|ion|ing)?|fix(?:ed|ing)?|revis(?:ed|ing)|"
    "updat(?:ed|ing)|again|redo(?:ing)?|instead|actually|wait|gives?|get|now|result|"
    r"(?:attempt|step|try|pass) \d+|second (?:attempt|try)"
)
DRAFT = _words(
    "try(?! again)|trying(?! again)|suppose|supposing|assume|assuming|what if|draft|"
    "tentative(?:ly)?|(?<!best )guess|so far|for example|example|hypothesis|candidate|"
    "wrong|incorrect|invalid|mistaken|flawed|faulty|tempting|naive|rejected|"
    "(?:first|earlier|previous|initial|failed|rejected) (?:attempt|try|idea|answer)|"
    "is not|isn't"
)
OTHER = _words(
    "either|alternative(?:ly)?|another|equally|(?:could|might|may|can) (?:also|as well)|"
    "also (?:works?|possible|valid|fits?)|"
    r"(?:two|both|several) (?:possib|answer|solution|option)\w*|"
    r"one of (?:these|the following)|"
    r"(?:option|possibility|case|solution|answer) (?:[ab12]|two)(?=\W*$)|"
    "second (?:option|possibility|solution)|the other (?:one|option|possibility|solution)|otherwise"
)
"""Before an answer, these make it one of several."""
UNSURE = _words("or|either|maybe|perhaps|possibly|might|could|may|if|unless|whether|suppose|assume")
DENIAL = _words(r"not|no|never|neither|nor|cannot|\w+n't|except|other than|anyone but")
RELATION = _words(
    "left|right|next|beside|between|before|after|than|adjacent|neighbou?rs?|above|below|says?|said"
)
CHECK = _words(r"check\w*|verif\w+|distinct|different|used|diagonals?|sums?|differences?")

_SUPPORT = _words(
    r"check\w*|verif\w+|expla\w+|reason\w*|because|since|clues?|rules?|constraints?|steps?|each|"
    "every|all|no repeats"
)
_OR_FIRST = re.compile(r"(?:^|[.!?\n(])\W*or\b", re.IGNORECASE)
_FAULT = (
    r"wrong(?:ly)?|incorrect|invalid|mistakes?|errors?|contradict\w*|"
    r"violat\w+|conflict\w*|clash\w*|"
    "fails?|failed|breaks?|broken(?!:)|duplicates?|twice"
)
_NO_FAULT = _words(rf"(?:no|not|never|without|nothing|none|\w+n't)\b[^.,;!\n]{{0,40}}(?:{_FAULT})")
_RETRACTION = _words(
    rf"{_FAULT}|scratch that|ignore|disregard|never mind|retract|withdraw|give up|start over|oops|"
    r"correction|swap\w*|switch\w*|exchanged?|interchang\w+|should(?: \w+)? (?:be|have|read)|"
    r"chang(?:e|ed|ing)|replac\w+|trade|revers\w+|flip\w*|typo|sorry|i meant?|draft|whichever|"
    r"unfortunately|reject\w*|(?:this|that|it)(?: \w+n't| cannot|(?:'s| is| does| will) not)|"
    "moved|ambiguous|decline|(?:both|either) (?:are|is|works?|fits?|could|of (?:them|these))|"
    "other way (?:a)?round|vice versa|alternatively|(?:could|might|may) (?:also|as well|instead)|"
    "try (?:again|another|something)|on reflection|no solution|unsolvable|"
    r"(?:not|cannot|\w+n't) (?:be |quite |the |my |a )*"
    "(?:work|right|correct|valid|fit|hold|met|satisf\\w+|answer|solution|it|final)"
)
_PAUSE = _words("wait|hmm+|hold on|actually|on second thoughts?|reconsider|however")
_CONFIRMATION = _words(
    "works|checks out|holds?|satisfied|satisfies|confirmed|consistent|"
    "(?:is|are|it's|that's) (?:all |indeed )?"
    "(?:correct|right|fine|valid|met|the (?:answer|solution))"
)
_ANNOUNCEMENT = re.compile(
    r"\b(?:answer|(?:final|corrected|revised|updated) (?:solution|grid|table|board|\w+ment))"
    r"[*_]*(?:\s*:|\s+is\b)(?!.*\b(?:above|unique|correct|valid|complete|consistent|shown)\b)",
    re.IGNORECASE,
)
# These speak of other answers, or of none.
_ASIDE = re.compile(
    r"\b(?:let me know|feel free|if you|(?:any|every|all) other|otherwise)\b[^.!?\n]*",
    re.IGNORECASE,
)
_OTHER_CASE = re.compile(r"\bif\b[^.!?\n]*\b(?:were|would)\b[^.!?\n]*", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!?])[*_\"')]*\s+|\n+")


def sentences(text: str) -> list[str]:
    return [part for part in _SENTENCE_END.split(text) if re.search(r"\w", part)]


def last_sentence(text: str) -> str:
    return "".join(sentences(text)[-1:])


def takes_back(after: str, is_short: bool = False) -> bool:
    """Whether the words after an answer withdraw it, change it or leave it in doubt.

    A short answer is often followed by its proof, which finds fault with the other cases.
    """
    text = _NO_FAULT.sub("", _ASIDE.sub("", after))
    text = _OTHER_CASE.sub("", text) if is_short else text
    if _RETRACTION.search(text) or _OR_FIRST.search(text):
        return True
    pauses = list(_PAUSE.finditer(text))
    return bool(pauses) and not confirms(text[pauses[-1].end() :])


def confirms(after: str) -> bool:
    return any(_CONFIRMATION.search(s) and not s.endswith("?") for s in sentences(after))


def supports(after: str) -> bool:
    """Whether the words after an answer show themselves to be its proof or its check."""
    is_ticked = _NO_FAULT.search(after) or re.search("[✓✔✅]", after)
    return bool(is_ticked or _SUPPORT.search(after) or CHECK.search(after)) or confirms(after)


def offers_another(before: str) -> bool:
    """Whether these words bring in an answer as one of several."""
    lead = last_sentence(before)
    return bool(OTHER.search(lead) or _OR_FIRST.search(lead) or re.search(r"\bor\W*$", lead))


def is_draft(before: str) -> bool:
    """Whether these words bring in an answer only to try it, or to reject it."""
    clause = re.split(r"\b(?:so|but|thus|therefore)\b(?! far)|[;—]", last_sentence(before))[-1]
    return bool(DRAFT.search(clause)) and not FINAL.search(clause)


def supersedes(before: str, between: str, opening: str = "") -> bool:
    """Whether a second answer takes the place of a first, given the words before each.

    `opening` is the first line of the second.
    """
    if offers_another(between):
        return False
    if FINAL.search(f"{between} {opening}") or takes_back(between):
        return True
    if OTHER.search(" ".join(sentences(before)[-2:])) or OTHER.search(between):
        return False
    return bool(SUPERSEDING.search(between)) or is_draft(before)


def announces(after: str) -> bool:
    """Whether the words after a solution bring in an answer of their own."""
    return any(_ANNOUNCEMENT.search(s) and not CHECK.search(s) for s in sentences(after))
