"""A repair of a wrong answer: found by the search, proven by the judge, and put into words."""

import ast
import contextlib
import gc
import warnings
from dataclasses import dataclass
from functools import cache, partial
from itertools import takewhile
from typing import TYPE_CHECKING

import numpy as np
from msgspec.structs import replace

from firstfit.checks.cases import Case
from firstfit.checks.check_runs import CheckRunner
from firstfit.course.course import ANSWERS, Exercise
from firstfit.course.libraries import requirements
from firstfit.explain.answer_functions import functions_of, with_spare_functions, with_texts
from firstfit.explain.bench import WorkerBench
from firstfit.explain.borrowed_edits import Piece, pieces_of, usable
from firstfit.explain.candidate import Candidate, Texts
from firstfit.explain.edits import WORDS
from firstfit.explain.likeness import Phrases, phrases_of
from firstfit.explain.mistakes import answers_of, diagnose
from firstfit.explain.search import BUDGET, DEAR, Search
from firstfit.judge.result import ExerciseResult
from firstfit.judge.runs import run_program
from firstfit.sandbox.in_process import TrustedWorkers
from firstfit.sandbox.workers import Workers
from firstfit.source.forbidden import first_use
from firstfit.source.places import Place, place
from firstfit.source.program import Program
from firstfit.source.submission import Cell, Source, Submission

if TYPE_CHECKING:
    from firstfit.judge.judge import Judge

_MOST_CHARACTERS = 10_000  # in the functions that an answer uses
_MANY_STEPS = 3000  # a case on which the reference takes these is left to the proof
_GLANCE = 0.3  # seconds, for a partly mended program that may never end
_COUNTS = (
    "One small change makes",
    *(f"{n} small changes make" for n in ("Two", "Three", "A few")),
)
_ALONE = " Even with the rest mended: "  # what follows is proven of that program, not of this one


@dataclass(frozen=True)
class Slip:
    kind: str  # a key of WORDS
    places: list[Place]
    advice: str  # the author's, if this slip by itself is a known mistake


@dataclass(frozen=True)
class Repair:
    slips: list[Slip]
    source: Source  # mended, so it may hold pieces of the reference: never for a student
    passes: str  # "every check", or in a handout "every example"

    @property
    def lines(self) -> tuple[int, ...]:
        return tuple(sorted({where.line or 0 for slip in self.slips for where in slip.places}))

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(sorted({slip.kind for slip in self.slips}))

    @property
    def sentence(self) -> str:
        """It is made of fixed words, the author's advice and the learner's own lines."""
        parts = {}
        several_cells = len({slip.places[0].cell for slip in self.slips}) > 1
        for slip in self.slips:
            first, *others = slip.places
            cell = f' of the cell "{first.cell_name}"' if several_cells else ""
            said = f"Line {first.line}{cell}, `{first.code}`: {WORDS[slip.kind]}."
            if also := ", ".join(str(where.line) for where in others):
                said += f" The same goes for line{'s' * (len(others) > 1)} {also}."
            parts[said] = said + (_ALONE + slip.advice if slip.advice else "")
        count = _COUNTS[min(len(parts), len(_COUNTS)) - 1]
        return "\n".join([f"{count} your code pass {self.passes}.", *parts.values()])

    def news(self, result: ExerciseResult) -> str:
        """The sentence, unless the result names the one mistake that there is."""
        if not result.mistake:
            return self.sentence
        others = {slip.advice for slip in self.slips} - {"", result.feedback.advice}
        return self.sentence.replace(_ALONE + result.feedback.advice, "") if others else ""

    def added_to(self, result: ExerciseResult) -> ExerciseResult:
        """The same marks, with what the learner may know of the repair."""
        news = self.news(result)
        advice = "\n".join(filter(None, (result.feedback.advice, news)))
        said = replace(result.feedback, advice=advice, lines=self.lines, edits=self.kinds)
        return replace(result, feedback=said, message=f"{result.message}\n{news}".rstrip())

    @property
    def text(self) -> str:
        """The mended file, or a notebook's code cells one after another."""
        text = ""
        for cell in (cell for cell in self.source.cells if cell.text):
            gap = cell.first_line - 1 - text.count("\n") if cell.number is None else 2 * bool(text)
            text += "\n" * gap + cell.text
        return text


