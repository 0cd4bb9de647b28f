"""Grading: what a run means for the mark, and what to tell the learner."""

import contextlib
import warnings
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

import msgspec
import numpy as np

from firstfit.checks.cases import Case
from firstfit.checks.check_runs import Attempt, CheckRun, CheckRunner
from firstfit.checks.failed_tests import NoCall
from firstfit.checks.graders import Check, forget_modules, load_checks
from firstfit.course.course import Course, Exercise
from firstfit.course.libraries import not_installed
from firstfit.explain import accidents, failures
from firstfit.explain.feedback import Feedback
from firstfit.explain.mistakes import diagnose, load_mistakes
from firstfit.explain.observations import Observed
from firstfit.judge import causes, evidence, questions
from firstfit.judge.exercise_runs import ExerciseRun, ExerciseRunner
from firstfit.judge.readings import Readings
from firstfit.judge.result import CheckResult, ExerciseResult, Result, Status, total
from firstfit.sandbox.wire import Outcome
from firstfit.sandbox.workers import Workers, settings_for
from firstfit.source.places import printable
from firstfit.source.program import Program
from firstfit.source.submission import Submission

if TYPE_CHECKING:
    from firstfit.judge.repairs import Repair, Repairs
    from firstfit.judge.tracer import Tracer

PRACTICE_SEED = 0  # one's own work meets the same cases each time, so a failure stays put
_NOT_FOUND = "No answer to this exercise was found in what was handed in."
_NO_EXAMPLES = (
    "Python can load your answer. This exercise has no examples, so whether it is right is "
    "checked only when you hand it in."
)


