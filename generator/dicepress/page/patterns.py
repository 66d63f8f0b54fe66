"""Hatching and chequers."""

import math

from dicepress.page.geometry import bounds, line, merged, rect
from dicepress.page.palette import WHITE, Pattern
from dicepress.page.shapes import Colour, Drawing, Group, Path, Shape, Style

_ANGLES: dict[Pattern, tuple[int, ...]] = {
    "none": (),
    "rising": (-45,),
    "falling": (45,),
    "crossed": (-45, 45),
    "level": (0,),
    "upright": (90,),
    "grid": (0, 90),
    "dots": (45,),
}


def hatch(outline: Path, pattern: Pattern, colour: Colour, spacing: float = 1.7) -> Group:
    """A pattern inside an outline. Text that goes on top needs a plain plate under it."""
    left, top, right, bottom = bounds(outline)
    x, y = (left + right) / 2, (top + bottom) / 2
    steps = math.ceil(math.hypot(right - left, bottom - top) / 2 / spacing)
    reach = steps * spacing
    style = Style(stroke=colour, width=0.15)
    if pattern == "dots":
        style = Style(stroke=colour, width=0.42, dash=(0.01, spacing - 0.01))
    lines = merged(
        (line(-reach, n * spacing, reach, n * spacing, style) for n in range(-steps, steps + 1)),
        style,
    )
    return Group([Group((lines,), x, y, angle=angle) for angle in _ANGLES[pattern]], clip=outline)


def chequers(columns: int, rows: int, cell: float, colour: Colour) -> Drawing:
    dark = Style(fill=colour)
    cells = [
        rect(column * cell, row * cell, cell, cell, dark)
        for column in range(columns)
        for row in range(rows)
        if (column + row) % 2 == 0
    ]
    shapes: list[Shape] = [
        rect(0, 0, columns * cell, rows * cell, Style(WHITE, colour, 0.2)),
        merged(cells, dark),
    ]
    return Drawing(columns * cell, rows * cell, shapes)
