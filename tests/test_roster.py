import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstfit.classroom.roster import fill_in, open_roster
from firstfit.classroom.sheets import read_sheet, with_cells
from firstfit.errors import FirstfitError
from firstfit.intake import Handin
from tests.graded import outcome, row

# Ana has 2 of 3, Bo has 0, and Cy handed nothing in. Each column is out of 10.
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (7001),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Núñez, Ana",1001,00123,ana,A,{},85.00
"Li, Bo",1002,1001,bo,A,{},
"=Cy, 1+1",1003,00125,cy,A,,
"Student, Test",9999,,,A,,
"""
MOODLE = """\
Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed",\
"Last modified (grade)","Feedback comments"
"Participant 4401","Ana Núñez",ana@example.org,Submitted,{},10.00,Yes,-,"two
lines, ""quoted""."
"Participant 4402","Bo Li",bo@example.org,Submitted,{},10.00,Yes,-,
"Participant 4403",Cy,cy@example.org,"No submission",,10.00,Yes,-,
"""
BLACKBOARD = """\
"Last Name","First Name","Username","Student ID","Total [Total Pts: up to 10 Score] |900000",\
"Notes [Total Pts: 0 Text] |900002","Lab 1 [Total Pts: 10 Score] |900001"
"Núñez","Ana","00123","7","","","{}"
"Li","Bo","bo_li","8","","","{}"
"Cy","","cy","9","","",""
"""
BRIGHTSPACE = """\
OrgDefinedId,Username,Last Name,First Name,Lab 1 Points Grade <Numeric MaxPoints:10 Weight:5>,\
End-of-Line Indicator
#00123,#ana,Núñez,Ana,{},#
#30001,#bo,Li,Bo,{},#
#00125,#cy,Cy,,,#
"""
EXPORTS = {
    "canvas": (CANVAS, "1001", "1002"),
    "moodle": (MOODLE, "4401", "4402"),
    "blackboard": (BLACKBOARD, "00123", "bo_li"),
    "brightspace": (BRIGHTSPACE, "30001", "30002"),  # Ana's inner number is Bo's OrgDefinedId
}
EMPTY = CANVAS.format("", "")


def pair(layout):
    _, ana, bo = EXPORTS[layout]
    return [row(ana, 2.0, "Ana Núñez"), row(bo, 0.0, "Bo Li")]


@pytest.fixture
def fill(tmp_path):
    def filled(export, layout="canvas", rows=None, column=None, held=()):
        path, rows = tmp_path / "export.csv", rows or pair(layout)
        path.write_bytes(export.encode() if isinstance(export, str) else export)
        roster = open_roster(path, column, layout, [Handin(r.id, r.name) for r in rows])
        return fill_in(roster, outcome(rows, held))

    return filled


def remark(filled, words):
    [students] = [students for heading, students in filled.remarks.items() if words in heading]
    return students


@pytest.mark.parametrize("layout", EXPORTS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_only_the_marks_change(fill, layout, encoding, ending):
    export = EXPORTS[layout][0].replace("\n", ending)
    filled = fill(export.format("", "").encode(encoding), layout)
    assert filled.content == export.format("6.67", "0").encode(encoding)
    assert "scaled from 3 points to 10" in filled.summary
    [[absent]] = filled.remarks.values()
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
    assert filled.content.decode() == resaved(export.format("6.67", "0"), delimiter, point)


def test_a_legacy_code_page_survives_unless_names_must_be_read(fill):
    assert fill(EMPTY.encode("cp1252")).content == CANVAS.format("6.67", "0").encode("cp1252")
    with pytest.raises(FirstfitError, match="not UTF-8"):
        fill(BRIGHTSPACE.format("", "").encode("cp1252"), "brightspace")


def test_a_moodle_worksheet_in_german(fill):
    export = (
        "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Zuletzt geändert\n"
        'Teilnehmer/in4401,Ana Núñez,ana@example.org,Abgegeben,{},"100,00",-\n'
        'Teilnehmer/in4402,Bo Li,bo@example.org,Abgegeben,{},"100,00",-\n'
    )
    assert fill(export.format("", ""), "moodle").content.decode() == export.format('"66,67"', "0")


def test_blind_marking_matches_by_number_but_a_groups_number_matches_nobody(fill):
    rows = [row("4401", 3.0, "Participant"), row("4402", 3.0, "Group 7")]
    filled = fill(MOODLE.format("", ""), "moodle", rows)
    assert filled.content.decode() == MOODLE.format("10", "")
    assert remark(filled, "enter yourself") == ["Group 7 (4402) is not in the roster"]


@pytest.mark.parametrize(
    ("layout", "word"), [("canvas", "EX"), ("canvas", "N/A"), ("blackboard", "Exempt")]
)
def test_an_excused_cell_stays_excused(fill, layout, word):
    export = EXPORTS[layout][0]
    filled = fill(export.format(word, "Needs Grading"), layout)
    assert filled.content.decode() == export.format(word, "0")
    assert remark(filled, "excused")[0].endswith(word)


def test_a_locked_grade_stays(fill):
    export = MOODLE.replace("Yes", "No", 1)
    assert fill(export.format("", ""), "moodle").content.decode() == export.format("", "0")


@pytest.mark.parametrize(("old", "said"), [("", []), ("4.00", [["Bo Li (1002): 4.00"]])])
def test_a_hand_in_that_needs_a_person_is_not_a_zero(fill, old, said):
    filled = fill(CANVAS.format("", old), held=["1002"])
    assert filled.content.decode() == CANVAS.format("6.67", old)
    assert [who for heading, who in filled.remarks.items() if "a person" in heading] == said


def test_a_different_mark_is_never_replaced_in_silence(fill):
    filled = fill(CANVAS.format("5.00", "0.00"))
    assert remark(filled, "replace") == ["Ana Núñez (1001): 5.00 becomes 6.67"]


@pytest.mark.parametrize("name", ["ana", "00123", "ANA", "Nunez, Ana", "ana_núñez"])
def test_a_folder_matches_by_any_id_or_by_name(fill, name):
    filled = fill(EMPTY, "folders", [row(name, 3.0, name)])
    assert filled.content.decode() == CANVAS.format("10", "")


def test_a_name_matches_without_what_a_file_name_cannot_hold(fill):
    export = BRIGHTSPACE.replace("Li,Bo", "s/o O'Neil,Raj")
    filled = fill(export.format("", ""), "brightspace", [row("30002", 3.0, "Raj so ONeil")])
    assert filled.content.decode() == export.format("", "10")


def test_two_people_of_one_name_are_not_guessed_between(fill):
    export = BRIGHTSPACE + "#00126,#li,Bo,Li,,#\n"
    filled = fill(export.format("", ""), "brightspace")
    assert filled.content.decode() == export.format("6.67", "")
    assert remark(filled, "enter yourself") == ["Bo Li (30002) could be any of 2 people"]


def test_an_id_of_two_people_and_a_person_of_two_hand_ins_are_left_out(fill):
    rows = [row("1001"), row("bo"), row("Bo Li"), row("cy"), row("dee")]
    filled = fill(EMPTY, "folders", rows)
    assert filled.content.decode() == EMPTY.replace("cy,A,,", "cy,A,10,")
    assert len(remark(filled, "enter yourself")) == 4
    assert remark(filled, "no hand-in") == ["Núñez, Ana (1001)", "Li, Bo (1002)"]


def test_canvas_ids_are_not_overruled_by_a_namesake(fill):
    filled = fill(EMPTY, rows=[row("1001"), row("2002", 3.0, "Bo Li")])
    assert filled.content.decode() == CANVAS.format("10", "")


def test_a_student_cannot_set_the_scale_by_changing_their_name(fill):
    export = CANVAS.replace('"=Cy, 1+1",1003,00125,cy,A,', "Points Possible,1003,,,A;B;C,1")
    assert fill(export.format("", "")).content.decode() == export.format("6.67", "0")


SEVERAL = (
    "Student,ID,Section,Lab (1),Lab (2),Quiz (3)\nPoints Possible,,,3,0,1200.00\nAna,1001,A{}\n"
)


@pytest.mark.parametrize(
    ("column", "cells", "said"),
    [("quiz", ",,,800", "to 1200"), ("Lab (1)", ",2", "out of 3."), ("Lab (2)", ",,2", "no max")],
)
def test_a_column_is_chosen_by_title_or_header(fill, column, cells, said):
    filled = fill(SEVERAL.format(""), column=column)
    assert filled.content.decode() == SEVERAL.format(cells)
    assert said in filled.summary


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
    assert with_cells(sheet, 1, {}) == path.read_bytes()
    path.write_bytes(with_cells(sheet, 1, {len(rows) - 1: "1,5"}))
    rows[-1][1] = "1,5"
    assert read_sheet(path).rows == rows
