"""A course on disk: its exercises, and where each one's files are."""

import ast
import difflib
import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from importlib.util import decode_source
from pathlib import Path

from firstfit.course import stubs
from firstfit.course.manifest import (
    Chapter,
    ExerciseEntry,
    Limits,
    Manifest,
    ManifestError,
    read_manifest,
)
from firstfit.errors import FirstfitError

MANIFEST = "course.yaml"
VISIBLE, HIDDEN, ANSWERS = "test_visible.py", "test_hidden.py", "answers.py"
RECORDED_MISTAKES = "mistakes.json"
_JOINED_PATH = re.compile(r"""["']?\s*/\s*f?["']""")  # data / "pictures" / "a.png"


@dataclass(frozen=True, eq=False)
class Exercise:
    root: Path
    chapter: Chapter
    entry: ExerciseEntry
    handout: bool
    requires: tuple[str, ...] = ()  # the course's libraries, the chapter's and its own

    @property
    def id(self) -> str:
        return self.entry.id

    @property
    def file(self) -> str:
        """The learner's file, from the course's root, as messages show it."""
        return f"exercises/{self.chapter.id}/{self.id}.py"

    @property
    def path(self) -> Path:
        return self.root / self.file

    @property
    def original(self) -> Path:
        """The solution or, in a handout, a spare copy of the stub."""
        folder = "stubs" if self.handout else "solutions"
        return self.root / folder / self.chapter.id / f"{self.id}.py"

    @cached_property
    def originals(self) -> list[Path]:
        """`original`, and those of its kind that it imports, directly or not."""
        found, others = [self.original], sorted(self.original.parents[1].glob("*/*.py"))
        for user in found:
            lines = re.findall(r"(?m)^\s*(?:from|import) .*", user.read_text("utf-8", "replace"))
            words = re.findall(r"\w+", " ".join(lines))
            found += [other for other in others if other.stem in words and other not in found]
        return found

    @property
    def story(self) -> Path:
        """The chapter's README, if it has one."""
        return self.original.with_name("README.md")

    @property
    def story_copy(self) -> Path:
        return self.path.with_name("README.md")

    @cached_property
    def graders(self) -> Path:
        return self.root.joinpath("graders", self.chapter.id, self.id)

    @property
    def required_files(self) -> list[Path]:
        """With those that it may do without, where it has them."""
        names = (VISIBLE, RECORDED_MISTAKES) if self.handout else (VISIBLE, HIDDEN, ANSWERS)
        paths = [self.graders / name for name in names if not self.entry.written]
        return [self.original, *(path for path in paths if path.name == HIDDEN or path.is_file())]

    @cached_property
    def original_text(self) -> str:
        try:
            return decode_source(self.original.read_bytes())
        except (SyntaxError, ValueError):
            raise FirstfitError(f"{self.original}: this is not UTF-8 text.") from None

    @cached_property
    def stub(self) -> str:
        stub, forbid = stubs.make_stub(self.original_text, str(self.original)), self.entry.forbid
        return stubs.stating(stub, forbid) if forbid and not self.handout else stub

    @cached_property
    def answers(self) -> dict[str, ast.stmt]:
        """The functions, classes and variables that the learner writes, as the stub has them."""
        try:
            found = stubs.answers_in(self.stub)
        except SyntaxError as error:
            raise FirstfitError(f"{self.original}: its stub is not Python: {error.msg}") from None
        if not found:
            problem = f"put the body of a function between {stubs.BEGIN} and {stubs.END}"
            raise FirstfitError(f"{self.original}: {problem}, or ask for a variable: name = ...")
        blanks = [name for name, node in found.items() if stubs.blank_variable(node)]
        for name in self.entry.choices.keys() - blanks:
            raise FirstfitError(f"{self.original}: a choice needs the line `{name} = ...`")
        if self.entry.written and not len(found) == len(blanks) == 1:
            problem = "a written answer is one line, `name = ...`, with nothing else to write"
            raise FirstfitError(f"{self.original}: {problem}")
        return found

    @cached_property
    def functions(self) -> dict[str, ast.FunctionDef]:
        """Every answer as it is called. Calling a variable, with no arguments, gives its value."""
        return {name: stubs.signature(name, node) for name, node in self.answers.items()}

    @cached_property
    def classes(self) -> list[str]:
        return [name for name, node in self.answers.items() if isinstance(node, ast.ClassDef)]

    @cached_property
    def variables(self) -> list[str]:
        return [name for name, node in self.answers.items() if stubs.blank_variable(node)]

    @cached_property
    def skeletons(self) -> frozenset[str]:
        """The stubs that come with some code, so that only a comparison shows them untouched."""
        nodes = self.answers.values()
        return frozenset(stubs.outline_text(n) for n in nodes if not stubs.is_unwritten(n))

    def kind_of(self, name: str) -> str:
        if name in self.classes:
            return "class"
        return "variable" if name in self.variables else "function"


