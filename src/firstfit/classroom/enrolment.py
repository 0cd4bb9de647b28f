"""Who is to be graded. A path that holds no class is refused before any result is touched."""

from pathlib import Path

from msgspec.structs import replace

from firstfit.classroom.batch import STUDENTS, WITHDRAWN
from firstfit.course import Course, Exercise
from firstfit.errors import FirstfitError
from firstfit.intake import ClassListing, Handin, find_handins, read_handin


def keep_apart(work: Path, out: Path) -> None:
    work, out = work.resolve(), out.resolve()
    if work == out or any(work.is_relative_to(out / part) for part in (STUDENTS, WITHDRAWN)):
        raise FirstfitError(f"Results would be written over {work}. Choose another --out.")


def find_class(
    work: Path, out: Path, course: Course, exercises: list[Exercise], assignment: str | None
) -> ClassListing:
    listing = find_handins(work, course, assignment)
    if out.resolve().is_relative_to(work.resolve()):
        listing = _without(out.resolve(), work.resolve(), listing)
    if not listing.handins:
        raise FirstfitError(
            f"There are no hand-ins in {work}. It should be an LMS's download, or hold a folder, "
            "zip, notebook or script for each student. For one student, use `firstfit grade`."
        )
    submissions = (read_handin(handin, course, exercises) for handin in listing.handins)
    if not any(submission.answers for submission in submissions):
        first = listing.handins[0]
        notes = "".join(
            f"\n{first.id}: {n}" for n in read_handin(first, course, exercises).notes[:1]
        )
        raise FirstfitError(
            f"No hand-in in {work} has a readable answer to any of these exercises. "
            f"Check the download, and --only or --assignment.{notes}"
        )
    return listing


def _without(out: Path, work: Path, listing: ClassListing) -> ClassListing:
    handins = tuple(h for h in listing.handins if not _place(h).is_relative_to(out))
    # A lone zip or folder beside the results may be one student, or may hold the whole class.
    lone = len(handins) == 1 and listing.layout == "folders"
    if lone or any(out.is_relative_to(_place(handin)) for handin in handins):
        raise FirstfitError(f"{out} lies among the hand-ins. Choose an --out outside {work}.")
    ours = f"{out.relative_to(work).as_posix()}/"
    strays = tuple(stray for stray in listing.strays if not stray.startswith(ours))
    return replace(listing, handins=handins, strays=strays)


def _place(handin: Handin) -> Path:
    return next((Path(e.holder) for e in handin.entries if isinstance(e.holder, str)), Path("-"))
