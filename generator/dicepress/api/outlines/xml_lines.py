"""The lines of a GPX or SVG file. Entities are refused, and links are never followed."""

import io
from collections.abc import Iterator
from typing import Any
from xml.sax import ContentHandler, SAXParseException

import numpy as np
from defusedxml import DefusedXmlException
from defusedxml.expatreader import create_parser

from dicepress.api.outlines.reading import Found, Trace
from dicepress.config.fields import Mistake
from dicepress.errors import quoted

MOST_DEPTH = 100
MOST_PATH_DATA = 2_000_000  # characters
MOST_SHAPES = 5_000

_LINES = ("path", "polygon", "polyline")
_SHAPES = ("rect", "circle", "ellipse")  # often a background, so only used if there is no line
_NOT_DRAWN = {"defs", "clipPath", "mask", "marker", "pattern", "symbol"}
_GEOMETRY = ("d", "points", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry")
_CURVE_SAMPLES = np.linspace(0, 1, 13)[1:]


class _Collector(ContentHandler):
    def __init__(self) -> None:
        super().__init__()
        self.tags: list[str] = []
        self.transforms: list[str] = []
        self.root = ""
        self.name = ""
        self.tracks: list[list[complex]] = []
        self.waypoints: list[complex] = []
        self.shapes: list[tuple[str, dict[str, str]]] = []
        self.path_data = 0

    def startElement(self, name: str, attrs: Any) -> None:
        tag = name.rpartition(":")[2]
        self.root = self.root or tag
        self.tags.append(tag)
        if len(self.tags) > MOST_DEPTH:
            raise Mistake(f"This is nested over {MOST_DEPTH} deep.", "Export just the track.")
        if self.root == "svg":
            self.transforms[len(self.tags) - 1 :] = [attrs.get("transform", "")]
            if tag in _LINES + _SHAPES and _NOT_DRAWN.isdisjoint(self.tags):
                self._keep_shape(tag, attrs)
        elif tag in ("trk", "rte"):
            self.tracks.append([])
        elif tag in ("trkpt", "rtept", "wpt"):
            place = complex(float(attrs["lon"]), float(attrs["lat"]))
            (self.waypoints if tag == "wpt" else self.tracks[-1]).append(place)

    def _keep_shape(self, tag: str, attrs: Any) -> None:
        values = {key: attrs[key] for key in _GEOMETRY if key in attrs}
        values["transform"] = " ".join(self.transforms)
        self.shapes.append((tag, values))
        self.path_data += sum(map(len, values.values()))
        if self.path_data > MOST_PATH_DATA or len(self.shapes) > MOST_SHAPES:
            raise Mistake(
                f"This has over {MOST_SHAPES:,} shapes, or {MOST_PATH_DATA:,} characters of paths.",
                "Copy the track into a drawing of its own.",
            )

    def endElement(self, name: str) -> None:
        self.tags.pop()

    def characters(self, content: str) -> None:
        if self.tags[-1] == "name" and self.tags[-2:-1] in (["trk"], ["rte"]):
            self.name += content[:100] if len(self.tracks) == 1 and len(self.name) < 100 else ""


def read_xml(data: bytes) -> Found:
    parser, read = create_parser(forbid_external=False), _Collector()
    parser.setContentHandler(read)
    try:
        parser.parse(io.BytesIO(data.lstrip()))
        if read.root == "svg":
            lines = [shape for shape in read.shapes if shape[0] in _LINES] or read.shapes
            with np.errstate(all="raise", under="ignore"):
                return Found([trace for shape in lines for trace in _traces(*shape)], False)
    except Mistake:
        raise
    except DefusedXmlException:
        raise Mistake(
            "This file defines XML entities, which are not read as they can be harmful.",
            "Save it as plain SVG or GPX, or take out its <!DOCTYPE ...> part.",
        ) from None
    except SAXParseException as error:
        raise Mistake(
            f"This is not valid XML, at line {error.getLineNumber()}: {error.getMessage()}.",
            "Export the file again.",
        ) from None
    except (ValueError, TypeError, LookupError, ArithmeticError, AttributeError):
        raise Mistake("A point or a path here cannot be read.", "Export the file again.") from None
    if read.root != "gpx":
        raise Mistake(
            f"This is {quoted(read.root)}, not GPX or SVG.", "Export it as GeoJSON, GPX or SVG."
        )
    tracks = [track for track in read.tracks if track] or [read.waypoints]
    return Found([Trace(np.array(track, complex)) for track in tracks], True, read.name)


def _traces(tag: str, values: dict[str, str]) -> Iterator[Trace]:
    import svgelements as svg

    matrix = svg.Matrix(values.pop("transform"))
    if tag == "path":
        segments = svg.Path(values.get("d", ""))
    else:
        segments = getattr(svg, tag.title())(values).segments()
    lines: list[list[complex]] = []
    closed = set()
    for segment in segments:
        if isinstance(segment, svg.Move):
            lines.append([])
        if isinstance(segment, svg.Close):
            closed.add(len(lines) - 1)
        curved = isinstance(segment, svg.Curve)
        points = segment.npoint(_CURVE_SAMPLES) if curved else [segment.end]
        lines[-1] += [complex(point[0], point[1]) for point in points]
    across, down, shift = (
        complex(float(x), float(y))
        for x, y in ((matrix.a, matrix.b), (matrix.c, matrix.d), (matrix.e, matrix.f))
    )
    for number, line in enumerate(lines):
        places = np.array(line, complex)
        yield Trace(places.real * across + places.imag * down + shift, number in closed)
