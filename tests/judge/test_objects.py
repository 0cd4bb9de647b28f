"""Tests that work on the learner's objects by handle, in a real worker."""

import collections
import copy
import dataclasses
import io
import itertools
import random
import threading
import unittest
from pathlib import Path
from unittest import mock

import numpy as np
import pytest

from firstfit.checks import as_list, expect
from tests.judge import clocks
from tests.judge.clocks import CLOCK

course, workers, load = clocks.course, clocks.workers, clocks.load
check = unittest.TestCase()


def test_methods_attributes_and_operators(load):
    Clock = load(CLOCK).Clock
    clock = Clock(8)
    clock.wind(minutes=3)
    assert (str(clock + 2), f"{2 + clock}", clock.minutes) == ("8:05", "8:05", 483)
    clock.minutes = 60
    clock.alarms.append(7)
    assert 7 in clock and 8 not in clock
    assert clock == Clock(25) and clock != Clock(2) and clock < Clock(2) and clock != 60
    assert len({clock, Clock(1), Clock(3)}) == 2
    assert type(clock) is Clock and isinstance(clock, Clock) and not callable(clock)
    assert copy.deepcopy(clock) is not clock and vars(clock) == {"minutes": 60, "alarms": [7]}
    del clock.minutes
    assert not hasattr(clock, "minutes")


def test_one_object_has_one_handle_wherever_it_is(load):
    answer = load("class A: pass\ndef echo(x): return x\ndef twice(f): return lambda x: f(f(x))")
    one, items = answer.A(), [1]
    assert answer.echo({"k": [(one,)]})["k"][0][0] is one is not answer.A()
    assert answer.echo(answer.A) is answer.A and answer.echo(items) is items
    assert answer.twice(answer.twice(lambda n: n + 1))(0) == 4
    assert answer.twice(lambda x: answer.echo(x))(one) is one
    assert answer.echo(len) is len and answer.echo(marker := object()) is marker


def test_iterators_are_lazy_and_managers_see_the_error(load):
    answer = load(
        "import itertools\n"
        "def evens(): yield from itertools.count(0, 2)\n"
        "def first(items): return next(iter(items))\n"
        "def keys(): return {1: 2, 3: 4}.keys()\n"
        "class Box:\n"
        "    def __enter__(self): return self\n"
        "    def __exit__(self, kind, error, _): self.seen = kind, error; return True\n"
        "    def __len__(self): return 2\n"
        "    def __getitem__(self, place): return 'ab'[place]\n"
    )
    evens = answer.evens()
    assert next(evens) == 0 and list(itertools.islice(evens, 2)) == [2, 4] and evens != None  # noqa: E711
    assert answer.first(itertools.count(5)) == 5
    assert answer.keys() == [1, 3] == as_list(answer.keys())
    with answer.Box() as box:
        raise (error := type("Own", (KeyError,), {})("k"))
    assert box.seen == (type(error), error)
    assert (len(box), box[1:], list(box), list(reversed(box))) == (2, "b", ["a", "b"], ["b", "a"])


def test_enums_named_tuples_dataclasses_and_collections(load):
    answer = load(
        "import collections, dataclasses, enum\n"
        "Side = enum.Enum('Side', 'LEFT RIGHT')\n"
        "Level = enum.IntEnum('Level', 'LOW HIGH')\n"
        "Pair = collections.namedtuple('Pair', 'count b')\n"
        "@dataclasses.dataclass\n"
        "class Point:\n    x: int\n    side: Side\n"
        "class Stack(list):\n    def push(self, x): self.append(x)\n"
        "def count(text): return collections.Counter(text)\n"
        "def sets(): return {1}, frozenset({Side.LEFT})\n"
    )
    Side = answer.Side
    assert [side.name for side in Side] == ["LEFT", "RIGHT"] and Side(1) is Side["LEFT"]
    assert Side.LEFT == Side.LEFT != Side.RIGHT and answer.Level.HIGH == 2
    pair = answer.Pair(1, Side.LEFT)
    assert pair.count == 1 and isinstance(pair, answer.Pair) and pair == answer.Pair(1, Side.LEFT)
    check.assertTupleEqual(pair, (1, Side.LEFT))
    point = answer.Point(1, Side.LEFT)
    assert point == answer.Point(1, Side.LEFT) != answer.Point(2, Side.LEFT)
    assert dataclasses.asdict(point) == {"x": 1, "side": Side.LEFT}
    stack = answer.Stack()
    stack.push(point)
    check.assertListEqual(stack, [point])
    counts = answer.count("aab")
    assert counts == {"a": 2, "b": 1} == dict(counts) and counts["z"] == 0
    assert isinstance(counts, collections.Counter) and counts.most_common(1) == [("a", 2)]
    assert list(map(type, answer.sets())) == [set, frozenset] and Side.LEFT in answer.sets()[1]


