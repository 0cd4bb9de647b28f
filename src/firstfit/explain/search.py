"""The search for up to three small edits to each function that make a program pass every case.

It knows nothing of workers or graders: a `Bench` says how a candidate does on a case. Edits are
tried cheapest first. A candidate that does better than the one it came from, or just differently,
becomes a lead: its own edits join the queue, the sooner the more it gained.
"""

import ast
import heapq
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain, count
from typing import NamedTuple, Protocol

from firstfit.explain.borrowed_edits import Piece, borrowed_edits, default_edits
from firstfit.explain.candidate import Candidate, Texts
from firstfit.explain.edits import Edit, Function, repeated
from firstfit.explain.expression_edits import expression_edits
from firstfit.explain.likeness import Likeness, Phrases
from firstfit.explain.statement_edits import opening_edits, statement_edits

MOST_EDITS = 3
BUDGET = 850_000  # in a bench's units of work
_BATCH, _MOST_STEPS, _LAST_LOOK = 24, 100_000, 60_000
_MANY_CASES, _FAILURES_ENOUGH = 50, 8
DEAR = 600  # a price at which few candidates can be tried, so that they must be chosen with care
# These are in the units of an edit's cost.
_CHEAP, _BORROWED = 3.1, 4.5  # a cheap edit may be half a repair though it seems to do nothing
_CARRIED, _FURTHER_EDIT, _REPEAT = 0.65, 1.5, 3.0  # what a lead costs
_ALL_PASS, _LATER_CRASH, _NO_GAIN = -7.0, -1.0, 2.5  # and how its results change that
Priced = tuple[float, str, Edit]  # with the function that it is for


class Run(NamedTuple):
    """How a candidate did on a case."""

    grade: float  # 1 is a pass, 0 a crash, and in between a wrong value that is more or less near
    result: bytes  # equal results have equal bytes
    steps: int


class Path(NamedTuple):
    """Where some calls went."""

    lines: dict[str, set[int]]  # by function
    types: dict[str, dict[str, str]]  # by function, then variable
    crashes: list[tuple[str, int, str]]  # the function, the line, and any name that was not found


class Bench(Protocol):
    work: int  # done so far: counted, not timed, though a unit takes about a microsecond

    @property
    def price(self) -> int:
        """The work that a usual run takes in libraries, or in a check that makes its own calls."""

    def run(
        self, candidates: list[Texts], cases: list[int], patient: bool = ...
    ) -> list[list[Run]]:
        """A row for each candidate. Only a patient run waits for a long loop."""

    def path(self, candidate: Texts, cases: list[int]) -> Path: ...


@dataclass
class _Lead:
    """A candidate worth editing further, and the edits that are still to try."""

    candidate: Candidate
    cost: float
    edits_left: int
    grade: float = 0  # on the sample
    failing: dict[int, Run] | None = None  # a few cases; None until it is first taken up
    waiting: list[Priced] = field(default_factory=list)  # the cheapest is last
    borrowed: Iterator[Priced] | None = None  # these are many, and often never reached


