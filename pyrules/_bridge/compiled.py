"""Loading the engine from a compiled file in the user's cache, which is many times quicker."""

from pathlib import Path
from typing import Any

from .._cache import entry, fetch, store
from .._resources import PROLOG
from .quoting import quoted_atom

_ROOM_TO_COMPILE = 2_000_000


def load_engine(janus: Any) -> None:
    goal = "current_prolog_flag(version, Version), current_prolog_flag(home, Home), "
    goal += "asserta(user:file_search_path(library, Folder))"
    prolog = janus.query_once(goal, {"Folder": str(PROLOG)})
    # A kind is loaded from its source, when it is first asked for.
    files = sorted(path for path in PROLOG.rglob("*.pl") if path.parent.name != "kinds")
    sources = [path.read_bytes() for path in files]
    path = entry("engine.qlf", str(prolog["Version"]), prolog["Home"], str(PROLOG), *sources)
    if fetch(path):
        janus.query_once("load_files(File, [])", {"File": str(path)})
    elif path and _has_room():
        _compile(janus, path)
    else:
        janus.query_once("use_module(File, [])", {"File": str(PROLOG / "requests.pl")})


def _has_room() -> bool:
    """Prolog gives up loading, part of the way through, if it cannot write what it compiles."""
    import tempfile

    try:
        with tempfile.TemporaryFile() as file:
            file.write(bytes(_ROOM_TO_COMPILE))
    except OSError:
        return False
    return True


def _compile(janus: Any, path: Path) -> None:
    """Load the sources, and keep what they compile to."""
    import tempfile

    with tempfile.TemporaryDirectory() as folder:
        # Prolog writes the compiled file beside its source, so that source is a stub.
        stub = Path(folder, "engine.pl")
        name = quoted_atom(str(PROLOG / "requests.pl"))
        stub.write_text(f":- encoding(utf8).\n:- use_module({name}, []).\n", encoding="utf-8")
        janus.query_once("qcompile(Stub, [include(user)])", {"Stub": str(stub)})
        store(path, stub.with_suffix(".qlf").read_bytes())
