"""Laying out a learner's copy of a course, and bringing it up to date without losing work."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
from msgspec.structs import replace

from firstfit.course.course import MANIFEST, Course
from firstfit.course.manifest import Chapter, ExerciseEntry, Manifest
from firstfit.errors import FirstfitError
from firstfit.files import read_stored, write_atomically
from firstfit.learner.backups import STATE, content_hash, holds, replace_keeping
from firstfit.releases.layout import (
    Files,
    copies,
    fresh_exercises,
    manifest_text,
    material,
    workspace,
    write_new,
)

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


def _joined(old: Manifest, new: Manifest) -> Manifest:
    """The new handout, with every exercise of the old one that it leaves out."""
    moved = {entry.id for chapter in new.chapters for entry in chapter.exercises}
    before, after = ({c.id: c.exercises for c in manifest.chapters} for manifest in (old, new))
    chapters, earlier = [], set[str]()
    for chapter in _interleaved(old.chapters, new.chapters):
        fresh, entries = after.get(chapter.id, ()), []
        kept = [e for e in before.get(chapter.id, ()) if e.id not in moved - {f.id for f in fresh}]
        for entry in _interleaved(kept, fresh):
            entries.append(
                replace(entry, builds_on=tuple(filter(earlier.__contains__, entry.builds_on)))
            )
            earlier.add(entry.id)
        chapters += [replace(chapter, exercises=tuple(entries))] if entries else []
    return replace(new, chapters=tuple(chapters), assignments=old.assignments | new.assignments)


def _interleaved[T: (Chapter, ExerciseEntry)](old: Sequence[T], new: Sequence[T]) -> list[T]:
    """All of `new` in its order, and each item that only `old` has behind its old neighbour."""
    items, at = list(new), 0
    for item in old:
        ids = [other.id for other in items]
        if item.id not in ids:
            items.insert(at, item)
        at = ids.index(item.id) + 1 if item.id in ids else at + 1
    return items


def update(course: Course, source: Course) -> Changes:
    if (course.manifest.title, course.handout) != (source.manifest.title, source.handout):
        kind = "handout" if course.handout else "course"
        raise FirstfitError(
            f"{source.root} is not a copy of this {kind}. Name one with --from DIR."
        )
    wanted = fresh_exercises(source.select())
    if course.handout:  # next week's may need its own engine, and holds none of last week's work
        engine = [*source.files("engine"), *source.root.glob("start.py")]
        wanted |= copies(source, engine) | material(source)
        wanted[MANIFEST] = manifest_text(_joined(course.manifest, source.manifest))
    else:
        wanted |= material(source)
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
