"""A user's mistake: where it is, what caused it and how to mend it."""

from collections.abc import Iterable
from typing import NamedTuple
from unicodedata import normalize


class Place(NamedTuple):
    """A file and a line, or a command-line option."""

    source: str
    line: int | None = None

    def __str__(self) -> str:
        return self.source if self.line is None else f"{self.source}:{self.line}"


class UserError(Exception):
    """Something that the user can mend. The command line prints it and exits with 2."""

    def __init__(self, cause: str, remedy: str, place: Place | None = None) -> None:
        super().__init__(cause, remedy, place)
        self.cause = cause
        self.remedy = remedy
        self.place = place

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        return f"{where}{self.cause}\n  {self.remedy}"


def quoted(text: object) -> str:
    """A user's text, short and safe enough to show in a message."""
    shown = "".join(char if char.isprintable() else " " for char in str(text)[:61])
    return f"`{shown[:57]}...`" if len(shown) > 60 else f"`{shown}`"


def suggest(typed: str, choices: Iterable[str]) -> str:
    """The remedy for a name that is not one of the choices."""
    from difflib import get_close_matches

    names = list(choices)
    if close := get_close_matches(typed[:60].lower(), names, n=1):
        return f"Did you mean `{close[0]}`?"
    return f"Choose from: {', '.join(names)}." if names else "There are none to choose from."


def choose(typed: str, choices: Iterable[str], what: str, place: Place | None = None) -> str:
    """The choice that was meant, whatever its letter case or spelling."""
    by_spelling = {plain_name(name): name for name in choices}
    if plain_name(typed) in by_spelling:
        return by_spelling[plain_name(typed)]
    raise UserError(
        f"There is no {what} called {quoted(typed)}.", suggest(typed, by_spelling.values()), place
    )


def plain_name(typed: str) -> str:
    name = "-".join(normalize("NFKC", typed).casefold().replace("_", " ").split())
    return name.replace("tire", "tyre").replace("color", "colour")


class Notice(UserWarning):
    """The job was done, but there is something that the user should know."""
