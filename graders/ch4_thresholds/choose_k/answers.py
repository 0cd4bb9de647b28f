import numpy as np

from firstfit.checks import mistake, right_answer


def wrong_in(rows, labels, k, asked, known):
    """The stub's model, for all the asked rows at once: how many it gets wrong."""
    gaps = np.abs(rows[asked][:, None] - rows[known]).sum(axis=2)
    near = gaps <= np.sort(gaps)[:, min(k, gaps.shape[1]) - 1, None]
    return int(np.sum((2 * (near @ labels[known]) > near.sum(axis=1)) != labels[asked]))


def dealt(rows, folds):
    return np.arange(len(rows)) % folds


def by_fold(rows, labels, k, fold):
    return [wrong_in(rows, labels, k, fold == f, fold != f) for f in range(fold.max() + 1)]


def totals(rows, labels, candidates, folds):
    return [sum(by_fold(rows, labels, k, dealt(rows, folds))) for k in candidates]


def chosen(candidates, mistakes):
    return candidates[np.argmin(mistakes)], mistakes


@right_answer
def with_plain_loops(rows, labels, candidates, folds):
    mistakes = []
    for k in candidates:
        wrong = 0
        for i in range(len(rows)):
            known = []
            for j in range(len(rows)):
                if j % folds != i % folds:
                    known.append(j)
            wrong += wrong_in(rows, labels, k, [i], known)
        mistakes.append(wrong)
    return candidates[mistakes.index(min(mistakes))], mistakes


@right_answer
def last_of_the_ties(rows, labels, candidates, folds):
    mistakes = np.zeros(len(candidates))
    for start in range(folds):
        asked = np.arange(start, len(rows), folds)
        known = np.delete(np.arange(len(rows)), asked)
        mistakes += [wrong_in(rows, labels, k, asked, known) for k in candidates]
    return [np.array(candidates)[mistakes == mistakes.min()][-1], mistakes]


@mistake(
    "The model can see the very row that it is asked about, so k = 1 looks perfect. "
    "Give `neighbours_say` only the rows and labels of the other folds."
)
def sees_the_answers(rows, labels, candidates, folds):
    every = np.arange(len(rows))
    return chosen(candidates, [wrong_in(rows, labels, k, every, every) for k in candidates])


@mistake(
    "You hide only the row that you ask about, and the rest of its fold can still vote. "
    "Hide the whole fold."
)
def hides_one_row(rows, labels, candidates, folds):
    return chosen(candidates, totals(rows, labels, candidates, len(rows)))


@mistake(
    "Your folds are blocks of rows that sit together. "
    "Deal the rows out in turn instead: row i goes to fold `i % folds`."
)
def folds_in_blocks(rows, labels, candidates, folds):
    fold = np.sort(dealt(rows, folds))
    return chosen(candidates, [sum(by_fold(rows, labels, k, fold)) for k in candidates])


@mistake(
    "Only one fold's mistakes count. Start each candidate's total at 0 before the loop over the "
    "folds, add to it in every fold, and store it after that loop."
)
def one_fold_only(rows, labels, candidates, folds):
    fold = dealt(rows, folds)
    return chosen(candidates, [by_fold(rows, labels, k, fold)[-1] for k in candidates])


@one_fold_only.also
def first_fold_only(rows, labels, candidates, folds):
    fold = dealt(rows, folds)
    return chosen(candidates, [by_fold(rows, labels, k, fold)[0] for k in candidates])


@mistake(
    "Each candidate's total includes the mistakes of those before it. "
    "Set the count back to 0 for each k."
)
def total_not_restarted(rows, labels, candidates, folds):
    return chosen(candidates, np.cumsum(totals(rows, labels, candidates, folds)))


@mistake(
    "Your totals are right, but you return the winner's position in the list. "
    "Use that position to look up the k in `candidates`."
)
def returns_the_position(rows, labels, candidates, folds):
    mistakes = totals(rows, labels, candidates, folds)
    return np.argmin(mistakes), mistakes


@mistake("Your totals are right, but you pick the k with the most mistakes. Pick the fewest.")
def most_mistakes(rows, labels, candidates, folds):
    mistakes = totals(rows, labels, candidates, folds)
    return candidates[np.argmax(mistakes)], mistakes


@mistake("Those are averages. Return each candidate's total number of mistakes, without dividing.")
def averages(rows, labels, candidates, folds):
    return chosen(candidates, np.array(totals(rows, labels, candidates, folds)) / folds)


@averages.also
def averages_over_the_rows(rows, labels, candidates, folds):
    return chosen(candidates, np.array(totals(rows, labels, candidates, folds)) / len(rows))


@mistake("You count the right answers. Count those that differ from the row's label.")
def counts_right_answers(rows, labels, candidates, folds):
    return chosen(candidates, len(rows) - np.array(totals(rows, labels, candidates, folds)))


@counts_right_answers.also
def keeps_the_most_right(rows, labels, candidates, folds):
    best_k, mistakes = chosen(candidates, totals(rows, labels, candidates, folds))
    return best_k, len(rows) - np.array(mistakes)


@mistake(
    "Your totals are right, but they come in order of k. "
    "Keep them in the order of `candidates`, without sorting it."
)
def sorts_the_candidates(rows, labels, candidates, folds):
    return chosen(sorted(candidates), totals(rows, labels, sorted(candidates), folds))


@mistake("You always deal three folds, as the lesson did. Use `folds` in place of the 3.")
def always_three_folds(rows, labels, candidates, folds):
    fewest_known = np.sum(dealt(rows, 3) != 0)
    for k in candidates:
        np.zeros(fewest_known)[k - 1]  # stops as the stub's model does when k is too large
    return chosen(candidates, totals(rows, labels, candidates, 3))


@mistake("You have both results, in the opposite order. Return `best_k, mistakes`.")
def list_comes_first(rows, labels, candidates, folds):
    return chosen(candidates, totals(rows, labels, candidates, folds))[::-1]
