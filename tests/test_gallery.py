"""docs/gallery.md is made from the kinds' descriptions and examples. UPDATE_DOCS=1 writes it."""

import os
import textwrap

from conftest import EXAMPLES, ROOT
from test_kinds import example

import pyrules
from pyrules._bridge.kinds import all_kinds
from pyrules._drawing.figures import scene_shapes
from pyrules._drawing.scene import scene_of
from pyrules._drawing.sheet import framed
from pyrules._drawing.svg import svg
from pyrules._services.answers import assigned
from pyrules._wording import among, listed

OPENING = """\
# Gallery

Each kind with a board, as its example is drawn with the answer in blue. [Kinds](kinds.md) has the
notation in full. This page is made from the kinds' own descriptions, by
`UPDATE_DOCS=1 ./run pytest tests/test_gallery.py`.
"""


def picture(kind):
    puzzle = example(kind.name)
    scene = scene_of(puzzle, None)
    shapes = scene_shapes(scene, assigned(scene.layout, pyrules.solve(puzzle).solutions[0])[0])
    sheet = framed(shapes, 0.2)
    return svg([sheet], puzzle.title, min(420, round(32 * sheet.width)))


def entry(kind):
    sizes = kind.sizes
    words = [*dict(kind.directives), *["regions"] * ("regions" in kind.notation)]
    facts = {
        "Also called": listed(kind.other_names, "or") if kind.other_names else "",
        "On the board": "; ".join(t if " " in t else f"`{t}`" for t in kind.tokens),
        "Its own lines": ", ".join(f"`{word}`" for word in words),
        "Generated": f"size {among(sizes.sides)}, by default {sizes.usual}"
        * ("rows" in kind.options and len(sizes.sides) > 1),
        "Difficulties": kind.grade_words * bool(kind.options),
        "Example": f"[{example(kind.name).title}](../examples/{kind.name}.puz)",
    }
    lines = [f"## {kind.name}", "", f"![A solved {kind.name} puzzle](gallery/{kind.name}.svg)", ""]
    lines += [textwrap.fill(kind.rules, 110), ""]
    lines += [f"- {name}: {text}".replace("\\", "\\\\") for name, text in facts.items() if text]
    return "\n".join(lines) + "\n"


def test_the_gallery_is_current():
    kinds = [
        kind
        for kind in all_kinds()
        if "no_board" not in kind.notation and (EXAMPLES / f"{kind.name}.puz").exists()
    ]
    files = {f"gallery/{kind.name}.svg": picture(kind) for kind in kinds}
    files["gallery.md"] = "\n".join([OPENING, *map(entry, kinds)])
    for name, text in files.items():
        path = ROOT / "docs" / name
        if os.environ.get("UPDATE_DOCS"):
            path.write_text(text, encoding="utf-8")
        assert path.read_text(encoding="utf-8") == text, name
    assert len(files) == len(list((ROOT / "docs" / "gallery").iterdir())) + 1
