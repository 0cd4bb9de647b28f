import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstfit.course.course import load_course
from firstfit.course.manifest import read_manifest
from firstfit.course.stubs import make_stub
from firstfit.errors import FirstfitError
from tests.courses import COURSE, FIRSTFIT, PYTEST, copy_course, run

GOOD = """\
format: 1
title: Café
chapters:
  - id: ch2_loss
    title: Loss
    exercises:
      - id: mae
        title: Mean miss
        points: 3
        hints: [One]
"""


@pytest.fixture
def root(tmp_path):
    return copy_course(tmp_path, ["mae"]).root


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (GOOD + "        pionts: 2\n", 11, "unknown key `pionts`"),
        (GOOD + "        points: 2\n", 11, "`points` is given twice"),
        (GOOD + "      - {id: mae, title: Again, points: 1}\n", 11, "`mae` is used twice"),
        (GOOD + "      - {id: mse, title: New, points: 1}\n", 11, "mse.py, which is missing"),
        (GOOD + "        builds_on: [mse]\n", 11, "not an earlier exercise"),
        (GOOD + "assignments:\n  week1:\n    - mea\n", 13, "neither an exercise nor a chapter"),
        (GOOD + "limits:\n  cpu_seconds: 0\n", 12, "cpu_seconds"),
        (GOOD.replace("points: 3", "points: three"), 9, "points"),
        (GOOD.replace("        points: 3\n", ""), 7, "`points` is missing"),
        (GOOD.replace("[One]", "\n          - Think: why?"), 11, "in quotes"),
        (GOOD.replace("id: mae", "id: ../mae"), 7, "letters, digits"),
        (GOOD.replace("    title: Loss", "\ttitle: Loss"), 5, "not valid YAML"),
        (GOOD.replace("format: 1", "format: 2\nnovelty: 1"), 1, "newer firstfit"),
        (GOOD.replace("format: 1", "format: '1'"), 1, "format: Expected `int`"),
        (GOOD.replace("format: 1", "format:\xa01"), 2, "no-break space"),
        (GOOD.replace("chapters:\n  ", "chapters:\n\t"), 4, "not tabs"),
        (GOOD.replace("title: ", "title: 2027 # ", 1), 2, "put this text in quotes"),
        ("", 1, "the file"),
    ],
)
def test_a_fault_is_reported_with_its_line(root, text, line, words):
    (root / "course.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(FirstfitError, match=rf"course\.yaml:{line}: ") as caught:
        load_course(root)
    assert words in str(caught.value)


@pytest.mark.parametrize("command", [FIRSTFIT, [*FIRSTFIT, "check"], PYTEST])
def test_a_fault_is_one_message_and_exit_2(root, command):
    (root / "course.yaml").write_text(GOOD + "colour: red\n", encoding="utf-8")
    done = run(command, cwd=root)
    assert done.returncode == 2 and len(done.stdout.strip().splitlines()) == 1
    assert "course.yaml:11: unknown key `colour`" in done.stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_manifest_reads_as_editors_save_it(root, encoding):
    (root / "course.yaml").write_bytes(GOOD.replace("\n", "\r\n").encode(encoding))
    assert load_course(root).manifest.title == "Café"


def test_another_encoding_is_named(root):
    (root / "course.yaml").write_bytes(GOOD.encode("cp1252"))
    with pytest.raises(FirstfitError, match="Save it as UTF-8"):
        load_course(root)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.integers(0, len(GOOD)), st.integers(0, 9), st.text("-:[]{}&*!#|> \n'a1.", max_size=5))
def test_any_slip_of_the_keys_is_read_or_refused_in_words(tmp_path_factory, start, cut, typed):
    path = tmp_path_factory.getbasetemp() / "slip.yaml"
    path.write_text(GOOD[:start] + typed + GOOD[start + cut :], encoding="utf-8")
    try:
        assert read_manifest(path).format == 1
    except FirstfitError as error:
        assert str(error).startswith(str(path))


def test_a_stub_keeps_what_is_given_and_drops_the_answer():
    solution = (
        "def f(x):\n    ### BEGIN SOLUTION\n    return x\n    ### END SOLUTION\n\n\n"
        "### BEGIN SOLUTION\n# why\n### END SOLUTION\n"
    )
    stub = "def f(x):\n    # YOUR CODE HERE\n    raise NotImplementedError\n"
    assert make_stub(solution, "f.py") == stub


def test_a_stub_breaks_lines_only_where_python_does():
    given = 'SIGNS = "\f\u2028"\n'
    assert make_stub(f"{given}### BEGIN SOLUTION\r42\r### END SOLUTION\r\n", "f.py") == given


@pytest.mark.parametrize(
    "text", ["### BEGIN SOLUTION\nx", "## begin solution\nx\n### END SOLUTION"]
)
def test_a_mistyped_marker_never_leaks_the_answer(text):
    with pytest.raises(FirstfitError, match=r"f\.py:1"):
        make_stub(text, "f.py")


def test_selection_is_in_course_order_and_suggests_spellings():
    assert [e.id for e in COURSE.select(["knn_predict", "mae"])] == ["mae", "knn_predict"]
    with pytest.raises(FirstfitError, match="Did you mean knn_predict"):
        COURSE.select(["knn_predcit"])
