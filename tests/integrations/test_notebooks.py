"""Building, releasing and mending notebooks, and following a kernel, all without nbgrader."""

import ast
import copy
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstfit.course.course import load_course
from firstfit.course.stubs import make_stub
from firstfit.errors import FirstfitError
from firstfit.integrations.nbgrader import CONFIG_LINE
from firstfit.integrations.nbgrader.cells import (
    ANSWER,
    CHECK,
    LESSON,
    dumps,
    name_of,
    new_cell,
    role,
)
from firstfit.integrations.nbgrader.handins import read_work
from firstfit.integrations.nbgrader.history import History
from firstfit.integrations.nbgrader.mended_notebook import cells_in, mend
from firstfit.integrations.nbgrader.release import release
from firstfit.integrations.nbgrader.source_notebook import answer, build_notebook, lesson
from tests.courses import COURSE, copy_course

MAE = COURSE.exercises["mae"]
NOTEBOOK = "source/ch2_loss/ch2_loss.ipynb"
STUB = "import numpy as np\n\ndef mae(actual, predicted):\n    raise NotImplementedError()"
RIGHT = "def mae(actual, predicted):\n    return abs(actual - predicted).mean()"
WRONG = "def mae(actual, predicted):\n    return (actual - predicted).mean()"


def by_name(notebook):
    return {name_of(cell): cell for cell in notebook["cells"]}


def by_hand(name, kind="markdown", text="YOUR ANSWER HERE"):
    roles = {"grade": True, "solution": True, "locked": False, "task": False, "points": 2}
    return new_cell(kind, name, text, {"nbgrader": roles | {"grade_id": name, "schema_version": 3}})


@pytest.mark.parametrize("exercise", COURSE.exercises.values(), ids=list(COURSE.exercises))
def test_an_answer_cell_is_released_as_the_stub(exercise):
    text = answer(exercise)
    assert exercise.variables or not re.search("^### BEGIN SOLUTION", text, re.M)
    released, stub = ast.parse(make_stub(text, "")).body, ast.parse(exercise.stub).body[1:]
    assert list(map(ast.dump, released)) == list(map(ast.dump, stub))


def test_a_lesson_has_headings_and_fenced_examples():
    text = lesson(MAE)
    assert text.startswith("## The average miss\n\n*3 points*\n")
    assert "\n### Your task\n" in text
    assert re.search(r"```python\n>>> print\(mae.*\n2\.0\n(.+\n)*```", text)


@pytest.fixture
def course(tmp_path):
    return copy_course(tmp_path / "course", ["mae"])


def edited(course, path, old, new):
    text = (course.root / path).read_text("utf-8")
    assert old in text
    (course.root / path).write_text(text.replace(old, new), "utf-8")
    return load_course(course.root)


def test_a_private_helper_moves_inside_the_answer(course):
    helper = "### BEGIN SOLUTION\ndef size(x):\n    return abs(x)\n### END SOLUTION\n\n\ndef mae("
    edited(course, "solutions/ch2_loss/mae.py", "= np.abs(actual", "= size(actual")
    text = answer(edited(course, "solutions/ch2_loss/mae.py", "def mae(", helper).exercise("mae"))
    exec(text, names := {})
    assert names["mae"](1.0, 4.0) == 3.0
    assert "size(" not in make_stub(text, "")


def test_an_exercise_that_gives_away_another_cannot_share_its_notebook(tmp_path):
    course = copy_course(tmp_path, ["mae", "best_threshold"])
    path = "solutions/ch4_thresholds/best_threshold.py"
    course = edited(course, path, "def best_threshold(", f"{RIGHT}\n\n\ndef best_threshold(")
    with pytest.raises(FirstfitError, match="give `mae` different meanings"):
        build_notebook(course, "both", course.select())


def release_all(course, folder):
    return release(course, course.select(), folder)


def snapshot(folder):
    return {p: (p.read_bytes(), p.stat().st_mtime_ns) for p in folder.rglob("*.*") if p.is_file()}


def test_releasing_again_changes_nothing(course, tmp_path):
    folder = tmp_path / "class"
    assert CONFIG_LINE not in release_all(course, folder)
    assert CONFIG_LINE in (folder / "nbgrader_config.py").read_text()
    before = snapshot(folder / "source")
    assert "left as they are" not in release_all(course, folder)
    assert snapshot(folder / "source") == before


def test_an_existing_course_keeps_its_files_and_is_told_the_line(course, tmp_path):
    folder = tmp_path / "class"
    (folder / "source/ps1").mkdir(parents=True)
    for name in ("nbgrader_config.py", "source/ps1/p1.ipynb", "gradebook.db"):
        (folder / name).write_text("# theirs")
    before = snapshot(folder)
    assert CONFIG_LINE in release_all(course, folder)
    assert before.items() < snapshot(folder).items()
    for text, told in (f"# {CONFIG_LINE}", True), (CONFIG_LINE.replace("; ", "\n\n"), False):
        (folder / "nbgrader_config.py").write_text(text)
        assert (CONFIG_LINE in release_all(course, folder)) == told


