"""The scale, or the row, that a comparing word runs along."""

from .choosing import along, axis_of
from .doubts import takes_time_for_age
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
    "takes_time_for_age",
    "turned",
]
