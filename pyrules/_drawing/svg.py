"""Shapes as SVG."""

from collections.abc import Iterable, Sequence
from html import escape

from .shapes import COLOURS, Circle, Shape, Text, paced
from .sheet import Sheet

# Browsers lay out very small fonts badly, so a square is this many units.
SCALE = 40
_FONTS = "Helvetica, Arial, 'Liberation Sans', 'Noto Sans', sans-serif"


def _n(number: float) -> str:
    return f"{round(number * SCALE, 1):g}"


def elements(shapes: Iterable[Shape]) -> str:
    """Each has a class for its colour, by which a page can restyle it."""
    return "\n".join(map(_element, paced(shapes)))


def _element(shape: Shape) -> str:
    colour = COLOURS[shape.colour]
    paint = f'class="fill-{shape.colour}" fill="{colour}"'
    if isinstance(shape, Text):
        where = f"translate({_n(shape.x)} {_n(shape.y)}){' rotate(-90)' * shape.upright}"
        paint += ' font-weight="bold"' * shape.bold
        return (
            f'<text transform="{where}" y="{_n(shape.size * 0.35)}" font-size="{_n(shape.size)}" '
            f'text-anchor="{shape.anchor}" {paint}>{escape(shape.text)}</text>'
        )
    if shape.weight:
        paint = f'class="line-{shape.colour}" fill="none" stroke="{colour}"'
        paint += f' stroke-width="{_n(shape.weight)}"'
    if isinstance(shape, Circle):
        return f'<circle cx="{_n(shape.x)}" cy="{_n(shape.y)}" r="{_n(shape.radius)}" {paint}/>'
    if shape.rounded:
        paint += ' stroke-linecap="round" stroke-linejoin="round"'
    elif shape.weight:
        dashes = " ".join(map(_n, shape.dashes))
        paint += f' stroke-dasharray="{dashes}"' if dashes else ' stroke-linecap="square"'
    points = " ".join(f"{_n(x)},{_n(y)}" for x, y in shape.points)
    return f'<polyline points="{points}" {paint}/>'


def svg(sheets: Sequence[Sheet], title: str, width: int = 720) -> str:
    """The sheets, one below another, each as wide as the whole."""
    groups, top = [], 0.0
    for sheet in sheets:
        zoom = width / (sheet.width * SCALE)
        transform = f"translate(0 {top:.1f}) scale({zoom:.4f})"
        groups.append(f'<g transform="{transform}">\n{elements(sheet.shapes)}\n</g>')
        top += sheet.height * SCALE * zoom
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{top:.0f}" '
        f'viewBox="0 0 {width} {top:.0f}" font-family="{_FONTS}" role="img">\n'
        f'<title>{escape(title)}</title>\n<rect width="100%" height="100%" fill="#fff"/>\n'
        + "\n".join(groups)
        + "\n</svg>\n"
    )
