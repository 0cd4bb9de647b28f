"""Start here, with nothing but Python.

python start.py          set up if need be, then show the course and the next step
python start.py test     run the project's own tests
python start.py hint     any other words are passed on to `firstfit`
"""

import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")


def set_up(extra: str) -> None:
    # A handout carries the engine as a wheel; the repository has its source.
    wheels = sorted(HERE.glob("engine/firstfit-*.whl"))
    recipe = wheels[-1] if wheels else HERE / "pyproject.toml"
    # An environment is tied to its path and its Python, so it is made again if either changes.
    origin = bytes(HERE) + bytes(sys.version_info[:2])
    place = VENV / ("made-in-" + hashlib.sha256(origin).hexdigest()[:12])
    stamp = VENV / f"{extra}-{hashlib.sha256(recipe.read_bytes()).hexdigest()[:12]}"
    if place.exists() and stamp.exists() and PYTHON.exists():
        return
    print(
        "Setting up. This needs the internet and takes a minute or so, just this once.", flush=True
    )
    moved = not place.exists() and any(VENV.glob("made-in-*"))
    if moved or not place.exists() or not PYTHON.exists():
        run(
            [sys.executable, "-m", "venv", *["--clear"] * moved, str(VENV)],
            "Python could not make a virtual environment. On Debian or Ubuntu, first run:\n"
            "    sudo apt install python3-venv",
        )
        place.touch()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    advice = "The installation failed. Check your internet connection, then try again."
    if wheels:
        wheel = f"engine/{recipe.name}"
        run([*pip, "--force-reinstall", "--no-deps", wheel], advice)
        run([*pip, f"{wheel}[{extra}]"], advice)
    else:
        run([*pip, "--editable", f".[{extra}]"], advice)
    stamp.touch()


def install_libraries() -> None:
    """Those of the course, and of the exercises that the learner has reached.

    A failure is explained and stops nothing, since the other exercises work without them.
    """
    manifest = HERE / "course.yaml"
    if manifest.is_file() and re.search(rb"\brequires: *(?! |\[\])", manifest.read_bytes()):
        subprocess.call([str(PYTHON), "-m", "firstfit", "install", "--reached"], cwd=HERE)


def run(command: "list[str]", advice: str) -> None:
    if subprocess.call(command, cwd=HERE):
        sys.exit(advice)


def main(words: "list[str]") -> int:
    if sys.version_info < (3, 15):  # so this file keeps to syntax that old Pythons can read
        sys.exit("This course needs Python 3.15 or later. Get it from python.org.")
    if words[:1] == ["test"] and (HERE / "tests").is_dir():
        set_up("test")
        pytest = [str(PYTHON), "-m", "pytest", "--numprocesses", "auto", "--dist", "loadfile"]
        return subprocess.call([*pytest, "tests", *words[1:]], cwd=HERE)
    set_up("labs")
    install_libraries()
    inside = Path.cwd().resolve().is_relative_to(HERE)
    course = [] if inside or words[:1] in (["grade"], ["grade-class"]) else ["--course", str(HERE)]
    status = subprocess.call([str(PYTHON), "-m", "firstfit", *course, *words])
    if not words and Path(sys.prefix).resolve() != VENV.resolve():
        scripts = SCRIPTS.relative_to(HERE)
        activate = f"{scripts / 'activate'}" if os.name == "nt" else f"source {scripts}/activate"
        print(f"\nTo use `pytest` and `firstfit` in this terminal, first run:  {activate}")
        print("Or write `python start.py` in place of `firstfit`:  python start.py watch")
    return status


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
