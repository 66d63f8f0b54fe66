"""The solver beside icepool and the Storm model checker, warm and with nothing cached."""

import math
import tempfile
from pathlib import Path

import icepool
import stormpy
from harness import Match

import dicepress

MOVES = {2: 0, 3: 2, 4: 2, 10: 6, 11: 6, 12: 8}  # the rest move 4
ROWS = ((1, 0, 1), (5, 2, 0), (24, 4, 0), (5, 6, 0), (1, 8, 0))  # ways in 36, move, miss
ERROR = 1e-12


def turns_by_icepool(length, turns):
    """Rolls are grouped by row first, which is icepool's quickest way to do this."""
    row = (2 @ icepool.d6).map(lambda total: MOVES.get(total, 4))

    def step(state, move):
        square, owed = state
        if square >= length:
            return state
        return (square, 0) if owed else (min(length, square + move), int(move == 0))

    def job():
        timed = icepool.map_and_time(step, icepool.Die([(0, 0)]), row, star=False, repeat=turns)
        times = timed.marginals[1]
        return {turn: ways / times.denominator() for turn, ways in times.items()}

    return job


def turns_match(length, times_as_fast):
    game = dicepress.load("cycling", overrides={"course.length": length})
    enough = dicepress.analyse(game).turns.within(1 - ERROR)
    return Match(
        f"Turns to finish {length} squares, to 1e-12",
        lambda: dicepress.analyse(game).turns.distribution,
        "icepool",
        turns_by_icepool(length, enough),
        1 / times_as_fast,
        rounds=15 if length < 100 else 3,
        agree=lambda ours, theirs: all(abs(ours.get(t, 0) - p) < ERROR for t, p in theirs.items()),
    )


def snakes_match():
    game = dicepress.load("snakes-and-ladders")
    jumps = game.config.course.jumps

    def step(square, roll):
        return square if square + roll > 100 else jumps.get(square + roll, square + roll)

    return Match(
        "Snakes and ladders, the exact mean",
        lambda: dicepress.analyse(game).turns.mean.fraction,
        "icepool",
        lambda: icepool.mean_time_to_absorb(step, icepool.Die([0]), icepool.d6),
        1 / 10,
        rounds=15,
        agree=lambda ours, theirs: ours == theirs,
    )


def prism_model(riders):
    """Mountain with slipstream. A race stops at the end of the round that someone finishes in."""
    seats = range(riders)
    lines = ["dtmc", "module race", "done: bool init false;", f"seat: [0..{riders - 1}] init 0;"]
    lines += [f"p{n}: [0..68] init 0; m{n}: [0..1] init 0;" for n in seats]
    over = "seat=0 & (" + " | ".join(f"p{n}>=60" for n in seats) + ")"
    for n in seats:
        passing = f"(seat'={(n + 1) % riders})"
        branches = []
        for ways, move, miss in ROWS:
            end = f"(p{n}+(p{n}>=20 & p{n}<=40 ? {move // 2} : {move}))"
            behind = " | ".join(f"p{other}={end}+1" for other in seats if other != n)
            end = f"{end}+({end}<60 & ({behind}) ? 1 : 0)" if move else f"p{n}"
            branches.append(f"{ways}/36: (p{n}'={end}) & (m{n}'={miss}) & {passing}")
        lines.append(f"[] seat={n} & !({over}) & m{n}=0 -> {' + '.join(branches)};")
        lines.append(f"[] seat={n} & !({over}) & m{n}=1 -> (m{n}'=0) & {passing};")
    lines += [f"[] {over} -> (done'=true);", "endmodule"]
    for n in seats:
        leads = " & ".join(f"p{n}>=p{other}" for other in seats)
        level = "+".join(f"(p{n}=p{other} ? 1 : 0)" for other in seats)
        lines.append(f'rewards "win{n}" {over} & {leads}: 1/({level}); endrewards')
    return "\n".join(lines)


def seats_by_storm(riders):
    def job():
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "race.pm")
            path.write_text(prism_model(riders))
            program = stormpy.parse_prism_program(str(path))
        queries = ";".join(f'R{{"win{n}"}}=? [F done]' for n in range(riders))
        properties = stormpy.parse_properties(queries, program)
        model = stormpy.build_model(program, properties)
        results = [
            stormpy.model_checking(model, each, only_initial_states=True) for each in properties
        ]
        return [result[model.initial_states[0]] for result in results]

    return job


def slipstream_match(riders):
    game = dicepress.load("cycling", ["mountain", "slipstream"])
    return Match(
        f"Mountain with slipstream, {riders} riders",
        lambda: [figure.value for figure in dicepress.analyse(game, riders).win_by_seat],
        "Storm",
        seats_by_storm(riders),
        1 / 2,
        rounds=9 if riders == 2 else 1,
        agree=lambda ours, theirs: math.dist(ours, theirs) < 1e-5,
    )


def matches():
    yield turns_match(60, 50)
    yield turns_match(600, 300)
    yield snakes_match()
    yield slipstream_match(2)
    yield slipstream_match(3)
