"""A race on the projector."""

from collections import deque
from collections.abc import Iterator
from random import Random
from typing import Any

from dicepress.api.projector.show import (
    MOST_TURNS,
    Performance,
    Scene,
    Step,
    as_svg,
    performance,
    still_going,
)
from dicepress.config.game import Game
from dicepress.config.race import Race
from dicepress.errors import UserError
from dicepress.games import race_play as play
from dicepress.odds.chain import Chain
from dicepress.odds.simulation import Simulator
from dicepress.page.theme import Theme
from dicepress.sheets.race.board import course_map, run_off_for, whole_plan
from dicepress.sheets.race.story import Told, tell, turns_told
from dicepress.sheets.race.words import sentences
from dicepress.wording.phrasebook import Phrasebook

MOST_SQUARES = 400  # more cannot be read on one screen

# A grid keeps the shape that it has on paper, and so the same rows.
_MAPS = {"road": (260.0, 180.0), "grid": (Theme.width, 205.0)}
_COUNTER = 13.0


class RaceShow:
    def __init__(self, game: Game[Race], phrases: Phrasebook) -> None:
        self.whole = game.config
        self.theme = Theme(phrases=phrases)
        self.say = phrases.open("studio", words=self.whole.words)

    def player_counts(self) -> list[int]:
        counts = self.whole.players.numbers
        return [count for count in counts if not self.whole.team_size or self._teams(count)]

    def measure(self) -> str:
        return self.say("race_measure", stages=bool(self.whole.stages))

    def solo_turns(self, races: int, seed: int) -> list[int]:
        batches = Simulator(Chain(self.whole.legs[0]), seed=seed).batches(1, races)
        return [turns for batch in batches for turns in batch.turns[0].tolist()]

    def perform(self, players: int, seed: int) -> Performance:
        whole, random, teams = self.whole, Random(seed), self._teams(players)
        if max(leg.course.length for leg in whole.legs) > MOST_SQUARES:
            raise UserError(
                f"A course of more than {MOST_SQUARES} squares cannot be read on one screen.",
                "Shorten it, or go to “Many races”.",
            )
        throws = [whole.dice.throw(random) for _ in range(MOST_TURNS)]
        totals = [whole.dice.total(faces) for faces in throws]
        unused, faces = deque(totals), iter(throws)
        scenes = [self._scene(n, players, unused, faces) for n in range(len(whole.legs))]
        if whole.stages:
            rolls = [str(total) for total in totals[: len(totals) - len(unused)]]
            tour: dict[str, Any] = tell(whole, players, rolls, self.theme.phrases).result
            stages = zip(scenes, tour["lap_winners"], strict=True)
            for number, (scene, winner) in enumerate(stages):
                overall = tour["winners"][0] if scene is scenes[-1] else None
                result = self.say("stage_result", winner=winner, overall=overall, teams=teams)
                scenes[number] = scene._replace(result=result)
        names = [
            self.say("racer", seat=seat + 1, team=teams and seat % teams + 1)
            for seat in range(players)
        ]
        return performance(self.theme, whole.dice, names, _COUNTER, scenes)

    def _scene(
        self, stage: int, players: int, totals: deque[int], faces: Iterator[tuple[int, ...]]
    ) -> Scene:
        race, teams = self.whole.legs[stage], self._teams(players)
        until_all = bool(teams or self.whole.stages)
        say = sentences(self.theme.phrases, "story", race)
        plan = whole_plan(race, *_MAPS[race.course.layout], run_off_for(race))
        spots = [cell.centre for cell in sorted(plan.cells, key=lambda cell: cell.square)]
        position, steps = play.opening(race, players), []
        for told in turns_told(race, position, totals, say, until_all):
            path = [min(square, len(spots) - 1) for square in _path(race, position, told)]
            runner = told.position.runners[position.seat]
            past = runner.square - race.course.length
            standing = self.say(
                "square", runner=runner, past=past, round=until_all and position.round
            )
            rolled = () if told.total is None else next(faces)
            steps.append(Step(position.seat, rolled, told.sentence, path, standing))
            position = told.position
        if not play.is_over(race, position, until_all):
            raise still_going()
        winners = [entrant + 1 for entrant in play.placings(race, position, teams)[0]]
        title = self.say("scene", title=race.title, stage=self.whole.stages and stage + 1)
        svg = as_svg(course_map(self.theme, race, plan), title)
        result = say("result", winners=winners, teams=teams)
        return Scene(title, svg, plan.width, plan.height, spots, [0] * players, steps, result)

    def _teams(self, players: int) -> int | None:
        return play.team_count(self.whole.team_sizes, players)


def _path(race: Race, before: play.Position, told: Told) -> list[int]:
    """A move is counted out square by square, and a jump is taken at once."""
    if told.total is None:
        return []
    start, turn = before.runners[before.seat].square, play.roll(race, before, told.total)[1]
    way = 1 if turn.landed > start else -1
    counted = [*range(start + way, turn.landed + way, way)]
    if race.outcome_of[told.total].goto is not None:
        counted = counted[-1:]
    leaps = [(turn.landed, turn.jumped), (turn.jumped, turn.runner.square)]
    return counted + [end for origin, end in leaps if end != origin]
