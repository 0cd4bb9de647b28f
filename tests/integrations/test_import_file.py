"""Reading an LMS's export, and which of its cells the import changes."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstfit.classroom.sheets import excerpt, read_sheet
from firstfit.errors import FirstfitError
from tests.graded import row
from tests.integrations.exports import (
    ANA,
    BRIGHTSPACE,
    CANVAS,
    EMPTY,
    EXPORTS,
    MOODLE,
    marks,
    remark,
)

IMPORTS = {
    "canvas": """\
Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (7001)
    Points Possible,,,,,10.00
"Núñez, Ana",1001,00123,ana,A,6.67
"Li, Bo",1002,1001,bo,A,0
""",
    "moodle": """\
Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed",\
"Last modified (grade)","Feedback comments"
"Participant 4401","Ana Núñez",ana@example.org,Submitted,6.67,10.00,Yes,-,"two
lines, ""quoted""."
"Participant 4402","Bo Li",bo@example.org,Submitted,0,10.00,Yes,-,0 &lt; 4
""",
    "blackboard": """\
"Last Name","First Name","Username","Student ID","Lab 1 [Total Pts: 10 Score] |900001"
"Núñez","Ana","00123","7","6.67"
"Li","Bo","bo_li","8","0"
""",
    "brightspace": """\
