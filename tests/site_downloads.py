"""Builds each course site's download, and the states that students' files arrive in.

A site's function takes {full name: hand-in} and gives {path in the download: bytes}, for `zipped`
or `write_folder`. A hand-in is {file name: text or bytes}, or a list of them for several attempts,
oldest first, a day apart and ending at `LAST_ATTEMPT`. None is a text entry. Students are numbered
from `FIRST_ID` in the order given. Two with one name are written "Same Name" and "Same Name#2".
"""

import io
import re
import tarfile
import zipfile
from datetime import datetime, timedelta

FIRST_ID = 1001
LAST_ATTEMPT = datetime(2027, 2, 5, 18, 1)
PDF = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n1 0 obj\n<<>>\nendobj\n"
APPLE_DOUBLE = b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X"


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return data.getvalue()


def tarred(files, compression="gz"):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=f"w:{compression}") as archive:
        for path, content in files.items():
            info = tarfile.TarInfo(path)
            info.size = len(as_bytes(content))
            archive.addfile(info, io.BytesIO(as_bytes(content)))
    return data.getvalue()


def encrypted_zip(files):
    """zipfile cannot encrypt, so this only sets the flag that says so."""
    data = bytearray(zipped(files))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


def write_folder(folder, files):
    """A path that ends in "/" is an empty folder."""
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        (folder / path.rpartition("/")[0]).mkdir(parents=True, exist_ok=True)
        if not path.endswith("/"):
            (folder / path).write_bytes(as_bytes(content))
    return folder


def write_zip(path, files):
    path.write_bytes(zipped(files))
    return path


def messy_hand_ins(name, text):
    """{student: hand-in}, each of which grades as `text` handed in as `name` does."""
    stem, suffix = name.split(".")
    other = "cpp" if suffix == "cc" else suffix
    accented = text + "/* café */\n"
    mac = {f"hw/{name}": text, f"__MACOSX/hw/._{name}": APPLE_DOUBLE, "hw/.DS_Store": b"\0"}
    return {
        "Clean File": {name: text},
        "Other Spelling": {f"{stem.title()}.{other}": text},
        "Name Clash": {f"{stem}-2.{suffix}": text},
        "Own Name": {f"hw2.{other}": text},
        "Added Txt": {f"{name}.txt": text},
        "Mac Zip": {"hw.zip": zipped(mac)},
        "Deep Tar": {"hw.tar.gz": tarred({f"home/me/cs/hw/src/{name}": text})},
        "Zip Twice": {"outer.zip": zipped({"inner.zip": zipped({name: text})})},
        "Editor Backups": {name: text, f"{name}~": "old", f"#{name}#": "older"},
        "Identical Twice": {name: text, "all.zip": zipped({name: text})},
        "Windows Notepad": {name: text.replace("\n", "\r\n").encode("utf-8-sig")},
        "Latin Oné": {name: accented.encode("cp1252", "replace")},
        "Utf Sixteen": {name: accented.encode("utf-16")},
    }


def ungradable_hand_ins(name, text):
    """{student: (hand-in, words that the refusal has)}."""
    return {
        "Only Pdf": ({"homework.pdf": PDF}, "PDF"),
        "Renamed Pdf": ({name: PDF}, "PDF"),
        "Rich Text": ({name: "{\\rtf1\\ansi " + text + "}"}, "RTF"),
        "Word File": ({"homework.docx": zipped({"word/document.xml": text})}, "Word"),
        "Empty File": ({name: ""}, "empty"),
        "Only Backup": ({f"{name}~": text}, "backups"),
        "Broken Zip": ({"hw.zip": zipped({name: text})[:-30]}, "broken"),
        "Broken Tar": ({"hw.tgz": tarred({name: text})[:-30]}, "broken"),
        "Locked Zip": ({"hw.zip": encrypted_zip({name: text})}, "password"),
        "Rar File": ({"hw.rar": b"Rar!\x1a\x07\x00"}, "RAR"),
    }


def _students(hand_ins):
    """Each one's id, name, and attempts with their times."""
    for number, (name, sent) in enumerate(hand_ins.items(), FIRST_ID):
        attempts = sent if isinstance(sent, list) else [sent]
        times = [LAST_ATTEMPT - timedelta(days=n) for n in reversed(range(len(attempts)))]
        yield number, name.partition("#")[0], list(zip(times, attempts, strict=True))


def username(name, number):
    return f"{name.lower().replace(' ', '_')}{number}"


def _under(prefix, files):
    return {prefix + path: as_bytes(content) for path, content in (files or {}).items()}


