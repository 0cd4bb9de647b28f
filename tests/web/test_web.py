"""The parts of the browser course that need no browser."""

import io
import threading
import zipfile
from contextlib import nullcontext
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from firstfit.errors import FirstfitError
from firstfit.web import downloads
from firstfit.web.browser.script import run_script
from firstfit.web.browser.work_zip import from_zip, to_zip
from firstfit.web.lessons import lesson_html, story_html
from firstfit.web.server import LOOPBACK, site_server
from firstfit.web.site import _course_files
from tests.courses import COURSE, copy_course

MAE = COURSE.exercise("mae")


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def test_a_lesson_is_set_as_text_with_its_headings_tables_and_examples():
    lesson = "Title\n\nTask\n----\n2*a*b <b> `x < y` __c__\n\n    1   2\n\n>>> f('<i>')\n> 3\n\nEnd"
    html = lesson_html(lesson)
    assert "Title" not in html
    assert "<h2>Task</h2>\n<p>2*a*b &lt;b&gt; <code>x &lt; y</code> __c__</p>" in html
    assert "<code>1   2\n</code>" in html
    assert """<span class="typed"> f('&lt;i&gt;')</span>\n&gt; 3</code></pre>\n<p>End""" in html


def test_a_story_links_its_exercises_and_runs_nothing():
    html = story_html("# T\n\n`mae` <script> [a](javascript:b) ![c](d.png)", {"mae": "mae"})
    assert '<a href="#mae"><code>mae</code></a> &lt;script&gt; [a](javascript:b)' in html
    assert "<img" not in html


@pytest.mark.parametrize(
    "code", ["x = 'é'\n", "", '"""Mine."""\nx = 1', "# a\nfrom __future__ import annotations\n"]
)
def test_work_comes_back_from_its_zip_and_is_still_python(code):
    data = to_zip(COURSE, {"mae": code})
    compile(zipfile.ZipFile(io.BytesIO(data)).read(MAE.file), "mae.py", "exec")
    assert from_zip(COURSE, data) == {"mae": code}


def test_a_zip_of_a_local_course_gives_the_learners_files_without_their_lessons():
    text = MAE.stub.replace("raise NotImplementedError", "return 1").replace("\n", "\r\n")
    files = {f"course/{MAE.file}": "\ufeff" + text, "course/solutions/ch2_loss/mae.py": "theirs"}
    files |= {"mse.py": COURSE.exercise("mse").stub, "__MACOSX/._mae.py": b"\xff"}
    [(name, code)] = from_zip(COURSE, zipped(files)).items()
    assert name == "mae"
    assert code.startswith("import numpy") and code.endswith("    return 1\n")


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"def mae(): pass", "not a zip"),
        (zipped({"notes.txt": "x"}), "no answer"),
        (zipped({"mae.py": b"x = '\xe9'"}), "not UTF-8"),
        (zipped({"mae.py": "#" * 2**21}), "larger than 1 MiB"),
        (zipped({"a/mae.py": "1", "b/mae.py": "2"}), "two different files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_zip_that_cannot_be_used_says_why(data, reason):
    with pytest.raises(FirstfitError, match=reason):
        from_zip(COURSE, data)


def test_the_server_gives_only_its_files_and_only_under_its_own_name():
    def get(path, **headers):
        connection = HTTPConnection(LOOPBACK, server.server_port)
        connection.request("GET", path, headers=headers)
        with connection.getresponse() as response:
            return response.status, response.headers["Content-Type"]

    with site_server({"index.html": b"", "a.wasm": b"", "a.mjs": b""}, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        assert get("/?a") == (200, "text/html")
        assert get("/a.wasm") == (200, "application/wasm")
        assert get("/a.mjs")[1].endswith("/javascript")
        assert get("/../course.yaml")[0] == 404
        assert get("/", Host="another.example")[0] == 403
        with pytest.raises(FirstfitError, match="--port"):
            site_server({}, server.server_port)
        server.shutdown()


def test_without_npm_the_build_says_what_to_install_and_caches_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads.platformdirs, "user_cache_path", lambda *a, **k: tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(FirstfitError, match=r"needs Node\.js 26 or later, with npm"):
        downloads.npm_packages()
    assert list((tmp_path / "web").iterdir()) == []


@pytest.mark.parametrize(("lines", "cut"), [(10, False), (10**5, True)])
def test_run_says_when_it_has_cut_the_output_off(tmp_path, lines, cut):
    course = copy_course(tmp_path, ["mae"])
    [mae] = course.select()
    mae.path.write_text(f"for _ in range({lines}):\n    print('a')")
    unlimited = SimpleNamespace(limit=nullcontext, reached=None)
    assert run_script(course, mae, unlimited).printed.endswith("cut off]") == cut


def test_a_site_with_solutions_has_those_that_its_own_import_and_no_others(tmp_path):
    course = copy_course(tmp_path, ["mae", "mse", "distance", "nudge_step"])
    mae, mse, distance, _ = exercises = course.select()
    for user, used in (mae, mse), (mse, distance):
        line = f"from ..{used.chapter.id}.{used.id} import {used.id}\n"
        user.original.write_text(user.original.read_text("utf-8") + line, "utf-8")
    files = _course_files(course, [mae], with_solutions=True)
    held = [f"solutions/{e.chapter.id}/{e.id}.py" in files for e in exercises]
    assert held == [True, True, True, False]
