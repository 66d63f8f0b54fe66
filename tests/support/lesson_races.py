"""Races for the worksheet tests, with rules of their own that share no code with the engine."""

import json
import math
import random
from collections import Counter
from fractions import Fraction
from functools import cache, cached_property
from itertools import product

from support.configs import load_text

D6 = (1, 2, 3, 4, 5, 6)
DICE = {
    "d6": ([D6], sum),
    "d10": ([range(1, 11)], sum),
    "[1,1,2,3]": ([(1, 1, 2, 3)], sum),
    "2d6": ([D6, D6], sum),
    "2d4": ([range(1, 5)] * 2, sum),
    "2d10": ([range(1, 11)] * 2, sum),
    "d6+d4": ([D6, range(1, 5)], sum),
    "2d6+1": ([D6, D6], lambda way: sum(way) + 1),
    "2d6kh1": ([D6, D6], max),
    "d8-d4": ([range(1, 9), range(1, 5)], lambda way: way[0] - way[1]),
    "3d6": ([D6] * 3, sum),
}
CYCLING = [
    {"roll": [2], "name": "Puncture", "move": 0, "miss": 1},
    {"roll": [3, 4], "name": "Climb", "move": 2},
    {"roll": [5, 6, 7, 8, 9], "name": "Steady pedalling", "move": 4},
    {"roll": [10, 11], "name": "Breakaway", "move": 6},
    {"roll": [12], "name": "Sprint", "move": 8},
]


class PlainRace:
    def __init__(self, dice, length, chart=(), zone=None, jumps=None, landing="reach", **more):
        self.dice, self.length, self.chart, self.landing = dice, length, list(chart), landing
        self.zone, self.jumps, self.more = zone, jumps or {}, more
        self.faces, self.total = DICE[dice]
        self.ways = list(product(*self.faces))

    def __repr__(self):
        return f"{self.dice} over {self.length}"

    @cached_property
    def game(self):
        zones = [{"squares": self.zone[:2], "scale": str(self.zone[2])}] if self.zone else []
        for zone in zones:
            zone["squares"] = "{}-{}".format(*zone["squares"])
        course = {"length": self.length, "zones": zones, "jumps": self.jumps}
        config = {"game": "race", "dice": self.dice, "course": course, "chart": self.chart}
        return load_text(json.dumps(config | {"finish": {"landing": self.landing}} | self.more))

    def row(self, total):
        return next((row for row in self.chart if total in row["roll"]), {"move": total})

    def count(self, totals):
        return sum(self.total(way) in totals for way in self.ways)

    def chance(self, totals):
        return Fraction(self.count(totals), len(self.ways))

    @cached_property
    def totals(self):
        return Counter(map(self.total, self.ways))

    @cached_property
    def mean_move(self):
        return Fraction(sum(self.row(self.total(way))["move"] for way in self.ways), len(self.ways))

    def after(self, square, move):
        if move > 0 and self.zone and self.zone[0] <= square <= self.zone[1]:
            move = math.ceil(move * self.zone[2])
        end = square + move
        if end > self.length and self.landing != "reach":
            end = square if self.landing == "exact" else 2 * self.length - end
        end = max(0, end)
        return self.jumps.get(end, end) if end != square else end

    @cached_property
    def stops(self):
        found = {0}
        while (
            more := {
                end
                for square in found
                for total in self.totals
                if (end := self.after(square, self.row(total)["move"])) < self.length
            }
            - found
        ):
            found |= more
        return found

    @cached_property
    def turns(self):
        """The chance of finishing on each turn."""
        field, finished = {(0, 0, self.more.get("spares", 0)): 1.0}, Counter()
        turn = 0
        while sum(field.values()) > 1e-7:
            turn, before, field = turn + 1, field, Counter()
            for (square, owed, spares), chance in before.items():
                if owed:
                    field[square, owed - 1, spares] += chance
                    continue
                for total, count in self.totals.items():
                    row, share = self.row(total), chance * count / len(self.ways)
                    end, miss = self.after(square, row["move"]), row.get("miss", 0)
                    if end >= self.length:
                        finished[turn] += share
                    elif miss and spares:
                        field[end, 0, spares - 1] += share
                    else:
                        field[end, miss, spares] += share
        return finished


def _invented(dice, seed):
    luck = random.Random(seed)
    totals = sorted(PlainRace(dice, 1).totals)
    cuts = [0, *sorted(luck.sample(range(1, len(totals)), min(4, len(totals) - 1))), len(totals)]
    moves = [luck.choice([-1, 0, 1]), *luck.sample(range(2, 9), 4)]
    chart = [
        {"roll": totals[a:b], "name": f"Row {'VWXYZ'[n]}", "move": moves[n], "miss": int(not n)}
        for n, (a, b) in enumerate(zip(cuts, cuts[1:], strict=False))  # noqa: RUF007
    ]
    return PlainRace(
        dice,
        luck.randrange(25, 50),
        chart if seed % 3 else (),
        (8, 14, luck.choice([Fraction(1, 2), Fraction(3, 2)])) if seed % 2 else None,
        {5: 17, 21: 9} if seed % 4 < 2 else {},
        "reach" if dice != "d6" else "bounce",
        spares=seed % 2,
    )


@cache
def races():
    return [
        PlainRace("2d6", 60, CYCLING),
        PlainRace("2d6", 60, CYCLING, zone=(20, 40, Fraction(1, 2)), slipstream=1),
        PlainRace("2d6", 30, CYCLING, spares=1),
        PlainRace("d6", 30, jumps={3: 11, 27: 4}, landing="exact"),
        *(_invented(dice, seed) for seed, dice in enumerate(DICE, 1)),
    ]
