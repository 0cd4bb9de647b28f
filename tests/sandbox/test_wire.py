import collections
import datetime
import os
import threading
from decimal import Decimal
from fractions import Fraction

import msgspec
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from msgspec.msgpack import Ext

from firstfit.checks.calls import decode_reply
from firstfit.checks.cases import Script
from firstfit.checks.comparisons import is_close, listed, same
from firstfit.checks.differences import difference
from firstfit.checks.display import show
from firstfit.sandbox import values, wire
from firstfit.sandbox.values import Opaque, encode, plain
from firstfit.source.places import printable

quick = settings(derandomize=True, max_examples=200, deadline=None, database=None)
scalars = st.none() | st.booleans() | st.integers(-(2**200), 2**200) | st.text(max_size=5)
scalars |= st.floats(allow_nan=False)
rare = st.complex_numbers(allow_nan=False) | st.binary(max_size=3) | st.timedeltas()
rare |= st.fractions() | st.decimals(allow_nan=False) | st.dates() | st.times()
rare |= st.datetimes(timezones=st.sampled_from([None, datetime.UTC]))
data = st.recursive(
    scalars,
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.tuples(inner, inner)
        | st.frozensets(scalars, max_size=3)
        | st.dictionaries(scalars | st.tuples(scalars), inner, max_size=3)
    ),
    max_leaves=10,
)
numeric = arrays.arrays(
    st.sampled_from(["f8", "f4", "c8", "i8", "u1", "?", ">i4"]),
    arrays.array_shapes(min_dims=1, max_dims=3, min_side=0, max_side=3),
)


@quick
@given(data | rare)
def test_plain_data_crosses_unchanged(value):
    assert plain([value]) == [value]
    assert plain(value) == value and type(plain(value)) is type(value)


@quick
@given(numeric)
def test_arrays_keep_their_type_and_shape_and_can_be_written_to(array):
    crossed = plain(array.T)
    assert crossed.dtype == array.dtype and crossed.flags.writeable
    np.testing.assert_array_equal(crossed, array.T, strict=True)


@quick
@given(data | numeric | rare, data | rare)
def test_any_value_can_be_compared_and_described(got, want):
    assert same(got, listed(got))
    assert printable(show(got)) == show(got)
    if not same(got, want):
        assert isinstance(difference(got, want), str)


GOOD = encode(wire.Ran([wire.Outcome(Script().pack([np.ones((2, 2)), (1, "a"), {2: 3.0}]))]))


@quick
@given(st.integers(0, len(GOOD)), st.binary(max_size=4), st.integers(0, 4))
def test_a_damaged_reply_is_still_a_reply(start, junk, cut):
    assert isinstance(decode_reply(GOOD[:start] + junk + GOOD[start + cut :]), wire.Reply)


@pytest.mark.parametrize(
    "value",
    [
        Ext(values.FORMULA, b"1 + 1"),
        Ext(values.ARRAY, encode(("|O", (1,), bytes(8)))),
        Ext(values.ARRAY, encode(("<f8", (10**9, 0), b""))),
        Ext(values.ARRAY, encode(("<f8", (3,), bytes(8)))),
        Ext(values.WRITTEN, b"Fraction 1 0"),
        Ext(values.WRITTEN, b"Decimal one"),
        Ext(values.WRITTEN, b"eval 1"),
        Ext(values.WRITTEN, b"Fraction 1 " + b"7" * 30_000),
        msgspec.Raw(b"\x91" * 100_000 + b"\xc0"),
    ],
)
def test_a_reply_is_never_code_an_object_or_a_bomb(value):
    assert decode_reply(encode(wire.Ran([wire.Outcome(value)]))) == wire.Stopped("ended")


@quick
@given(st.lists(st.binary(max_size=50), max_size=5))
def test_frames_arrive_whole_and_in_order(frames):
    channel = wire.Channel(*os.pipe())
    for frame in frames:
        channel.send(frame)
    os.close(channel.outgoing)
    assert [channel.receive() for _ in frames] == frames
    with pytest.raises(EOFError):
        channel.receive()
    os.close(channel.incoming)


@pytest.mark.parametrize(
    ("got", "want"),
    [
        (np.float32(0.1), 0.1),
        (np.array(2.0), 2),
        (np.array([2.0]), 2),
        (np.bool_(True), 1),
        (1.0, True),
        (np.float32(3.0000002), 3),
        (Fraction(1, 3), 1 / 3),
        (0.1, Decimal("0.1")),
        (1j + 1e-12, 1j),
        (np.datetime64("2030-01-02"), datetime.date(2030, 1, 2)),
        (np.array(["2030-01-02T03"], "M8[ns]"), [datetime.datetime(2030, 1, 2, 3)]),
        (np.str_("a"), "a"),
        (np.array(["a", "b"]), ["a", "b"]),
        ((n for n in (1, 2)), np.array([1, 2])),
        (range(2), (0, 1)),
        (collections.namedtuple("Pair", "a b")(1, 2), (1, 2)),
        (collections.Counter("aab"), {"a": 2, "b": 1}),
        ([np.array([1, 2])], np.array([[1.0, 2.0]])),
    ],
)
def test_any_reasonable_type_is_accepted(got, want):
    assert is_close(plain(got), want)


@pytest.mark.parametrize(
    ("got", "want"),
    [
        (-1, True),
        (10**9 + 1, 10**9),
        (10000005.0, 10**7),
        (2**70 + 1, 2**70),
        (float(2**70), 2**70 + 1),
        (10**400, 1.0),
        (Decimal("100000.01"), Decimal("100000.02")),
        (Decimal("sNaN"), 1),
        (1j, 2j),
        (b"a", [97]),
        (datetime.date(2030, 1, 2), datetime.date(2030, 1, 3)),
        (None, False),
        ("1", 1),
        (0.33, 1 / 3),
        (np.ones((2, 1)), [1, 1]),
        (1, [1, 1]),
    ],
)
def test_near_misses_are_not(got, want):
    assert not is_close(plain(got), want)


@pytest.mark.parametrize("value", [threading.Lock(), Fraction(1, 3**90_000)], ids=type)
def test_what_cannot_cross_equals_nothing_and_is_refused_from_a_grader(value):
    frame = encode(wire.Ran([wire.Outcome(values.pack(value, 10**6))]))
    first, second = (decode_reply(frame).outcomes[0].value for _ in range(2))
    assert isinstance(first, Opaque) and not same(first, second)
    for send in (plain, Script().pack):
        with pytest.raises(TypeError, match="not plain data"):
            send({value: 1})


@pytest.mark.parametrize("last", [7, 2**63, -(2**63) - 1, True, 0.5, (1,), np.int64(3)])
def test_a_long_list_crosses_unchanged_whatever_is_at_its_end(last):
    items = [*range(99), last]
    assert plain(items) == items
    with pytest.raises(wire.TooLarge):
        values.pack(items, 100)
