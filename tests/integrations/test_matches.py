"""Whose a hand-in is: ids, names, groups and blind marking."""

import re

import pytest

from firstfit.errors import FirstfitError
from tests.graded import row
from tests.integrations.exports import ANA, BRIGHTSPACE, EMPTY, EXPORTS, MOODLE, marks, remark


def test_blind_marking_matches_by_number_but_a_groups_number_matches_nobody(fill):
    rows = [row("4401", 3.0, "Participant"), row("4402", 3.0, "Group 7")]
    filled = fill(MOODLE.format("", ""), "moodle", rows)
    assert marks(filled) == {"Participant 4401": "10"}
    assert remark(filled, "enter yourself") == ["Group 7 (4402) is not in the roster"]


WORKSHEETS = {
    "Identifier,Full name,Email address,Status,Group,Grade,Maximum grade,Last modified (grade)": (
        "Participant {n},Kim {n},k{n}@x.org,{status},{group},,10.00,-",
        ("Submitted for grading", "Draft (not submitted)"),
    ),
    "ID,Status,Gruppe,Bewertung,Bestwertung,Änderbar,Geändert,Feedback": (
        'Teilnehmer/in{n},{status},{group},,"10,00",Ja,-,',
        ("Zur Bewertung abgegeben - 2 Tage (zu spät)", "Entwurf (nicht abgegeben)"),
    ),
    "Identifiant,Nom complet,Statut,Groupe,Note,Note maximale,Modifiable,Modifié": (
        'Participant{n},Kim {n},{status},{group},,"10,00",Oui,-',
        ("Remis pour évaluation", "Brouillon (non remis)"),
    ),
    "Oznaka,Ime,E-naslov,Stanje,Skupina,Ocena,Najvišja,Spremenljiva,Spremenjeno": (
        'Udeleženec {n},Kim {n},k{n}@x.org,{status},{group},,"10,00",Da,-',
        ("Oddano v ocenjevanje", "Osnutek (ni oddano)"),
    ),
}


@pytest.mark.parametrize("header", WORKSHEETS)
@pytest.mark.parametrize("groups", [("Red", "Blue", "Kim"), ("1", "2", "3"), ("1.1", "11", "A_1")])
def test_a_groups_mark_goes_to_each_member_and_a_draft_waits(fill, header, groups):
    line, statuses = WORKSHEETS[header]
    members = {11: 1, 12: 0, 13: 1, 14: 0, 15: 2}
    lines = [line.format(n=n, group=groups[g], status=statuses[g == 2]) for n, g in members.items()]
    names = [group.replace("_", " ") for group in groups]
    rows = [row("11", 3.0, names[0]), row("12", 0.0, names[1]), row("13", 3.0, names[2])]
    filled = fill("\n".join([header, *lines]), "moodle", rows)
    assert {id[-2:]: mark for id, mark in marks(filled).items()} == {
        "11": "0",
        "12": "10",
        "13": "0",
        "14": "10",
    }
    assert ["draft" in handin.held for handin in fill.handins] == [False, False, True]
    assert (b"&lt; 4" in filled.content) == header.endswith("Feedback")


def test_a_blind_worksheet_has_no_names_and_takes_no_group_for_a_participant(fill):
    export = "ID,Status,Bewertung,Bestwertung,Änderbar,Abgabe,Geändert\n" + "".join(
        f'Teilnehmer/in{n},Abgegeben,,"10,00",Ja,-,-\n' for n in (11, 12, 13)
    )
    rows = [row("11", 3.0, "Teilnehmerin"), row("12", 3.0, "Rot"), row("13", 3.0, "1")]
    assert marks(fill(export, "moodle", rows)) == {"Teilnehmer/in11": "10"}
    assert fill.handins[0].name == "Teilnehmerin"


@pytest.mark.parametrize(
    ("layout", "id", "name"),
    [
        ("canvas", "1002", "team_1"),
        ("blackboard", "Team 1", "Team 1"),
        ("brightspace", "7", "Team 1 - Bo Li"),
    ],
)
def test_a_group_column_may_be_added_to_any_export(fill, layout, id, name):
    header, *lines = EXPORTS[layout][0].format("", "").splitlines()
    lines = [line + ",Team 1" * ("Núñez" in line or "Bo" in line) for line in lines]
    export = "\n".join([f"{header},Group", *lines])
    filled = fill(export, layout, [row(id, 3.0, name)])
    assert list(marks(filled).values()) == ["10", "10"]
    assert b"Group" not in filled.content


def test_canvas_groups_and_anonymous_work_are_explained(fill):
    filled = fill(EMPTY, rows=[row("1001", 3.0, "team1"), row("1002", 3.0, "libo")])
    assert remark(filled, "column headed Group") == ["team1 (1001)"]
    with pytest.raises(FirstfitError, match=r"anonymous.*without --roster"):
        fill(EMPTY, rows=[row("anon_aB3xZ")])


@pytest.mark.parametrize("name", ["علی\u200cپور", "ශ්\u200dරී"])
def test_a_name_with_a_joiner_is_shown_as_the_roster_has_it(fill, name):
    fill(EMPTY.replace(ANA, name), rows=[row("1001", 3.0, re.sub(r"\W", "", name))])
    assert fill.handins[0].name == name


@pytest.mark.parametrize(
    ("names", "entered"),
    [
        (["Ana Núñez", "Li Bo"], ["#00123"]),
        (["Núñez Ana", "Li Bo"], ["#00123", "#30001"]),
        (["Núñez, Ana", "Ana Li"], ["#00123"]),
    ],
)
def test_brightspace_goes_by_name_in_the_order_of_the_download(fill, names, entered):
    rows = [row(id, 3.0, name) for id, name in zip(("30001", "00125"), names, strict=True)]
    assert list(marks(fill(BRIGHTSPACE.format("", ""), "brightspace", rows))) == entered


@pytest.mark.parametrize("name", ["ana", "00123", "ANA", "Nunez, Ana", "ana_núñez"])
def test_a_folder_matches_by_any_id_or_by_name(fill, name):
    filled = fill(EMPTY, "folders", [row(name, 3.0, name)])
    assert marks(filled) == {ANA: "10"}


def test_a_name_matches_without_what_a_file_name_cannot_hold(fill):
    export = BRIGHTSPACE.replace("Li,Bo", "s/o O'Neil,Raj")
    filled = fill(export.format("", ""), "brightspace", [row("30002", 3.0, "Raj so ONeil")])
    assert marks(filled) == {"#30001": "10"}


def test_two_people_of_one_name_are_not_guessed_between(fill):
    export = BRIGHTSPACE + "#00126,#li,Li,Bo,,#\n"
    filled = fill(export.format("", ""), "brightspace")
    assert marks(filled) == {"#00123": "6.67"}
    assert remark(filled, "enter yourself") == ["Bo Li (30002) could be any of 2 people"]


def test_an_id_of_two_people_and_a_person_of_two_hand_ins_are_left_out(fill):
    rows = [row("1001"), row("bo"), row("Bo Li"), row("cy"), row("dee")]
    filled = fill(EMPTY, "folders", rows)
    assert marks(filled) == {"=Cy, 1+1": "10"}
    assert len(remark(filled, "enter yourself")) == 4
    assert remark(filled, "no hand-in") == ["Núñez, Ana (1001)", "Li, Bo (1002)"]


def test_canvas_ids_are_not_overruled_by_a_namesake(fill):
    filled = fill(EMPTY, rows=[row("1001"), row("2002", 3.0, "Bo Li")])
    assert marks(filled) == {ANA: "10"}
