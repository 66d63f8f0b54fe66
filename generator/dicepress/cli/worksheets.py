"""The worksheets command."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from dicepress.cli import options
from dicepress.cli.terminal import show_json, show_written

app = typer.Typer()


@app.command()
def worksheets(
    game: options.GameName,
    age: Annotated[int | None, typer.Option(metavar="N", help="From 5 to 18.")] = None,
    tier: Annotated[str | None, typer.Option(help="support, core or stretch.")] = None,
    types: Annotated[
        list[str] | None,
        typer.Option("--types", "--type", metavar="NAMES", help="Question types, as `list` shows."),
    ] = None,
    copies: Annotated[
        int | None, typer.Option(metavar="N", help="This many different, unnamed sheets.")
    ] = None,
    class_list: Annotated[
        Path | None,
        typer.Option("--class", metavar="FILE", help="Names, and tiers: xlsx, ods, csv or txt."),
    ] = None,
    seed: Annotated[str | None, typer.Option(help="Any number or word, for other sheets.")] = None,
    code: Annotated[str | None, typer.Option(help="Reprint the sheet with this code.")] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print JSON. Pages are then written only with --out.")
    ] = False,
    moodle: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also export the questions as Moodle XML.")
    ] = None,
    variant: options.Variants = None,
    settings: options.Settings = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Where files go.", show_default="output", rich_help_panel="Pages"
        ),
    ] = None,
    format: Annotated[
        str | None,
        typer.Option(
            help="Any of pdf, svg and png.",
            show_default="pdf for a class, otherwise pdf,svg",
            rich_help_panel="Pages",
        ),
    ] = None,
    paper: options.Paper = "a4",
    ink: options.Ink = "colour",
    font: options.Font = None,
    large_print: options.LargePrint = None,
    templates: options.Templates = None,
) -> None:
    """Write worksheets, their answers and a lesson plan."""
    from dicepress.api.worksheets import WorksheetJob

    job = WorksheetJob(
        options.load_game(game, variant, settings),
        age=age,
        tier=tier,
        types=",".join(types) if types else None,
        copies=copies,
        class_list=class_list,
        seed=seed,
        code=code,
        format=format,
        paper=paper,
        ink=ink,
        font=font,
        large_print=large_print,
        templates=templates,
    )
    written = job.write(None if as_json and not out else out or "output", moodle)
    if as_json:
        show_json(job.json())
    else:
        if names := job.names:
            tiers = ", ".join(f"{count} {tier}" for tier, count in job.tiers.items())
            print(f"{len(names)} named, from {names[0]} to {names[-1]}. Tiers: {tiers}.")
        show_written(written)
    for note in job.notes:
        print(note, file=sys.stderr)
