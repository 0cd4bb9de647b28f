"""Gradescope's results.json, with one test for each exercise."""

import msgspec

from firstfit.course import Course
from firstfit.reports.plain import feedback, notes, overall
from firstfit.result import Result


def render(course: Course, result: Result) -> bytes:
    tests = [
        {
            "name": f"{exercise.id}: {exercise.title}",
            "score": exercise.score,
            "max_score": exercise.max_score,
            "status": "passed" if exercise.status == "passed" else "failed",
            "output": feedback(exercise),
            "extra_data": {"id": exercise.id, "mistake": exercise.mistake},
        }
        for exercise in result.exercises
    ]
    document = {
        "score": result.score,
        "output": f"{course.manifest.title}\n{overall(result)}\n{notes(result)}".strip(),
        "output_format": "text",  # the default would render a student's HTML
        "test_output_format": "text",
        "test_name_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "extra_data": {"format": result.format},
        "tests": tests,
    }
    return msgspec.json.format(msgspec.json.encode(document), indent=1) + b"\n"
