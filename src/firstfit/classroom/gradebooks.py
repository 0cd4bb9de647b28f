"""The four LMS exports: who is in one, and which of its columns can take a mark."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from firstfit.classroom.sheets import Sheet, read_sheet
from firstfit.errors import FirstfitError

CANVAS, MOODLE, BLACKBOARD, BRIGHTSPACE = SYSTEMS = "Canvas", "Moodle", "Blackboard", "Brightspace"
NUMBER = re.compile(r"-?\d[\d.,]*")
_ROWS_ABOVE_A_HEADER = 10
_CANVAS_COLUMN = re.compile(r"(?P<title>.+) \(\d+\)")
_BLACKBOARD_COLUMN = re.compile(
    r"(?P<title>.+?)(?: \[Total Pts: (?P<most>[\d.,]+)(?: Score)?\]|(?<![\] ])) ?\|\d+", re.I
)
_BRIGHTSPACE_COLUMN = re.compile(
    r"(?P<title>.+) Points Grade(?: <Numeric MaxPoints:(?P<most>[\d.,]+).*>)?", re.I
)
_PARTICIPANT = re.compile(r"(\D+)(\d+)")
_NARROWEST_WORKSHEET = 7


@dataclass(frozen=True)
class Person:
    row: int
    ids: tuple[str, ...]  # first the one that this LMS puts in its download
    name: str
    locked: bool = False


@dataclass(frozen=True)
class Column:
    index: int
    header: str
    title: str
    most: str  # its maximum points as written, or "" if the export does not say


@dataclass(frozen=True)
class Gradebook:
    system: str
    sheet: Sheet
    people: list[Person]
    columns: list[Column]


@dataclass(frozen=True)
class _Table:
    header: list[str]
    rows: dict[int, list[str]]  # by their place in the sheet; each is as long as the header

    def find(self, name: str) -> int | None:
        return next((i for i, h in enumerate(self.header) if _plain(h) == _plain(name)), None)

    def has(self, *names: str) -> bool:
        return all(self.find(name) is not None for name in names)

    def people(self, ids: Iterable[str], names: Iterable[str]) -> list[Person]:
        id_columns, name_columns = (
            [i for i in map(self.find, headers) if i is not None] for headers in (ids, names)
        )
        return [
            Person(
                index,
                tuple(row[i].removeprefix("#") for i in id_columns),
                " ".join(row[i] for i in name_columns),
            )
            for index, row in self.rows.items()
            if any(row[i] for i in id_columns)
        ]

    def columns(self, pattern: re.Pattern[str]) -> list[Column]:
        return [
            Column(index, header, match["title"], match.groupdict().get("most") or "")
            for index, header in enumerate(self.header)
            if (match := pattern.fullmatch(header))
        ]


_Found = tuple[str, list[Person], list[Column]] | None


def read_gradebook(path: Path) -> Gradebook:
    sheet = read_sheet(path)
    tidy = [[" ".join(cell.split()) for cell in row] for row in sheet.rows]
    for start, header in enumerate(tidy[:_ROWS_ABOVE_A_HEADER]):
        rows = {
            index: row + [""] * (len(header) - len(row))
            for index, row in enumerate(tidy[start + 1 :], start + 1)
            if any(row)
        }
        table = _Table(header, rows)
        if found := _canvas(table) or _brightspace(table) or _blackboard(table) or _moodle(table):
            for index, row in rows.items():
                if any(row[len(header) :]):
                    raise FirstfitError(
                        f"{path}: row {index + 1} has more cells than the header, so its mark "
                        "could land in the wrong column. Export the gradebook again."
                    )
            return Gradebook(found[0], sheet, *found[1:])
    raise FirstfitError(
        f"{path} is not a gradebook export from Canvas, Blackboard or Brightspace with its English "
        "headers, nor a Moodle grading worksheet (the assignment's, not the course's gradebook)."
    )


def _plain(header: str) -> str:
    return re.sub(r"[\W_]", "", header).casefold()


def _canvas(table: _Table) -> _Found:
    if not (table.has("ID", "Section") and (table.has("Student") or table.has("LastName"))):
        return None
    people = table.people(
        ("ID", "SIS User ID", "SIS Login ID", "Integration ID"),
        ("Student", "FirstName", "LastName"),
    )
    columns = table.columns(_CANVAS_COLUMN)
    for index in table.rows.keys() - {person.row for person in people}:
        if "pointspossible" in map(_plain, row := table.rows[index]):
            columns = [
                Column(c.index, c.header, c.title, row[c.index])
                for c in columns
                if row[c.index] != "(read only)"
            ]
    return CANVAS, [person for person in people if person.name != "Student, Test"], columns


def _brightspace(table: _Table) -> _Found:
    columns = table.columns(_BRIGHTSPACE_COLUMN)
    if not (table.has("OrgDefinedId") or (table.has("Username") and columns)):
        return None
    people = table.people(("OrgDefinedId", "Username", "Email"), ("First Name", "Last Name"))
    return BRIGHTSPACE, people, columns


def _blackboard(table: _Table) -> _Found:
    if not (table.has("Username") and any("|" in header for header in table.header)):
        return None
    people = table.people(("Username", "Student ID"), ("First Name", "Last Name"))
    return BLACKBOARD, people, table.columns(_BLACKBOARD_COLUMN)


def _moodle(table: _Table) -> _Found:
    """Its headers are in the teacher's language, so it may have to be known by its shape."""
    named = table.has("Identifier", "Grade")
    first = table.find("Identifier") or 0
    ids = {i: m for i, row in table.rows.items() if (m := _PARTICIPANT.fullmatch(row[first]))}
    rows = [table.rows[index] for index in ids]
    if named:
        grade, most = table.find("Grade"), table.find("Maximum grade")
    elif len(table.header) >= _NARROWEST_WORKSHEET and len({m[1] for m in ids.values()}) == 1:
        places = [i for i in range(3, len(table.header)) if _is_grade_then_maximum(rows, i)]
        if len(places) != 1 or len(ids) != len(table.rows):
            return None
        grade, most = places[0] - 1, places[0]
    else:
        return None
    name, changeable = table.find("Full name") if named else 1, table.find("Grade can be changed")
    people = [
        Person(
            index,
            (match[2], *(cell for cell in row if "@" in cell and " " not in cell)),
            row[name] if name is not None else "",
            changeable is not None and _plain(row[changeable]) == "no",
        )
        for (index, match), row in zip(ids.items(), rows, strict=True)
    ]
    if grade is None or most is None or not rows:  # as when it is marked on a scale of words
        return MOODLE, people, []
    maximum = max(row[most] for row in rows)
    return MOODLE, people, [Column(grade, table.header[grade], table.header[grade], maximum)]


def _is_grade_then_maximum(rows: list[list[str]], index: int) -> bool:
    return bool(NUMBER.fullmatch(rows[0][index])) and all(
        row[index] == rows[0][index] and NUMBER.fullmatch(row[index - 1] or "0") for row in rows
    )
