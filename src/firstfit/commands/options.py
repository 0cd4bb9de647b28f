"""Options that several commands share, and what they stand for."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from firstfit.course.location import bundled_course, course_around
from firstfit.errors import FirstfitError

if TYPE_CHECKING:
    from firstfit.course.course import Course, Exercise

FOLDER = click.Path(file_okay=False, path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)

course_option = click.option(
    "--course",
    "course_dir",
    type=FOLDER,
    metavar="DIR",
    help="The course's folder. Default: the course around the working directory.",
)
jobs_option = click.option(
    "--jobs", type=click.IntRange(min=1), metavar="N", help="Processes to use. Default: all cores."
)


def selection_options[F: Callable[..., Any]](command: F) -> F:
    only = click.option("--only", metavar="ID,ID", help="Just these exercises or chapters.")
    assignment = click.option("--assignment", metavar="NAME", help="An assignment in course.yaml.")
    return only(assignment(command))


def selected(course: Course, only: str | None, assignment: str | None) -> list[Exercise]:
    if only is not None and assignment is not None:
        raise click.UsageError("Give --only or --assignment, not both.")
    names = (only or "").replace(",", " ").split()
    if only is not None and not names:
        raise click.UsageError("--only names no exercise.")
    return course.select(names, assignment)


def local_course(course_dir: Path | None) -> Course:
    from firstfit.course.course import load_course

    root = course_dir or course_around(Path.cwd())
    if root is None:
        raise FirstfitError(
            "There is no course here. Go to your course's folder, "
            "or make one with: firstfit init my-course"
        )
    return load_course(root)


def default_course_root() -> Path:
    """For the commands that fall back to the bundled course."""
    root = course_around(Path.cwd()) or bundled_course()
    if root is None:
        raise FirstfitError("There is no course here, or in this firstfit. Name one with --course.")
    return root
