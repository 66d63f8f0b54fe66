"""Random race configs, and a slow second reading of the rules that shares no code with ours."""

import json
import math
import random
from collections import defaultdict
from fractions import Fraction
from itertools import product

from dicepress import UserError
from support.configs import load_text

DICE = {"d4": [4], "d6": [6], "2d3": [3, 3], "d2+d4": [2, 4]}


def race(**keys):
    return load_text(json.dumps({"game": "race", "dice": "d6", "course": {"length": 20}, **keys}))


def random_race(seed, slipstream=False):
    """A playable game with every kind of rule mixed in, and the dict that it was made from."""
    luck = random.Random(seed)
    while True:
        length, dice = luck.randint(5, 10), luck.choice(list(DICE))
        chart = []
        for total in sorted(total_chances(dice)):
            row = {"roll": total, "move": luck.choice([-1, 0, 1, 1, 2, 3, 3, 4, 5])}
            if luck.random() < 0.1:
                row = {"roll": total, "goto": luck.randint(0, length)}
            chart.append(row | {"miss": luck.choice([0, 0, 0, 0, 1, 2])})
        starts = luck.sample(range(1, length), luck.randint(0, 2))
        first = luck.randint(1, length - 2)
        zone = {"squares": [first, first + 1], "scale": luck.choice(["1/2", "2/3", "2"])}
        spec = {
            "dice": dice,
            "chart": chart,
            "course": {
                "length": length,
                "jumps": {start: luck.randint(0, length) for start in starts},
                "zones": [zone] * luck.randint(0, 1),
            },
            "finish": {
                "landing": luck.choice(["reach", "reach", "exact", "bounce"]),
                "winner": luck.choice(["furthest", "first"]),
            },
            "spares": luck.randint(0, 1),
            "slipstream": luck.randint(1, 2) if slipstream else 0,
        }
        try:
            game = race(**spec)
        except UserError:
            continue
        if solo(spec, most_turns=90) is not None:
            return game, spec


def total_chances(dice):
    throws = list(product(*(range(1, sides + 1) for sides in DICE[dice])))
    return {
        total: Fraction([sum(t) for t in throws].count(total), len(throws))
        for total in map(sum, throws)
    }


def turn(spec, state, total, others=()):
    """The next (square, turns owed, spares), and the squares that the counter touched."""
    start, owed, spares = state
    if owed:
        return (start, owed - 1, spares), ()
    course, last = spec["course"], spec["course"]["length"]
    row = next(row for row in spec["chart"] if row["roll"] == total)

    def go(origin, distance):
        target = origin + distance
        if target > last:
            target = {"reach": target, "exact": origin, "bounce": last - (target - last)}[
                spec["finish"]["landing"]
            ]
        return max(0, target)

    move = row.get("move", 0)
    for zone in course["zones"]:
        if move > 0 and start in zone["squares"]:
            move = math.ceil(move * Fraction(zone["scale"]))
    landed = square = row["goto"] if "goto" in row else go(start, move)
    if square != start and square in course["jumps"]:
        square = course["jumps"][square]
    owed = row["miss"]
    if owed and spares:
        owed, spares = 0, spares - 1
    if spec["slipstream"] and start != square < last and square + 1 in others:
        square = go(square, spec["slipstream"])
    return (square, owed, spares), (landed, square)


def solo(spec, avoiding=None, most_turns=400):
    """The chance of finishing on each turn, leaving out races that touch `avoiding`."""
    chances = {total: float(p) for total, p in total_chances(spec["dice"]).items()}
    field, finishes = {(0, 0, spec["spares"]): 1.0}, {}
    for number in range(1, most_turns):
        before, field = field, defaultdict(float)
        for (state, p), (total, q) in product(before.items(), chances.items()):
            after, touched = turn(spec, state, total)
            if avoiding in touched:
                continue
            if after[0] >= spec["course"]["length"]:
                finishes[number] = finishes.get(number, 0) + p * q
            else:
                field[after] += p * q
        if sum(field.values()) < 1e-16:
            return finishes
    return None


def contest(spec, players):
    """Each seat's chance, same round, photo finish and mean rounds, over every joint state."""
    chances = {total: float(p) for total, p in total_chances(spec["dice"]).items()}
    last = spec["course"]["length"]
    field = {((0, 0, spec["spares"]),) * players: 1.0}
    wins, same_round, photo_finish, rounds = [0.0] * players, 0.0, 0.0, 0.0
    known = {}
    while sum(field.values()) > 1e-14:
        rounds += sum(field.values())
        for seat in range(players):
            before, field = field, defaultdict(float)
            for states, p in before.items():
                if (seat, states) not in known:
                    others = [state[0] for n, state in enumerate(states) if n != seat]
                    known[seat, states] = [
                        (
                            (
                                *states[:seat],
                                turn(spec, states[seat], total, others)[0],
                                *states[seat + 1 :],
                            ),
                            q,
                        )
                        for total, q in chances.items()
                    ]
                for after, q in known[seat, states]:
                    field[after] += p * q
        for states in [states for states in field if max(states)[0] >= last]:
            p = field.pop(states)
            home = [seat for seat, state in enumerate(states) if state[0] >= last]
            best = [seat for seat in home if states[seat][0] == max(states)[0]]
            best = home[:1] if spec["finish"]["winner"] == "first" else best
            for seat in best:
                wins[seat] += p / len(best)
            same_round += p * (len(home) > 1)
            photo_finish += p * (len(best) > 1)
    return [*wins, same_round, photo_finish, rounds]