class Search:
    """`cases` has the numbers of each function's cases, the smallest first, `pieces` what it
    may borrow, and `phrases` how right answers read."""

    def __init__(
        self,
        program: Texts,
        cases: Mapping[str, list[int]],
        bench: Bench,
        pieces: Mapping[str, list[Piece]],
        phrases: Mapping[str, list[Phrases]],
        is_allowed: Callable[[Texts], bool],
    ) -> None:
        self.phrases = phrases
        self.is_allowed = is_allowed  # by the exercise's rules
        self.program, self.cases, self.bench, self.pieces = program, cases, bench, pieces
        self._required: list[int] = []  # the cases of this function, and of those before it
        self._sample: list[int] = []  # the few that tell candidates apart
        self._seen: set[tuple[str, ...]] = set()
        self._promising: set[Edit] = set()  # they read right, so they count as progress
        self._results = Counter[tuple[bytes, ...]]()
        self._leads: list[tuple[float, int, _Lead]] = []
        self._order, self._room = count(), 1.0

    def repair(self, budget: int = BUDGET) -> Candidate | None:
        """Mend one function at a time."""
        mended, self._budget = Candidate(self.program, {}), budget
        for cases in self.cases.values():
            if not self._is_dear and len(cases) > _MANY_CASES:  # so that a third can speak for all
                cases = cases[::3] + cases[1::3] + cases[2::3]
            runs = self._first_runs(mended, cases)
            before = accumulate((run.steps * bool(run.grade) for run in runs), initial=0)
            quick = [(c, run) for c, run, steps in zip(cases, runs, before) if steps < _MOST_STEPS]  # noqa: B905
            self._required = [case for case, _ in quick] + self._required
            if untried := cases[len(runs) :]:
                most = max(2, 2 * _LAST_LOOK // (self.bench.price + 1))
                self._required += untried[:: -max(1, len(untried) // most)][:most]
            if failing := [case for case, run in quick if run.grade < 1]:
                passing = [case for case, run in quick if run.grade == 1]
                wrong, right = (2, 1) if self._is_dear else (5, 4)
                self._sample = sorted(_spread(failing, wrong) + _spread(passing, right))
                found = self._mend(mended)
                self._leads.clear()  # they refer to this search, so they would outlive it
                if not found:
                    return None
                mended = found
        return mended if mended.steps else None

    @property
    def _is_dear(self) -> bool:
        return self.bench.price > DEAR

    def _first_runs(self, start: Candidate, cases: list[int]) -> list[Run]:
        """Until there are failures enough to choose from. Of dear cases, one will do."""
        runs: list[Run] = []
        while len(runs) < len(cases) and self.bench.work < self._budget:
            some = cases[len(runs) :][: 2 if self._is_dear else max(len(cases), _MANY_CASES) // 3]
            runs += self.bench.run([start.changed], some, patient=True)[0]
            if not self._is_dear and sum(run.grade < 1 for run in runs) >= _FAILURES_ENOUGH:
                break
            if _mean(runs) < 1 and len(runs) >= max(2, _LAST_LOOK / (self.bench.price + 1)):
                break
        return runs

    def _mend(self, start: Candidate) -> Candidate | None:
        self._queue(0, first := _Lead(start, 0, MOST_EDITS))
        while self._leads and self.bench.work < self._budget:
            lead = heapq.heappop(self._leads)[2]
            if lead.failing is None:
                self._take_up(lead)
                self._room = 1.001 - first.grade
            elif found := self._try(lead, self._next_batch(lead)):
                return found if lead is first else self._plainer(first, found).joined()
            if lead.waiting or lead.borrowed:
                self._queue(lead.cost + (lead.waiting[-1][0] if lead.waiting else _BORROWED), lead)
        return None

    def _plainer(self, first: _Lead, found: Candidate) -> Candidate:
        """Several odd edits may add up to what one would do, so look for that on their lines."""
        for _, name, edit in reversed(first.waiting):  # they may even spell the same text
            text = edit.apply(first.candidate.text_of(name))
            if {**first.candidate.changed, name: text} == found.changed:
                return first.candidate.edited(name, edit)
        costs = {step.slip: step.edit.cost for step in found.steps[len(first.candidate.steps) :]}
        most = sum(costs.values()) - 1
        lines = {(step.function, step.edit.line) for step in found.steps}
        first.waiting = [
            (cost, name, edit) for cost, name, edit in first.waiting if (name, edit.line) in lines
        ]
        first.edits_left, first.borrowed, end = 1, None, self.bench.work + _LAST_LOOK
        while self.bench.work < end and first.waiting and first.waiting[-1][0] < most:
            if single := self._try(first, self._next_batch(first)):
                return single
        return found

    def _queue(self, cost: float, lead: _Lead) -> None:
        heapq.heappush(self._leads, (cost, next(self._order), lead))

    def _take_up(self, lead: _Lead) -> None:
        """List the edits to the lines that its failing calls ran."""
        [runs] = self.bench.run([lead.candidate.changed], self._sample)
        wrong = [pair for pair in zip(self._sample, runs, strict=True) if pair[1].grade < 1]
        few = [wrong[0], wrong[-1], wrong[len(wrong) // 2]] if wrong else []
        most = 1 if self._is_dear else 2 + (lead.edits_left > 1)
        lead.grade, lead.failing = _mean(runs), dict(few[:most])
        path = self.bench.path(lead.candidate.changed, list(lead.failing))
        later = []
        for name in (name for name in path.lines if path.lines[name]):
            crash, missing = next((c[1:] for c in path.crashes if c[0] == name), (0, ""))
            classes = {name.partition(".")[0]: "class" for name in self.program}
            types = path.types[name] | classes | dict.fromkeys(self.program, "function")
            f = Function(
                lead.candidate.text_of(name), types | ({missing: "unknown"} if missing else {})
            )
            nodes = f.nodes_on(path.lines[name])
            edits = [*opening_edits(f, missing), *expression_edits(f, nodes)]
            edits += [e for n in f.nodes if isinstance(n, ast.stmt) for e in statement_edits(f, n)]
            pieces = self.pieces.get(name, [])
            edits += [*repeated(f.text, edits), *default_edits(f, pieces)]
            ran = {node.lineno for node in (*nodes, *f.defaults().values())}
            borrowed = borrowed_edits(f, nodes, pieces)
            if self._is_dear:
                edits, borrowed = [*edits, *borrowed], iter(())
            like = Likeness(f, self.phrases.get(name, []))
            lead.waiting += self._by_likeness(_priced(name, edits, crash, ran), like)
            later.append(self._by_likeness(_priced(name, borrowed, crash, ran), like))
        lead.waiting.sort(reverse=True)
        lead.borrowed = chain(*later)
        self.bench.work += 500 + 5 * len(lead.waiting)

    def _by_likeness(self, edits: Iterable[Priced], like: Likeness) -> Iterator[Priced]:
        """An edit that makes the code read like a right answer is tried sooner."""
        weight, least = (1.3, -2) if self._is_dear else (0.7, 0)
        worth_it = like.right and (self._is_dear or like.is_near)
        for cost, name, edit in edits:
            if worth_it and (cost < 7 or self._is_dear):
                self.bench.work += 10
                gain = like.gain(edit, least)
                cost -= weight * (min(gain, 2) if edit.borrowed else gain)
                if gain >= 1.5 and (self._is_dear or not edit.borrowed):
                    self._promising.add(edit)
            yield cost, name, edit

    def _next_batch(self, lead: _Lead) -> list[tuple[float, Candidate]]:
        if lead.borrowed and (not lead.waiting or lead.waiting[-1][0] >= _BORROWED):
            lead.waiting = sorted([*lead.waiting, *lead.borrowed], reverse=True)
            lead.borrowed = None
            self.bench.work += 500 + 5 * len(lead.waiting)
        batch: list[tuple[float, Candidate]] = []
        size = min(_BATCH, 1 + 12_000 // (self.bench.price + 1))
        while lead.waiting and len(batch) < size:
            cost, name, edit = lead.waiting.pop()
            candidate = lead.candidate.edited(name, edit)
            if (texts := tuple(map(candidate.text_of, self.program))) not in self._seen:
                self._seen.add(texts)
                batch.append((cost, candidate))
        return batch

    def _run(
        self, batch: list[tuple[float, Candidate]], cases: list[int]
    ) -> Iterator[tuple[float, Candidate, list[Run]]]:
        rows = self.bench.run([candidate.changed for _, candidate in batch], cases)
        return ((*pair, row) for pair, row in zip(batch, rows, strict=True))

    def _try(self, lead: _Lead, batch: list[tuple[float, Candidate]]) -> Candidate | None:
        """Most candidates are ruled out by the cases that the lead fails, and meet no others."""
        assert lead.failing
        hopeful = []
        if lead.edits_left == 1:
            for case in reversed(lead.failing):
                hopeful = batch = [
                    (cost, c) for cost, c, [run] in self._run(batch, [case]) if run.grade == 1
                ]
        else:
            for cost, candidate, row in self._run(batch, list(lead.failing)):
                pairs = zip(row, lead.failing.values(), strict=True)
                changes = [(new, old) for new, old in pairs if new.result != old.result]
                if any(new.grade > old.grade for new, old in changes):
                    hopeful.append((cost, candidate))
                elif changes and all(new.grade == old.grade and new.steps for new, old in changes):
                    later = any(not new.grade and new.steps >= old.steps for new, old in changes)
                    self._keep(lead, cost, _LATER_CRASH if later else _NO_GAIN, candidate, row)
                elif cost < (1 if self._is_dear else _CHEAP) and row[0].steps:
                    self._keep(lead, cost, _NO_GAIN, candidate, row, is_worse=bool(changes))
        for cost, candidate, row in self._run(hopeful, list(self._sample)):
            if _mean(row) == 1 and self._passes(candidate):
                candidate = self._least_of(candidate)
                if (
                    candidate.is_small
                    and not candidate.is_pasted
                    and self.is_allowed(candidate.changed)
                ):
                    return candidate
            elif lead.edits_left > 1:
                gain = (min(_mean(row), 0.95) - lead.grade) / self._room
                self._keep(lead, cost, _ALL_PASS * gain, candidate, row)
        return None

    def _keep(
        self,
        lead: _Lead,
        cost: float,
        change: float,
        candidate: Candidate,
        row: list[Run],
        is_worse: bool = False,
    ) -> None:
        """Candidates that behave alike are mostly one idea, so each repeat waits longer."""
        results = tuple(run.result * (run.grade < 1) for run in row)
        if candidate.steps[-1].edit in self._promising and not is_worse:
            change = min(change, -2.5 if self._is_dear else 0)
        cost = lead.cost + cost * _CARRIED + _FURTHER_EDIT + change
        cost += _REPEAT * self._results[results] ** 0.5
        self._results[results] += 1
        self._queue(cost + 2, _Lead(candidate, cost, lead.edits_left - 1))

    def _passes(self, candidate: Candidate) -> bool:
        """A case that rules out a candidate which got this far joins the sample."""
        rest = [case for case in self._required if case not in self._sample]
        for cases in self._sample, rest[:20], rest[20:]:
            if self.bench.work > self._budget + _LAST_LOOK:
                return False
            [runs] = self.bench.run([candidate.changed], cases, patient=True)
            if wrong := [case for case, run in zip(cases, runs, strict=True) if run.grade < 1]:
                self._sample += [wrong[0]] * (wrong[0] not in self._sample)
                return False
        return True

    def _least_of(self, candidate: Candidate) -> Candidate:
        """An edit that the repair can do without would send the learner to an innocent line."""
        for index in range(len(candidate.steps)) if len(candidate.steps) > 1 else ():
            if (fewer := candidate.without(index)) and self._passes(fewer):
                return self._least_of(fewer)
        return candidate


def _priced(name: str, edits: Iterable[Edit], crash: int, ran: set[int]) -> Iterator[Priced]:
    return ((e.cost + 3 * (e.line not in ran) - (e.line == crash), name, e) for e in edits)


def _mean(runs: Sequence[Run]) -> float:
    return sum(run.grade for run in runs) / len(runs)


def _spread(cases: list[int], most: int) -> list[int]:
    """A few of the smaller half."""
    smaller = cases[: max(most, len(cases) // 2)]
    return smaller[:: max(1, len(smaller) // most)][:most]
