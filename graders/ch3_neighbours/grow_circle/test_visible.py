import numpy as np

from firstfit.checks import expect

# The distances, k, the step, and the radius.
EXAMPLES = [
    ([7.0, 1.0, 3.0], 2, 2.0, 4.0),
    ([50.0, 10.0, 5.0, 13.0, 45.0, 25.0], 3, 4.0, 16.0),
    ([50.0, 10.0, 5.0, 13.0, 45.0, 25.0], 2, 5.0, 10.0),
    ([6.0, 3.0, 9.0], 1, 3.0, 3.0),
    ([5.0, 5.0, 11.0, 5.0], 2, 2.0, 6.0),
    ([1.0, 8.0, 4.0, 1.0], 3, 3.0, 6.0),
    ([4.0, 0.0], 1, 2.0, 0.0),
    ([0.0, 3.0, 0.0], 2, 0.5, 0.0),
    ([1.2, 0.3, 2.6], 2, 0.25, 1.25),
]


def test_examples(grow_circle):
    for distances, k, step, radius in EXAMPLES:
        expect(grow_circle, np.array(distances), k, step).close_to(radius)
