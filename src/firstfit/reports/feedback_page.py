"""One student's feedback.html."""

import html

from firstfit.classroom.rows import Row
from firstfit.course import Course
from firstfit.result import Result


def render(course: Course, row: Row, result: Result) -> str:
    return "".join(f"<pre>{html.escape(e.message)}</pre>" for e in result.exercises)
