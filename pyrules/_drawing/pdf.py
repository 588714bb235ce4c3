"""Sheets as a PDF booklet, with ReportLab."""

import io
import os
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path as File

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from .._errors import RequestError
from .shapes import COLOURS, Path, Text
from .sheet import Sheet

# Sheets on a page: columns and rows.
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
_MARGIN, _GAP, _LARGEST_SQUARE = 42, 12, 56
_FONT_FOLDERS = ("/usr/share/fonts", "/Library/Fonts", "/System/Library/Fonts", "C:/Windows/Fonts")
_FONT_FILES = ("DejaVuSans.ttf", "Arial Unicode.ttf", "arial.ttf", "NotoSans*-Regular.ttf")
# Every PDF reader has fonts for these, so nothing need be embedded.
_READER_FONTS = {
    "gb2312": "STSong-Light",
    "shift_jis": "HeiseiKakuGo-W5",
    "euc_kr": "HYGothic-Medium",
}


def pdf(sections: Sequence[tuple[Sequence[Sheet], int]], title: str, paper: str) -> bytes:
    """Each section starts on a new page, and has so many sheets to a page."""
    page_width, page_height = size = LETTER if paper == "letter" else A4
    data = io.BytesIO()
    canvas = Canvas(data, pagesize=size, invariant=1)
    canvas.setTitle(title)
    for sheets, per_page in sections:
        columns, rows = GRIDS[per_page]
        width, height = (page_width - 2 * _MARGIN) / columns, (page_height - 2 * _MARGIN) / rows
        for start in range(0, len(sheets), per_page):
            for index, sheet in enumerate(sheets[start : start + per_page]):
                zoom = min(
                    (width - _GAP) / sheet.width, (height - _GAP) / sheet.height, _LARGEST_SQUARE
                )
                row, column = divmod(index, columns)
                canvas.saveState()
                left = _MARGIN + column * width + (width - sheet.width * zoom) / 2
                canvas.translate(left, page_height - _MARGIN - row * height)
                canvas.scale(zoom, zoom)
                for shape in sheet.shapes:
                    _path(canvas, shape) if isinstance(shape, Path) else _text(canvas, shape)
                canvas.restoreState()
            canvas.setFont("Helvetica", 9)
            canvas.drawCentredString(page_width / 2, _MARGIN / 2, str(canvas.getPageNumber()))
            canvas.showPage()
    canvas.save()
    return data.getvalue()


def _path(canvas: Canvas, shape: Path) -> None:
    path = canvas.beginPath()
    for index, (x, y) in enumerate(shape.points):
        (path.lineTo if index else path.moveTo)(x, -y)
    canvas.setFillColor(COLOURS[shape.colour])
    canvas.setStrokeColor(COLOURS[shape.colour])
    canvas.setLineWidth(shape.weight)
    canvas.setLineCap(0 if shape.dashed else 2)
    canvas.setDash([0.075, 0.05] if shape.dashed else [])
    canvas.drawPath(path, stroke=int(bool(shape.weight)), fill=int(not shape.weight))


def _text(canvas: Canvas, shape: Text) -> None:
    plain = "Helvetica-Bold" if shape.bold else "Helvetica"
    runs = [(font or plain, "".join(letters)) for font, letters in groupby(shape.text, _font_for)]
    widths = [pdfmetrics.stringWidth(text, font, shape.size) for font, text in runs]
    x = -sum(widths) * {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
    canvas.saveState()
    canvas.translate(shape.x, -shape.y)
    canvas.rotate(90 * shape.upright)
    canvas.setFillColor(COLOURS[shape.colour])
    for (font, text), width in zip(runs, widths, strict=True):
        canvas.setFont(font, shape.size)
        canvas.drawString(x, -0.35 * shape.size, text)
        x += width
    canvas.restoreState()


@cache
def _font_for(letter: str) -> str | None:
    """The name of a font that has the letter; None if Helvetica does."""
    if letter.encode("cp1252", "ignore"):
        return None
    for path in _font_files():
        font = _true_type(path)
        if font and ord(letter) in font.face.charToGlyph:
            pdfmetrics.registerFont(font)
            return path
    for encoding, name in _READER_FONTS.items():
        if letter.encode(encoding, "ignore"):
            pdfmetrics.registerFont(UnicodeCIDFont(name))
            return name
    raise RequestError(f'no font has "{letter}"; set PYRULES_FONT to a .ttf file that does')


def _font_files() -> Iterator[str]:
    yield from filter(None, [os.environ.get("PYRULES_FONT")])
    for name in _FONT_FILES:
        for folder in _FONT_FOLDERS:
            yield from map(str, sorted(File(folder).rglob(name)))


@cache
def _true_type(path: str) -> TTFont | None:
    try:
        return TTFont(path, path)
    except (TTFError, OSError):
        return None