def test_exceptions_come_back_as_themselves(load):
    answer = load(
        CLOCK + "class Full(BufferError):\n"
        "    def __init__(self, size): super().__init__(f'at {size}'); self.size = size\n"
        "def fill(): raise Full(3)\n"
        "def throw(name):\n"
        "    import unittest\n"
        "    raise {'skip': unittest.SkipTest, 'exit': GeneratorExit}[name]()\n"
    )
    with pytest.raises(ValueError) as caught:
        answer.Clock(-1)
    assert caught.type is ValueError and caught.value.args == ("too early", -1)
    with pytest.raises(answer.Full, match=r"^at 3$") as caught:
        answer.fill()
    assert isinstance(caught.value, BufferError) and caught.value.size == 3
    for name in "skip", "exit":
        with pytest.raises(Exception, match=r"^$") as caught:
            answer.throw(name)
        assert not isinstance(caught.value, unittest.SkipTest)


def test_a_changed_argument_is_seen_changed_until_the_test_is_over(load):
    answer = load(
        "def spoil(items, table, rng, *, marks):\n"
        "    items.sort(); table[0] = 9; marks.add(2); return rng.random()"
    )
    items, table, rng, marks = [2, 1], np.zeros(2), np.random.default_rng(4), {1}
    first, second = np.random.default_rng(4).random(2)
    assert answer.spoil(items, table, rng, marks=marks) == first
    assert (items, table.tolist(), marks, rng.random()) == ([1, 2], [9, 0], {1, 2}, second)
    load("")
    assert (items, table.tolist(), marks) == ([2, 1], [0, 0], {1})


class Feed:
    def __init__(self):
        self.size, self._secret = 2, 42

    def read(self):
        raise OSError(9, "closed")


def test_a_tests_own_objects_and_mocks_are_called_back(load):
    answer = load(
        "def use(feed, log):\n"
        "    try: feed.read()\n"
        "    except OSError as e: log.write(e.errno, size=feed.size); feed.size = 0; raise\n"
        "def lines(name):\n    with open(name) as file: return [line for line in file]\n"
        "def kinds(*values): return [type(value).__name__ for value in values]"
    )
    feed, log = Feed(), mock.Mock()
    with pytest.raises(OSError, match="closed"):
        answer.use(feed, log)
    log.write.assert_called_once_with(9, size=2)
    assert feed.size == 0
    with mock.patch.object(answer, "open", create=True, side_effect=lambda _: io.StringIO("a\nb")):
        assert answer.lines("x") == ["a\n", "b"]
    assert not hasattr(answer, "open")
    sent = range(2), collections.deque(), collections.Counter(), {1}, np.array(["a"]), Path("a")
    assert answer.kinds(*sent, random.Random(1)) == [type(v).__name__ for v in sent] + ["Random"]


@pytest.mark.parametrize(
    ("lent", "name"),
    [
        (Feed(), "_secret"),
        (Feed(), "__class__"),
        (Feed().read, "__self__"),
        (lambda: 1, "__globals__"),
        ((n for n in [1]), "gi_frame"),
        (mock.Mock(return_value=42), "return_value"),
        (mock.Mock(), "reset_mock"),
        (Feed, "mro"),
    ],
)
def test_nothing_is_reached_behind_what_a_test_lends(load, lent, name):
    answer = load(
        "def reach(lent, name):\n"
        "    end = __import__('sys')._getframe(3).f_locals['self'].borrowed\n"
        "    return end._use(0, 'getattr', [name], {})"
    )
    with pytest.raises((AttributeError, TypeError), match=r"no attribute|cannot be used"):
        answer.reach(lent, name)


def test_a_test_case_is_never_lent(load):
    class Suite(unittest.TestCase):
        expected = 42

    with pytest.raises(TypeError, match="cannot be sent"):
        load("def take(thing): pass").take(Suite())


def test_threads_can_share_an_object(load):
    clock = load(CLOCK).Clock(0)
    threads = [threading.Thread(target=lambda: clock.wind(1)) for _ in range(20)]
    for action in "start", "join":
        for thread in threads:
            getattr(thread, action)()
    expect(clock.wind, 1).equal_to(None)
    assert clock.minutes == 21
