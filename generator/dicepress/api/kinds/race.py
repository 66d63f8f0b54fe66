"""Races along numbered squares."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from dicepress.api.kinds import Kind
from dicepress.config.game import Game
from dicepress.config.race import Race
from dicepress.errors import Place, UserError
from dicepress.odds.chain import require_a_way_to_finish
from dicepress.sheets.report import Finding, Replay, Report
from dicepress.wording.phrasebook import Phrasebook

if TYPE_CHECKING:
    from dicepress.odds.race import RaceOdds
    from dicepress.sheets.race.figures import Figures

_QUICK_MARGIN = 0.01


class RaceKind(Kind[Race]):
    model = Race
    sheets: ClassVar = {
        "board": "dicepress.sheets.race.board:board",
        "rules": "dicepress.sheets.race.rules:rules",
        "chart": "dicepress.sheets.race.chart:chart",
        "teams": "dicepress.sheets.race.scores:team_sheet",
        "results": "dicepress.sheets.race.scores:results_sheet",
        "strip": "dicepress.sheets.race.strip:strip",
        "floor": "dicepress.sheets.race.floor:floor",
    }
    kit = "dicepress.sheets.race.kit:kit"
    on_request = ("strip", "floor")

    def verify(self, config: Race) -> None:
        require_a_way_to_finish(config)

    def analyse(self, game: Game[Race], players: int | None) -> "RaceOdds":
        from dicepress.odds.race import RaceOdds

        return RaceOdds(game.config, players)

    def report(self, game: Game[Race], players: int | None, phrases: Phrasebook) -> Report:
        return _figures(self.analyse(game, players), phrases).report()

    def quick_report(self, game: Game[Race], players: int | None, phrases: Phrasebook) -> Report:
        from dicepress.odds.race import RaceOdds

        return _figures(RaceOdds(game.config, players, _QUICK_MARGIN), phrases).report()

    def summary(self, game: Game[Race], players: int | None, phrases: Phrasebook) -> dict[str, str]:
        return _figures(self.analyse(game, players), phrases).summary()

    def summary_note(self, phrases: Phrasebook) -> str:
        return phrases.open("race/figures")("summary_note")

    def findings(self, game: Game[Race], players: int | None, phrases: Phrasebook) -> list[Finding]:
        return _figures(self.analyse(game, players), phrases).findings()

    def replay(
        self,
        game: Game[Race],
        players: int | None,
        rolls: Sequence[str],
        draw: Sequence[str],
        phrases: Phrasebook,
    ) -> Replay:
        from dicepress.sheets.race.story import tell

        if draw:
            raise UserError("A race has no team draw.", "Leave it out.", Place("--draw"))
        return tell(game.config, players or game.config.usual_players, rolls, phrases)


def _figures(odds: "RaceOdds", phrases: Phrasebook) -> "Figures":
    from dicepress.sheets.race.figures import Figures

    return Figures(odds, phrases)
