"""Filling in an LMS's own export, so that it can be imported again."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from firstfit.classroom.gradebooks import NUMBER, Column, Gradebook, Person, read_gradebook
from firstfit.classroom.matching import match
from firstfit.classroom.outcome import Outcome, label
from firstfit.classroom.sheets import with_cells
from firstfit.errors import FirstfitError
from firstfit.intake import Handin
from firstfit.result import printable

# Any other word in a mark's cell, such as EX or Exempt, is somebody's decision, and stays.
_AWAITS_A_MARK = re.compile(r"-?|(needs (grading|marking)|in progress|ready to post)\b.*", re.I)
_DECIMAL = re.compile(r"\d+([.,])\d{1,2}")


@dataclass(frozen=True)
class Roster:
    """An export that has been checked, and is ready to take marks."""

    book: Gradebook
    column: Column
    most: float | None
    people: dict[str, Person | str]  # by hand-in: its person, or why it has none


@dataclass(frozen=True)
class Filled:
    content: bytes
    summary: str
    remarks: dict[str, list[str]]  # by heading: the students whom the instructor should know of


def open_roster(path: Path, column: str | None, layout: str, handins: Sequence[Handin]) -> Roster:
    book = read_gradebook(path)
    if not book.people:
        raise FirstfitError(f"{path} lists no students.")
    people = match(book, layout, handins)
    if not any(isinstance(person, Person) for person in people.values()):
        ours, theirs = handins[0], book.people[0]
        raise FirstfitError(
            f"No hand-in matches anybody in {path}. Is it the export for this class and assignment?"
            f"\nThe first hand-in is from {label(ours.name, ours.id)}; "
            f"the first row is for {label(theirs.name, theirs.ids[0])}."
        )
    chosen = _choose(book.columns, column, path)
    most = _number(chosen.most)
    if chosen.most and (most is None or re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", chosen.most)):
        raise FirstfitError(
            f"{path}: the maximum for {chosen.title} is {chosen.most!r}, which is not plainly one "
            "number. Write it in the form 1000 or 12.5."
        )
    return Roster(book, chosen, most or None, people)


def _choose(columns: list[Column], wanted: str | None, path: Path) -> Column:
    if not columns:
        raise FirstfitError(
            f"{path} has no column that takes points. Set the assignment up in the LMS to be "
            "marked in points, then export again."
        )
    key = " ".join((wanted or "").split()).casefold()
    fitting = [c for c in columns if key in ("", c.title.casefold(), c.header.casefold())]
    if len(fitting) == 1:
        return fitting[0]
    titles = [column.title.casefold() for column in columns]
    choices = (c.title if titles.count(c.title.casefold()) == 1 else c.header for c in columns)
    problem = "several columns that could take the marks" if fitting else f"no column {wanted!r}"
    options = "".join(f'\n  --column "{choice}"' for choice in choices)
    raise FirstfitError(f"{path} has {problem}. Choose one:{options}")


def with_full_names(roster: Roster, handins: Sequence[Handin]) -> list[Handin]:
    """A download may know Ana Núñez only as `nunezana`."""
    people = roster.people.items()
    names = {id: p.name for id, p in people if isinstance(p, Person) and p.name.isprintable()}
    return [replace(handin, name=names.get(handin.id) or handin.name) for handin in handins]


def fill_in(roster: Roster, outcome: Outcome) -> Filled:
    book, column, most = roster.book, roster.column, roster.most or outcome.max_score
    point = _decimal_mark(book, column)
    values: dict[int, str] = {}
    unmatched, held, kept, replaced = [], [], [], []
    for row in outcome.rows:
        who, person = label(row.name, row.id), roster.people[row.id]
        if isinstance(person, str):
            unmatched.append(f"{who} {person}")
            continue
        old = "".join(book.sheet.rows[person.row][column.index :][:1]).strip()
        mark = round(row.score * most / outcome.max_score, 2)
        if person.locked or not (NUMBER.fullmatch(old) or _AWAITS_A_MARK.fullmatch(old)):
            kept.append(f"{who}: {'locked' if person.locked else printable(old)}")
        elif row.id in outcome.held:
            held += [f"{who}: {old}"] if NUMBER.fullmatch(old) else []
        else:
            values[person.row] = f"{mark:.2f}".rstrip("0").rstrip(".").replace(".", point)
            if _number(old) not in (None, mark):
                replaced.append(f"{who}: {old} becomes {values[person.row]}")
    matched = set(roster.people.values())
    absent = [printable(label(p.name, p.ids[0])) for p in book.people if p not in matched]
    scale = f"out of {most:g}" if roster.most else f"out of {most:g} (the export has no maximum)"
    if most != outcome.max_score:
        scale = f"scaled from {outcome.max_score:g} points to {most:g}"
    remarks = {
        "Hand-ins to enter yourself, since they match no one person": unmatched,
        "Waiting for a person, but with an earlier mark in the export": held,
        "Left as they were, with no hand-in matched": absent,
        "Left as they were, being excused or locked": kept,
        "Marks that replace a different one in the export": replaced,
    }
    return Filled(
        with_cells(book.sheet, column.index, values),
        printable(f'{len(values)} filled in under "{column.title}" for {book.system}, {scale}.'),
        {heading: students for heading, students in remarks.items() if students},
    )


def _number(text: str) -> float | None:
    """As an LMS reads it: the last comma or point is the decimal mark."""
    if not NUMBER.fullmatch(text):
        return None
    whole, mark, fraction = text.replace(",", ".").rpartition(".")
    return float(whole.replace(".", "") + mark + fraction)


def _decimal_mark(book: Gradebook, column: Column) -> str:
    cells = (row[c.index :][:1] for c in book.columns for row in book.sheet.rows)
    for number in (column.most, *map("".join, cells)):
        if found := _DECIMAL.search(number) if NUMBER.fullmatch(number.strip()) else None:
            return found[1]
    return "," if book.sheet.delimiter == ";" else "."
