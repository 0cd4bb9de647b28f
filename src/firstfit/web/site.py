"""A course as a static site: the page, a file for each lesson, and what Python needs."""

import json
import re
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from firstfit.course.course import MANIFEST, Course, Exercise
from firstfit.course.libraries import requirements
from firstfit.course.manifest import Chapter
from firstfit.course.stubs import for_reading, split_lesson
from firstfit.labs.live import LiveLab, lab_names
from firstfit.releases.layout import Files, copies, fresh_exercises, material, write_new
from firstfit.reports.jinja import fill
from firstfit.sandbox.in_process import TrustedWorkers
from firstfit.sandbox.workers import settings_for
from firstfit.source.submission import Submission
from firstfit.web import runtime
from firstfit.web.browser.session import COURSE_ROOT, MANIFEST_AS_JSON
from firstfit.web.downloads import digest, library_names
from firstfit.web.lessons import lesson_html, paragraphs_html, sentence_html, story_html

Json = dict[str, Any]


def release(
    course: Course, exercises: list[Exercise], folder: Path, *, with_solutions: bool = False
) -> str:
    write_new(folder, site(course, exercises, with_solutions=with_solutions))
    holds = "the solutions and hidden checks, for anyone to read" if with_solutions else ""
    return (
        f"Put all of {folder} on any web host, and give your students its address.\n"
        f"It holds {holds or 'no solution or hidden check'}.\n"
        "To try it, run `python -m http.server --bind 127.0.0.1` in that folder."
    )


def site(course: Course, exercises: list[Exercise], *, with_solutions: bool) -> Files:
    """Each folder is named for its contents, so no browser ever mixes two releases."""
    chapters = _chapters(exercises)
    pages = {c.id: _chapter_pages(course, c, exercises, with_solutions) for c in chapters}
    lessons = {f"{p['id']}.json": _json(p) for group in pages.values() for p in group}
    checked = _course_files(course, exercises, with_solutions)
    pack = runtime.pack({f"{COURSE_ROOT}/{name}": data for name, data in checked.items()})
    parts = {
        "page": runtime.page_script(),
        "python": runtime.python(),
        "course": lessons | {"course.pack": pack},
    }
    if any(map(lab_names, chapters)):
        parts["lab"] = runtime.plotly()
    if credits := checked.get("data/README.md"):  # the licence of data may ask for its credit
        parts["page"]["licences.txt"] = credits + b"\n" + parts["page"]["licences.txt"]
    offline_script = parts["page"].pop("offline.js")
    folders = {name: f"{name}-{digest(files.values())}" for name, files in parts.items()}
    files = {f"{folders[p]}/{name}": data for p in parts for name, data in parts[p].items()}
    whole = len(exercises) == len(course.exercises)
    outline = {
        "title": course.manifest.title,
        "folders": folders,
        "patience": course.limits.wall_seconds,
        "ending": {"html": paragraphs_html(course.manifest.ending if whole else "")},
        "chapters": [
            {
                "title": chapter.title,
                "pages": [
                    [p["id"], p["kind"], p["title"], bool(p.get("lacks"))]
                    for p in pages[chapter.id]
                ],
            }
            for chapter in chapters
        ],
    }
    index = fill(__file__, "index.html", outline=outline).encode()
    needed = [name for name in files if not name.startswith("lab-")]  # Plotly waits for a lab
    kept = {"version": digest([index]), "files": ["index.html", *needed]}
    offline = b"const KEPT = %s;\n%s" % (_json(kept), offline_script)
    return files | {"index.html": index, "offline.js": offline}


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _chapter_pages(
    course: Course, chapter: Chapter, exercises: list[Exercise], with_solutions: bool
) -> list[Json]:
    own = [exercise for exercise in exercises if exercise.chapter is chapter]
    pages = [_exercise_page(exercise, with_solutions) for exercise in own]
    if own[0].story.is_file():
        links = {exercise.id: exercise.id for exercise in exercises}
        links |= {f"firstfit lab {name}": f"lab-{name}" for name in lab_names(chapter)}
        story = story_html(own[0].story.read_text(encoding="utf-8-sig"), links)
        pages.insert(0, {"id": chapter.id, "kind": "story", "title": chapter.title, "html": story})
    workers = TrustedWorkers(settings_for(course.limits))  # never used: only the title is read
    lacks = [_lacks(exercise) for exercise in own]
    for name in lab_names(chapter):
        title = LiveLab(course, name, Submission(), workers).lab.title
        pages.append(
            {
                "id": f"lab-{name}",
                "kind": "lab",
                "title": f"{'Lab' if name == chapter.lab else 'Project'}: {title}",
                "name": name,
                "solutions": with_solutions,
                "lacks": sorted(set().union(*lacks)) if all(lacks) else [],
            }
        )
    return pages


def _exercise_page(exercise: Exercise, with_solutions: bool) -> Json:
    lesson, stub = split_lesson(exercise.stub)
    entry = exercise.entry
    return {
        "id": exercise.id,
        "kind": "exercise",
        "title": entry.title,
        "html": lesson_html(lesson),
        "stub": f"{stub}\n",
        "hints": [{"html": sentence_html(hint)} for hint in entry.hints],
        "question": {"html": sentence_html(entry.question)},
        "answer": {"html": sentence_html(entry.answer)},
        "experiment": {"html": sentence_html(entry.try_next)},
        "solution": for_reading(exercise.original_text) if with_solutions else "",
        "awaits": entry.written or bool(entry.choices and not with_solutions),
        "lacks": _lacks(exercise),
    }


def _lacks(exercise: Exercise) -> list[str]:
    names = [re.split("[ =<>!~]", requirement)[0] for requirement in requirements([exercise])]
    return [name for name in dict.fromkeys(names) if name.lower() not in library_names()]


def _course_files(course: Course, exercises: list[Exercise], with_solutions: bool) -> Files:
    """What the judge reads. Like every release, this is an allow-list."""
    if course.handout:
        files = material(course)
    elif with_solutions:
        others = {e.graders for e in course.exercises.values() if e not in exercises}
        graders = [path for path in course.files("graders") if others.isdisjoint(path.parents)]
        solutions = [path for exercise in exercises for path in exercise.originals]
        files = copies(course, [*graders, *course.files("labs"), *solutions])
        text = b"".join(files.values())
        named = [path for path in course.files("data") if path.name.encode() in text]
        files |= copies(course, [*named, *course.public_data(exercises)])
    else:
        files = runtime.browser_handout(course, [e for e in exercises if not _lacks(e)])
        files |= fresh_exercises(exercises, "stubs")
    chapters = [
        replace(chapter, exercises=tuple(e.entry for e in exercises if e.chapter is chapter))
        for chapter in _chapters(exercises)
    ]
    manifest = replace(
        course.manifest, chapters=tuple(chapters), assignments={}, handout=not with_solutions
    )
    files.pop(MANIFEST, None)
    # Reading YAML without its C parts would take longer than the rest of the first check.
    return files | {MANIFEST_AS_JSON: msgspec.json.encode(manifest)}


def _chapters(exercises: list[Exercise]) -> list[Chapter]:
    return list({exercise.chapter.id: exercise.chapter for exercise in exercises}.values())
