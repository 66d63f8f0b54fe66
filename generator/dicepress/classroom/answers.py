"""The forms that an answer can take. The form decides its space on the page, and its marking."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from dicepress.wording import numbers

Form = Literal["whole", "chance", "fraction", "rounded", "choice", "short", "words", "drawing"]


class Answer(NamedTuple):
    form: Form
    shown: str
    value: Fraction | None = None  # exact, before any rounding
    places: int = 0  # of decimals, for a rounded answer
    options: tuple[str, ...] = ()
    steps: str = ""  # the last line of the working


def whole(value: int) -> Answer:
    return Answer("whole", numbers.signed(value), Fraction(value))


def chance(ways: int | Fraction, outcomes: int = 1) -> Answer:
    value = Fraction(ways, outcomes)
    counted = f"{ways}/{outcomes} = " if outcomes > value.denominator else ""
    sign = "=" if (value * 1000).denominator == 1 else "≈"
    steps = f"{counted}{value} {sign} {numbers.percent(value, int((value * 100).denominator > 1))}"
    return Answer("chance", numbers.fraction(value), value, steps=steps)


def fraction(value: Fraction) -> Answer:
    """For a question that asks for the simplest form."""
    return Answer("fraction", numbers.fraction(value), value)


def rounded(value: Fraction, places: int, unit: str = "") -> Answer:
    """The question must say how to round."""
    return Answer("rounded", numbers.decimal(value, places) + unit, value, places)


def choice(options: Sequence[str], right: int) -> Answer:
    """Boxes to tick, in this order."""
    return Answer("choice", options[right], options=tuple(options))


def short(text: str) -> Answer:
    """A few characters in a box, such as `3 and 4`."""
    return Answer("short", text)


def words(gist: str) -> Answer:
    """An explanation, on lines. The gist is for the marking table; the working says it in full."""
    return Answer("words", gist)


def drawing(gist: str) -> Answer:
    """Given on the picture. The gist is for the marking table."""
    return Answer("drawing", gist)
