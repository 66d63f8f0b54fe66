"""What the writers are given."""

from collections.abc import Sequence
from typing import NamedTuple

from dicepress.page.shapes import Leaf


class Document(NamedTuple):
    title: str
    leaves: Sequence[Leaf]
    language: str = "en-GB"
