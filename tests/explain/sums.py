"""A course of two small exercises, and answers to it that need a repair."""

from firstfit.source.submission import Cell, Source, Submission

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


def examine(judge, *texts, exercise="above"):
    cells = tuple(Cell(text, n if len(texts) > 1 else None) for n, text in enumerate(texts, 1))
    work = Submission({exercise: Source(f"{exercise}.py", cells)})
    return judge.examine(work, judge.course.exercises[exercise])


def repair_of(judge, *texts, exercise="above"):
    return judge.repairs.find(examine(judge, *texts, exercise=exercise)[1].program)
