"""The address of a puzzle at puzz.link and its sister sites. prolog/links/ spells the rest."""

import re
from typing import NamedTuple

from .statements import uncommented

_SITES = r"puzz\.link|pzv\.jp|pzprxs\.vercel\.app|pzplus\.tck\.mn"
_LINK = re.compile(
    r"\s*(?:(?:[-*]|\d+[.)])\s+)?(?P<bracket><)?"
    # A `Path` keeps only one of the two slashes.
    rf"(?:https?://?)?(?:www\.)?(?:{_SITES})(?=[/?])[^\s?]*"
    r"(?:\?(?:m\+)?(?P<name>[\w-]*?)(?:_edit|_play)?(?![\w-])(?:/|%2F)?(?P<data>.*?))?"
    r"(?(bracket)>)",
    re.IGNORECASE,
)
_ESCAPE = re.compile(r"%(2[B-F]|3A)", re.IGNORECASE)


class Link(NamedTuple):
    name: str
    """What the site calls the kind."""
    name_start: int
    data: str
    data_start: int


def link_in(text: str) -> Link | None:
    """The link that a line is, if any. It may be an item of a list, and have a comment."""
    head = text[:200].lower()
    if "pz" not in head and "puzz." not in head:
        return None
    if not (match := _LINK.fullmatch(uncommented(text).rstrip())):
        return None
    if match["name"] is None:
        return Link("", match.end(), "", match.end())
    data = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), match["data"])
    return Link(match["name"].lower(), match.start("name"), data, match.start("data"))


def address(text: str) -> str:
    """The link with this after its `?`. A last slash keeps a dot from seeming to end a sentence."""
    return f"https://puzz.link/p?{text}{'/' * text.endswith('.')}"
