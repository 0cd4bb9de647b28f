"""Trying candidates in a worker: their work is counted, and never timed."""

import pytest

from firstfit.explain.search import DEAR
from tests.explain.sums import ABOVE, EARLY, examine


@pytest.mark.parametrize(
    ("line", "least"),
    [
        ("while limit: pass", 100),
        ("while True: numbers += numbers", 100),
        ("return (numbers.append(numbers), numbers)", 100),
        ("while True: limit += 1", 200),
        ("while True:\n        try: limit += 1\n        except: pass", 200),
        ("return [n for n in iter(int, 1) if n]", 200),
        ("return sum(n for n in iter(int, 1))", 200),
    ],
)
def test_a_runaway_candidate_is_stopped_by_its_steps_and_not_by_the_clock(judge, line, least):
    program = examine(judge, EARLY)[1].program
    with judge.repairs._bench(judge.fresh_workers(), program) as bench:
        runaway = {"above": f"def above(numbers, limit):\n    {line}\n"}
        [stopped], [again], [right] = bench.run([runaway, runaway, {"above": ABOVE}], [3])
    assert (stopped.grade, right.grade) == (0, 1) and least < stopped.steps < 2000
    assert stopped == again and not stopped.result


def test_calls_deep_in_a_library_are_counted_as_work(judge):
    program = examine(judge, EARLY)[1].program
    dear = "def above(numbers, limit):\n    return __import__('copy').deepcopy([[0]] * 999)[0][0]\n"
    with judge.repairs._bench(judge.fresh_workers(), program) as bench:
        bench.run([{"above": ABOVE}], [3])
        assert bench.price == 0
        bench.run([{"above": dear}], [3])
        assert bench.work > bench.price > DEAR
