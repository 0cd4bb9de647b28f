"""Windows' own Python, under Wine. This needs `wine` and `micromamba`."""

import shutil
from importlib import metadata

import pytest
from packaging.requirements import Requirement

from tests.courses import copy_course, flowing, run, solve
from tests.slow.installing import PIP, build_wheel, succeed

PYTHON = "3.14"  # the newest Windows build that CI can get from conda-forge


def needed_on_windows(wheel):
    """pip reads markers for the machine that it runs on, so Windows' packages are picked here."""
    [package] = metadata.distributions(path=[str(wheel)])
    machine = {"sys_platform": "win32", "extra": ""}
    listed = map(Requirement, package.requires)
    ours = [f"{r.name}{r.specifier}" for r in listed if not r.marker or r.marker.evaluate(machine)]
    return [*ours, "colorama"]


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    home = tmp_path_factory.mktemp("windows")
    python = home / "python"
    create = ["create", "-y", "-q", "--platform", "win-64", "-c", "conda-forge", "-p", python]
    succeed(["micromamba", *create, f"python={PYTHON}"])
    target = ["--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:"]
    target += ["--target", home / "packages"]
    wheel = build_wheel(home)
    succeed(PIP, "install", "--no-compile", *target, *needed_on_windows(wheel))
    succeed(PIP, "install", "--no-compile", *target, "--no-deps", "--ignore-requires-python", wheel)
    shutil.copytree(home / "packages", python / "Lib/site-packages", dirs_exist_ok=True)
    env = {"WINEPREFIX": str(home / "prefix"), "WINEDEBUG": "-all"}
    env["WINEPATH"] = "Z:" + str(python / "Library/bin").replace("/", "\\")
    succeed(["wineboot", "--init"], env=env)
    succeed(["wine", "winecfg", "-v", "win10"], env=env)
    # Wine's C library lacks functions that NumPy calls. Microsoft's comes with this Python.
    env["WINEDLLOVERRIDES"] = "ucrtbase=native,builtin"

    def command(*words, cwd):
        return run(["wine", python / "python.exe", "-m"], *words, cwd=cwd, env=env, input="")

    yield command
    run(["wineserver", "--kill"], cwd=home, env=env)


@pytest.fixture
def course(tmp_path):
    return copy_course(tmp_path / "ML [2027] é", cpu_seconds=2)


def test_pytest_from_stubs_to_solutions(windows, course):
    done = windows("pytest", cwd=course.root)
    assert done.returncode == 1 and "Next: mae" in done.stdout
    solve(course)
    done = windows("pytest", cwd=course.root)
    assert done.returncode == 0 and "4 passed" in done.stdout


def test_check_hint_and_reset(windows, course):
    mae = course.exercises["mae"]
    work = "\ufeffdef mae(a, p):\r\n    print('→')\r\n    return (a - p).mean()\r\n".encode()
    mae.path.write_bytes(work)
    done = windows("firstfit", "check", "mae", cwd=course.root)
    assert done.returncode == 1 and "Your misses cancel" in done.stdout
    assert flowing(mae.entry.hints[0]) in flowing(
        windows("firstfit", "hint", cwd=course.root).stdout
    )
    kept = windows("firstfit", "reset", cwd=course.root).stdout.split()[-1]
    assert (course.root / kept).read_bytes() == work and mae.path.read_text() == mae.stub


def test_an_endless_loop_is_stopped_and_the_rest_is_checked(windows, course):
    solve(course)
    course.exercises["mae"].path.write_text("def mae(a, p):\n    while True: a += 1")
    shown = windows("firstfit", "check", cwd=course.root).stdout
    assert "never ends" in shown and "mae.py:2" in shown and "3 of 4 exercises passed" in shown


def test_grading_others_work_needs_a_choice(windows, course, tmp_path):
    (tmp_path / "class/ada").mkdir(parents=True)
    shutil.copy(course.exercises["mae"].original, tmp_path / "class/ada")
    grade = ["firstfit", "grade-class", "class", "--only", "mae"]
    done = windows(*grade, cwd=tmp_path)
    assert done.returncode == 2 and "WSL" in done.stdout
    assert windows(*grade, "--unconfined", cwd=tmp_path).returncode == 0
    assert '"score": 3.0' in (tmp_path / "firstfit-results/students/ada/results.json").read_text()
