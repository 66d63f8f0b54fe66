"""The race's chart, small enough for the top of a worksheet."""

from dicepress.classroom.setting import Setting
from dicepress.config.race import Outcome, Race
from dicepress.page.arrange import beside, stacked
from dicepress.page.flow import Block, Strip
from dicepress.page.geometry import rect
from dicepress.page.shapes import Drawing
from dicepress.page.tables import Cell, Words, table
from dicepress.page.text import text_box
from dicepress.page.theme import UNIT, Theme
from dicepress.wording.numbers import listed

_MOST_ACROSS = 6
_GAP = UNIT * 0.4


def chart_cards(setting: Setting[Race], large: bool) -> Block:
    say, rows = setting.open("race/game"), setting.rules.outcomes

    def card(theme: Theme, row: Outcome, width: float) -> Drawing:
        room, size = width - UNIT / 2, theme.size.body if large else theme.size.small
        texts = [
            text_box(
                theme, say("card_roll", row=row), room, theme.size.body, bold=True, align="centre"
            ),
            *([text_box(theme, row.name, room, size, align="centre")] if row.name else []),
            text_box(
                theme,
                say("card_move", row=row),
                room,
                size,
                bold=True,
                colour=theme.colours.accent,
                align="centre",
            ),
        ]
        return stacked(texts)

    def lay(theme: Theme, width: float) -> list[Strip]:
        if theme.zoom > 1:
            cells: list[list[Cell]] = [
                [Words(listed(row.totals), True), row.name or "", say("card_move", row=row)]
                for row in rows
            ]
            return table(None, cells)(theme, width)
        across = len(rows) if len(rows) <= _MOST_ACROSS else -(-len(rows) // 2)
        wide = (width - _GAP * (across - 1)) / across
        strips = []
        for start in range(0, len(rows), across):
            texts = [card(theme, row, wide) for row in rows[start : start + across]]
            high = max(text.height for text in texts) + UNIT / 2
            cards = [
                Drawing(
                    wide,
                    high,
                    [
                        rect(
                            0,
                            0,
                            wide,
                            high,
                            theme.solid(theme.colours.swatch(start + n).tint),
                            UNIT / 2,
                        ),
                        text.centred(wide / 2, high / 2),
                    ],
                )
                for n, text in enumerate(texts)
            ]
            strips.append(Strip(high, beside(cards, _GAP).shapes, _GAP))
        return strips

    return lay
