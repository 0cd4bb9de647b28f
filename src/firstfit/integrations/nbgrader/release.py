"""A course folder for nbgrader: new, or one that an instructor has already."""

import hashlib
import json
import re
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from firstfit.course.course import MANIFEST, Course, Exercise
from firstfit.course.libraries import pip_words
from firstfit.errors import FirstfitError
from firstfit.files import read_stored, write_atomically
from firstfit.integrations.nbgrader import CONFIG_LINE
from firstfit.integrations.nbgrader.cells import (
    CHECKS_SUFFIX,
    PRIVATE,
    Json,
    dumps,
    name_of,
    refuse_newer_notebook,
    role,
    text_of,
)
from firstfit.integrations.nbgrader.source_notebook import build_notebook
from firstfit.releases.engine import WHEEL_NAME, engine_wheel, zipped
from firstfit.releases.handout import public_course
from firstfit.releases.layout import Files, copies, material
from firstfit.reports.jinja import fill

FORMAT = 1
CONFIG, RECORD = "nbgrader_config.py", f"{PRIVATE}/released.json"
_CONFIGURED = re.compile(rb"(?m)^[^#\n]*firstfit\.notebooks\.configure\(")


class Record(msgspec.Struct):
    """What earlier releases wrote. Whatever differs from it is the instructor's own."""

    format: int
    title: str
    hashes: dict[str, str] = {}  # by path, or by path#cell


@dataclass
class Plan:
    folder: Path
    record: Record
    files: Files = field(default_factory=dict)
    kept: list[str] = field(default_factory=list)

    def may_replace(self, key: str, present: bytes | None, new: bytes) -> bool:
        ours = present is None or _hash(present) in (self.record.hashes.get(key), _hash(new))
        if ours:
            self.record.hashes[key] = _hash(new)
        else:
            self.kept.append(key)
        return ours

    def add(self, name: str, content: bytes) -> None:
        path = self.folder / name
        present = path.read_bytes() if path.exists() else None
        if self.may_replace(name, present, content) and present != content:
            self.files[name] = content

    def add_notebook(self, name: str, notebook: Json) -> None:
        """Bring our cells up to date, and keep what the instructor added, edited or deleted."""
        path, fresh = self.folder / name, notebook["cells"]
        known = {key for key in self.record.hashes if key.startswith(f"{name}#")}
        if not path.exists():
            notebook, known = notebook | {"cells": []}, set()
        elif not (notebook := _read_ours(path)):
            raise FirstfitError(
                f"Nothing was written: {path} is there already, and is not a notebook that "
                "firstfit wrote. Move it, or choose another folder."
            )
        before, cells, at = dumps(notebook), notebook["cells"], -1
        for cell in fresh:
            key, names = f"{name}#{name_of(cell)}", list(map(name_of, cells))
            if name_of(cell) in names:
                at = names.index(name_of(cell))
                present = _essence(cells[at])
                if self.may_replace(key, present, _essence(cell)) and present != _essence(cell):
                    cells[at] = cell
            elif key not in known and self.may_replace(key, None, _essence(cell)):
                cells.insert(at := at + 1, cell)
        if dumps(notebook) != before:
            self.files[name] = dumps(notebook).encode()


def release(course: Course, exercises: list[Exercise], folder: Path) -> str:
    plan = Plan(folder, _read_record(folder, course))
    assignments = _assignments(course, exercises)
    for name, members in assignments.items():
        plan.add_notebook(f"source/{name}/{name}.ipynb", build_notebook(course, name, members))
        # One file, since nbgrader copies it for every student at every step.
        plan.add(f"source/{name}/{name}{CHECKS_SUFFIX}", zipped(public_course(course, members)))
        for path, content in copies(course, course.public_data(members)).items():
            if any(path in exercise.stub for exercise in members):
                plan.add(f"source/{name}/{path}", content)
    if course.root != (folder / PRIVATE / "course").resolve():
        for name, content in material(course).items():
            plan.add(f"{PRIVATE}/course/{name}", content)
    plan.add(WHEEL_NAME, engine_wheel())
    config = folder / CONFIG
    if not config.exists():
        # A course that has no such file has its id elsewhere, which this one would override.
        course_id = "" if (folder / "source").exists() else _course_id(folder)
        plan.files[CONFIG] = fill(
            __file__, "config.py", course_id=course_id, line=CONFIG_LINE
        ).encode()
    plan.files[RECORD] = msgspec.json.format(msgspec.json.encode(plan.record))
    for name, content in plan.files.items():
        write_atomically(folder / name, content)
    return fill(
        __file__,
        "released.txt",
        folder=folder,
        names=list(assignments),
        wheel=WHEEL_NAME,
        libraries=pip_words(exercises),
        kept=plan.kept,
        line="" if _CONFIGURED.search(config.read_bytes()) else CONFIG_LINE,
    ).rstrip()


def _assignments(course: Course, exercises: list[Exercise]) -> dict[str, list[Exercise]]:
    """The assignment in course.yaml that is just these exercises, or else one for each chapter."""
    for name in course.manifest.assignments:
        if course.select(assignment=name) == exercises:
            return {name: exercises}
    chapters: dict[str, list[Exercise]] = {}
    for exercise in exercises:
        chapters.setdefault(exercise.chapter.id, []).append(exercise)
    return chapters


def _read_record(folder: Path, course: Course) -> Record:
    path, title = folder / RECORD, course.manifest.title
    record = read_stored(path, Record, FORMAT, "Restore it, or delete it.") or Record(FORMAT, title)
    if record.title != title:
        raise FirstfitError(
            f"Nothing was written: {folder} is marked with the course {record.title!r}, and this "
            f"{MANIFEST} says {title!r}. If they are the same course, change the title in {path}."
        )
    return record


def _read_ours(path: Path) -> Json:
    try:
        notebook: Json = json.loads(path.read_bytes())
        ours = any(name_of(cell).startswith("firstfit-") for cell in notebook["cells"])
    except (ValueError, KeyError, TypeError, AttributeError):
        return {}
    refuse_newer_notebook(notebook, path)
    return notebook if ours else {}


def _essence(cell: Json) -> bytes:
    """What an instructor can edit, without what Jupyter changes when it runs or saves a cell."""
    return f"{float(role(cell, 'points') or 0)} {text_of(cell['source'])}".encode()


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


def _course_id(folder: Path) -> str:
    return re.sub(r"[^A-Za-z0-9]+", "_", folder.resolve().name).strip("_") or "firstfit"
