"""What a variable, a choice, a written answer and `forbid` add to a verdict."""

import ast
import inspect
import re

from msgspec.structs import replace

from firstfit.checks.cases import Script
from firstfit.checks.choices import option_of
from firstfit.checks.comparisons import Required
from firstfit.checks.display import show
from firstfit.course.phrases import in_words
from firstfit.explain import accidents
from firstfit.explain.feedback import Feedback
from firstfit.judge.exercise_runs import ExerciseRun
from firstfit.judge.result import ExerciseResult
from firstfit.judge.runs import run_cases
from firstfit.sandbox.workers import Workers
from firstfit.source.places import printable
from firstfit.source.program import Program

FOR_A_PERSON = "This is a written answer, which a person will read."
_QUOTED = re.compile(r"""(?s)[rRuU]?("{3}|'{3}|"|')(.*)\1""")
_LONGEST_WRITTEN = 50_000


def _is_own(program: Program) -> bool:
    return bool(program.submission.folder) or program.exercise.handout


def written(program: Program, blank: ExerciseResult) -> ExerciseResult:
    """The text is taken as it was typed and never run, so even a broken file is read by someone."""
    [name], broken = program.exercise.variables, program.broken
    text = broken.cell.text[max(broken.cell.text.rfind(f"\n{name}"), 0) :] if broken else ""
    for statement in program.statements:
        if name in statement.binds and not broken:
            typed = statement.text.partition("=")[2].strip() or statement.text
            quoted = _QUOTED.fullmatch(typed)
            if not (quoted or typed.startswith("(")):  # a name or a call: show what lies behind it
                typed = "\n".join(s.text for s in program.needed if not s.unwritten)
            earlier = f"{text}\n" if statement.kind is ast.AugAssign else ""
            text = earlier + (inspect.cleandoc(quoted[2]) if quoted else typed)
    where = replace(program.place_of_function(name), code="")
    if not text.strip():
        said = Feedback(advice=f"`{name}` is empty. Write between its quotes.", place=where)
        return blank.saying("not_started", said)
    cut = "\n[the rest is in the hand-in]" * (len(text) > _LONGEST_WRITTEN)
    result = replace(blank, written=printable(text.strip()[:_LONGEST_WRITTEN]) + cut)
    if not _is_own(program):
        said = Feedback(evidence=FOR_A_PERSON, place=where)
        return replace(result.saying("passed", said), held=FOR_A_PERSON)
    if broken:
        advice = f'Put all of your text between triple quotes: `{name} = r"""Your text."""`'
        return result.saying(
            "error", replace(accidents.syntax_error(program, broken), advice=advice)
        )
    said = Feedback(advice="Your answer is written. A person will read it and give the mark.")
    return replace(result.saying("passed", said), awaits="written", max_score=0)


def refused(result: ExerciseResult, program: Program) -> ExerciseResult | None:
    """The result of an answer that uses what is forbidden, or that may do so."""
    if not program.exercise.entry.forbid:
        return None
    from firstfit.source.forbidden import first_use

    use = first_use(program)
    if use is None or not (use.certain or result.status == "passed" or result.score):
        return None
    result = replace(result, score=0, checks=(), examples=0, examples_passed=0, held=None)
    if use.certain:
        what = {"loops": "a loop", "recursion": "recursion"}.get(use.name, f"`{use.name}`")
        evidence = f"Your answer uses {what}, which this exercise does not allow."
        advice = "It earns no points that way. Write that part without it."
        return result.saying("failed", Feedback("", evidence, advice, use.place))
    evidence = (
        f"Because of `{use.name}`, it is not clear whether your answer keeps to what is allowed."
    )
    advice = f"Write this line without `{use.name}`."
    return replace(result.saying("error", Feedback("", evidence, advice, use.place)), held=evidence)


def with_variables(
    result: ExerciseResult, run: ExerciseRun, workers: Workers, resubmissions: bool
) -> tuple[ExerciseResult, ExerciseRun | None]:
    """What is expected of a variable is its answer, so it is not shown while that could be used.

    The run is given back only if a repair or a trace of it would give nothing away.
    """
    program, exercise, failure = run.program, run.program.exercise, run.failure
    assert run.loaded
    wrong = failure.case.function if failure and result.status == "failed" else ""
    names = [n for n in exercise.variables if n == wrong or n in exercise.entry.choices]
    for name in set(names).intersection(run.loaded.missing):
        if (place := result.feedback.place) and place.code.startswith(name):
            said = replace(result.feedback, advice=_options(program, name))
            result = result.saying(result.status, said)
    names = [name for name in names if name not in run.loaded.missing]
    # A fresh worker has met no hidden case that it could have put into the value.
    cases = [Script().case(name, (), {}) for name in names]
    outcomes = run_cases(workers, program, cases).results if cases else []
    for name, outcome in zip(names, outcomes, strict=False):
        evidence, where = f"`{name}` is {show(outcome.value)}.", program.place_of_function(name)
        if name in exercise.entry.choices:
            if option := option_of(outcome.value, exercise.entry.choices[name]):
                later = " It is marked after you hand it in." * (exercise.handout or resubmissions)
                note = f"You chose {option} for `{name}`.{later}"
                result = replace(result, notes=(*result.notes, note)) if later else result
            elif result.status == "passed" or name == wrong:
                said = Feedback("", evidence, _options(program, name), where)
                result, wrong = result.saying("error", said), ""
        if name == wrong and failure and failure.complaint and run.failed:
            secret = run.failed.check.hidden and (resubmissions or _is_own(program))
            own_words = isinstance(failure.complaint, Required)
            unchanged = show(outcome.value) == show(failure.outcome.value)
            told = failure.complaint.text if not secret or (own_words and unchanged) else ""
            advice = printable(told) or f"This check does not hold: {run.failed.check.title}"
            result = result.saying("failed", Feedback("", evidence, advice, where))
    if exercise.handout and exercise.entry.choices and result.status == "passed":
        result = replace(result, awaits="answered")
    silent = wrong in exercise.variables or (exercise.entry.choices and resubmissions)
    return result, None if silent else run


def _options(program: Program, name: str) -> str:
    options = (f'"{option}"' for option in program.exercise.entry.choices[name])
    return f"Set `{name}` to {in_words(options, 'or')}, with the quotes."
