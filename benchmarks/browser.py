"""The browser course beside bare Pyodide and bare pytest, in Chromium.

    python -m benchmarks.browser

It needs the `dev` extra. Every start is in a new browser with nothing cached, over loopback.
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from firstfit.course.course import load_course
from firstfit.course.stubs import split_lesson
from firstfit.web.downloads import npm_packages
from firstfit.web.runtime import files_in
from firstfit.web.server import LOOPBACK, site_server
from firstfit.web.site import site

COURSE = load_course(Path(__file__).resolve().parents[1])
RUNS = 5
BARE_PAGE = b"""<script>
new Worker("bare.mjs", {type: "module"}).onmessage = () => { document.title = "done"; };
</script>"""
BARE_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const wheel = fetch("%s").then((response) => response.arrayBuffer());
const python = await loadPyodide();
python.unpackArchive(await wheel, "wheel");
python.runPython("import numpy");
postMessage("done");
"""
TIMED_CHECK = """() => new Promise((resolve) => {
  const status = document.querySelector("[role=status]"), began = performance.now();
  const verdict = () => status.querySelector(".card.passed, .card.output"), stale = verdict();
  document.querySelector(".actions .primary").click();
  const look = () => verdict() && verdict() !== stale && resolve(performance.now() - began);
  new MutationObserver(look).observe(status, { childList: true });
})"""


def bare_site(folder: Path) -> dict[str, bytes]:
    """Pyodide as npm has it, and NumPy's wheel as PyPI has it."""
    pip = [sys.executable, "-m", "pip", "download", "-q", "--only-binary=:all:", "-d", folder]
    target = ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"]
    subprocess.run([*pip, *target, "numpy"], check=True)
    [wheel] = folder.glob("*.whl")
    own = {"bare/index.html": BARE_PAGE, "bare/bare.mjs": (BARE_WORKER % wheel.name).encode()}
    return files_in(npm_packages() / "pyodide", "bare/") | files_in(folder, "bare/") | own


def cpu() -> float:
    return sum(sum(p.cpu_times()[:4]) for p in psutil.Process().children(recursive=True))


def cold(playwright: Playwright, visit: Callable[[Page], object]) -> tuple[float, float]:
    """Wall and CPU seconds."""
    with playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser:
        page = browser.new_page()
        page.set_default_timeout(300_000)
        used, began = cpu(), time.perf_counter()
        visit(page)
        return time.perf_counter() - began, cpu() - used


def check(page: Page, address: str, name: str, code: str = "") -> float:
    page.goto(f"{address}/#{name}")
    page.locator(".file", has_text=f"{name}.py").wait_for()
    page.get_by_role("textbox").fill(code or split_lesson(COURSE.exercise(name).original_text)[1])
    return page.evaluate(TIMED_CHECK) / 1000


def bare_pytest(folder: Path) -> float:
    (folder / "test_it.py").write_text("import numpy\ndef test_it(): assert numpy.ones(1)[0]\n")
    command = [sys.executable, "-m", "pytest", "-q", "--disable-plugin-autoload"]
    began = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - began


def main(folder: Path) -> None:
    files = site(COURSE, COURSE.select(), with_solutions=True) | bare_site(folder)
    with site_server(files, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://{LOOPBACK}:{server.server_port}"

        def bare(page: Page) -> None:
            page.goto(f"{address}/bare/index.html")
            page.wait_for_function("document.title === 'done'")

        visits = bare, lambda page: check(page, address, "mae")
        rounds = [[cold(playwright, visit) for visit in visits] for _ in range(RUNS)]
        for index, clock in enumerate(("wall", "CPU")):
            theirs, ours = (statistics.median(r[side][index] for r in rounds) for side in (0, 1))
            print(
                f"First verdict, {clock}: {ours:.2f} s; bare {theirs:.2f} s; {ours / theirs:.2f}x"
            )

        names = [exercise.id for exercise in COURSE.select() if not exercise.requires]
        times: list[float] = []
        cold(playwright, lambda page: times.extend(check(page, address, name) for name in names))
        ours, theirs = (
            statistics.median(times),
            statistics.median(map(bare_pytest, [folder] * RUNS)),
        )
        print(f"Median check: {ours:.3f} s; bare pytest {theirs:.2f} s; {ours / theirs:.2f}x")
        print(
            "Slowest after the first: {:.2f} s ({})".format(
                *max(zip(times[1:], names[1:], strict=True))
            )
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
