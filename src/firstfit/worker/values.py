"""The plain data that crosses between judge and worker, and how it is packed.

Numbers, text, lists, tuples, sets, dicts and numeric arrays cross as themselves. Anything else
crosses as the name of its type, so no object of the learner's can take part in a comparison.
"""

import math
import numbers
import sys
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

import msgspec
import numpy as np
from msgspec.msgpack import Ext

from firstfit.worker.wire import TooLarge

ARRAY, TUPLE, SET, OPAQUE, FORMULA, CALLBACK = range(6)
UNLIMITED = 2**32
_SIMPLE = frozenset({float, str, bool, type(None)})
_NUMERIC_KINDS = "biuf"
_LONGEST_EMPTY_ARRAY = 10_000
_array_decoder = msgspec.msgpack.Decoder(tuple[str, tuple[int, ...], bytearray])


class Opaque(msgspec.Struct, frozen=True):
    """Stands for a value that is not plain data."""

    type_name: str


def pack(value: Any, most: int, special: Callable[[Any], Ext | None] | None = None) -> Any:
    """Turn a value into what MessagePack can encode.

    No collection may hold more than `most` bytes, which also ends an endless generator.
    `special` may claim a value that is not plain data, such as a function.
    """
    kind = type(value)
    if kind in _SIMPLE:
        return value
    if isinstance(value, float):
        return float(value)
    if isinstance(value, int):
        return int(value) if -(2**63) <= value < 2**63 else _huge(value)
    if isinstance(value, np.ndarray):
        if value.nbytes > most:
            raise TooLarge
        if value.ndim and value.dtype.kind in _NUMERIC_KINDS:
            return Ext(ARRAY, encode((value.dtype.str, value.shape, value.tobytes())))
        return pack(value.tolist(), most, special)
    if isinstance(value, np.bool_):
        return bool(value)
    if isinstance(value, str):
        return str(value)
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Real) or kind.__name__ == "Decimal":
        return float(value)
    if isinstance(value, Mapping):
        return {_key(key, most): pack(item, most, special) for key, item in value.items()}
    if special and (claimed := special(value)):
        return claimed
    if "pandas" in sys.modules and hasattr(value, "to_numpy"):
        return pack(value.to_numpy(), most, special)
    if not isinstance(value, Iterable):
        return Ext(OPAQUE, kind.__name__.encode())
    items = []
    for item in value:
        items.append(item if type(item) in _SIMPLE else pack(item, most, special))
        if len(items) * 8 > most:
            raise TooLarge
    if isinstance(value, tuple | set | frozenset):
        return Ext(TUPLE if isinstance(value, tuple) else SET, encode(items))
    return items


def _huge(value: int) -> float:
    return float(value) if value.bit_length() < 1024 else math.inf if value > 0 else -math.inf


def _key(key: Any, most: int) -> Any:
    packed = pack(key, most)
    return packed if type(packed) in _SIMPLE or type(packed) is int else _Key(packed)


class _Key:
    """Lets a packed tuple be a dict's key, which an Ext cannot."""

    def __init__(self, packed: Any) -> None:
        self.packed = packed


encode = msgspec.msgpack.Encoder(enc_hook=lambda key: key.packed).encode


def unpacker(
    special: Callable[[int, bytes], Any] | None = None,
) -> Callable[[int, memoryview], Any]:
    """A decoder's `ext_hook`. Without `special` it builds data alone, whatever it is sent."""

    def unpack(code: int, data: memoryview) -> Any:
        if code == ARRAY:
            name, shape, buffer = _array_decoder.decode(data)
            array = np.frombuffer(buffer, _numeric_type(name)).reshape(shape)
            if not buffer and math.prod(filter(None, array.shape)) > _LONGEST_EMPTY_ARRAY:
                raise ValueError("an empty array of absurd shape")
            return array
        if code in (TUPLE, SET):
            items = decoder.decode(data)
            return tuple(items) if code == TUPLE else frozenset(items)
        if code == OPAQUE:
            return Opaque(str(data[:60], errors="replace"))
        if special is None:
            raise ValueError("not plain data")
        return special(code, bytes(data))

    decoder = msgspec.msgpack.Decoder(list, ext_hook=unpack)
    return unpack


_decode = msgspec.msgpack.Decoder(ext_hook=unpacker()).decode


def plain(value: Any) -> Any:
    """A copy of the value, as it would arrive from a worker."""
    return value if type(value) in _SIMPLE else _decode(encode(pack(value, UNLIMITED)))


@lru_cache(maxsize=32)
def _numeric_type(name: str) -> np.dtype[Any]:
    if not (3 <= len(name) <= 4 and name[1] in _NUMERIC_KINDS and name[2:].isdigit()):
        raise ValueError("not a numeric array")
    return np.dtype(name)


@lru_cache(maxsize=1024)
def evaluate_formula(source: str) -> Callable[..., Any]:
    """Only the graders' own text comes here: replies are never unpacked with `special`."""
    function: Callable[..., Any] = eval(source, {"np": np, "math": math})
    return function
