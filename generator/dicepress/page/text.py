"""Text of any length, wrapped to a width. It is never read as markup."""

import unicodedata
from collections.abc import Iterator

from dicepress.page.geometry import rect
from dicepress.page.palette import WHITE
from dicepress.page.shapes import Colour, Drawing, Style, Text
from dicepress.page.theme import POINT, Align, Theme

LEADING = 1.34  # of the type size
_LEAST_LETTER = 0.45  # ems; a text too long even at this is not tried on one line


def line_height(size: float) -> float:
    return size * POINT * LEADING


def wrap(
    theme: Theme, text: str, width: float, size: float, bold: bool = False, indent: float = 0
) -> list[str]:
    """The lines, of which the first is `indent` shorter and may be empty."""
    run = theme.typesetter.run
    ems = width / (size * POINT) + 1e-6
    used = indent / (size * POINT)
    if len(text) * _LEAST_LETTER < ems - used and used + run(text, bold).width <= ems:
        return [text]
    space = run(" ", bold).width
    lines: list[list[str]] = [[]]
    for word in text.split(" "):
        wide = run(word, bold).width
        for piece in _broken(theme, word, ems, bold) if wide > ems else (word,):
            wide = run(piece, bold).width
            if used and used + wide > ems:
                lines.append([])
                used = 0
            lines[-1].append(piece)
            used += wide + space
    return [" ".join(words) for words in lines]


def _broken(theme: Theme, word: str, ems: float, bold: bool) -> Iterator[str]:
    piece = ""
    for char in word:
        too_wide = theme.typesetter.run(piece + char, bold).width > ems
        if piece and too_wide and not unicodedata.combining(char):
            yield piece
            piece = ""
        piece += char
    yield piece


def text_lines(
    theme: Theme,
    text: str,
    width: float,
    size: float,
    *,
    bold: bool = False,
    colour: Colour | None = None,
    align: Align = "left",
    lead: str = "",
) -> list[list[Text]]:
    """The shapes of each line, with its top at 0. `lead` comes first, in bold."""
    middle = line_height(size) / 2
    x = {"left": 0, "centre": width / 2, "right": width}[align]
    lines: list[list[Text]] = []
    indent = 0.0
    for part in wrap(theme, lead, width, size, True) if lead else ():
        lines.append([theme.label(part, 0, middle, size, bold=True, colour=colour, align="left")])
        indent = theme.text_width(part + " ", size, True)
    for part in wrap(theme, text, width, size, bold, indent):
        if not indent:
            lines.append([])
        if part:
            label = theme.label(
                part, x + indent, middle, size, bold=bold, colour=colour, align=align
            )
            lines[-1].append(label)
        indent = 0
    return lines


def text_box(
    theme: Theme,
    text: str,
    width: float,
    size: float | None = None,
    *,
    bold: bool = False,
    colour: Colour | None = None,
    align: Align = "left",
    lead: str = "",
    most_lines: int | None = None,
) -> Drawing:
    """Wrapped text. To keep to `most_lines` it shrinks, as far as the small size."""
    size = size or theme.size.body
    while most_lines and size > theme.size.small:
        broken = wrap(theme, text, width, size, bold)
        if len(broken) <= most_lines and " ".join(broken) == text:  # so no word was split
            break
        size = max(theme.size.small, size * 0.93)
    lines = text_lines(theme, text, width, size, bold=bold, colour=colour, align=align, lead=lead)
    step = line_height(size)
    shapes = [
        label._replace(y=label.y + index * step)
        for index, line in enumerate(lines)
        for label in line
    ]
    return Drawing(width, step * len(lines), shapes)


def tag(
    theme: Theme,
    text: str,
    size: float | None = None,
    *,
    bold: bool = False,
    colour: Colour | None = None,
    plate: Style = Style(WHITE),  # noqa: B008
    most_width: float = 170,
) -> Drawing:
    """Text on a plate that just holds it, to read clearly over a picture or a pattern."""
    size = size or theme.size.small
    lines = wrap(theme, text, most_width, size, bold)
    width = max(theme.text_width(line, size, bold) for line in lines) + 0.2
    words = text_box(theme, text, width, size, bold=bold, colour=colour, align="centre")
    side, top = (1.8, 0.5) if plate.stroke or plate.fill != WHITE else (0.7, 0)
    wide, high = width + 2 * side, words.height + 2 * top
    return Drawing(wide, high, [rect(0, 0, wide, high, plate, 1.4), words.at(side, top)])