def test_a_course_that_is_configured_elsewhere_keeps_its_id(course, tmp_path):
    (tmp_path / "class/source").mkdir(parents=True)
    release_all(course, tmp_path / "class")
    assert "course_id" not in (tmp_path / "class/nbgrader_config.py").read_text()


@pytest.mark.parametrize("text", ['{"cells": []}', "[]", "not JSON"])
def test_an_instructors_notebook_of_the_same_name_stops_the_release(course, tmp_path, text):
    path = tmp_path / "class" / NOTEBOOK
    path.parent.mkdir(parents=True)
    path.write_text(text)
    before = snapshot(tmp_path / "class")
    with pytest.raises(FirstfitError, match="Nothing was written"):
        release_all(course, tmp_path / "class")
    assert snapshot(tmp_path / "class") == before


def test_a_new_release_updates_our_cells_and_keeps_the_instructors_work(course, tmp_path):
    folder = tmp_path / "class"
    release_all(course, folder)
    notebook = json.loads((folder / NOTEBOOK).read_bytes())
    notebook["cells"] = [*notebook["cells"][1:], by_hand("why")]
    by_name(notebook)[CHECK + "mae"]["metadata"]["nbgrader"]["points"] = 10
    for cell in notebook["cells"]:  # as Jupyter saves it
        cell["source"] = cell["source"].splitlines(keepends=True)
    (folder / NOTEBOOK).write_text(json.dumps(notebook))
    grader = folder / "firstfit-private/course/graders/ch2_loss/mae/test_hidden.py"
    grader.write_text("# theirs")

    course = edited(course, "solutions/ch2_loss/mae.py", "The average miss\n", "Title\n\nNew.\n")
    for _ in range(2):
        said = release_all(course, folder)
        after = json.loads((folder / NOTEBOOK).read_bytes())
        assert [c["id"] for c in after["cells"]] == [c["id"] for c in notebook["cells"]]
        assert "New." in by_name(after)[LESSON + "mae"]["source"]
        assert role(by_name(after)[CHECK + "mae"], "points") == 10
        assert grader.read_text() == "# theirs"
        assert "test_hidden.py" in said and CHECK + "mae" in said
    assert "New." in (folder / "firstfit-private/course/solutions/ch2_loss/mae.py").read_text()


def test_another_course_is_not_released_over_the_first(course, tmp_path):
    release_all(course, tmp_path / "class")
    other = edited(course, "course.yaml", f"title: {course.manifest.title}", "title: Other")
    with pytest.raises(FirstfitError, match="is marked with the course"):
        release_all(other, tmp_path / "class")


RELEASED = build_notebook(COURSE, "one", [MAE])
by_name(RELEASED)[ANSWER + "mae"]["source"] = STUB
RELEASED["cells"] += [by_hand("why"), by_hand("plot", "code", "# YOUR CODE HERE")]
NAMES = list(by_name(RELEASED))


def handed_in(code=RIGHT):
    notebook = copy.deepcopy(RELEASED)
    by_name(notebook)[ANSWER + "mae"]["source"] = code
    by_name(notebook)["why"]["source"] = "Because."
    return notebook


def mended(cells):
    return by_name(mend(RELEASED, cells))


def test_an_undamaged_notebook_needs_no_mending():
    assert mend(RELEASED, handed_in()["cells"]) == handed_in()


def test_cells_with_no_metadata_are_known_by_id_and_then_by_text():
    cells = [cell | {"metadata": {}} for cell in handed_in()["cells"]]
    assert mend(RELEASED, cells) == handed_in()
    found = mended([cell | {"id": None} for cell in cells])
    assert found[ANSWER + "mae"]["source"] == RIGHT
    assert "missing from the hand-in" in found["why"]["source"]
    assert "Because." in [cell["source"] for cell in found.values()]


def test_of_copies_the_written_one_is_the_answer():
    cells = handed_in()["cells"]
    found = mended(cells + copy.deepcopy(RELEASED["cells"]))
    assert (found[ANSWER + "mae"]["source"], found["why"]["source"]) == (RIGHT, "Because.")


def test_an_answer_typed_into_a_locked_cell_is_still_shown():
    notebook = handed_in(STUB)
    by_name(notebook)[CHECK + "mae"]["source"] = RIGHT
    found = mended(notebook["cells"])
    assert found[CHECK + "mae"] == by_name(RELEASED)[CHECK + "mae"]
    assert RIGHT in [cell["source"] for cell in found.values()]


