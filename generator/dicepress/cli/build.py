"""The build commands."""

from pathlib import Path
from typing import Annotated

import typer

from dicepress.cli import options
from dicepress.cli.terminal import show_written

app = typer.Typer()


@app.command()
def build(
    games: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[GAME]...", help="Names or YAML files. Left out: every shipped game."
        ),
    ] = None,
    variant: options.Variants = None,
    settings: options.Settings = None,
    only: Annotated[
        str | None, typer.Option(help="Some of board, chart, rules, kit and worksheets.")
    ] = None,
    out: options.Out = Path("output"),
    format: options.Format = "pdf,svg",
    paper: options.Paper = "a4",
    ink: options.Ink = "colour",
    font: options.Font = None,
    large_print: options.LargePrint = None,
    templates: options.Templates = None,
) -> None:
    """Write a game's board, chart, rules and kit."""
    from dicepress.api.building import build
    from dicepress.api.loading import shipped_games

    for game in [options.load_game(name, variant, settings) for name in games or shipped_games()]:
        show_written(
            build(
                game,
                out,
                only,
                format=format,
                paper=paper,
                ink=ink,
                font=font,
                large_print=large_print,
                templates=templates,
            )
        )
