"""Games or variants side by side."""

from collections.abc import Mapping, Sequence

from dicepress.page.blocks import bullets, heading, masthead, paragraph, section
from dicepress.page.flow import flow
from dicepress.page.shapes import Page
from dicepress.page.theme import Theme
from dicepress.sheets.report import Table
from dicepress.sheets.report_blocks import titled_table


def comparison(tables: Sequence[Table], variants: Mapping[str, str], theme: Theme) -> list[Page]:
    """`variants` says what each one that appears in the tables does."""
    say = theme.phrases.open("design")
    notes = [
        paragraph(about, lead=say("variant", name=name))
        for name, about in variants.items()
        if about
    ]
    return flow(
        theme,
        masthead(tables[0].title, say("sheet")),
        *(titled_table(table._replace(title="")) for table in tables),
        section(heading(say("variants_title")), bullets(notes)) if notes else None,
    )
