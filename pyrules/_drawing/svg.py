"""Shapes as SVG."""

from collections.abc import Iterable, Sequence
from html import escape

from .shapes import COLOURS, Path, Shape, paced
from .sheet import Sheet

# Browsers lay out very small fonts badly, so a square is this many units.
SCALE = 40
_FONTS = "Helvetica, Arial, 'Liberation Sans', 'Noto Sans', sans-serif"


def _n(number: float) -> str:
    return f"{round(number * SCALE, 1):g}"


def elements(shapes: Iterable[Shape]) -> str:
    """Each has a class for its colour, by which a page can restyle it."""
    parts = []
    for shape in paced(shapes):
        colour = COLOURS[shape.colour]
        paint = f'class="fill-{shape.colour}" fill="{colour}"'
        if isinstance(shape, Path):
            points = " ".join(f"{_n(x)},{_n(y)}" for x, y in shape.points)
            if shape.weight:
                ends = 'stroke-dasharray="3 2"' if shape.dashed else 'stroke-linecap="square"'
                paint = f'class="line-{shape.colour}" fill="none" stroke="{colour}" {ends}'
                paint += f' stroke-width="{_n(shape.weight)}"'
            parts.append(f'<polyline points="{points}" {paint}/>')
            continue
        place = f"translate({_n(shape.x)} {_n(shape.y)}){' rotate(-90)' * shape.upright}"
        paint += ' font-weight="bold"' * shape.bold
        parts.append(
            f'<text transform="{place}" y="{_n(shape.size * 0.35)}" font-size="{_n(shape.size)}" '
            f'text-anchor="{shape.anchor}" {paint}>{escape(shape.text)}</text>'
        )
    return "\n".join(parts)


def svg(sheets: Sequence[Sheet], title: str, width: int = 720) -> str:
    """The sheets, one below another, each as wide as the whole."""
    groups, top = [], 0.0
    for sheet in sheets:
        zoom = width / (sheet.width * SCALE)
        place = f"translate(0 {top:.1f}) scale({zoom:.4f})"
        groups.append(f'<g transform="{place}">\n{elements(sheet.shapes)}\n</g>')
        top += sheet.height * SCALE * zoom
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{top:.0f}" '
        f'viewBox="0 0 {width} {top:.0f}" font-family="{_FONTS}" role="img">\n'
        f'<title>{escape(title)}</title>\n<rect width="100%" height="100%" fill="#fff"/>\n'
        + "\n".join(groups)
        + "\n</svg>\n"
    )