@dataclass(frozen=True, eq=False)
class Course:
    root: Path
    manifest: Manifest

    @property
    def limits(self) -> Limits:
        return self.manifest.limits

    @property
    def handout(self) -> bool:
        """A handout has the visible checks only, and no solutions."""
        return self.manifest.handout

    def require_solutions(self) -> None:
        if self.handout:
            raise FirstfitError(
                f"{self.root} is a handout, with no solutions or hidden checks. "
                "Use `firstfit check` for your own work, or name the full course with --course."
            )

    @cached_property
    def exercises(self) -> dict[str, Exercise]:
        return {
            entry.id: Exercise(
                self.root,
                chapter,
                entry,
                self.handout,
                (*self.manifest.requires, *chapter.requires, *entry.requires),
            )
            for chapter in self.manifest.chapters
            for entry in chapter.exercises
        }

    def exercise(self, name: str) -> Exercise:
        """Look one up by its id or the path of its file."""
        stem = Path(name).stem
        if stem not in self.exercises:
            raise unknown("exercise", name, self.exercises)
        return self.exercises[stem]

    def select(self, names: Iterable[str] = (), assignment: str | None = None) -> list[Exercise]:
        """The named exercises and chapters, or an assignment, in course order. Default: all."""
        chapters = {c.id: tuple(e.id for e in c.exercises) for c in self.manifest.chapters}
        if assignment is not None:
            assignments = chapters | self.manifest.assignments
            if assignment not in assignments:
                raise unknown("assignment", assignment, assignments)
            names = assignments[assignment]
        wanted: set[str] = set()
        for name in names:
            wanted.update(chapters.get(Path(name).name) or [self.exercise(name).id])
        return [e for e in self.exercises.values() if not wanted or e.id in wanted]

    def files(self, *folders: str) -> list[Path]:
        """The authored files under these folders, without caches and editors' droppings."""
        return [
            path
            for folder in folders
            for path in sorted((self.root / folder).rglob("*"))
            if path.is_file()
            and not any(
                p.startswith((".", "__pycache__")) for p in path.relative_to(self.root).parts
            )
        ]

    def public_data(self, exercises: Iterable[Exercise]) -> list[Path]:
        """The files in data/ that a stub, visible check or lab of these exercises names.

        Any other may be an answer key, so it is in no release and no worker can read it.
        """
        exercises = list(exercises)
        labs = {path.stem: path for path in self.files("labs") if path.suffix == ".py"}
        files = self.files("data")
        # Every check of one's own work comes through here, so most texts are ruled out cheaply.
        words = {path.relative_to(self.root).parts[1] for path in files}
        texts = [e.stub for e in exercises if any(word in e.original_text for word in words)]
        texts += [
            (e.graders / VISIBLE).read_text("utf-8", "replace")
            for e in exercises
            if (e.graders / VISIBLE).is_file()
        ]
        waiting = [name for e in exercises for name in (e.chapter.lab, e.chapter.project)]
        while waiting:
            if lab := labs.pop(waiting.pop() or "", None):
                texts.append(lab.read_text("utf-8", "replace"))
                waiting += re.findall(r"from \.(?: import )?(\w+)", texts[-1])
        texts = [text for text in texts if any(word in text for word in words)]
        text = _JOINED_PATH.sub("/", "\n".join(texts))
        return [p for p in files if _is_named(p.relative_to(self.root), text)]

    def fingerprints(self, exercises: Iterable[Exercise]) -> dict[str, str]:
        """For each exercise, a hash of all that its mark depends on in the course."""
        own = {exercise.graders for exercise in self.exercises.values()}
        common = hashlib.sha256(repr(self.limits).encode())
        for path in self.files("graders", "data"):
            if path.parent not in own:
                common.update(path.read_bytes())
        hashes = {}
        for exercise in exercises:
            digest = common.copy()
            digest.update(
                repr((exercise.entry.title, exercise.entry.points, exercise.requires)).encode()
            )
            if any(
                rules := (exercise.entry.forbid, exercise.entry.choices, exercise.entry.written)
            ):
                digest.update(repr(rules).encode())
            for path in [*exercise.originals, *self.files(str(exercise.graders))]:
                digest.update(path.read_bytes())
            hashes[exercise.id] = digest.hexdigest()
        return hashes


def _is_named(path: Path, text: str) -> bool:
    """As `data/a.csv` or `"a.csv"`; a whole folder, only as `data/pictures`."""
    paths = "|".join(re.escape(p.as_posix()) for p in (path, *path.parents[:-2]))
    quoted = re.escape(path.relative_to("data").as_posix())
    named = re.compile(rf"""\b(?:{paths})/?(?![\w/-]|\.\w)|["']{quoted}["']""")
    word = path.parts[1]
    return any(named.search(line) for line in text.split("\n") if word in line)


def unknown(kind: str, name: str, known: Iterable[str]) -> FirstfitError:
    choices = list(known)
    close = difflib.get_close_matches(Path(name).stem.lower(), choices, n=1)
    if close:
        advice = f"Did you mean {close[0]}?"
    else:
        advice = f"Choose from: {', '.join(choices)}." if choices else "This course has none."
    return FirstfitError(f"There is no {kind} called {name!r}. {advice}")


def load_course(root: Path) -> Course:
    root = root.resolve()
    path = root / MANIFEST
    if not path.is_file():
        raise FirstfitError(f"{root} is not a course: it has no {MANIFEST}.")
    course = Course(root, read_manifest(path))
    for c, chapter in enumerate(course.manifest.chapters):
        for e, entry in enumerate(chapter.exercises):
            for needed in course.exercises[entry.id].required_files:
                if not needed.is_file():
                    problem = f"`{entry.id}` needs {needed.relative_to(root)}, which is missing"
                    raise ManifestError(path, ("chapters", c, "exercises", e), problem)
    return course
