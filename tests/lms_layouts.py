"""A class laid out as each learning management system exports it.

A class is {student's name: {file name: bytes}}. Each layout gives {path in the download: bytes},
and `zipped` or `unpacked` turns that into what an instructor would have.
"""

import io
import re
import zipfile

ASSIGNMENT = "Home_work 1"


def lms_id(layout, index):
    """The id under which `layout` lists the student at `index`, counting from 0."""
    return f"s_{index:04}" if layout == "blackboard" else str(1001 + index)


def canvas(students, late=()):
    files = {}
    for index, (student, own) in enumerate(students.items()):
        prefix = re.sub(r"\W", "", student.lower()) + ("_LATE" if student in late else "")
        for name, data in own.items():
            attachment = 500_001 + len(files)
            flat = re.sub(r'[/\\:*?"<>|]', "_", name)
            files[f"{prefix}_{lms_id('canvas', index)}_{attachment}_{flat}"] = data
    return files


def moodle(students, separator="/"):
    """The separator is "/" or "_/" for a folder each, and "_" for the flat form."""
    return {
        f"{_in_a_path(student).replace('_', ' ')}_{lms_id('moodle', index)}"
        f"_assignsubmission_file{separator}{name}": data
        for index, (student, own) in enumerate(students.items())
        for name, data in own.items()
    }


def blackboard(students, time="2030-01-30-15-30-10"):
    files = {}
    for index, (student, own) in enumerate(students.items()):
        username = lms_id("blackboard", index)
        prefix = f"{ASSIGNMENT}_{username}_attempt_{time}"
        receipt = f"Name: {student} ({username})\nAssignment: {ASSIGNMENT}\n\nFiles:\n"
        for name, data in own.items():
            stored = prefix + "_" + re.sub(r"[^\w.-]", lambda m: f"{ord(m[0]):x}", name)
            receipt += f"\tOriginal filename: {name.rpartition('/')[2]}\n\tFilename: {stored}\n\n"
            files[stored] = data
        files[f"{prefix}.txt"] = receipt.encode()
    return files


def brightspace(students, time="Jan 30, 2030 926 PM"):
    return {"index.html": b"<html></html>"} | {
        f"{lms_id('brightspace', index)}-8001 - {_in_a_path(student)} - {time}/{name}": data
        for index, (student, own) in enumerate(students.items())
        for name, data in own.items()
    }


LAYOUTS = {layout.__name__: layout for layout in (canvas, moodle, blackboard, brightspace)}


def _in_a_path(name):
    return re.sub(r"[/\\]", "", name)


def zip_bytes(files, method=zipfile.ZIP_DEFLATED):
    """A key may also be a ZipInfo, for an entry that is no ordinary file."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def zipped(path, files):
    path.write_bytes(zip_bytes(files))
    return path


def unpacked(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder
