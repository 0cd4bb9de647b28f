"""A course with one class to write, and fixtures that load any code into a real worker."""

import contextlib
import marshal

import pytest

from firstfit.checks import calls
from firstfit.checks.live_scripts import LiveScript
from firstfit.sandbox import wire
from firstfit.sandbox.values import encode
from firstfit.sandbox.workers import own_workers
from tests.questions import write_course

CLOCK = '''"""A clock."""


class Clock:
    ### BEGIN SOLUTION
    def __init__(self, hours, minutes=0):
        if hours < 0:
            raise ValueError("too early", hours)
        self.minutes, self.alarms = hours * 60 + minutes, []

    def __add__(self, minutes):
        return Clock(0, self.minutes + minutes)

    __radd__ = __add__

    def __eq__(self, other):
        return self.minutes % 1440 == other.minutes % 1440

    def __lt__(self, other):
        return self.minutes < other.minutes

    def __hash__(self):
        return self.minutes % 1440

    def __str__(self):
        return f"{self.minutes // 60}:{self.minutes % 60:02}"

    def __contains__(self, alarm):
        return alarm in self.alarms

    def wind(self, minutes):
        self.minutes += minutes

    ### END SOLUTION
'''
HIDDEN = """
def test_winding(Clock, rng):
    for hours in rng.permutation(range(100, 200))[:5].tolist():
        clock = Clock(hours)
        clock.wind(30)
        assert str(clock + 5) == f"{hours}:35"
"""
VISIBLE = "def test_made(Clock):\n    assert Clock(1, 2) == Clock(1, 2)\n"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    root = tmp_path_factory.mktemp("objects") / "course"
    return write_course(root, {"clock": ({}, CLOCK, HIDDEN, VISIBLE)})


@pytest.fixture(scope="module")
def workers(course):
    with contextlib.closing(own_workers(course)) as workers:
        yield workers


@pytest.fixture
def load(course, workers):
    """`load(text)` gives a handle on that module."""
    with contextlib.ExitStack() as stack:

        def load(text):
            stack.close()
            connection = stack.enter_context(workers.connect())
            code = marshal.dumps([compile(text, "answer.py", "exec")])
            request = wire.Load("answer.py", "", code, [], {}, [], 1)
            assert not calls.execute(connection, encode(request), 1).failures
            load.script = stack.enter_context(LiveScript(connection, course.exercises["clock"]))
            return load.script.module

        yield load
