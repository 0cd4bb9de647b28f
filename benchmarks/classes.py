"""A made-up class. No two files have the same text, and a quarter of the answers are wrong."""

import ast
import base64
import contextlib
import json
import random
import re
import zipfile
from pathlib import Path

from firstfit.authoring.answer_files import answer_file, submission_of
from firstfit.course.course import Course, Exercise
from firstfit.explain.mistakes import answers_of
from firstfit.judge.judge import Judge
from firstfit.sandbox.workers import own_workers

Answers = dict[str, str]  # one student's code, by exercise id
WRONG_SHARE = 0.25
PLOT_BYTES = 200_000
_SLIPS = {
    r" \+ ": " - ",
    r" - ": " + ",
    r" / ": " // ",
    r" \* ": " / ",
    r" <=? ": " > ",
    r" >=? ": " < ",
    r" == ": " != ",
    r"\b0\b": "1",
    r"\b[12]\b": "3",
    r"\bmin\b": "max",
    r"\b(mean|sum)\b": "max",
    r"\blen\((\w+)\)": r"len(set(\1))",
    r"(?m)return (.+)$": r"return round(\1, 1)",
}


def class_answers(
    course: Course, exercises: list[Exercise], students: int, unnamed_share: float = 0
) -> list[Answers]:
    """Each answer is one of the exercise's known ones, with the student's own variable names.

    That share of the wrong ones is instead a right one with slips that match no named mistake.
    """
    rng, slip_rng = random.Random(0), random.Random(1)
    known = {exercise: answers_of(exercise) for exercise in exercises}

    def drawn(exercise: Exercise, wrong: bool, rng: random.Random) -> str:
        answer = rng.choice([a for a in known[exercise] if (a.advice is not None) == wrong])
        return answer_file(exercise, answer, rng.choice(answer.forms))

    def unnamed(exercise: Exercise) -> str:
        while True:
            if "while" not in (right := drawn(exercise, False, slip_rng)):  # it might never end
                code = _with_slips(right, slip_rng)
                result = judge.grade_exercise(submission_of(exercise, code), exercise)
                if result.status == "failed" and not result.mistake:
                    return code

    def one(exercise: Exercise, student: int) -> str:
        code = drawn(exercise, wrong := rng.random() < WRONG_SHARE, rng)
        is_unnamed = wrong and slip_rng.random() < unnamed_share
        return _renamed(unnamed(exercise) if is_unnamed else code, student)

    with contextlib.closing(own_workers(course, exercises)) as workers:
        judge = Judge(course, workers, marks_only=True)
        return [{e.id: one(e, student) for e in exercises} for student in range(students)]


def _with_slips(code: str, rng: random.Random) -> str:
    for _ in range(rng.choice((1, 1, 2, 3))):
        places = [(found, new) for old, new in _SLIPS.items() for found in re.finditer(old, code)]
        found, new = rng.choice(places)
        code = code[: found.start()] + found.expand(new) + code[found.end() :]
    return code


def _renamed(code: str, student: int) -> str:
    tree = ast.parse(code)
    for function in [node for node in tree.body if isinstance(node, ast.FunctionDef)]:
        names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
        given = {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}
        own = {name.id for name in names if isinstance(name.ctx, ast.Store)} - given
        for name in names:
            name.id += f"_{student}" * (name.id in own)
        if not own:  # or a search for a repair could be shared with a classmate's
            function.body.insert(0, ast.Expr(ast.Constant(f"By student {student}.")))
    return f"# Student {student}\n{ast.unparse(tree)}\n"


def none_alike(answers: list[Answers]) -> list[Answers]:
    """The worst case: each function has a constant of its own, so no pass can be shared."""
    return [
        {id: re.sub(r"(?m)^def .*:$", rf"\g<0>\n    _ = {n}", code) for id, code in own.items()}
        for n, own in enumerate(answers)
    ]


def write_folders(folder: Path, exercises: list[Exercise], answers: list[Answers]) -> Path:
    """A folder for each student, with their edited stubs: the lesson, then their code."""
    for student, code in enumerate(answers):
        own = folder / f"student{student:04}"
        own.mkdir(parents=True)
        for exercise in exercises:
            lesson = exercise.stub.split('"""')[1]
            (own / f"{exercise.id}.py").write_text(f'"""{lesson}"""\n{code[exercise.id]}', "utf-8")
    return folder


def write_canvas_zip(path: Path, answers: list[Answers]) -> Path:
    """Notebooks as students leave them: magics, stray prints, scratch cells and large pictures."""
    rng = random.Random(1)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for student, code in enumerate(answers):
            cells = [
                _cell("%matplotlib inline\n!pip install numpy\nimport matplotlib.pyplot as plt")
            ]
            for name, text in code.items():
                picture = {"image/png": base64.b64encode(rng.randbytes(PLOT_BYTES)).decode()}
                plot = {"output_type": "display_data", "metadata": {}, "data": picture}
                cells += [
                    {
                        "cell_type": "markdown",
                        "metadata": {},
                        "source": f"## {name}\n" + "Notes. " * 99,
                    },
                    _cell(_with_a_print(text, student) if rng.random() < 0.2 else text),
                    _cell(f"shown = {name}(1, {student})\nplt.plot(shown)", [plot]),
                ]
            notebook = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
            name = f"student{student:04}_{1000 + student}_{5000 + student}_homework (1).ipynb"
            archive.writestr(name, json.dumps(notebook, indent=1))
    return path


def _with_a_print(code: str, student: int) -> str:
    tree = ast.parse(code)
    function = [node for node in tree.body if isinstance(node, ast.FunctionDef)][-1]
    function.body.insert(0, ast.parse(f"print('here', {student})").body[0])
    return ast.unparse(tree)


def _cell(source: str, outputs: list[dict] | None = None) -> dict:
    lines = source.splitlines(keepends=True)
    return {"cell_type": "code", "metadata": {}, "source": lines, "outputs": outputs or []}
