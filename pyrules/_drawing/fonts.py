"""Which font sets each letter of a PDF."""

import os
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont

from .._errors import RequestError

_FOLDERS = ("/usr/share/fonts", "/Library/Fonts", "/System/Library/Fonts", "C:/Windows/Fonts")
_FILES = ("DejaVuSans.ttf", "Arial Unicode.ttf", "arial.ttf", "NotoSans*-Regular.ttf")
# PDF readers have these fonts, so nothing need be embedded. Each has the letters of an encoding.
# GBK holds Traditional Chinese too, for which ReportLab's own font has the wrong table.
_READER_FONTS = (
    ("gb2312", "STSong-Light"),
    ("shift_jis", "HeiseiKakuGo-W5"),
    ("euc_kr", "HYGothic-Medium"),
    ("gbk", "STSong-Light"),
)


def fonts_for(letters: Iterable[str]) -> dict[str, str]:
    """The name of a registered font for each of the letters that Helvetica lacks."""
    left = {letter for letter in letters if not letter.encode("cp1252", "ignore")}
    chosen: dict[str, str] = {}
    installed = _installed(_own_font())
    while left and (font := next(installed, None)):
        if found := {letter for letter in left if font.face.charToGlyph.get(ord(letter))}:
            pdfmetrics.registerFont(font)
            chosen |= dict.fromkeys(found, font.fontName)
            left -= found
    while left:
        # The font that has the most goes first, so that one language is set in one style.
        offers = [
            ({letter for letter in left if letter.encode(encoding, "ignore")}, name)
            for encoding, name in _READER_FONTS
        ]
        found, name = max(offers, key=lambda offer: len(offer[0]))
        if not found:
            remedy = "set PYRULES_FONT to a .ttf file that does, or write .svg or .html"
            raise RequestError(f'no font has "{min(left)}" (U+{ord(min(left)):04X}); {remedy}')
        pdfmetrics.registerFont(UnicodeCIDFont(name))
        chosen |= dict.fromkeys(found, name)
        left -= found
    return chosen


def _own_font() -> TTFont | None:
    path = os.path.expanduser(os.environ.get("PYRULES_FONT", ""))
    font = _true_type(path) if os.path.isfile(path) else None
    if path and not font:
        fault = "is no TrueType font that may be embedded" if os.path.exists(path) else "is missing"
        raise RequestError(
            f"PYRULES_FONT names {path}, which {fault}; name a .ttf file, or unset it"
        )
    return font


def _installed(first: TTFont | None) -> Iterator[TTFont]:
    paths = (p for name in _FILES for root in _FOLDERS for p in sorted(Path(root).rglob(name)))
    yield from filter(None, [first])
    yield from filter(None, (_true_type(str(path)) for path in paths))


@cache
def _true_type(path: str) -> TTFont | None:
    try:
        return TTFont(path, path)
    except Exception:  # A damaged file fails in whatever way its parser happens to.
        return None
