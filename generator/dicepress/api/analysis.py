"""A game's odds."""

from typing import Any

from dicepress import limits
from dicepress.api.kinds import kind_of
from dicepress.api.loading import AnyGame
from dicepress.errors import Place, UserError
from dicepress.sheets.report import Report
from dicepress.wording.phrasebook import Phrasebook


def analyse(game: AnyGame, players: int | None = None) -> Any:
    """The odds. Its attributes are the keys of the JSON, each computed when first asked for."""
    return kind_of(game).analyse(game, seated(players))


def odds_json(game: AnyGame, players: int | None = None) -> object:
    from dicepress.odds.figure import as_json

    return as_json(analyse(game, players))


def odds_report(game: AnyGame, players: int | None = None) -> Report:
    return kind_of(game).report(game, seated(players), Phrasebook())


def seated(players: int | None) -> int | None:
    if players is not None and not 1 <= players <= limits.PLAYERS:
        raise UserError(
            f"A game cannot have {players} players.",
            f"Give a number from 1 to {limits.PLAYERS}.",
            Place("--players"),
        )
    return players
