"""A class list's file as rows of tidy text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from dicepress import limits
from dicepress.errors import Place, UserError

MOST_BYTES = 2_000_000
MOST_ROWS = 2 * limits.PUPILS
MOST_COLUMNS = 500
MOST_LINES = 100_000  # empty ones too

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_QUOTED = re.compile(r'"[^"]*"')
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\xad\x1a"))
SAVE_AGAIN = "Save it as .xlsx, .ods, or CSV in UTF-8."


class Row(NamedTuple):
    line: int
    cells: list[str]  # of which the last is never empty
    unquoted: str | None = None  # the whole line, if its commas may be part of one name

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def read_cells(data: bytes | str, source: str, notes: list[str]) -> list[Row]:
    """The rows that have something in them."""
    if len(data) > MOST_BYTES:
        raise UserError(
            f"This list is over {MOST_BYTES:,} bytes.", "Keep only the names.", Place(source)
        )
    if isinstance(data, str):
        return _text_rows(data, source)
    if data.startswith(_WORKBOOKS):
        from dicepress.classroom.class_list.workbook import workbook_rows

        return workbook_rows(data, source, notes)
    from charset_normalizer import from_bytes

    read = from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=99, language_threshold=1
    )
    if (text := min(read, key=lambda match: match.encoding == "cp1252", default=None)) is None:
        raise UserError("This is not a list that can be read.", SAVE_AGAIN, Place(source))
    if text.encoding == "cp1252" and not data.isascii():
        notes.append("The list was read as Windows-1252. If names look wrong, save it in UTF-8.")
    return _text_rows(str(text), source)


def tidy_rows(numbered: Iterable[tuple[int, Iterable[object]]], source: str) -> list[Row]:
    rows = []
    for line, values in numbered:
        cells = [_tidy(value) if value != "" else "" for value in values]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(line, cells))
        if len(rows) > MOST_ROWS or len(cells) > MOST_COLUMNS:
            raise UserError(
                f"This list has more than {limits.PUPILS:,} pupils, or {MOST_COLUMNS} columns.",
                "Split the list, and keep only the names and tiers.",
                Place(source, line),
            )
    return rows


def _tidy(value: object) -> str:
    text = f"{value:.0f}" if isinstance(value, float) and value.is_integer() else str(value)
    return " ".join(unicodedata.normalize("NFC", text).translate(_INVISIBLE).split())


def _text_rows(text: str, source: str) -> list[Row]:
    if re.search(r"[\x00-\x08]|^%PDF|^\{\\rtf|^\s*<(\?xml|!doctype|html|table)", text, re.I):
        raise UserError("This is not a plain list of names.", SAVE_AGAIN, Place(source))
    lines = io.StringIO(text.lstrip("\ufeff"), newline=None).readlines()
    if len(lines) > MOST_LINES:
        raise UserError(
            f"This list has more than {MOST_LINES:,} lines.", "Keep only the names.", Place(source)
        )
    declared = re.fullmatch(r'"?sep=(.)"?\s*', lines[0]) if lines else None
    if declared:  # Excel's own way to name the separator
        lines[0] = "\n"
    separator = declared[1] if declared and declared[1] not in '" ' else _separator(lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    records, line = [], 1
    try:
        for cells in reader:
            spanned = "".join(lines[line - 1 : reader.line_num])
            if reader.line_num > line and spanned.count('"') % 2:
                raise csv.Error
            if cells:
                records.append((line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise UserError(
            "A quotation mark here is never closed, or the line is far too long.",
            "Put one name on each line, with its quotation marks in pairs.",
            Place(source, line),
        ) from None
    rows = tidy_rows(records, source)
    if separator != ",":
        return rows
    whole = (lines[row.line - 1] for row in rows)
    return [
        row._replace(unquoted=_tidy(line).strip(", ")) if ", " in line and '"' not in line else row
        for row, line in zip(rows, whole, strict=True)
    ]


def _separator(lines: list[str]) -> str:
    """A comma comes last, as names have commas in them."""
    sample = [_QUOTED.sub("", line) for line in lines[:MOST_ROWS] if line.strip()][:200]
    counts = {mark: sum(mark in line.strip() for line in sample) for mark in "\t;|,"}
    return next((mark for mark, count in counts.items() if count * 2 >= counts[","] and count), ",")
