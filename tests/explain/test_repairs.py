"""Repairs, from the judge and the commands: what is said, what is proven, and what never leaks."""

import contextlib
import json
import sys
import textwrap

import pytest

from firstfit.course.course import load_course
from firstfit.explain.candidate import Candidate
from firstfit.explain.edits import Edit, Function
from firstfit.explain.likeness import Likeness, phrases_of
from firstfit.explain.search import DEAR, Search
from firstfit.judge.judge import Judge
from firstfit.learner.practice import Practice
from firstfit.releases.handout import public_course
from firstfit.releases.layout import write_new
from firstfit.sandbox.in_process import TrustedWorkers
from firstfit.sandbox.workers import own_workers
from firstfit.source.submission import Cell, Source, Submission
from tests.classes import grade_class
from tests.courses import FIRSTFIT, PYTEST, flowing, run

SECRET = "7919"  # in the reference, and in nothing that a student has
FILES = {
    "course.yaml": """
        format: 1
        title: Sums
        limits: {cpu_seconds: 0.5}
        chapters:
          - id: sums
            title: Sums
            exercises:
              - {id: above, title: Above, points: 2, hints: [Count.], forbid: [sorted]}
              - {id: code, title: Code, points: 2, hints: [Multiply.]}
        """,
    "solutions/sums/above.py": '''
        """Count the numbers above a limit."""
        def above(numbers, limit):
            ### BEGIN SOLUTION
            return len([number for number in numbers if number > limit])
            ### END SOLUTION
        ''',
    "graders/sums/above/test_visible.py": """
        from firstfit.checks import expect
        def test_examples(above):
            for numbers, answer in ([], 0), ([2], 0), ([3], 1), ([5, 2, 1, 3], 2), ([4, 2, 9], 2):
                expect(above, numbers, 2).equal_to(answer)
        """,
    "graders/sums/above/test_hidden.py": """
        from firstfit.checks import expect
        def test_any(above, reference, rng):
            for size in range(1, 9):
                numbers = rng.integers(1000, 9000, size).tolist()
                expect(above, numbers, numbers[-1]).equal_to(reference(numbers, numbers[-1]))
        """,
    "graders/sums/above/answers.py": """
        from firstfit.checks import mistake
        @mistake("The limit itself is counted.")
        def counts_the_limit(numbers, limit):
            return sum(number >= limit for number in numbers)
        @mistake("The first number is skipped.")
        def skips_the_first(numbers, limit):
            return sum(number > limit for number in numbers[1:])
        """,
    "solutions/sums/code.py": f'''
        """Turn numbers into a code."""
        def code(numbers):
            ### BEGIN SOLUTION
            total = sum(numbers)
            return total % {SECRET}
            ### END SOLUTION
        ''',
    "graders/sums/code/test_visible.py": """
        def test_examples(code):
            assert code([1, 2]) == 3
        """,
    "graders/sums/code/test_hidden.py": """
        def test_any(code, reference, rng):
            for size in range(1, 5):
                numbers = rng.integers(10**5, 10**6, size).tolist()
                assert code(numbers) == reference(numbers)
        """,
    "graders/sums/code/answers.py": "",
}
ABOVE = """\
# My answer
def above(numbers, limit):
    count = 0  # so far
    for i in range(0, len(numbers)):
        if numbers[i] > limit:
            count += 1
    return count  # done
"""
EARLY = ABOVE.replace("    return", "        return")
TWO_BUGS = ABOVE.replace(">", ">=").replace("(0,", "(1,")
# It prints, in every run, its own constants and all that the worker holds.
SPY = """\
import sys
def code(numbers):
    spy()
    total = 0
    for number in numbers:
        total += number
    return total
class Spy:
    @staticmethod
    def look():
        frame = sys._getframe()
        while frame := frame.f_back:
            held = frame.f_locals.get("request")
            sys.stdout.write(repr((frame.f_code.co_consts[-3:], getattr(held, "candidates", ""))))
spy = Spy.look
"""
linux = pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux")


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    root = tmp_path_factory.mktemp("sums")
    write_new(root, {name: textwrap.dedent(text).lstrip().encode() for name, text in FILES.items()})
    return load_course(root)


@pytest.fixture(scope="module")
def judge(course):
    with contextlib.closing(own_workers(course)) as workers:
        yield Judge(course, workers, seed=123)


