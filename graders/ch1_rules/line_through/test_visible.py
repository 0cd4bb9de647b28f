from firstfit.checks import expect

LINES = [
    ((1.0, 5.0, 3.0, 9.0), (2.0, 3.0)),
    ((1.0, 2.0, 3.0, 4.0), (1.0, 1.0)),
    ((2.0, 6.0, 6.0, 4.0), (-0.5, 7.0)),
    ((4.0, 1.0, 2.0, -2.0), (1.5, -5.0)),
    ((-1.0, 3.0, 5.0, 3.0), (0.0, 3.0)),
    ((0.0, 0.0, 3.0, 1.0), (1 / 3, 0.0)),
]
HEIGHTS = [
    ((2.0, 3.0, 10.0), 23.0),
    ((1.0, 1.0, 10.0), 11.0),
    ((-0.5, 7.0, 3.0), 5.5),
    ((4.0, -2.0, 0.0), -2.0),
]


def test_lines(line_through):
    for points, answer in LINES:
        expect(line_through, *points).close_to(answer)


def test_heights(height_of_line):
    for (slope, intercept, x), answer in HEIGHTS:
        expect(height_of_line, slope, intercept, x).close_to(answer)
