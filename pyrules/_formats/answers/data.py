"""An answer in JSON, or in what passes for it."""

import json
import re
from contextlib import suppress
from typing import Any

_WRAPPING = re.compile(r"^[ \t]*(```|//).*", re.MULTILINE)
_LAST_COMMA = re.compile(r",(?=\s*[\]}])|,$")


class JsonObject(dict[str, Any]):
    """An object that remembers all its pairs, as a key may be given twice."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def object_pairs(given: dict[Any, Any]) -> list[tuple[str, Any]]:
    pairs = given.pairs if isinstance(given, JsonObject) else given.items()
    return [(str(key), value) for key, value in pairs]


def json_or_text(text: str) -> Any:
    """The list or the object that the text is, or else the text."""
    bare = _WRAPPING.sub("", text).strip()
    loose = _LAST_COMMA.sub("", bare if '"' in bare else bare.replace("'", '"'))
    for attempt in (bare, loose) if bare.startswith(("[", "{")) else ():
        with suppress(ValueError, RecursionError):
            return json.loads(attempt, object_pairs_hook=JsonObject)
    return text
