"""Writing a file so that nobody ever sees half of it."""

import os
from pathlib import Path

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
