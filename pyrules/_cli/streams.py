"""The standard streams, which may be closed or lack the signs that reports use."""

import codecs
import io
import os
import sys

# Each stays one column wide where a board uses it. Arrows become what a puzzle calls them.
_PLAIN = dict(zip("█▒↑→↓←×÷−–—‘’“”─│", "#+NESWx/---''\"\"-|", strict=True))
_PLAIN |= dict.fromkeys("┌┐└┘├┤┬┴┼", "+") | dict(zip("╴╶╵╷═║┄┊┅┇·", "--||=H.:~!.", strict=True))
_PLAIN |= dict(zip("●○★☼▲♣¤", "BW###T#", strict=True))
_PLAIN |= {"≤": "<=", "≥": ">=", "≠": "!=", "…": "..."}
_PLAIN |= {"↗": "NE", "↘": "SE", "↙": "SW", "↖": "NW"}


def prepare_streams() -> None:
    codecs.register_error("plain signs", _plain_sign)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain signs")


def _plain_sign(error: UnicodeError) -> tuple[str, int]:
    """A letter has no plain twin that would keep names apart, so it is escaped."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    signs = error.object[error.start : error.end].replace("██", "# ").replace("▒▒", "+ ")
    plain = (
        _PLAIN.get(sign) or sign.encode("ascii", "backslashreplace").decode() for sign in signs
    )
    return "".join(plain), error.end
