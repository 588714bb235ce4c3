import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import pyrules

ROOT = Path(__file__).resolve().parent.parent
EXAMPLES = ROOT / "examples"
ENGINES = ["kernel", "sat", "clpfd"]

_CLUES_PAGE = (ROOT / "docs" / "clues.md").read_text(encoding="utf-8")
GRID = re.search(r"```puz\n(.*?)```", _CLUES_PAGE, re.DOTALL)[1]
FORMS = re.findall(r"^\| ([A-Z].*\.) \| `(.*)` \|$", _CLUES_PAGE, re.MULTILINE)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


def errors_of(text, **options):
    """The errors in a text that must be refused."""
    with pytest.raises(pyrules.InvalidPuzzleError) as caught:
        pyrules.solve(pyrules.loads(text, **options))
    return caught.value.errors


def read(text):
    """The reading of the last clue, without the category before each value."""
    return re.sub(r'(\w+|"[^"]+"):', "", pyrules.loads(text).clues[-1].reading)


def all_solutions(text, engine="auto", **options):
    result = pyrules.solve(pyrules.loads(text, **options), limit=None, engine=engine)
    assert result.count == len(result.solutions)
    return sorted(result.solutions, key=json.dumps)


def hear_interrupts():
    """For `preexec_fn`: a test runner in the background would pass on an ignored SIGINT."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Ran:
    def __init__(self, done):
        self.status, self.out, self.err = done.returncode, done.stdout, done.stderr
        assert "Traceback" not in self.err

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(tmp_path):
    """Run the command in a process of its own, in an empty folder."""

    def run(*arguments, stdin="", **options):
        command = [sys.executable, "-m", "pyrules", *map(str, arguments)]
        options |= {"capture_output": True, "encoding": "utf-8", "timeout": 120}
        return Ran(subprocess.run(command, input=stdin, cwd=tmp_path, **options))

    return run


@pytest.fixture(scope="session")
def prolog():
    from pyrules._bridge import runtime

    janus = runtime.start()
    janus.consult(str(ROOT / "tests" / "prolog" / "readers.pl"))
    return janus


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("Chromium is not on the PATH; .ci/run installs Debian's")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def tab(browser):
    context = browser.new_context(viewport={"width": 390, "height": 800}, has_touch=True)
    page, errors = context.new_page(), []
    page.set_default_timeout(30_000)
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    context.close()
    assert errors == []


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    from marionette import started

    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if not path:
        pytest.skip("Firefox is not on the PATH; .ci/run installs Debian's")
    with started(path, tmp_path_factory.mktemp("firefox")) as driven:
        yield driven
