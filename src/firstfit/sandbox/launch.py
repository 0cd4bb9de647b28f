"""Starting and ending worker processes, from the judge's side.

This imports no NumPy, so an entrance can start a worker first and load the judge meanwhile.
"""

import contextlib
import json
import os
import site
import socket
import sys
import sysconfig
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

import msgspec

from firstfit.course.location import PACKAGE
from firstfit.errors import FirstfitError
from firstfit.sandbox import wire

_INHERITED = ("LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
_INHERITED_ON_WINDOWS = ("PATH", "SYSTEMROOT", "TEMP", "USERPROFILE")
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}

# The package is imported from its own folder, which then leaves the path: only libraries stay.
_BOOTSTRAP = """
import gc, sys
gc.disable()
home, settings, *sys.path[:] = sys.argv[1:]
sys.path.append(home)
import firstfit
sys.path.pop()
del sys.argv[1:]
import msgspec
from firstfit.sandbox.wire import Settings
from firstfit.sandbox.worker.{} import {} as serve
gc.freeze()
gc.enable()
serve(msgspec.json.decode(settings, type=Settings))
"""


class CannotConfine(FirstfitError):
    def __str__(self) -> str:
        return (
            f"Students' code cannot be confined here: {self.args[0]}.\n"
            "Grade in WSL, in a Linux container or with the CI workflow. If you trust this work\n"
            "as you would your own, --unconfined runs it with your own rights."
        )


def _check_greeting(greeting: bytes, settings: wire.Settings) -> None:
    if greeting == wire.READY:
        return
    if greeting.startswith(b"ready"):
        raise FirstfitError("firstfit was upgraded while this was running. Start it again.")
    reason = greeting.decode(errors="replace") or "the worker process did not start"
    if settings.confined and not reason.startswith(settings.libraries):
        raise CannotConfine(reason)
    raise FirstfitError(reason)


class Backstop:
    """Cuts off a worker that has switched off its own clock, or is stuck where it cannot tick.

    Only time spent waiting for the worker counts, and Ctrl-Z suspends this thread with the judge.
    """

    def __init__(self) -> None:
        self.waiting: PipeConnection | None = None
        self.on_slow: Callable[[wire.Spot], None] | None = None  # hears of a Running
        self.closed = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        while not self.closed.wait(wire.TICK_SECONDS):
            if connection := self.waiting:
                connection.waited += wire.TICK_SECONDS
                if connection.overdue:
                    with contextlib.suppress(OSError):
                        connection.cut_off()


@dataclass
class PipeConnection:
    channel: wire.Channel
    settings: wire.Settings
    backstop: Backstop
    cut_off: Callable[[], None]
    ending: Callable[[], Any]  # the reason, once the worker is gone
    waited: float = 0  # since the clocks last started

    @property
    def overdue(self) -> bool:
        return self.waited > self.settings.wall_seconds + wire.GRACE_SECONDS

    def ask(self, request: bytes, call_back: Callable[[bytes], bytes]) -> bytes:
        if wire.is_load(request):
            self.waited = 0
        reply = self._exchange(request)
        while wire.is_callback(reply):
            reply = self._exchange(call_back(reply))
        return reply

    def _exchange(self, request: bytes) -> bytes:
        self.backstop.waiting = self
        try:
            # A worker that has stopped may have said why first, so a failed write is not the end.
            with contextlib.suppress(OSError):
                self.channel.send(request)
            reply = self.channel.receive()
            while self.backstop.on_slow and wire.is_running(reply):
                self.backstop.on_slow(msgspec.msgpack.decode(reply, type=wire.Running).spot)
                reply = self.channel.receive()
            return reply
        except wire.TooLarge:
            return msgspec.msgpack.encode(wire.Stopped("size"))
        except (EOFError, OSError):
            return msgspec.msgpack.encode(wire.Stopped(self.ending()))
        finally:
            self.backstop.waiting = None


