"""A strip of the course, a number line, and the scale of chance."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import pairwise

from dicepress.classroom.pictures.marks import hop
from dicepress.classroom.question import Picture
from dicepress.page.geometry import arrow, circle, line, merged, polygon, rect
from dicepress.page.reuse import reused
from dicepress.page.shapes import Drawing, Shape, Style
from dicepress.page.text import line_height
from dicepress.page.theme import UNIT, Theme

_SQUARE_HEIGHT = 11
_HOP_RISE = 4.5
_JUMP_RISE = 8.5
_TICK = 1.6


def strip(squares: range, start: int, end: int, unnumbered: Collection[int] = ()) -> Picture:
    """A counter waits over `start`. The key hops it to `end`."""

    def draw(theme: Theme, width: float, solved: bool) -> Drawing:
        colours, size = theme.colours, max(theme.size.heading, theme.size.body)
        cell, top = width / len(squares), (_HOP_RISE + 1.5) * theme.zoom**0.6
        if theme.text_width(str(squares[-1]), size, True) > cell - 2:
            size = theme.size.small
        height = max(_SQUARE_HEIGHT, line_height(size) + 2)
        shapes: list[Shape] = []
        for n, square in enumerate(squares):
            landed = solved and square == end
            fill = (
                colours.highlight
                if square == start
                else colours.alert_tint
                if landed
                else colours.wash
            )
            edge = theme.solid(fill, 0.7 if square == start or landed else 0.25)
            shapes.append(rect(n * cell + 0.4, top, cell - 0.8, height, edge, 1.6))
            if solved or square not in unnumbered:
                colour = colours.alert if square in unnumbered else None
                x, y = (n + 0.5) * cell, top + height / 2
                shapes.append(theme.label(str(square), x, y, size, bold=True, colour=colour))
        x = (start - squares[0] + 0.5) * cell
        for n in range(end - start) if solved else ():
            left = x + n * cell + (0.8 if n else 2.4)
            shapes += hop(
                theme, left, x + (n + 1) * cell - 0.8, top - 0.4, _HOP_RISE, colours.alert
            )
        return Drawing(
            width, top + height, [*shapes, _pawn(theme).at(x, top - 0.5, theme.zoom**0.6)]
        )

    return draw


@reused
def _pawn(theme: Theme) -> Drawing:
    """Standing on the origin."""
    style = Style(theme.colours.accent)
    body = polygon([(-1.9, 0), (1.9, 0), (0.55, -3.8), (-0.55, -3.8)], style)
    return Drawing(0, 0, [body, circle(0, -4.2, 1.3, style)])


def number_line(first: int, last: int, stops: Sequence[int], given: int = 0) -> Picture:
    """The key jumps through `stops`. The pupil's sheet has the first `given` jumps."""

    def draw(theme: Theme, width: float, solved: bool) -> Drawing:
        ruler = _ruler(theme, first, last, width)
        inset = _inset(theme, last)
        xs = [inset + (width - 2 * inset) * (stop - first) / (last - first) for stop in stops]
        y = _JUMP_RISE + 1
        shapes: list[Shape] = [ruler.at(0, y), circle(xs[0], y, 1.2, Style(theme.colours.accent))]
        for n, (left, right) in enumerate(pairwise(xs)):
            if solved or n < given:
                colour = theme.colours.accent if n < given else theme.colours.alert
                rise = min(_JUMP_RISE, 3 + (right - left) / 5)
                shapes += hop(theme, left, right, y - _TICK, rise - _TICK, colour)
        return Drawing(width, y + ruler.height, shapes)

    return draw


def _inset(theme: Theme, last: int) -> float:
    return theme.text_width(str(last)) / 2 + 0.5


@reused
def _ruler(theme: Theme, first: int, last: int, width: float) -> Drawing:
    inset, pen = _inset(theme, last), theme.pen()
    step = (width - 2 * inset) / (last - first)
    every = next(n for n in (1, 2, 5, 10, 20, 50, last) if n * step > 2 * inset + 1)
    row = line_height(theme.size.body)
    marks, labels = [line(0, 0, width, 0, pen)], []
    for number in range(first, last + 1):
        x, labelled = inset + (number - first) * step, number % every == 0
        reach = _TICK if labelled else _TICK * 0.6
        marks.append(line(x, -reach, x, reach, pen))
        if labelled:
            labels.append(theme.label(str(number), x, _TICK + 0.5 + row / 2))
    return Drawing(width, _TICK + 0.5 + row, [merged(marks, pen), *labels])


def scale(
    divisions: int, words: Sequence[str], marks: Sequence[tuple[str, Fraction]], given: int = 0
) -> Picture:
    """From 0 to 1, with `words` under its ends and middle. No two marks may be close."""

    def draw(theme: Theme, width: float, solved: bool) -> Drawing:
        colours, small, pen = theme.colours, theme.size.small, theme.pen()
        row = line_height(theme.size.body)
        inset, y = row / 2, row + 1.6 * UNIT
        length = width - 2 * inset
        band = rect(inset, y - _TICK, length, 2 * _TICK, Style(colours.accent_tint))
        xs = (inset + length * n / divisions for n in range(divisions + 1))
        ticks = [
            line(inset, y, width - inset, y, pen),
            *(line(x, y - _TICK, x, y + _TICK, pen) for x in xs),
        ]
        shapes: list[Shape] = [band, merged(ticks, pen)]
        below = y + 1.7 * _TICK + row / 2
        for n, (number, word) in enumerate(zip(("0", "½", "1"), words, strict=True)):
            x = inset + length * n / 2
            shapes += [
                line(x, y - 1.5 * _TICK, x, y + 1.5 * _TICK, theme.pen(0.6)),
                theme.label(number, x, below, bold=True),
                theme.label(
                    word,
                    width * n / 2,
                    below + row * 0.9,
                    small,
                    colour=colours.muted,
                    align=("left", "centre", "right")[n],
                ),
            ]
        for n, (letter, chance) in enumerate(marks):
            if solved or n < given:
                x, colour = (
                    inset + length * float(chance),
                    colours.accent if n < given else colours.alert,
                )
                shapes += arrow((x, row), (x, y - _TICK), colour, 0.4)
                shapes.append(theme.label(letter, x, row / 2, bold=True, colour=colour))
        return Drawing(width, below + row * 1.4, shapes)

    return draw
