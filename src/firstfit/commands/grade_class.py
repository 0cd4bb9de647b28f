import sys
from pathlib import Path

import click

from firstfit.commands.grading import WORK, course_to_grade_with, grading_options
from firstfit.commands.options import selected
from firstfit.errors import FirstfitError

GRADES, CLASS_PAGE = "grades.csv", "class.html"
IMPORTS = {suffix: f"lms-import{suffix}" for suffix in (".csv", ".tsv", ".txt", ".xls")}


@click.command("grade-class")
@click.argument("handins", metavar="DIR_OR_ZIP", type=WORK)
@click.option(
    "--roster",
    "export",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The LMS's gradebook export (Moodle: grading worksheet). A copy is filled in.",
)
@click.option("--column", metavar="NAME", help="The roster's column for the marks.")
@grading_options
def command(
    handins: Path,
    export: Path | None,
    column: str | None,
    out: Path,
    jobs: int | None,
    seed: int | None,
    only: str | None,
    assignment: str | None,
    unconfined: bool,
    course_dir: Path | None,
) -> None:
    """Mark a class: a folder of hand-ins, or an LMS's download."""

    import msgspec

    from firstfit.classroom.batch import grade_handins
    from firstfit.classroom.enrolment import find_class, keep_apart
    from firstfit.classroom.marking import Marking
    from firstfit.classroom.outcome import outcome_of
    from firstfit.classroom.roster import fill_in, open_roster, with_full_names
    from firstfit.classroom.run_record import Graded, open_run, save_run
    from firstfit.files import write_atomically
    from firstfit.reports import class_page, class_summary, grades_csv
    from firstfit.workers import cores

    if column is not None and export is None:
        raise click.UsageError("--column names a column of the --roster, so it needs one.")
    reports = [out / name for name in (*IMPORTS.values(), CLASS_PAGE, GRADES)]
    if export and any(path.exists() and path.samefile(export) for path in reports):
        raise FirstfitError(f"{export} would be written over. Give a fresh export from the LMS.")
    keep_apart(handins, out)
    course = course_to_grade_with(handins, course_dir)
    exercises = selected(course, only, assignment)
    listing = find_class(handins, out, course, exercises, assignment)
    roster = open_roster(export, column, listing.layout, listing.handins) if export else None
    click.echo(class_summary.opening(listing, exercises))

    for path in reports:  # an old mark must not survive a run that fails
        try:
            path.unlink(missing_ok=True)
        except PermissionError:
            raise FirstfitError(f"{path} cannot be replaced. Close it, if it is open.") from None
    record = open_run(out, seed)
    marking = Marking(course, exercises, record.seed, (handins, out), not unconfined)
    students = with_full_names(roster, listing.handins) if roster else listing.handins
    graded = grade_handins(marking, students, out, jobs or cores())
    if sys.stderr.isatty():
        with click.progressbar(
            graded, len(students), "Grading", show_pos=True, file=sys.stderr
        ) as bar:
            graded = iter(list(bar))
    outcome = outcome_of(marking, listing, graded, record, out)

    filled = fill_in(roster, outcome) if roster else None
    written = {"Class page": out / CLASS_PAGE, "Marks": out / GRADES}
    write_atomically(out / CLASS_PAGE, class_page.render(outcome, filled))
    write_atomically(out / GRADES, grades_csv.render(outcome))
    if export and filled:
        written["To import"] = out / IMPORTS.get(export.suffix.lower(), IMPORTS[".csv"])
        write_atomically(written["To import"], filled.content)
    marks = {row.id: Graded(row.hash, row.score) for row in outcome.rows}
    save_run(out, msgspec.structs.replace(record, course=marking.fingerprints, submissions=marks))
    click.echo(class_summary.closing(outcome, filled, written))
