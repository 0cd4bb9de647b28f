import contextlib
from pathlib import Path

import click

from firstfit.commands.options import course_option, local_course


@click.command("check")
@click.argument("ids", nargs=-1)
@course_option
def command(ids: tuple[str, ...], course_dir: Path | None) -> int:
    """Check your work: the exercises or chapters named, or all."""
    from firstfit.learning.practice import Practice
    from firstfit.reports.terminal import width
    from firstfit.result import total

    course = local_course(course_dir)
    exercises = course.select(ids)
    with contextlib.closing(Practice(course)) as practice:
        click.echo(practice.check(exercises, width()))
    result = total(list(practice.results.values()))
    return 0 if result.passed else 1
