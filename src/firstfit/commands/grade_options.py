"""What `grade` and `grade-class` share."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from firstfit.commands import options
from firstfit.errors import FirstfitError

if TYPE_CHECKING:
    from firstfit.course.course import Course

WORK = click.Path(exists=True, path_type=Path)


def grading_options[F: Callable[..., Any]](command: F) -> F:
    for option in (
        options.course_option,
        click.option("--unconfined", is_flag=True, help="Run the code with your own rights."),
        click.option("--marks-only", is_flag=True, help="Skip repairs, traces and the oral check."),
        options.jobs_option,
        click.option(
            "--seed",
            type=int,
            metavar="N",
            help="What the hidden cases are drawn from. Default: OUT's own, or a new one.",
        ),
        options.selection_options,
        click.option(
            "--out",
            type=options.FOLDER,
            default="firstfit-results",
            metavar="OUT",
            show_default=True,
            help="The folder for the results.",
        ),
    ):
        command = option(command)
    return command


def course_to_grade_with(work: Path, course_dir: Path | None) -> Course:
    """Graders are trusted code, so one that came with the work is never picked up by default."""
    from firstfit.source.places import printable

    root = (course_dir or options.default_course_root()).resolve()
    paths = (work.resolve(), Path(os.path.abspath(work)))  # the second, in case it is a link
    if not course_dir and any(p.is_relative_to(root) or root.is_relative_to(p) for p in paths):
        raise FirstfitError(
            f"The course at {root} and the work at {work} lie one inside the other, so the "
            "graders may have come with the work.\nTo check your own work, use `firstfit check`. "
            "To grade with a course that you trust, name it with --course DIR."
        )
    course = options.local_course(root)
    course.require_solutions()
    click.echo(printable(f"Course: {course.manifest.title} ({course.root})"))
    return course
