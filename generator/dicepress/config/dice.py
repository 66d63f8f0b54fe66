"""Dice as people write them, and the number of ways to roll each total."""

import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Annotated, NamedTuple

from dicepress import limits
from dicepress.config.fields import DASHES, Mistake, parse_spans, parsed_by
from dicepress.errors import quoted

_TERM = re.compile(
    r"(?P<sign>[-+])(?:"
    r"(?P<count>\d{0,4})d(?P<faces>\d{1,4}|%|\[[^\]]*\])"
    r"(?:k(?P<end>[hl]?)(?P<keep>\d{0,4}))?(?:\*(?P<times>\d{1,3}))?"
    r"|(?P<bonus>\d{1,4}))(?=[-+]|$)"
)
_EXAMPLES = "Write dice like d6, 2d6, 2d6+1, d6+d4, 4d6kh3, d% or [1, 1, 2, 3]."


class Pool(NamedTuple):
    """Dice of one kind. `keep` of them count, the highest or the lowest, `times` over."""

    faces: tuple[int, ...]
    number: int
    keep: int
    highest: bool = True
    times: int = 1

    def total(self, shown: tuple[int, ...]) -> int:
        return self.times * sum(sorted(shown, reverse=self.highest)[: self.keep])

    def parts(self) -> list[dict[int, int]]:
        """Independent amounts that add up to this pool's total, each as ways by value."""
        if self.keep == self.number:
            return [Counter(face * self.times for face in self.faces)] * self.number
        import icepool

        pool = icepool.Die(self.faces).pool(self.number)
        kept = (pool.highest if self.highest else pool.lowest)(self.keep).sum()
        return [{total * self.times: ways for total, ways in kept.items()}]


@dataclass(frozen=True)
class Dice:
    notation: str
    pools: tuple[Pool, ...]
    bonus: int = 0

    def __str__(self) -> str:
        return self.notation

    @cached_property
    def each(self) -> tuple[tuple[int, ...], ...]:
        """The faces of each die that is thrown."""
        return tuple(pool.faces for pool in self.pools for _ in range(pool.number))

    def throw(self, random: Random) -> tuple[int, ...]:
        """The face that each die shows."""
        return tuple(map(random.choice, self.each))

    def total(self, shown: tuple[int, ...]) -> int:
        """The total when the dice, in the order of `each`, show these faces."""
        faces = iter(shown)
        return self.bonus + sum(
            pool.total(tuple(next(faces) for _ in range(pool.number))) for pool in self.pools
        )

    @cached_property
    def ways(self) -> dict[int, int]:
        """Ways to roll each total, in rising order, out of `outcomes`."""
        ways = {self.bonus: 1}
        for part in (part for pool in self.pools for part in pool.parts()):
            before, ways = ways, Counter()
            for total, count in before.items():
                for amount, more in part.items():
                    ways[total + amount] += count * more
            if len(ways) > limits.DICE_TOTALS:
                raise Mistake(
                    f"These dice have more than {limits.DICE_TOTALS} different totals.",
                    "Use fewer dice, or smaller ones.",
                )
        return dict(sorted(ways.items()))

    @cached_property
    def outcomes(self) -> int:
        return sum(self.ways.values())

    @cached_property
    def mean(self) -> Fraction:
        return Fraction(sum(total * ways for total, ways in self.ways.items()), self.outcomes)

    @property
    def is_plain_sum(self) -> bool:
        """Whether the total is just every face added up."""
        return not self.bonus and all(p.keep == p.number and p.times == 1 for p in self.pools)


def parse_dice(typed: object) -> Dice:
    if isinstance(typed, Dice):
        return typed
    text = f"[{','.join(map(str, typed))}]" if isinstance(typed, list | tuple) else str(typed)
    notation = "".join(text.translate(DASHES).lower().replace("×", "*").split())
    if notation.startswith("["):
        notation = "d" + notation
    rest = "+" + notation
    pools, bonus = [], 0
    readable = len(text) <= 4 * limits.SENTENCE_LENGTH and not re.search(r"\d\s+\d", text)
    while readable and (term := _TERM.match(rest)):
        if term["bonus"]:
            bonus += int(term["sign"] + term["bonus"])
        else:
            pools.append(_pool(term))
        rest = rest[term.end() :]
    if rest or not pools:
        raise Mistake(f"{quoted(text)} is not a way to write dice.", _EXAMPLES)
    if sum(pool.number for pool in pools) > limits.DICE:
        raise Mistake(f"That is more than {limits.DICE} dice.", "Use fewer dice.")
    dice = Dice(notation, tuple(pools), bonus)
    _ = dice.ways  # refuses too many totals while the line is still known
    return dice


def _pool(term: re.Match[str]) -> Pool:
    faces = _faces(term["faces"])
    number = int(term["count"] or 1)
    keep = number if term["end"] is None else int(term["keep"] or 1)
    times = int(term["sign"] + (term["times"] or "1"))
    if not 1 <= keep <= number or not times:
        raise Mistake(f"{quoted(term[0][1:])} leaves no dice, or keeps too many.", _EXAMPLES)
    if keep < number and keep * (max(faces) - min(faces)) >= limits.DICE_TOTALS:
        raise Mistake(
            f"The kept dice span more than {limits.DICE_TOTALS} totals.",
            "Keep fewer dice, or use smaller ones.",
        )
    return Pool(faces, number, keep, term["end"] != "l", times)


def _faces(typed: str) -> tuple[int, ...]:
    if typed == "66":
        raise Mistake(
            "`d66` means two different things.",
            "Write d6*10+d6 for a tens die and a units die, or d[1-66] for 66 faces.",
        )
    listed = typed[1:-1] if typed.startswith("[") else f"1-{100 if typed == '%' else typed}"
    spans = parse_spans(listed) if listed != "1-0" else ()
    size = sum(len(span.numbers) for span in spans)
    if not 1 <= size <= limits.DIE_FACES or any(max(-a, b) > 9999 for a, b in spans):
        raise Mistake(
            f"A die has 1 to {limits.DIE_FACES} faces, each of at most four digits.", _EXAMPLES
        )
    return tuple(face for span in spans for face in span.numbers)


DiceField = Annotated[Dice, parsed_by(parse_dice)]
