import numpy as np

from firstfit.checks import mistake, right_answer


def slope_at(cost, w, nudge):
    return (cost(w + nudge) - cost(w - nudge)) / (2 * nudge)


def roll(cost, w, rate, keep, steps, nudge, look_ahead=0):
    history, speed = [w], 0
    for _ in range(steps):
        speed = keep * speed - rate * slope_at(cost, history[-1] + look_ahead * speed, nudge)
        history.append(history[-1] + speed)
    return history


@right_answer
def adding_up_slopes(cost, w, rate, keep, steps, nudge=0.01):
    guesses = [w]
    push = 0
    while len(guesses) <= steps:
        push *= keep
        push += (cost(w + nudge) - cost(w - nudge)) / 2 / nudge
        w -= rate * push
        guesses.append(w)
    return guesses


@right_answer
def from_the_last_two_guesses(cost, w, rate, keep, steps, nudge=0.01):
    path = np.full(steps + 2, w)
    for i in range(1, steps + 1):
        path[i + 1] = path[i] + keep * (path[i] - path[i - 1])
        path[i + 1] -= rate * slope_at(cost, path[i], nudge)
    return path[1:]


@mistake(
    "No speed survives from one step to the next, so this is plain descent. Set the speed to 0 "
    "once, before the loop, and store the new speed in it at every step."
)
def forgets_the_speed(cost, w, rate, keep, steps, nudge=0.01):
    return roll(cost, w, rate, 0, steps, nudge)


@mistake("All of the old speed survives, so the ball never settles. Multiply it by `keep` first.")
def keeps_all_the_speed(cost, w, rate, keep, steps, nudge=0.01):
    return roll(cost, w, rate, 1, steps, nudge)


@mistake(
    "You move with the old speed, so your first step goes nowhere. "
    "Work out the new speed first, and then add it to the guess."
)
def moves_before_the_push(cost, w, rate, keep, steps, nudge=0.01):
    history, speed = [w], 0
    for _ in range(steps):
        w, speed = w + speed, keep * speed - rate * slope_at(cost, w, nudge)
        history.append(w)
    return history


@moves_before_the_push.also
def moves_before_measuring(cost, w, rate, keep, steps, nudge=0.01):
    return [w, *roll(cost, w, rate, keep, steps, nudge)[:-1]]


@mistake(
    "Your ball rolls uphill. There should be just one minus sign in the two rules: "
    "subtract rate * slope in the speed, and then add the speed to the guess."
)
def goes_uphill(cost, w, rate, keep, steps, nudge=0.01):
    return roll(cost, w, -rate, keep, steps, nudge)


@mistake(
    "The slope's push is multiplied by `keep`, or by 1 - keep as in some books. "
    "Here only the old speed is scaled down, so subtract the whole of rate * slope."
)
def shrinks_the_push(cost, w, rate, keep, steps, nudge=0.01):
    return roll(cost, w, rate * (1 - keep), keep, steps, nudge)


@shrinks_the_push.also
def keep_times_everything(cost, w, rate, keep, steps, nudge=0.01):
    return roll(cost, w, rate * keep, keep, steps, nudge)


@mistake(
    "You measure the slope at the place that the ball is heading for. That is another optimiser, "
    "Nesterov's. For this one, measure it at the present guess."
)
def looks_ahead(cost, w, rate, keep, steps, nudge=0.01):
    return roll(cost, w, rate, keep, steps, nudge, look_ahead=keep)


@mistake(
    "You keep using the slope from the first guess. "
    "Measure the slope again inside the loop, at the newest guess."
)
def measures_once(cost, w, rate, keep, steps, nudge=0.01):
    slope = slope_at(cost, w, nudge)
    return roll(lambda guess: slope * guess, w, rate, keep, steps, nudge)


@mistake("The slope pushes twice as hard as it should. Divide the change in cost by two nudges.")
def divides_by_one_nudge(cost, w, rate, keep, steps, nudge=0.01):
    return roll(cost, w, 2 * rate, keep, steps, nudge)


@mistake("Your history is missing the first guess. Put w in the list before the loop starts.")
def leaves_out_the_start(cost, w, rate, keep, steps, nudge=0.01):
    return roll(cost, w, rate, keep, steps, nudge)[1:]


@mistake(
    "Your history ends one step early. Start the list with w, "
    "and add the new guess after every step, the last one too."
)
def leaves_out_the_end(cost, w, rate, keep, steps, nudge=0.01):
    return roll(cost, w, rate, keep, steps, nudge)[:-1]


@mistake("That is the last guess. Keep every guess in a list, and return the whole list.")
def returns_only_the_end(cost, w, rate, keep, steps, nudge=0.01):
    return roll(cost, w, rate, keep, steps, nudge)[-1]


@mistake(
    "You use 0.01 even when the caller chooses another nudge. Use `nudge`, "
    "and pass it on if you call a function of your own."
)
def ignores_the_nudge(cost, w, rate, keep, steps, nudge=0.01):
    return roll(cost, w, rate, keep, steps, 0.01)


@mistake(
    "Your ball stops where the slope is 0, but it may still have speed there. Follow the two "
    "rules at every step, even on flat ground."
)
def stops_on_flat_ground(cost, w, rate, keep, steps, nudge=0.01):
    history = roll(cost, w, rate, keep, steps, nudge)
    flat = [i for i, guess in enumerate(history) if slope_at(cost, guess, nudge) == 0]
    return history[: min(flat, default=steps) + 1]


@stops_on_flat_ground.also
def stays_on_flat_ground(cost, w, rate, keep, steps, nudge=0.01):
    history, speed = [w], 0
    for _ in range(steps):
        slope = slope_at(cost, history[-1], nudge)
        speed = keep * speed - rate * slope if slope else 0
        history.append(history[-1] + speed)
    return history
