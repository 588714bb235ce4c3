"""The user's cache folder."""

import os
import sys
from pathlib import Path

from ._version import __version__


def cache_folder() -> Path | None:
    """This version's folder, or None if it cannot be written."""
    usual = {"darwin": "~/Library/Caches", "win32": "~/AppData/Local"}.get(sys.platform, "~/.cache")
    root = Path(os.path.expanduser(os.environ.get("XDG_CACHE_HOME") or usual))
    folder = root / "pyrules" / __version__
    try:
        if root.is_absolute():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if root.is_absolute() and os.access(folder, os.W_OK) else None
