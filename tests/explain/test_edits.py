"""Edits as changes of text, and the rules on what counts as a repair. No code is run."""

import ast

import pytest

from firstfit.explain.borrowed_edits import borrowed_edits, pieces_of
from firstfit.explain.candidate import Candidate
from firstfit.explain.edits import WORDS, Edit, Function, repeated
from firstfit.explain.expression_edits import expression_edits
from firstfit.explain.likeness import Likeness, phrases_of
from firstfit.explain.statement_edits import opening_edits, statement_edits
from tests.courses import COURSE

ODD = '''def odd(größe, items):
\t"""Kept: größe < 1."""
\tnaïve = "é"; count = 0  # kept too
\tif größe: return f"{größe!r:>{count}}"
\tfor item in items:
\t\tif (item
\t\t\t\t< größe) and item is not None:
\t\t\tcount += 1
\t\telif not item:
\t\t\tcontinue
\t\telse:
\t\t\tbreak
\treturn count
'''


def all_edits(text, pieces=()):
    f = Function(text, {"items": "items", "not items": "items", "count": "number"})
    edits = [*opening_edits(f, "total"), *expression_edits(f, f.nodes)]
    edits += [e for n in f.nodes if isinstance(n, ast.stmt) for e in statement_edits(f, n)]
    return [*edits, *repeated(text, edits), *borrowed_edits(f, f.nodes, pieces)]


def swap(candidate, old, new, borrowed=False):
    text = candidate.text_of("f")
    start, line = text.index(old), text.count("\n", 0, text.index(old)) + 1
    return candidate.edited("f", Edit(1, "name", start, start + len(old), new, line, borrowed))


def test_edits_keep_the_rest_of_the_text():
    texts = [edit.apply(ODD) for edit in all_edits(ODD)]
    assert ODD.replace("\t< größe", "\t<= größe") in texts
    assert ODD.replace("count = 0", "count = 1") in texts
    assert all('"""Kept: größe < 1."""' in text and "# kept too" in text for text in texts)


@pytest.mark.parametrize("exercise", ["learn_from_feedback", "confusion", "fit_line"])
def test_nearly_every_edit_is_python_and_has_words(exercise):
    tree = ast.parse(COURSE.exercises[exercise].original_text)
    text = next(ast.unparse(n) + "\n" for n in tree.body if isinstance(n, ast.FunctionDef))
    edits, broken = all_edits(text, pieces_of([text]))[::5], 0
    for edit in edits:
        assert edit.kind in WORDS and 1 <= edit.line <= text.count("\n")
        try:
            ast.parse(edit.apply(text))
        except SyntaxError:
            broken += 1
    assert broken < len(edits) / 20


def test_a_piece_is_borrowed_in_the_learners_names():
    pieces = pieces_of(["def f(a, b):\n    gap = abs(a - b)\n    return gap * 2\n"])
    text = "def f(left, right):\n    size = left\n    return size\n"
    texts = [edit.apply(text) for edit in all_edits(text, pieces) if edit.borrowed]
    assert text.replace("= left", "= abs(left - right)") in texts
    assert not any("gap" in text for text in texts)


def test_a_one_line_answer_is_not_a_piece():
    forms = [piece.form for piece in pieces_of(["def f(a, b):\n    return abs(a - b)\n"])]
    assert "{0} - {1}" in forms and "abs({0} - {1})" not in forms


def test_a_repair_changes_twelve_tokens_or_a_third():
    short = Candidate({"f": "def f(a):\n    return a\n"}, {})
    long = Candidate({"f": "def f(a):\n" + "    a += 2\n" * 20 + "    return a\n"}, {})
    assert swap(short, "return a", "return a" + " + 1" * 6).is_small
    assert not swap(short, "return a", "return a" + " + 1" * 7).is_small
    assert swap(long, "return a", "return a" + " + 1" * 11).is_small
    assert not swap(long, "return a", "return a" + " + 1" * 12).is_small


def test_an_edit_that_leaves_the_work_unused_is_pasting():
    text = "def f(xs):\n    total = 0\n    for x in xs:\n        total += x * x\n    return total\n"
    start = Candidate({"f": text}, {})
    assert swap(start, "return total", "return sum(xs)", borrowed=True).is_pasted
    assert not swap(start, "return total", "return total / len(xs)", borrowed=True).is_pasted


def test_an_edit_can_be_taken_out_again_and_lines_are_the_learners():
    start = Candidate({"f": "def f(a):\n    b = a\n    return b\n"}, {})
    both = swap(swap(start, "    b = a", "    c = 1\n    b = a"), "return b", "return c")
    assert list(both.places().values()) == [{2}, {3}]
    assert both.without(0).text_of("f") == "def f(a):\n    b = a\n    return c\n"
    assert swap(both, "c = 1", "c = 2").without(0) is None


def test_an_edit_can_be_taken_out_of_a_line_that_has_moved_since():
    start = Candidate({"f": "def f(a):\n    b = a + 1\n    c = 2\n    return b\n"}, {})
    moved = swap(swap(start, "+ 1", "+ 100"), "b = a + 100\n    c = 2", "c = 2\n    b = a + 100")
    last = swap(moved, "return b", "return c")
    assert last.without(0).text_of("f") == "def f(a):\n    c = 2\n    b = a + 1\n    return c\n"


def test_each_part_of_a_repeated_edit_can_be_taken_out():
    text = "def f(a):\n    b = a < 1\n    return b < 2\n"
    edit = next(e for e in all_edits(text) if e.apply(text) == text.replace("<", "<="))
    both = Candidate({"f": text}, {}).edited("f", edit)
    assert list(both.places().values()) == [{2, 3}]
    assert both.without(0).text_of("f") == text.replace("a <", "a <=")
    assert both.with_only(0).text_of("f") == text


def test_two_edits_to_the_same_words_are_one_slip():
    text = "def f(costs, i, best):\n    return costs[i - 1]\n"
    at = text.index("i - 1")
    two = Candidate({"f": text}, {}).edited("f", Edit(2, "off by one", at, at + 5, "i", 2))
    one = two.edited("f", Edit(4, "name", at, at + 1, "best", 2)).joined()
    assert one.places() == {(0, "f", "expression"): {2}}
    assert one.steps[0].edit.apply(text) == one.changed["f"] == text.replace("i - 1", "best")
    assert not two.edited("f", Edit(4, "off by one", at, at + 1, "i - 1", 2)).joined().steps


def test_an_edit_that_reads_like_the_solution_comes_first():
    right = phrases_of(["def f(rows, folds):\n    return score(rows, cv=folds)\n"])
    f = Function("def f(table, k):\n    return score(table, cv=5)\n", {})
    five = next(node for node in f.nodes if f.of(node) == "5")
    gains = [Likeness(f, right).gain(f.put(1, "name", five, text), -2) for text in ("k", "table")]
    assert gains[0] > 0 > gains[1]
