"""How many wrong answers get a repair, and what the search costs. Linux only.

    python -m benchmarks.explanations [--programs FILE] [--course DIR] [--half 0|1]

FILE has a JSON object on each line, with `exercise`, `code` and perhaps `name`. Without it, the
answers in wrong_answers.py are used. Times are CPU, workers included.
"""

import argparse
import contextlib
import hashlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import psutil

from benchmarks.wrong_answers import wrong_answers
from firstfit.course.course import load_course
from firstfit.judge.judge import Judge
from firstfit.sandbox.workers import confined_workers
from firstfit.source.submission import Cell, Source, Submission

SEED, ANOTHER_SEED = 20260, 31337


def cpu_so_far(judge: Judge) -> float:
    with judge.fresh_workers().connect() as connection:  # which ends the worker before it
        connection.ask(b"", lambda frame: frame)
    return sum(sum(p.cpu_times()[:4]) for p in (psutil.Process(), *psutil.Process().children()))


def cpu_of(*command: object, cwd: Path) -> float:
    before = sum(os.times()[2:4])
    subprocess.run(
        [sys.executable, "-m", *map(str, command)], cwd=cwd, stdout=subprocess.DEVNULL, check=True
    )
    return sum(os.times()[2:4]) - before


def hand_in(exercise: str, code: str) -> Submission:
    return Submission({exercise: Source(f"{exercise}.py", (Cell(code),))})


def one_by_one(root: Path, programs: list[dict[str, str]], show: bool) -> None:
    course, tallies, times = load_course(root), {"all": Counter()}, []
    with contextlib.closing(confined_workers(course)) as workers:
        judge, other = Judge(course, workers, SEED), Judge(course, workers, ANOTHER_SEED)
        for program in programs:
            exercise = course.exercises[program["exercise"]]
            result, run = judge.examine(hand_in(exercise.id, program["code"]), exercise)
            if result.status == "passed":
                continue
            before = cpu_so_far(judge)
            repair = judge.repair(result, run)
            times.append(cpu_so_far(judge) - before)
            again = repair and other.grade_exercise(hand_in(exercise.id, repair.text), exercise)
            other.fresh_workers()
            holds = bool(again and again.status == "passed")
            for name in ("all", exercise.id):
                tallies.setdefault(name, Counter()).update(
                    wrong=1, shown=bool(repair), repaired=holds, told=holds or bool(result.mistake)
                )
            if show:
                told = repair.added_to(result) if repair else result
                print(f"== {program['name']} ({times[-1]:.2f} s)\n{told.feedback.advice}")
    for name, count in tallies.items():
        if name == "all" or len(tallies) < 10:
            print(
                f"{name}: {count['wrong']} wrong; {count['repaired']} repaired "
                f"({count['repaired'] / count['wrong']:.1%}), and "
                f"{count['shown'] - count['repaired']} more that fail on another seed; "
                f"{count['told']} named or located"
            )
    print(f"search: median {statistics.median(times):.2f} s, longest {max(times):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", type=Path)
    parser.add_argument("--course", type=Path, default=Path(__file__).parents[1])
    parser.add_argument("--half", type=int, choices=(0, 1), help="by a hash of the name")
    parser.add_argument("--show", action="store_true", help="print what each learner is told")
    options = parser.parse_args()
    lines = options.programs.read_text("utf-8").splitlines() if options.programs else []
    programs = [{"name": str(n)} | json.loads(line) for n, line in enumerate(lines)]
    programs = [
        program
        for program in programs or wrong_answers()
        if options.half in (None, hashlib.sha256(program["name"].encode()).digest()[0] % 2)
    ]
    with tempfile.TemporaryDirectory() as name:
        (Path(name) / "test_nothing.py").write_text("def test_nothing():\n    assert True\n")
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        bare = statistics.median(cpu_of("pytest", "-q", cwd=Path(name)) for _ in range(5))
        print(f"a bare pytest run: {bare:.2f} s")
    one_by_one(options.course.resolve(), programs, options.show)


if __name__ == "__main__":
    main()
