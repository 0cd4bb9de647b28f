"""Whole classes, beside nbgrader and pytest."""

import json
import shutil
import statistics
import tempfile
from argparse import Namespace
from pathlib import Path

from benchmarks import ordinary_tests, peers
from benchmarks.classes import class_answers, none_alike, write_canvas_zip, write_folders
from benchmarks.second_class import second_class
from benchmarks.timing import BARE_PYTEST, FIRSTFIT, ROOT, row, seconds, seconds_and_mib, table
from firstfit.course.course import load_course

COURSE = load_course(ROOT)
CORE = COURSE.select(assignment="core")
ON_CORE, MARKS_ONLY = ("--assignment", "core"), "--marks-only"
UNNAMED_SHARE, ONE_LOOP_IN = 0.4, 20
_ENDLESS = """
def nudge_step(cost, w, rate, nudge=0.01):
    step{0} = rate * (cost(w + nudge) - cost(w - nudge)) / (2 * nudge)
    while abs(step{0}) > 1e-6:
        new = w - step{0}
    return new
"""


def grade_class(handins: Path, *words: object, runs: int = 1) -> tuple[float, Path]:
    """The median of some cold runs, and the last one's results."""
    outs = [Path(tempfile.mkdtemp(dir=handins.parent)) for _ in range(runs)]
    command = [FIRSTFIT, "grade-class", handins, *words, "--out"]
    return statistics.median(seconds(*command, out, cwd=handins.parent) for out in outs), outs[-1]


def results_in(out: Path) -> list[dict]:
    files = sorted(out.glob("students/*/results.json"))
    return [result for file in files for result in json.loads(file.read_text())["exercises"]]


def _shares(results: list[dict]) -> tuple[str, str]:
    wrong = [result for result in results if result["status"] != "passed"]
    unnamed = sum(not result["mistake"] for result in wrong)
    return f"{len(wrong) / len(results):.0%}", f"{unnamed / len(wrong):.0%}"


