"""The cache, the wheel's contents, and the shape of the code."""

import ast
import os
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name

from conftest import EXAMPLES, ROOT

SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): path.read_text(encoding="utf-8")
    for path in (ROOT / "pyrules").rglob("*.py")
}


def test_only_the_bridge_imports_janus():
    assert [name for name, text in SOURCES.items() if "import janus" in text] == [
        "pyrules._bridge.runtime"
    ]


def test_imports_point_one_way():
    graph = {
        name: [
            resolve_name("." * node.level + (node.module or ""), name.rpartition(".")[0])
            for node in ast.parse(text).body
            if isinstance(node, ast.ImportFrom) and node.level
        ]
        for name, text in SOURCES.items()
    }
    assert len(list(TopologicalSorter(graph).static_order())) >= len(SOURCES)
    inner = [name for name in graph if not re.match(r"pyrules\.(_cli|_web|__main__)", name)]
    assert [name for name in inner if re.search("_cli|_web", " ".join(graph[name]))] == []


def test_a_kind_imports_only_libraries():
    for path in (ROOT / "prolog" / "kinds").glob("*.pl"):
        imported = re.findall(
            r"^:- (?:use_module|autoload)\(([^,)]+)", path.read_text(), re.MULTILINE
        )
        assert {name for name in imported if not name.startswith("library(")} <= {"'../pyrules'"}


def solving(cache):
    command = [sys.executable, "-m", "pyrules", "solve", EXAMPLES / "einstein.puz"]
    environment = os.environ | {"XDG_CACHE_HOME": str(cache)}
    return subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )


def is_solved(process):
    out, err = process.communicate(timeout=120)
    return (b"German" in out, err, process.returncode) == (True, b"", 0)


def test_the_cache_survives_two_first_runs_and_damage(tmp_path):
    assert all(map(is_solved, [solving(tmp_path), solving(tmp_path)]))
    entries = [path for path in tmp_path.rglob("*") if path.suffix in (".qlf", ".pickle")]
    assert len(entries) >= 4
    for path in entries:
        path.write_bytes(path.read_bytes()[:-40])
    assert is_solved(solving(tmp_path))
    assert is_solved(solving(tmp_path))


def test_no_cache_is_needed(tmp_path):
    (tmp_path / "file").touch()
    assert is_solved(solving(tmp_path / "file"))


def test_a_relative_cache_folder_is_ignored(tmp_path, monkeypatch):
    from pyrules._cache import cache_folder

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CACHE_HOME", "here")
    assert cache_folder().is_relative_to(tmp_path / "home")
    assert os.listdir() == ["home"]
