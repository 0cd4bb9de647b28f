"""The fork server: a clean interpreter with the libraries loaded, which forks each worker.

It never reads what judge and worker say to each other, so a worker inherits nothing of an
earlier student's. On its control socket, the judge sends a descriptor to start a worker on it,
or a bare byte to end the worker and hear how it ended.
"""

import contextlib
import ctypes
import gc
import importlib
import marshal
import math
import os
import random
import resource
import signal
import socket
import sys
from collections.abc import Callable

import msgspec
import numpy as np

from firstfit.sandbox import values, wire
from firstfit.sandbox.wire import FINISH, GRACE_SECONDS, READY, START
from firstfit.sandbox.worker import libraries, rules
from firstfit.sandbox.worker.main import Worker, prepare_interpreter

_COMMON_IMPORTS = (
    "collections copy dataclasses functools heapq itertools numpy.random operator re statistics "
    "string typing"
)
_REHEARSED = """
import numpy as np
def f(table, pair):
    sizes = np.abs(table - pair[1]) ** 2
    order = np.argsort(np.sqrt(sizes.sum(axis=1)))
    return order, np.mean(sizes), np.sum(sizes > 0), np.argmin(sizes), abs(sizes[0, 0] * 2 / 3)
"""
_SERVER_EVENTS = ("os.fork", "os.kill", "os.killpg")
_PR_SET_PDEATHSIG, _KILL, _ONE_DESCRIPTOR = 1, int(signal.SIGKILL), socket.CMSG_LEN(4)
_libc = ctypes.PyDLL(None, use_errno=True)
_prctl = _libc.prctl


def serve(settings: wire.Settings) -> None:
    control = socket.socket(fileno=os.dup(0))
    prepare_interpreter()
    confine_worker: Callable[[], None] = os.setpgrp
    try:
        libraries.preload(settings.libraries)
        if settings.confined:
            from firstfit.sandbox.worker import confinement

            _preload()
            _limit_memory(settings)
            confine_worker = confinement.confine(settings)
        else:
            _limit_memory(settings)
    except (OSError, RuntimeError, ImportError) as error:
        control.send(str(error).encode())
        return
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    control.send(READY)

    # Made once and inherited: every page that a worker writes to has to be copied for it.
    worker = Worker(wire.Channel(-1, -1), settings, signals=True)
    cpu_limit = math.ceil(settings.cpu_seconds) + GRACE_SECONDS
    rules.enforce(settings.public)
    rules.WATCHED.difference_update(_SERVER_EVENTS)
    random.seed(0)  # the same work gets the same mark, even if it uses chance
    gc.freeze()
    child, ending, started, bare = 0, b"ended", 0, not settings.libraries
    while True:  # it touches few objects, since each page that it writes to is copied too
        try:
            command, attached, _, _ = control.recvmsg(1, _ONE_DESCRIPTOR)
        except ConnectionError:
            command = b""
        if child:
            child, ending = 0, _end(child, cpu_limit, in_a_group=not settings.confined)
        if command == FINISH:
            control.send(ending)
        elif command == START:
            descriptor = int.from_bytes(attached[0][2], sys.byteorder)
            if (started := started + 1) == 2:  # so a learner's single check does not wait for it
                _preload()
                _rehearse(worker)
            if not (child := _fork(bare=bare)):
                _become_worker(worker, control, descriptor, cpu_limit, confine_worker)
            os.close(descriptor)
        else:
            os._exit(0)  # the judge is waiting, and there is nothing to tidy up


def _fork(*, bare: bool) -> int:
    """`os.fork` then tidies up after other threads, which is an eighth of a worker's page faults.

    Only a course's libraries could have started one.
    """
    child: int = _libc.fork() if bare else os.fork()
    if child < 0:
        raise OSError(ctypes.get_errno(), "cannot fork")
    if not (child or bare):
        random.seed(0)  # again, since that tidying seeds it by chance
    return child


def _become_worker(
    worker: Worker,
    control: socket.socket,
    descriptor: int,
    cpu_limit: int,
    confine: Callable[[], None],
) -> None:
    try:
        os.close(control.fileno())
        _prctl(_PR_SET_PDEATHSIG, _KILL)
        resource.setrlimit(resource.RLIMIT_CPU, (cpu_limit, cpu_limit))
        confine()
        rules.WATCHED.update(_SERVER_EVENTS)
        worker.channel.incoming = worker.channel.outgoing = descriptor
        worker.serve()
    finally:
        os._exit(0)


def _end(child: int, cpu_limit: int, *, in_a_group: bool) -> bytes:
    os.kill(child, _KILL)
    if in_a_group:  # with whatever it has started
        with contextlib.suppress(OSError):
            os.killpg(child, _KILL)
    usage = os.wait4(child, 0)[2]
    return b"cpu" if usage.ru_utime + usage.ru_stime > cpu_limit - GRACE_SECONDS else b"ended"


def _limit_memory(settings: wire.Settings) -> None:
    """The allowance is on top of what Python and the libraries have mapped already."""
    with open("/proc/self/statm") as sizes:
        mapped = int(sizes.read().split()[0]) * resource.getpagesize()
    most = mapped + settings.memory_bytes
    with contextlib.suppress(ValueError):  # the user's own limit is lower still
        resource.setrlimit(resource.RLIMIT_AS, (most, most))


def _preload() -> None:
    """Pay once for what learners commonly use, including the parts of NumPy that load late."""
    for name in _COMMON_IMPORTS.split():
        importlib.import_module(name)
    sample = np.ones((2, 2))
    np.unique(sample), np.median(sample), np.linalg.norm(sample @ sample), repr(sample)
    np.random.seed(0)


def _rehearse(worker: Worker) -> None:
    """Python and NumPy tune a function over its first few calls, and so write to its pages."""
    code = marshal.dumps([compile(_REHEARSED, "", "exec")])
    call = values.encode(wire.Call("f", values.pack([np.ones((2, 2)), (1, 2.0)], 999), {}))
    requests = wire.Load("", "", code, ["f"], {}, [], 1), wire.Run([msgspec.Raw(call)])
    for request in requests * 20:
        worker.runner.handle(values.encode(request))
    worker.runner.close()
    worker.stop_clocks()
    gc.freeze()
