"""`nbgrader autograde` as it comes, against the same command with firstfit's config.

    python benchmarks/nbgrader_autograde.py [--students 60] [ASSIGNMENT...]

Both get the same answers: a seeded mix of right ones and known mistakes, no two files alike. Stock
nbgrader has a plain notebook with two asserts an exercise. Times are for the whole command.
"""

import argparse
import doctest
import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from firstfit.authoring.answer_files import answer_file
from firstfit.course import Course, Exercise, load_course
from firstfit.judge.diagnosis import answers_of
from firstfit.notebooks.building import answer, build_notebook
from firstfit.notebooks.cells import ANSWER, CHECK, dumps
from firstfit.releases.nbgrader import release

ROOT = Path(__file__).resolve().parents[1]
Answers = dict[str, str]  # one student's code, by exercise id


@dataclass(frozen=True)
class Timing:
    wall: float
    cpu: float  # of the command, and of the processes that it waited for
    mean_mark: float  # as a share of full marks


def class_answers(exercises: list[Exercise], students: int) -> list[Answers]:
    """Two answers in three are right."""
    rng = random.Random(0)

    def one(exercise: Exercise) -> str:
        if rng.random() < 2 / 3:
            return answer(exercise)
        mistake = rng.choice([a for a in answers_of(exercise) if a.advice])
        return answer_file(exercise, mistake, mistake.forms[0])

    return [{e.id: f"# Student {n}\n{one(e)}" for e in exercises} for n in range(students)]


def time_stock(
    course: Course, exercises: list[Exercise], answers: list[Answers], folder: Path
) -> Timing:
    """Build a plain nbgrader course in `folder`, with one hand-in for each of `answers`."""
    notebook = build_notebook(course, "plain", exercises)
    notebook["cells"] = [c for c in notebook["cells"] if c["id"].startswith((ANSWER, CHECK))]
    for cell in notebook["cells"]:
        if cell["id"].startswith(CHECK):
            cell["source"] = _two_asserts(course.exercises[cell["id"].removeprefix(CHECK)])
    source = folder / "source/plain"
    source.mkdir(parents=True)
    (source / "plain.ipynb").write_text(dumps(notebook), encoding="utf-8")
    for path in course.files("data"):
        if any(f"data/{path.name}" in exercise.stub for exercise in exercises):
            (source / "data").mkdir(exist_ok=True)
            (source / "data" / path.name).write_bytes(path.read_bytes())
    (folder / "nbgrader_config.py").write_text("c = get_config()\n")
    return _time_autograde(folder, "plain", answers)


def time_firstfit(
    course: Course, exercises: list[Exercise], answers: list[Answers], folder: Path
) -> Timing:
    release(course, exercises, folder)
    [source] = (folder / "source").iterdir()
    return _time_autograde(folder, source.name, answers)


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


def _time_autograde(folder: Path, name: str, answers: list[Answers]) -> Timing:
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
    began, spent = time.perf_counter(), _children_cpu()
    _nbgrader(folder, "autograde", name)
    wall, cpu = time.perf_counter() - began, _children_cpu() - spent
    _nbgrader(folder, "export")
    rows = [row.split(",") for row in (folder / "grades.csv").read_text().splitlines()[1:]]
    assert len(rows) == len(answers)
    return Timing(wall, cpu, sum(float(row[-2]) / float(row[-1]) for row in rows) / len(rows))


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _nbgrader(folder: Path, *arguments: str) -> None:
    command = [sys.executable, "-m", "nbgrader", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(done.stderr[-4000:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("assignments", nargs="*", default=["core", "ch2_loss"])
    parser.add_argument("--students", type=int, default=60)
    options = parser.parse_args()
    course = load_course(ROOT)
    for name in options.assignments:
        exercises = course.select(assignment=name)
        answers = class_answers(exercises, options.students)
        with tempfile.TemporaryDirectory() as folder:
            stock = time_stock(course, exercises, answers, Path(folder, "stock"))
            ours = time_firstfit(course, exercises, answers, Path(folder, "firstfit"))
        print(f"{name}: {len(answers)} notebooks of {len(exercises)} exercises")
        for label, run in (("stock", stock), ("firstfit", ours)):
            print(f"  {label:9}{run.wall:6.1f} s  {run.cpu:6.1f} s CPU  mean {run.mean_mark:.0%}")
        print(f"  {stock.wall / ours.wall:.1f} times as fast, {stock.cpu / ours.cpu:.1f} by CPU")


if __name__ == "__main__":
    main()
