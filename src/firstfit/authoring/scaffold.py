"""`firstfit new`: the files of an exercise, and its entry in course.yaml."""

import ast
import keyword
import re
import textwrap
from pathlib import Path
from typing import Any

import yaml

from firstfit.authoring.markers import names_tested, with_markers
from firstfit.course.course import ANSWERS, HIDDEN, MANIFEST, VISIBLE, load_course
from firstfit.course.manifest import FORMAT, ID_PATTERN
from firstfit.course.stubs import BEGIN, answers_in, make_stub
from firstfit.errors import FirstfitError
from firstfit.files import write_atomically
from firstfit.releases.companions import companions, read_python
from firstfit.releases.layout import write_new
from firstfit.reports.jinja import fill

_RESERVED = ("data", "reference", "rng", "expect", "points", "sizes", "small_numbers", "np")
Pair = tuple[Path, Path]  # a solution and its tests


def scaffold(root: Path, name: str, chapter: str | None, pair: Pair | None = None) -> list[str]:
    """Returns the files that an author should read. With no `pair`, they are an example."""
    course = load_course(root) if (root / MANIFEST).exists() else None
    chapters = [c.id for c in course.manifest.chapters] if course else []
    chapter = chapter or (chapters or ["basics"])[-1]
    for word in (name, chapter):
        if not re.match(ID_PATTERN, word) or keyword.iskeyword(word) or word in _RESERVED:
            raise FirstfitError(f"{word!r} cannot be an id. Choose one such as word_length.")
    exercises = course.exercises if course else {}
    if name in (*exercises, *chapters, chapter) or chapter in exercises:
        raise FirstfitError(f"The id {chapter if chapter in exercises else name!r} is taken.")
    if course:
        course.require_solutions()
    if pair:
        solution, graders = _existing(name, *pair)
        entry = f"- id: '{name}'\n  title: '{name.replace('_', ' ').capitalize()}'\n  points: 10\n"
    else:
        solution, entry = (fill(__file__, file, id=name) for file in ("solution.py", "entry.yaml"))
        graders = {f: fill(__file__, f, id=name).encode() for f in (VISIBLE, HIDDEN, ANSWERS)}
    files = {
        f"solutions/{chapter}/{name}.py": solution.encode(),
        f"exercises/{chapter}/{name}.py": make_stub(solution, name).encode(),
    } | {f"graders/{chapter}/{name}/{file}": content for file, content in graders.items()}
    manifest = _with_entry(root / MANIFEST, entry, chapter, chapters)
    write_new(root, files)
    write_atomically(root / MANIFEST, manifest)
    return [*(file for file in files if pair or not file.startswith("exercises/")), MANIFEST]


def _existing(name: str, solution: Path, tests: Path) -> tuple[str, dict[str, bytes]]:
    """The solution with its markers, and the tests, unchanged, with the files that they need."""
    needed = companions(tests, [tests.parent], {f"{name}.py", solution.name, VISIBLE, HIDDEN})
    graders = {path.relative_to(tests.parent).as_posix(): path.read_bytes() for path in needed}
    if ANSWERS in graders:
        raise FirstfitError(f"{tests} uses {ANSWERS}, a name that is kept for known answers.")
    text, _ = read_python(solution)
    trees = [ast.parse(read_python(path)[0]) for path in (tests, *needed) if path.suffix == ".py"]
    if BEGIN not in text:
        text = with_markers(text, names_tested(trees, name))
    if not answers_in(make_stub(text, str(solution))):
        raise FirstfitError(
            f"{tests} imports nothing that {solution} defines. The tests must import the answer "
            f"by the exercise's id: `from {name} import ...` or `import {name}`."
        )
    return text, {HIDDEN: tests.read_bytes()} | graders


def _with_entry(path: Path, entry: str, chapter: str, chapters: list[str]) -> str:
    """The entry is put into the text, so that the author's comments and layout stay."""
    if chapter not in chapters:
        entry = f"- id: {chapter}\n  title: The chapter's title\n  exercises:\n" + textwrap.indent(
            entry, " " * 4
        )
    if not path.exists():
        return f"format: {FORMAT}\ntitle: The course's title\n\nchapters:\n" + textwrap.indent(
            entry, "  "
        )
    text = path.read_text("utf-8-sig")
    sequence = _child(yaml.compose(text, yaml.SafeLoader), "chapters")
    if chapter in chapters:
        sequence = _child(sequence.value[chapters.index(chapter)], "exercises")
    if sequence.flow_style:
        raise FirstfitError(
            f"{path}: write the list on line {sequence.start_mark.line + 1} with dashes."
        )
    lines = text.splitlines()
    column, end = sequence.start_mark.column, sequence.start_mark.line + 1
    for number, line in enumerate(lines[end:], end + 1):
        if line[: column + 1].isspace() or line.startswith(" " * column + "- "):
            end = number if line.strip() else end
        elif line.strip() and not line.lstrip().startswith("#"):
            break
    return "\n".join(
        [*lines[:end], textwrap.indent(entry, " " * column).rstrip(), *lines[end:], ""]
    )


def _child(mapping: Any, key: str) -> Any:
    return next(value for name, value in mapping.value if name.value == key)
