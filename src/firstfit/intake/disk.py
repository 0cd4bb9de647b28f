"""Opening a file that somebody else supplied, without following it anywhere or waiting on it."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from firstfit.intake.records import Unreadable, in_bytes, too_big

LINK = "is a link, and links are never followed. Hand in the file itself."
SPECIAL = "is not an ordinary file, so it was not read."
_CAREFULLY = getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0)


@contextmanager
def opened(label: str, path: str) -> Iterator[BinaryIO]:
    try:
        mode = os.lstat(path).st_mode
        if not stat.S_ISREG(mode):
            raise Unreadable(f"{label} {LINK if stat.S_ISLNK(mode) else SPECIAL}")
        with open(path, "rb", 0, opener=lambda p, flags: os.open(p, flags | _CAREFULLY)) as file:
            yield file
    except OSError as error:
        raise Unreadable(f"{label} could not be read: {error.strerror}.") from None


def read_file(label: str, path: str, mib: float) -> bytes:
    with opened(label, path) as file:
        if os.fstat(file.fileno()).st_size > in_bytes(mib):
            raise too_big(label, mib)
        return file.read()
