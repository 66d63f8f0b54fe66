"""The studio commands."""

import typer

app = typer.Typer()
