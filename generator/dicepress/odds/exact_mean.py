"""The mean number of turns as a fraction, by eliminating states with whole numbers alone."""

from fractions import Fraction
from math import gcd

from dicepress.odds.chain import Chain

_MOST_BITS = 14_000  # Python will not print a whole number much longer than this
_MOST_WORK = 1_500_000  # multiplications, weighted by their size
_TURNS = -1  # the key of an equation's constant term


def exact_mean(chain: Chain) -> Fraction | None:
    """None if the fraction would be too long to print, or too slow to find."""
    # Spares only run out and most moves go forwards, so this order leaves little to substitute.
    order = sorted(chain.runners[: chain.racing], key=lambda r: (r.spares, -r.square, r.owed))
    order.remove(chain.start)
    order.append(chain.start)
    rank = {runner: number for number, runner in enumerate(order)}
    weights = [outcome.ways for outcome in chain.race.outcomes]
    # For each state: divisor × its mean = the constant + Σ weight × a later state's mean.
    solved: list[tuple[int, dict[int, int]]] = []
    work = 0
    for number, runner in enumerate(order):
        ways = [1] if runner.owed else weights
        divisor = sum(ways)
        terms = {_TURNS: divisor}
        for end, count in zip(chain.exits(runner), ways, strict=True):
            if end in rank:
                terms[rank[end]] = terms.get(rank[end], 0) + count
        while earlier := [key for key in terms if 0 <= key < number]:
            weight = terms.pop(key := min(earlier))
            its_divisor, its_terms = solved[key]
            common = gcd(weight, its_divisor)
            weight, scale = weight // common, its_divisor // common
            if scale > 1:
                divisor *= scale
                terms = {key: value * scale for key, value in terms.items()}
            for key, value in its_terms.items():
                terms[key] = terms.get(key, 0) + weight * value
            work += len(terms) * (1 + (divisor.bit_length() // 600) ** 2)
            if work > _MOST_WORK:
                return None
        divisor -= terms.pop(number, 0)
        common = gcd(divisor, *terms.values())
        solved.append((divisor // common, {key: value // common for key, value in terms.items()}))
    divisor, terms = solved[-1]
    mean = Fraction(terms[_TURNS], divisor)
    return mean if mean.numerator.bit_length() <= _MOST_BITS else None