def _sample(options: Namespace) -> int:
    return max(5, options.students // 20)


def _nbgrader_each(sample: int) -> float:
    """What one more student costs just now, which leaves its start-up out."""
    answers = class_answers(COURSE, CORE, sample + 1)
    with tempfile.TemporaryDirectory() as name:
        one = peers.stock_autograde(COURSE, CORE, answers[:1], Path(name, "one"))
        return (peers.stock_autograde(COURSE, CORE, answers, Path(name, "all")) - one) / sample


def classes(folder: Path, options: Namespace) -> None:
    students, sample = options.students, _sample(options)
    tidy, looping = (class_answers(COURSE, CORE, students) for _ in range(2))
    for student in range(0, students, ONE_LOOP_IN):
        looping[student]["nudge_step"] = _ENDLESS.format(student)
    unnamed, second = class_answers(COURSE, CORE, students, UNNAMED_SHARE), second_class(students)
    handins = {
        "known answers": write_folders(folder / "tidy", CORE, tidy),
        "with unnamed mistakes": write_folders(folder / "unnamed", CORE, unnamed),
        "untidy notebooks": write_canvas_zip(folder / "canvas.zip", tidy),
        "5% loop for ever": write_folders(folder / "looping", CORE, looping),
        "second class": write_folders(folder / "second", CORE, second),
        "second class, none alike": write_folders(folder / "unlike", CORE, none_alike(second)),
    }
    # nbgrader takes a turn before each class, so a slow spell of the machine falls on both.
    turns, measured = [], {}
    for label, path in handins.items():
        turns.append(students * _nbgrader_each(sample))
        marked, out = grade_class(path, *ON_CORE, MARKS_ONLY, runs=3)
        measured[label] = _shares(results_in(out)), marked, grade_class(path, *ON_CORE)[0]
    table("Peer", "Time")
    row("`nbgrader autograde`", peer := statistics.median(turns))
    row("its quickest turn", min(turns))
    row("its slowest", max(turns))
    by_pytest = peers.pytest_each(CORE, tidy[:sample], folder / "pytest") * students / sample
    row("one pytest process a student, two at a time", by_pytest)
    table("Class", "Wrong", "Unnamed", "`--marks-only`", "x nbgrader", "Explained", "x nbgrader")
    for label, (shares, marked, explained) in measured.items():
        row(label, *shares, marked, f"{peer / marked:.0f}", explained, f"{peer / explained:.0f}")


def novices(folder: Path, options: Namespace) -> None:
    """Each program is one student's hand-in, and each task is one class."""
    if not options.novices:
        return
    course = shutil.copytree(options.novices / "course", folder / "course")
    lines = (options.novices / "programs.jsonl").read_text("utf-8").splitlines()
    programs = [json.loads(line) for line in lines[:: max(1, len(lines) // options.students)]]
    for program in programs:
        file = folder / program["exercise"] / program["name"] / f"{program['exercise']}.py"
        file.parent.mkdir(parents=True)
        file.write_text(program["code"], encoding="utf-8")
    cells: list[str | float] = []
    peer = len(programs) * _nbgrader_each(_sample(options))
    for words in ([MARKS_ONLY], []):
        runs = [
            grade_class(folder / task, "--course", course, "--only", task, *words)
            for task in sorted({program["exercise"] for program in programs})
        ]
        cells += [time := sum(time for time, _ in runs), f"{peer / time:.0f}"]
    wrong, _ = _shares([result for _, out in runs for result in results_in(out)])
    table("Programs", "Wrong", "`--marks-only`", "x nbgrader", "Explained", "x nbgrader")
    row(f"{len(programs)} of {len(lines):,}", wrong, *cells)


def scale(folder: Path, options: Namespace) -> None:
    table("Students", "Time", "Peak memory", "Again, with nothing changed")
    usual = options.students
    for students, words in ((usual, [MARKS_ONLY]), (10 * usual, [MARKS_ONLY]), (usual, [])):
        label = f"{students:,}, {f'`{MARKS_ONLY}`' if words else 'explained'}"
        answers = none_alike(second_class(students))
        handins = write_folders(Path(tempfile.mkdtemp(dir=folder)), CORE, answers)
        # One seed for every size, since how long a slow answer runs depends on its cases.
        command = [FIRSTFIT, "grade-class", handins, *ON_CORE, *words, "--seed", "1"]
        command += ["--out", f"{handins}-out"]
        time, memory = seconds_and_mib(*command, cwd=folder)
        row(label, time, f"{memory:.0f} MiB", seconds(*command, cwd=folder))


def pytest_files(folder: Path, options: Namespace) -> None:
    table("Test file", "A pytest each", "`--marks-only`", "x pytest", "Explained", "x pytest")
    students = options.students // 3
    for number, name in enumerate(ordinary_tests.HOMEWORK):
        handins = ordinary_tests.write_class(folder / str(number), FIRSTFIT, name, students)
        peer = students * statistics.median(
            seconds(*BARE_PYTEST, "-q", cwd=own, statuses=(0, 1))
            for own in ordinary_tests.with_tests(handins, 5)
        )
        cells: list[str | float] = []
        for words in ([MARKS_ONLY], []):
            ours, _ = grade_class(handins, "--course", ".", "--jobs", "1", *words)
            cells += [ours, f"{peer / ours:.1f}"]
        row(name, peer, *cells)


def autograde(folder: Path, options: Namespace) -> None:
    students = 4 * _sample(options)
    stock = students * _nbgrader_each(_sample(options))
    ours = peers.our_autograde(COURSE, CORE, class_answers(COURSE, CORE, students), folder / "ours")
    table("Notebooks", "Stock", "With firstfit's config", "Times as fast")
    row(str(students), stock, ours, f"{stock / ours:.1f}")
