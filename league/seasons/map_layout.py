"""Where a map's districts, names and links are drawn, in the units of an SVG that is 1,000 wide."""

from collections.abc import Iterator
from functools import lru_cache
from statistics import median
from typing import NamedTuple
from urllib.parse import quote

from campaign.rules.maps.outlines import outline_districts

WIDTH = 1000
_ONE_LINE = 8  # letters
_LETTER = 7  # half a letter's width, at a phone's size


class Pin(NamedTuple):
    """One district's place, outline and name."""

    x: int
    y: int
    outline: str  # a polygon's `points`
    lines: tuple[str, ...]
    label_x: int  # from the pin, so that the name stays on the sheet
    label_y: int
    quoted_name: str  # for an address, of which a page has several for each district


class MapLayout(NamedTuple):
    """The pins by name. The map is crowded if a phone cannot show all their names at once."""

    pins: dict[str, Pin]
    is_crowded: bool


@lru_cache(maxsize=16)
def lay_out(districts: tuple[tuple[str, tuple[float, float]], ...], height: int) -> MapLayout:
    """The layout of districts that are given as a name and a place in percent."""
    places = [complex(across * WIDTH, down * height) / 100 for _, (across, down) in districts]
    gaps = [min((abs(place - other) for other in places if other != place), default=WIDTH) for place in places]
    gap = median(gaps or [WIDTH])
    outlines = outline_districts(places, min(gap * 0.75, 120))
    pins = {
        name: _pin(name, place, outline, height)
        for (name, _), place, outline in zip(districts, places, outlines, strict=True)
    }
    return MapLayout(pins, gap < 105)


def _pin(name: str, place: complex, outline: list[complex], height: int) -> Pin:
    x, y = round(place.real), round(place.imag)
    lines = min(_splits(name), key=lambda each: max(map(len, each)))
    half = max(map(len, lines)) * _LETTER
    label_x = (max(half - x, 0) - max(x + half - WIDTH, 0)) * 3 // 5
    label_y = 27 if y + 30 + 22 * len(lines) < height else -4 - 14 * len(lines)
    points = " ".join(f"{each.real:.0f},{each.imag:.0f}" for each in outline)
    return Pin(x, y, points, lines, label_x, label_y, quote(name))


def _splits(name: str) -> Iterator[tuple[str, ...]]:
    """The ways to write a name on one line, or on two if it is long."""
    yield (name,)
    words = name.split()
    for count in range(1, len(words) if len(name) > _ONE_LINE else 1):
        yield " ".join(words[:count]), " ".join(words[count:])
