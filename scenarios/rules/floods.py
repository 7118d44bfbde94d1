"""Escape Through The Floods, at the table."""

import math
from typing import NamedTuple

SLUG = "escape-through-the-floods"


class Ending(NamedTuple):
    defenders: int
    across_to_win: int
    out_to_lose: int


def ending(defenders: int) -> Ending:
    """Two thirds across, or one third out of action. The text does not say how to round; we round both up."""
    return Ending(defenders, math.ceil(defenders * 2 / 3), math.ceil(defenders / 3))