class Repairs:
    """The search meets the cases of a few fixed seeds, and never those that give marks.

    A hostile answer can choose which candidate passes, and so spell out what it has seen in the
    numbers of the lines. The marking seed has one say: whether the repair is shown at all.
    """

    def __init__(self, judge: "Judge", practice_seed: int) -> None:
        self.judge = judge
        self.seeds = [s for s in range(practice_seed, practice_seed - 6, -1) if s != judge.seed][:5]
        self.seed = self.seeds[0]
        self._found: dict[object, Candidate | None] = {}
        self._pieces, self._steps = cache(_pieces_for), cache(self._steps_of_reference)
        self._phrases = cache(_phrases_for)

    def find(self, program: Program, named: bool = False) -> Repair | None:
        """An answer whose mistake is `named` is explained already, so it gets a shorter search."""
        program = with_spare_functions(program)
        exercise, functions = program.exercise, functions_of(program)
        if not 0 < sum(len(function.text) for function in functions.values()) < _MOST_CHARACTERS:
            return None
        begun = {name.partition(".")[0] for name, part in functions.items() if not part.is_empty}
        if ({name.partition(".")[0] for name in functions} & exercise.functions.keys()) - begun:
            return None  # all that could be added is the answer itself
        if named and self._is_slow(exercise):
            return None
        theirs = (s for _, statements in program.siblings.values() for s in statements)
        texts = [f.text for f in functions.values()] + [
            s.text for s in (*program.runnable, *theirs)
        ]
        with warnings.catch_warnings(), np.errstate(all="ignore"):
            warnings.simplefilter("ignore")
            if (key := (exercise, named, *texts)) not in self._found:
                self._found[key] = self._search(program, BUDGET // 4 if named else BUDGET)
            return self._proven(program, found) if (found := self._found[key]) else None

    def _is_slow(self, exercise: Exercise) -> bool:
        """Whether one check costs about as much as a short search."""
        return bool(requirements([exercise])) and self._steps(exercise)[1] > 20 * DEAR

    def _proven(self, program: Program, found: Candidate) -> Repair | None:
        """The judge itself must pass the mended text, as it would a hand-in."""
        exercise, functions = program.exercise, functions_of(program)
        mended, slips = with_texts(program, found.changed), []
        if self.judge.grade_exercise(mended.submission, exercise).status != "passed":
            return None
        for (slip, name, kind), lines in (places := found.places()).items():
            alone = found.with_only(slip) if len(places) > 1 else None
            advice = self._advice(with_texts(program, alone.changed)) if alone else ""
            cell, above = functions[name].cell, functions[name].line - 1
            slips.append(
                Slip(kind, [place(program.source, cell, above + n) for n in sorted(lines)], advice)
            )
        slips.sort(key=lambda slip: (slip.places[0].cell or 0, slip.places[0].line))
        return Repair(slips, mended.source, "every example" if exercise.handout else "every check")

    def _search(self, program: Program, budget: int) -> Candidate | None:
        exercise, (steps, price) = program.exercise, self._steps(program.exercise)
        with self._bench(self.judge.fresh_workers(), program) as bench:
            bench.needed.update(steps)
            bench.usual_price = price
            owners = [case.function for case in bench.cases]
            cases = {}
            for function in exercise.functions:
                own = [number for number, owner in enumerate(owners) if owner == function]
                quick = [number for number in own if steps.get(number, _MANY_STEPS) < _MANY_STEPS]
                quick.sort(key=lambda number: steps[number] // 300)
                cases[function] = quick if len(quick) > 5 else own
            text = "\n".join(cell.text for cell in program.source.cells)
            pieces = {name: usable(some, text) for name, some in self._pieces(exercise).items()}
            allowed = partial(_is_allowed, program)
            phrases = self._phrases(exercise)
            gc.disable()  # until the search is gone: it would look at every waiting edit
            try:
                return Search(bench.texts, cases, bench, pieces, phrases, allowed).repair(budget)
            finally:
                gc.enable()

    def _bench(self, workers: Workers, program: Program) -> contextlib.closing[WorkerBench]:
        texts = {name: function.text for name, function in functions_of(program).items()}
        cases, seconds = self._cases(program.exercise), self.judge.settings.cpu_seconds
        return contextlib.closing(WorkerBench(workers, program, texts, cases, seconds))

    def _cases(self, exercise: Exercise) -> list[Case | CheckRunner]:
        """The smallest first. Small ones come from more seeds, which rules out lucky edits."""
        cases: dict[object, Case] = {}
        for seed in self.seeds[: 1 if requirements([exercise]) else None]:
            for runner in self.judge.check_runners(exercise, seed):
                for case in runner.cases:
                    cases[case.call, bool(case.script.callbacks) and case.script] = case
            if exercise.handout or not 0 < sum(len(c.call) for c in cases.values()) < 25_000:
                break
        whole = [r for r in self.judge.check_runners(exercise, self.seed) if not r.cases]
        return [*sorted(cases.values(), key=lambda case: len(case.call)), *whole]

    def _steps_of_reference(self, exercise: Exercise) -> tuple[dict[int, int], int]:
        """By case, and a run's price. They tell quick cases, and when a loop will never end."""
        if exercise.handout:
            return {}, 10 * DEAR * bool(requirements([exercise]))
        with self._bench(TrustedWorkers(self.judge.settings), _reference(exercise)) as bench:
            bench.needed = dict.fromkeys(range(len(bench.cases)), _MANY_STEPS // 3)
            in_time = takewhile(
                lambda case: bench.work < 150_000 and (case < 2 or bench.price < 5 * DEAR),
                bench.needed,
            )
            runs = {case: bench.run([{}], [case])[0][0] for case in in_time}
        steps = {case: run.steps if run.grade == 1 else _MANY_STEPS for case, run in runs.items()}
        return steps, bench.price

    def _advice(self, program: Program) -> str:
        """What the author says of this program, if it behaves as a known mistake does."""
        mistakes = self.judge.mistakes(program.exercise)
        if not mistakes or self._is_slow(program.exercise):
            return ""
        checks = self.judge.check_runners(program.exercise, self.seed)
        share = min(0.99, _GLANCE / self.judge.settings.cpu_seconds)
        run = run_program(
            self.judge.fresh_workers(),
            program,
            lambda to, _: (check(to) for check in checks),
            share,
        )
        failure = next((done.failure for done in run.results if done.failure), None)
        mistake = diagnose(mistakes, run.results, failure) if failure and not run.halt else None
        return mistake.advice if mistake else ""


def _is_allowed(program: Program, changed: Texts) -> bool:
    return not program.exercise.entry.forbid or not first_use(with_texts(program, changed))


def _reference(exercise: Exercise) -> Program:
    source = Source(exercise.file, (Cell(exercise.original.read_text("utf-8")),))
    return Program(exercise, Submission({exercise.id: source}))


def _pieces_for(exercise: Exercise) -> dict[str, list[Piece]]:
    return {name: pieces_of(texts) for name, texts in _right_texts(exercise).items()}


def _phrases_for(exercise: Exercise) -> dict[str, list[Phrases]]:
    return {name: phrases_of(texts) for name, texts in _right_texts(exercise).items()}


def _right_texts(exercise: Exercise) -> dict[str, list[str]]:
    """By function. A handout has no reference to borrow from."""
    if exercise.handout:
        return {}
    texts = {name: [found.text] for name, found in functions_of(_reference(exercise)).items()}
    right = {answer.name: str(answer.of) for answer in answers_of(exercise) if not answer.advice}
    for node in ast.parse((exercise.graders / ANSWERS).read_bytes()).body if right else ():
        if isinstance(node, ast.FunctionDef) and node.name in right:
            texts.setdefault(right[node.name], []).append(ast.unparse(node))
    return texts