class ForkServer:
    """One interpreter with the libraries loaded, from which each worker is forked."""

    def __init__(self, settings: wire.Settings, folder: Path, backstop: Backstop) -> None:
        self.settings, self.folder, self.backstop = settings, folder, backstop
        self._launch()

    def _launch(self) -> None:
        self.control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self.server = _start(
                "fork_server", "serve", self.settings, self.folder, theirs, DEVNULL
            )
        self.ready = False

    @contextlib.contextmanager
    def connect(self) -> Iterator[PipeConnection]:
        if self.ready and self.server.poll() is not None:
            self.close()
            self._launch()
        if not self.ready:
            _check_greeting(self.control.recv(4096), self.settings)
            self.ready = True
        ours, theirs = socket.socketpair()
        with ours:
            with theirs:
                socket.send_fds(self.control, [wire.START], [theirs.fileno()])
            channel = wire.Channel(ours.fileno(), ours.fileno(), self.settings.value_bytes)
            connection: PipeConnection = PipeConnection(
                channel,
                self.settings,
                self.backstop,
                lambda: ours.shutdown(socket.SHUT_RDWR),
                lambda: self._ending(connection),
            )
            yield connection

    def _ending(self, connection: PipeConnection) -> str:
        with contextlib.suppress(OSError):
            self.control.send(wire.FINISH)
            if reason := self.control.recv(16).decode():
                return "wall" if reason == "ended" and connection.overdue else reason
        self.server.wait()
        return "ended"

    def close(self) -> None:
        if not self.ready:
            self.server.kill()
        with self.control, contextlib.suppress(OSError):
            self.control.shutdown(socket.SHUT_RDWR)
        self.server.wait()


class Spawner:
    """A new interpreter for each worker. The next one warms up while this one works."""

    def __init__(self, settings: wire.Settings, folder: Path, backstop: Backstop) -> None:
        self.settings, self.folder, self.backstop = settings, folder, backstop
        self.current = self.spare = self._spawn()

    def _spawn(self) -> Popen[bytes]:
        return _start("main", "serve_on_standard_streams", self.settings, self.folder, PIPE, PIPE)

    @contextlib.contextmanager
    def connect(self) -> Iterator[PipeConnection]:
        process = self.current = self.spare
        self.spare = self._spawn()
        assert process.stdin and process.stdout
        most = self.settings.value_bytes
        channel = wire.Channel(process.stdout.fileno(), process.stdin.fileno(), most)
        connection: PipeConnection = PipeConnection(
            channel,
            self.settings,
            self.backstop,
            process.kill,
            lambda: "cpu" if connection.overdue else "ended",
        )
        try:
            greeting = b""
            with contextlib.suppress(EOFError):
                greeting = channel.receive()
            _check_greeting(greeting, self.settings)
            yield connection
        finally:
            _stop(process)

    def close(self) -> None:
        _stop(self.current)
        _stop(self.spare)


def _stop(process: Popen[bytes]) -> None:
    with process:
        process.kill()


def _start(
    module: str, function: str, settings: wire.Settings, folder: Path, stdin: Any, stdout: int
) -> Popen[bytes]:
    inherited = _INHERITED + (_INHERITED_ON_WINDOWS if sys.platform == "win32" else ())
    environment = {name: os.environ[name] for name in inherited if name in os.environ}
    environment |= ONE_THREAD | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "MPLBACKEND": "Agg"}
    environment["JOBLIB_MULTIPROCESSING"] = "0"  # scikit-learn's n_jobs then works in turn
    path = _libraries(settings.libraries)
    arguments = [str(PACKAGE.parent), json.dumps(msgspec.to_builtins(settings)), *path]
    return Popen(
        [sys.executable, "-S", "-c", _BOOTSTRAP.format(module, function), *arguments],
        cwd=folder,
        env=environment,
        stdin=stdin,
        stdout=stdout,
        stderr=DEVNULL,
        start_new_session=True,  # Ctrl-C is for the judge, which then ends the worker
    )


def _libraries(required: tuple[str, ...] = ()) -> list[str]:
    """The import path, without the working directory or anything else that may hold a course."""
    standard = [sysconfig.get_path("stdlib"), os.path.join(sys.base_prefix, "DLLs")]
    installed = {*site.getsitepackages(), site.getusersitepackages()}
    for name in ("numpy", "msgspec", *required):
        if (spec := find_spec(name)) and spec.origin:
            installed.add(str(Path(spec.origin).parents[bool(spec.submodule_search_locations)]))
    wanted = set(map(_real, (*standard, *installed)))
    return [
        os.path.abspath(path)
        for path in sys.path
        if _real(path) in wanted or path.endswith("lib-dynload")
    ]


def _real(path: str) -> str:
    """Homebrew's Python, for one, knows its own folder by a link."""
    return os.path.normcase(os.path.realpath(path))
