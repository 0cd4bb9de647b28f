"""Laying out a learner's copy of a course, and bringing it up to date without losing work."""

from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from firstfit.course import MANIFEST, Course
from firstfit.errors import FirstfitError
from firstfit.files import write_atomically
from firstfit.learning.keeping import STATE, content_hash, holds, replace_keeping
from firstfit.releases.layout import Files, fresh_exercises, material, workspace, write_new
from firstfit.stored import read_stored

FORMAT = 1
_ORIGIN = f"{STATE}/origin.json"


class _Origin(msgspec.Struct):
    """The hash of each file as it was given, by which an edited one is told from an old one."""

    format: int
    files: dict[str, str]


@dataclass
class Changes:
    added: list[str] = field(default_factory=list)
    refreshed: list[str] = field(default_factory=list)
    left: list[str] = field(default_factory=list)  # edited, though there is a newer version
    copies: list[Path] = field(default_factory=list)


def _hashes(files: Files) -> dict[str, str]:
    return {name: content_hash(content) for name, content in files.items()}


def init(source: Course, folder: Path) -> None:
    files = material(source) | workspace(source, source.select(), handout=source.handout)
    if (folder / MANIFEST).exists():
        raise FirstfitError(f"{folder} is a course already. To refresh it, use `firstfit update`.")
    write_new(folder, files | {_ORIGIN: msgspec.json.encode(_Origin(FORMAT, _hashes(files)))})


def update(course: Course, source: Course) -> Changes:
    if (course.manifest.title, course.handout) != (source.manifest.title, source.handout):
        kind = "handout" if course.handout else "course"
        raise FirstfitError(
            f"{source.root} is not a copy of this {kind}. Name one with --from DIR."
        )
    wanted = fresh_exercises(source.select()) | material(source)
    origin = read_stored(course.root / _ORIGIN, _Origin, FORMAT)
    given = origin.files if origin else {}
    old_stubs = _hashes(fresh_exercises(course.select()))
    changes = Changes()
    # The manifest comes last in `wanted`, so an interrupted update leaves a course that loads.
    for name, content in wanted.items():
        path = course.root / name
        was = given.get(name) or old_stubs.get(name)
        if not path.exists():
            write_atomically(path, content)
            changes.added.append(name)
        elif holds(path, content):
            pass
        elif content_hash(path.read_bytes()) in (was, old_stubs.get(name)):
            write_atomically(path, content)
            changes.refreshed.append(name)
        elif was or name.startswith("exercises/"):
            changes.left += [name] * (was != content_hash(content))
            continue
        else:  # with no record of it, it may be old or edited
            changes.copies += filter(None, [replace_keeping(course.root, path, content)])
            changes.refreshed.append(name)
        given[name] = content_hash(content)
    write_atomically(course.root / _ORIGIN, msgspec.json.encode(_Origin(FORMAT, given)))
    return changes
