"""A delimited file in which some cells can be changed, and every other byte stays as it was."""

import csv
import io
import json
import re
from dataclasses import dataclass
from pathlib import Path

from firstfit.errors import FirstfitError

_LARGEST_MIB = 64
_LINE_END = re.compile(r"\r\n|\r|\n|")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_KEEP_BYTES = "surrogateescape"  # so that a file in a legacy code page comes back in it


@dataclass(frozen=True)
class Sheet:
    text: str
    encoding: str
    delimiter: str
    rows: list[list[str]]


def read_sheet(path: Path) -> Sheet:
    if path.stat().st_size > _LARGEST_MIB * 2**20:
        raise FirstfitError(f"{path} is over {_LARGEST_MIB} MiB, too large for a gradebook.")
    content = path.read_bytes()
    if content.startswith(_WORKBOOKS):
        raise FirstfitError(f"{path} is a workbook or a zip. Export the gradebook as CSV.")
    encoding = json.detect_encoding(content)
    try:
        text = content.decode(encoding, _KEEP_BYTES)
    except UnicodeDecodeError:
        raise FirstfitError(f"{path} is not text. Export the gradebook as CSV.") from None
    head = re.sub(r'"[^"]*"', "", text[:100_000]).splitlines()[:10]
    # The comma loses a tie, since it is also found unquoted in names and numbers.
    delimiter = max("\t;,", key=lambda mark: sum(mark in line for line in head))
    csv.field_size_limit(_LARGEST_MIB * 2**20)  # Moodle puts whole online texts in a cell
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
    try:
        return Sheet(text, encoding, delimiter, list(reader))
    except csv.Error as error:
        raise FirstfitError(f"{path}:{reader.line_num}: this is not valid CSV: {error}") from None


def with_cells(sheet: Sheet, column: int, values: dict[int, str]) -> bytes:
    """The file with new values in one column, by row."""
    pieces, position = [], 0
    for index, row in enumerate(sheet.rows):
        written: list[str] = []
        for cell in row:
            position += bool(written)
            quoting = cell.count('"') + 2 if sheet.text.startswith('"', position) else 0
            written.append(sheet.text[position : position + len(cell) + quoting])
            position += len(written[-1])
        if index in values:
            written += [""] * (column + 1 - len(row))
            quoted = written[column].startswith('"') or sheet.delimiter in values[index]
            written[column] = f'"{values[index]}"' if quoted else values[index]
        ending = _LINE_END.match(sheet.text, position)
        assert ending
        pieces.append(sheet.delimiter.join(written) + ending[0])
        position = ending.end()
    return "".join(pieces).encode(sheet.encoding, _KEEP_BYTES)
