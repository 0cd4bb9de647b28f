"""Loads the learner's code and makes the calls that the judge asks for."""

import io
import marshal
import sys
import traceback
from collections.abc import Callable, Iterable
from types import CodeType, FrameType, ModuleType
from typing import Any

import msgspec

from firstfit.sandbox import values, wire
from firstfit.sandbox.values import encode, pack
from firstfit.sandbox.wire import TooLarge
from firstfit.sandbox.worker import notebook_names, objects, plots
from firstfit.sandbox.worker.borrowed import Borrowed
from firstfit.sandbox.worker.candidates import Candidates
from firstfit.sandbox.worker.libraries import ImportRule
from firstfit.sandbox.worker.objects import MODULE_NAME
from firstfit.sandbox.worker.siblings import SiblingImporter
from firstfit.sandbox.worker.tracing import follow


class InputAsked(BaseException):
    """Not an Exception, so that a loop which asks again after bad input still ends."""


class NoKeyboard(io.TextIOBase):
    def read(self, size: int | None = -1, /) -> str:
        raise InputAsked

    readline = read  # type: ignore[assignment]


class Printed(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, most: int) -> None:
        self.room = most
        self.parts: list[str] = []

    def write(self, text: str, /) -> int:
        if self.room > 0:
            self.parts.append(_encodable(text[: self.room]))
        self.room -= len(text)
        return len(text)

    def reconfigure(self, **_: object) -> None:
        pass

    def take(self) -> str:
        text, self.parts = "".join(self.parts), []
        return text


def _encodable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


