"""Where the project's own files are, in a checkout or in an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

PROLOG = _ROOT / "prolog"
GRAMMARS = _ROOT / "grammars"
EXAMPLES = _ROOT / "examples"
STATIC = _PACKAGE / "_web" / "static"
