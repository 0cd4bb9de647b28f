"""`run.json`: the instructor's private record of the seed, and of what was graded."""

import secrets
from pathlib import Path

import msgspec

from firstfit import __version__
from firstfit.files import write_atomically
from firstfit.stored import read_stored

FORMAT = 1
NAME = "run.json"


class Graded(msgspec.Struct, frozen=True):
    hash: str
    score: float


class RunRecord(msgspec.Struct, frozen=True):
    format: int
    seed: int
    firstfit: str = __version__
    course: dict[str, str] = {}  # for each exercise, the hash of its solution and graders
    submissions: dict[str, Graded] = {}  # as of the last run that finished


def open_run(out: Path, seed: int | None) -> RunRecord:
    """The folder's record, with its seed kept unless another is given. It is saved at once."""
    remedy = "It holds the seed: restore it, or use a new --out."
    fresh = RunRecord(FORMAT, secrets.randbits(53))  # as many as any JSON reader keeps
    record = read_stored(out / NAME, RunRecord, FORMAT, remedy) or fresh
    if seed is not None:
        record = msgspec.structs.replace(record, seed=seed)
    save_run(out, record)
    return record


def save_run(out: Path, record: RunRecord) -> None:
    write_atomically(out / NAME, msgspec.json.format(msgspec.json.encode(record)), mode=0o600)
