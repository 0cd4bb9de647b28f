"""Zips, read in memory and distrusted: no size in a header is believed until it is seen."""

import io
import stat
import struct
import sys
import warnings
import zipfile
from itertools import pairwise
from typing import BinaryIO

from firstfit.intake.disk import LINK, SPECIAL
from firstfit.intake.records import Member, Unreadable

if sys.platform == "linux":  # where classes are graded; it unpacks a notebook in 60% of the time
    from isal import isal_zlib as zlib
else:
    import zlib

CLIMBS = "points outside its zip, so it was not read."
_LOCAL_HEADER = struct.Struct("<4s22xHH")
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_BYTES_PER_ENTRY = 256  # twice what a file deep in a virtual environment takes in the directory
_CHUNK = 1 << 20


class _Guarded:
    """ZipFile loads the whole directory in one read, which is the moment to refuse a vast one."""

    def __init__(self, file: BinaryIO, most: int, refusal: Unreadable) -> None:
        self.file, self.most, self.refusal = file, most, refusal
        self.seek, self.tell = file.seek, file.tell

    def read(self, size: int = -1) -> bytes:
        if size > self.most * _BYTES_PER_ENTRY + (1 << 17):
            raise self.refusal
        data = self.file.read(size)
        if size > 1 << 17 and data.count(b"PK\1\2") > self.most:
            raise self.refusal
        return data


def list_members(label: str, file: BinaryIO, most: int) -> tuple[Member, ...]:
    crowded = Unreadable(f"{label} holds too many files. Zip only the files with your answers.")
    try:
        with (
            warnings.catch_warnings(record=True),
            zipfile.ZipFile(_Guarded(file, most, crowded)) as archive,
        ):
            members = tuple(map(_member, archive.infolist()))
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OverflowError, struct.error):
        raise Unreadable(f"{label} is not a zip, or is damaged. Make it again.") from None
    if len(members) > most:
        raise crowded
    for first, second in pairwise(sorted(members, key=lambda member: member.offset)):
        if first.offset + _LOCAL_HEADER.size + first.packed > second.offset:
            raise Unreadable(f"{label} is damaged: its files overlap. Make it again.")
    return members


def _member(info: zipfile.ZipInfo) -> Member:
    path = info.filename
    if not path.isascii() and not info.flag_bits & _UTF8_NAME:
        # macOS writes UTF-8 names without saying so.
        retold = path.encode("cp437", "replace").decode(errors="replace")
        path = path if "\ufffd" in retold else retold
    *folders, name = path.replace("\\", "/").split("/")
    path = "/".join([*(f for n, f in enumerate(folders) if f != "." and (f or n == 0)), name])
    kind = stat.S_IFMT(info.external_attr >> 16)
    fault = ""
    if kind == stat.S_IFLNK:
        fault = LINK
    elif kind in (stat.S_IFCHR, stat.S_IFBLK, stat.S_IFSOCK):
        fault = SPECIAL
    elif info.flag_bits & _ENCRYPTED:
        fault = "is locked with a password. Make the zip again without one."
    elif info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        fault = "is packed in an unusual way. Make the zip again with ordinary compression."
    sizes = info.compress_size, info.file_size
    return Member(path, info.header_offset, *sizes, info.compress_type, info.CRC, fault)


def unpack(label: str, file: BinaryIO, member: Member) -> bytes:
    """At most a byte more than the stated size is ever made, so the caller can vet that size."""
    if member.fault:
        raise Unreadable(f"{label} {member.fault}")
    try:
        file.seek(member.offset)
        magic, name_size, extra_size = _LOCAL_HEADER.unpack(file.read(_LOCAL_HEADER.size))
        file.seek(name_size + extra_size, io.SEEK_CUR)
        if member.method == zipfile.ZIP_STORED:
            data = file.read(min(member.packed, member.size + 1))
        else:
            data = _inflate(file, member)
        if (magic, len(data), zlib.crc32(data)) == (b"PK\3\4", member.size, member.crc):
            return data
    except (zlib.error, struct.error, ValueError, OverflowError):  # type: ignore[misc]
        pass
    raise Unreadable(f"{label} is damaged: it is not what its zip says it is. Make the zip again.")


def _inflate(file: BinaryIO, member: Member) -> bytes:
    inflater, out = zlib.decompressobj(-zlib.MAX_WBITS), io.BytesIO()
    # No packer doubles a file, so more than that is padding, there to waste time.
    left = min(member.packed, 2 * member.size + 1024)
    while not inflater.eof and (room := member.size + 1 - out.tell()):
        packed = inflater.unconsumed_tail
        if not packed:
            packed = file.read(min(left, _CHUNK))
            left -= len(packed)
        if not out.write(inflater.decompress(packed, min(room, 4 * _CHUNK))) and not packed:
            break
    return out.getvalue()
