"""Seeded choices. Sheet codes are stored, so these may never give other results."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import accumulate
from random import Random
from typing import TypeVar

from dicepress.config.dice import Dice

Item = TypeVar("Item")


class Luck:
    """Built on `random()` alone, the one method that Python promises not to change."""

    def __init__(self, seed: str) -> None:
        self._next = Random(int.from_bytes(sha256(seed.encode()).digest())).random

    def between(self, first: int, last: int) -> int:
        return first + int(self._next() * (last - first + 1))

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.between(0, len(items) - 1)]

    def sample(self, items: Iterable[Item], count: int) -> list[Item]:
        """Without repeats, so fewer if there are not enough."""
        left = list(items)
        return [left.pop(self.between(0, len(left) - 1)) for _ in range(min(count, len(left)))]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        return self.sample(items, len(items))

    def weighted(self, items: Sequence[Item], weights: Iterable[int]) -> Item:
        edges = list(accumulate(weights))
        return items[bisect(edges, self.between(0, edges[-1] - 1))]

    def throw(self, dice: Dice) -> tuple[int, ...]:
        """The face that each die shows."""
        return tuple(self.pick(faces) for faces in dice.each)

    def hits(self, ways: int, outcomes: int, trials: int) -> int:
        """How often an event comes up."""
        return sum(self._next() * outcomes < ways for _ in range(trials))
