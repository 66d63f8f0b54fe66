"""Laps of a circuit."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from dicepress.api.kinds import Kind
from dicepress.config.circuit import CircuitGame
from dicepress.config.game import Game
from dicepress.errors import Place, UserError
from dicepress.sheets.report import Finding, Replay, Report
from dicepress.wording.phrasebook import Phrasebook

if TYPE_CHECKING:
    from dicepress.odds.circuit import CircuitOdds
    from dicepress.sheets.circuit.figures import Figures


class CircuitKind(Kind[CircuitGame]):
    model = CircuitGame
    sheets: ClassVar = {
        "board": "dicepress.sheets.circuit.board:board_sheet",
        "rules": "dicepress.sheets.circuit.rules:rules",
        "teams": "dicepress.sheets.circuit.teams:team_sheets",
        "chart": "dicepress.sheets.circuit.chart:chart",
    }
    kit = "dicepress.sheets.circuit.kit:kit"

    def analyse(self, game: Game[CircuitGame], players: int | None) -> "CircuitOdds":
        from dicepress.odds.circuit import CircuitOdds

        return CircuitOdds(game.config, _with_a_team_each(game.config, players))

    def report(self, game: Game[CircuitGame], players: int | None, phrases: Phrasebook) -> Report:
        return _figures(self.analyse(game, players), phrases).report()

    def summary(
        self, game: Game[CircuitGame], players: int | None, phrases: Phrasebook
    ) -> dict[str, str]:
        return _figures(self.analyse(game, players), phrases).summary()

    def findings(
        self, game: Game[CircuitGame], players: int | None, phrases: Phrasebook
    ) -> list[Finding]:
        return _figures(self.analyse(game, players), phrases).findings()

    def replay(
        self,
        game: Game[CircuitGame],
        players: int | None,
        rolls: Sequence[str],
        draw: Sequence[str],
        phrases: Phrasebook,
    ) -> Replay:
        from dicepress.sheets.circuit.story import tell

        return tell(game.config, _with_a_team_each(game.config, players), rolls, draw, phrases)


def _with_a_team_each(game: CircuitGame, players: int | None) -> int | None:
    if players and players > len(game.teams):
        raise UserError(
            f"{players} players need a team each, and there are {len(game.teams)}.",
            "Give fewer players, or add teams to the config.",
            Place("--players"),
        )
    return players


def _figures(odds: "CircuitOdds", phrases: Phrasebook) -> "Figures":
    from dicepress.sheets.circuit.figures import Figures

    return Figures(odds, phrases)
