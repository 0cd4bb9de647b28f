"""The fixture that the tests of matching and of the import file share."""

import os

import pytest

from firstfit.classroom.enrolment import Namesakes, enrol
from firstfit.classroom.run_record import RunRecord
from firstfit.intake import ClassListing, Handin
from firstfit.integrations.lms.gradebooks import read_gradebook
from firstfit.integrations.lms.import_file import fill_in
from firstfit.integrations.lms.roster import choose_column, open_roster
from tests.graded import outcome
from tests.integrations.exports import pair


@pytest.fixture
def fill(tmp_path):
    """Each call is a run with a fresh export, which remembers the runs before it."""
    records = [RunRecord(1, 0)]

    def filled(export, layout="canvas", rows=None, column=None, held=()):
        path, rows = tmp_path / "export.csv", rows or pair(layout)
        if export is not None:
            path.write_bytes(export.encode() if isinstance(export, str) else export)
            os.utime(path, (len(records), len(records)))
        book, handins = read_gradebook(path), tuple(Handin(r.id, r.name) for r in rows)
        students = enrol(ClassListing(layout, handins, ()), "", {}, None, Namesakes())
        roster = open_roster(book, choose_column(book, column), students)
        filled.handins = roster.identified(handins)
        held = [*held, *(handin.id for handin in filled.handins if handin.held)]
        done = fill_in(roster, outcome(rows, held), records[-1])
        records.append(done.record)
        return done

    return filled
