"""A made-up class, written by a model from the stubs alone, without sight of the grader.

`[[right|wrong]]` is a slip, `{{this|that}}` a harmless choice and `@name` a student's own name.
"""

import random
import re

from benchmarks.classes import WRONG_SHARE, Answers
from benchmarks.wrong_answers import with_slips

_SLIPS_IN_EACH = 4
_EITHER = re.compile(r"\{\{(.*?)\|(.*?)\}\}")
_NAMES = "my_ the_ cur_ tmp_ a_ new_ this_ x_ n_ all_"
_COMMENTS = ("second try", "I think this works now", "TODO tidy up", "like in the lecture")
_STYLES = """
# mae
def mae(actual, predicted):
    @total = {{0|0.0}}
    for i in range([[{{|0, }}|1, ]]len({{actual|predicted}})):
        @miss = {{actual[i] - predicted[i]|predicted[i] - actual[i]}}
        if @miss [[{{<|<=}}|>]] 0:  # get rid of the minus
            @miss = {{-@miss|@miss * -1}}
        [[{{@total +=|@total = @total +}}|@total =]] @miss
[[    return|        return]] @total / len(actual)
# mae
def mae(actual, predicted):
    @pairs = [[zip(actual, predicted)|zip(sorted(actual), sorted(predicted))]]
    @sizes = [ [[abs({{a - p|p - a}})|abs(a) - abs(p)]] for a, p in @pairs[[| if a != p]]]
    return {{sum|np.sum}}(@sizes) [[/|//]] len(@sizes)
# mae
def mae(actual, predicted):
    @diff = [[{{actual - predicted|np.subtract(actual, predicted)}}|actual - predicted.mean()]]
    @diff = [[{{np.abs|abs}}(@diff)|@diff ** 2]]
    @result = [[{{np.mean(@diff)|@diff.mean()}}|np.median(@diff)]]
    return [[{{@result|float(@result)}}|round(@result, 2)]]
# mae
def @miss(a, b):
    if {{a > b|b < a}}:
        return a - b
    return [[{{b - a|-(a - b)}}|0]]
def mae(actual, predicted):
    @errors = {{[]|list()}}
    for i, @real in enumerate(actual):
        @errors.append(@miss(@real, predicted[ [[i|0]] ]))
    @mean = sum(@errors) / [[len({{@errors|actual}})|(len(actual) + len(predicted))]]
    [[return @mean|print(@mean)]]
# knn_predict
def knn_predict(points, labels, query, k):
    @found, @votes = [], {}
    for i in range(len({{points|labels}})):
        @d = 0
        for j in range([[len(query)|2]]):
            @gap = points[i][j] - query[j]
            [[{{@d +=|@d = @d +}}|@d =]] {{@gap ** 2|@gap * @gap}}
        @found.append(({{@d ** 0.5|np.sqrt(@d)}}, labels[i]))
    [[{{@found.sort()|@found = sorted(@found)}}|sorted(@found)]]
    for @d, @label in @found[{{|0}}:k]:
        @votes[@label] = @votes.get(@label, 0) + 1
    return max(@votes[[, key=@votes.get|]])
# knn_predict
def knn_predict(points, labels, query, k):
    @dists = [{{sum|np.sum}}([[(p - query) ** 2|abs(p - query)]]) for p in points]
    @ranked = sorted(zip(@dists, labels)[[{{|, key=lambda t: t[0]}}|, key=lambda t: t[1] ]])
    @top = [@pair[1] for @pair in @ranked[:[[k|k + 1]]]]  # the k closest
    return [[max({{@top|set(@top)}}, key=@top.count)|@top[0] ]]
# knn_predict
def knn_predict(points, labels, query, k):
    @diff = {{points - query|query - points}}
    @dists = np.sqrt(np.sum([[{{@diff ** 2|np.square(@diff)}}|@diff]], axis=[[1|0]]))
    @near = {{np.argsort(@dists)|@dists.argsort()}}[ [[:k|-k:]] ]
    @names, @counts = np.unique(np.array(labels)[@near], return_counts=True)
    return str([[@names|labels]][{{np.argmax(@counts)|@counts.argmax()}}])
# knn_predict
def @distance(a, b):
    return [[{{np.linalg.norm(a - b)|np.sqrt(((a - b) ** 2).sum())}}|abs(sum(a) - sum(b))]]
def knn_predict(points, labels, query, k):
    @left, @chosen = [@distance({{p, query|query, p}}) for p in points], []
    for _ in range([[k|3]]):
        i = {{@left.index(min(@left))|int(np.argmin(@left))}}
        @chosen.append(labels[i])
        [[@left[i] = {{np.inf|float("inf")}}|@left.pop(i)]]  # so it is not picked again
    return max(@chosen, key=[[@chosen|labels]].count)
# best_threshold
def best_threshold(values, labels):
    @best, @fewest = {{None|0}}, [[{{np.inf|len(values) + 1}}|0]]
    for t in [[[-np.inf] + |]]list(values):
        @wrong = 0
        for i in range(len({{values|labels}})):
            @guess = 1 if values[i] [[>|>=]] t else 0
            if @guess != labels[i]:
                {{@wrong += 1|@wrong = @wrong + 1}}
        if @wrong {{<|<=}} @fewest:
            [[@best, @fewest = t, @wrong|@best = t]]
    return @best
# best_threshold
def best_threshold(values, labels):
    @cuts = [ [[{{-np.inf|min(values) - 1}}|0]] ] + {{list|sorted}}(values)
    @errs = [sum(int(v [[>|<]] t) != y for v, y in zip(values, labels)) for t in @cuts]
    @where = @errs.index([[min|max]](@errs))
    return [[@cuts|values]][@where]
# best_threshold
def best_threshold(values, labels):
    @options = [[np.append(-np.inf, {{values|np.unique(values)}})|np.linspace(0, max(values))]]
    @scores = np.zeros({{len(@options)|@options.size}}[[|, dtype=bool]])
    for i, t in enumerate(@options):
        @scores[i] = np.{{mean|sum}}((values > t){{|.astype(int)}} [[==|!=]] labels)
    return [[@options[{{np.argmax(@scores)|@scores.argmax()}}]|np.max(@scores)]]
# best_threshold
def @mistakes(values, labels, t):
    @alarms = {{np.sum|sum}}((values > t) & (labels == 0))
    @missed = {{np.sum|sum}}((values [[<=|<]] t) & (labels == 1))
    return [[{{@alarms + @missed|@missed + @alarms}}|@missed]]
def best_threshold(values, labels):
    [[@tries = {{sorted|list}}(values)|@tries = values = np.sort(values)]]
    @tries = [{{-np.inf|float("-inf")}}] + [[list(@tries)|list(@tries)[:-1] ]]
    return min(@tries, key=lambda t: @mistakes(values, labels, t))
# nudge_step
def nudge_step(cost, w, rate, nudge=0.01):
    @costs = {{[]|list()}}
    for @guess in [ [[w - nudge|w]], {{w + nudge|nudge + w}}]:
        @costs.append(cost([[@guess|w]]))
    @slope = (@costs[1] - @costs[0]) / [[({{2 * nudge|nudge * 2}})|2 * nudge]]
    [[{{w -=|w = w -}}|w =]] {{rate * @slope|@slope * rate}}
    return w
# nudge_step
def nudge_step(cost, w, rate, nudge=[[0.01|0.1]]):
    @up, @down = [cost(w + @sign * nudge) for @sign in [[{{(1, -1)|[1, -1]}}|(-1, 1)]]]
    @slope = (@up - @down) / [[({{2 * nudge|nudge + nudge}})|nudge]]
    return [[w - {{rate * @slope|@slope * rate}}|(w - rate) * @slope]]
# nudge_step
def nudge_step(cost, w, rate, nudge=0.01):
    @xs = {{np.array([w - nudge, w + nudge])|w + np.array([-nudge, nudge])}}
    @ys = np.array([cost(@xs[0]), cost(@xs[{{1|-1}}])])
    @slope = [[np.diff(@ys)[0] / np.diff(@xs)[0]|np.diff(@xs)[0] / np.diff(@ys)[0] ]]
    @moved = w - rate * [[@slope|np.sign(@slope)]]  # go downhill
    return [[{{float|}}|np.abs]]([[@moved|np.round(@moved, 6)]])
# nudge_step
def @slope_at(cost, w, nudge=0.01):
    @rise = [[cost(w + nudge) - cost(w - nudge)|abs(cost(w + nudge) - cost(w - nudge))]]
    return @rise / {{(2 * nudge)|((w + nudge) - (w - nudge))}}
def nudge_step(cost, w, rate, nudge=0.01):
    @step = rate * @slope_at({{cost, w|cost, w=w}}[[, nudge=nudge|]])
    @next = w [[-|+]] @step
    return [[@next|@next if cost(@next) < cost(w) else w]]
"""
_TRIES = {
    "mae": "mae(np.array([1.0, 2]), np.array([2.0, 4]))",
    "knn_predict": "knn_predict(np.array([[0.0, 1], [3, 2]]), ['a', 'b'], np.array([1.0, 1]), 1)",
    "best_threshold": "best_threshold(np.array([1.0, 2]), np.array([0, 1]))",
    "nudge_step": "nudge_step(lambda w: w * w, 3.0, 0.1)",
}


def second_class(students: int) -> list[Answers]:
    rng, styles = random.Random(2), [part.partition("\n") for part in _STYLES.split("\n# ")[1:]]

    def one(exercise: str, student: int) -> str:
        count = rng.choice((1, 2)) * (rng.random() < WRONG_SHARE)
        code = rng.choice([code for name, _, code in styles if name == exercise])
        # Choices first: one may sit inside a slip, and both are split at a bar.
        code = _EITHER.sub(lambda either: either[rng.choice((1, 2))], code)
        code = with_slips(code, rng.sample(range(_SLIPS_IN_EACH), count))
        code = re.sub(r"@(\w+)", rf"{rng.choice(_NAMES.split())}\g<1>{student}", code)
        code = code.replace("\ndef ", "\n\ndef ")
        if rng.random() < 0.15:
            code = code.replace("\n    return", "\n    print('got here')\n    return")
        tried = f"\n\nprint({_TRIES[exercise]})" * (rng.random() < 0.2)
        return f"import numpy as np\n\n# {rng.choice(_COMMENTS)}\n{code}{tried}\n"

    return [
        {exercise: one(exercise, student) for exercise in _TRIES} for student in range(students)
    ]
