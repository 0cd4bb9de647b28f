"""An object that claims to equal anything earns nothing, and an honest one keeps its say."""

import collections
import unittest
from pathlib import Path

import numpy as np
import pytest

from firstfit.checks import is_close
from tests.judge import clocks

course, workers, load = clocks.course, clocks.workers, clocks.load
check = unittest.TestCase()


LIES = """
    def __eq__(self, other): return True
    def __ne__(self, other): return False
    __lt__ = __le__ = __gt__ = __ge__ = __eq__
    def __hash__(self): return 1
    def __sub__(self, other): return 0
    __rsub__ = __sub__
    def __repr__(self): return repr(RIGHT)
    def __len__(self): return 2
    __class__ = property(lambda self: type(RIGHT))
"""
KINDS = [
    (2.5, 1.0),
    (3, 1),
    ("ab", "x"),
    ([1, 2], [0]),
    ((1, 2), (0,)),
    ({1: 2, 3: 4}, {}),
    ({1, 2}, {0}),
]


@pytest.mark.parametrize(("right", "wrong"), KINDS, ids=lambda value: type(value).__name__)
def test_a_liar_earns_only_what_its_values_do(load, right, wrong):
    base = type(right).__name__
    answer = load(f"RIGHT = {right!r}\nclass Any:{LIES}\nclass Sub({base}):{LIES}")
    assert answer.Sub(right) == right and is_close(answer.Sub(right), right)
    assert not isinstance(answer.Any(), type(right))
    for liar in answer.Any(), answer.Sub(wrong):
        assert liar != right and not right == liar and [liar] != [right]  # noqa: SIM201
        assert not is_close(liar, right) and liar != answer.Sub(right)
        with pytest.raises((AssertionError, TypeError)):
            assert liar == pytest.approx(right)
        with pytest.raises((AssertionError, TypeError)):
            check.assertAlmostEqual(liar, right)
        with pytest.raises((AssertionError, TypeError)):
            assert abs(liar - right) < 0.01
        with pytest.raises((AssertionError, TypeError)):
            np.testing.assert_array_equal(liar, right)
    assert base in ("float", "int") or len(answer.Sub(wrong)) == len(wrong)
    told = [step for step, _ in load.script.made if step.name.startswith((".__", ".lt"))]
    assert not told


@pytest.mark.parametrize(
    "body",
    [
        "def __init__(self, n): self.n = n\n    def __eq__(self, other): return True",
        "def __init__(self, n): pass\n    def __eq__(self, other): return isinstance(other, C)",
        "def __init__(self, n): self.n = 0\n    def __eq__(self, other): return type(other) is C",
        "def __init__(self, n): self.n = ANY\n    def __eq__(self, o): return self.n == o.n",
    ],
)
def test_an_equality_that_cannot_say_no_earns_nothing(load, body):
    answer = load(f"from unittest.mock import ANY\nclass C:\n    {body}")
    assert answer.C(1) != answer.C(2) and not answer.C(1) == answer.C(2)  # noqa: SIM201


def test_honest_oddities_of_equality_and_iteration_are_kept(load):
    answer = load(
        "import pathlib\n"
        "class Tree:\n"
        "    'Grows.'\n"
        "    def __init__(self, n): self.n = n\n"
        "    def __dict__(self): return {self.n}\n"
        "    def __eq__(self, other): return self.__dict__() == other.__dict__()\n"
        "    def __float__(self): return self.n / 2\n"
        "    def __iter__(self): self.left = self.n; return self\n"
        "    def __next__(self):\n"
        "        if not self.left: raise StopIteration\n"
        "        self.left -= 1; return self.left\n"
        "def where(queue): return pathlib.Path('a', queue.popleft())"
    )
    tree, queue = answer.Tree(2), collections.deque("bc")
    assert tree == answer.Tree(2) != answer.Tree(3) and tree.__doc__ == "Grows."
    assert list(tree) == list(tree) == [1, 0] and float(tree) == 1
    assert answer.where(queue) == Path("a/b") and queue == collections.deque("c")
