"""The config of a race along numbered squares."""

import math
import re
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from dicepress import limits
from dicepress.config.dice import DiceField
from dicepress.config.fields import (
    DASHES,
    AnyCase,
    Mistake,
    Model,
    Name,
    Players,
    Ratio,
    Sentence,
    Span,
    Spans,
    Whole,
    parse_fraction,
    parse_span,
    parsed_by,
)
from dicepress.config.game import GameConfig
from dicepress.config.race_look import Look, Words
from dicepress.wording.numbers import listed

Square = Annotated[Whole, Field(ge=0, le=limits.COURSE_LENGTH)]
Length = Annotated[Whole, Field(ge=1, le=limits.COURSE_LENGTH)]


class Share(NamedTuple):
    """A stretch given as fractions of the course."""

    start: Fraction
    end: Fraction


def _parse_stretch(typed: object) -> Span | Share:
    if isinstance(typed, list) or not re.search(r"[/%]|\d\.\d", str(typed)):
        return parse_span(typed)
    ends = [
        parse_fraction(end) for end in re.split(r"to|-", str(typed).translate(DASHES), maxsplit=2)
    ]
    if len(ends) != 2 or not ends[0] <= ends[1] <= 1:
        raise Mistake("This is not a part of the course.", "Write it like 20-40, or 1/3 to 2/3.")
    return Share(*ends)


class Zone(Model):
    squares: Annotated[Span | Share, parsed_by(_parse_stretch)] = Field(
        description="Such as `20-40`, or `1/3 to 2/3` of the course, rounded inwards."
    )
    name: Name = Field(default="Zone", description="Printed beside its squares.")
    scale: Ratio = Field(
        description="A forward move that starts here is multiplied by this, and rounded up."
    )

    def span(self, length: int) -> Span:
        if isinstance(self.squares, Span):
            return Span(self.squares.first, min(self.squares.last, length))
        first = max(1, math.ceil(self.squares.start * length))
        return Span(first, math.floor(self.squares.end * length))


class Course(Model):
    length: Length = Field(description="The number of the last square.")
    layout: Annotated[Literal["road", "grid"], AnyCase] = Field(
        default="road", description="A winding road, or a grid of cells."
    )
    zones: tuple[Zone, ...] = Field(
        default=(), max_length=100, description="Stretches where moves are longer or shorter."
    )
    jumps: dict[Square, Square] = Field(
        default={},
        max_length=limits.JUMPS,
        description="Land on one square and go to another, such as `{4: 14, 16: 6}`.",
    )

    @cached_property
    def zone_at(self) -> dict[int, Zone]:
        return {square: zone for zone in self.zones for square in zone.span(self.length).numbers}

    @model_validator(mode="after")
    def _fits(self) -> Self:
        spans = sorted((zone.span(self.length), index) for index, zone in enumerate(self.zones))
        for span, index in spans:
            if span.first < 0 or not span.numbers:
                raise Mistake(
                    f"This zone covers none of the course's {self.length} squares.",
                    "Move it, or give it as a part of the course, such as 1/3 to 2/3.",
                    ("zones", index, "squares"),
                )
            if self.zones[index].scale > 100:
                raise Mistake("This scale is too large.", "Use at most 100.", ("zones", index))
        for (before, _), (span, index) in pairwise(spans):
            if span.first <= before.last:
                raise Mistake(
                    f"Square {span.first} is in two zones.",
                    f"Start this one on square {before.last + 1} or later.",
                    ("zones", index, "squares"),
                )
        for start, end in self.jumps.items():
            if not 0 < start < self.length or end > self.length or start == end:
                raise Mistake(
                    f"A jump from {start} to {end} does not fit a course of {self.length} squares.",
                    f"Start it on 1 to {self.length - 1}, and end it on another square "
                    f"from 0 to {self.length}.",
                    ("jumps", start),
                )
        return self


class Stage(Model):
    name: Name | None = Field(
        default=None, description="Printed on its board and the results sheet."
    )
    length: Length | None = Field(default=None, description="Left out: the course's length.")
    zones: tuple[Zone, ...] | None = Field(
        default=None, max_length=100, description="Left out: the course's zones."
    )
    jumps: dict[Square, Square] | None = Field(
        default=None, max_length=limits.JUMPS, description="Left out: the course's jumps."
    )


class Row(Model):
    roll: Spans = Field(description="The totals of this row: `7`, `3-4`, `3 or 5` or `10+`.")
    name: Name | None = Field(default=None, description="What happens, such as `Puncture`.")
    move: Whole = Field(
        default=0,
        ge=-limits.COURSE_LENGTH,
        le=limits.COURSE_LENGTH,
        description="Squares to move; backwards if negative.",
    )
    goto: Square | None = Field(default=None, description="A square to go to, instead of a move.")
    miss: Whole = Field(
        default=0, ge=0, le=limits.MISSED_TURNS, description="Turns missed afterwards."
    )

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if self.goto is not None and self.move:
            raise Mistake("This row has both `move` and `goto`.", "Keep one of the two.")
        if not self.model_fields_set & {"move", "goto", "miss"}:
            raise Mistake("This row does not say what to do.", "Add `move: 0` to stay put.")
        return self


class Outcome(NamedTuple):
    """A row of the chart, with the totals that the dice can really give."""

    name: str | None
    totals: tuple[int, ...]
    ways: int  # out of `dice.outcomes`
    move: int
    goto: int | None = None
    miss: int = 0


