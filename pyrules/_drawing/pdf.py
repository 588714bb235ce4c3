"""Sheets as a PDF booklet, with ReportLab."""

import io
from collections.abc import Mapping, Sequence
from itertools import groupby

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from .fonts import fonts_for
from .shapes import COLOURS, Circle, Path, Text, paced
from .sheet import Sheet

# Sheets on a page: columns and rows.
_COLUMNS_AND_ROWS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
_MARGIN, _GAP, _LARGEST_SQUARE = 42, 12, 56


def pdf(sections: Sequence[tuple[Sequence[Sheet], int]], title: str, paper: str) -> bytes:
    """Each section starts on a new page, and has so many sheets to a page."""
    page_width, page_height = size = LETTER if paper == "letter" else A4
    shapes = (shape for sheets, _ in sections for sheet in sheets for shape in sheet.shapes)
    fonts = fonts_for("".join(shape.text for shape in shapes if isinstance(shape, Text)))
    data = io.BytesIO()
    canvas = Canvas(data, pagesize=size, invariant=1)
    canvas.setTitle(title)
    for sheets, per_page in sections:
        columns, rows = _COLUMNS_AND_ROWS[per_page]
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
                for shape in paced(sheet.shapes):
                    _text(canvas, shape, fonts) if isinstance(shape, Text) else _path(canvas, shape)
                canvas.restoreState()
            canvas.setFont("Helvetica", 9)
            canvas.drawCentredString(page_width / 2, _MARGIN / 2, str(canvas.getPageNumber()))
            canvas.showPage()
    canvas.save()
    return data.getvalue()


def _path(canvas: Canvas, shape: Path | Circle) -> None:
    path = canvas.beginPath()
    if isinstance(shape, Circle):
        path.circle(shape.x, -shape.y, shape.radius)
        dashed, rounded = False, True
    else:
        for index, (x, y) in enumerate(shape.points):
            (path.lineTo if index else path.moveTo)(x, -y)
        dashed, rounded = shape.dashed, shape.rounded
    canvas.setFillColor(COLOURS[shape.colour])
    canvas.setStrokeColor(COLOURS[shape.colour])
    canvas.setLineWidth(shape.weight)
    canvas.setLineCap(0 if dashed else 1 if rounded else 2)
    canvas.setLineJoin(1 if rounded else 0)
    canvas.setDash([0.075, 0.05] if dashed else [])
    canvas.drawPath(path, stroke=int(bool(shape.weight)), fill=int(not shape.weight))


def _text(canvas: Canvas, shape: Text, fonts: Mapping[str, str]) -> None:
    plain = "Helvetica-Bold" if shape.bold else "Helvetica"
    runs = [(font or plain, "".join(letters)) for font, letters in groupby(shape.text, fonts.get)]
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
