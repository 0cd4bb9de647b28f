"""The messages between judge and worker, and their framing on a pipe."""

import os
from collections.abc import Mapping
from typing import Annotated, Any, Literal

import msgspec

from firstfit import __version__

# On the fork server's control socket.
START, FINISH, READY = b"s", b"f", f"ready {__version__}".encode()
TICK_SECONDS = 0.1  # time on the clock is counted in ticks, so that a pause counts as just one
GRACE_SECONDS = 1  # for a worker to name its line before it is killed
CHART = "<chart>"  # a keyword that asks for what a call draws, and the key that this comes under

Spot = tuple[str, int]  # a code object's file name, and a line
StopReason = Literal["cpu", "wall", "memory", "size", "ended", "loop"]
MOST_LINES, LONGEST_SHOWN = 1000, 160  # in a trace, and the characters of a value in it
Brief = Annotated[str, msgspec.Meta(max_length=LONGEST_SHOWN)]


class Message(msgspec.Struct, array_like=True, tag=True, gc=False):
    pass


class Call(msgspec.Struct, array_like=True, gc=False):
    function: str  # or "." and an operation on objects
    args: list[Any]
    kwargs: dict[str, Any]
    number: int = 0  # from 1, for a test's own calls, whose objects come back as handles
    guard_inputs: bool = False


class Load(Message):
    """Run a file's top-level statements. Each `bytes` is a marshalled list of code objects."""

    file: str
    package: str
    statements: bytes
    functions: list[str]
    modules: dict[str, bytes]
    packages: list[str]
    time_share: float  # of the time limits, which start again
    libraries: list[str] = []  # what it may import, besides the standard library and NumPy
    optional: list[str] = []  # what those would use if it were installed, and must not
    as_main: bool = False  # whether `__name__` is "__main__"
    ipython: bool = False  # whether it has the names that IPython gives to a notebook
    variables: list[str] = []  # those of `functions` that are values; a call reads one
    imports: list[str] = []  # what later Steps will import, so that it is loaded before any clock


class Run(Message):
    calls: list[msgspec.Raw]  # each an encoded Call


class Step(Message):
    """Run more statements in the loaded file, then take these functions from it."""

    statements: bytes
    functions: list[str]
    time_share: float
    variables: list[str] = []


class Try(Message):
    """Make the calls with each candidate in turn in place of the loaded functions."""

    program: dict[str, str]  # each function's text
    candidates: list[Mapping[str, str]]  # the functions that each one changes
    calls: list[msgspec.Raw]
    steps: list[int]  # the most for each call
    steps_in_all: int  # and as many again for the requests that follow, with the last candidate
    time_share: float
    watched: bool  # whether to note lines and types


class Follow(Message):
    """Make one call line by line. If it raises at `spot`, work out these expressions there."""

    call: msgspec.Raw
    spot: Spot | None = None
    expressions: list[str] = []
    give_up: bool = False  # whether to end the call once the trace is full


class Answer(Message):
    """What a callback gave, or why it failed. With both, the value is what it raised."""

    value: Any = None
    error: str = ""


class Raised(msgspec.Struct, array_like=True, frozen=True, gc=False):
    kind: str
    text: str
    spot: Spot | None  # the learner's innermost line; None if their code was never entered
    name: str = ""  # the name that a NameError could not find


class Outcome(msgspec.Struct, array_like=True, gc=False, omit_defaults=True):
    value: Any = None
    raised: Raised | None = None
    printed: str = ""
    changed: int | None = None  # the position of an argument that the call altered
    # Of a test's own call. An argument is known by its position or its keyword.
    argument: int | str | None = None  # the one that it returned
    altered: list[tuple[int | str, Any]] | None = None  # those that it changed, as they are now


class Executed(Message):
    failures: list[tuple[int, Raised]]  # by statement
    missing: list[str]
    printed: str


class Ran(Message):
    outcomes: list[Outcome]


