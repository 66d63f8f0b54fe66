"""A pupil for each row. A row that gives none is refused, or is named in the notes."""

import re
import unicodedata
from typing import cast

from dicepress.classroom.class_list.cells import Row
from dicepress.classroom.class_list.columns import ADD_HEADINGS, TIER_WORDS, Columns
from dicepress.classroom.class_set import Pupil
from dicepress.config.worksheets import TIERS, Tier
from dicepress.errors import Place, UserError, choose, quoted

LONGEST_NAME = 200

_LIST_MARK = re.compile(r"^(?:\d{1,4}[.)]|[-•*·]) +(?=\S)")
_SUFFIX = re.compile(r"(?:jr|sr|jnr|snr|ii|iii|iv)\.?", re.IGNORECASE)
_TITLE_WORDS = re.compile(
    r"\b(?:class|classlist|register|roster|totals?|printed|generated|exported|report|teacher)\b"
    r"|\b(?:year|grade|form|group|room|set|page|period|term) ?\d|^\d+ (?:pupils|students|rows)\b"
    r"|\b(?:pupil|student|name) list\b|\blist of\b|^\d{1,2}[a-z]{1,3}$|^#|:$|^[-=_*]{3,}$|^```",
    re.IGNORECASE,
)
_MOST_NOTED = 5


def pupils_in(rows: list[Row], columns: Columns, source: str, notes: list[str]) -> list[Pupil]:
    pupils, skipped = [], []
    heading, section = columns.heading, ""
    named = [(row, _name(row, columns)) for row in rows]
    titles = [
        _is_title(name or " ".join(row.cells)[:LONGEST_NAME], at_top=not heading and n < 2)
        for n, (row, name) in enumerate(named)
    ]
    # Pupils may all be known by a code such as "Group 3".
    titles_stand_out = 2 * sum(titles) < len(rows) or len(rows) < 3
    for (row, name), is_title in zip(named, titles, strict=True):
        place = Place(source, row.line)
        if (heading and row.cells == heading.cells) or _is_only_numbered(row, name):
            continue
        if len(row.cells) == 1 and row.cells[0].casefold().rstrip(":") in TIERS:
            section = row.cells[0].rstrip(":")  # a subheading, for the names under it
            continue
        if is_title and titles_stand_out and not row.cell(columns.tier):
            skipped.append(row)
            continue
        if not name:
            raise UserError("This row has no name.", "Add the name, or remove the row.", place)
        _check(row, name, columns, place)
        typed = row.cell(columns.tier) or section
        typed = TIER_WORDS.get(typed.casefold(), typed)
        pupils.append(
            Pupil(name, cast(Tier, choose(typed, TIERS, "tier", place)) if typed else None)
        )
    notes += [
        f"Line {row.line}, {quoted(' '.join(row.cells))}, is not a name and was left out."
        for row in skipped[:_MOST_NOTED]
    ]
    if len(skipped) > _MOST_NOTED:
        notes.append(f"So were {len(skipped) - _MOST_NOTED} more lines like those.")
    return pupils


def _is_title(text: str, at_top: bool) -> bool:
    """Class and Page are surnames too, so further down it takes a number or a sign as well."""
    return bool(_TITLE_WORDS.search(text) and (at_top or re.search(r"[\d:#=_*`]|--", text)))


def _is_only_numbered(row: Row, name: str) -> bool:
    """Registers have more numbered rows than pupils."""
    return not name and len(row.cells) == 1 and row.cells[0].rstrip(".").isdecimal()


def _name(row: Row, columns: Columns) -> str:
    parts = [_LIST_MARK.sub("", row.cell(column)) for column in columns.names if row.cell(column)]
    if len(parts) == 2 and _SUFFIX.fullmatch(parts[0]):
        return f"{parts[1]}, {parts[0]}"
    # A column of whole names may stand beside one of first names.
    whole = [
        part
        for part in parts
        if all(f" {other} " in f" {part.replace(',', '')} " for other in parts)
    ]
    if len(parts) > 1 and not (whole and len(set(parts)) > 1):
        return " ".join(parts)
    name = (whole or parts or [""])[0]
    surname, *rest = [piece.strip() for piece in name.split(",")]
    if len(rest) == 1 and surname and rest[0] and not _SUFFIX.fullmatch(rest[0]):
        return f"{rest[0]} {surname}"
    return name


def _check(row: Row, name: str, columns: Columns, place: Place) -> None:
    if len(name) > LONGEST_NAME:
        raise UserError(
            f"{quoted(name)} is longer than {LONGEST_NAME} characters.",
            "Put one name on each line.",
            place,
        )
    if any(unicodedata.category(char) in ("Cc", "Cs") or char == "\ufffd" for char in name):
        raise UserError(f"{quoted(name)} has a character that is damaged.", "Retype it.", place)
    headed = len(columns.heading.cells) if columns.heading else len(row.cells)
    spills = len(row.cells) > max(headed, (columns.tier or 0) + 1)
    if (spills and (row.unquoted or len(columns.names) == headed)) or name.count(",") > 2:
        raise UserError(
            "This row has more cells than the headings, so part of a name could be lost.",
            f'Put one pupil on each line, and a name with a comma "in quotes". {ADD_HEADINGS}',
            place,
        )