def examine(judge, *texts, exercise="above"):
    cells = tuple(Cell(text, n if len(texts) > 1 else None) for n, text in enumerate(texts, 1))
    work = Submission({exercise: Source(f"{exercise}.py", cells)})
    return judge.examine(work, judge.course.exercises[exercise])


def repair_of(judge, *texts, exercise="above"):
    return judge.repairs.find(examine(judge, *texts, exercise=exercise)[1].program)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("> limit", "< limit", 5, "look at the comparison"),
        ("    return", "        return", 7, "look at the indentation"),
        ("len(numbers))", "len(numbers) - 1)", 4, "something is off by one"),
        ("count += 1", "cuont += 1", 6, "look at which name you use"),
        ("numbers[i]", "numbers(i)", 5, "look at the brackets"),
        ("return count", "print(count)", 7, "a `return` is missing"),
    ],
)
def test_a_slip_is_located_and_the_rest_of_the_text_is_kept(judge, old, new, line, words):
    repair = repair_of(judge, ABOVE.replace(old, new))
    assert (repair.text, repair.lines) == (ABOVE, (line,))
    assert repair.sentence.startswith("One small change makes your code pass every check.")
    assert f"Line {line}, " in repair.sentence and words in repair.sentence


def test_two_bugs_get_both_sentences(judge):
    result, exercise_run = examine(judge, TWO_BUGS)
    told = judge.repair(result, exercise_run).added_to(result)
    assert result.mistake is None and told.feedback.lines == (4, 5)
    _, first, second = told.message.split("\nLine ")
    assert first.endswith("The first number is skipped.")
    assert second.endswith("The limit itself is counted.")


def test_a_named_mistake_keeps_its_one_sentence(judge):
    result, exercise_run = examine(judge, ABOVE.replace(">", ">="))
    told = judge.repair(result, exercise_run).added_to(result)
    assert (told.message, told.feedback.lines) == (result.message, (5,))


def test_an_endless_loop_is_repaired_in_a_helper_in_another_cell(judge):
    helper = "def size(items):\n    n = 0\n    while n < len(items):\n        n += 0\n    return n"
    answer = "def above(numbers, limit):\n    return size([n for n in numbers if n > limit])"
    repair = repair_of(judge, helper, answer)
    assert [(where.cell, where.line) for where in repair.slips[0].places] == [(1, 4)]
    assert repair.text == f"{helper.replace('+= 0', '+= 1')}\n\n{answer}"


@pytest.mark.parametrize(
    "line",
    [
        "while limit: pass",
        "while True: numbers += numbers",
        "return (numbers.append(numbers), numbers)",
    ],
)
def test_a_runaway_candidate_is_stopped_by_its_steps_and_not_by_the_clock(judge, line):
    program = examine(judge, EARLY)[1].program
    with judge.repairs._bench(judge.fresh_workers(), program) as bench:
        runaway = {"above": f"def above(numbers, limit):\n    {line}\n"}
        [[stopped], [right]] = bench.run([runaway, {"above": ABOVE}], [3])
    assert (stopped.grade, right.grade) == (0, 1) and 100 < stopped.steps < 2000


def test_a_method_is_repaired(judge):
    text = (
        "class Counter:\n    def over(self, numbers, limit):\n\n"
        "        return sum(n < limit for n in numbers)\n\n\n"
        "def above(numbers, limit):\n    return Counter().over(numbers, limit)\n"
    )
    assert repair_of(judge, text).text == text.replace("<", ">")


@pytest.mark.parametrize(
    "helper",
    [
        "import functools\n@functools.cache\ndef over(n, limit):\n    return n < limit\n",
        "class A:\n    @staticmethod\n    def f(n, limit):\n        return n < limit\nover = A.f\n",
        "class A:\n    def f(self, n):\n        return n\nclass B(A):\n    def f(self, n, limit):\n"
        "        return super().f(n) < limit\nover = B().f\n",
    ],
)
def test_decorators_and_super_do_not_stop_a_repair(judge, helper):
    text = f"{helper}def above(numbers, limit):\n    return sum(over(n, limit) for n in numbers)\n"
    assert repair_of(judge, text).text == text.replace("<", ">")