def plain(hand_ins):
    download = {}
    for number, name, attempts in _students(hand_ins):
        folder = f"{username(name, number)}/"
        download |= {folder: b""} | _under(folder, attempts[-1][1])
    return download


def canvas(hand_ins, late=()):
    download = {}
    for number, name, attempts in _students(hand_ins):
        squashed = re.sub(r"[^-\w]", "", "".join(reversed(name.lower().split())))
        prefix = squashed + "_LATE" * (name in late) + f"_{number}"
        if attempts[-1][1] is None:
            download[f"{prefix}_text.html"] = b"<p>See my email.</p>"
        for path, content in (attempts[-1][1] or {}).items():
            download[f"{prefix}_{70000 + len(download)}_{path}"] = as_bytes(content)
    return download


def moodle(hand_ins, flat=False):
    download = {}
    for number, name, attempts in _students(hand_ins):
        prefix, joint = f"{name}_{number}_assignsubmission_", "_" if flat else "_/"
        if attempts[-1][1] is None:
            download[f"{prefix}onlinetext{joint}onlinetext.html"] = b"<p>See my email.</p>"
        download |= _under(f"{prefix}file{joint}", attempts[-1][1])
    return download


def blackboard(hand_ins):
    download = {}
    for number, name, attempts in _students(hand_ins):
        user = username(name, number)
        for at, files in attempts:
            prefix = f"Homework_2_{user}_attempt_{at:%Y-%m-%d-%H-%M-%S}"
            receipt = f"Name: {name} ({user})\r\nAssignment: Homework_2\r\n"
            download |= {f"{prefix}.txt": receipt.encode()} | _under(f"{prefix}_", files)
    return download


def brightspace(hand_ins, flat=False):
    download = {"index.html": b"<html></html>"}
    for number, name, attempts in _students(hand_ins):
        for at, files in attempts:
            when = f"{at:%b} {at.day}, {at.year} {at.hour % 12 or 12}{at:%M %p}"
            download |= _under(f"{number}-555 - {name} - {when}{' - ' if flat else '/'}", files)
    return download


def gradescope(hand_ins):
    """Its times are eight hours behind UTC."""
    download, metadata = {}, "---\n"
    for number, name, attempts in _students(hand_ins):
        at, files = attempts[-1]
        folder = f"submission_{number + 90000}"
        download |= _under(f"assignment_7_export/{folder}/", files)
        metadata += (
            f"{folder}:\n  :submitters:\n  - :name: {name}\n    :sid: '{number}'\n"
            f"    :email: s{number}@example.edu\n  :created_at: {at}.000000000 -08:00\n"
            "  :results:\n    output: !binary |-\n      /w==\n"
            "  :history:\n  - :created_at: 2020-01-01 00:00:00.000000000 Z\n"
        )
    return download | {"assignment_7_export/submission_metadata.yml": metadata.encode()}


def github_classroom(hand_ins):
    download = {}
    for number, name, attempts in _students(hand_ins):
        clone = {".git/HEAD": "ref: refs/heads/main\n", **(attempts[-1][1] or {})}
        download |= _under(f"hw-2-submissions/hw-2-{username(name, number)}/", clone)
    return download


SITES = {
    "Canvas": canvas,
    "Moodle": moodle,
    "Blackboard": blackboard,
    "Brightspace": brightspace,
    "Gradescope": gradescope,
    "GitHub Classroom": github_classroom,
    "plain folder": plain,
}


def canvas_sheet(full_names, points=50):
    rows = [
        "Student,ID,SIS User ID,SIS Login ID,Section,Homework 2 (42)",
        ",,,,,Manual Posting",
        f"    Points Possible,,,,,{points}.00",
    ]
    for number, name, _ in _students(dict.fromkeys(full_names)):
        sortable = ", ".join(reversed(name.rsplit(" ", 1)))
        rows.append(f'"{sortable}",{number},S{number},{username(name, number)},CS 1,')
    return "\n".join([*rows, '"Student, Test",99999,,0a1b2c,CS 1,', ""])


def moodle_sheet(full_names, points=50):
    rows = [
        'Identifier,"Full name","Email address",Status,Grade,"Maximum Grade",'
        '"Last modified (submission)","Last modified (grade)","Feedback comments"'
    ]
    for number, name, _ in _students(dict.fromkeys(full_names)):
        rows.append(
            f'"Participant {number}","{name}",s{number}@example.edu,Submitted,,{points}.00,-,-,'
        )
    return "\ufeff" + "\n".join([*rows, ""])
