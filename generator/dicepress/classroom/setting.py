"""A game as its questions see it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from dicepress.classroom.events import Event, distinct, plain_events
from dicepress.config.dice import Dice
from dicepress.wording.phrasebook import Phrasebook, Say

Rules = TypeVar("Rules", covariant=True)
Value = TypeVar("Value")


@dataclass(frozen=True, eq=False)
class Setting(Generic[Rules]):
    rules: Rules
    dice: Dice
    phrases: Phrasebook
    facts: Mapping[str, object]  # that every sentence may use
    rows: tuple[Event, ...] = ()  # the chart, if the game has one that a sheet can show
    _worked_out: dict[object, object] = field(default_factory=dict, init=False, repr=False)

    def open(self, topic: str, **facts: object) -> Say:
        """The sentences of `templates/classroom/<topic>.j2`."""
        return self.phrases.open(f"classroom/{topic}", **{**self.facts, **facts})

    def once(self, work: "Callable[[Setting[Any]], Value]") -> Value:
        """For slow work that every version of a question shares, such as the odds."""
        if work not in self._worked_out:
            self._worked_out[work] = work(self)
        return cast(Value, self._worked_out[work])

    @cached_property
    def events(self) -> list[Event]:
        """The chart's rows, and other things that the total may do. None is certain."""
        return distinct([*self.rows, *plain_events(self.dice, self.open("events"))])
