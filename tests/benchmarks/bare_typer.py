"""The floor for `--help`: a typer program with nothing in it."""

import typer

app = typer.Typer()


@app.command()
def first():
    """One command."""


@app.command()
def second():
    """Another."""


app()
