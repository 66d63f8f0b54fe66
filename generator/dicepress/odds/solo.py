"""When and where one player finishes, by pushing chances through the chain a turn at a time."""

from collections.abc import Collection
from functools import cached_property
from itertools import accumulate
from itertools import chain as chained

import numpy as np
from numpy.typing import NDArray

from dicepress import limits
from dicepress.config.fields import Mistake
from dicepress.odds.chain import Chain

Chances = NDArray[np.float64]

NEGLIGIBLE = 1e-18  # what may still be racing when the sums stop
_DUST = 1e-30  # a chance at the edge of the field that is not worth carrying on
_TURNS_PER_LOOK = 8
_MOST_WORK = 900_000_000
_MOST_CELLS = 12_000_000


class Finishes:
    """`table[t, k]` is the chance of finishing on turn t + 1, on the k-th finishing square."""

    def __init__(self, table: Chances, racing: Chances | None = None) -> None:
        self.table = table
        self.by_turn: Chances = table.sum(axis=1)
        self._racing = racing

    @cached_property
    def racing(self) -> Chances:
        """The chance of still racing after 0, 1, 2, ... turns."""
        if self._racing is not None:
            return self._racing
        # Summed from the far end, as 1 less the rest would lose the tail.
        return np.append(np.cumsum(self.by_turn[::-1])[::-1], 0.0)

    @cached_property
    def mean(self) -> float:
        return float(self.racing.sum())


def solve(chain: Chain, barred: Collection[int] = ()) -> Finishes:
    """With `barred` rows, only the races in which none of them is rolled are counted."""
    race, index, racing = chain.race, chain.index, chain.racing
    row_chances = [
        0.0 if row in barred else outcome.ways / race.dice.outcomes
        for row, outcome in enumerate(race.outcomes)
    ]
    exits = [chain.exits(runner) for runner in chain.runners[:racing]]
    counts = list(map(len, exits))
    firsts = [0, *accumulate(counts)]
    sources = np.repeat(np.arange(racing), counts)
    targets = np.fromiter(map(index.__getitem__, chained.from_iterable(exits)), np.intp)
    each = ((1.0,) if runner.owed else row_chances for runner in chain.runners[:racing])
    chances = np.fromiter(chained.from_iterable(each), np.float64)

    size = len(chain.runners)
    field: np.ndarray = np.zeros(size)
    field[index[chain.start]] = 1
    # The furthest state that one turn reaches from any state up to this one, and the least
    # from any state from this one on. They bound the part of the course that needs work.
    ahead = np.maximum.accumulate(np.maximum.reduceat(targets, firsts[:-1])).tolist()
    behind = np.minimum.accumulate(np.minimum.reduceat(targets, firsts[:-1])[::-1])[::-1].tolist()
    low = high = index[chain.start]
    finishes, left, work = [], [1.0], 0
    while True:
        for _ in range(_TURNS_PER_LOOK):
            low, high = min(low, behind[low]), min(max(high, ahead[high]), racing - 1)
        edges = slice(firsts[low], firsts[high + 1])
        froms, tos, shares = sources[edges], targets[edges], chances[edges]
        for _ in range(_TURNS_PER_LOOK):
            field = np.bincount(tos, field.take(froms) * shares, size)
            finishes.append(field[racing:].copy())
            if barred:
                left.append(field[:racing].sum())
        live = np.flatnonzero(field[:racing] > _DUST)
        if not live.size or field[:racing].sum() < NEGLIGIBLE:
            break
        low, high = int(live[0]), int(live[-1])
        work += _TURNS_PER_LOOK * (len(tos) + size // 8)
        turns = len(finishes)
        if turns > limits.RACE_TURNS or work > _MOST_WORK or turns * (size - racing) > _MOST_CELLS:
            raise Mistake(
                f"This race can last more than {turns:,} turns, which is too long to work out.",
                "Shorten the course, or send players back less often.",
                ("course", "length"),
            )
    table = np.array(finishes, np.float64)
    # Dividing by the total undoes the drift of thousands of roundings.
    return Finishes(table, np.array(left)) if barred else Finishes(table / table.sum())
