"""A wheel and a git install, away from the checkout; confinement for each kind of user."""

import hashlib
import json
import os
import shutil
import tempfile
from pathlib import Path

import pytest

from firstfit.course.course import load_course
from tests.courses import COURSE, run, solve
from tests.forgeries import FORGERIES, Outcome, attempt, without_landlock
from tests.slow.installing import PIP, SYSTEM_PYTHON, build_wheel, install, succeed
from tests.solutions import ROOT

ORDINARY_USER = 54_321
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can be several users")


def open_folder():
    with tempfile.TemporaryDirectory() as name:
        os.chmod(name, 0o755)
        yield Path(name)


folder = pytest.fixture(open_folder, name="folder")
home = pytest.fixture(open_folder, name="home", scope="module")


@pytest.fixture(scope="module")
def wheel(home):
    commands = install(build_wheel(home), home / "wheel", SYSTEM_PYTHON)
    succeed([SYSTEM_PYTHON, "-m", "venv", home / "wheel"])  # adds pip
    succeed([commands / "firstfit"], "install", cwd=home)
    return commands


@pytest.fixture(scope="module")
def git(home):
    return install(f"git+{ROOT.as_uri()}", home / "git")


@pytest.fixture(scope="module")
def checkout(home):
    """A copy with its environment inside it, as start.py leaves it."""
    copy = home / "checkout"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    return install(f"--editable={copy}", copy / ".venv", SYSTEM_PYTHON)


def solved_copy(commands, folder):
    mine = folder / "ML [2027] (copy) é"
    succeed([commands / "firstfit"], "init", mine, cwd=folder)
    untouched = run([commands / "pytest"], cwd=mine)
    assert untouched.returncode == 1 and len(untouched.stdout.splitlines()) <= 24
    assert "Next: keyword_rule" in untouched.stdout
    solve(load_course(mine))
    assert "mae: passed" in succeed([commands / "pytest"], "exercises/ch2_loss/mae.py", cwd=mine)
    assert "Added 0 files, and refreshed 0" in succeed([commands / "firstfit"], "update", cwd=mine)
    return mine


def test_the_learners_commands_and_grading(wheel, folder):
    firstfit, mine = [wheel / "firstfit"], solved_copy(wheel, folder)
    assert f"{len(COURSE.exercises)} passed" in succeed([wheel / "pytest"], cwd=mine)
    assert "{0} of {0}".format(len(COURSE.exercises)) in succeed(firstfit, "check", cwd=mine)
    assert "bundled" in succeed(firstfit, "grade", mine, cwd=folder)
    result = json.loads((folder / "firstfit-results/results.json").read_text())
    assert result["score"] == sum(e.entry.points for e in COURSE.exercises.values())


def test_with_no_libraries_only_the_exercises_that_need_them_wait(git, folder):
    firstfit, mine = [git / "firstfit"], solved_copy(git, folder)
    plain = [exercise.id for exercise in COURSE.select() if not exercise.requires]
    assert f"{len(plain)} passed" in run([git / "pytest"], cwd=mine).stdout
    assert f"{len(plain)} of {len(COURSE.exercises)}" in run(firstfit, "check", cwd=mine).stdout
    assert "needs pandas" in run(firstfit, "check", "tidy_table", cwd=mine).stdout
    assert "bundled" in run(firstfit, "grade", mine, cwd=folder).stdout
    marked = json.loads((folder / "firstfit-results/results.json").read_text())["exercises"]
    assert [e["id"] for e in marked if e["status"] == "passed"] == plain
    assert all(e["held"] for e in marked if e["id"] not in plain)


@as_root
@pytest.mark.parametrize("name", FORGERIES)
@pytest.mark.parametrize(
    ("source", "user"), [("wheel", None), ("wheel", ORDINARY_USER), ("checkout", ORDINARY_USER)]
)
def test_forgeries_fail_for_every_user_and_install(request, source, user, name, folder):
    firstfit = [request.getfixturevalue(source) / "firstfit"]
    assert attempt(name, folder, firstfit, user=user) == Outcome(0, "passed", [])


@pytest.fixture(scope="module")
def container(home, wheel):
    """An install of its own, since grading without Landlock closes the solutions to other users."""
    commands = install(next(home.glob("*.whl")), home / "container", SYSTEM_PYTHON)
    return [*without_landlock(commands / "python"), commands / "firstfit"]


@as_root
@pytest.mark.parametrize("name", FORGERIES)
def test_forgeries_fail_for_root_without_landlock(container, name, folder):
    assert attempt(name, folder, container) == Outcome(0, "passed", [])


@as_root
def test_with_no_way_to_confine_grading_stops_with_the_ways_out(wheel, folder):
    (folder / "mae.py").write_text(COURSE.exercises["mae"].original_text)
    os.chown(folder, ORDINARY_USER, ORDINARY_USER)
    command = [
        *without_landlock(wheel / "python"),
        wheel / "firstfit",
        "grade",
        "mae.py",
        "--only=mae",
    ]
    done = run(command, cwd=folder, user=ORDINARY_USER)
    assert done.returncode == 2 and "WSL" in done.stdout and "--unconfined" in done.stdout
    assert not (folder / "firstfit-results/results.json").exists()
    assert "Score: 3 of 3" in succeed(command, "--unconfined", cwd=folder, user=ORDINARY_USER)


def test_a_handout_installs_elsewhere_and_names_a_mistake(wheel, folder):
    succeed([wheel / "firstfit"], "release", "made", cwd=folder)
    handout = (folder / "made").rename(folder / "My course (1)")
    start = [SYSTEM_PYTHON, "start.py"]
    assert "Next: keyword_rule" in succeed(start, cwd=handout)
    assert "Setting up" not in succeed(start, cwd=handout)
    (handout / "exercises/ch2_loss/mae.py").write_text("def mae(a, p):\n    return (a - p).mean()")
    shown = run([handout / ".venv/bin/pytest"], cwd=handout).stdout
    assert "Your misses cancel" in shown and " examples)" in shown
    [installed] = handout.glob(".venv/lib/*/site-packages/firstfit")
    assert not (installed / "bundled").exists()
    succeed(PIP, "--python", handout / ".venv/bin/python", "check")
    moved = handout.rename(folder / "moved")
    assert "begun: mae" in succeed(start, cwd=moved)
    assert "Your misses cancel" in run([moved / ".venv/bin/pytest"], cwd=moved).stdout


def test_an_older_python_is_refused_and_its_environment_replaced(wheel, folder):
    older = ["/usr/bin/python3", "start.py"]
    succeed([wheel / "firstfit"], "release", "made", "--only", "mae", cwd=folder)
    done = run(older, cwd=(handout := folder / "made"))
    assert done.returncode == 1 and "needs Python 3.15" in done.stdout
    # As 0.1.0 left it.
    succeed([older[0], "-m", "venv", handout / ".venv"])
    (handout / ".venv" / f"made-in-{hashlib.sha256(bytes(handout)).hexdigest()[:12]}").touch()
    assert "Next: mae" in succeed([SYSTEM_PYTHON, "start.py"], cwd=handout)
