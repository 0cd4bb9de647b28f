"""Each kind of question, through a learner's check and through a class."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from benchmarks.classes import none_alike
from benchmarks.grading import MARKS_ONLY, grade_class, results_in
from benchmarks.peers import our_autograde
from benchmarks.timing import FIRSTFIT, OUR_PYTEST, row, seconds, table, typical
from firstfit.course.course import Course
from tests.questions import QUESTIONS, write_course

_MARKED = '"""Lesson."""\n{}\n\n\ndef {}:\n    ### BEGIN SOLUTION\n    {}\n    ### END SOLUTION\n'
_WITH_LIBRARIES = {
    "chart": (
        {"requires": ["matplotlib"]},
        _MARKED.format("import matplotlib.pyplot as plt", "chart(xs, ys)", "plt.plot(xs, ys)"),
        "def test_line(chart):\n    expect(chart, [1, 2], [4, 3]).draws(lines=([1, 2], [4, 3]))\n",
        "def test_one(chart):\n    expect(chart, [0, 1], [0, 1]).draws(lines=([0, 1], [0, 1]))\n",
    ),
    "full_rows": (
        {"requires": ["pandas"]},
        _MARKED.format("import pandas as pd", "full_rows(table)", "return table.dropna()"),
        "import pandas as pd\ndef test_rows(full_rows):\n"
        "    assert len(full_rows(pd.DataFrame({'a': [1, None, 3] * 99}))) == 198\n",
        "import pandas as pd\ndef test_one(full_rows):\n"
        "    assert len(full_rows(pd.DataFrame({'a': [1]}))) == 1\n",
    ),
}
LABELS = {
    "running": "missing lines",
    "counter": "a class",
    "depth": "a variable",
    "cause": "a choice",
    "essay": "a written answer",
    "smallest": "with `forbid`",
    "chart": "a chart",
    "full_rows": "a pandas table",
}
# Some 600 lines, which is ten times an ordinary answer with its lesson.
SCRATCH = "".join(f"\ndef try_{n}(xs):\n    return [x * {n} for x in xs]\n" for n in range(200))


def course_of_kinds(folder: Path) -> Course:
    return write_course(folder / "course", QUESTIONS | _WITH_LIBRARIES)


def kinds(folder: Path, options: Namespace) -> None:
    course = course_of_kinds(folder)
    sizes = options.students // 30, options.students // 3
    alone = "`pytest`", "`check`", "`check`, 600 lines", "`grade`", "`grade`, 600 lines"
    table("Question", *alone, *(f"{way} {n}" for n in sizes for way in ("Class of", "nbgrader,")))
    for id, label in LABELS.items():
        exercise, run = course.exercises[id], partial(seconds, cwd=course.root)
        exercise.path.write_text(exercise.original_text)
        times = typical(partial(run, OUR_PYTEST, exercise.file), runs=1)
        texts = exercise.original_text, exercise.original_text + SCRATCH
        for text in texts:
            exercise.path.write_text(text)
            times.append(run(FIRSTFIT, "check", id))
        for number, text in enumerate(texts):
            (handin := folder / f"{id}.py").write_text(text)
            words = "--course", course.root, "--only", id, "--out", f"{id}-out{number}"
            times.append(seconds(FIRSTFIT, "grade", handin, *words, cwd=folder, statuses=(0, 1)))
        for size in sizes:
            answers = none_alike([{id: exercise.original_text}] * size)
            for student, answer in enumerate(answers):
                (own := folder / f"{id}{size}/student{student}").mkdir(parents=True)
                (own / f"{id}.py").write_text(answer[id])
            time, out = grade_class(own.parent, "--course", course.root, "--only", id, MARKS_ONLY)
            assert all(r["status"] == "passed" or r["written"] for r in results_in(out))
            share = (0, 0) if exercise.entry.written else (1, 1)
            place = folder / f"{id}-nbgrader{size}"
            times += [time, our_autograde(course, [exercise], answers, place, share)]
        row(label, *times)
