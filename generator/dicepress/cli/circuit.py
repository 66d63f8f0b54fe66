"""The circuit commands."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()
_circuit = typer.Typer(no_args_is_help=True, help="Make circuits of your own.")
app.add_typer(_circuit, name="circuit")


@_circuit.command("import")
def import_outline(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A GeoJSON, GPX or SVG outline.")],
    corners: Annotated[
        int | None, typer.Option(metavar="N", help="How many spaces. Left out: one for each bend.")
    ] = None,
    start: Annotated[
        str | None,
        typer.Option(
            metavar="WHERE",
            help="The start line: 25% or 900m along the outline, latitude,longitude, or x,y.",
        ),
    ] = None,
    reverse: Annotated[bool, typer.Option("--reverse", help="Race the other way round.")] = False,
    close: Annotated[bool, typer.Option("--close", help="Join the ends of an open path.")] = False,
    name: Annotated[str | None, typer.Option(help="Printed at the top of the board.")] = None,
    out: Annotated[
        Path, typer.Option(metavar="PATH", help="A YAML file, or a folder to put it in.")
    ] = Path(),
    replace: Annotated[bool, typer.Option("--replace", help="Write over that file.")] = False,
) -> None:
    """Turn an outline into a circuit that you can edit and print."""
    from dicepress.api.circuit_import import import_circuit

    said = import_circuit(
        file,
        out,
        corners=corners,
        start=start,
        reverse=reverse,
        close=close,
        name=name,
        replace=replace,
    )
    print("\n".join(said))
