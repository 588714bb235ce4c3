"""Loading the engine from a compiled file in the user's cache, which is many times quicker."""

from pathlib import Path
from typing import Any

from .._cache import entry, fetch, store
from .._resources import PROLOG

# A library that is named by its path is compiled in, and one named by library(...) is not.
_LIBRARIES = """
    error lists apply pairs ordsets assoc aggregate occurs solution_sequences terms when
    prolog_wrap modules time clpfd
"""


def load_engine(janus: Any) -> None:
    goal = "current_prolog_flag(version, Version), current_prolog_flag(home, Home), "
    goal += "asserta(user:file_search_path(library, Folder))"
    prolog = janus.query_once(goal, {"Folder": str(PROLOG)})
    sources = [path.read_bytes() for path in sorted(PROLOG.rglob("*.pl"))]
    path = entry("engine.qlf", str(prolog["Version"]), prolog["Home"], str(PROLOG), *sources)
    if fetch(path):
        janus.query_once("load_files(File, [])", {"File": str(path)})
    elif path:
        _compile(janus, path)
    else:
        janus.query_once("use_module(File, [])", {"File": str(PROLOG / "requests.pl")})


def _compile(janus: Any, path: Path) -> None:
    """Load the sources, and keep what they compile to."""
    import tempfile

    with tempfile.TemporaryDirectory() as folder:
        goal = """
            findall(_Path,
                    ( member(_Name, Libraries),
                      absolute_file_name(library(_Name), _Path, [file_type(source), access(read)])
                    ),
                    _Paths),
            append(_Paths, [Library, Main], _Files),
            setup_call_cleanup(open(Stub, write, _Out, [encoding(utf8)]),
                               forall(member(_File, _Files),
                                      format(_Out, ':- encoding(utf8). :- use_module(~q, []).~n', [_File])),
                               close(_Out)),
            qcompile(Stub, [include(user)])
        """
        files = {"Library": PROLOG / "pyrules.pl", "Main": PROLOG / "requests.pl"}
        files["Stub"] = Path(folder, "engine.pl")
        inputs = {name: str(file) for name, file in files.items()}
        janus.query_once(goal, inputs | {"Libraries": _LIBRARIES.split()})
        store(path, Path(folder, "engine.qlf").read_bytes())
