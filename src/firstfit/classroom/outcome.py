"""A graded class, as its reports need it."""

import statistics
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from firstfit.classroom.batch import WITHDRAWN
from firstfit.classroom.marking import Marking
from firstfit.classroom.rows import Row
from firstfit.classroom.run_record import RunRecord
from firstfit.course import Exercise
from firstfit.intake import ClassListing
from firstfit.result import printable


@dataclass(frozen=True)
class Mistake:
    exercise: str
    name: str
    advice: str
    rows: list[Row]


@dataclass(frozen=True)
class Outcome:
    title: str
    exercises: list[Exercise]
    rows: list[Row]
    moved: list[tuple[Row, float]]  # with the mark from the last run that finished
    strays: list[str]
    withdrawn: list[str]

    @property
    def max_score(self) -> float:
        return self.rows[0].max_score

    @cached_property
    def held(self) -> dict[str, dict[str, str]]:
        return {row.id: row.held for row in self.rows if row.held}

    @property
    def marked(self) -> list[Row]:
        return [row for row in self.rows if row.id not in self.held]

    @property
    def middle(self) -> str:
        """Such as "mean 7.5, median 8, out of 12"; empty while nobody has a mark."""
        scores = [row.score for row in self.marked]
        if not scores:
            return ""
        mean, median = round(statistics.mean(scores), 1), round(statistics.median(scores), 2)
        return f"mean {mean:g}, median {median:g}, out of {self.max_score:g}"

    @cached_property
    def mistakes(self) -> list[Mistake]:
        """The commonest first."""
        found: dict[tuple[str, str], Mistake] = {}
        for row in self.rows:
            for mark in row.marks:
                if mark.mistake:
                    new = Mistake(mark.exercise, mark.mistake, mark.remark, [])
                    found.setdefault((mark.exercise, mark.mistake), new).rows.append(row)
        return sorted(found.values(), key=lambda m: (-len(m.rows), m.exercise, m.name))

    def why_held(self, row: Row) -> str:
        return " ".join(dict.fromkeys(self.held.get(row.id, {}).values()))


def label(name: str, id: str) -> str:
    return f"{name} ({id})" if name and id and name != id else name or id


def outcome_of(
    marking: Marking, listing: ClassListing, graded: Iterable[Row], last: RunRecord, out: Path
) -> Outcome:
    rows = sorted(graded, key=lambda row: ((row.name or row.id).casefold(), row.id))
    before = {student: graded.score for student, graded in last.submissions.items()}
    set_aside = {folder.name for folder in out.glob(f"{WITHDRAWN}/*")}
    return Outcome(
        marking.course.manifest.title,
        marking.exercises,
        rows,
        [(row, before[row.id]) for row in rows if before.get(row.id, row.score) != row.score],
        [printable(stray) for stray in listing.strays],
        sorted(map(printable, set_aside - {row.folder for row in rows})),
    )
