"""The scale, or the row, that a comparing word runs along."""

from .choosing import along, axis_of
from .wording import COUNTING, Axis, Wording, how_to_declare, turned

__all__ = ["COUNTING", "Axis", "Wording", "along", "axis_of", "how_to_declare", "turned"]
