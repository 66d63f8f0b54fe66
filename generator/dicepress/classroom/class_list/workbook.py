"""The rows of a spreadsheet's one list of pupils."""

import io
import re
import zipfile
import zlib

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from dicepress.classroom.class_list.cells import SAVE_AGAIN, Row, tidy_rows
from dicepress.classroom.class_list.columns import heading_row
from dicepress.errors import Place, UserError, quoted
from dicepress.wording.numbers import joined

MOST_UNPACKED = 20_000_000  # bytes
MOST_CELLS = 500_000  # in the rectangle that holds a tab's values, which is read whole

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d{1,8})"[^<>]*(?<!/)>')
_ODS_TAG = re.compile(rb"<table:(?:covered-)?table-(row|cell)\b([^<>]*)>")
_ODS_REPEATS = re.compile(rb'-repeated="(\d{1,12})"')
_UNSAVED_FORMULA = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")


def workbook_rows(data: bytes, source: str, notes: list[str]) -> list[Row]:
    try:
        if data.startswith(b"PK"):
            _inspect(zipfile.ZipFile(io.BytesIO(data)), source)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        tabs = {
            tab.name: tidy_rows(
                enumerate(
                    book.get_sheet_by_name(tab.name, load_merged_cells=False).to_python(
                        skip_empty_area=False
                    ),
                    1,
                ),
                source,
            )
            for tab in book.sheets_metadata
            if tab.visible == SheetVisibleEnum.Visible
        }
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        ValueError,
        RuntimeError,
        EOFError,
        OSError,
    ):
        raise UserError(
            "This is not a spreadsheet, or it is damaged or has a password.",
            SAVE_AGAIN,
            Place(source),
        ) from None
    filled = {name: rows for name, rows in tabs.items() if rows}
    if len(filled) < 2:
        return next(iter(filled.values()), [])
    headed = [name for name, rows in filled.items() if heading_row(rows) is not None]
    if len(headed) != 1:
        names = joined(map(quoted, (headed or list(filled))[:6]))
        raise UserError(
            f"The pupils could be on any of the tabs {names}.",
            "Save the one that you want as a file of its own.",
            Place(source),
        )
    notes.append(f"Only the tab {quoted(headed[0])} was read, as no other has a heading for names.")
    return filled[headed[0]]


def _inspect(archive: zipfile.ZipFile, source: str) -> None:
    """Refuses what would use up the memory, or would lose a pupil without a word."""
    too_large = UserError(
        "This spreadsheet is too large, or has a value far away from the list.",
        "Copy the names into a new one.",
        Place(source),
    )
    if sum(entry.file_size for entry in archive.infolist()) > MOST_UNPACKED:
        raise too_large
    for name in archive.namelist():
        if name == "content.xml":
            if any(
                _ods_area(tab) > MOST_CELLS for tab in archive.read(name).split(b"</table:table>")
            ):
                raise too_large
        elif re.fullmatch(r"xl/worksheets/[^/]+\.xml", name):
            markup = archive.read(name)
            if _xlsx_area(markup) > MOST_CELLS:
                raise too_large
            _refuse_unsaved_formulas(markup, source)


def _xlsx_area(markup: bytes) -> int:
    cells = _FILLED_CELL.findall(markup)
    letters = max(((len(column), column) for column, _ in cells), default=(0, b""))[1]
    width: int = sum((letter - 64) * 26**n for n, letter in enumerate(reversed(letters)))
    return width * max((int(row) for _, row in cells), default=0)


def _ods_area(markup: bytes) -> int:
    row = column = height = width = 0
    for kind, attributes in _ODS_TAG.findall(markup):
        repeated = _ODS_REPEATS.search(attributes)
        count = int(repeated[1]) if repeated else 1
        row, column = (row + count, 0) if kind == b"row" else (row, column + count)
        if b"value-type" in attributes:
            height, width = row, max(width, column)
    return height * width


def _refuse_unsaved_formulas(markup: bytes, source: str) -> None:
    for formula in _UNSAVED_FORMULA.finditer(markup):
        cell = _FILLED_CELL.match(markup, max(0, markup.rfind(b"<c ", 0, formula.start())))
        # Text that came out empty is saved as such, and is only an empty cell.
        if cell and b't="str"' not in cell[0]:
            raise UserError(
                f"Cell {(cell[1] + cell[2]).decode()} holds a formula with no saved value.",
                "Open the file in a spreadsheet and save it again. If it is a name, "
                "type an apostrophe before it.",
                Place(source, int(cell[2])),
            )
