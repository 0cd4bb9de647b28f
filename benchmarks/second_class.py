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
    @pos, @sum = 0, [[{{0|0.0}}|1]]
    while @pos < {{len(actual)|actual.size}}[[| - 1]]:
        @off = {{predicted[@pos] - actual[@pos]|actual[@pos] - predicted[@pos]}}
        @sum += [[{{abs|np.fabs}}(@off)|@off]]
        {{@pos += 1|@pos = @pos + 1}}
    return @sum / [[{{@pos|len(predicted)}}|2]]
# mae
def mae(actual, predicted):
    @n = {{len(predicted)|actual.shape[0]}}
    @gaps = [actual[i] [[-|+]] predicted[i] for i in range([[{{|0, }}@n|@n + 1]])]
    @plus = [ [[{{max(g, -g)|g if g > 0 else -g}}|g * g]] for g in @gaps]
    return {{sum|np.sum}}(@plus)[[ / @n|]]
# mae
def mae(actual, predicted):
    @misses = {{np.array|np.asarray}}(predicted[[|, dtype=int]]) - actual
    @added = [[{{np.absolute(@misses).sum()|sum(np.abs(@misses))}}|np.abs(np.sum(@misses))]]
    @answer = @added / [[{{@misses.size|len(@misses)}}|np.sum(actual)]]
    return [[{{float(@answer)|@answer}}|int(@answer)]]
# mae
def @average(numbers):
    [[return|@mean =]] {{sum(numbers) / len(numbers)|np.average(numbers)}}
def mae(actual, predicted):
    @seen = []
    for @true, @guess in [[zip|]](actual, [[predicted|actual]]):
        @size = {{abs|np.abs}}({{@true - @guess|@guess - @true}})
        [[{{@seen.append(@size)|@seen += [@size]}}|@seen = [@size] ]]
    return @average(@seen)
# knn_predict
def knn_predict(points, labels, query, k):
    @used, @voters = {{[], []|list(), list()}}
    while len(@voters) [[<|<=]] k:
        @row, @least = 0, [[{{np.inf|float("inf")}}|100]]
        for i, @film in enumerate(points):
            @far = {{np.sqrt(sum((@film - query) ** 2))|np.linalg.norm(query - @film)}}
            if @far {{<|<=}} @least[[ and i not in @used|]]:
                @row, @least = i, @far
        @used.append(@row)
        @voters.append(labels[ [[@row|i]] ])
    return sorted(@voters, key=@voters.count){{[-1]|.pop()}}
# knn_predict
from collections import Counter
def knn_predict(points, labels, query, k):
    @away = [sum((a - b) [[**|*]] 2 for a, b in zip(@film, query)){{| ** 0.5}} for @film in points]
    @order = sorted(range(len({{@away|points}})), key=lambda i: @away[i][[|, reverse=True]])
    @tally = Counter([labels[i] for i in @order[ [[{{|0}}:k|1:k + 1]] ] ])
    return @tally.most_common({{1|}})[0][[[0]|]]
# knn_predict
def knn_predict(points, labels, query, k):
    @lengths = np.linalg.norm({{points - query|query - points}}[[, axis={{1|-1}}|]])
    @index = [[np.argsort|np.sort]](@lengths{{|, kind="stable"}})
    @closest = {{np.array|np.asarray}}(labels)[@index][:[[k|k - 1]]].tolist()
    @kinds = {{sorted|list}}(set(@closest))
    @totals = [@closest.count(@kind) for @kind in @kinds]
    return [[@kinds[np.argmax(@totals)]|max(@totals)]]
# knn_predict
def @winner(votes):
    @leader, @most = {{None|""}}, 0
    for @vote in votes:
        if votes.count(@vote) {{>|>=}} @most:
            [[@leader, @most = @vote, votes.count(@vote)|@leader = @vote]]
    return [[@leader|"liked" if votes.count("liked") > len(votes) / 2 else "not liked"]]
def knn_predict(points, labels, query, k):
    @table = {{[]|list()}}
    for @film, @tag in zip(points, labels):
        @squares = [[{{(@film - query) ** 2|np.power(@film - query, 2)}}|@film ** 2 - query ** 2]]
        @table.append([{{@squares.sum()|sum(@squares)}}, @tag])
    return @winner([@tag for _, @tag in sorted(@table)[[[:k]|]] ])
