import numpy as np

from firstfit.checks import mistake, right_answer


def learn(inputs, targets, weights, biases, rate, passes, bias_share=1):
    for x, target in list(zip(inputs.T, targets.T)) * passes:
        push = 2 * rate * (target - weights @ x - biases)
        weights, biases = weights + push[:, None] * x, biases + bias_share * push
    return weights, biases


@right_answer
def with_loops(inputs, targets, weights, biases, rate, passes):
    w = weights.tolist()
    b = biases.tolist()
    for _ in range(passes):
        for k in range(len(inputs[0])):
            for i in range(len(w)):
                prediction = b[i]
                for j in range(len(inputs)):
                    prediction += w[i][j] * inputs[j][k]
                miss = targets[i][k] - prediction
                for j in range(len(inputs)):
                    w[i][j] += 2 * rate * miss * inputs[j][k]
                b[i] += 2 * rate * miss
    return [w, b]


@right_answer
def by_nudging(inputs, targets, weights, biases, rate, passes):
    def cost(dials, k):
        return ((targets[:, k] - dials[:, :-1] @ inputs[:, k] - dials[:, -1]) ** 2).sum()

    dials = np.column_stack([weights, biases])
    shifts = 0.01 * np.eye(dials.size).reshape(-1, *dials.shape)
    for k in list(range(inputs.shape[1])) * passes:
        changes = [cost(dials + shift, k) - cost(dials - shift, k) for shift in shifts]
        dials = dials - rate * np.reshape(changes, dials.shape) / 0.02
    return dials[:, :-1], dials[:, -1]


@right_answer
def with_whole_matrices(inputs, targets, weights, biases, rate, passes):
    return learn(inputs, targets, weights, biases, rate, passes)


@mistake(
    "Your numbers are right, but you change the caller's own array, so their starting point is "
    "lost. Make a `.copy()` of both the weights and the biases first, and change those."
)
def changes_the_callers_dials(inputs, targets, weights, biases, rate, passes):
    weights[:], biases[:] = learn(inputs, targets, weights, biases, rate, passes)
    return weights, biases


@changes_the_callers_dials.also
def copies_only_the_weights(inputs, targets, weights, biases, rate, passes):
    weights, biases[:] = learn(inputs, targets, weights, biases, rate, passes)
    return weights, biases


@mistake(
    "Your steps go uphill. Check three signs: a miss is the target minus the prediction, "
    "a slope starts with -2, and rate * slope is subtracted."
)
def goes_uphill(inputs, targets, weights, biases, rate, passes):
    return learn(inputs, targets, weights, biases, -rate, passes)


@mistake("Each step is half as long as it should be. Check for the 2 in each of your slopes.")
def drops_the_two(inputs, targets, weights, biases, rate, passes):
    return learn(inputs, targets, weights, biases, rate / 2, passes)


@mistake(
    "Your steps are divided by the number of outputs, as if the cost were the mean of an "
    "example's squared misses. Use their total."
)
def mean_not_total(inputs, targets, weights, biases, rate, passes):
    return learn(inputs, targets, weights, biases, rate / len(biases), passes)


@mistake("Your biases never move. They are dials too, so step each one against its slope.")
def biases_stand_still(inputs, targets, weights, biases, rate, passes):
    return learn(inputs, targets, weights, biases, rate, passes, bias_share=0)


@mistake(
    "Each bias moves once for every feature. Move it just once for each example, "
    "outside the loop over the features."
)
def bias_moves_with_every_weight(inputs, targets, weights, biases, rate, passes):
    return learn(inputs, targets, weights, biases, rate, passes, bias_share=len(inputs))


@mistake(
    "You find the misses of all the examples with the same dials. "
    "Take a step after each example, and predict the next one with the new dials."
)
def all_examples_at_once(inputs, targets, weights, biases, rate, passes):
    for _ in range(passes):
        push = 2 * rate * (targets - weights @ inputs - biases[:, None])
        weights, biases = weights + push @ inputs.T, biases + push.sum(axis=1)
    return weights, biases


@all_examples_at_once.also
def the_mean_of_all_examples(inputs, targets, weights, biases, rate, passes):
    for _ in range(passes):
        push = 2 * rate * (targets - weights @ inputs - biases[:, None]) / inputs.shape[1]
        weights, biases = weights + push @ inputs.T, biases + push.sum(axis=1)
    return weights, biases


@mistake(
    "You move some dials before you find the slopes of the others. "
    "For each example, find every slope first, and only then move the dials."
)
def moves_dials_early(inputs, targets, weights, biases, rate, passes):
    for x, target in list(zip(inputs.T, targets.T)) * passes:
        weights = weights + 2 * rate * np.outer(target - weights @ x - biases, x)
        biases = biases + 2 * rate * (target - weights @ x - biases)
    return weights, biases


@moves_dials_early.also
def moves_each_dial_at_once(inputs, targets, weights, biases, rate, passes):
    weights = weights.copy()
    for x, target in list(zip(inputs.T, targets.T)) * passes:
        for j in range(len(x)):
            weights[:, j] += 2 * rate * (target - weights @ x - biases) * x[j]
        biases = biases + 2 * rate * (target - weights @ x - biases)
    return weights, biases


@mistake(
    "Your weights move by the same amount as their bias, whatever their inputs are. "
    "Multiply each weight's slope by the input that goes with it."
)
def leaves_out_the_input(inputs, targets, weights, biases, rate, passes):
    for x, target in list(zip(inputs.T, targets.T)) * passes:
        push = 2 * rate * (target - weights @ x - biases)
        weights, biases = weights + push[:, None], biases + push
    return weights, biases


@mistake("Your predictions leave out the biases. Add each output's bias before you find its miss.")
def predicts_without_biases(inputs, targets, weights, biases, rate, passes):
    for x, target in list(zip(inputs.T, targets.T)) * passes:
        push = 2 * rate * (target - weights @ x)
        weights, biases = weights + np.outer(push, x), biases + push
    return weights, biases


@mistake(
    "Every prediction comes from the starting dials, so the misses never shrink. Predict with "
    "the copies that you are changing."
)
def predicts_with_the_start(inputs, targets, weights, biases, rate, passes):
    push = 2 * rate * passes * (targets - weights @ inputs - biases[:, None])
    return weights + push @ inputs.T, biases + push.sum(axis=1)


@mistake(
    "Only one pass counts. Put the loop over the examples inside a loop over the passes, "
    "with your copies made before both loops and your `return` after both."
)
def makes_one_pass(inputs, targets, weights, biases, rate, passes):
    return learn(inputs, targets, weights, biases, rate, 1)


@makes_one_pass.also
def returns_inside_the_loop(inputs, targets, weights, biases, rate, passes):
    return learn(inputs, targets, weights, biases, rate, 1) if passes else None


@makes_one_pass.also
def restarts_every_pass(inputs, targets, weights, biases, rate, passes):
    return learn(inputs, targets, weights, biases, rate, min(passes, 1))


@mistake("You start every dial from 0. Start from the weights and biases that you are given.")
def starts_from_zero(inputs, targets, weights, biases, rate, passes):
    return learn(inputs, targets, weights * 0, biases * 0, rate, passes)
