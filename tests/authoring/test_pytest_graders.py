"""Graders that are ordinary pytest or unittest files, and exercises made from them."""

import re
import textwrap

import pytest

from firstfit.authoring.answer_files import submission_of
from firstfit.authoring.markers import with_markers
from firstfit.authoring.proofs import course_problems, prove
from firstfit.authoring.scaffold import scaffold
from firstfit.course.course import load_course
from firstfit.course.stubs import answers_in, make_stub
from firstfit.errors import FirstfitError
from firstfit.judge.judge import Judge
from firstfit.releases.handout import public_course
from firstfit.releases.layout import write_new
from firstfit.sandbox.in_process import TrustedWorkers
from firstfit.sandbox.workers import settings_for
from tests.courses import PYTEST, run

SOLUTION = '''"""Queues."""

LIMIT = 3


class Full(Exception):
    pass


def _secret(x):
    return x * 2


def double(x):
    if x is None:
        raise ValueError("no number")
    return _secret(x)


class Line:
    def __init__(self):
        self.items = []

    def add(self, item):
        if len(self.items) == LIMIT:
            raise Full
        self.items.append(item)
'''
START = "import pytest, unittest, numpy as np\nfrom firstfit.checks import *\nfrom queue import *\n"
UNIT = "class Suite(unittest.TestCase):\n    def test_it(self):\n        "


def made(folder, tests, **others):
    """The exercise is called `queue`, as a standard module is."""
    for name, text in {"mine": SOLUTION, "mine_test": tests, **others}.items():
        (folder / (name if "." in name else f"{name}.py")).write_text(text)
    scaffold(folder / "course", "queue", None, (folder / "mine.py", folder / "mine_test.py"))
    return load_course(folder / "course")


def grader(course):
    judge = Judge(course, TrustedWorkers(settings_for(course.limits)))
    [exercise] = course.select()

    def grade(old="", new=""):
        work = submission_of(exercise, SOLUTION.replace(old, new) if old else SOLUTION)
        return judge.grade_exercise(work, exercise)

    return grade


@pytest.mark.parametrize(
    ("test", "wanted"),
    [
        ("class TestIt:\n    def test_it(self):\n        assert double(4) == 8", "8"),
        (UNIT + "self.assertEqual(8, double(4))", "8"),
        (UNIT + "with self.subTest(n=4):\n            self.assertEqual(double(4), 8)", "8"),
        ("@pytest.mark.parametrize('n', [0, 4])\ndef test_it(n):\n assert double(n) == 2 * n", "8"),
        ("@pytest.fixture\ndef n():\n yield 4\ndef test_it(n):\n assert double(n) < 9", "less"),
        ("@pytest.mark.own\ndef test_it():\n assert double(4) == pytest.approx(8)", "8"),
        ("def test_it():\n np.testing.assert_allclose(double(4), 8)", "8"),
        ("def test_it(tmp_path, monkeypatch):\n expect(double, 4).equal_to(8)", "8"),
        ("import queue as q\ndef test_it():\n assert q.double(4) in (8, 9)", "one of"),
    ],
)
def test_a_failure_shows_the_call_and_both_values(tmp_path, test, wanted):
    grade = grader(made(tmp_path, START + test))
    assert grade().score == 10
    result = grade("x * 2", "x * 3")
    assert (result.status, result.score, result.feedback.call) == ("failed", 0, "double(4)")
    assert result.feedback.evidence.startswith(f"returned 12, expected {wanted}")


def test_exceptions_constants_and_objects(tmp_path):
    tests = """
        def test_full():
            line = Line()
            for item in range(LIMIT):
                line.add(item)
            with pytest.raises(Full):
                line.add(9)
        class Suite(unittest.TestCase):
            def test_none(self):
                with self.assertRaises(ValueError) as caught:
                    double(None)
                self.assertEqual(caught.exception.args[0], "no number")
    """
    grade = grader(made(tmp_path, START + textwrap.dedent(tests)))
    assert grade().score == grade("LIMIT = 3", "LIMIT = 5").score == 10
    assert "expected it to raise Full" in grade("raise Full", "pass").message
    assert "expected 'no number'" in grade("no number", "none").message
    lacking = grade("class Full", "class Filled")
    assert (lacking.score, lacking.held) == (5, None)


def test_what_is_skipped_earns_nothing_and_is_named(tmp_path):
    tests = """
        @pytest.mark.skip
        def test_off(): assert False
        @pytest.mark.xfail
        def test_known(): assert double(1) == 7
        def test_unless():
            if double(1) != 2:
                pytest.skip()
    """
    course = made(tmp_path, START + textwrap.dedent(tests))
    proof = prove(course, course.exercises["queue"], 1)
    assert not proof.problems and proof.summary.endswith("test_off, test_known")
    assert grader(course)("x * 2", "x").score == 0


def test_a_class_that_pytest_cannot_collect_is_an_error(tmp_path):
    tests = "class TestIt:\n def __init__(self): pass\n def test_it(self): assert double(1) == 2"
    with pytest.raises(FirstfitError, match="cannot collect"):
        grader(made(tmp_path, START + tests))()


def test_only_the_graders_own_fault_is_held(tmp_path):
    tests = "def test_it():\n got = double([1])\n assert got[1] == 1 or tow"
    grade = grader(made(tmp_path, START + tests))
    assert (grade("x * 2", "7").status, grade("x * 2", "7").held) == ("failed", None)
    assert "NameError at test_hidden.py:6" in grade("x * 2", "[1, 5]").held


def test_nothing_reaches_the_next_student(tmp_path):
    conftest = "import pytest\n@pytest.fixture(scope='session')\ndef kept():\n return []"
    tests = """
        import store
        def test_it(kept):
            for seen in kept, store.seen:
                seen.append(double(int(open("n.txt").read())))
                assert seen == [8]
    """
    others = {"conftest": conftest, "store": "seen = []", "n.txt": "4", "unused": ""}
    course = made(tmp_path, START + textwrap.dedent(tests), **others)
    grade = grader(course)
    assert [grade().score, grade("x * 2", "x").score, grade().score] == [10, 0, 10]
    assert not course_problems(course) and not list(course.root.rglob("unused.py"))


@pytest.mark.parametrize(
    "body",
    [
        "for n in range(5):\n  assert double(n) == 2 * n",
        "assert [double(n) for n in range(5)] == [0, 2, 4, 6, 8]",
        "got = [double(n) for n in range(5)]\n assert got[3] == 6, got",
    ],
)
def test_a_hidden_test_shows_nothing_that_an_answer_saved(tmp_path, body):
    grade = grader(made(tmp_path, f"{START}def test_it():\n {body}"))
    result = grade(
        "(x):\n    return x * 2",
        "(x, seen=[]):\n    seen += [x]\n    return f'<{len(seen)}>' if x == 3 else x * 2",
    )
    assert result.status == "failed" and set(re.findall(r"<\d+>", repr(result))) <= {"<1>"}


def test_known_answers_may_be_classes_and_are_named_by_ordinary_tests(tmp_path):
    tests = """
        @pytest.mark.parametrize("items", [[1, 2], [5, 3, 4]])
        def test_order(items):
            line = Line()
            for item in items:
                line.add(item)
            assert line.items == items
    """
    answers = """
        from firstfit.checks import mistake, right_answer
        class Base:
            def __init__(self):
                self.items = []
        @right_answer
        class Joining(Base):
            def add(self, item):
                self.items = self.items + [item]
        @mistake("You add at the front.")
        class Pushing(Base):
            def add(self, item):
                self.items.insert(0, item)
    """
    course = made(tmp_path, START + textwrap.dedent(tests))
    (course.exercises["queue"].graders / "answers.py").write_text(textwrap.dedent(answers))
    assert prove(course, course.exercises["queue"], 1).problems == []
    assert grader(course)("append(item)", "insert(0, item)").mistake == "Pushing"


def test_a_mistake_is_named_where_a_method_is_checked_with_expect(tmp_path):
    tests = """
        from firstfit.checks import expect
        def test_adding():
            for item in 1, 2:
                expect(Line().add, item).equal_to(None)
    """
    answers = """
        from firstfit.checks import mistake
        @mistake("You return the item.")
        class Echoing:
            def add(self, item):
                return item
    """
    course = made(tmp_path, START + textwrap.dedent(tests))
    (course.exercises["queue"].graders / "answers.py").write_text(textwrap.dedent(answers))
    assert grader(course)("self.items.append(item)", "return item").mistake == "Echoing"


def test_a_conftest_comes_with_all_that_it_imports(tmp_path):
    conftest = "import pytest\nimport other\n@pytest.fixture\ndef n():\n return 4"
    tests = "def test_it(n):\n assert double(n) == 8"
    course = made(tmp_path, START + tests, conftest=conftest, other="")
    assert grader(course)().score == 10 and not course_problems(course)


@pytest.mark.parametrize(
    ("content", "problem"),
    [(b"\ndef n(:", ":2: Python"), (b"\nreturn", ":2: Python"), (b"\n\nn = '\xe9'", ":.*UTF-8")],
)
def test_a_conftest_that_is_not_python_is_an_error(tmp_path, content, problem):
    tests = START + "def test_it():\n assert double(4) == 8"
    course, error = made(tmp_path, tests), rf"conftest\.py{problem}"
    (course.exercises["queue"].graders / "test_visible.py").write_text(tests)
    (course.root / "graders/conftest.py").write_bytes(content)
    with pytest.raises(FirstfitError, match=error):
        course_problems(course)
    with pytest.raises(FirstfitError, match=error):
        public_course(course, course.select())
    (tmp_path / "conftest.py").write_bytes(content)
    with pytest.raises(FirstfitError, match=error):
        scaffold(tmp_path / "new", "queue", None, (tmp_path / "mine.py", tmp_path / "mine_test.py"))
    assert not (tmp_path / "new").exists()


