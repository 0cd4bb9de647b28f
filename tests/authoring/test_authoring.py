"""`firstfit new`, and that `verify` finds each kind of fault."""

import json

import pytest

from firstfit.authoring.proofs import course_problems, prove
from firstfit.course.course import load_course
from firstfit.errors import FirstfitError
from firstfit.learner.backups import reset
from tests.courses import FIRSTFIT, run

SOLUTION = "solutions/basics/spread.py"
HIDDEN, ANSWERS = "graders/basics/spread/test_hidden.py", "graders/basics/spread/answers.py"


@pytest.fixture
def root(tmp_path):
    from firstfit.authoring.scaffold import scaffold

    scaffold(tmp_path / "course", "spread", None)
    return tmp_path / "course"


def append(path, text):
    path.write_text(path.read_text() + "\n" + text)


def problems(root):
    course = load_course(root)
    return "\n".join(
        course_problems(course) + prove(course, course.exercises["spread"], 1).problems
    )


def test_a_new_course_verifies_and_grades(tmp_path):
    root = tmp_path / "course"
    root.mkdir()
    run(FIRSTFIT, "new", "one", cwd=root)
    append(root / "course.yaml", "# my comment\nassignments:\n  first: [one]\n")
    for words in (["two", "--chapter", "more"], ["three", "--chapter", "basics"]):
        assert run(FIRSTFIT, "new", *words, cwd=root).returncode == 0
    assert list(load_course(root).exercises) == ["one", "three", "two"]
    assert "# my comment" in (root / "course.yaml").read_text()
    assert run(FIRSTFIT, "new", "two", cwd=root).returncode == 2
    assert run(FIRSTFIT, "verify", cwd=root).returncode == 0
    (tmp_path / "one.py").write_text("def one(r):\n    return r[-1] - r[0]")
    run(FIRSTFIT, "grade", "one.py", "--course", root, "--unconfined", cwd=tmp_path)
    result = json.loads((tmp_path / "firstfit-results/results.json").read_text())
    assert result["exercises"][0]["mistake"] == "assumes_an_order"


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        ("exercises/basics/spread.py", "# edited", "does not match solutions/"),
        ("solutions/basics/lost.py", "", "belongs to no exercise"),
        (SOLUTION, "def g():\n    '''\n    >>> 1\n    2\n    '''", "documented example is wrong"),
        (ANSWERS, "@right_answer\ndef bad(r):\n    return 0", "right answer bad fails"),
        (
            ANSWERS,
            "@mistake('No.')\ndef fine(r):\n    return max(r) - min(r)",
            "mistake fine passes",
        ),
        (ANSWERS, "@mistake('No.')\ndef twin(r):\n    return r[-1] - r[0]", "twin is not named"),
        (
            ANSWERS,
            "@right_answer\ndef slow(r):\n    sum(range(10**6))\n    return max(r) - min(r)",
            "is slow",
        ),
        (
            HIDDEN,
            "def test_weak(spread):\n    expect(spread, [2, 9]).close_to(7)",
            "by the constant 7",
        ),
        (
            HIDDEN,
            "def test_old(spread):\n    expect(spread, [5.0]).close_to(0)\n"
            "    expect(spread, [2.0, -4.0]).close_to(6)",
            "a table of the examples",
        ),
    ],
)
def test_verify_finds(root, file, text, words):
    append(root / "course.yaml", "limits: {cpu_seconds: 0.3}")
    (root / file).touch()
    append(root / file, text)
    assert words in problems(root)


@pytest.mark.parametrize(
    "text",
    ["zero = mistake('No.')(lambda r: 0)", "def plain(r):\n    pass\nfine = right_answer(plain)"],
)
def test_a_known_answer_that_is_not_a_decorated_definition_is_refused(root, text):
    append(root / ANSWERS, text)
    with pytest.raises(FirstfitError, match=r"answers\.py: write .* with its decorator"):
        problems(root)


@pytest.mark.parametrize(
    ("test", "words"),
    [
        ("def test_x(spread):\n    expect(spread, [1.0])", "does not say what to expect"),
        ("def test_x(spread):\n    pass", "checks nothing"),
        ("def test_x(spread, lost):\n    pass", "no fixture `lost`"),
    ],
)
def test_a_check_that_cannot_fail_is_refused(root, test, words):
    append(root / HIDDEN, test)
    done = run(FIRSTFIT, "verify", cwd=root)
    assert done.returncode == 1 and words in done.stdout


def test_a_grader_may_pass_functions_and_use_plain_asserts(root):
    (root / SOLUTION).write_text(
        (root / SOLUTION)
        .read_text()
        .replace("readings: list[float])", "readings, f=None)")
        .replace(
            "return max(", "readings = [f(r) for r in readings] if f else readings\n    return max("
        )
    )
    append(
        root / HIDDEN,
        "def test_both(spread):\n"
        "    def double(x):\n        return 2 * x\n"
        "    assert spread([1.0, 4.0], double) == 6, 'Apply f first.'\n"
        "    expect(spread, [1.0, 2.0], f=double).close_to(2)",
    )
    exercise = load_course(root).exercises["spread"]
    reset(exercise)
    exercise.path.write_text(exercise.original_text)
    assert run(FIRSTFIT, "check", cwd=root).returncode == 0
    exercise.path.write_text("def spread(r, f=None):\n    return max(r) - min(r)")
    shown = run(FIRSTFIT, "check", cwd=root).stdout
    assert "spread([1.0, 4.0], double)" in shown and "Apply f first." in shown
