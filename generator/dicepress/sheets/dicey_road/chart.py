"""The chart: what can be counted, and what happened when the rules were played."""

from dicepress.config.dicey_road import FACES, DiceyRoad
from dicepress.config.game import Game
from dicepress.odds.dicey_road.balance import PRINTED_MARGIN, DiceyRoadOdds
from dicepress.page.blocks import columns, heading, masthead, note, picture, together
from dicepress.page.charts import Bar, bar_chart
from dicepress.page.flow import Block, flow
from dicepress.page.shapes import Page
from dicepress.page.theme import Theme
from dicepress.sheets.dicey_road.figures import Figures
from dicepress.sheets.report_blocks import titled_table
from dicepress.wording.numbers import percent

_BARS_HEIGHT = 50


def chart_sheet(game: Game[DiceyRoad], theme: Theme) -> list[Page]:
    odds = DiceyRoadOdds(game.config, PRINTED_MARGIN)
    figures = Figures(odds, theme.phrases)
    say = figures.say
    bars = [
        Bar(str(column), chance.value, caption=percent(chance, 0))
        for column, chance in zip(FACES, odds.crossing_by_column, strict=True)
    ]

    def by_column() -> Block:
        return together(
            heading(say("columns")),
            picture(
                lambda theme, width: bar_chart(
                    theme, width, _BARS_HEIGHT * theme.zoom**0.7, bars, x_title=say("columns_axis")
                )
            ),
            note(say("columns_note", margin=PRINTED_MARGIN)),
        )

    return flow(
        theme,
        masthead(game.config.title, say("kind")),
        columns(titled_table(figures.free_moves(), "llr"), by_column()),
        columns(
            titled_table(figures.feeding(), small=True),
            titled_table(figures.matching(), small=True),
        ),
        titled_table(figures.pairings(), "llr"),
    )
