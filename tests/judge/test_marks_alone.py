"""A mark does not depend on the order, the selection, the jobs, or what else is installed."""

import contextlib
import random
import site
import sys

import pytest

from firstfit.authoring.answer_files import answer_file
from firstfit.classroom.marks import Marking
from firstfit.classroom.processes import share_out
from firstfit.explain.mistakes import answers_of
from firstfit.source.submission import Cell, Source, Submission
from tests.courses import COURSE

EXERCISES = COURSE.select(["mae", "mse", "distance", "nudge_step", "best_parameter"])
# Each runs at every call. Some leave things behind in a worker, and some look for them.
HABITS = [
    *["pass"] * 4,
    "import math; math.left = 1",
    "import math; math.left",
    "import xml.dom",
    "import xml; xml.dom",
    "import random; assert random.random() > 0.02",
    "import bystander",
    "import bystander; bystander.works()",
]


def student(rng):
    answers = {}
    for exercise in EXERCISES:
        wrong = rng.random() < 0.3
        answer = rng.choice([a for a in answers_of(exercise) if bool(a.advice) == wrong])
        text = answer_file(exercise, answer, answer.forms[0])
        name = next(iter(exercise.functions))
        text += f"\nplain = {name}\ndef {name}(*args, **named):\n    {rng.choice(HABITS)}\n"
        text += "    return plain(*args, **named)\n"
        answers[exercise.id] = Source(f"{exercise.id}.py", (Cell(text),))
    return Submission(answers)


def marks(students, order, exercises, jobs):
    marking = Marking(COURSE, exercises, seed=7, marks_only=True)

    @contextlib.contextmanager
    def marker():
        with marking.judge() as judge:
            yield lambda number: marking.mark(judge, students[number])

    return {
        (number, e.id): (e.status, e.score, e.held, e.checks)
        for number, result in share_out(marker, order, jobs)
        for e in result.exercises
    }


@pytest.mark.skipif(sys.platform != "linux", reason="marks of record need Linux")
def test_marks_depend_on_the_work_alone(tmp_path, monkeypatch):
    rng = random.Random(0)
    students = [student(rng) for _ in range(12)]
    everyone = range(len(students))
    expected = marks(students, everyone, EXERCISES, jobs=1)
    assert len({score for _, score, _, _ in expected.values()}) > 2
    (tmp_path / "bystander.py").write_text("def works(): pass")
    for jobs, size, installed in ((2, 5, False), (1, 3, True), (3, 2, True)):
        if installed:
            monkeypatch.setattr(site, "getusersitepackages", lambda: str(tmp_path))
            monkeypatch.syspath_prepend(tmp_path)
        got = marks(students, rng.sample(everyone, 12), rng.sample(EXERCISES, size), jobs)
        assert len(got) == 12 * size and got == {key: expected[key] for key in got}
