"""Paths made from points."""

import math
from collections.abc import Iterable, Sequence

from dicepress.page.shapes import Path, Style

Point = tuple[float, float]

_KAPPA = 0.5523  # how far a Bézier's handles reach, in radii, to make a quarter circle


def polar(centre: Point, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _flat(points: Iterable[Point]) -> tuple[float, ...]:
    return tuple([number for point in points for number in point])


def line(x1: float, y1: float, x2: float, y2: float, style: Style) -> Path:
    return Path("ML", (x1, y1, x2, y2), style)


def polyline(points: Sequence[Point], style: Style) -> Path:
    return Path("M" + "L" * (len(points) - 1), _flat(points), style)


def polygon(points: Sequence[Point], style: Style) -> Path:
    return Path("M" + "L" * (len(points) - 1) + "Z", _flat(points), style)


def merged(paths: Iterable[Path], style: Style) -> Path:
    """Many outlines as one path, which is quicker to write and to print."""
    parts = list(paths)
    numbers = tuple([number for part in parts for number in part.numbers])
    return Path("".join(part.verbs for part in parts), numbers, style)


def rect(x: float, y: float, width: float, height: float, style: Style, radius: float = 0) -> Path:
    right, bottom = x + width, y + height
    if not radius:
        return Path("MLLLZ", (x, y, right, y, right, bottom, x, bottom), style)
    r = min(radius, width / 2, height / 2)
    k = r * (1 - _KAPPA)
    numbers = (
        *(x + r, y, right - r, y, right - k, y, right, y + k, right, y + r),
        *(right, bottom - r, right, bottom - k, right - k, bottom, right - r, bottom),
        *(x + r, bottom, x + k, bottom, x, bottom - k, x, bottom - r),
        *(x, y + r, x, y + k, x + k, y, x + r, y),
    )
    return Path("MLCLCLCLCZ", numbers, style)


def ellipse(x: float, y: float, across: float, down: float, style: Style) -> Path:
    a, d = across * _KAPPA, down * _KAPPA
    numbers = (
        *(x + across, y, x + across, y + d, x + a, y + down, x, y + down),
        *(x - a, y + down, x - across, y + d, x - across, y),
        *(x - across, y - d, x - a, y - down, x, y - down),
        *(x + a, y - down, x + across, y - d, x + across, y),
    )
    return Path("MCCCCZ", numbers, style)


def circle(x: float, y: float, radius: float, style: Style) -> Path:
    return ellipse(x, y, radius, radius, style)


def arc(centre: Point, radius: float, start: float, end: float, style: Style) -> Path:
    pieces = max(1, math.ceil(abs(end - start) / 90))
    sweep = (end - start) / pieces
    handle = 4 / 3 * math.tan(math.radians(sweep) / 4) * radius
    points = [polar(centre, radius, start)]
    for piece in range(pieces):
        angle = start + piece * sweep
        stop = polar(centre, radius, angle + sweep)
        points += [polar(points[-1], handle, angle + 90), polar(stop, handle, angle + sweep - 90)]
        points.append(stop)
    return Path("M" + "C" * pieces, _flat(points), style)


def wedge(centre: Point, radius: float, start: float, end: float, style: Style) -> Path:
    rim = arc(centre, radius, start, end, style)
    return Path(rim.verbs + "LZ", rim.numbers + centre, style)


def curve(points: Sequence[Point], style: Style, closed: bool = False) -> Path:
    """A smooth line through every point."""
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    through = [points[0]]
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        through += [
            (b[0] + (c[0] - a[0]) / 6, b[1] + (c[1] - a[1]) / 6),
            (c[0] - (d[0] - b[0]) / 6, c[1] - (d[1] - b[1]) / 6),
            c,
        ]
    return Path("M" + "C" * (len(through) // 3) + "Z" * closed, _flat(through), style)


def star(centre: Point, radius: float, style: Style, tips: int = 5, waist: float = 0.45) -> Path:
    corners = [
        polar(centre, radius * (waist if index % 2 else 1), index * 180 / tips - 90)
        for index in range(2 * tips)
    ]
    return polygon(corners, style)


def arrowhead(tip: Point, degrees: float, length: float, style: Style) -> Path:
    return polygon(
        [tip, polar(tip, length, degrees + 152), polar(tip, length, degrees - 152)], style
    )


def arrow(start: Point, tip: Point, colour: str, width: float = 0.5) -> list[Path]:
    degrees, head = bearing(start, tip), 1.2 + 2.4 * width
    neck = polar(tip, head * 0.8, degrees + 180)
    return [
        line(*start, *neck, Style(stroke=colour, width=width)),
        arrowhead(tip, degrees, head, Style(fill=colour)),
    ]


def bounds(path: Path) -> tuple[float, float, float, float]:
    """Left, top, right and bottom of a box that holds the path."""
    xs, ys = path.numbers[::2], path.numbers[1::2]
    return min(xs), min(ys), max(xs), max(ys)