class Runner:
    """One learner's code, an exercise at a time. `call_back` trades a Callback for an Answer."""

    def __init__(
        self,
        settings: wire.Settings,
        call_back: Callable[[bytes], bytes],
        start_clocks: Callable[[float], None] = lambda share: None,
    ) -> None:
        self.settings, self.most = settings, settings.value_bytes
        self.call_back, self.start_clocks = call_back, start_clocks
        self.printed = Printed(settings.output_chars)
        self.functions: dict[str, Any] = {}
        self.namespaces: list[dict[str, Any]] = []
        self.given: dict[str, Any] = {}
        self.importer: SiblingImporter | None = None
        self.import_rule = ImportRule()
        self.current_call: int | None = None
        self.candidates: Candidates | None = None
        self.objects = objects.Objects(self.most)
        self.borrowed = Borrowed(self.objects, self._ask_judge)
        unpack = values.unpacker(self.borrowed.unpack)
        self._decode: Callable[[bytes], Any] = msgspec.msgpack.Decoder(
            wire.Request, ext_hook=unpack
        ).decode
        self.decode_call = msgspec.msgpack.Decoder(wire.Call, ext_hook=unpack).decode

    def handle(self, frame: bytes) -> bytes:
        streams = sys.stdin, sys.stdout, sys.stderr
        sys.stdin, sys.stdout, sys.stderr = NoKeyboard(), self.printed, self.printed
        try:
            with self.import_rule:
                request = self._decode(frame)
                counted = None if isinstance(request, wire.Try | wire.Load) else self.candidates
                reply = encode((counted or self).reply_to(request))
            if len(reply) > self.most:
                raise TooLarge
            return reply
        except MemoryError as error:
            return self.stopped("memory", _frames(error))
        except TooLarge:
            return self.stopped("size", ())
        except UnicodeEncodeError:
            return self.stopped("ended", ())
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams

    def stopped(self, reason: wire.StopReason, frames: Iterable[tuple[FrameType, int]]) -> bytes:
        spot = self.spot(frames)
        return encode(wire.Stopped(reason, spot, self.current_call, self.printed.take()))

    def close(self) -> None:
        """Forget the exercise."""
        if self.importer:
            self.importer.remove()
        self.functions, self.namespaces, self.importer = {}, [], None
        self.candidates = None
        self.objects.forget()
        self.borrowed.forget()
        self.printed.room = self.settings.output_chars
        sys.modules.pop(MODULE_NAME, None)
        notebook_names.provide(wanted=False)

    def reply_to(self, request: wire.Request) -> wire.Reply:
        if isinstance(request, wire.Run):
            outcomes = []
            for self.current_call, call in enumerate(request.calls):
                outcomes.append(self.perform(self.decode_call(call)))
            self.current_call = None
            return wire.Ran(outcomes)
        if isinstance(request, wire.Load):
            return self.load(request)
        if isinstance(request, wire.Follow):
            return follow(request, self.namespaces, self.perform, self.decode_call(request.call))
        assert isinstance(request, wire.Step | wire.Try)
        self.start_clocks(request.time_share)
        if isinstance(request, wire.Try):
            self.candidates = self.candidates or Candidates(self)
            return self.candidates.attempt(request)
        self.functions = {}
        return self._run(request)

    def load(self, request: wire.Load) -> wire.Executed:
        self.close()
        self.start_clocks(request.time_share)
        self.import_rule.follow(request)
        if request.modules:
            self.importer = SiblingImporter(request.modules, request.packages, self._import)
            sys.meta_path.append(self.importer)
        module = sys.modules[MODULE_NAME] = ModuleType(MODULE_NAME)
        self.objects.module = module
        module.__file__, module.__package__ = request.file, request.package
        if request.as_main:
            module.__name__ = "__main__"
        self.given = notebook_names.provide(wanted=request.ipython)
        self._import([], module)
        return self._run(request)

    def _run(self, request: wire.Load | wire.Step) -> wire.Executed:
        namespace = self.namespaces[0]
        functions = [name for name in request.functions if name not in request.variables]
        failures = self._execute(marshal.loads(request.statements), namespace, functions)
        self._keep_functions(namespace, functions)
        for name in request.variables:
            if (value := namespace.get(name, ...)) is not ...:
                self.functions[name] = giving(value)
        missing = [name for name in request.functions if name not in self.functions]
        return wire.Executed(failures, missing, self.printed.take())

    def _import(self, statements: list[CodeType], module: ModuleType) -> None:
        self.namespaces.append(vars(module))
        vars(module).update(self.given)
        self._execute(statements, vars(module), [])

    def _execute(
        self, statements: list[CodeType], namespace: dict[str, Any], functions: list[str]
    ) -> list[tuple[int, wire.Raised]]:
        """Each statement stands alone, so that a failing one costs only what depends on it."""
        failures = []
        for index, statement in enumerate(statements):
            try:
                if (awaited := eval(statement, namespace)) is not None:
                    notebook_names.finish(awaited)
            except (MemoryError, KeyboardInterrupt):
                raise
            except BaseException as error:
                failures.append((index, self._raised(error)))
            self._keep_functions(namespace, functions)
        return failures

    def _keep_functions(self, namespace: dict[str, Any], names: Iterable[str]) -> None:
        # `mae = mae(a, b)`, written to try the function out, must not cost the function.
        for name in names:
            if callable(namespace.get(name)):
                self.functions[name] = namespace[name]
            elif name in self.functions:
                namespace[name] = self.functions[name]

    def function_for(self, call: wire.Call) -> Callable[..., Any]:
        name = call.function
        function = objects.operation(name[1:]) if name[0] == "." else self.functions[name]
        return plots.drawing(function) if call.kwargs.pop(wire.CHART, 0) else function

    def perform(self, call: wire.Call) -> wire.Outcome:
        before = self._snapshot(call) if call.guard_inputs else None
        outcome = wire.Outcome()
        outer = self.objects.begin(call.number)
        try:
            function = self.function_for(call)
            if call.number:
                self.objects.perform(function, call, outcome)
            else:
                outcome.value = pack(function(*call.args, **call.kwargs), self.most)
        except (MemoryError, TooLarge, KeyboardInterrupt):
            raise
        except BaseException as error:
            outcome.raised = self._raised(error)
            outcome.value = self.objects.pack(error) if call.number else None
        finally:
            self.objects.number, self.objects.count = outer
        if self.printed.parts:
            outcome.printed = self.printed.take()
        if before is not None and before != (after := self._snapshot(call)):
            outcome.changed = next(i for i, old in enumerate(before) if old != after[i])
        return outcome

    def _snapshot(self, call: wire.Call) -> list[bytes]:
        return [encode(pack(argument, self.most)) for argument in call.args]

    def _raised(self, error: BaseException) -> wire.Raised:
        name = error.name if isinstance(error, NameError) else ""
        text = _encodable(str(error)[:500])
        return wire.Raised(type(error).__name__, text, self.spot(_frames(error)), name or "")

    def spot(self, frames: Iterable[tuple[FrameType, int]]) -> wire.Spot | None:
        """The first of these frames, innermost first, that is in the learner's code."""
        for frame, line in frames:
            if any(frame.f_globals is namespace for namespace in self.namespaces):
                return frame.f_code.co_filename, line or frame.f_code.co_firstlineno
        return None

    def _ask_judge(self, request: wire.Callback) -> wire.Answer:
        frame = self.call_back(encode(request))
        while not wire.is_answer(frame):
            frame = self.call_back(self.handle_within(frame))
        answer: wire.Answer = self._decode(frame)
        return answer

    def handle_within(self, frame: bytes) -> bytes:
        """A test's function may use the learner's objects before it answers."""
        under_way, printed = self.current_call, self.printed.take()
        reply = encode(self.reply_to(self._decode(frame)))
        self.current_call, self.printed.parts = under_way, [printed] * bool(printed)
        return reply


def giving(value: Any) -> Callable[[], Any]:
    """A variable is read by calling this."""
    return lambda: value


def _frames(error: BaseException) -> list[tuple[FrameType, int]]:
    return [*traceback.walk_tb(error.__traceback__)][::-1]
