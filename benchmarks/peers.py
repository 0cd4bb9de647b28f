"""The other graders, each given the same answers and two plain asserts an exercise."""

import doctest
import json
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from time import perf_counter

from benchmarks.classes import Answers, write_folders
from benchmarks.timing import BARE_PYTEST, seconds
from firstfit.course.course import Course, Exercise
from firstfit.integrations.nbgrader.cells import ANSWER, CHECK, dumps
from firstfit.integrations.nbgrader.release import release
from firstfit.integrations.nbgrader.source_notebook import build_notebook

_MOSTLY_RIGHT = 0.5, 0.99  # the least and the most that a class may get of the marks


def stock_autograde(
    course: Course, exercises: list[Exercise], answers: list[Answers], folder: Path
) -> float:
    """Build a plain nbgrader course in `folder`, with one hand-in for each of `answers`."""
    notebook = build_notebook(course, "plain", exercises)
    notebook["cells"] = [c for c in notebook["cells"] if c["id"].startswith((ANSWER, CHECK))]
    for cell in notebook["cells"]:
        if cell["id"].startswith(CHECK):
            exercise = course.exercises[cell["id"].removeprefix(CHECK)]
            cell["source"] = f"import numpy as np\n{_two_asserts(exercise)}"
    source = folder / "source/plain"
    source.mkdir(parents=True)
    (source / "plain.ipynb").write_text(dumps(notebook), encoding="utf-8")
    for path in course.files("data"):
        if any(f"data/{path.name}" in exercise.stub for exercise in exercises):
            (source / "data").mkdir(exist_ok=True)
            (source / "data" / path.name).write_bytes(path.read_bytes())
    (folder / "nbgrader_config.py").write_text("c = get_config()\n")
    return _time_autograde(folder, "plain", answers, (0, 1) if len(answers) == 1 else _MOSTLY_RIGHT)


def our_autograde(
    course: Course,
    exercises: list[Exercise],
    answers: list[Answers],
    folder: Path,
    expected: tuple[float, float] = _MOSTLY_RIGHT,
) -> float:
    release(course, exercises, folder)
    [source] = (folder / "source").iterdir()
    return _time_autograde(folder, source.name, answers, expected)


def _two_asserts(exercise: Exercise) -> str:
    """The lesson's first two printed examples."""
    lines, asserts = [], []
    for example in doctest.DocTestParser().get_examples(exercise.stub.split('"""')[1]):
        code, want = example.source.strip(), example.want.strip()
        if not want:
            lines.append(code)
        elif len(asserts) < 2 and not code.startswith("for "):
            shown = f"[{code[6:-1]}]" if code.startswith("print(") else f"[repr({code})]"
            asserts.append(f"assert ' '.join(map(str, {shown})) == {want!r}")
            lines.append(asserts[-1])
    return "\n".join(lines + asserts[: 2 - len(asserts)])


def _time_autograde(
    folder: Path, name: str, answers: list[Answers], expected: tuple[float, float]
) -> float:
    _nbgrader(folder, "generate_assignment", name)
    released = folder / "release" / name
    files = {p.relative_to(released): p.read_bytes() for p in released.rglob("*") if p.is_file()}
    for number, code in enumerate(answers):
        notebook = json.loads(files[Path(f"{name}.ipynb")])
        for cell in notebook["cells"]:
            cell["source"] = code.get(cell["id"].removeprefix(ANSWER), cell["source"])
        for file, content in (files | {Path(f"{name}.ipynb"): dumps(notebook).encode()}).items():
            path = folder / f"submitted/student{number:04}" / name / file
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    time = _nbgrader(folder, "autograde", name)
    _nbgrader(folder, "export")
    rows = [row.split(",") for row in (folder / "grades.csv").read_text().splitlines()[1:]]
    share = sum(float(row[-2]) / float(row[-1]) for row in rows) / len(answers)
    graded = len(rows) == len(answers) and expected[0] <= share <= expected[1]
    assert graded, "the marks show that it did not grade"
    return time


def _nbgrader(folder: Path, *arguments: str) -> float:
    return seconds(sys.executable, "-m", "nbgrader", *arguments, cwd=folder)


def pytest_each(exercises: list[Exercise], answers: list[Answers], folder: Path) -> float:
    """One pytest process for each student, two at a time, each writing a JUnit report."""
    tests = "".join(
        f"def test_{e.id}():\n    from {e.id} import {', '.join(e.functions)}\n"
        f"{textwrap.indent(_two_asserts(e), '    ')}\n"
        for e in exercises
    )
    students = sorted(write_folders(folder, exercises, answers).iterdir())
    for student in students:
        (student / "test_answers.py").write_text(f"import numpy as np\n{tests}")

    def grade(student: Path) -> float:
        return seconds(*BARE_PYTEST, "-q", "--junitxml=marks.xml", cwd=student, statuses=(0, 1))

    began = perf_counter()
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(grade, students))
    time = perf_counter() - began
    clean = sum('failures="0"' in (student / "marks.xml").read_text() for student in students)
    assert 0 < clean < len(students), "the marks show that it did not grade"
    return time
