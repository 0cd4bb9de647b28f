import sys
from pathlib import Path
from typing import Any

import click

from firstfit.commands.grading import WORK, grading_options, prepare


@click.command("grade-class")
@click.argument("handins", metavar="DIR_OR_ZIP", type=WORK)
@grading_options
def command(handins: Path, out: Path, jobs: int | None, **options: Any) -> None:
    """Mark a class: a folder of hand-ins, or an LMS's download."""
    import msgspec

    from firstfit.classroom.batch import grade_handins
    from firstfit.classroom.run_record import Graded, save_run
    from firstfit.intake import find_handins
    from firstfit.workers import cores

    marking, record = prepare(handins, out, **options)
    listing = find_handins(handins, marking.course)
    graded = grade_handins(marking, listing.handins, out, jobs or cores())
    with click.progressbar(
        graded, len(listing.handins), "Grading", show_pos=True, file=sys.stderr
    ) as bar:
        rows = sorted(bar, key=lambda row: row.id)
    marks = {row.id: Graded(row.hash, row.score) for row in rows}
    save_run(out, msgspec.structs.replace(record, course=marking.fingerprints, submissions=marks))
