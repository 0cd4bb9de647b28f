"""The reports that `check` and `grade` write for a CI service."""

from __future__ import annotations

import importlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from firstfit.commands.options import FILE
from firstfit.reports.ci_log import in_github_actions

if TYPE_CHECKING:
    from collections.abc import Callable

    from firstfit.course.course import Course, Exercise
    from firstfit.judge.result import Result

Wanted = dict[str, Path]  # by option
_MODULES = {
    "junit": "firstfit.reports.junit",
    "gradescope": "firstfit.integrations.gradescope.results",
}


def report_options[F: Callable[..., Any]](command: F) -> F:
    for name, what in (("gradescope", "Gradescope's results.json"), ("junit", "JUnit XML")):
        option = click.option(f"--{name}", type=FILE, metavar="FILE", help=f"Also write {what}.")
        command = option(command)
    return command


def clear_reports(*ours: Path, **files: Path | None) -> Wanted:
    """Remove the reports asked for, so that an old mark does not survive a run that fails.

    `ours` are the other files that the command writes.
    """
    wanted = {name: path for name, path in files.items() if path}
    taken = {path.resolve() for path in ours}
    for name, path in wanted.items():
        suffix = ".xml" if name == "junit" else ".json"
        # As in `check --junit exercises/ch1/answer.py`, where the file's name was left out.
        if path.exists() and path.suffix.lower() != suffix:
            raise click.UsageError(f"--{name} would write over {path}. Name a {suffix} file.")
        if path.resolve() in taken:
            raise click.UsageError(f"{path} is a file of --out. Give --{name} another.")
    for path in wanted.values():
        path.unlink(missing_ok=True)
    return wanted


def write_reports(
    wanted: Wanted,
    course: Course,
    result: Result,
    work: Path,
    hints_seen: Callable[[Exercise], int] = lambda _: 0,
) -> None:
    """`work` is the folder that the result's paths start from."""
    from firstfit.files import write_atomically

    for name, path in wanted.items():
        report = importlib.import_module(_MODULES[name])
        write_atomically(path, report.render(course, result))
    if not in_github_actions():
        return
    from firstfit.integrations.github import job_report

    workspace = Path(os.environ.get("GITHUB_WORKSPACE", "."))
    click.echo(job_report.annotations(result, work, workspace), nl=False)
    hints = {
        exercise.id: exercise.entry.hints[seen]
        for exercise in course.exercises.values()
        if (seen := hints_seen(exercise)) < len(exercise.entry.hints)
    }
    with open(os.environ.get("GITHUB_STEP_SUMMARY") or os.devnull, "ab") as file:
        file.write(job_report.summary(course.manifest.title, result, hints).encode())
