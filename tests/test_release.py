"""The handout: nothing secret in it, and still good feedback."""

import zipfile

import pytest

from firstfit.authoring.answer_files import answer_file, submission_of
from firstfit.course import load_course
from firstfit.judge.diagnosis import answers_of
from firstfit.judge.judging import Judge
from firstfit.judge.session import TrustedWorkers
from firstfit.workers import settings_for
from tests.courses import COURSE, FIRSTFIT, run
from tests.leaks import leaks
from tests.solutions import ROOT


@pytest.fixture(scope="module")
def handout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("handout")
    assert run(FIRSTFIT, "release", folder, cwd=ROOT).returncode == 0
    return load_course(folder)


def test_nothing_secret_is_in_it_or_in_its_wheel(handout):
    assert leaks(handout.root) == []


def test_the_scan_sees_a_secret_even_inside_an_archive(tmp_path):
    mae = COURSE.exercises["mae"]
    with zipfile.ZipFile(tmp_path / "a.whl", "w") as archive:
        for number, path in enumerate([mae.original, *mae.required_files[2:]]):
            archive.write(path, f"{number}.txt")
    assert len({name for name, _ in leaks(tmp_path)}) == 3


def test_it_passes_solutions_and_names_most_mistakes_and_never_wrongly(handout):
    judge = Judge(handout, TrustedWorkers(settings_for(handout.limits)))
    named = []
    for exercise in COURSE.exercises.values():
        theirs = handout.exercises[exercise.id]
        solved = judge.grade_exercise(submission_of(theirs, exercise.original_text), theirs)
        assert (solved.status, solved.max_score) == ("passed", 0)
        assert solved.tally == f"{solved.examples} of {solved.examples} examples"
        for answer in answers_of(exercise):
            text = answer_file(exercise, answer, answer.forms[0])
            result = judge.grade_exercise(submission_of(theirs, text), theirs)
            assert result.mistake in (None, answer.name)
            if answer.advice is None:
                assert result.status == "passed"
            else:
                named.append(result.mistake is not None)
    assert sum(named) > 0.8 * len(named)


def test_it_gives_no_marks_and_says_that_hidden_checks_follow(handout, tmp_path):
    assert "hidden checks" in (handout.root / "README.md").read_text()
    done = run(FIRSTFIT, "grade", tmp_path, "--course", handout.root, cwd=tmp_path)
    assert done.returncode == 2 and "is a handout" in done.stdout


def test_an_assignment_holds_its_own_exercises_only(tmp_path):
    assert run(FIRSTFIT, "release", "week", "--assignment", "core", cwd=tmp_path).returncode == 0
    assert len(load_course(tmp_path / "week").exercises) == 4
    assert len(list(tmp_path.glob("week/exercises/*/*.py"))) == 4
