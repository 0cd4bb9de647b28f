"""What a failure shows of the steps that led to it."""

from firstfit.checks import calls
from tests.judge import clocks
from tests.judge.clocks import CLOCK
from tests.questions import grading

course, workers, load = clocks.course, clocks.workers, clocks.load


def test_steps_read_as_code_and_give_the_same_in_a_fresh_worker(load):
    text = CLOCK + "def both(n): return {'a': [Clock(n)], 'b': Clock(n + 1)}"
    answer = load(text)
    answer.Clock(9).wind(1)
    found = answer.both(1)
    early, late = found["a"][0], found["b"]
    early.alarms.append(5)
    assert str(late) and len(early.alarms) == 1
    late.minutes = 7
    assert not (early + 1) + 2 < late
    step, outcome = load.script.last()
    *lines, last = str(step).split("\n")
    assert lines[:2] == ["result = both(1)", "clock = result['a'][0]"] and len(lines) == 5
    assert last == "((clock + 1) + 2) < clock2"
    exec(text + "\n" + "\n".join(lines), typed := {})
    assert eval(last, typed) is outcome.value is False and typed["clock"].alarms == [5]
    load(text)
    assert calls.run(load.script.connection, [*step.history, step])[-1].value is False


def test_a_failure_shows_the_steps_of_one_object_and_no_other(course):
    keeps_all = "seen = []\n" + CLOCK.replace(
        "        self.minutes += minutes",
        "        seen.append(self.minutes // 60); print(seen)\n"
        "        self.minutes += minutes + (self.minutes > 0)",
    ).replace("return Clock(0, self", "print(seen); return Clock(0, self")
    with grading(course) as grade:
        assert grade("clock", CLOCK).status == "passed"
        said = grade("clock", keeps_all).feedback
    hours = int(said.call[14:17])
    assert said.call == f"clock = Clock({hours})\nclock.wind(30)\nstr(clock + 5)"
    assert said.evidence.startswith(f"returned '{hours}:36'")
    assert said.printed.split() == [f"[{hours}]"] * 2


def test_earlier_steps_show_nothing_that_the_marking_worker_said(course):
    tells = "seen = []\n" + CLOCK.replace(
        "        self.minutes += minutes",
        "        seen.append(self.minutes // 60)\n"
        "        self.minutes += minutes + (len(seen) == 3)\n"
        "        return list(seen)",
    )
    with grading(course) as grade:
        call = grade("clock", tells).feedback.call
    assert call.split("\n")[1] == f"clock.wind(30)  # [{call[14:17]}]"