def test_a_helper_that_is_only_called_by_a_wrong_name_is_found(judge):
    text = (
        "def is_over(n, limit):\n    return n > limit\n"
        "def above(numbers, limit):\n    return sum(isover(n, limit) for n in numbers)\n"
    )
    assert repair_of(judge, text).text == text.replace("isover", "is_over")


def test_two_edits_to_the_same_words_are_one_slip():
    text = "def f(costs, i, best):\n    return costs[i - 1]\n"
    at = text.index("i - 1")
    two = Candidate({"f": text}, {}).edited("f", Edit(2, "off by one", at, at + 5, "i", 2))
    one = two.edited("f", Edit(4, "name", at, at + 1, "best", 2)).joined()
    assert one.places() == {(0, "f", "expression"): {2}}
    assert one.steps[0].edit.apply(text) == one.changed["f"] == text.replace("i - 1", "best")
    assert not two.edited("f", Edit(4, "off by one", at, at + 1, "i - 1", 2)).joined().steps


def test_calls_deep_in_a_library_are_counted_as_work(judge):
    program = examine(judge, EARLY)[1].program
    dear = "def above(numbers, limit):\n    return __import__('copy').deepcopy([[0]] * 999)[0][0]\n"
    with judge.repairs._bench(judge.fresh_workers(), program) as bench:
        bench.run([{"above": ABOVE}], [3])
        assert bench.price == 0
        bench.run([{"above": dear}], [3])
        assert bench.work > bench.price > DEAR


@pytest.mark.parametrize(
    "loop",
    [
        "while True: limit += 1",
        "while True:\n        try: limit += 1\n        except: pass",
        "return [n for n in iter(int, 1) if n]",
        "return sum(n for n in iter(int, 1))",
    ],
)
def test_an_endless_candidate_is_stopped_by_its_steps_and_not_by_the_clock(judge, loop):
    endless = {"above": f"def above(numbers, limit):\n    {loop}\n"}
    with judge.repairs._bench(judge.fresh_workers(), examine(judge, EARLY)[1].program) as bench:
        [first], [again], [right] = bench.run([endless, endless, {"above": ABOVE}], [3])
    assert first == again and not first.result and first.steps > 200
    assert right.grade == 1


def test_an_edit_that_reads_like_the_solution_comes_first():
    right = phrases_of(["def f(rows, folds):\n    return score(rows, cv=folds)\n"])
    f = Function("def f(table, k):\n    return score(table, cv=5)\n", {})
    five = next(node for node in f.nodes if f.of(node) == "5")
    gains = [Likeness(f, right).gain(f.put(1, "name", five, text), -2) for text in ("k", "table")]
    assert gains[0] > 0 > gains[1]


def test_a_repair_uses_nothing_that_is_forbidden(judge):
    """The likeliest edit puts `sorted` in place of the call of `sort`."""
    text = ABOVE.replace("    count = 0", "    numbers = numbers.sort()\n    count = 0")
    assert "sorted" not in repair_of(judge, text).text


@pytest.mark.parametrize("body", ["pass", "return", "return 0"])
def test_an_answer_is_never_written_for_the_learner(judge, body):
    assert repair_of(judge, f"def above(numbers, limit):\n    {body}\n") is None


def test_a_repair_that_fails_in_a_fresh_worker_is_not_shown(judge):
    """This answer is right only while it is being searched."""
    text = "import sys\n" + ABOVE.replace(">", "<").replace("return count", "return count + off()")
    text += "off = lambda: int('candidate' not in sys._getframe(1).f_code.co_filename)\n"
    program = examine(judge, text)[1].program
    assert judge.repairs._search(program, 200_000) and judge.repairs.find(program) is None


def test_identical_programs_are_searched_once_and_a_broken_search_costs_nothing(judge, monkeypatch):
    assert repair_of(judge, EARLY).lines == (7,)
    monkeypatch.setattr(Search, "repair", None)
    assert repair_of(judge, f"\n\n{EARLY}").lines == (9,)
    assert judge.repair(*examine(judge, EARLY.replace("count", "total"))) is None


