"""Each kind of question, through a notebook's check cell and through the browser's Check."""

import threading
import time
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from playwright.sync_api import Page, sync_playwright

from benchmarks import browser
from benchmarks.kinds import LABELS, SCRATCH, course_of_kinds
from benchmarks.timing import FIRSTFIT, row, seconds, table
from firstfit.course.course import Course
from firstfit.course.stubs import split_lesson
from firstfit.integrations.nbgrader.cells import ANSWER, CHECK
from firstfit.web.server import LOOPBACK, site_server
from firstfit.web.site import site


def _answers(course: Course) -> Iterator[tuple[str, str]]:
    """The first of each three pays for loading the grader and its libraries."""
    for id in LABELS:
        code = split_lesson(course.exercises[id].original_text)[1]
        yield from ((id, code), (id, f"{code}\n# again\n"), (id, code + SCRATCH))


def _in_a_notebook(course: Course, folder: Path) -> Iterator[tuple[str, float]]:
    seconds(FIRSTFIT, "release", folder, "--for", "notebook", cwd=course.root)
    [path] = folder.glob("*.ipynb")
    notebook = nbformat.read(path, 4)
    places = {cell.id: place for place, cell in enumerate(notebook.cells)}
    client = NotebookClient(notebook, resources={"metadata": {"path": folder}})

    def run(name: str) -> float:
        began = time.perf_counter()
        client.execute_cell(notebook.cells[places[name]], places[name])
        return time.perf_counter() - began

    with client.setup_kernel():
        run("firstfit-start")
        for id, code in _answers(course):
            notebook.cells[places[ANSWER + id]].source = code
            run(ANSWER + id)
            yield id, run(CHECK + id)
            shown = str(notebook.cells[places[CHECK + id]].outputs)
            assert any(f"{id}: {word}" in shown for word in ("passed", "answered", "written")), (
                shown
            )


def _in_a_browser(course: Course) -> list[tuple[str, float]]:
    exercises = [exercise for exercise in course.select() if not exercise.requires]
    times: list[tuple[str, float]] = []
    with site_server(site(course, exercises, with_solutions=True), 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://{LOOPBACK}:{server.server_port}"

        def visit(page: Page) -> None:
            for id, code in _answers(course):
                if course.exercises[id] in exercises:
                    times.append((id, browser.check(page, address, id, code)))

        with sync_playwright() as playwright:
            browser.cold(playwright, visit)
    return times


def kinds_on_screen(folder: Path, _: Namespace) -> None:
    course = course_of_kinds(folder)
    ways = [*_in_a_notebook(course, folder / "notebook")], _in_a_browser(course)
    table("Question", "Notebook", "Notebook, 600 lines", "Browser", "Browser, 600 lines")
    for id, label in LABELS.items():
        own = ([time for name, time in way if name == id][1:] or ["", ""] for way in ways)
        row(label, *(cell for pair in own for cell in pair))
