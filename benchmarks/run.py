"""Install firstfit and bare pytest, run them beside nbgrader, and print docs/speed.md's tables.

    python -m benchmarks.run [SECTION...] [--novices DIR]

Start it with a Python that has the `dev` extra. Linux only; nothing else should be running.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import commands, grading, kinds, kinds_on_screen
from benchmarks.timing import ENVIRONMENTS, ROOT

# Each has an environment of its own, so that nobody pays for the developers' pytest plugins.
REQUIREMENTS = {
    "firstfit": [".[labs]", "matplotlib", "pandas", "scikit-learn"],
    "pytest": ["pytest", "numpy", "scikit-learn"],
}
SECTIONS = {
    "class": grading.classes,
    "novices": grading.novices,
    "scale": grading.scale,
    "pytest": grading.pytest_files,
    "autograde": grading.autograde,
    "learner": commands.learner,
    "labs": commands.labs,
    "kinds": kinds.kinds,
    "screens": kinds_on_screen.kinds_on_screen,
    "commands": commands.others,
}


def install() -> None:
    for name, requirements in REQUIREMENTS.items():
        python = ENVIRONMENTS / name / "bin/python"
        if not python.exists():
            subprocess.run([sys.executable, "-m", "venv", ENVIRONMENTS / name], check=True)
        pip = [python, "-m", "pip", "--disable-pip-version-check", "install", "-q"]
        subprocess.run([*pip, *requirements], cwd=ROOT, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--novices", type=Path, help="a folder with programs.jsonl and course/")
    parser.add_argument("--students", type=int, default=300, help="in a class of the usual size")
    parser.add_argument("--installed", action="store_true", help="time what the last run installed")
    options = parser.parse_args()
    if unknown := set(options.sections) - SECTIONS.keys():
        parser.error(f"there is no section {min(unknown)}")
    # As on a user's machine, everybody may cache bytecode. nbgrader's kernel is found on PATH.
    for name in [name for name in os.environ if name.startswith("PYTHON")]:
        del os.environ[name]
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    if not options.installed:
        install()
    for name in options.sections or SECTIONS:
        began = time.perf_counter()
        with tempfile.TemporaryDirectory() as scratch:
            SECTIONS[name](Path(scratch), options)
        print(f"\n({name} took {time.perf_counter() - began:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
