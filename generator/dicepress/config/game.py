"""What every kind of game's config has, and a loaded game."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, ClassVar, Generic, TypeVar

from pydantic import Field

from dicepress.config.fields import AnyCase, Mistake, Model, Name, Players, Sentence, Span
from dicepress.config.shelf import Shelf
from dicepress.config.tree import Node
from dicepress.config.worksheets import Worksheets
from dicepress.errors import UserError


class GameConfig(Model):
    # Keys that add their value to the output folder's name when `--set` gives one.
    NAMED_BY: ClassVar[tuple[str, ...]] = ()

    game: Annotated[str, AnyCase] = Field(description="The kind of game.")
    title: Name = Field(default="Dice Game", description="Printed at the top of every page.")
    about: Sentence | None = Field(default=None, description="One sentence on what the game is.")
    players: Players = Field(default=Span(2, 6), description="How many can play, such as `2-6`.")
    worksheets: Worksheets = Field(
        default_factory=Worksheets, description="Defaults for the `worksheets` command."
    )

    @classmethod
    def gather(cls, tree: Node, shelf: Shelf) -> Node:
        """The tree with the files that it names read in."""
        return tree


Config = TypeVar("Config", bound=GameConfig, covariant=True)


@dataclass(frozen=True)
class Game(Generic[Config]):
    config: Config
    name: str  # of its output folder
    variants: tuple[str, ...]  # the ones that are switched on
    offered: dict[str, str] = field(repr=False)  # every variant's name, and what it does
    standard: Config | None = field(repr=False)  # without the variants, if there are any
    tree: Node = field(repr=False)
    files: tuple[Path, ...] = field(repr=False)  # the user's files that it was read from

    def blame(self, mistake: Mistake) -> UserError:
        """Gives a mistake found after loading its file and line."""
        return UserError(mistake.cause, mistake.remedy, self.tree.nearest(mistake.at).place)
