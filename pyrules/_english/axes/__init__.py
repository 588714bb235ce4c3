"""The scale, or the row, that a comparing word runs along."""

from .choosing import along, axis_of
from .rows import is_numbering
from .wording import COUNTING, Axis, Wording, how_to_declare, how_to_explain, turned

__all__ = [
    "COUNTING",
    "Axis",
    "Wording",
    "along",
    "axis_of",
    "how_to_declare",
    "how_to_explain",
    "is_numbering",
    "turned",
]
