import numpy as np

from firstfit.checks import as_array, expect, require

# Row numbers in data/tumours.csv: clear cases, and ones that the best single column gets wrong.
BENIGN = [354, 493, 428, 391, 412, 173, 21, 59, 319, 308]
MALIGNANT = [212, 393, 563, 503, 42, 164, 272, 219, 562, 23]
CLEAR = BENIGN[:3] + MALIGNANT[:4] + BENIGN[3:] + MALIGNANT[4:]
MISLEADING = [
    [3, 354, 148, 212, 227, 8, 493, 375, 393, 508],
    [209, 190, 428, 563, 472, 391, 501, 503, 406, 412],
]


def is_mostly_right(got, labels, mistake):
    answers = as_array(got, labels.shape)
    require(np.isin(answers, [0, 1]).all(), "Each answer should be 0 or 1.", "not_0_or_1")
    right = int(np.sum(answers == labels))
    said = f"That gets {right} of {len(labels)} right."
    if mistake is None:
        require(np.ptp(answers), said, "one_answer_for_all")
        require(right > 0.1 * len(labels), said, "back_to_front")
        said += " Check your scaling, then your training."
    require(right >= 0.8 * len(labels), said, mistake)


def test_examples(diagnose, data):
    table = np.loadtxt(data / "tumours.csv", delimiter=",", skiprows=1)
    rows, labels, train = table[:, :-1], table[:, -1].astype(int), slice(0, 540, 9)

    def example(rows, new, mistake=None):
        expect(diagnose, rows[train], labels[train], rows[new]).satisfies(
            f"at least 8 in 10 to match {labels[new].tolist()}",
            is_mostly_right,
            labels[new],
            mistake,
        )

    example(rows, CLEAR)
    # Each of these changes one thing about the first example, so failing it has one likely cause.
    for column in 11, 14:
        example(rows * np.where(np.arange(30) == column, 1e9, 1), CLEAR, "columns_not_scaled")
    for new in MALIGNANT, BENIGN:
        example(rows, new, "scaled_by_the_new_rows")
    for new in MISLEADING:
        example(rows, new)
