"""The search in a graded class: it changes no mark, is confined, and leaks nothing."""

import json
import sys

import pytest

from firstfit.releases.layout import write_new
from tests.classes import grade_class
from tests.explain.sums import ABOVE, EARLY, SECRET

# It prints, in every run, its own constants and all that the worker holds.
SPY = """\
import sys
def code(numbers):
    spy()
    total = 0
    for number in numbers:
        total += number
    return total
class Spy:
    @staticmethod
    def look():
        frame = sys._getframe()
        while frame := frame.f_back:
            held = frame.f_locals.get("request")
            sys.stdout.write(repr((frame.f_code.co_consts[-3:], getattr(held, "candidates", ""))))
spy = Spy.look
"""
linux = pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux")


@pytest.fixture(scope="module")
def graded(course, tmp_path_factory):
    """A class, graded with repairs and without."""
    folder = tmp_path_factory.mktemp("class")
    (folder / "private.txt").write_text("private")
    # Only a candidate takes the branch, and it is right only if it can neither read nor write.
    burglar = f"""\
def above(numbers, limit):
    if limit < 0:
        for path, mode in ({str(folder / "private.txt")!r}, "r"), ({str(folder / "new")!r}, "w"):
            try:
                return open(path, mode).name
            except OSError:
                continue
        return len([number for number in numbers if number > limit])
    return None
"""
    work = {"ada/above.py": EARLY, "bo/above.py": ABOVE, "cy/above.py": burglar, "di/code.py": SPY}
    write_new(folder / "work", {name: text.encode() for name, text in work.items()})
    for name, words in ("explained", []), ("marks", ["--marks-only"]):
        options = ["--only", "above,code", "--seed", 5, "--jobs", 1, *words]
        done = grade_class(course, folder / "work", folder / name, *options)
        assert done.returncode == 0, done.stdout
    return folder


def exercises_in(out, student):
    return json.loads((out / "students" / student / "results.json").read_text())["exercises"]


@linux
def test_marks_are_the_same_with_and_without_the_search(graded):
    for student in "ada", "bo", "cy", "di":
        both = [exercises_in(graded / out, student) for out in ("explained", "marks")]
        marks = [[(e["status"], e["score"], e["checks"]) for e in some] for some in both]
        assert marks[0] == marks[1]
        assert not any(e["feedback"]["lines"] for e in both[1])
    assert exercises_in(graded / "explained", "ada")[0]["feedback"]["lines"] == [7]
    assert (graded / "explained/repairs/ada/above.py").read_text() == ABOVE
    assert (
        not (graded / "explained/repairs/bo").exists() and not (graded / "marks/repairs").exists()
    )


@linux
def test_candidates_are_confined(graded):
    assert exercises_in(graded / "explained", "cy")[0]["feedback"]["lines"] == [2]
    assert "open(path, mode)" in (graded / "explained/repairs/cy/above.py").read_text()
    assert not (graded / "new").exists()


@linux
def test_an_answer_that_spies_on_the_search_gets_nothing_of_it(graded):
    assert f"% {SECRET}" in (graded / "explained/repairs/di/code.py").read_text()
    searched, plain = (exercises_in(graded / out, "di")[1] for out in ("explained", "marks"))
    news = searched["message"].removeprefix(plain["message"])
    assert news == (
        "\nOne small change makes your code pass every check."
        "\nLine 7, `return total`: look at each value here, since one may need more done to it."
    )
    assert searched["feedback"]["printed"], "it does print what it sees"
    for path in (graded / "explained/students/di").iterdir():
        assert f"% {SECRET}" not in path.read_text() and f"{SECRET})" not in path.read_text()
