"""Finds which columns hold the names and tiers: by their headings, or else by what is in them."""

import re
import unicodedata
from typing import NamedTuple

from dicepress.classroom.class_list.cells import Row
from dicepress.config.worksheets import TIERS
from dicepress.errors import Place, UserError, quoted

_MOST_TITLE_ROWS = 20
ADD_HEADINGS = "Put `Name`, or `First name` and `Surname`, in a row above the names."
# What schools call the tiers. Numbers are not here, as set 1 may be the top or the bottom.
TIER_WORDS = {
    word: tier
    for tier, words in zip(TIERS, ("la low lower", "ma mid middle", "ha high higher"), strict=True)
    for word in (tier, *words.split())
}

_PUPIL = "(?:pupil|student|child|children|learner)s?"
_WHOSE = f"(?:{_PUPIL})?(?:legal|preferred)?"
# Matched against a heading's letters alone, in lower case and without accents.
_HEADINGS = {
    "first": f"{_WHOSE}(?:(?:first|fore|given|christian)names?|first|fname)"
    "|prenoms?|vorname|voornaam|imie|имя",
    "last": f"{_WHOSE}(?:(?:last|sur|family|second)names?|last|lname)"
    "|nachname|familienname|achternaam|apellidos?|cognome|nomdefamille|nazwisko|фамилия",
    "whole": f"(?:{_PUPIL})?(?:full|legal|display)?names?|(?:full)?names?of(?:the)?{_PUPIL}"
    "|(?:pupil|student|learner)s?|children|noms?|nombres?|nome|naam|eleves?|schuler(?:in)?"
    "|alumn[oa]s?|фио|姓名|الاسم|hovaten|hoten|(?:sur|last)name(?:and)?(?:fore|first)name"
    "|(?:fore|first)name(?:and)?(?:sur|last)name|lastfirst",
    "nickname": "preferredname|knownas|nickname|child",
    "tier": "(?:worksheet)?tiers?",
}


class Columns(NamedTuple):
    names: tuple[int, ...]  # in the order in which they are printed
    tier: int | None
    heading: Row | None


def _role(cell: str) -> str | None:
    bare = re.sub(r"\(.*\)", "", cell[:80])
    if any(map(str.isdigit, bare)):  # such as "Pupil 1"
        return None
    letters = "".join(filter(str.isalpha, unicodedata.normalize("NFD", bare.casefold())))
    return next((role for role, words in _HEADINGS.items() if re.fullmatch(words, letters)), None)


def _roles(row: Row) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for column, cell in enumerate(row.cells):
        if role := _role(cell):
            found.setdefault(role, []).append(column)
    return found


def heading_row(rows: list[Row]) -> int | None:
    """Last and Child are surnames too, so alone they only count in the first row."""
    found = [
        index
        for index, row in enumerate(rows[:_MOST_TITLE_ROWS])
        if _roles(row).keys() & {"first", "whole", "tier"} or (not index and _role(row.cells[0]))
    ]
    # A title such as "Pupils" may stand over the real headings.
    wider = [index for index in found if len(rows[index].cells) > 1 or index + 1 not in found]
    return next(iter(wider), None)


def find_columns(rows: list[Row], source: str, notes: list[str]) -> tuple[Columns, list[Row]]:
    """The columns, and the rows under their headings."""
    index = heading_row(rows)
    if index is None:
        return _unheaded(rows, source, notes)
    heading, body = rows[index], rows[index + 1 :]
    if index:
        notes.append(f"Everything above the headings on line {heading.line} was left out.")
    if len(heading.cells) == 1:
        body = [_as_one_name(row) for row in body]
    roles = _roles(heading)
    if len(twice := roles.get("whole", [])) > 1 and "first" not in roles:
        roles["whole"] = twice = [n for n in twice if _holds_words(_values(body, n))]
    for columns in (twice, roles.get("first", []), roles.get("last", [])):
        if len(columns) > 1 and heading.cells[columns[0]] == heading.cells[columns[1]]:
            raise UserError(
                f"Two columns are headed {quoted(heading.cells[columns[0]])}.",
                "Put all the pupils in one column, or change one heading.",
                Place(source, heading.line),
            )
    at = {role: columns[0] for role, columns in roles.items() if columns}
    order = ("first", "last") if {"first", "last"} <= at.keys() else ("first", "whole", "last")
    names = tuple(at[role] for role in order if role in at)
    if not names and "nickname" not in at:
        raise UserError("No column is headed as names.", ADD_HEADINGS, Place(source, heading.line))
    tier = at.get("tier", _tier_column(body))
    return Columns(names or (at["nickname"],), tier, heading), body


def _as_one_name(row: Row) -> Row:
    """Unless what follows its comma is a tier."""
    if row.unquoted and row.cells[-1].casefold() not in TIERS:
        return row._replace(cells=[row.unquoted])
    return row


def _values(rows: list[Row], column: int) -> list[str]:
    return [row.cell(column) for row in rows if row.cell(column)]


def _tier_column(rows: list[Row]) -> int | None:
    for column in range(1, max((len(row.cells) for row in rows), default=0)):
        values = _values(rows, column)
        words = {value.casefold() for value in values}
        # La, Ma and Low are surnames too, so they count only if nothing else is in the column.
        mostly = 2 * sum(value.casefold() in TIERS for value in values) > len(values)
        if mostly or (len(words) > 1 and words <= TIER_WORDS.keys() and len(values) > len(words)):
            return column
    return None


def _holds_words(values: list[str]) -> bool:
    """Not numbers, dates, addresses, codes, or initials such as M and F."""
    words = sum(
        not re.search(r"\d|@", value) and (len(value) > 1 or not value.isascii())
        for value in values
    )
    return 2 * words > len(values)


def _unheaded(rows: list[Row], source: str, notes: list[str]) -> tuple[Columns, list[Row]]:
    tier = _tier_column(rows)
    width = max((len(row.cells) for row in rows), default=0)
    others = [n for n in range(width) if n != tier and _values(rows, n)]
    names = [
        n
        for n in others
        if _holds_words(values := _values(rows, n))
        and not (len(values) > 3 and len(set(values)) == 1)
    ] or others[:1]
    for stray in (n for n in others if n not in names and 2 * len(_values(rows, n)) < len(rows)):
        row = next(row for row in rows if row.cell(stray))
        if row.unquoted:
            raise UserError(
                f"It is not clear whether {quoted(row.cell(stray))} is part of a name.",
                'Remove it, or put the whole name "in quotes".',
                Place(source, row.line),
            )
    if len(names) < 2:
        return Columns(tuple(names), tier, None), rows
    split = [row for row in rows if row.cell(names[0]) and row.cell(names[1])]
    both_whole = sum(all(" " in row.cell(n) for n in names) for row in split)
    if len(names) > 2 or (len(split) > 1 and 2 * both_whole > len(split) and not split[0].unquoted):
        raise UserError(
            f"There are {len(names)} columns of words, and no heading says which holds the names.",
            f"Put one pupil on each line. {ADD_HEADINGS}",
            Place(source, (split or rows)[0].line),
        )
    if all(row.unquoted for row in split):
        notes.append("Names with a comma were read as `Surname, Forename`.")
        return Columns((names[1], names[0]), tier, None), rows
    notes.append(f"The two columns were read as first name and surname. If not: {ADD_HEADINGS}")
    return Columns(tuple(names), tier, None), rows