def test_a_handout_has_only_what_its_examples_need(tmp_path):
    tests = "import key\ndef test_it():\n assert double(4) == key.EIGHT"
    course = made(tmp_path, START + tests, key="EIGHT = 8")
    exercise = course.exercises["queue"]

    def handout(name):
        write_new(tmp_path / name, files := public_course(course, [exercise]))
        assert not any(b"EIGHT" in text or b"_secret" in text for text in files.values())
        return grader(load_course(tmp_path / name))

    assert "has no examples" in handout("bare")().notes[0]
    (exercise.graders / "shown.py").write_text("ONE = 1")
    (exercise.graders / "test_visible.py").write_text(
        f"{START}from shown import ONE\ndef test_it():\n assert double(ONE) == 2"
    )
    grade = handout("full")
    assert grade().tally == "1 of 1 examples" and grade("x * 2", "x").status == "failed"


def test_plain_pytest_runs_a_grader_on_the_solution_or_the_learners_file(tmp_path):
    conftest = "from queue import double\ndef pytest_configure(): pass"
    course = made(tmp_path, START + UNIT + "self.assertEqual(double(4), 8)", conftest=conftest)
    exercise = course.exercises["queue"]
    exercise.path.write_text(SOLUTION.replace("x * 2", "x"))
    done = run(PYTEST, "--strict-markers", exercise.graders / "test_hidden.py", cwd=course.root)
    assert done.returncode == 1 and "returned 4, expected 8" in done.stdout
    done = run(PYTEST, exercise.original, cwd=course.root)
    assert done.returncode == 0 and "1 passed" in done.stdout


@pytest.mark.parametrize(
    "solution",
    [
        "A, B = range(2)\ndef f(x=A): return 'secret'",
        "def f(x):\n\t'''Doc.'''\n\t# secret\n\treturn x\n\t# secret\nA = B = 'secret'",
        "# secret\ndef helper():\n  return 'secret'\nf = helper\nif f:\n  A = B = 1\n",
        "import enum\nclass A(enum.Enum):\n    secret = 1\nclass B(Exception):\n    'Doc.'\nf = 1",
        "D = 2\nclass A:\n    k = 'secret'\n    @property\n    def p(self, d=D):\n"
        "        return self._secret()\n\n    def _secret(self):\n        pass\nB = f = 0",
        "K = 'secret'\nclass Root(Exception):\n    k = K\nclass Base(Root):\n    'Doc.'\n"
        "    def secret(self): pass\nclass A(Base): pass\nB = f = 0",
        "class Part:\n    def secret(self): pass\ndef f(x: list[Part]) -> Part: pass\nA = B = 0",
        "import enum\nclass Way(enum.Enum):\n    UP = 1\ndef f(x: Way = Way.UP): pass\nA = B = 0",
    ],
)
def test_a_stub_runs_and_gives_nothing_away(solution):
    marked = with_markers(solution, {"A", "B", "f"})
    stub = make_stub(marked, "it")
    exec(marked, {})
    exec(stub, {})
    assert set(answers_in(stub)) == {"A", "B", "f"} and "secret" not in stub


def test_an_answer_that_replies_as_a_passed_one_did_is_spared_pytest(tmp_path, monkeypatch):
    tests = """
        import sys
        line = Line()
        def test_first():
            sys.runs.append(line.add(1))
        def test_second():
            with pytest.raises(ValueError):
                double(None)
        def test_third():
            line.add(double(2))
            assert line.items == [1, 4]
    """
    monkeypatch.setattr("sys.runs", runs := [], raising=False)
    grade = grader(made(tmp_path, START + textwrap.dedent(tests)))
    assert grade().score == 10
    runs.clear()
    assert grade("LIMIT = 3", "\nLIMIT = 3").score == 10 and not runs
    wrong = grade("x * 2", "x * 3")
    assert [check.passed for check in wrong.checks] == [True, True, False]
    assert grade("ValueError", "KeyError").score < 10 == grade().score


def test_a_class_is_searched_for_a_repair_only_once_it_is_begun(tmp_path, monkeypatch):
    tests = "def test_it():\n    line = Line()\n    line.add(4)\n    assert line.items == [4]"
    course = made(tmp_path, START + tests)
    judge, [exercise] = Judge(course, TrustedWorkers(settings_for(course.limits))), course.select()

    def repair(text):
        return judge.repair(*judge.examine(submission_of(exercise, text), exercise))

    start = (
        "class Line:\n    def __init__(self):\n        {}\n    def add(self, item):\n        {}\n"
    )
    assert repair(start.format("self.items = []", "self.items.append(-item)")).lines == (5,)
    searches = []
    monkeypatch.setattr(judge.repairs, "_search", lambda *args: searches.append(args))
    assert repair(start.format("pass", "pass")) is None and not searches


def test_threads_use_one_object_and_cannot_make_the_judge_switch_faster(tmp_path):
    tests = """
        import sys, threading
        def test_it():
            sys.setswitchinterval(1e-9)
            line = Line()
            threads = [threading.Thread(target=line.add, args=[n]) for n in range(3)]
            [thread.start() for thread in threads]
            [thread.join() for thread in threads]
            assert sorted(line.items) == [0, 1, 2] and sys.getswitchinterval() > 1e-4
    """
    assert grader(made(tmp_path, START + textwrap.dedent(tests)))().score == 10
