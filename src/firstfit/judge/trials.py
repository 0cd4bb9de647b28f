"""Putting one check to one learner's code."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from firstfit.errors import FirstfitError
from firstfit.judge import session
from firstfit.judge.cases import Case, Script
from firstfit.judge.comparing import Complaint
from firstfit.judge.graders import Check
from firstfit.worker.wire import Outcome
from firstfit.workers import Line

_REMEMBERED_REPLIES, _LARGEST_REMEMBERED = 16, 32 * 1024


@dataclass(frozen=True, slots=True)
class Attempt:
    """What the learner's code made of one case."""

    case: Case
    outcome: Outcome
    complaint: Complaint | None


@dataclass(frozen=True)
class Trial:
    check: Check
    attempts: list[Attempt]
    failure: Attempt | None  # the first

    @property
    def passes(self) -> int:
        if self.check.script is None:
            return int(self.failure is None)
        return sum(not attempt.complaint for attempt in self.attempts)


class Trier:
    def __init__(self, check: Check) -> None:
        self.check = check
        self.request = check.script and session.run_request(check.script.cases)
        # Most of a class returns the very same bytes, and the same bytes get the same verdict.
        self._recall = lru_cache(_REMEMBERED_REPLIES)(self._judge_reply)

    def __call__(self, line: Line) -> Trial:
        if not (self.check.script and self.request):
            return self._live(line)
        reply = line.ask(self.request, session.answering(self.check.script))
        return (self._recall if len(reply) <= _LARGEST_REMEMBERED else self._judge_reply)(reply)

    def _judge_reply(self, reply: bytes) -> Trial:
        assert self.check.script
        return self._trial(self.check.script, session.outcomes_in(reply, self.check.script.cases))

    def _trial(self, script: Script, outcomes: list[Outcome]) -> Trial:
        attempts = [
            Attempt(case, outcome, case.complaint(outcome))
            for case, outcome in zip(script.cases, outcomes, strict=True)
        ]
        return Trial(self.check, attempts, next((a for a in attempts if a.complaint), None))

    def _live(self, line: Line) -> Trial:
        """The test calls the function itself. If it fails, its last call is the evidence."""
        calls: list[tuple[Case, Outcome]] = []

        def ask(case: Case) -> Any:
            [outcome] = session.run(line, [case])
            calls.append((case, outcome))
            if outcome.raised:
                raise Complaint
            return outcome.value

        script = Script(ask)
        try:
            self.check.play(script)
        except (FirstfitError, session.Halt, KeyboardInterrupt):
            raise
        except BaseException as error:  # pytest.fail raises what is not an Exception
            said = str(error) if type(error) is AssertionError else ""
            default = Complaint(said or f"This check did not hold: {self.check.title}")
            complaint = error if isinstance(error, Complaint) else default
            return Trial(self.check, [], Attempt(*calls[-1], complaint))
        return self._trial(script, session.run(line, script.cases))
