"""Replacing a learner's file without losing what was in it."""

import itertools
from pathlib import Path

from firstfit.course import Exercise
from firstfit.files import write_atomically

STATE = ".firstfit"  # progress and saved copies, in the course's folder


def keep_copy(root: Path, path: Path) -> Path:
    """Save a file under a name that no earlier copy has."""
    content = path.read_bytes()
    folder = root / STATE / "saved" / path.parent.relative_to(root)
    names = (folder / f"{path.stem}-{number}{path.suffix}" for number in itertools.count(1))
    copy = next(name for name in names if not name.exists() or name.read_bytes() == content)
    write_atomically(copy, content)
    return copy


def holds(path: Path, content: bytes) -> bool:
    """Whether the file has this content, whatever git or an editor did to its line ends."""
    return path.is_file() and path.read_bytes().splitlines() == content.splitlines()


def replace_keeping(root: Path, path: Path, content: bytes) -> Path | None:
    """Returns where the old content went, if it was any different."""
    if holds(path, content):
        return None
    copy = keep_copy(root, path) if path.is_file() else None
    write_atomically(path, content)
    return copy


def reset(exercise: Exercise) -> Path | None:
    """Write the stub again, and the chapter's README beside it."""
    if exercise.story.is_file():
        replace_keeping(exercise.root, exercise.story_copy, exercise.story.read_bytes())
    return replace_keeping(exercise.root, exercise.path, exercise.stub.encode())
