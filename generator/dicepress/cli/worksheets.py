"""The worksheets commands."""

import typer

app = typer.Typer()
