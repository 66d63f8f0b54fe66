"""Shares a sheet's questions out among its pages."""

from collections.abc import Sequence

from dicepress.page.flow import Strip, height_of
from dicepress.page.theme import UNIT

GAP = 1.3 * UNIT  # above a question

_EVENING = 0.93  # how much the room shrinks at each try to even the pages


def paginate(
    top: Sequence[Strip], cards: Sequence[Sequence[Strip]], room: float, spread: bool
) -> list[list[Strip]]:
    """As few pages as can hold them, evenly filled. `spread` uses a back that would be empty."""
    runs = _runs([*top, *(strip for card in cards for strip in card)], room)
    heights = [height_of(run) for run in runs]
    starts = _starts(runs, heights, room)
    wanted = len(starts) + (len(starts) % 2 if spread and len(starts) > 1 else 0)
    while wanted > 1 and room * _EVENING > max(heights):
        room *= _EVENING
        evener = _starts(runs, heights, room)
        if len(evener) > wanted:
            break
        starts = evener
    return [
        [strip for run in runs[start:end] for strip in run]
        for start, end in zip(starts, [*starts[1:], len(runs)], strict=True)
    ]


def _runs(strips: Sequence[Strip], room: float) -> list[list[Strip]]:
    runs: list[list[Strip]] = []
    for strip in strips:
        if runs and runs[-1][-1].keep and height_of([*runs[-1], strip]) <= room:
            runs[-1].append(strip)
        else:
            runs.append([strip])
    return runs


def _starts(runs: list[list[Strip]], heights: list[float], room: float) -> list[int]:
    starts, used = [0], -runs[0][0].gap
    for index, (run, height) in enumerate(zip(runs, heights, strict=True)):
        used += run[0].gap + height
        if used > room and index:
            starts.append(index)
            used = height
    return starts
