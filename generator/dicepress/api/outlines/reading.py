"""The longest line in a GeoJSON, GPX or SVG file."""

import json
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicepress.config.fields import Mistake

MOST_BYTES = 40_000_000
MOST_GEOJSON_POINTS = 1_000_000

_METRES_IN_A_DEGREE = 111_195
_KINDS = "Give a GeoJSON, GPX or SVG file that holds the track as one line."

Places = NDArray[np.complex128]


class Trace(NamedTuple):
    """A line in the file's own numbers: x + yj, or longitude + latitude j."""

    places: Places
    closed: bool = False  # the file says that it is


class Found(NamedTuple):
    traces: list[Trace]
    on_earth: bool
    name: str | None = None


class Outline(NamedTuple):
    places: Places  # y runs down; in metres, if there is an `origin`
    closed: bool
    origin: complex | None  # longitude + latitude j
    name: str | None
    lines: int  # in the file


def read_outline(data: bytes) -> Outline:
    if len(data) > MOST_BYTES:
        raise Mistake(f"The file is larger than {MOST_BYTES:,} bytes.", "Export just one lap.")
    # What is left of the start once byte order marks and UTF-16's zeros are gone.
    opening = data[:4096].translate(None, b"\0\xef\xbb\xbf\xff\xfe").lstrip()[:1]
    if not opening:
        raise Mistake("The file is empty.", _KINDS)
    if opening == b"<":
        from dicepress.api.outlines.xml_lines import read_xml

        return _longest(read_xml(data))
    if opening in b"{[":
        return _longest(_read_geojson(data))
    raise Mistake("This is not GeoJSON, GPX or SVG.", _KINDS)


def in_metres(places: Places, origin: complex) -> Places:
    east = (places.real - origin.real + 180) % 360 - 180
    flat = east * math.cos(math.radians(origin.imag)) - 1j * (places.imag - origin.imag)
    return np.asarray(flat * _METRES_IN_A_DEGREE)


def _longest(found: Found) -> Outline:
    traces = [trace for trace in found.traces if len(trace.places)]
    if not traces:
        raise Mistake("There is no line in this file.", _KINDS)
    if not all((np.abs(trace.places) < 1e12).all() for trace in traces):
        raise Mistake("A coordinate is missing or far too large.", "Export the file again.")
    places, closed = max(traces, key=lambda trace: np.abs(np.diff(trace.places)).sum())
    if len(np.unique(places)) < 3:
        raise Mistake("This is a single point or a single stroke, not a loop.", _KINDS)
    if not found.on_earth:
        return Outline(places, closed, None, found.name, len(traces))
    if np.abs(places.imag).max() > 90 or np.abs(places.real).max() > 360:
        raise Mistake(
            "These coordinates are not longitudes and latitudes.",
            "Export the file in WGS 84 (EPSG:4326), with the longitude first in GeoJSON.",
        )
    origin = complex(places[0])
    return Outline(in_metres(places, origin), closed, origin, found.name, len(traces))


def _read_geojson(data: bytes) -> Found:
    if data.count(b"[") + data.count(b"{") > MOST_GEOJSON_POINTS:
        raise Mistake(f"The file has over {MOST_GEOJSON_POINTS:,} points.", "Export just one lap.")
    try:
        found = list(_geometries(json.loads(data), None))
    except json.JSONDecodeError as error:
        raise Mistake(
            f"This is not valid JSON, at line {error.lineno}: {error.msg}.",
            "Export the file again.",
        ) from None
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
        raise Mistake(
            "This is not well-formed GeoJSON.",
            "Save it as UTF-8, with each point as [longitude, latitude].",
        ) from None
    name = max(found, key=lambda pair: len(pair[0].places))[1] if found else None
    return Found([trace for trace, _ in found], True, name)


def _geometries(item: Any, name: str | None) -> Iterator[tuple[Trace, str | None]]:
    if isinstance(item, list):
        for each in item:
            yield from _geometries(each, name)
    if not isinstance(item, dict):
        return
    for key, value in dict(item.get("properties") or {}).items():
        name = value if str(key).lower() == "name" and isinstance(value, str) else name
    for key in ("features", "geometry", "geometries"):
        yield from _geometries(item.get(key), name)
    kind, points = item.get("type"), item.get("coordinates", [])
    if kind in ("Point", "LineString"):
        yield _trace([points] if kind == "Point" else points), name
    elif kind == "MultiLineString":
        yield _trace([point for line in points for point in line]), name
    elif kind in ("Polygon", "MultiPolygon"):
        for rings in [points] if kind == "Polygon" else points:
            yield _trace(rings[0], closed=True), name


def _trace(points: Any, closed: bool = False) -> Trace:
    return Trace(np.array([complex(float(p[0]), float(p[1])) for p in points], complex), closed)
