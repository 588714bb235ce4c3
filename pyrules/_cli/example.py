"""`pyrules example`."""

import re
import sys
from argparse import Namespace
from textwrap import shorten

from .._errors import RequestError
from .._puzzle import LOGIC_GRID
from .._report.style import Style, table
from .._resources import EXAMPLES
from .._wording import did_you_mean
from .exits import FINE
from .output import print_whole


def run(options: Namespace) -> int:
    paths = {path.name.removesuffix(".puz"): path for path in sorted(EXAMPLES.glob("*.p*"))}
    texts = {name: path.read_text(encoding="utf-8") for name, path in paths.items()}
    if options.name is None:
        rows = [["Name", "Kind", "Title"], *([name, *_about(name, t)] for name, t in texts.items())]
        print(*table(rows, Style.of(sys.stdout)), sep="\n")
        print("\nTo solve one: pyrules example einstein | pyrules solve -")
        return FINE
    name = options.name.removesuffix(".puz")
    if name not in texts:
        remedy = did_you_mean(name, texts, "`pyrules example` lists them")
        raise RequestError(f'there is no example "{name}"{remedy}')
    print_whole(texts[name])
    for needed in re.findall(r'^use "(.+)"', texts[name], re.MULTILINE):
        print(f"It needs its rules beside it: pyrules example {needed} > {needed}", file=sys.stderr)
    return FINE


def _about(name: str, text: str) -> tuple[str, str]:
    if header := re.search(r'^puzzle (\S+) "(.*)"', text, re.MULTILINE):
        return header[1], header[2]
    if name.endswith(".pl"):
        return "Prolog", text.partition("\n")[0].strip("% .")
    return LOGIC_GRID, shorten(text, 40, placeholder=" ...")
