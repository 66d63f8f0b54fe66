"""One question on the page, blank or with its answers filled in."""

from typing import NamedTuple

from dicepress.classroom.pictures.arrange import strips_in
from dicepress.classroom.question import Part, Picture, Question
from dicepress.page.arrange import START, beside, in_rows, stacked
from dicepress.page.flow import Strip, joined
from dicepress.page.geometry import circle, line, merged, polygon, polyline, rect
from dicepress.page.palette import WHITE
from dicepress.page.reuse import reused
from dicepress.page.shapes import Drawing, Group, Shape, Stamp, Style
from dicepress.page.text import line_height, text_box, text_lines
from dicepress.page.theme import UNIT, Theme

_BOXED = ("whole", "chance", "fraction", "rounded", "short")
_PICTURE_SHARE = 0.47  # of the width, when the parts go beside it
_INFANTS = 7
_JUNIORS = 10


class Hand(NamedTuple):
    """The sizes that suit a pupil's eyes and handwriting."""

    text: float  # points
    pitch: float  # between the lines to write on
    box: float  # the width of an answer's box

    @staticmethod
    def of(theme: Theme, age: int) -> "Hand":
        text = 13 if age <= _INFANTS else 11.5 if age <= _JUNIORS else theme.size.body
        text = max(text, theme.size.body)
        pitch = max(12 if age <= _INFANTS else 9, line_height(text) * 1.35)
        return Hand(text, pitch, (18 if age <= _INFANTS else 22) * theme.zoom**0.7)


class QuestionLayout(NamedTuple):
    theme: Theme
    hand: Hand
    solved: bool

    def strips(self, number: int, title: str, question: Question, hinted: bool) -> list[Strip]:
        """Slices that may only part when the whole question is taller than a page."""
        theme, hand = self.theme, self.hand
        badge = _badge(theme, number, hand.text)
        left = badge.width + UNIT * 0.6
        width = theme.width - left
        stem = text_box(theme, question.text, width, hand.text, lead=title)
        top = (badge.height - line_height(hand.text)) / 2
        shapes = [badge.at(-left, 0), stem.at(0, top)]
        strips = [Strip(max(badge.height, top + stem.height), shapes, keep=True)]
        if question.quote:
            strips += self._quote(question.quote, width)
        if hinted and question.hint:
            strips.append(self._hint(question.hint, width))
        if question.picture and question.narrow and theme.zoom == 1:
            wide = width * _PICTURE_SHARE
            picture = joined(self._picture(question.picture, wide, self.solved), wide)
            rest = width - wide - 1.5 * UNIT
            row = beside([picture, joined(self._parts(question, rest), rest)], 1.5 * UNIT, START)
            strips.append(Strip(row.height, row.shapes, UNIT / 2))
        else:
            strips += self._picture(question.picture, width, self.solved)
            strips += self._parts(question, width)
        return [_indented(strip, left) for strip in strips]

    def _quote(self, text: str, width: float) -> list[Strip]:
        theme, tail = self.theme, 0.6 * UNIT
        words = text_box(theme, text, width - 3 * UNIT, self.hand.text)
        height, fill = words.height + UNIT, theme.solid(theme.colours.accent_tint)
        point = polygon(
            [(UNIT, height / 2 - tail / 2), (0, height / 2 + tail), (UNIT, height / 2 + tail / 2)],
            fill,
        )
        bubble = rect(tail, 0, width - tail, height, fill, 0.6 * UNIT)
        return [Strip(height, [point, bubble, words.at(tail + UNIT, UNIT / 2)], UNIT / 3, True)]

    def _hint(self, text: str, width: float) -> Strip:
        theme = self.theme
        lead = theme.phrases.open("worksheets/sheet")("hint")
        size = max(theme.size.small, self.hand.text - 1.5)
        words = text_box(theme, text, width - UNIT, size, lead=lead, colour=theme.colours.accent)
        bar = line(0.4, 0.5, 0.4, words.height - 0.5, theme.pen(0.8, theme.colours.accent))
        return Strip(words.height, [bar, words.at(UNIT * 0.6, 0)], UNIT / 4, keep=True)

    def _picture(self, picture: Picture | None, width: float, solved: bool) -> list[Strip]:
        return strips_in(picture, self.theme, width, solved) if picture else []

    def _parts(self, question: Question, width: float) -> list[Strip]:
        return [
            strip
            for letter, part in question.lettered
            if part.prompt
            for strip in self._part(letter, part, width)
        ]

    def _part(self, letter: str, part: Part, width: float) -> list[Strip]:
        theme, hand, answer = self.theme, self.hand, part.answer
        solved = self.solved or part.example
        ink = theme.colours.accent if part.example else theme.colours.alert
        left = line_height(hand.text) * 1.1 if letter else 0
        room = width - left
        box = self._box(answer.shown, ink, solved) if answer.form in _BOXED else None
        ticks = self._options(answer.options, answer.shown if solved else None, ink, room)
        inline = len(ticks) == 1 and ticks[0].width < room * 0.42
        side = ticks.pop() if inline else box
        text_room = room - (side.width + UNIT * 0.75 if side else 0)
        lead = theme.phrases.open("worksheets/sheet")("example") if part.example else ""
        words = text_box(theme, part.prompt, text_room, hand.text, lead=lead)
        working = part.solution if solved else ""
        lines = 0 if part.example else part.lines
        below = self._picture(part.picture, room, solved)
        below += [Strip(row.height, row.shapes, UNIT / 3) for row in ticks]
        column = [words]
        if lines:
            below += self._lines(working, lines, room, ink)
        elif working:
            note = text_box(
                theme, working, room if below else text_room, theme.size.small, colour=ink
            )
            if below:
                below.append(Strip(note.height, note.shapes, UNIT / 4))
            else:
                column.append(note)
        text = stacked(column)
        height = max(text.height, side.height if side else 0)
        top = (height - text.height) / 2
        shapes: list[Shape] = [text.at(0, top)]
        if side:
            shapes.append(side.at(room - side.width, (height - side.height) / 2))
        if letter:
            middle, colour = top + line_height(hand.text) / 2, theme.colours.accent
            shapes.append(
                theme.label(
                    letter, -left, middle, hand.text, bold=True, colour=colour, align="left"
                )
            )
        strips = [Strip(height, shapes, UNIT * 0.45), *below]
        return [
            strip._replace(shapes=[Group(strip.shapes, left)], keep=strip is not strips[-1])
            for strip in strips
        ]

    def _box(self, shown: str, ink: str, solved: bool) -> Drawing:
        theme, hand = self.theme, self.hand
        if not solved:
            return _empty_box(theme, hand.box, hand.pitch)
        width = max(hand.box, theme.text_width(shown, hand.text, True) + UNIT)
        label = theme.label(shown, width / 2, hand.pitch / 2, hand.text, bold=True, colour=ink)
        return Drawing(width, hand.pitch, [*_empty_box(theme, width, hand.pitch).shapes, label])

    def _options(
        self, options: tuple[str, ...], right: str | None, ink: str, width: float
    ) -> list[Drawing]:
        theme, size = self.theme, self.hand.text
        side = line_height(size)
        drawn = []
        for option in options:
            wide = min(width - side - UNIT, theme.text_width(option, size) + 1)
            box = _tick_box(theme, side, ink if option == right else None)
            drawn.append(beside([box, text_box(theme, option, wide, size)], UNIT / 2, START))
        rows = in_rows(drawn, width, UNIT * 1.25)
        return rows if len(rows) == 1 else drawn

    def _lines(self, working: str, count: int, width: float, ink: str) -> list[Strip]:
        """The working is written on the lines, closer together if it needs more of them."""
        theme, pitch = self.theme, self.hand.pitch
        size = theme.size.small if theme.zoom > 1 else theme.size.body
        written = text_lines(theme, working, width, size, colour=ink) if working else []
        if len(written) > count:
            pitch, count = max(line_height(size) + 0.6, pitch * count / len(written)), len(written)
        rule = line(0, pitch, width, pitch, theme.hairline)
        lift = pitch - line_height(size) - 0.3
        return [
            Strip(pitch, [rule, *(Group(words, 0, lift) for words in written[n : n + 1])])
            for n in range(count)
        ]


