"""Every example in the README and the docs is run.

A block that opens with "```puz NAME" or "```prolog NAME" is saved under that name. The commands
of a `console` block and the statements of a `pycon` block must print what the page shows, where
"..." stands for anything. With UPDATE_DOCS=1, console output is written back to the page.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import EXAMPLES, ROOT

import pyrules

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def shell(command):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    command = command.replace("./run ", "")
    return subprocess.run(command, shell=True, env=environment, encoding="utf-8", **pipes).stdout


def replayed(session):
    parts = []
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE):
        printed = shell(command)
        matches = doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS)
        parts.append(f"$ {command}\n{shown if matches else printed}")
    return "".join(parts)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_on_the_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(EXAMPLES, "examples")
    Path("prolog").symlink_to(ROOT / "prolog")
    names = {}

    def run(block):
        language, name, body = block.groups()
        if language == "console":
            return f"```console\n{replayed(body)}```"
        if name.startswith("examples/"):
            assert body == Path(name).read_text()
        elif name:
            Path(name).write_text(body, encoding="utf-8")
        elif language == "puz":
            assert pyrules.solve(pyrules.loads(body, folder=tmp_path)).found
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(body, names, page.name, None, 0)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
            assert not runner.run(test, clear_globs=False).failed
            names.update(test.globs)
        return block[0]

    text = page.read_text(encoding="utf-8")
    current = BLOCK.sub(run, text)
    if os.environ.get("UPDATE_DOCS"):
        page.write_text(current, encoding="utf-8")
    else:
        assert current == text


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
