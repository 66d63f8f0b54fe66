"""A game's sheets, from its config to its folder."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from dicepress.api.kinds import kind_of
from dicepress.api.loading import AnyGame
from dicepress.api.output import publish
from dicepress.api.printing import FilePath, Printing, bind, chosen, render
from dicepress.render.document import Document


def documents(
    game: AnyGame, printing: Printing, only: Iterable[str] | None = None
) -> dict[str, Document]:
    sheets = kind_of(game).sheets
    wanted = list(sheets) if only is None else chosen(only, sheets, "sheet", "--only")
    theme = printing.theme
    return {
        name: bind(game, name, resolve_name(sheets[name])(game, theme), theme) for name in wanted
    }


def build(
    game: AnyGame, out: FilePath = "output", only: Iterable[str] | None = None, **options: Any
) -> list[Path]:
    printing = Printing(**options)
    made = documents(game, printing, only)
    groups = {name: render(name, document, printing.formats) for name, document in made.items()}
    return publish(Path(out) / game.name, groups, repr((game, replace(printing, format=()))))
