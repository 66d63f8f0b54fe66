"""The circuit commands."""

import typer

app = typer.Typer()
