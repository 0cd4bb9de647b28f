"""Our own files: written so that nobody sees half of one, and read back by their format number."""

import os
from pathlib import Path
from typing import Annotated

import msgspec

from firstfit.errors import FirstfitError

PARTIAL = ".partial"


def write_atomically(path: Path, content: str | bytes, mode: int = 0o666) -> None:
    """Text is written as UTF-8 with its line ends as they are."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}{PARTIAL}")
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content.encode() if isinstance(content, str) else content)
        draft.replace(path)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


class _Version(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


def refuse_newer(path: Path, format: object, newest: int) -> None:
    if isinstance(format, int) and format > newest:
        raise FirstfitError(f"{path} has format {format}, and needs a newer firstfit.")


def read_stored[T](path: Path, kind: type[T], newest: int, remedy: str = "") -> T | None:
    """None if there is no such file, or if it is damaged and is not worth a `remedy`.

    The number is read alone first, so a later format is never mistaken for damage and replaced.
    """
    try:
        content = path.read_bytes()
        refuse_newer(path, msgspec.json.decode(content, type=_Version).format, newest)
        return msgspec.json.decode(content, type=kind)
    except FileNotFoundError:
        return None
    except (OSError, ValueError, msgspec.DecodeError) as error:
        if remedy:
            raise FirstfitError(f"{path} cannot be read ({error}). {remedy}") from None
        return None