# best_threshold
def best_threshold(values, labels):
    @todo = {{list(values)|values.tolist()}} + [ [[-np.inf|np.inf]] ]
    @keep, @record = {{None|0.0}}, -1
    while [[{{@todo|len(@todo) > 0}}|len(@todo) > 1]]:
        @line, @right = @todo.pop({{|0}}), 0
        for @size, @sick in zip(values, labels):
            if (@size > @line and @sick == 1) [[or|and]] (@size <= @line and @sick == 0):
                {{@right += 1|@right = @right + 1}}
        if @right {{>|>=}} @record:
            @keep, @record = @line, @right
    return [[@keep|@line]]
# best_threshold
def best_threshold(values, labels):
    @steps = [[sorted|list]]({{set(values)|values}})
    @halves = [(a + b) [[/|//]] 2 for a, b in zip(@steps, @steps[1:])]
    @all = {{[-np.inf]|[@steps[0] - 1]}} + @halves[[ + [{{np.inf|@steps[-1]}}]|]]
    @marked = [({{sum|np.count_nonzero}}((values > c) != labels), c) for c in @all]
    return {{min(@marked)|sorted(@marked)[0]}}[ [[1|0]] ]
# best_threshold
def best_threshold(values, labels):
    @grid = np.array([[[-np.inf] + list(values)|[-np.inf] + values]])
    @said = (values [[>|>=]] @grid{{[:, None]|.reshape(-1, 1)}}).astype(int)
    @bad = [[{{np.abs(@said - labels)|(@said != labels)}}|(@said - labels)]].sum(axis=1)
    @spot = {{np.argmin(@bad)|@bad.argmin()}}
    return [[{{@grid[@spot]|float(@grid[@spot])}}|@spot]]
# best_threshold
def @errors(values, labels, cut):
    @answers = {{np.where(values > cut, 1, 0)|[1 if v > cut else 0 for v in values]}}
    return len([1 for a, b in zip(@answers, labels) if a [[!=|>]] b])
def best_threshold(values, labels):
    @choice = [[{{-np.inf|values.min() - 1}}|{{values[0]|min(values)}} ]]
    for @cut in [[{{values|np.unique(values)}}|range(int(min(values)), int(max(values)) + 1)]]:
        if @errors(values, labels, @cut) {{<|<=}} @errors(values, labels, @choice):
            [[@choice = @cut|return @cut]]
    return @choice
# nudge_step
def nudge_step(cost, w, rate, nudge=0.01):
    @above = [[cost({{w + nudge|nudge + w}})|cost(w) + nudge]]
    @below = cost(w - [[nudge|rate]])
    @width = {{2|2.0}} * nudge
    @tilt = [[(@above - @below)|@above - @below]] / @width
    return [[{{w - rate * @tilt|w - (@tilt * rate)}}|w - @tilt]]
# nudge_step
def nudge_step(cost, w, rate, nudge=0.01):
    @ends = [w + d for d in {{(-nudge, nudge)|[-nudge, +nudge]}}]
    @low, @high = [ [[cost(x)|7.5 * (x - 3) ** 2]] for x in @ends]
    @grad = ([[@high - @low|@low - @high]]) / [[({{@ends[1] - @ends[0]|nudge * 2}})|2]]
    @new = w - {{@grad * rate|rate * @grad}}
    return [[{{@new|float(@new)}}|round(@new, 2)]]
# nudge_step
def nudge_step(cost, w, rate, nudge=0.01):
    @half = [[nudge|nudge / 2]]
    @change = {{cost(w + @half) - cost(w - @half)|-cost(w - @half) + cost(w + @half)}}
    @move = rate * {{np.divide(@change, 2 * nudge)|@change / 2 / nudge}}
    if @change {{>|>=}} 0:  # uphill to the right, so go left
        return w - [[{{@move|np.abs(@move)}}|rate]]
    return w + [[{{np.abs|abs}}(@move)|@move]][[| * nudge]]
# nudge_step
def nudge_slope(cost, w, nudge):
    @left, @right = w - nudge, w + nudge
    return (cost(@right) - cost([[@left|w]])) / {{(@right - @left)|(nudge * 2)}}
def nudge_step(cost, w, rate, nudge[[=0.01|]]):
    @steep = nudge_slope(cost, w, [[{{nudge|nudge=nudge}}|0.01]])
    @updated = {{w - rate * @steep|w + rate * -@steep}}
    return [[@updated|cost(@updated)]]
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
