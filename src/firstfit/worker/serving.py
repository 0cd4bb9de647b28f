"""One worker's life: answer the judge until it hangs up or time runs out."""

import builtins
import os
import signal
import sys
import threading
import time
import warnings
from collections.abc import Iterator
from types import FrameType

from firstfit.worker import wire
from firstfit.worker.runner import Runner

_WATCHDOG_TICK = 0.05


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
    def __init__(self, channel: wire.Channel, settings: wire.Settings) -> None:
        self.channel, self.settings = channel, settings
        self.runner = Runner(settings, self._call_back)

    def serve(self, *, signals: bool) -> None:
        request = self.channel.receive()
        if signals:
            signal.setitimer(signal.ITIMER_PROF, self.settings.cpu_seconds)
            signal.setitimer(signal.ITIMER_REAL, self.settings.wall_seconds)
        else:
            threading.Thread(target=self._watch, args=[threading.get_ident()], daemon=True).start()
        while True:
            self.channel.send(self.runner.handle(request))
            request = self.channel.receive()

    def catch_timers(self) -> None:
        signal.signal(signal.SIGPROF, lambda _, frame: self._stop("cpu", frame))
        signal.signal(signal.SIGALRM, lambda _, frame: self._stop("wall", frame))

    def _watch(self, thread: int) -> None:
        cpu_end = time.process_time() + self.settings.cpu_seconds
        wall_end = time.monotonic() + self.settings.wall_seconds
        while time.process_time() < cpu_end and time.monotonic() < wall_end:
            time.sleep(_WATCHDOG_TICK)
        reason: wire.StopReason = "cpu" if time.process_time() >= cpu_end else "wall"
        self._stop(reason, sys._current_frames().get(thread))

    def _stop(self, reason: wire.StopReason, frame: FrameType | None) -> None:
        """Report and leave at once: an exception could be swallowed by a bare `except`."""
        try:
            self.channel.send(self.runner.stopped(reason, _stack(frame)))
        finally:
            os._exit(0)

    def _call_back(self, request: bytes) -> bytes:
        self.channel.send(request)
        return self.channel.receive()


def _stack(frame: FrameType | None) -> Iterator[tuple[FrameType, int]]:
    while frame:
        yield frame, frame.f_lineno
        frame = frame.f_back


def serve_on_standard_streams(settings: wire.Settings) -> None:
    """A whole process for one exercise, where there is no `fork`."""
    channel = wire.Channel(os.dup(0), os.dup(1))
    if sys.platform == "win32":
        import msvcrt

        for descriptor in (channel.incoming, channel.outgoing):
            msvcrt.setmode(descriptor, os.O_BINARY)
    prepare_interpreter()
    try:
        Worker(channel, settings).serve(signals=False)
    finally:
        os._exit(0)
