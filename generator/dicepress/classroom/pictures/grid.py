"""Every way that two dice can land."""

from collections.abc import Collection
from itertools import product

from dicepress.classroom.question import Picture
from dicepress.config.dice import Dice
from dicepress.page.dice import die, has_pips
from dicepress.page.geometry import line, merged, rect
from dicepress.page.reuse import reused
from dicepress.page.shapes import Drawing, Group, Shape
from dicepress.page.text import line_height
from dicepress.page.theme import Theme
from dicepress.wording.numbers import signed
from dicepress.wording.phrasebook import Say

MOST_FACES = 10
_CELL = 9.0


def fits_a_grid(dice: Dice) -> bool:
    """Two dice with few faces, whose totals are short enough for a cell."""
    return (
        len(dice.each) == 2
        and all(2 < len(faces) <= MOST_FACES for faces in dice.each)
        and all(len(str(number)) <= 2 for number in (*dice.ways, *dice.each[0], *dice.each[1]))
    )


def outcome_grid(
    dice: Dice, say: Say, shaded: Collection[tuple[int, ...]], filled_rows: int
) -> Picture:
    """The first die runs down the side. The key fills every row and marks the `shaded` pairs."""
    titles = say("first_die"), say("second_die")

    def draw(theme: Theme, width: float, solved: bool) -> Drawing:
        grid = _grid(theme, dice, titles, width, filled_rows, solved)
        cell, edge = _measures(theme, dice, width)
        style = theme.solid(theme.colours.highlight) if not theme.mono else theme.pen(0.7)
        marks = [
            rect(edge + x * cell + 0.7, edge + y * cell + 0.7, cell - 1.4, cell - 1.4, style, 1.2)
            for (y, first), (x, second) in product(*map(enumerate, dice.each))
            if solved and (first, second) in shaded
        ]
        return Drawing(grid.width, grid.height, [*marks, *grid.shapes])

    return draw


def _measures(theme: Theme, dice: Dice, width: float) -> tuple[float, float]:
    """A cell's side, and how far in the first one starts."""
    title, longest = line_height(theme.size.small), max(map(len, dice.each))
    cell = min(max(_CELL, theme.text_width("00", bold=True) + 5), (width - title) / (longest + 1))
    return cell, title + cell


@reused
def _grid(
    theme: Theme, dice: Dice, titles: tuple[str, str], width: float, filled_rows: int, solved: bool
) -> Drawing:
    (down, across), (cell, edge) = dice.each, _measures(theme, dice, width)
    right, bottom = edge + cell * len(across), edge + cell * len(down)
    small, colours, pen = theme.size.small, theme.colours, theme.pen(0.25)
    size, inset = theme.size.body if cell >= _CELL else small, (edge - cell) / 2

    def face(number: int, faces: tuple[int, ...], x: float, y: float) -> Shape:
        if has_pips(faces):
            return die(theme, number, cell * 0.72).centred(x, y)
        return theme.label(signed(number), x, y, size, bold=True, colour=colours.accent)

    side = theme.label(titles[0], 0, 0, small, colour=colours.muted)
    shapes: list[Shape] = [
        Group((side,), inset, (edge + bottom) / 2, angle=-90),
        theme.label(titles[1], (edge + right) / 2, inset, small, colour=colours.muted),
    ]
    shapes += [
        face(f, across, edge + (n + 0.5) * cell, edge - cell / 2) for n, f in enumerate(across)
    ]
    shapes += [face(f, down, edge - cell / 2, edge + (n + 0.5) * cell) for n, f in enumerate(down)]
    for (y, first), (x, second) in product(enumerate(down), enumerate(across)):
        if solved or y < filled_rows:
            total, colour = (
                signed(dice.total((first, second))),
                None if y < filled_rows else colours.alert,
            )
            shapes.append(
                theme.label(
                    total, edge + (x + 0.5) * cell, edge + (y + 0.5) * cell, size, colour=colour
                )
            )
    rules = [line(edge, edge + n * cell, right, edge + n * cell, pen) for n in range(len(down) + 1)]
    rules += [
        line(edge + n * cell, edge, edge + n * cell, bottom, pen) for n in range(len(across) + 1)
    ]
    return Drawing(right, bottom, [*shapes, merged(rules, pen)])
