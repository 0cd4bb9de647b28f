from itertools import product

from firstfit.checks import expect, points

ROWS = [((60, 90), (70, 95)), ((10, 40), (5, 30))]


def inside(rng, low, high):
    return int(rng.integers(low + 1, high))


@points(1)
def test_inside_and_outside(range_rule, reference, rng):
    """A film gets a row's answer only if both of its scores fit that row."""
    # One score from each stretch that the ends of the ranges cut the scale into.
    comedies = [(-1, 10), (10, 40), (40, 60), (60, 90), (90, 101)]
    dramas = [(-1, 5), (5, 30), (30, 70), (70, 95), (95, 101)]
    for comedy, drama in [*ROWS * 3, *product(comedies, dramas)]:
        film = inside(rng, *comedy), inside(rng, *drama)
        expect(range_rule, *film).equal_to(reference(*film))


@points(1)
def test_the_ends_of_the_ranges(range_rule, reference, rng):
    """Each range includes both of its ends, and nothing beyond them."""
    for comedy, drama in ROWS:
        films = list(product(comedy, drama))
        for step in (-1, 0, 1):
            films += [(end + step, inside(rng, *drama)) for end in comedy]
            films += [(inside(rng, *comedy), end + step) for end in drama]
        for film in films:
            expect(range_rule, *film).equal_to(reference(*film))
