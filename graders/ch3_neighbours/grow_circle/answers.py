import itertools
import math

import numpy as np

from firstfit.checks import mistake, right_answer


def first_radius(distances, k, step):
    return math.ceil(sorted(distances)[k - 1] / step) * step


@right_answer
def with_plain_loops(distances, k, step):
    radius = 0
    while True:
        inside = 0
        for d in distances:
            if d <= radius:
                inside += 1
        if inside >= k:
            return radius
        radius = radius + step


@right_answer
def counting_the_steps(distances, k, step):
    return next(n * step for n in itertools.count() if len(distances[distances <= n * step]) >= k)


@right_answer
def with_no_loop(distances, k, step):
    return np.ceil(np.sort(distances)[k - 1] / step) * step


@mistake("A film exactly on the edge is left outside. It counts as inside, so compare with `<=`.")
def edge_left_out(distances, k, step):
    radius = 0
    while np.count_nonzero(distances < radius) < k:
        radius += step
    return radius


@mistake(
    "You never try a radius of 0, which is enough when k films sit right at the centre. "
    "Start at 0, and count before you grow."
)
def never_tries_zero(distances, k, step):
    return max(first_radius(distances, k, step), step)


@mistake(
    "The circle grows once more after it already holds enough. "
    "Count first, and add a step only if there are still too few."
)
def one_step_too_many(distances, k, step):
    return first_radius(distances, k, step) + step


@mistake("That is the last radius that was still too small. Return the first that holds enough.")
def one_step_too_few(distances, k, step):
    return first_radius(distances, k, step) - step


@mistake(
    "That is the distance of the k-th nearest film. The radius moves only in whole steps, "
    "so return the first step that reaches that film."
)
def ignores_the_steps(distances, k, step):
    return sorted(distances)[k - 1]


@mistake("Your circle grows by 1 each time, whatever the step is. Add `step` instead.")
def always_steps_by_one(distances, k, step):
    return first_radius(distances, k, 1)


@mistake("That is how many steps were taken. Return the radius that they reached.")
def counts_the_steps(distances, k, step):
    return round(first_radius(distances, k, step) / step)


@mistake("That is how many films are inside. Return the radius of the circle.")
def returns_the_count(distances, k, step):
    return np.sum(distances <= first_radius(distances, k, step))


@mistake(
    "The same film is counted again at every radius, so the circle stops too soon. "
    "Start your count from 0 each time the circle grows."
)
def count_never_reset(distances, k, step):
    radius, inside = 0, 0
    while True:
        inside += np.count_nonzero(distances <= radius)
        if inside >= k:
            return radius
        radius += step


@count_never_reset.also
def count_never_reset_growing_first(distances, k, step):
    radius, inside = 0, 0
    while inside < k:
        radius += step
        inside += np.count_nonzero(distances <= radius)
    return radius


@count_never_reset.also
def count_never_reset_growing_last(distances, k, step):
    radius, inside = 0, 0
    while inside < k:
        inside += np.count_nonzero(distances <= radius)
        radius += step
    return radius


@mistake("The circle stops at the very first film. Keep growing until it holds at least k.")
def stops_at_the_first_film(distances, k, step):
    return first_radius(distances, 1, step)


@mistake("The circle grows until it holds every film. Stop as soon as it holds at least k.")
def waits_for_every_film(distances, k, step):
    return first_radius(distances, len(distances), step)


@mistake(
    "You grow the circle to reach the k-th film in the array, but the array is in no particular "
    "order. Count all the films that are inside at each radius."
)
def assumes_sorted(distances, k, step):
    return math.ceil(distances[k - 1] / step) * step
