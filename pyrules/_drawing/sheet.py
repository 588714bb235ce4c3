"""A puzzle with its title and clues, as it would stand in a magazine."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from .figures import scene_shapes
from .scene import Scene
from .shapes import Path, Shape, Text, bounds, fitted, paced, text_width


@dataclass(frozen=True)
class Sheet:
    shapes: list[Shape]
    width: float
    height: float


def framed(shapes: list[Shape], margin: float) -> Sheet:
    left, top, right, bottom = bounds(shapes)
    moved = [shape.moved(margin - left, margin - top) for shape in paced(shapes)]
    return Sheet(moved, right - left + 2 * margin, bottom - top + 2 * margin)


def title_of(scene: Scene) -> str:
    puzzle = scene.layout.puzzle
    return puzzle.title or puzzle.kind.replace("-", " ").capitalize()


def listed_clues(scene: Scene) -> list[tuple[int, str]]:
    """The key and the text of each clue that is not drawn, with its number if it has one."""
    puzzle = scene.layout.puzzle
    if outline := puzzle._program.outline:
        return list(outline.statements)
    clues = []
    for key, clue in puzzle._clues_by_key().items():
        number = re.match(r"\s*(\d+)[.)]\s", puzzle._program.lines.get(clue.line, ""))
        if key not in scene.drawn_lines:
            clues.append((key, f"{number[1]}. {clue.text}" if number else clue.text))
    return clues


def sheet(scene: Scene, title: str, values: Mapping[int, int] | None, words: bool = True) -> Sheet:
    """With `values` the answer is shown; without `words`, only the title and the picture."""
    puzzle = scene.layout.puzzle
    picture = framed(scene_shapes(scene, values), 0.05)
    width = max(picture.width, 8 if words else 0)
    size = width / 44 if puzzle.categories else width / 34
    shapes: list[Shape] = [
        Text(0, size, title, fitted(title, width, size * 1.9), "start", bold=True)
    ]
    y = size * 3.2

    def write(paragraphs: list[str], x: float, y: float, room: float, bold: bool = False) -> float:
        for paragraph in paced(paragraphs):
            for index, line in enumerate(_wrapped(paragraph, room / size - 1.5)):
                hang = size * 1.3 if index and paragraph[0].isdigit() else 0
                shapes.append(Text(x + hang, y, line, size, "start", bold=bold))
                y += size * 1.3
            y += size * 0.3
        return y

    y = write([text for text in (puzzle.story, scene.caption) if text and words], 0, y, width)
    shapes += [shape.moved((width - picture.width) / 2, y) for shape in paced(picture.shapes)]
    y += picture.height + size * 2
    if words:
        clues = [text for _, text in listed_clues(scene)]
        columns = 2 if len(clues) > 7 else 1
        each = -(-len(clues) // columns)
        room = width / columns
        y = max(write(clues[n * each : (n + 1) * each], n * room, y, room) for n in range(columns))
        write(puzzle._asked(), 0, y + size / 2, width, bold=True)
    # A point at the right keeps a small picture in the middle.
    return framed([*shapes, Path(((width, 0),))], size)


def _wrapped(text: str, room: float) -> Iterator[str]:
    line = ""
    for word in re.findall(r"\S{1,18}\s*", text):
        if line and text_width(line + word, 1) > room:
            yield line.rstrip()
            line = ""
        line += word
    yield line