class Finish(Model):
    landing: Annotated[Literal["reach", "exact", "bounce"], AnyCase] = Field(
        default="reach",
        description="A move past the last square finishes (`reach`), is cancelled (`exact`), "
        "or counts back (`bounce`).",
    )
    winner: Annotated[Literal["furthest", "first"], AnyCase] = Field(
        default="furthest",
        description="The round is played out and the player furthest past the last square wins, "
        "or the first to finish wins at once.",
    )


class Race(GameConfig):
    title: Name = Field(default="Dice Race", description="Printed at the top of every page.")
    dice: DiceField = Field(description="Such as `2d6`, `d6+d4`, `4d6kh3` or `[1, 1, 2, 3]`.")
    course: Course = Field(description="The squares.")
    chart: tuple[Row, ...] = Field(
        default=(),
        max_length=limits.CHART_ROWS,
        description="What each total does. Left out: move the total rolled.",
    )
    finish: Finish = Field(default_factory=Finish, description="How the race ends.")
    spares: Whole = Field(
        default=0,
        ge=0,
        le=limits.SPARES,
        description="Each saves the turns that one row would cost.",
    )
    slipstream: Whole = Field(
        default=0,
        ge=0,
        le=100,
        description="Bonus squares for stopping just behind another counter.",
    )
    team_size: Players | None = Field(
        default=None, description="Race in equal teams of this size, such as `2-3`."
    )
    stages: tuple[Stage, ...] = Field(
        default=(),
        max_length=limits.STAGES,
        description="Race each of these until all finish; the lowest sum of places wins.",
    )
    seconds_per_turn: Whole = Field(
        default=15,
        ge=1,
        le=600,
        description="How long a turn takes, for estimates of playing time.",
    )
    tips: tuple[Sentence, ...] = Field(
        default=(), max_length=20, description="Printed with the rules."
    )
    words: Words = Field(default_factory=Words, description="What the pages call things.")
    look: Look = Field(default_factory=Look, description="How the board is decorated.")

    @cached_property
    def outcomes(self) -> tuple[Outcome, ...]:
        """The chart as it is played: without one, a row for each total."""
        ways = self.dice.ways
        if not self.chart:
            return tuple(Outcome(None, (total,), count, total) for total, count in ways.items())
        covered = [
            tuple(total for total in ways if any(a <= total <= b for a, b in row.roll))
            for row in self.chart
        ]
        return tuple(
            Outcome(
                row.name, totals, sum(map(ways.__getitem__, totals)), row.move, row.goto, row.miss
            )
            for row, totals in zip(self.chart, covered, strict=True)
        )

    @cached_property
    def outcome_of(self) -> dict[int, Outcome]:
        return {total: outcome for outcome in self.outcomes for total in outcome.totals}

    def on(self, course: Course) -> "Race":
        """A single race by the same rules on another course."""
        fields: dict[str, Any] = {name: getattr(self, name) for name in type(self).model_fields}
        fields.update(course=course, stages=())
        return Race.model_construct(**fields)

    @property
    def legs(self) -> tuple["Race", ...]:
        """Each stage as a race of its own, or just this race."""
        return self._staged or (self,)

    @cached_property
    def _staged(self) -> tuple["Race", ...]:
        return tuple(self.on(self._course_of(stage)) for stage in self.stages)

    def _course_of(self, stage: Stage) -> Course:
        given = {key: value for key, value in stage if value is not None and key != "name"}
        fields = {name: getattr(self.course, name) for name in Course.model_fields}
        return Course.model_construct(**fields | given)

    @model_validator(mode="after")
    def _chart_covers_each_total_once(self) -> Self:
        seen: set[int] = set()
        for index, outcome in enumerate(self.outcomes):
            if twice := seen.intersection(outcome.totals):
                raise Mistake(
                    f"A total of {listed(sorted(twice))} is in two rows of the chart.",
                    "Take it out of one of them.",
                    ("chart", index, "roll"),
                )
            seen.update(outcome.totals)
        if missing := [total for total in self.dice.ways if total not in seen]:
            raise Mistake(
                f"No row of the chart covers a total of {listed(missing)}, "
                f"which {self.dice} can roll.",
                "Add a row for it, or widen a row's `roll`.",
                ("chart",),
            )
        for index, outcome in enumerate(self.outcomes):
            if not outcome.totals:
                raise Mistake(
                    f"{self.dice} can never roll this row.",
                    f"Remove it, or give it some of the totals {listed(self.dice.ways)}.",
                    ("chart", index, "roll"),
                )
        return self

    @model_validator(mode="after")
    def _every_stage_fits(self) -> Self:
        for number, leg in enumerate(self.legs):
            try:
                Course._fits(leg.course)  # type: ignore[operator]
            except Mistake as mistake:
                at = ("stages", number, *mistake.at)
                raise Mistake(mistake.cause, mistake.remedy, at) from None
            for index, row in enumerate(self.chart):
                if (row.goto or 0) > leg.course.length:
                    raise Mistake(
                        f"There is no square {row.goto} on a course of {leg.course.length}.",
                        "Choose a square on the course.",
                        ("chart", index, "goto"),
                    )
        return self

    @model_validator(mode="after")
    def _can_be_solved(self) -> Self:
        squares = sum(leg.course.length for leg in self.legs)
        if squares * len(self.outcomes) * (self.spares + 1) > limits.RACE_MOVES:
            raise Mistake(
                f"Squares × chart rows × (spares + 1) comes to more than {limits.RACE_MOVES:,}.",
                "Use a shorter course, fewer rows or fewer spares.",
                ("course", "length"),
            )
        return self
