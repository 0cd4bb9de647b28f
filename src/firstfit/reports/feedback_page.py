"""One student's feedback.html."""

import html

from firstfit.classroom.rows import Row
from firstfit.course import Course
from firstfit.result import ExerciseResult, Result
from firstfit.templating import fill


def exercise_html(result: ExerciseResult) -> str:
    """One exercise's feedback as a fragment that needs no style sheet, for a notebook too."""
    return fill("exercise.html", result=result)


def render(course: Course, row: Row, result: Result) -> str:
    return "".join(f"<pre>{html.escape(e.message)}</pre>" for e in result.exercises)
