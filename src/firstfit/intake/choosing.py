"""Which file answers which exercise."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from firstfit.course import Course, Exercise
from firstfit.intake import names, outlines
from firstfit.intake.records import Unreadable
from firstfit.intake.scripts import defined_in, owners
from firstfit.submission import Source, Submission

_MOST_NOTES = 20
_IMPORT = re.compile(r"import\b.*|from[ \t]+[\w.]+")
_NO_FAULTS: Mapping[str, str] = {}


@dataclass(frozen=True, eq=False)
class _File:
    source: Source
    named: str | None  # the exercise that it is named after
    strength: int
    functions: set[str]  # the course's functions that it seems to define
    outliner: outlines.Outliner

    @cached_property
    def outline(self) -> outlines.Outline:
        return self.outliner.outline(self.source)

    @cached_property
    def module(self) -> tuple[str, bool]:
        """The name to import it by, if any, and whether that is its name to the letter."""
        stem, kind = names.split(self.source.path.rpartition("/")[2])
        name = names.module_name(stem)
        return (name if kind == "script" and name.isidentifier() else ""), name == stem

    def strength_for(self, exercise: Exercise) -> int:
        return self.strength if self.named == exercise.id else names.UNNAMED

    def written(self, exercise: Exercise) -> int:
        """How many of the exercise's functions it has, not counting untouched stubs."""
        return sum(name in self.outline for name in exercise.functions)

    def essence(self, exercise: Exercise) -> set[outlines.Statement]:
        return outlines.essence(self.outline, exercise.functions)


def choose(
    sources: Iterable[Source],
    course: Course,
    exercises: Iterable[Exercise],
    faults: Mapping[str, str] = _NO_FAULTS,
    notes: Iterable[str] = (),
) -> Submission:
    """`faults` says, by path, why other files could not be read."""
    outliner = outlines.Outliner()
    files = [_describe(source, course, outliner) for source in sources]
    rivals: dict[str, list[_File]] = defaultdict(list)
    for file in files:
        for id in {owners(course)[name] for name in file.functions} | {file.named or ""}:
            rivals[id].append(file)
    blocked: dict[str | None, str] = {}
    for path, fault in faults.items():
        named, strength = names.claim(path, course)
        blocked.setdefault(named, fault)
        # `mae and mse.ipynb` may have held any answer.
        if strength == names.RENAMED and names.split(path)[1] in ("notebook", "zip"):
            blocked.setdefault(None, fault)

    # A PDF beside the code is ordinary. It is mentioned only where it stands in for an answer.
    unread = [fault for path, fault in faults.items() if not path.lower().endswith(names.DOCUMENTS)]
    chosen, refused, remarks = {}, {}, [*notes, *unread]
    for exercise in exercises:
        obstacle = blocked.get(exercise.id) or blocked.get(None)
        try:
            if best := _best(rivals[exercise.id], exercise, obstacle):
                chosen[exercise.id] = best
                remarks += _passed_over(rivals[exercise.id], best, exercise)
        except Unreadable as error:
            refused[exercise.id] = str(error)
            remarks.append(str(error))
    modules = _modules(files, chosen)
    remarks += _unused(files, chosen, modules)
    if not files and not faults:
        remarks.append("This hand-in has no .py or .ipynb file of the student's own.")
    remarks = list(dict.fromkeys(remarks))
    if len(remarks) > _MOST_NOTES:
        remarks[_MOST_NOTES:] = [f"There are {len(remarks) - _MOST_NOTES} more notes like these."]
    answers = {id: file.source for id, file in chosen.items()}
    return Submission(answers, refused, modules, tuple(remarks))


def _describe(source: Source, course: Course, outliner: outlines.Outliner) -> _File:
    defined = {name for cell in source.cells for name in defined_in(cell.text)}
    named, strength = names.claim(source.path, course)
    if named and len(defined) > 1:  # what a stub comes with is not the student's work
        exercise = course.exercises[named]
        defined -= defined_in(exercise.stub) - exercise.functions.keys()
    return _File(source, named, strength, defined & owners(course).keys(), outliner)


def _best(rivals: list[_File], exercise: Exercise, fault: str | None) -> _File | None:
    """Work beats no work, then the better name wins, then the fuller answer."""
    # A loose name such as `mae_plots.py` does not outweigh holding another exercise's answer.
    rivals = [
        file
        for file in rivals
        if file.strength_for(exercise) > names.RENAMED
        or not file.functions
        or not file.functions.isdisjoint(exercise.functions)
    ]
    if len(rivals) == 1 and fault is None:
        return rivals[0]
    claims = {
        file: (file.strength_for(exercise), count)
        for file in rivals
        if (count := file.written(exercise))
        and (file.strength_for(exercise) > names.RENAMED or file.functions)
    }
    if not claims:
        if fault is not None:
            raise Unreadable(fault)
        # The judge will say what is missing, from the file most likely to be an attempt.
        return max(rivals, key=lambda f: (f.strength_for(exercise), not f.functions), default=None)
    strongest = max(claims.values())
    first, *others = (file for file, claim in claims.items() if claim == strongest)
    for other in others:
        if other.essence(exercise) != first.essence(exercise):
            both = f"{first.source.path} and {other.source.path}"
            raise Unreadable(f"{both} hold different answers to {exercise.id}. Hand in only one.")
    return first


def _passed_over(rivals: list[_File], best: _File, exercise: Exercise) -> list[str]:
    return [
        f"{file.source.path} has another answer to {exercise.id}; {best.source.path} was graded."
        for file in rivals
        if file is not best
        and file.named in (None, exercise.id)
        and not file.functions.isdisjoint(exercise.functions)
        and file.written(exercise)
        and file.essence(exercise) != best.essence(exercise)
    ]


def _modules(files: list[_File], chosen: dict[str, _File]) -> dict[str, Source]:
    """Of two files with one name, the one beside an answer; an answer goes by its exercise's id."""
    homes = {file.source.path.rpartition("/")[0] for file in chosen.values()}

    def preference(file: _File) -> tuple[int, bool, bool]:
        return file.strength, file.source.path.rpartition("/")[0] in homes, file.module[1]

    modules: dict[str, Source] = {}
    for file in sorted(files, key=preference, reverse=True):
        if file.module[0]:
            modules.setdefault(file.module[0], file.source)
    return modules | {id: file.source for id, file in chosen.items() if file.named == id}


def _unused(files: list[_File], chosen: dict[str, _File], modules: dict[str, Source]) -> list[str]:
    """Code that is for no exercise and that nothing imports may be an answer gone astray."""
    spare = [file for file in files if not file.functions and file.strength < names.EXACT]
    spare = [file for file in spare if file not in chosen.values() and file.source.cells]
    if not spare:
        return []
    lines = (line for f in files for cell in f.source.cells for line in _IMPORT.findall(cell.text))
    imported = {word for line in lines for word in re.findall(r"\w+", line)}
    return [
        f"{file.source.path} was not used: it defines no exercise's function."
        for file in spare
        if file.module[0] not in imported or modules[file.module[0]].cells != file.source.cells
    ]
