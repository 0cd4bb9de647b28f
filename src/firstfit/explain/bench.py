"""Where candidates are tried: in a worker, which is never told what is expected of them."""

import contextlib
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby, islice
from typing import Any

import msgspec
from msgspec.structs import replace

from firstfit.checks import calls
from firstfit.checks.cases import Case, Script
from firstfit.checks.check_runs import CheckRunner
from firstfit.checks.comparisons import listed, same
from firstfit.explain.candidate import Texts
from firstfit.explain.search import DEAR, Path, Run
from firstfit.sandbox import wire
from firstfit.sandbox.values import encode
from firstfit.sandbox.worker.candidates import in_brief
from firstfit.sandbox.workers import Connection, Workers
from firstfit.source.program import Program

_ONE_WORKER = 400_000  # the work that each is given, which is far within any time limit
_STEPS_IN_ALL, _SECONDS = 300_000, 0.5  # for one request; the clock is for what steps cannot count
_EXCHANGE, _WHOLE_CHECK, _PYTEST_CHECK = 130, 900, 6000  # their work; pytest collects a file anew
_LIBRARY_CALL = 1.5
_NO_RUN = Run(0, b"", 0)


class WorkerBench:
    """A case is one call, or a whole check where that makes its own calls."""

    def __init__(
        self,
        workers: Workers,
        program: Program,
        texts: Texts,
        cases: Sequence[Case | CheckRunner],
        cpu_seconds: float,
    ) -> None:
        self.workers, self.program, self.texts, self.cases = workers, program, dict(texts), cases
        self.work = self._renewal = 0
        self.needed: dict[int, int] = {}  # the steps that each case has been seen to need
        self.usual_price = 0  # the reference's, which counts as a few runs
        self._runs = self._dear_work = 0
        self._share = min(1, _SECONDS / cpu_seconds)
        self._lifetime = contextlib.ExitStack()
        self._connection: Connection | None = None
        self._compiled: set[str] = set()
        self._dear_runs: dict[tuple[object, ...], Run] = {}
        self._grades: dict[tuple[int, bytes], float] = {}

    @property
    def price(self) -> int:
        return (self._dear_work + 8 * self.usual_price) // (
            self._runs + 8 * bool(self.usual_price) or 1
        )

    def close(self) -> None:
        self._connection = None
        self._lifetime.close()

    def run(
        self, candidates: list[Texts], cases: list[int], patient: bool = False
    ) -> list[list[Run]]:
        if self.price <= DEAR:
            return self._run(candidates, cases, patient)
        return [[self._run_once(one, case, patient) for case in cases] for one in candidates]

    def _run_once(self, changed: Texts, case: int, patient: bool) -> Run:
        """A dear run is remembered, and has a request to itself, with the whole of its clock."""
        key = case, *changed.items()
        if key not in self._dear_runs or (patient and not self._dear_runs[key].result):
            self._dear_runs[key] = self._run([changed], [case], patient)[0][0]
        return self._dear_runs[key]

    def _run(self, candidates: list[Texts], cases: list[int], patient: bool) -> list[list[Run]]:
        rows: list[list[Run]] = [[] for _ in candidates]
        for _, numbers in groupby(cases if candidates else (), self._message_for):
            group = list(numbers)
            tried = self._try(candidates, group, patient)
            for changed, row, results in zip(candidates, rows, tried.rows, strict=True):
                for case, (result, steps) in zip(group, results, strict=False):
                    row.append(Run(grade := self._grade(case, result), result, steps))
                    if patient and (grade == 1 or (grade and not changed)):
                        self.needed[case] = max(steps, self.needed.get(case, 0))
                row += [_NO_RUN] * (len(group) - len(results))
            if patient and rows[0][-1] is _NO_RUN:
                break
        return [row + [_NO_RUN] * (len(cases) - len(row)) for row in rows]

    def path(self, candidate: Texts, cases: list[int]) -> Path:
        path = Path({name: set() for name in self.texts}, {name: {} for name in self.texts}, [])
        for case in cases:
            tried = self._try([candidate], [case], watched=True)
            for name in self.texts:
                path.lines[name].update(tried.lines.get(name, ()))
                seen = islice(tried.types.get(name, {}).items(), 99)
                path.types[name].update((variable, held) for variable, held in seen if held)
            for result, _ in tried.rows[0][:1]:
                if (raised := _outcome(result).raised) and raised.spot:
                    path.crashes.append((*raised.spot, raised.name * raised.name.isidentifier()))
        return path

    def _message_for(self, number: int) -> object:
        """Calls share a message, unless they call back: that is by a number in their script."""
        case = self.cases[number]
        return case.script.callbacks and case.script if isinstance(case, Case) else case

    def _try(
        self,
        candidates: list[Texts],
        numbers: list[int],
        patient: bool = False,
        watched: bool = False,
    ) -> wire.Tried:
        cases = [self.cases[number] for number in numbers]
        packed = [case.call for case in cases if isinstance(case, Case)]
        steps = [
            (200 + 8 * size) * (40 if patient else 1) + 3 * self.needed.get(number, 0)
            for number, size in zip(numbers, list(map(len, packed)) or [200], strict=True)
        ]
        request = wire.Try(self.texts, candidates, [], [], steps[0], self._share, watched)
        new = {text for changed in candidates for text in changed.values()} - self._compiled
        self._compiled |= new
        self.work += sum(25 + len(text) // 3 for text in new)
        try:
            self._renew()
            if isinstance(first := cases[0], CheckRunner):
                tried = self._whole_check(first, request)
            else:
                request.calls, request.steps = list(map(msgspec.Raw, packed)), steps
                tried = self._send(replace(request, steps_in_all=_STEPS_IN_ALL), first.script)
        except calls.Halt:
            self.close()
            self.work += int(_SECONDS * 1e6)
            return wire.Tried([[] for _ in candidates], {}, {}, 0)
        tried.rows = [row[: len(cases)] for row in tried.rows]
        self._runs += sum(map(len, tried.rows))
        self.work += sum(12 + abs(steps) // 2 for row in tried.rows for _, steps in row)
        return tried

    def _whole_check(self, check: CheckRunner, request: wire.Try) -> wire.Tried:
        """A candidate stays in place until the next Try, which reports on what ran meanwhile."""
        rows = []
        for candidate in request.candidates:
            self._send(replace(request, candidates=[candidate]), Script())
            before = self.work
            try:
                failure = check(self).failure
                raised = failure.outcome.raised if failure else None
                value = repr((failure.case.call, failure.outcome.value))[:999] if failure else True
                result = encode(wire.Ran([wire.Outcome(value, raised and in_brief(raised))]))
            except calls.Halt:
                result = b""
            self.work += _PYTEST_CHECK if check.check.surveyed else _WHOLE_CHECK
            self._dear_work += self.work - before
            tried = self._send(replace(request, candidates=[]), Script())
            rows.append([(result, tried.steps_since)])
        return replace(tried, rows=rows)

    def _send(self, request: wire.Try, script: Script) -> wire.Tried:
        reply = calls.decode_reply(self.ask(encode(request), calls.answering(script)))
        if not isinstance(reply, wire.Tried) or len(reply.rows) != len(request.candidates):
            raise calls.Halt(wire.Stopped("ended"))
        self.work += (work := int(abs(reply.library_calls) * _LIBRARY_CALL))
        self._dear_work += work
        return reply

    def ask(self, request: bytes, call_back: Callable[[bytes], bytes]) -> bytes:
        """A connection to the worker, on which each exchange is counted."""

        def counted(frame: bytes) -> bytes:
            self.work += _EXCHANGE
            return call_back(frame)

        assert self._connection
        reply = self._connection.ask(request, counted)
        self.work += _EXCHANGE + len(reply) // 8
        return reply

    def _renew(self) -> None:
        if self._connection is None or self.work > self._renewal:
            self.close()
            self._connection = self._lifetime.enter_context(self.workers.connect())
            self._renewal = self.work + _ONE_WORKER
            calls.execute(self._connection, self.program.load_request(), len(self.program.runnable))

    def _grade(self, number: int, result: bytes) -> float:
        if (grade := self._grades.get((number, result))) is None:
            case, outcome = self.cases[number], _outcome(result)
            changed, outcome.changed = outcome.changed is not None, None
            if outcome.raised:
                grade = int(isinstance(case, Case) and case.complaint(outcome) is None)
            elif isinstance(case, CheckRunner):
                grade = 1 if outcome.value is True else 0.3
            elif case.complaint(outcome) is None:
                grade = 0.8 if changed else 1
            else:
                grade = _nearness(outcome.value, case.expected) - 0.05 * changed
            self.work += 30 + len(result) // 2 + 40 * (0 < grade < 1)
            self._grades[number, result] = grade
        return grade


def _outcome(result: bytes) -> wire.Outcome:
    reply = calls.decode_reply(result)
    if isinstance(reply, wire.Ran) and reply.outcomes:
        return reply.outcomes[0]
    return wire.Outcome(raised=wire.Raised("", "", None))


def _nearness(got: Any, want: Any) -> float:
    """From 0.1 to 0.8, for a wrong value. It only decides what is tried next."""
    if got is None:
        return 0.1
    with contextlib.suppress(RecursionError):
        got = listed(got)
        if isinstance(want, dict) and isinstance(got, dict):
            got, want = [*map(got.get, want)], (*want.values(),)
        if isinstance(want, list | tuple) and isinstance(got, list | tuple):
            if isinstance(want, tuple) and len(got) == len(want) > 0:
                parts = [same(g, w) or _nearness(g, w) for g, w in zip(got, want, strict=True)]
                return 0.2 + 0.6 * sum(parts) / len(parts)
            shared = (Counter(map(repr, got)) & Counter(map(repr, want))).total()
            near = 0.2 + 0.1 * (len(got) == len(want)) + 0.3 * shared / max(len(got), len(want), 1)
            return near + 0.2 * same(got[::-1], want)
        if isinstance(want, float) and same(got, -want):
            return 0.5
        if isinstance(want, float) and isinstance(got, float) and abs(got - want) < abs(want) / 20:
            return 0.6
    return 0.3 if type(got) is type(want) else 0.15
