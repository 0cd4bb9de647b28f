"""Random generators, which cross with their state."""

import sys
from typing import Any

import numpy as np

_BITS = ("PCG64", "PCG64DXSM", "MT19937", "Philox", "SFC64")
_HOMES = {"Generator": "numpy.random", "RandomState": "numpy.random", "Random": "random"}
_LARGEST_SEED = 2**64  # a check's own seed is larger, and is never sent


def is_generator(value: Any) -> bool:
    name = type(value).__name__
    return name in _HOMES and type(value) is getattr(sys.modules.get(_HOMES[name]), name, None)


def state_of(value: Any) -> list[Any] | None:
    if not is_generator(value):
        return None
    kind = type(value).__name__
    if kind == "Generator":
        return [kind, value.bit_generator.state, seed_of(value)]
    return [kind, value.getstate() if kind == "Random" else value.get_state(legacy=False), None]


def seed_of(generator: Any) -> int | None:
    """The number from which `default_rng` makes a generator in just this state, if there is one."""
    bits = getattr(generator, "bit_generator", None)
    seed = getattr(getattr(bits, "seed_seq", None), "entropy", None)
    if type(bits) is np.random.PCG64 and isinstance(seed, int | np.integer):
        fresh = int(seed) < _LARGEST_SEED and np.random.PCG64(int(seed)).state == bits.state
        return int(seed) if fresh else None
    return None


def built_from(parts: list[Any]) -> Any:
    kind, state, seed = parts
    if kind == "Random":
        import random

        made = random.Random(0)
        made.setstate(state)
        return made
    try:
        # NumPy trusts these positions in a generator's buffer.
        at, buffered = state["state"].get("pos", 0), state.get("buffer_pos", 0)
        if state["bit_generator"] not in _BITS or at not in range(625) or buffered not in range(5):
            raise ValueError("not a generator")
        bits = getattr(np.random, state["bit_generator"])(int(seed or 0))
        if kind == "Generator":
            bits.state = state
            return np.random.Generator(bits)
        legacy = np.random.RandomState(bits)
        legacy.set_state(state)
    except (LookupError, AttributeError):
        raise ValueError("not a generator") from None
    return legacy


def move_on(old: Any, new: Any) -> None:
    if isinstance(old, np.random.Generator):
        old.bit_generator.state = new.bit_generator.state
    elif isinstance(old, np.random.RandomState):
        old.set_state(new.get_state(legacy=False))
    else:
        old.setstate(new.getstate())
