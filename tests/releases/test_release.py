"""The handout: nothing secret in it, and still good feedback."""

import shutil
import zipfile

import pytest

from firstfit.authoring.answer_files import answer_file, submission_of
from firstfit.course.course import load_course
from firstfit.explain.mistakes import answers_of
from firstfit.judge.judge import Judge
from firstfit.learner.updates import update
from firstfit.releases.handout import handout as handout_files
from firstfit.releases.handout import public_course
from firstfit.releases.layout import write_new
from firstfit.sandbox.in_process import TrustedWorkers
from firstfit.sandbox.workers import settings_for
from tests.courses import COURSE, FIRSTFIT, copy_course, run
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


@pytest.mark.parametrize(
    ("mention", "public"),
    [
        ("", []),
        ("# See data/train.csv.", ["train.csv"]),
        ("# data / 'train.csv'", ["train.csv"]),
        ('# os.path.join(data, "key.csv")', ["key.csv"]),
        ('# data / "sets" / "a.csv"', ["sets/a.csv"]),
        ('# (data / "sets").glob("*")', ["sets/a.csv", "sets/key.csv"]),
        ('# "sets", my_key.csv, data/train.csv.bak and metadata/key.csv', []),
    ],
)
def test_data_is_public_only_where_the_selection_names_it(tmp_path, mention, public):
    course = copy_course(tmp_path, ["mae", "distance"])
    (tmp_path / "data/sets").mkdir()
    for name in ("train.csv", "key.csv", "sets/a.csv", "sets/key.csv"):
        (tmp_path / "data" / name).write_text("1")
    mae, distance = course.select()
    for path, text in [
        (mae.graders / "test_visible.py", mention),
        (mae.graders / "test_hidden.py", "# data/key.csv"),
        (distance.graders / "test_visible.py", "# data/key.csv"),
    ]:
        path.write_text(f"{path.read_text()}{text}\n")
    shutil.rmtree(tmp_path / "labs")
    released = [name for name in public_course(course, [mae]) if name.startswith("data/")]
    assert released == [f"data/{name}" for name in public]


def test_data_that_a_lab_names_is_public():
    names = [path.name for path in COURSE.public_data(COURSE.select(["accuracy"]))]
    assert names == ["README.md", "tumours.csv"]


def test_this_weeks_handout_keeps_last_weeks_exercises(tmp_path):
    weeks = [["mae", "distance"], ["array_misses", "mae", "mse", "nudge_step"], ["keyword_rule"]]
    for number, ids in enumerate(weeks):
        write_new(tmp_path / str(number), handout_files(COURSE, COURSE.select(ids)))
    answer = load_course(tmp_path / "0").exercises["distance"].path
    answer.write_text("mine")
    for number in "122":
        changes = update(load_course(tmp_path / "0"), load_course(tmp_path / number))
        assert changes.left == []
    have = list(load_course(tmp_path / "0").exercises)
    assert sorted(have) == sorted({id for ids in weeks for id in ids})
    assert have.index("array_misses") < have.index("mae") < have.index("mse")
    assert answer.read_text() == "mine"


SIZE = "@pytest.fixture\ndef size(): return {}\n"


@pytest.mark.parametrize(
    ("conftest", "opening"),
    [
        ("SIZE, MORE = 3, 4\nOTHER = 'secret'\n" + SIZE.format("SIZE"), ""),
        ("OTHER = ['secret' for n in 'ab']\n" + SIZE.format("sum(n for n in (1, 2))"), ""),
        ("OTHER = []\nOTHER.append('secret')\n" + SIZE.format(3), ""),
        ("SIZES = {}\nfor n in 1, 2:\n    SIZES[n] = 3\n" + SIZE.format("SIZES[2]"), ""),
        ("@pytest.fixture\ndef size() -> Unknown: return 3\n", ""),
        ("THREE = 3\n" + SIZE.format(3), "from conftest import THREE\n"),
    ],
)
def test_a_handout_has_only_the_fixtures_that_its_examples_use(tmp_path, conftest, opening):
    course = copy_course(tmp_path, ["mae"])
    graders = course.exercises["mae"].graders
    (graders / "key.py").write_text("CASES = 'secret'")
    (graders / "conftest.py").write_text(
        f"from __future__ import annotations\nimport pytest\nfrom key import CASES\n{conftest}"
        "@pytest.fixture(name='ones')\ndef make(size): return [1.0] * size\n"
        "@pytest.fixture(name='hard')\ndef hidden(): return CASES, OTHER, 'secret'\n"
    )
    test = (
        "import numpy as np\ndef test_it(mae, ones): assert mae(np.array(ones), np.zeros(3)) == 1"
    )
    (graders / "test_visible.py").write_text(opening + test)
    files = public_course(course, course.select())
    assert [name for name, text in files.items() if b"'secret'" in text] == []
    write_new(tmp_path / "handout", files)
    handout = load_course(tmp_path / "handout")
    judge, mae = Judge(handout, TrustedWorkers(settings_for(handout.limits))), handout.select()[0]
    work = submission_of(mae, course.exercises["mae"].original_text)
    assert judge.grade_exercise(work, mae).tally == "1 of 1 examples"


def test_a_change_to_an_imported_solution_renews_the_fingerprint(tmp_path):
    course = copy_course(tmp_path, ["mae", "mse", "distance"])
    mae, mse, _ = course.select()
    mse.original.write_text(f"{mse.original.read_text()}from .mae import mae\n")
    before = course.fingerprints(course.select())
    mae.original.write_text(f"{mae.original.read_text()}# mended\n")
    after = course.fingerprints(course.select())
    assert [id for id in before if before[id] != after[id]] == ["mae", "mse"]
