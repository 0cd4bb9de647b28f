"""What students get: stubs and visible checks, with no solution, hidden check or mistake's code."""

from pathlib import Path

from msgspec.structs import replace

from firstfit.checks.graders import load_checks
from firstfit.course.course import (
    ANSWERS,
    HIDDEN,
    MANIFEST,
    RECORDED_MISTAKES,
    VISIBLE,
    Course,
    Exercise,
)
from firstfit.course.libraries import own_requirements, require_installed
from firstfit.explain.mistakes import record_mistakes
from firstfit.releases.companions import CONFTEST, companions, used_part
from firstfit.releases.engine import WHEEL_NAME, engine_wheel, start_script
from firstfit.releases.layout import (
    Files,
    copies,
    fresh_exercises,
    manifest_text,
    workspace,
    write_new,
)
from firstfit.sandbox.workers import settings_for


def release(course: Course, exercises: list[Exercise], folder: Path) -> str:
    """Like every target's `release`, this returns what to tell the instructor."""
    write_new(folder, handout(course, exercises))
    return f"Give {folder} to your students. They begin with: python start.py"


def handout(course: Course, exercises: list[Exercise]) -> Files:
    return (
        public_course(course, exercises)
        | workspace(course, exercises, handout=True)
        | {"start.py": start_script().read_bytes(), f"engine/{WHEEL_NAME}": engine_wheel()}
    )


def public_course(course: Course, exercises: list[Exercise]) -> Files:
    """The least that loads as a course and can check these exercises."""
    require_installed(exercises)  # their checks are run, to record the known mistakes
    files = fresh_exercises(exercises, "stubs") | {MANIFEST: _manifest(course, exercises)}
    visible = [path for exercise in exercises for path in _visible_files(exercise)]
    files |= copies(course, [*course.public_data(exercises), *course.files("labs"), *visible])
    conftests = sorted({p for p in visible if p.name == CONFTEST}, key=lambda p: -len(p.parts))
    users = [
        p.read_text("utf-8", "replace") for p in {*visible} - {*conftests} if p.suffix == ".py"
    ]
    for path in conftests:  # the innermost first, since it may use an outer one's fixtures
        users.append(used_part(path, "\n".join(users)))
        files[path.relative_to(course.root).as_posix()] = users[-1].encode()
    for exercise in exercises:
        name = (exercise.graders / RECORDED_MISTAKES).relative_to(course.root).as_posix()
        checks = load_checks(exercise, seed=0, hidden=False)
        files[name] = record_mistakes(exercise, checks, settings_for(course.limits))
    return files


def _visible_files(exercise: Exercise) -> list[Path]:
    path = exercise.graders / VISIBLE
    if not path.is_file():
        return []
    return [path, *companions(path, path.parents[:3], {HIDDEN, ANSWERS}, handout=True)]


def _manifest(course: Course, exercises: list[Exercise]) -> bytes:
    ids = {exercise.id for exercise in exercises}
    chapters = []
    for chapter in course.manifest.chapters:
        entries = [
            replace(
                entry,
                builds_on=tuple(name for name in entry.builds_on if name in ids),
                requires=own_requirements(course.exercises[entry.id]),
            )
            for entry in chapter.exercises
            if entry.id in ids
        ]
        if entries:
            chapters.append(replace(chapter, exercises=tuple(entries)))
    assignments = {
        name: members
        for name in course.manifest.assignments
        if ids.issuperset(members := tuple(e.id for e in course.select(assignment=name)))
    }
    manifest = replace(
        course.manifest, chapters=tuple(chapters), assignments=assignments, handout=True
    )
    whole = len(ids) == len(course.exercises)
    return manifest_text(manifest if whole else replace(manifest, ending=""))