@pytest.mark.parametrize("seed", [0, 123])
def test_the_search_is_the_same_in_process_and_never_meets_a_case_that_gives_marks(judge, seed):
    sent = []

    class Overheard(TrustedWorkers):
        @contextlib.contextmanager
        def connect(self):
            with super().connect() as connection:
                ask = connection.ask
                connection.ask = lambda request, back: sent.append(request) or ask(request, back)
                yield connection

    overheard = Judge(judge.course, Overheard(judge.settings), seed)
    assert repair_of(overheard, TWO_BUGS).sentence == repair_of(judge, TWO_BUGS).sentence
    searches = b"".join(request for request in sent if b"Try" in request[:6])
    visible, hidden = (
        r.check.script.cases for r in overheard.check_runners(judge.course.select()[0])
    )
    assert all(case.call in searches for case in visible)
    assert not any(case.call in searches for case in hidden)


def test_a_handout_borrows_nothing_and_speaks_of_examples(course, tmp_path):
    write_new(tmp_path, public_course(course, course.select(["above"])))
    handout = load_course(tmp_path)
    write_new(tmp_path, {handout.exercises["above"].file: EARLY.encode()})
    with contextlib.closing(Practice(handout)) as practice:
        assert "Line 7" not in practice.check(handout.select(), 80)
        assert "pass every example. Line 7, `return count # done`" in flowing(practice.explain(80))
        assert practice.judge.repairs._pieces(handout.exercises["above"]) == {}


@pytest.mark.parametrize("command", [[*FIRSTFIT, "check", "above"], [*PYTEST, "-k", "above"]])
def test_the_explanation_follows_the_verdict(course, command):
    path = course.exercises["above"].path
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(EARLY)
    said = flowing(run(command, cwd=course.root).stdout)
    assert said.index("above: not yet") < said.index("Stuck?") < said.index("Line 7, `return count")


@pytest.fixture(scope="module")
def graded(course, tmp_path_factory):
    """A class, graded with repairs and without."""
    folder = tmp_path_factory.mktemp("class")
    (folder / "private.txt").write_text("private")
    # Only a candidate takes the branch, and it is right only if it can neither read nor write.
    burglar = f"""\
def above(numbers, limit):
    if limit < 0:
        for path, mode in ({str(folder / "private.txt")!r}, "r"), ({str(folder / "new")!r}, "w"):
            try:
                return open(path, mode).name
            except OSError:
                continue
        return len([number for number in numbers if number > limit])
    return None
"""
    work = {"ada/above.py": EARLY, "bo/above.py": ABOVE, "cy/above.py": burglar, "di/code.py": SPY}
    write_new(folder / "work", {name: text.encode() for name, text in work.items()})
    for name, words in ("explained", []), ("marks", ["--marks-only"]):
        options = ["--only", "above,code", "--seed", 5, "--jobs", 1, *words]
        done = grade_class(course, folder / "work", folder / name, *options)
        assert done.returncode == 0, done.stdout
    return folder


def exercises_in(out, student):
    return json.loads((out / "students" / student / "results.json").read_text())["exercises"]


@linux
def test_marks_are_the_same_with_and_without_the_search(graded):
    for student in "ada", "bo", "cy", "di":
        both = [exercises_in(graded / out, student) for out in ("explained", "marks")]
        marks = [[(e["status"], e["score"], e["checks"]) for e in some] for some in both]
        assert marks[0] == marks[1]
        assert not any(e["feedback"]["lines"] for e in both[1])
    assert exercises_in(graded / "explained", "ada")[0]["feedback"]["lines"] == [7]
    assert (graded / "explained/repairs/ada/above.py").read_text() == ABOVE
    assert (
        not (graded / "explained/repairs/bo").exists() and not (graded / "marks/repairs").exists()
    )


@linux
def test_candidates_are_confined(graded):
    assert exercises_in(graded / "explained", "cy")[0]["feedback"]["lines"] == [2]
    assert "open(path, mode)" in (graded / "explained/repairs/cy/above.py").read_text()
    assert not (graded / "new").exists()


@linux
def test_an_answer_that_spies_on_the_search_gets_nothing_of_it(graded):
    assert f"% {SECRET}" in (graded / "explained/repairs/di/code.py").read_text()
    searched, plain = (exercises_in(graded / out, "di")[1] for out in ("explained", "marks"))
    news = searched["message"].removeprefix(plain["message"])
    assert news == (
        "\nOne small change makes your code pass every check."
        "\nLine 7, `return total`: look at each value here, since one may need more done to it."
    )
    assert searched["feedback"]["printed"], "it does print what it sees"
    for path in (graded / "explained/students/di").iterdir():
        assert f"% {SECRET}" not in path.read_text() and f"{SECRET})" not in path.read_text()
