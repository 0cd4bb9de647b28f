"""The project as users install it."""

import sys
from pathlib import Path

from tests.courses import run
from tests.solutions import ROOT

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
# Outside any environment. Some tests run it as another user, who must be able to read it.
SYSTEM_PYTHON = Path(sys.executable).resolve()


def succeed(command, *words, cwd=ROOT, **options):
    done = run(command, *words, cwd=cwd, **options)
    assert done.returncode == 0, done.stdout
    return done.stdout


def build_wheel(folder):
    succeed(PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("firstfit-*.whl"))


def install(requirement, venv, python=sys.executable):
    """Returns the folder of the new environment's commands."""
    succeed([python, "-m", "venv", "--without-pip", venv])
    succeed(PIP, "--python", venv / "bin/python", "install", requirement)
    return venv / "bin"
