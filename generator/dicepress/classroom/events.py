"""Things that a roll can do, for questions to ask about."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from dicepress.config.dice import Dice
from dicepress.wording.phrasebook import Say


class Event(NamedTuple):
    words: str  # to follow "rolling"
    label: str  # for a table
    totals: tuple[int, ...]
    ways: int
    outcomes: int

    @property
    def chance(self) -> Fraction:
        return Fraction(self.ways, self.outcomes)

    @property
    def ratio(self) -> str:
        """Its chance before it is simplified, such as `24/36`."""
        return f"{self.ways}/{self.outcomes}"

    @property
    def fact(self) -> tuple[str, tuple[int, ...]]:
        """Its chance, as an entry in a question's `asks` or `tells`."""
        return "chance", self.totals


def event(
    dice: Dice, say: Say, totals: Iterable[int], block: str = "totals", **facts: object
) -> Event:
    """`block` names its words in `classroom/events.j2`."""
    kept = tuple(total for total in totals if total in dice.ways)
    label = say(block, totals=kept, **facts)
    words = say("named" if block == "row" else "rolled", label=label, block=block)
    return Event(words, label, kept, sum(dice.ways[total] for total in kept), dice.outcomes)


def plain_events(dice: Dice, say: Say) -> list[Event]:
    """Events on the total alone, none of them certain, and no two the same."""
    totals = list(dice.ways)
    # Dice with many totals give a spread of them.
    marks = totals[:: max(1, len(totals) // 12)]
    found = [event(dice, say, [mark]) for mark in marks]
    for mark in marks:
        found.append(event(dice, say, (t for t in totals if t >= mark), "at_least", mark=mark))
        found.append(event(dice, say, (t for t in totals if t <= mark), "at_most", mark=mark))
    for block, step, rest in (("even", 2, 0), ("odd", 2, 1), ("multiple", 3, 0)):
        found.append(event(dice, say, (t for t in totals if t % step == rest), block, step=step))
    return distinct(each for each in found if 0 < each.ways < dice.outcomes)


def distinct(events: Iterable[Event]) -> list[Event]:
    first: dict[tuple[int, ...], Event] = {}
    for each in events:
        first.setdefault(each.totals, each)
    return list(first.values())
