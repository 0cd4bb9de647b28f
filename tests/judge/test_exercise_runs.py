"""A worker may serve one submission's exercises in turn. No result may depend on that."""

import contextlib

import pytest

from firstfit.judge.judge import Judge
from firstfit.sandbox.workers import (
    CAN_FORK,
    ForkedWorkers,
    SpawnedWorkers,
    own_workers,
    settings_for,
)
from firstfit.source.submission import Cell, Source, Submission
from tests.courses import copy_course

MAE = "def mae(a, p):\n    {}\n    return abs(a - p).mean()"
STEP = (
    "def nudge_step(cost, w, rate, nudge=0.01):\n    {}\n"
    "    return w - rate * (cost(w + nudge) - cost(w - nudge)) / (2 * nudge)"
)


@pytest.fixture(params=[SpawnedWorkers] + [ForkedWorkers] * CAN_FORK)
def statuses(request, tmp_path):
    course = copy_course(tmp_path, ["mae", "nudge_step"], cpu_seconds=1)
    with contextlib.closing(request.param(settings_for(course.limits), course.root)) as workers:
        judge = Judge(course, workers)

        def grade(first="pass", second="pass"):
            texts = {"mae": MAE.format(first), "nudge_step": STEP.format(second)}
            work = Submission({n: Source(f"{n}.py", (Cell(text),)) for n, text in texts.items()})
            return [result.status for result in judge.grade(work, course.select()).exercises]

        yield grade


def test_one_exercise_cannot_spoil_the_next(statuses):
    assert statuses("import math; math.sqrt = None", "import math; math.sqrt(1)") == ["passed"] * 2


def test_a_slow_right_answer_still_has_the_whole_time_limit(statuses):
    slow = "import time\n    while time.process_time() < vars(time).setdefault('end', "
    assert statuses(second=slow + "time.process_time() + 0.3): pass") == ["passed"] * 2


def test_nothing_is_left_for_the_next_student(statuses):
    assert statuses("import math; math.left = 1") == ["passed"] * 2
    assert statuses("import math; math.left") == ["failed", "passed"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("import math; math.left = 1", "import math; math.left"),
        ("import builtins; vars(builtins)['left'] = 1", "left"),
        ("import xml.dom", "import xml; xml.dom"),
        (
            "import numpy as np; np.seterr(all='print')",
            "import numpy as np; 1 / (np.geterr()['over'] == 'print')",
        ),
    ],
)
def test_one_exercise_cannot_help_the_next(statuses, first, second):
    assert statuses(first, second) == ["passed", "failed"]


def test_a_later_exercise_cannot_print_an_earlier_one_s_hidden_cases(tmp_path):
    course = copy_course(tmp_path, ["mae", "nudge_step"])
    texts = {
        "mae": MAE.format("import copy; copy.dispatch_table['kept'] = a"),
        "nudge_step": "import copy\nshown = print(copy.dispatch_table.get('kept'))\n"
        + STEP.format("shown"),
    }
    work = Submission({n: Source(f"{n}.py", (Cell(text),)) for n, text in texts.items()})
    with contextlib.closing(own_workers(course)) as workers:
        step = Judge(course, workers).grade(work, course.select()).exercises[1]
    assert (step.status, step.feedback.printed) == ("passed", "None\n")


def test_what_a_try_out_line_leaves_behind_cannot_help_the_next_exercise(tmp_path):
    course = copy_course(tmp_path, ["mae", "nudge_step"])
    texts = {
        "mae": MAE.format("pass") + "\nimport math\nsetattr(math, 'left', 1)",
        "nudge_step": STEP.format("import math; math.left"),
    }
    work = Submission({n: Source(f"{n}.py", (Cell(text),)) for n, text in texts.items()})
    with contextlib.closing(own_workers(course)) as workers:
        results = Judge(course, workers).grade(work, course.select()).exercises
    assert [result.status for result in results] == ["passed", "failed"]
