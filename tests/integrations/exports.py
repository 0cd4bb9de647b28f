"""Each LMS's gradebook export for one small class, and ways to read the import made from it."""

import csv
import io

from tests.graded import row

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
GRADE = ("Grade", "Bewertung", "Note", "Ocena")
ANA = "Núñez, Ana"


def pair(layout):
    _, ana, bo = EXPORTS[layout]
    return [row(ana, 2.0, "Ana Núñez"), row(bo, 0.0, "Bo Li")]


def remark(filled, words):
    [students] = [who for heading, who in filled.notes.remarks.items() if words in heading]
    return students


def marks(filled):
    """Each row of the import, as its first cell and its mark."""
    header, *rows = csv.reader(io.StringIO(filled.content.decode()))
    [place] = [i for i, h in enumerate(header) if h.startswith(("Lab",)) or h in GRADE]
    return {cells[0]: cells[place] for cells in rows if "Points Possible" not in cells[0]}
