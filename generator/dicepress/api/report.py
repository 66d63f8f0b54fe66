"""The shapes that worded results come in."""

from dicepress.sheets.report import Bars, Finding, Replay, Report, Table

__all__ = ["Bars", "Finding", "Replay", "Report", "Table"]
