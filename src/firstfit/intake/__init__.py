"""The one reader: from whatever was handed in to a Submission."""

from collections.abc import Iterable
from importlib.util import decode_source
from pathlib import Path

import msgspec

from firstfit.course import Course, Exercise
from firstfit.errors import FirstfitError
from firstfit.submission import Cell, Source, Submission


class Handin(msgspec.Struct, frozen=True):
    id: str
    name: str
    late: bool
    submitted: str
    files: tuple[str, ...]


class ClassListing(msgspec.Struct, frozen=True):
    layout: str
    handins: tuple[Handin, ...]
    strays: tuple[str, ...]


def _read(files: dict[str, Path], exercises: Iterable[Exercise], folder: str = "") -> Submission:
    modules, problems = {}, {}
    for label, path in files.items():
        try:
            modules[path.stem] = Source(label, (Cell(decode_source(path.read_bytes())),))
        except (OSError, SyntaxError, ValueError):
            problems[path.stem] = f"{label} could not be read as UTF-8 text."
    ids = [exercise.id for exercise in exercises]
    answers = {id: modules[id] for id in ids if id in modules}
    return Submission(
        answers, {id: problems[id] for id in ids if id in problems}, modules, (), folder
    )


def read_own_work(course: Course, exercises: Iterable[Exercise]) -> Submission:
    paths = sorted(course.root.glob("exercises/*/*.py"))
    files = {path.relative_to(course.root).as_posix(): path for path in paths}
    return _read(files, exercises, str(course.root))


def read_submission(path: Path, course: Course, exercises: Iterable[Exercise]) -> Submission:
    if not path.exists():
        raise FirstfitError(f"{path} does not exist.")
    if not path.is_dir():
        return _read({path.name: path}, exercises)
    return _read({p.relative_to(path).as_posix(): p for p in path.rglob("*.py")}, exercises)


def find_handins(path: Path, course: Course) -> ClassListing:
    entries = sorted(path.iterdir())
    return ClassListing(
        "folders", tuple(Handin(p.stem, p.stem, False, "", (str(p),)) for p in entries), ()
    )


def read_handin(handin: Handin, course: Course, exercises: Iterable[Exercise]) -> Submission:
    return read_submission(Path(handin.files[0]), course, exercises)
