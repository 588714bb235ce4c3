"""Errors and warnings, under the line that they are about."""

from .._errors import Diagnostic
from .._wording import width
from .style import Style

_WINDOW = 100


def diagnostic_text(diagnostic: Diagnostic, level: str, style: Style) -> str:
    """The message, the source line, and carets under the fault."""
    colour = "red" if level == "error" else "yellow"
    # A link on the command line is its own file, and is shown below.
    file = "<link>" if diagnostic.file == diagnostic.source else diagnostic.file
    location = f"{file}:{diagnostic.line}:{diagnostic.column}:"
    text = f"{style('bold', location)} {style(colour, level + ':')} {diagnostic.message}"
    if not diagnostic.source.strip():
        return text
    source, start = diagnostic.source.replace("\t", " "), diagnostic.column - 1
    if start > _WINDOW * 3 // 4:
        source, start = "..." + source[start - _WINDOW // 2 :], _WINDOW // 2 + 3
    if len(source) > _WINDOW + 20:
        source = source[:_WINDOW] + "..."
    carets = "^" * max(1, width(source[start : start + diagnostic.width]))
    return f"{text}\n    {source}\n    {' ' * width(source[:start])}{style(colour, carets)}"