class Judge:
    """Grades any number of submissions on one seed. The caller closes `workers`.

    Where students may hand in again after reading their feedback, set `resubmissions`. The cases
    that give the marks are then never shown, so they cannot be collected. With `marks_only`, no
    failing call is followed line by line.
    """

    def __init__(
        self,
        course: Course,
        workers: Workers,
        seed: int = PRACTICE_SEED,
        *,
        resubmissions: bool = False,
        marks_only: bool = False,
    ) -> None:
        self.course, self.workers, self.seed = course, workers, seed
        self.resubmissions, self.marks_only = resubmissions, marks_only
        self.settings = settings_for(course.limits)
        self._runner = ExerciseRunner(workers, course.limits)
        self._readings = Readings(course, self._runner, self.check_runners)
        self._check_runners: dict[tuple[Exercise, int], list[CheckRunner]] = {}
        self.mistakes = cache(lambda exercise: load_mistakes(exercise, self.settings))

    def check_runners(self, exercise: Exercise, seed: int | None = None) -> list[CheckRunner]:
        """The exercise's checks. They are made again only if a run has left state in them."""
        key = exercise, self.seed if seed is None else seed
        if any(runner.has_changed() for runner in self._check_runners.get(key, ())):
            del self._check_runners[key]
            forget_modules(exercise.root)
        if key not in self._check_runners:
            self._check_runners[key] = [CheckRunner(check) for check in load_checks(*key)]
        return self._check_runners[key]

    def grade(self, submission: Submission, exercises: Iterable[Exercise]) -> Result:
        return total([self.grade_exercise(submission, e) for e in exercises], submission.notes)

    def grade_exercise(self, submission: Submission, exercise: Exercise) -> ExerciseResult:
        return self.examine(submission, exercise)[0]

    def examine(
        self, submission: Submission, exercise: Exercise
    ) -> tuple[ExerciseResult, ExerciseRun | None]:
        """The result, and the run behind it if any code ran."""
        if exercise.id in submission.refused:
            return held(exercise, submission.refused[exercise.id]), None
        if exercise.id not in submission.answers:
            some = submission.answers or submission.modules or submission.notes
            said = Feedback(evidence=_NOT_FOUND if some else "Nothing was handed in.")
            return unmarked(exercise, "not_started", said), None
        program = Program(exercise, submission)
        if not program.is_written and (reason := causes.too_long(program)):
            return held(exercise, reason), None
        if exercise.entry.written and program.is_begun:
            return questions.written(program, unmarked(exercise, "passed", Feedback())), None
        if cause := causes.why_unwritten(program, self.course):
            return unmarked(exercise, "error", cause), None
        if program.untouched:
            return unmarked(exercise, "not_started", _invitation(program)), None
        if lacking := not_installed(exercise):
            return held(exercise, lacking), None
        # Graders and known mistakes meet odd values on purpose.
        with warnings.catch_warnings(), np.errstate(all="ignore"):
            warnings.simplefilter("ignore")
            exercise_run = self._readings.run(program)
            result = self._conclude(exercise_run)
            result = causes.with_causes(result, exercise_run, self.course, self._alone)
            if refusal := questions.refused(result, exercise_run.program):
                return refusal, None
            if exercise.variables and exercise_run.loaded and not result.held:
                return questions.with_variables(
                    result, exercise_run, self.fresh_workers(), self.resubmissions
                )
            return result, exercise_run

    def repair(self, result: ExerciseResult, run: ExerciseRun | None) -> "Repair | None":
        """A proven repair of what `examine` found wrong. Give the verdict first: this is slower."""
        if (
            result.status == "passed"
            or result.held
            or not (run and run.loaded)
            or run.loaded.missing
        ):
            return None
        with contextlib.suppress(Exception):  # the verdict stands, whatever becomes of the search
            return self.repairs.find(run.program, named=bool(result.mistake))
        return None

    @cached_property
    def repairs(self) -> "Repairs":
        from firstfit.judge.repairs import Repairs  # a right answer does not pay for it

        return Repairs(self, PRACTICE_SEED)

    @cached_property
    def _tracer(self) -> "Tracer":
        from firstfit.judge.tracer import Tracer

        return Tracer()

    def _observe(
        self, run: ExerciseRun, case: Case | None, outcome: Outcome | None
    ) -> Observed | None:
        run.shown = case
        if self.marks_only or not case or case.function in run.program.exercise.variables:
            return None
        worker = self._runner.one_fresh_worker(run.program)
        return self._tracer.observe(worker, run.program, case, outcome)

    def fresh_workers(self) -> Workers:
        return self._runner.fresh_workers()

    def _alone(self, exercise: Exercise, work: Submission) -> ExerciseResult:
        """The verdict on one of the files that an answer imports."""
        alone = msgspec.structs.replace(work, answers={exercise.id: work.modules[exercise.id]})
        return self._conclude(self._readings.run(Program(exercise, alone)))

    def _conclude(self, exercise_run: ExerciseRun) -> ExerciseResult:
        exercise = exercise_run.program.exercise
        status, mistake, said = self._explain(exercise_run)
        notes = (
            exercise_run.notes
            if status == "error"
            else exercise_run.load_notes + exercise_run.notes
        )
        printed = said.printed + exercise_run.printed
        if len(printed) >= self.settings.output_chars:
            printed = printed[: self.settings.output_chars] + "\n[the rest is cut off]"
        said = msgspec.structs.replace(said, printed=printable(printed.replace("\r\n", "\n")))
        result = unmarked(exercise, status, said)
        if exercise_run.held:
            return msgspec.structs.replace(result, held=exercise_run.held)
        if not exercise_run.check_runs and not exercise_run.halt:
            return result
        checks = [runner.check for runner in self.check_runners(exercise)]
        marks = _marks(exercise, checks, exercise_run.check_runs)
        score = sum(mark.score for mark in marks)
        if status != "passed" and all(mark.passed for mark in marks):
            # Examples earn nothing, but code that fails one is wrong, and must not get full marks.
            score -= min((mark.score for mark in marks), default=0)
        score = max(0, min(score, result.max_score - 0.01))  # one of very many checks rounds to 0
        examples = [run for run in exercise_run.check_runs if not run.check.hidden]
        if status == "passed" and not any(check.size for check in checks):
            notes = [*notes, _NO_EXAMPLES]
        return msgspec.structs.replace(
            result,
            score=result.max_score if status == "passed" else round(score, 2),
            mistake=mistake,
            checks=marks,
            examples_passed=sum(check_run.passes for check_run in examples),
            examples=sum(check.size for check in checks if not check.hidden),
            notes=tuple(notes),
        )

    def _explain(self, exercise_run: ExerciseRun) -> tuple[Status, str | None, Feedback]:
        program, failure = exercise_run.program, exercise_run.failure
        if exercise_run.halt:
            return self._for_halt(exercise_run)
        assert exercise_run.loaded
        missing = [
            name for name in program.exercise.functions if name in exercise_run.loaded.missing
        ]
        raised = failure and failure.outcome.raised
        lacking = {*missing, raised.name} if raised else set(missing)
        if cause := failures.for_top_level(program, exercise_run.loaded, lacking):
            return "error", None, cause
        if missing or not exercise_run.check_runs:
            function = next(iter(missing or program.exercise.functions))
            return "error", None, accidents.missing_function(program, function)
        if exercise_run.held and failure is None:
            return "error", None, Feedback(evidence=exercise_run.held)
        if failure is None or exercise_run.failed is None:
            achieved = (said for run in exercise_run.check_runs for said in run.achievements)
            return "passed", None, Feedback(evidence=printable("\n".join(achieved)))
        mistake = diagnose(self.mistakes(program.exercise), exercise_run.check_runs, failure)
        advice = mistake.advice if mistake else ""
        if isinstance(failure.case, NoCall) and failure.complaint:
            where = program.place_of_function(failure.case.function)
            said = Feedback("", printable(failure.complaint.text), advice, where)
        elif shown := self._failure_to_show(program, exercise_run.failed):
            seen = self._observe(exercise_run, shown.case, shown.outcome)
            said = failures.for_failure(program, shown, advice, seen)
        else:
            said = failures.withheld(program, exercise_run.failed.check.title, "went wrong", advice)
        return "failed", mistake.name if mistake and mistake.advice == said.advice else None, said

    def _failure_to_show(self, program: Program, check_run: CheckRun) -> Attempt | None:
        if not check_run.check.hidden:  # the examples run before any hidden case
            return check_run.failure
        workers, failure = self.fresh_workers(), check_run.failure
        seed = self.seed + self.resubmissions  # seeds are hashed, so the next says nothing of this

        def unused() -> CheckRunner:
            hidden = (r for r in self.check_runners(program.exercise, seed) if r.check.hidden)
            return next(runner for runner in hidden if runner.check.name == check_run.check.name)

        if self.resubmissions:
            failure = evidence.spare_failure(workers, program, check_run, unused())
        return evidence.failure_alone(workers, program, failure, unused()) if failure else None

    def _for_halt(self, exercise_run: ExerciseRun) -> tuple[Status, None, Feedback]:
        """A wrong answer that came quickly, on a smaller case, says more than the halt does."""
        program, halt, limits = exercise_run.program, exercise_run.halt, self.course.limits
        assert halt
        check = self.check_runners(program.exercise)[len(exercise_run.check_runs)].check
        did, advice = accidents.limit_reached(halt.stopped, limits)
        failed = exercise_run.failed or evidence.failure_before(
            self.fresh_workers(), program, halt, check
        )
        if failed and (shown := self._failure_to_show(program, failed)):
            exercise_run.notes.append(f"A later call {did}.")
            seen = self._observe(exercise_run, shown.case, shown.outcome)
            return "failed", None, failures.for_failure(program, shown, "", seen)
        if check.hidden and self.resubmissions:
            return "error", None, failures.withheld(program, check.title, did, advice)
        if check.hidden:
            halt = evidence.halt_alone(self.fresh_workers(), program, halt)
        is_loop = halt.stopped.reason in ("cpu", "wall", "loop", "memory")
        seen = self._observe(exercise_run, halt.case, None) if is_loop else None
        return "error", None, failures.for_halt(program, halt, limits, seen)


