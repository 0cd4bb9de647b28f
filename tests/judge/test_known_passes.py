"""A right answer is run once for all who wrote it, and nothing else shares its pass."""

import contextlib

import pytest

from firstfit.judge.judge import Judge
from firstfit.sandbox.workers import own_workers
from firstfit.source.submission import Cell, Source, Submission
from tests.courses import copy_course

RIGHT = """
def mae(actual, predicted, start=0):
    "Ana's."
    total, other = start, 1
    for a, p in zip(actual, predicted):
        total += abs(a - p)
    return total / len(actual)
"""


class Counted:
    def __init__(self, workers):
        self.workers, self.started = workers, 0

    def connect(self):
        self.started += 1
        return self.workers.connect()


@pytest.fixture
def course(tmp_path):
    return copy_course(tmp_path, ["mae"])


@pytest.fixture
def second_of(course):
    """The result of the second answer, and whether any worker was started for it."""

    def grade(text):
        work = Submission({"mae": Source("mae.py", (Cell(text),))})
        return judge.grade_exercise(work, course.exercises["mae"])

    def second(first, then):
        assert grade(first).status == "passed"
        before = counted.started
        return grade(then), counted.started > before

    with contextlib.closing(own_workers(course)) as workers:
        judge = Judge(course, counted := Counted(workers), marks_only=True)
        yield second


def test_names_comments_and_layout_do_not_make_another_answer(second_of):
    other = "# Bo\n\n" + RIGHT.replace("total", "so_far").replace("Ana's", "Bo's")
    result, ran = second_of(RIGHT, other.replace("a - p", "a-p"))
    assert (result.status, result.score, ran) == ("passed", result.max_score, False)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("start=0", "start=1"),
        ("a - p", "a + p"),
        ("abs(", "int("),
        ("return total", "return other"),
        ("total, other", "other, total"),
    ],
)
def test_any_change_to_what_it_does_is_run(second_of, old, new):
    assert second_of(RIGHT, RIGHT.replace(old, new))[0].status == "failed"


@pytest.mark.parametrize(
    ("line", "old", "new"),
    [
        ("assert 'Ana' in mae.__doc__", "Ana's", "Bo's"),
        ("assert 'Ana' in \"Ana's.\"", "Ana's", "Bo's"),
        ("assert 'oth' + 'er' in dir()", "other", "spare"),
        ("assert 'oth' + 'er' in locals()", "other", "spare"),
        ("assert str(0) == '0'", "str(0)", "str(0.0)"),
        ("(lambda size: 1)(size=1)", "lambda size", "lambda count"),
    ],
)
def test_code_that_can_tell_the_difference_is_run(second_of, line, old, new):
    text = RIGHT.replace("    for", f"    {line}\n    for")
    assert second_of(text, text.replace(old, new))[0].status == "failed"


def test_each_student_is_shown_what_their_own_file_prints(second_of):
    result, _ = second_of(RIGHT, RIGHT + "print('Bo')")
    assert (result.status, result.feedback.printed) == ("passed", "Bo\n")


def test_a_test_that_looks_at_the_function_itself_meets_every_answer(course, second_of):
    hidden = course.exercises["mae"].graders / "test_hidden.py"
    hidden.write_text("def test_docstring(mae):\n    assert 'Ana' in mae.__doc__\n")
    assert second_of(RIGHT, RIGHT.replace("Ana's", "Bo's"))[0].status == "failed"
