"""The names that Canvas, Moodle, Blackboard and Brightspace give to what they export.

A student chooses the end of such a name, so each pattern stops at the first place that fits.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from datetime import datetime
from itertools import takewhile

import msgspec
from msgspec.structs import replace

from firstfit.intake.entries import children, contents, shown
from firstfit.intake.records import Entry, Handin, Unreadable

_CANVAS = re.compile(
    r"(?:(?P<name>[^\s.]*?)_)??(?P<late>(?:LATE|late)_)?"
    r"(?:(?<![a-z0-9])anon_(?P<anonymous>[A-Za-z0-9]{5})|(?<=_)(?P<id>\d+))"
    r"_(?:\d+_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
)
_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_(?P<file>.*))?")
_BLACKBOARD = re.compile(r"(?P<who>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))")
_BRIGHTSPACE = re.compile(
    r"(?P<id>\d+)-\d+ - (?P<name>.+?) - (?P<day>[^-]{3,20}?),? (?P<year>\d{4}) "
    r"(?P<hour>\d\d?)[:_.]?(?P<minute>\d\d)(?:\s?(?P<half>[AP]M))?(?: - (?P<file>.+))?"
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_RECEIPT_NAME = re.compile(r"[^:\n]{1,40}: (.{1,200}) \(([^()\n]+)\)")
_RECEIPT_FILE = re.compile(r"\tOriginal filename: ([^\t\r\n]+)\r?\n\tFilename: ([^\t\r\n]+)")
_RECEIPT_MIB = 1


class Upload(msgspec.Struct, frozen=True):
    """An entry of the download, renamed as the student knew it."""

    id: str
    name: str
    entry: Entry
    late: bool = False
    submitted: str = ""
    attempt: str = ""  # equal within an attempt, and greater for a later one
    stored_as: str = ""


def _canvas(entry: Entry) -> Upload | None:
    if not (match := _CANVAS.fullmatch(entry.name)):
        return None
    id = match["id"] or f"anon_{match['anonymous']}"
    entry = replace(entry, name=match["file"] or match["entry"])
    return Upload(id, match["name"] or id, entry, bool(match["late"]))


def _moodle(entry: Entry) -> Upload | None:
    if not (match := _MOODLE.fullmatch(entry.name)):
        return None
    return Upload(match["id"], match["name"], replace(entry, name=match["file"] or ""))


def _blackboard(entry: Entry) -> Upload | None:
    """The id is still `<title>_<username>`, and a receipt has no name: see `_with_receipt`."""
    if "_attempt_" not in entry.name or not (match := _BLACKBOARD.fullmatch(entry.name)):
        return None
    time = iso_time(*map(int, match["time"].split("-")))
    renamed = replace(entry, name=match["file"] or "")
    return Upload(match["who"], "", renamed, False, time, match["time"], entry.name)


def _brightspace(entry: Entry) -> Upload | None:
    if not (match := _BRIGHTSPACE.fullmatch(entry.name)):
        return None
    hour, words = int(match["hour"]), match["day"].lower()
    if match["half"]:
        hour = hour % 12 + 12 * (match["half"] == "PM")
    month = next((n for n, name in enumerate(_MONTHS, 1) if name in words), 0)
    day = int("".join(re.findall(r"\d", words)) or 0)
    time = iso_time(int(match["year"]), month, day, hour, int(match["minute"]))
    attempt = time or entry.name[match.start("day") : match.end("minute")]
    renamed = replace(entry, name=match["file"] or "")
    return Upload(match["id"], match["name"], renamed, False, time, attempt)


# The loosest pattern comes last, so that it loses a tie.
LAYOUTS: dict[str, Callable[[Entry], Upload | None]] = {
    "moodle": _moodle,
    "blackboard": _blackboard,
    "brightspace": _brightspace,
    "canvas": _canvas,
}


def iso_time(year: int, month: int, day: int, hour: int, minute: int, second: int = 0) -> str:
    try:
        return datetime(year, month, day, hour, minute, second).isoformat()
    except (ValueError, OverflowError):
        return ""


def handins_from(layout: str, uploads: list[Upload]) -> list[Handin]:
    """Each student's latest attempt. One id under two names is kept as two hand-ins."""
    students: dict[tuple[str, str], list[Upload]] = defaultdict(list)
    for upload in uploads:
        students[upload.id, upload.name].append(upload)
    title = _shared_words([id for id, _ in students])
    handins = []
    for (id, name), own in students.items():
        attempts: dict[str, list[Upload]] = defaultdict(list)
        for upload in own:
            attempts[upload.attempt].append(upload)
        latest = attempts[max(attempts)]
        notes = []
        if len(attempts) > 1 and not all(upload.submitted for upload in own):
            notes.append(
                f"The attempts' dates could not be read; that of {max(attempts)} was used."
            )
        elif len(attempts) > 1 and max(map(_count_files, attempts.values())) > _count_files(latest):
            notes.append("An earlier attempt has more files than the latest, which was graded.")
        late, entries = any(u.late for u in latest), tuple(u.entry for u in latest)
        handin = Handin(id, name, late, latest[0].submitted, entries, tuple(notes))
        handins.append(_with_receipt(handin, latest, title) if layout == "blackboard" else handin)
    return handins


def _shared_words(ids: list[str]) -> str:
    columns = zip(*(id.split("_")[:-1] for id in ids), strict=False)
    return "_".join(words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns))


def _count_files(attempt: list[Upload]) -> int:
    try:
        entries = [upload.entry for upload in attempt]
        return sum(len(children("", e, 1000)) if e.kind == "folder" else 1 for e in entries)
    except Unreadable:
        return 0


def _with_receipt(handin: Handin, uploads: list[Upload], title: str) -> Handin:
    """Titles and usernames both may hold `_`, and stored names be mangled; the receipt knows."""
    receipt = ""
    for upload in uploads:
        if not upload.entry.name and upload.entry.kind == "file":
            try:
                receipt = contents("", upload.entry, _RECEIPT_MIB).decode("utf-8-sig", "replace")
            except Unreadable:
                continue
    person = _RECEIPT_NAME.match(receipt)
    if person and handin.id.endswith(f"_{person[2]}"):
        name, id = shown(person[1]), person[2]
    else:
        name = id = handin.id.removeprefix(f"{title}_") if title else handin.id.rpartition("_")[2]
    originals = {shown(stored): shown(name) for name, stored in _RECEIPT_FILE.findall(receipt)}
    entries = tuple(
        replace(upload.entry, name=originals.get(upload.stored_as, upload.entry.name))
        for upload in uploads
        if upload.entry.name
    )
    return replace(handin, id=id, name=name, entries=entries)
