"""The browser front end."""

from dicepress.studio.server import serve

_LEFT_ALONE = 3600  # seconds with no page open


def main() -> None:
    """For a double-click: with no terminal to close, it also stops by itself when left alone."""
    serve(patience=_LEFT_ALONE)