OrgDefinedId,Username,Lab 1 Points Grade <Numeric MaxPoints:10 Weight:5>,End-of-Line Indicator
#00123,#ana,6.67,#
#30001,#bo,0,#
""",
}


@pytest.mark.parametrize("layout", EXPORTS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_an_import_holds_only_the_marks_to_change(fill, layout, encoding, ending):
    export = EXPORTS[layout][0].replace("\n", ending)
    filled = fill(export.format("", "").encode(encoding), layout)
    assert filled.content == IMPORTS[layout].replace("\n", ending).encode(encoding)
    assert "scaled from 3 points to 10" in filled.notes.summary
    [[absent]] = filled.notes.remarks.values()
    assert "Cy" in absent


def resaved(export, delimiter, point="."):
    text = io.StringIO()
    rows = csv.reader(io.StringIO(export))
    csv.writer(text, delimiter=delimiter).writerows(
        [cell.replace("10.00", f"10{point}00").replace("6.67", f"6{point}67") for cell in cells]
        for cells in rows
    )
    return text.getvalue()


@pytest.mark.parametrize(
    ("layout", "delimiter", "point"),
    [
        ("canvas", ";", ","),
        ("canvas", ";", "."),
        ("moodle", ",", ","),
        ("blackboard", "\t", "."),
        ("brightspace", ";", ","),
    ],
)
def test_the_delimiter_and_decimal_mark_are_the_exports_own(fill, layout, delimiter, point):
    export = EXPORTS[layout][0]
    filled = fill(resaved(export.format("", ""), delimiter, point), layout)
    assert filled.content.decode() == resaved(IMPORTS[layout], delimiter, point)


def test_a_legacy_code_page_survives_unless_names_must_be_read(fill):
    assert fill(EMPTY.encode("cp1252")).content == IMPORTS["canvas"].encode("cp1252")
    with pytest.raises(FirstfitError, match="not UTF-8"):
        fill(BRIGHTSPACE.format("", "").encode("cp1252"), "brightspace")


def test_a_moodle_worksheet_in_german(fill):
    export = (
        "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Zuletzt geändert\n"
        'Teilnehmer/in4401,Ana Núñez,ana@example.org,Abgegeben,{},"100,00",-\n'
        'Teilnehmer/in4402,Bo Li,bo@example.org,Abgegeben,{},"100,00",-\n'
    )
    assert fill(export.format("", ""), "moodle").content.decode() == export.format('"66,67"', "0")


@pytest.mark.parametrize(
    ("layout", "word"), [("canvas", "EX"), ("canvas", "N/A"), ("blackboard", "Exempt")]
)
def test_an_excused_cell_stays_excused(fill, layout, word):
    export = EXPORTS[layout][0]
    filled = fill(export.format(word, "Needs Grading"), layout)
    assert list(marks(filled).values()) == ["0"]
    assert remark(filled, "excused")[0].endswith(word)


def test_a_locked_grade_stays(fill):
    export = MOODLE.replace("Yes", "No", 1)
    assert marks(fill(export.format("", ""), "moodle")) == {"Participant 4402": "0"}


@pytest.mark.parametrize(("old", "said"), [("", []), ("4.00", [["Bo Li (1002): 4.00"]])])
def test_a_hand_in_that_needs_a_person_is_not_a_zero(fill, old, said):
    filled = fill(CANVAS.format("", old), held=["1002"])
    assert marks(filled) == {ANA: "6.67"}
    assert [who for heading, who in filled.notes.remarks.items() if "a person" in heading] == said


def test_a_mark_that_we_never_gave_stays_and_one_that_is_there_is_not_sent(fill):
    filled = fill(CANVAS.format("5.00", "0.00"))
    assert marks(filled) == {}
    assert remark(filled, "stays") == ["Ana Núñez (1001): 5.00 stays; ours is 6.67"]


@pytest.mark.parametrize("layout", EXPORTS)
def test_a_regrade_replaces_our_marks_and_never_a_persons(fill, layout):
    export, ana, bo = EXPORTS[layout]

    def regrade(cells, *scores):
        rows = [row(ana, scores[0], "Ana Núñez"), row(bo, scores[1], "Bo Li")]
        return fill(cells and export.format(*cells), layout, rows)

    assert list(marks(regrade(("", ""), 3.0, 0.0)).values()) == ["10", "0"]
    filled = regrade(("0.00", "0.00"), 3.0, 1.5)  # Ana has been given a zero by hand
    assert list(marks(filled).values()) == ["5"]
    assert remark(filled, "stays") == [f"Ana Núñez ({ana}): 0.00 stays; ours is 10"]
    assert remark(filled, "replace") == [f"Bo Li ({bo}): 0.00 becomes 5"]
    assert list(marks(regrade(None, 3.0, 3.0)).values()) == ["10"]  # the same export once more
    assert marks(regrade(("0.00", "10.00"), 0.0, 3.0)) == {}
    # Ana's zero is still a person's, though ours agreed with it. So is Bo's, though ours once did.
    assert marks(regrade(("0.00", "0.00"), 3.0, 3.0)) == {}


def test_a_student_cannot_set_the_scale_by_changing_their_name(fill):
    export = CANVAS.replace('"=Cy, 1+1",1003,00125,cy,A,', "Points Possible,1003,,,A;B;C,1")
    assert fill(export.format("", "")).content.decode() == IMPORTS["canvas"]


SEVERAL = (
    "Student,ID,Section,Lab (1),Lab (2),Quiz (3)\nPoints Possible,,,3,0,1200.00\nAna,1001,A{}\n"
)


@pytest.mark.parametrize(
    ("column", "cells", "said"),
    [("quiz", "800", "to 1200"), ("Lab (1)", "2", "out of 3."), ("Lab (2)", "2", "no max")],
)
def test_a_column_is_chosen_by_title_or_header(fill, column, cells, said):
    filled = fill(SEVERAL.format(""), column=column)
    assert filled.content.decode().endswith(f"\nAna,1001,A,{cells}\n")
    assert said in filled.notes.summary


@pytest.mark.parametrize("column", [None, "Lab", "Exam"])
def test_an_unclear_column_lists_the_choices(fill, column):
    with pytest.raises(FirstfitError, match=r'--column "Lab \(1\)"\n.*\(2\)"\n  --column "Quiz"$'):
        fill(SEVERAL.format(""), column=column)


@pytest.mark.parametrize(
    ("export", "layout", "message"),
    [
        ("", "canvas", "not a gradebook"),
        ("First name,Surname,ID number,Email address\nAna,Núñez,1,a@b\n", "moodle", "worksheet"),
        (b"PK\x03\x04....", "canvas", "workbook"),
        (EMPTY + '"open', "canvas", "export.csv:8: this is not valid CSV"),
        (EMPTY.replace('"Núñez, Ana"', "Núñez, Ana"), "canvas", "row 4 has more cells"),
        (EMPTY.replace("10.00", '"1,000"'), "canvas", "not plainly one number"),
        (EMPTY.replace("100", "200"), "canvas", r"Núñez \(1001\); .* Ana \(2001\)"),
        ("Student,ID,Section,Lab (1)\n", "canvas", "lists no students"),
        (EMPTY, "moodle", "come from Moodle, but the roster from Canvas"),
        (MOODLE.replace("Maximum Grade", "Scale"), "moodle", "no column that takes points"),
        ("OrgDefinedId,Lab Points Grade\n#30001,\n", "brightspace", "First Name and Last Name"),
    ],
)
def test_a_bad_roster_is_refused_with_the_cause(fill, export, layout, message):
    with pytest.raises(FirstfitError, match=message):
        fill(export, layout)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.lists(st.text('a ,"\r\né', max_size=4), min_size=2, max_size=4), min_size=1),
    st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
)
def test_a_sheet_keeps_whatever_it_was_not_told_to_change(tmp_path_factory, rows, quoting):
    path = tmp_path_factory.getbasetemp() / "sheet.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, quoting=quoting).writerows(rows)
    sheet = read_sheet(path)
    assert excerpt(sheet, range(len(rows)), range(4), {}) == path.read_bytes()
    path.write_bytes(
        excerpt(sheet, range(len(rows)), range(len(rows[-1])), {len(rows) - 1: {1: '1,"5'}})
    )
    rows = [row[: len(rows[-1])] for row in rows]
    rows[-1][1] = '1,"5'
    assert read_sheet(path).rows == rows
