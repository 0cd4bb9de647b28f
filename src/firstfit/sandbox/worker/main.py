"""One worker's life: answer the judge until it hangs up or time runs out."""

import builtins
import contextlib
import math
import os
import signal
import sys
import threading
import time
import traceback
import warnings
from collections.abc import Iterable
from types import FrameType

from firstfit.sandbox import wire
from firstfit.sandbox.values import encode
from firstfit.sandbox.worker import libraries, rules
from firstfit.sandbox.worker.endless_loops import Look
from firstfit.sandbox.worker.runner import Runner

_TICKS_IN_A_SECOND = round(1 / wire.TICK_SECONDS)
_LOOK_SECONDS = 0.01  # given back to the learner for each look at a loop


def prepare_interpreter() -> None:
    # Python starts without `site`, which is what normally provides exit() and quit().
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    sys.breakpointhook = lambda *args, **kwargs: None
    warnings.simplefilter("ignore")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    os.close(nowhere)


class Worker:
    """Time is kept by Unix timers if `signals` is true, and otherwise by a thread.

    The clock stands still while the judge has the turn, so that a slow or suspended judge costs
    the learner nothing.
    """

    def __init__(self, channel: wire.Channel, settings: wire.Settings, *, signals: bool) -> None:
        self.channel, self.settings, self.signals = channel, settings, signals
        self.runner = Runner(settings, self._call_back, self._start_clocks)
        self._cpu_end = self._wall_left = math.inf
        self._working, self._ticks, self._sending = False, 0, threading.Lock()
        if signals:
            signal.signal(signal.SIGPROF, lambda _, frame: self._stop("cpu", frame))
            signal.signal(signal.SIGALRM, lambda _, frame: self._tick(frame))
        else:
            threading.Thread(target=self._watch, args=[threading.get_ident()], daemon=True).start()

    def serve(self) -> None:
        request = self.channel.receive()
        while True:
            request = self._call_back(self.runner.handle(request))

    def _start_clocks(self, share: float) -> None:
        cpu, self._wall_left = share * self.settings.cpu_seconds, share * self.settings.wall_seconds
        self._working, self._ticks = True, 0
        if self.signals:
            signal.setitimer(signal.ITIMER_PROF, cpu)
            signal.setitimer(signal.ITIMER_REAL, wire.TICK_SECONDS, wire.TICK_SECONDS)
        else:
            self._cpu_end = time.process_time() + cpu

    def stop_clocks(self) -> None:
        self._working = False
        for timer in signal.ITIMER_PROF, signal.ITIMER_REAL:
            signal.setitimer(timer, 0)

    def _watch(self, thread: int) -> None:
        while True:
            time.sleep(wire.TICK_SECONDS)
            if self._working:
                self._tick(sys._current_frames().get(thread))

    def _tick(self, frame: FrameType | None) -> None:
        if self._working:
            self._wall_left -= wire.TICK_SECONDS
            if time.process_time() >= self._cpu_end:
                self._stop("cpu", frame)
            if self._wall_left < 0:
                self._stop("wall", frame)
            self._ticks += 1
            if self.signals and self._ticks.bit_count() == 1:  # less and less often
                with contextlib.suppress(Exception):  # it would be raised in the learner's code
                    self._look_at_loops(frame)
            is_due = self.settings.announces and self._ticks == _TICKS_IN_A_SECOND
            if is_due and (spot := self.runner.spot(_stack(frame))):
                with self._sending:
                    self.channel.send(encode(wire.Running(spot)))

    def _look_at_loops(self, frame: FrameType | None) -> None:
        if self.runner.candidates:  # they are stopped by their steps
            return
        theirs = (step[0] for step in _stack(frame) if self.runner.spot([step]))
        look = Look(theirs, lambda looping: self._stop("loop", looping))
        if look.is_possible():
            left, _ = signal.setitimer(signal.ITIMER_PROF, 0)  # a confined worker has no getitimer
            signal.setitimer(signal.ITIMER_PROF, left + _LOOK_SECONDS)
            look.start()

    def _stop(self, reason: wire.StopReason, frame: FrameType | None) -> None:
        """Report and leave at once: an exception could be swallowed by a bare `except`."""
        try:
            self.channel.send(self.runner.stopped(reason, _stack(frame)))
        finally:
            os._exit(0)

    def _call_back(self, request: bytes) -> bytes:
        self._working = False
        with self._sending:
            self.channel.send(request)
        answer = self.channel.receive()
        self._working = True
        return answer


def _stack(frame: FrameType | None) -> Iterable[tuple[FrameType, int]]:
    return traceback.walk_stack(frame) if frame else ()


def serve_on_standard_streams(settings: wire.Settings) -> None:
    """A worker in an interpreter of its own, where there is no `fork`."""
    channel = wire.Channel(os.dup(0), os.dup(1))
    if sys.platform == "win32":
        import msvcrt

        for descriptor in (channel.incoming, channel.outgoing):
            msvcrt.setmode(descriptor, os.O_BINARY)
    prepare_interpreter()
    try:
        libraries.preload(settings.libraries)
        worker = Worker(channel, settings, signals=False)
        rules.enforce(settings.public)
        channel.send(wire.READY)
        worker.serve()
    except ImportError as error:
        channel.send(str(error).encode())
    finally:
        os._exit(0)
