"""The marks at the top of a pupil's sheet."""

from dicepress.page.arrange import END, beside, stacked
from dicepress.page.geometry import circle, line
from dicepress.page.reuse import reused
from dicepress.page.shapes import Drawing, Style
from dicepress.page.text import line_height, text_box
from dicepress.page.theme import UNIT, Theme

_NAME_SHARE = 0.56
_TIER_DOT = 0.55


def name_class_date(theme: Theme, name: str | None, pitch: float) -> Drawing:
    say = theme.phrases.open("worksheets/sheet")
    one_row = theme.zoom == 1
    width = theme.width * _NAME_SHARE if one_row else theme.width
    field = _field(theme, say("name"), width, pitch)
    if name:
        left = theme.text_width(say("name")) + UNIT * 0.75
        words = text_box(theme, name, width - left, theme.size.heading, bold=True, most_lines=1)
        height = max(pitch, words.height + 1)
        shapes = [field.at(0, height - pitch), words.at(left, height - words.height - 0.3)]
        field = Drawing(width, height, shapes)
    rest = _class_and_date(theme, theme.width - width - UNIT if one_row else theme.width, pitch)
    return beside([field, rest], UNIT, END) if one_row else stacked([field, rest])


@reused
def _class_and_date(theme: Theme, width: float, pitch: float) -> Drawing:
    say, room = theme.phrases.open("worksheets/sheet"), width - UNIT
    fields = [
        _field(theme, say("class"), room * 0.44, pitch),
        _field(theme, say("date"), room * 0.56, pitch),
    ]
    return beside(fields, UNIT)


@reused
def _field(theme: Theme, title: str, width: float, pitch: float) -> Drawing:
    middle = pitch - line_height(theme.size.body) * 0.55
    label = theme.label(title, 0, middle, colour=theme.colours.muted, align="left")
    left = min(width, theme.text_width(title) + UNIT / 2)
    return Drawing(width, pitch, [label, line(left, pitch, width, pitch, theme.pen(0.2))])


def tier_mark(theme: Theme, dots: int) -> Drawing:
    """One, two or three dots, which a teacher can read and a pupil will not notice."""
    step, style = 3.4 * _TIER_DOT, Style(theme.colours.muted)
    shapes = [circle((2.7 - n) * step, _TIER_DOT, _TIER_DOT, style) for n in range(dots)]
    return Drawing(3 * step, 2 * _TIER_DOT, shapes)
