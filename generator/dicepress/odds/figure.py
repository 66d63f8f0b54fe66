"""A number that says how it was found."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from fractions import Fraction
from typing import Literal

Z_95 = 1.959964


@dataclass(frozen=True, slots=True)
class Figure:
    value: float
    method: Literal["exact", "simulated"] = "exact"
    fraction: Fraction | None = None
    margin: float | None = None  # half the width of the 95% interval
    trials: int | None = None

    def __float__(self) -> float:
        return self.value


def exact(value: Fraction | float) -> Figure:
    return Figure(float(value), fraction=value if isinstance(value, Fraction) else None)


def simulated_chance(hits: float, trials: int) -> Figure:
    # Agresti and Coull's interval, which stays honest when there were no hits at all.
    padded = trials + Z_95**2
    centre = (hits + Z_95**2 / 2) / padded
    margin = Z_95 * math.sqrt(centre * (1 - centre) / padded)
    return Figure(float(hits / trials), "simulated", margin=margin, trials=trials)


def simulated_mean(total: float, total_of_squares: float, trials: int) -> Figure:
    mean = float(total / trials)
    variance = max(0.0, total_of_squares - trials * mean**2) / max(1, trials - 1)
    return Figure(mean, "simulated", margin=Z_95 * math.sqrt(variance / trials), trials=trials)


def trials_for(margin: float) -> int:
    """Enough trials to find any chance to within this margin."""
    return math.ceil((Z_95 / (2 * margin)) ** 2)


def as_json(value: object) -> object:
    """Dataclasses give their fields, and lazy objects the attributes in their `JSON_KEYS`.

    An attribute that is None is left out.
    """
    if isinstance(value, Fraction):
        return f"{value.numerator}/{value.denominator}"
    keys = getattr(value, "JSON_KEYS", None)
    if keys is None and is_dataclass(value):
        keys = [field.name for field in fields(value)]
    if keys is not None:
        found = {key: getattr(value, key) for key in keys}
        return {key: as_json(item) for key, item in found.items() if item is not None}
    if isinstance(value, Mapping):
        return {str(key): as_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_json(item) for item in value]
    return value
