"""What a panel says about the learner's functions, when not all is well with them."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from firstfit.course.course import Exercise
from firstfit.course.phrases import in_words
from firstfit.labs.functions import LabFunction

# Where the learner's code is kept, which decides what they should do next.
Where = Literal["files", "notebook", "browser", "reference"]


class Notice(Struct, frozen=True):
    kind: Literal["fault", "waiting", "credit"]
    lines: tuple[str, ...]  # each may have `code` in it
    code: str = ""  # the learner's line, after its place


def notices(functions: Sequence[LabFunction], where: Where, *, drawn: bool) -> list[Notice]:
    found = []
    for fault in dict.fromkeys(function.fault for function in functions if function.fault):
        code = f"{fault.place}  {fault.place.code}".strip() if fault.place else ""
        found.append(Notice("fault", (fault.evidence, fault.advice), code))
    waiting = [f for f in functions if f.exercise and not f.written]
    # One that has a fault is spoken of already, and an endless loop would be waited for again.
    told = [f.exercise for f in functions if f.fault or not f.written]
    for function in functions:
        if (exercise := function.exercise) and exercise not in told and where != "reference":
            told.append(exercise)
            if function.work.fails_its_check(exercise):
                found.append(_failing(exercise, where))
    if waiting:
        found.append(_waiting(waiting, where))
    if absent := [f.name for f in functions if not f.exercise]:
        part = "Part of this panel" if drawn else "This panel"
        sentence = f"{part} needs {_listed(absent)}, which this copy of the course leaves out."
        found.append(Notice("waiting", (sentence,)))
    if functions and not found:
        whose = "the reference" if where == "reference" else "your"
        return [Notice("credit", (f"Worked out by {whose} {_listed(f.name for f in functions)}.",))]
    return found


def _failing(exercise: Exercise, where: Where) -> Notice:
    step = {
        "files": f"run `firstfit check {exercise.id}`",
        "notebook": "run its check cell",
    }.get(where, "open that exercise and press Check")
    return Notice(
        "fault",
        (
            f"Your `{exercise.id}` does not pass its check yet.",
            f"So this picture may be wrong, and differ from the answers above. To see why, {step}.",
        ),
    )


def _waiting(functions: list[LabFunction], where: Where) -> Notice:
    names = _listed(function.name for function in functions)
    homes = [function.exercise for function in functions if function.exercise]
    if where == "notebook":  # after a restart, a written answer is as unknown as an unwritten one
        step = f"Write and run the cells for {_listed(e.id for e in homes)}, then this cell again."
        restarted = "If you have restarted the notebook, run those cells again."
        return Notice("waiting", (f"Not run yet: {names}.", f"{step} {restarted}"))
    places = _listed(e.file if where == "files" else e.id for e in homes)
    return Notice("waiting", (f"Not written yet: {names}.", f"To see more, open {places}."))


def _listed(names: Iterable[str]) -> str:
    return in_words(f"`{name}`" for name in dict.fromkeys(names))
