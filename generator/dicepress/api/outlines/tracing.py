"""From a line of many points to a lap, its corners and a short list of points."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from dicepress.api.outlines.reading import Places

SAMPLES = 1000  # in a lap

_MOST_RAW = 4000
_NEAR = 0.04  # of the outline's size
_TOLERANCE = 0.007  # likewise
_BEND_REACH = 4  # samples over which a change of heading is shared
_CORNER = 0.036  # radians in one sample, at the sharpest point of the gentlest corner
_LEAST_APART = 9  # samples


def size_of(places: Places) -> float:
    return float(max(np.ptp(places.real), np.ptp(places.imag)))


def steadied(places: Places) -> Places:
    """Averages a dense trace in blocks, which takes out a GPS's jitter."""
    block = -(-len(places) // _MOST_RAW)
    starts = np.arange(0, len(places), block)
    return np.asarray(np.add.reduceat(places, starts) / np.diff(starts, append=len(places)))


def first_lap(places: Places) -> Places:
    """The line up to its first return, if all the rest only goes over the same ground."""
    size, away = size_of(places), np.abs(places - places[0])
    home = (away < _NEAR * size) & (np.maximum.accumulate(away) > size / 3)
    for arrival in (np.flatnonzero(home[1:] & ~home[:-1]) + 1)[:5]:
        stay = int(np.append(home[arrival:], False).argmin())
        end = arrival + int(away[arrival : arrival + stay].argmin())
        lap, rest = evened(places[: end + 1])[0], places[end :: len(places) // 200 + 1]
        if np.abs(rest[:, None] - lap).min(axis=1).max() < _NEAR * size:
            return places[: end + 1]
    return places


def evened(places: Places) -> tuple[Places, float]:
    """A closed lap in equal steps, and its length."""
    ring = np.append(places, places[0])
    along = np.append(0, np.abs(np.diff(ring)).cumsum())
    lap = np.interp(np.linspace(0, along[-1], SAMPLES, endpoint=False), along, ring)
    return np.asarray(lap, complex), float(along[-1])


def simplified(lap: Places, kept: Iterable[int], most: int) -> list[int]:
    """Douglas and Peucker's method, as loosely as it takes to need at most so many samples."""
    ring, tolerance = np.append(lap, lap[0]), _TOLERANCE * size_of(lap)
    fixed = sorted({0, *kept, SAMPLES})
    while True:
        found, waiting = set(fixed), list(pairwise(fixed))
        for first, last in waiting:
            chord, offsets = ring[last] - ring[first], ring[first:last] - ring[first]
            share = np.clip((offsets * chord.conjugate()).real / (abs(chord) ** 2 + 1e-300), 0, 1)
            off = np.abs(offsets - share * chord)
            if off.max() > tolerance:
                found.add(furthest := first + int(off.argmax()))
                waiting += [(first, furthest), (furthest, last)]
        if len(found) <= most:
            return sorted(found - {SAMPLES})
        tolerance *= 1.5


def straights(lap: Places) -> list[range]:
    """The longest comes first. One that the lap starts on runs past `SAMPLES`."""
    shift = int(sharpness(lap).argmax())
    ends = [*simplified(np.roll(lap, -shift), (), SAMPLES), SAMPLES]
    return sorted((range(a + shift, b + shift) for a, b in pairwise(ends)), key=len, reverse=True)


def sharpness(lap: Places) -> NDArray[np.float64]:
    steps = np.roll(lap, -1) - lap
    turns = np.angle(steps * np.roll(steps, 1).conjugate())
    blur = np.exp(-2 * (np.pi * _BEND_REACH * np.fft.rfftfreq(SAMPLES)) ** 2)
    return np.asarray(np.abs(np.fft.irfft(np.fft.rfft(turns) * blur)).round(9))


def bends(lap: Places) -> tuple[list[int], int]:
    """The sharpest point of each bend, sharpest first, and how many count as corners."""
    sharp = sharpness(lap)
    peaks = np.flatnonzero((sharp > np.roll(sharp, 1)) & (sharp >= np.roll(sharp, -1)))
    found: list[int] = []
    for peak in sorted(peaks.tolist(), key=lambda index: -sharp[index]):
        clear = all(_LEAST_APART <= abs(peak - other) <= SAMPLES - _LEAST_APART for other in found)
        if clear and sharp[peak] > _CORNER / 5:
            found.append(peak)
    return found, int(sum(sharp[peak] > _CORNER for peak in found))


def filled_in(corners: Iterable[int], count: int) -> list[int]:
    """Extra corners halve the longest stretches that have none."""
    found = sorted(corners)
    while len(found) < count:
        first, last = max(pairwise([0, *found, SAMPLES]), key=lambda pair: pair[1] - pair[0])
        found = sorted([*found, (first + last) // 2])
    return found
