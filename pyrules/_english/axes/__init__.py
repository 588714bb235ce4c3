"""The scale, or the row, that a comparing word runs along."""

from .choosing import along, axis_of
from .rows import UNTOLD_ROW
from .wording import COUNTING, Axis, Wording, how_to_declare, turned

__all__ = [
    "COUNTING",
    "UNTOLD_ROW",
    "Axis",
    "Wording",
    "along",
    "axis_of",
    "how_to_declare",
    "turned",
]
