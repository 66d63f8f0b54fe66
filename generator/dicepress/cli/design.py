"""The design commands."""

import typer

app = typer.Typer()