def _indented(strip: Strip, left: float) -> Strip:
    return Strip(strip.height, [Group(strip.shapes, left)], strip.gap, strip.keep)


def as_stamp(strips: list[Strip], width: float) -> Strip:
    whole = joined(strips, width)
    return Strip(whole.height, [Stamp(whole.shapes)])


@reused
def _badge(theme: Theme, number: int, size: float) -> Drawing:
    radius = line_height(size) * 0.68
    disc = circle(radius, radius, radius, theme.solid(theme.colours.accent))
    label = theme.label(str(number), radius, radius, size, bold=True, colour=theme.colours.on_solid)
    return Drawing(2 * radius, 2 * radius, [disc, label])


def _empty_box(theme: Theme, width: float, height: float) -> Drawing:
    style = Style(WHITE, theme.colours.ink, 0.3)
    return Drawing(width, height, [rect(0, 0, width, height, style, 1.5)])


def _tick_box(theme: Theme, side: float, ink: str | None) -> Drawing:
    shapes: list[Shape] = [rect(0, 0, side, side, Style(WHITE, theme.colours.ink, 0.3), 0.8)]
    if ink:
        corners = [(side * x, side * y) for x, y in ((0.2, 0.52), (0.42, 0.76), (0.82, 0.24))]
        shapes.append(polyline(corners, theme.pen(side / 7, ink)))
    return Drawing(side, side, shapes)


@reused
def squared_paper(theme: Theme, height: float, cell: float) -> Drawing:
    """Room to work, as wide as the page."""
    columns, rows = int(theme.width // cell), int(height // cell)
    cell = theme.width / columns
    rows -= rows * cell > height
    pen = theme.hairline._replace(width=0.1 if theme.mono else 0.15)
    rules = [line(0, n * cell, theme.width, n * cell, pen) for n in range(rows + 1)]
    rules += [line(n * cell, 0, n * cell, rows * cell, pen) for n in range(columns + 1)]
    return Drawing(theme.width, rows * cell, [merged(rules, pen)])
