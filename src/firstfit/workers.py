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
from collections.abc import Callable, Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import Any, Protocol

import msgspec

from firstfit.course import Course
from firstfit.errors import FirstfitError
from firstfit.locating import PACKAGE, bundled_course
from firstfit.manifest import KIB, MIB, Limits
from firstfit.worker import wire

CAN_FORK = sys.platform == "linux"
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
from firstfit.worker.wire import Settings
from firstfit.worker.{} import {} as serve
gc.freeze()
gc.enable()
serve(msgspec.json.decode(settings, type=Settings))
"""


class Line(Protocol):
    """A connection to one worker."""

    def ask(self, request: bytes, call_back: Callable[[bytes], bytes]) -> bytes:
        """Return the worker's reply, answering its callbacks. If it is gone, that is a Stopped."""


class Workers(Protocol):
    def connect(self) -> contextlib.AbstractContextManager[Line]: ...

    def close(self) -> None: ...


def settings_for(limits: Limits) -> wire.Settings:
    return wire.Settings(
        limits.cpu_seconds,
        limits.wall_seconds,
        int(limits.memory_mib * MIB),
        int(limits.output_kib * KIB),
        int(limits.value_mib * MIB),
    )


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def own_workers(course: Course) -> Workers:
    """For the user's own work: limited, but not confined."""
    kind = ForkedWorkers if CAN_FORK else SpawnedWorkers
    return kind(settings_for(course.limits), course.root)


def confined_workers(course: Course, private: Iterable[Path] = ()) -> Workers:
    """For other people's work. `private` names the hand-ins and the results."""
    if not CAN_FORK:
        raise _cannot_confine("that needs Linux")
    courses = filter(None, (course.root, bundled_course()))
    parts = ("solutions", "graders", "exercises", "labs", ".git", ".firstfit")
    hidden = [*private, *(root / part for root in courses for part in parts)]
    settings = msgspec.structs.replace(
        settings_for(course.limits),
        confined=True,
        public=(str(course.root / "data"),),
        private=tuple(str(path.resolve()) for path in hidden),
    )
    return ForkedWorkers(settings, course.root)


def _cannot_confine(reason: str) -> FirstfitError:
    return FirstfitError(
        f"Students' code cannot be confined here: {reason}.\n"
        "Grade in WSL, in a Linux container or with the CI workflow. If you trust this work as\n"
        "you would your own, --unconfined runs it with your own rights."
    )


class _PipeLine:
    def __init__(self, channel: wire.Channel, ending: Callable[[], Any]) -> None:
        self.channel, self.ending = channel, ending

    def ask(self, request: bytes, call_back: Callable[[bytes], bytes]) -> bytes:
        reply = self._exchange(request)
        while wire.is_callback(reply):
            reply = self._exchange(call_back(reply))
        return reply

    def _exchange(self, request: bytes) -> bytes:
        # A worker that has stopped may have said why first, so a failed write is not the end.
        with contextlib.suppress(OSError):
            self.channel.send(request)
        try:
            return self.channel.receive()
        except wire.TooLarge:
            return msgspec.msgpack.encode(wire.Stopped("size"))
        except (EOFError, OSError):
            return msgspec.msgpack.encode(wire.Stopped(self.ending()))


class ForkedWorkers:
    def __init__(self, settings: wire.Settings, folder: Path) -> None:
        self.settings, self.folder = settings, folder
        self._launch()

    def _launch(self) -> None:
        self.control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self.server = _start("forking", "serve", self.settings, self.folder, theirs, DEVNULL)
        self.ready = False

    def _wait_until_ready(self) -> None:
        greeting = self.control.recv(4096)
        if greeting != wire.READY:
            if greeting.startswith(b"ready"):
                raise FirstfitError("firstfit was upgraded while this was running. Start it again.")
            reason = greeting.decode() or "the worker process did not start"
            raise _cannot_confine(reason) if self.settings.confined else FirstfitError(reason)
        self.ready = True

    @contextlib.contextmanager
    def connect(self) -> Iterator[Line]:
        if self.ready and self.server.poll() is not None:
            self.close()
            self._launch()
        if not self.ready:
            self._wait_until_ready()
        ours, theirs = socket.socketpair()
        with ours:
            with theirs:
                socket.send_fds(self.control, [wire.START], [theirs.fileno()])
            channel = wire.Channel(ours.fileno(), ours.fileno(), self.settings.value_bytes)
            yield _PipeLine(channel, self._ending)

    def _ending(self) -> str:
        with contextlib.suppress(OSError):
            self.control.send(wire.FINISH)
            if reason := self.control.recv(16).decode():
                return reason
        self.server.wait()
        return "ended"

    def close(self) -> None:
        if not self.ready:
            self.server.kill()
        with self.control, contextlib.suppress(OSError):
            self.control.shutdown(socket.SHUT_RDWR)
        self.server.wait()


class SpawnedWorkers:
    """A new interpreter for each worker. The next one warms up while this one works."""

    def __init__(self, settings: wire.Settings, folder: Path) -> None:
        self.settings, self.folder = settings, folder
        self.current = self.spare = self._spawn()

    def _spawn(self) -> Popen[bytes]:
        return _start(
            "serving", "serve_on_standard_streams", self.settings, self.folder, PIPE, PIPE
        )

    @contextlib.contextmanager
    def connect(self) -> Iterator[Line]:
        process = self.current = self.spare
        self.spare = self._spawn()
        assert process.stdin and process.stdout
        overdue = threading.Event()

        def kill() -> None:
            overdue.set()
            process.kill()

        backstop = threading.Timer(self.settings.wall_seconds + wire.START_UP_SECONDS, kill)
        backstop.daemon = True
        backstop.start()
        most = self.settings.value_bytes
        channel = wire.Channel(process.stdout.fileno(), process.stdin.fileno(), most)
        try:
            yield _PipeLine(channel, lambda: "cpu" if overdue.is_set() else "ended")
        finally:
            backstop.cancel()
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
    arguments = [str(PACKAGE.parent), json.dumps(msgspec.to_builtins(settings)), *_libraries()]
    return Popen(
        [sys.executable, "-S", "-c", _BOOTSTRAP.format(module, function), *arguments],
        cwd=folder,
        env=environment,
        stdin=stdin,
        stdout=stdout,
        stderr=DEVNULL,
        start_new_session=True,  # Ctrl-C is for the judge, which then ends the worker
    )


def _libraries() -> list[str]:
    """The import path, without the working directory or anything else that may hold a course."""
    standard = [sysconfig.get_path("stdlib"), os.path.join(sys.base_prefix, "DLLs")]
    installed = {*site.getsitepackages(), site.getusersitepackages()}
    for name in ("numpy", "msgspec"):
        if (spec := find_spec(name)) and spec.origin:
            installed.add(str(Path(spec.origin).parents[1]))
    wanted = {os.path.normcase(os.path.abspath(path)) for path in (*standard, *installed)}
    return [
        os.path.abspath(path)
        for path in sys.path
        if os.path.normcase(os.path.abspath(path)) in wanted or path.endswith("lib-dynload")
    ]
