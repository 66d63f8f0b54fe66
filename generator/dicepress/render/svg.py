"""A leaf to SVG. Text is written as outlines, as many editors ignore embedded fonts."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import svgwrite
from fontTools.pens.svgPathPen import SVGPathPen

from dicepress.page.fonts import EM, Face, Run
from dicepress.page.shapes import Group, Leaf, Path, Shape, Stamp, Style, Text

_COMMANDS = {"M": "M%.2f %.2f", "L": "L%.2f %.2f", "C": "C%.2f" + " %.2f" * 5, "Z": "Z"}
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def write_svg(leaf: Leaf, title: str) -> bytes:
    drawing = svgwrite.Drawing(
        size=(f"{leaf.width:g}mm", f"{leaf.height:g}mm"),
        viewBox=f"0 0 {leaf.width:g} {leaf.height:g}",
        stroke_linejoin="round",
        debug=False,
    )
    drawing.set_desc(title=_NOT_IN_XML.sub("", title))
    drawing.add(drawing.rect(size=("100%", "100%"), fill="#ffffff"))
    _Writer(drawing).draw(leaf.shapes, drawing)
    markup: str = drawing.tostring()
    return f'<?xml version="1.0" encoding="utf-8"?>\n{markup}'.encode()


class _Writer:
    def __init__(self, drawing: Any) -> None:
        self.drawing = drawing
        self.defined: dict[object, str] = {}

    def draw(self, shapes: Iterable[Shape], parent: Any) -> None:
        for shape in shapes:
            if isinstance(shape, Path):
                if shape.verbs:
                    parent.add(self.drawing.path(_outline(shape), **_paint(shape.style)))
            elif isinstance(shape, Text):
                parent.add(self.text(shape))
            elif isinstance(shape, Group):
                if shape.shapes:
                    self.draw(shape.shapes, parent.add(self.group(shape)))
            else:
                parent.add(self.drawing.use(self.stamp(shape)))

    def group(self, group: Group) -> Any:
        transform = f"translate({group.x:.2f} {group.y:.2f})"
        transform += f" rotate({group.angle:.3f})" if group.angle else ""
        transform += f" scale({group.scale:.5f})" if group.scale != 1 else ""
        element = self.drawing.g(transform=transform)
        if group.clip:
            clip = self.define(object(), self.drawing.clipPath())
            clip.add(self.drawing.path(_outline(group.clip)))
            element["clip-path"] = f"url(#{clip['id']})"
        return element

    def text(self, text: Text) -> Any:
        scale = text.size / EM
        element = self.drawing.g(
            transform=f"matrix({scale:.7f} 0 0 {-scale:.7f} {text.x:.2f} {text.y:.2f})",
            fill=text.colour,
            role="img",
            aria_label=_NOT_IN_XML.sub("", text.run.text),
        )
        element.add(_Glyphs(text.run, self))
        return element

    def glyph(self, face: Face, number: int) -> str:
        if (face, number) not in self.defined:
            self.define((face, number), self.drawing.path(_glyph_outline(face, number)))
        return self.defined[face, number]

    def stamp(self, stamp: Stamp) -> str:
        if stamp not in self.defined:
            self.draw(stamp.shapes, self.define(stamp, self.drawing.g()))
        return self.defined[stamp]

    def define(self, key: object, element: Any) -> Any:
        element["id"] = f"d{len(self.defined)}"
        self.defined[key] = "#" + element["id"]
        return self.drawing.defs.add(element)


class _Glyphs:
    """A run's `use` elements. A page has thousands, too many for an svgwrite object each."""

    elementname = "g"

    def __init__(self, run: Run, writer: _Writer) -> None:
        self.element = Element("g")
        for face, number, x, y, text in run.glyphs:
            if text != " ":
                link = {"xlink:href": writer.glyph(face, number), "x": str(x)}
                SubElement(self.element, "use", link | {"y": str(y)} if y else link)

    def get_xml(self) -> Element:
        return self.element


def _outline(path: Path) -> str:
    return "".join(map(_COMMANDS.__getitem__, path.verbs)) % path.numbers


@lru_cache(2048)
def _paint(style: Style) -> dict[str, str]:
    paint = {"fill": style.fill or "none"}
    if style.stroke:
        paint |= {"stroke": style.stroke, "stroke-width": f"{style.width:.2f}"}
        if style.round_ends:
            paint["stroke-linecap"] = "round"
        if style.dash:
            paint["stroke-dasharray"] = " ".join(f"{length:.2f}" for length in style.dash)
    return paint


@lru_cache(2048)
def _glyph_outline(face: Face, number: int) -> str:
    pen = SVGPathPen(None, lambda value: f"{value:.0f}")
    face.font.draw_glyph_with_pen(number, pen)
    return str(pen.getCommands()) or "M0 0"
