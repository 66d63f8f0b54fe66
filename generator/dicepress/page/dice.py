"""Pictures of dice."""

from collections.abc import Sequence

from dicepress.page.arrange import beside
from dicepress.page.geometry import circle, merged, rect
from dicepress.page.palette import WHITE
from dicepress.page.reuse import reused
from dicepress.page.shapes import Colour, Drawing, Shape, Style
from dicepress.page.theme import POINT, Theme
from dicepress.wording.numbers import signed

_CORNERS = ((-1, 1), (1, -1), (-1, -1), (1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


def has_pips(faces: Sequence[int]) -> bool:
    """Dice with other faces carry numerals."""
    return all(face in _PIPS for face in faces)


@reused
def die(
    theme: Theme,
    face: int,
    side: float = 7,
    pips: bool = True,
    fill: Colour = WHITE,
    edged: bool = True,
) -> Drawing:
    """One face. A numeral that needs more room than `side` gets it."""
    style = theme.solid(fill, max(0.25, side / 28)) if edged else Style()
    if pips and face in _PIPS:
        dot = Style(theme.colours.ink)
        spots = [
            circle(side * (0.5 + 0.255 * x), side * (0.5 + 0.255 * y), side * 0.098, dot)
            for x, y in _PIPS[face]
        ]
        shapes: list[Shape] = [rect(0, 0, side, side, style, side * 0.2), merged(spots, dot)]
        return Drawing(side, side, shapes)
    size = max(theme.size.small, side * 0.55 / POINT)
    height = max(side, size * POINT * 1.4)
    width = max(height, theme.text_width(signed(face), size, True) + 2)
    numeral = theme.label(signed(face), width / 2, height / 2, size, bold=True)
    return Drawing(width, height, [rect(0, 0, width, height, style, side * 0.2), numeral])


def throw(
    theme: Theme, shown: Sequence[int], dice: Sequence[Sequence[int]], side: float = 7
) -> Drawing:
    """Dice side by side. `dice` holds the faces that each one has."""
    pairs = zip(shown, dice, strict=True)
    return beside([die(theme, face, side, has_pips(faces)) for face, faces in pairs], side / 7)