def test_saved_outputs_reach_only_a_hand_marker_and_only_as_text_and_pictures():
    notebook = handed_in()
    data = {"text/html": "<script>", "text/plain": "3.0", "image/png": "AAAA", "image/jpeg": '">'}
    for cell in notebook["cells"]:
        cell["outputs"] = [{"output_type": "execute_result", "data": data}]
    found = mended(notebook["cells"])
    assert not any(cell.get("outputs") for cell in found.values())
    by_name(notebook)["plot"]["source"] = "draw()"
    text, picture = mended(notebook["cells"])["plot"]["outputs"]
    assert text["text"].endswith("was not run.]\n3.0")
    assert picture["data"] == {"image/png": "AAAA"}


JUNK = st.recursive(
    st.none() | st.integers() | st.sampled_from([*NAMES, "code", "markdown", RIGHT, "\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["nbgrader", "grade_id", "id", "data", "text"]), inner)
    ),
    max_leaves=4,
)
KEYS = st.sampled_from(["cell_type", "source", "metadata", "id", "outputs", "attachments"])


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(handed_in()["cells"]), st.dictionaries(KEYS, JUNK))))
def test_any_damage_leaves_each_released_cell_exactly_once(damaged):
    data = json.dumps({"cells": [cell | changes for cell, changes in damaged]}).encode()
    cells = json.loads(dumps(mend(RELEASED, cells_in(data))))["cells"]
    assert sorted(name_of(c) for c in cells if c["metadata"]) == sorted(NAMES)
    assert len({cell["id"] for cell in cells}) == len(cells)


@pytest.mark.parametrize(
    "files, expected",
    [
        ({"one.ipynb": RIGHT, "one-Copy1.ipynb": WRONG}, "one.ipynb"),
        ({"one.ipynb": WRONG, "mae.ipynb": RIGHT}, "one.ipynb"),
        ({"one.ipynb": STUB, "one-Copy1.ipynb": RIGHT}, "one-Copy1.ipynb"),
        ({"one.ipynb": STUB, "two.ipynb": RIGHT}, "one.ipynb"),
        ({"one.ipynb": STUB, ".ipynb_checkpoints/one-checkpoint.ipynb": RIGHT}, "one.ipynb"),
        ({"One (1).ipynb": RIGHT}, "One (1).ipynb"),
        ({"a.ipynb": RIGHT, "b.ipynb": WRONG}, None),
    ],
)
def test_which_notebook_is_marked(tmp_path, files, expected):
    for name, code in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(dumps(handed_in(code)), "utf-8")
    work, cells = read_work(tmp_path / "one.ipynb", {"two.ipynb"}, COURSE, [MAE])
    if expected is None:
        assert "different answers" in work.refused["mae"]
    else:
        assert (work.answers["mae"].path, work.refused) == (expected, {})
        assert files[expected] in [cell["source"] for cell in cells]


def followed(*runs):
    history = History()
    for number, (id, text) in enumerate(runs, 1):
        history.ran(text, number, id)
    return history


def seen(history):
    return [(cell.number, cell.text) for cell in history.source([MAE]).cells]


def test_running_a_cell_again_replaces_what_it_held():
    assert seen(followed(("a", f"k = 1\n{WRONG}"), ("b", "x = 1"), ("a", RIGHT))) == [
        (2, "x = 1"),
        (3, RIGHT),
    ]


def test_going_back_to_the_stub_discards_the_answer_even_without_cell_ids():
    assert seen(followed((None, RIGHT), (None, STUB))) == [(2, STUB)]
    assert seen(followed((None, STUB), (None, RIGHT))) == [(1, STUB), (2, RIGHT)]
    assert seen(followed((None, RIGHT), (None, STUB), (None, RIGHT))) == [(2, STUB), (3, RIGHT)]


def test_a_deleted_cell_no_longer_counts():
    history = followed(("a", STUB), ("scratch", RIGHT))
    history.forget(["scratch"])
    assert seen(history) == [(1, STUB)]


def test_huge_outputs_are_left_unread_and_hide_no_source():
    notebook = handed_in()
    notebook["cells"][1]["outputs"] = "x" * 9 * 2**20
    cells = cells_in(json.dumps(notebook).encode())
    assert "outputs" not in cells[1]
    assert mend(RELEASED, cells) == handed_in()


def test_a_written_answer_keeps_its_pictures_and_web_links():
    notebook = handed_in()
    by_name(notebook)["why"] |= {
        "source": "![plot](attachment:a.png) as in [this](https://example.org), since 1 < 2",
        "attachments": {"a.png": {"image/png": "AAAA"}},
    }
    assert mend(RELEASED, notebook["cells"]) == notebook
