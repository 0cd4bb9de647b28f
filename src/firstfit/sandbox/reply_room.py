"""Bounding the memory that the judge spends on an answer's replies.

One byte of a reply can stand for an empty list, which takes 72 in Python. Counting the values
first would mean a second parser, so the kernel does the counting.
"""

import contextlib
import mmap
import sys
from collections.abc import Callable

_HARMLESS_BYTES = 2**15
_ROOM = 144 * 2**20
_ROOM_PER_BYTE = 9  # which is more only if a course has raised `value_mib`


class ReplyRoom:
    """For all the replies to one run of an answer, since the judge keeps them until its verdict."""

    def __init__(self) -> None:
        self.taken = self._first = 0

    def decode[T](self, decode: Callable[[bytes], T], frame: bytes) -> T:
        """Raises MemoryError if the reply does not fit."""
        if sys.platform != "linux" or len(frame) <= _HARMLESS_BYTES:
            return decode(frame)
        import resource

        start, limits = _mapped(), resource.getrlimit(resource.RLIMIT_AS)
        self._first = self._first if self.taken else start
        self.taken = max(0, min(self.taken, start - self._first))  # less what has been freed
        left = max(_ROOM, _ROOM_PER_BYTE * len(frame)) - self.taken
        with contextlib.suppress(ValueError):  # the user's own limit is lower still
            resource.setrlimit(resource.RLIMIT_AS, (start + left, limits[1]))
        try:
            return decode(frame)
        finally:
            resource.setrlimit(resource.RLIMIT_AS, limits)
            self.taken += max(0, _mapped() - start)


def _mapped() -> int:
    with open("/proc/self/statm") as sizes:
        return int(sizes.read().split()[0]) * mmap.PAGESIZE
