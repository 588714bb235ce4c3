"""Pages as a PDF, with ReportLab."""

import io
from collections.abc import Mapping, Sequence
from itertools import groupby

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from .fonts import fonts_for
from .shapes import COLOURS, Circle, Path, Text, paced, text_width
from .sheet import Sheet

_FONTS = {False: "Helvetica", True: "Helvetica-Bold"}


def measure(text: str, size: float, bold: bool) -> float:
    """The width of the text: exact in Helvetica, and generous for letters that it lacks."""
    others = "".join(letter for letter in text if not letter.encode("cp1252", "ignore"))
    own = text.encode("cp1252", "ignore").decode("cp1252")
    return float(pdfmetrics.stringWidth(own, _FONTS[bold], size)) + 1.15 * text_width(others, size)


def pdf(pages: Sequence[Sheet], title: str) -> bytes:
    """The pages are in points."""
    shapes = (shape for page in pages for shape in page.shapes)
    fonts = fonts_for("".join(shape.text for shape in shapes if isinstance(shape, Text)))
    data = io.BytesIO()
    canvas = Canvas(data, invariant=1)
    canvas.setTitle(title)
    for page in pages:
        canvas.setPageSize((page.width, page.height))
        canvas.translate(0, page.height)
        for shape in paced(page.shapes):
            _text(canvas, shape, fonts) if isinstance(shape, Text) else _path(canvas, shape)
        canvas.showPage()
    canvas.save()
    return data.getvalue()


def _path(canvas: Canvas, shape: Path | Circle) -> None:
    path = canvas.beginPath()
    if isinstance(shape, Circle):
        path.circle(shape.x, -shape.y, shape.radius)
        dashes, rounded = [], True
    else:
        for index, (x, y) in enumerate(shape.points):
            (path.lineTo if index else path.moveTo)(x, -y)
        dashes, rounded = shape.dashes, shape.rounded
    canvas.setFillColor(COLOURS[shape.colour])
    canvas.setStrokeColor(COLOURS[shape.colour])
    canvas.setLineWidth(shape.weight)
    canvas.setLineCap(0 if dashes else 1 if rounded else 2)
    canvas.setLineJoin(1 if rounded else 0)
    canvas.setDash(dashes)
    canvas.drawPath(path, stroke=int(bool(shape.weight)), fill=int(not shape.weight))


def _text(canvas: Canvas, shape: Text, fonts: Mapping[str, str]) -> None:
    plain = _FONTS[shape.bold]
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
