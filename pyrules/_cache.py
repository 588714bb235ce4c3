"""The user's cache folder. Entries are named by their inputs, and nothing depends on them."""

import os
import sys
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import get_ident

from ._version import __version__

_VERSIONS_KEPT = 6


def cache_folder() -> Path | None:
    """This version's folder, or None if it cannot be written."""
    usual = {"darwin": "~/Library/Caches", "win32": "~/AppData/Local"}.get(sys.platform, "~/.cache")
    # The XDG specification has a relative path ignored.
    roots = (os.path.expanduser(root) for root in (os.environ.get("XDG_CACHE_HOME", ""), usual))
    root = next(filter(os.path.isabs, roots), None)
    if root is None:
        return None
    folder = Path(root, "pyrules", __version__)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


def entry(name: str, *inputs: bytes | str) -> Path | None:
    """Where to keep what is made from these inputs, if there is anywhere."""
    digest = sha256(sys.version.encode())
    for part in inputs:
        digest.update(
            sha256(part.encode(errors="replace") if isinstance(part, str) else part).digest()
        )
    folder = cache_folder()
    return folder and folder / f"{digest.hexdigest()[:24]}-{name}"


def fetch(path: Path | None) -> bytes | None:
    """What was stored, unless it is missing or damaged."""
    try:
        data = path.read_bytes() if path else b""
        is_whole = path and _checksum_file(path).read_bytes() == sha256(data).digest()
    except OSError:
        return None
    return data if is_whole else None


def store(path: Path | None, data: bytes) -> None:
    """Store the data if that can be done. Another process sees all of it or none."""
    if path is None:
        return
    with suppress(OSError):
        for target, content in ((path, data), (_checksum_file(path), sha256(data).digest())):
            write_whole(target, content)
        name = path.name.partition("-")[2]
        for stale in sorted(path.parent.glob(f"*-{name}"), key=os.path.getmtime)[:-_VERSIONS_KEPT]:
            stale.unlink()
            _checksum_file(stale).unlink()


def write_whole(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that it is never seen half written."""
    unfinished = path.with_name(f".{path.name}.{os.getpid()}.{get_ident()}")
    try:
        unfinished.write_bytes(content)
        unfinished.replace(path)
    finally:
        with suppress(OSError):
            unfinished.unlink()


def _checksum_file(path: Path) -> Path:
    return path.with_name(f"{path.name}.sha256")