class Tried(Message):
    rows: list[list[tuple[bytes, int]]]  # for each candidate and call: a Ran, and the steps taken
    lines: dict[str, set[int]]  # those that ran while watched, by function
    types: dict[str, dict[str, str]]  # of each function's variables
    steps_since: int  # taken by other requests since the last Try
    library_calls: int = 0  # made deep in libraries, which steps do not count


class Seen(msgspec.Struct, array_like=True, frozen=True):
    kind: Brief  # the name of its type, or "function" for anything that can be called
    text: Brief
    shape: Annotated[tuple[int, ...], msgspec.Meta(max_length=8)]  # an array's, or just a length


class Line(msgspec.Struct, array_like=True):
    """A line that has run."""

    spot: Spot
    depth: Annotated[int, msgspec.Meta(ge=0, le=MOST_LINES)]  # 0 in the function that was called
    changed: Annotated[dict[Brief, Brief], msgspec.Meta(max_length=30)]
    result: Brief | None  # if its function ended there


class Followed(Message):
    lines: Annotated[list[Line], msgspec.Meta(max_length=MOST_LINES + 1)]
    values: dict[str, Seen]
    cut: bool = False  # lines are missing; one more, the last of all, may follow the gap
    outcome: Outcome | None = None


class Running(Message):
    """Sent before the reply, by a worker that was asked to say when it is slow."""

    spot: Spot


class Callback(Message):
    index: int
    args: list[Any]
    kwargs: dict[str, Any]
    operation: str = "call"


class Stopped(Message):
    reason: StopReason
    spot: Spot | None = None
    call: int | None = None  # which of the batch was under way
    printed: str = ""


Request = Load | Run | Step | Try | Follow | Answer
Reply = Executed | Ran | Tried | Followed | Callback | Stopped

_CALLBACK_OPENING = msgspec.msgpack.encode(Callback(0, [], {}, ""))[:-4]


def is_callback(frame: bytes) -> bool:
    return frame.startswith(_CALLBACK_OPENING)


def is_running(frame: bytes) -> bool:
    return frame.startswith(b"\x92\xa7Running")


_LOAD_TAG = msgspec.msgpack.encode("Load")


def is_load(frame: bytes) -> bool:
    return frame.startswith(_LOAD_TAG, 1)


def is_answer(frame: bytes) -> bool:
    return frame.startswith(b"\xa6Answer", 1)


class TooLarge(Exception):
    pass


class Channel:
    """Frames of bytes, each after its length, over two file descriptors."""

    def __init__(self, incoming: int, outgoing: int, most: int = 2**32) -> None:
        self.incoming, self.outgoing, self.most = incoming, outgoing, most
        self._buffer = bytearray()

    def send(self, frame: bytes) -> None:
        rest = memoryview(len(frame).to_bytes(4, "big") + frame)
        while rest:
            rest = rest[os.write(self.outgoing, rest) :]

    def receive(self) -> bytes:
        size = int.from_bytes(self._take(4), "big")
        if size > self.most:
            raise TooLarge
        return self._take(size)

    def _take(self, size: int) -> bytes:
        while len(self._buffer) < size:
            chunk = os.read(self.incoming, 65536)
            if not chunk:
                raise EOFError
            self._buffer += chunk
        taken = bytes(self._buffer[:size])
        del self._buffer[:size]
        return taken


class Settings(msgspec.Struct, frozen=True):
    """All that a worker process is told when it starts."""

    cpu_seconds: float
    wall_seconds: float
    memory_bytes: int
    output_chars: int
    value_bytes: int
    confined: bool = False
    public: tuple[str, ...] = ()  # what a confined worker may read, besides Python
    private: tuple[str, ...] = ()  # what it must not, even inside a library's folder
    libraries: tuple[str, ...] = ()  # to import before any answer is loaded
    announces: bool = False  # whether to send Running after a second