def _marks(
    exercise: Exercise, checks: list[Check], check_runs: list[CheckRun]
) -> tuple[CheckResult, ...]:
    hidden = [check for check in checks if check.hidden]
    passed = {run.check.name for run in check_runs if run.check.hidden and not run.failure}
    unit = exercise.entry.points / (sum(check.weight for check in hidden) or 1)
    # The running total is rounded, so that the checks add up: 0.67, 0.66 and 0.67 make 2.
    totals = [round(unit * so_far, 2) for so_far in accumulate(c.weight for c in hidden)]
    worths = (round(after - before, 2) for before, after in pairwise([0, *totals]))
    parts = [(c.title, c.name in passed, worth) for c, worth in zip(hidden, worths, strict=True)]
    return tuple(CheckResult(title, ok, worth * ok, worth) for title, ok, worth in parts)


def unmarked(exercise: Exercise, status: Status, said: Feedback) -> ExerciseResult:
    """A result with no points."""
    most = 0.0 if exercise.handout else float(exercise.entry.points)
    title = exercise.entry.title
    return ExerciseResult(exercise.id, status, 0.0, most, None, said.message, title, said)


def held(exercise: Exercise, reason: str) -> ExerciseResult:
    """No verdict could be reached, so a person must mark it."""
    said = Feedback(evidence=printable(reason))
    return msgspec.structs.replace(unmarked(exercise, "error", said), held=said.evidence)


def _invitation(program: Program) -> Feedback:
    function = next(iter(program.exercise.functions))
    where = program.place_of_function(function)
    gap = (
        "`...`"
        if "NotImplementedError" not in program.exercise.stub
        else "`raise NotImplementedError`"
    )
    advice = f"Read the lesson, then replace {gap} with your answer."
    return Feedback(advice=advice, place=msgspec.structs.replace(where, code=""))
