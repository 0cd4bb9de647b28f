from itertools import permutations

from firstfit.checks import expect, points, sizes, small_numbers

from ..ties import as_good_as_the_best


def expect_the_best(best_parameter, reference, candidates, areas, prices):
    errors = [reference.error_of(w, areas, prices) for w in candidates]
    expect(best_parameter, candidates, areas, prices).one_of(
        as_good_as_the_best(candidates, errors)
    )


@points(1)
def test_the_search(best_parameter, reference, rng):
    """The best candidate is found wherever it is in the list."""
    w = float(rng.integers(5, 10))
    for best in [w, 0.0, -w]:
        for order in permutations([best, best + 2, best - 3]):
            flats = [2.0, 3.0], [2 * max(best, 0) + 1, 3 * max(best, 0) + 1]
            expect_the_best(best_parameter, reference, list(order), *flats)
    expect(best_parameter, [w], [2.0], [1.0]).close_to(w)
    for candidates in [[w, w + 1], [w - 2, w, w + 3]]:
        expect(best_parameter, candidates, [2.0, 3.0], [2 * w, 3 * w]).close_to(w)


@points(1)
def test_the_score(best_parameter, reference, rng):
    """Candidates are judged by the total size of their misses, over all the flats."""
    w = float(rng.integers(2, 7))
    for areas, prices in [
        ([1.0, 1.0, 1.0], [w, w, w + 9]),
        ([1.0, 1.0, 1.0], [w + 9, w, w]),
        ([1.0, 1.0, 5.0], [w, w, 5 * (w + 3)]),
        ([5.0, 1.0, 1.0], [5 * (w + 3), w, w]),
    ]:
        expect_the_best(best_parameter, reference, [w + 9, w, w + 3, w + 1], areas, prices)
    for size in sizes(2, 20):
        candidates = (rng.permutation(16)[: 3 + size // 2] / 2).tolist()
        areas, prices = small_numbers(rng, size, 1, 9), small_numbers(rng, size, 1, 40)
        expect_the_best(best_parameter, reference, candidates, areas.tolist(), prices.tolist())


@points(1)
def test_tiny_and_huge_errors(best_parameter, reference, rng):
    """The search works whether the errors are tiny or huge."""
    for scale in [1e-4, 1e-2, 1e3, 1e6, 1e12, 1e18]:
        for _ in range(2):
            middle = int(rng.integers(10, 90))
            candidates = [float(f"{(middle + step) * scale:g}") for step in (3, -2, 0, 1)]
            prices = [float(f"{(middle + 0.25) * area * scale:g}") for area in (1, 2)]
            expect_the_best(best_parameter, reference, candidates, [1.0, 2.0], prices)
