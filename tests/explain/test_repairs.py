"""Repairs of one answer: what is said, and that it is proven."""

import contextlib

import pytest

from firstfit.course.course import load_course
from firstfit.explain.search import Search
from firstfit.judge.judge import Judge
from firstfit.learner.practice import Practice
from firstfit.releases.handout import public_course
from firstfit.releases.layout import write_new
from firstfit.sandbox.in_process import TrustedWorkers
from tests.courses import FIRSTFIT, PYTEST, flowing, run
from tests.explain.sums import ABOVE, EARLY, TWO_BUGS, examine, repair_of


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
