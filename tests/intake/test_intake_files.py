import gzip
import io
import os
import stat
import tarfile
import zipfile

import msgspec
import pytest
from intake_examples import C_CODE, C_STARTER, CARDS, CODE, OTHER, STARTER, WAR, students, texts
from site_downloads import PDF, tarred, write_folder, zipped

from grader.intake import limits, read_class, read_submission


@pytest.fixture
def hand_in(tmp_path):
    def read(files, wanted=WAR):
        write_folder(tmp_path / "class/tried", files)
        write_folder(tmp_path / "class/clean", {wanted.required[0]: CODE})
        clean, tried = read_class(tmp_path / "class", wanted).submissions
        assert clean.files
        return tried

    return read


@pytest.mark.parametrize(
    ("files", "origin", "doubted"),
    [
        ({"war.cc": CODE, "war": b"\x7fELF\0", "war.txt": "You win!", "war.pdf": PDF}, "war.cc", 0),
        ({"war.cc": CODE, "war_old.cc": OTHER, "scratch.cc": OTHER}, "war.cc", 0),
        ({"war.cc": CODE, "copy/war.cc": CODE.replace("\n", "\r\n")}, "war.cc", 0),
        ({"war.cc": CODE, ".history/war.cc": OTHER, "war.cc.bak": OTHER}, "war.cc", 0),
        ({"war.cc": CODE, "broken.zip": b"PK"}, "war.cc", 0),
        ({"war.cc": CODE, "war_final.cc": OTHER}, "war.cc", 1),
        ({"war.cc": CODE, "war (1).cc": OTHER}, "war.cc", 1),
        ({"old/war.cc": OTHER, "second/war.cc": CODE}, "second/war.cc", 1),
        ({"main.cpp": CODE, "Card-1.cpp": "int x;", "x.cc": STARTER["card.cc"]}, "main.cpp", 0),
        ({"WarGame.cpp": CODE, "test.cpp": OTHER}, "WarGame.cpp", 0),
        ({"test_war.cpp": CODE}, "test_war.cpp", 0),
        ({"one.cpp": CODE, "two.cpp": OTHER}, "one.cpp", 1),
        ({"war.cc": "", "main.cpp": CODE}, "main.cpp", 0),
        ({"war.cc": PDF, "main.cpp": CODE}, "main.cpp", 1),
        ({"war.txt": CODE}, "war.txt", 0),
        ({"war.cc.cpp": CODE}, "war.cc.cpp", 0),
        ({"war.cc.gz": gzip.compress(CODE.encode())}, "war.cc.gz/war.cc", 0),
        ({"a.zip": tarred({"war.cc": CODE}, "xz")}, "a.zip/war.cc", 0),
        ({"a.tar": tarred({"/../war.cc": CODE}, "")}, "a.tar/war.cc", 0),
        ({"a.zip": zipped({"..\\src\\war.cc": CODE})}, "a.zip/src/war.cc", 0),
    ],
)
def test_which_file_is_taken(hand_in, files, origin, doubted):
    submission = hand_in(files)
    assert [(f.name, f.origin, f.text) for f in submission.files] == [("war.cc", origin, CODE)]
    assert len(submission.doubts) == doubted


def test_starter_copies_are_never_used(hand_in):
    submission = hand_in({"war.cc": CODE, "stack.h": "changed", "card.h": STARTER["card.h"]})
    assert list(texts(submission)) == ["war.cc"]
    assert submission.remarks == ("Not the same as the starter's, and not used: stack.h.",)


def test_the_starter_alone_is_nothing_to_grade(hand_in):
    assert "only card.cc, card.h, stack.h" in hand_in(STARTER).refusal


def test_own_includes_come_along_under_flat_names(hand_in):
    main = '#include "../lib/Util.h"\n#include "../given/Card.h"\n#include "/etc/passwd"\n'
    util = '#include "more.h"\n#include "util.h"\n'
    submission = hand_in({"src/war.cc": main, "lib/util.h": util, "more-1.h": "", "no.h": "x"})
    assert texts(submission) == {
        "war.cc": '#include "Util.h"\n#include "card.h"\n#include "/etc/passwd"\n',
        "Util.h": util,
        "more.h": "",
    }


def test_a_second_source_that_is_not_built_is_doubted(hand_in):
    submission = hand_in({"war.cc": '#include "pile.h"\n', "pile.h": "int f();", "pile.cc": "x"})
    assert "pile.cc" in submission.doubts[0]


@pytest.mark.parametrize(
    ("files", "header"),
    [
        ({"cards.c": C_CODE, "cards_test.c": "changed", "cards_main.c": "int main() {}"}, None),
        ({"cards-1.c": C_CODE, "cards-1.h": "mine"}, "mine"),
        ({"a/cards.c": C_CODE, "a/cards.h": "mine", "cards.h": C_STARTER["cards.h"]}, "mine"),
        ({"cards.c": C_CODE, "cards.h": ""}, None),
        ({"cards.c": C_CODE + '#include "cards_util.h"\n', "cards_util.h": "int f();"}, None),
    ],
)
def test_the_optional_header(hand_in, files, header):
    submission = hand_in(files, CARDS)
    assert (texts(submission).get("cards.h"), submission.doubts) == (header, ())
    assert texts(submission)["cards.c"].startswith(C_CODE)


def nested(depth):
    return {"a.zip": zipped(nested(depth - 1))} if depth else {"war.cc": CODE}


@pytest.mark.parametrize(
    ("files", "limit"),
    [
        (lambda: {"a.zip": zipped({"war.cc": "x" * 2_000_000})}, "1 MB for a source"),
        (lambda: {"a.tgz": gzip.compress(bytes(10**6)) * 101}, "100 MB"),
        (lambda: {"a.zip": zipped({f"{n}": "" for n in range(limits.FILES + 1)})}, "10,000 files"),
        (lambda: {"a.zip": b"PK\x01\x02" * 50_001}, "50,000 members"),
        (lambda: {"a.zip": zipped({"a/" * 5000 + "war.cc": CODE})}, "50 nested folders"),
        (lambda: nested(limits.ARCHIVE_NESTING + 1), "4 nested archives"),
    ],
)
def test_past_a_limit_one_submission_is_refused(hand_in, files, limit):
    assert f"limit of {limit}" in hand_in(files()).refusal


def test_the_deepest_nesting_allowed(hand_in):
    assert texts(hand_in(nested(limits.ARCHIVE_NESTING))) == {"war.cc": CODE}


def test_links_and_pipes_are_not_opened(tmp_path):
    outside = write_folder(tmp_path / "outside", {"war.cc": CODE})
    folder = write_folder(tmp_path / "class", {f"{name}/": "" for name in ("file", "dir", "pipe")})
    (folder / "file/war.cc").symlink_to(outside / "war.cc")
    (folder / "dir/src").symlink_to(outside)
    (folder / "top").symlink_to(outside)
    os.mkfifo(folder / "pipe/war.cc")
    with zipfile.ZipFile(folder / "zip.zip", "w") as archive:
        info = zipfile.ZipInfo("war.cc")
        info.external_attr = (stat.S_IFLNK | 0o777) << 16
        archive.writestr(info, str(outside / "war.cc"))
    with tarfile.open(folder / "tar.tar", "w") as archive:
        archive.add(folder / "file/war.cc", "war.cc")
    intake = read_class(folder, WAR)
    assert students(intake) == ["dir", "file", "pipe", "tar", "top", "zip"]
    for each in intake.submissions:
        assert ("a pipe" if each.student == "pipe" else "a link") in each.refusal


def test_names_that_are_not_utf8(tmp_path):
    latin = os.fsdecode(b"Jos\xe9")
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w", format=tarfile.GNU_FORMAT) as archive:
        archive.addfile(tarfile.TarInfo(latin))
    mac_zip = zipped({"Zo__/war.cc": CODE}).replace(b"Zo__", "Zoë".encode())
    files = {f"{latin}/{latin}.cc": CODE, "José/a.tar": data.getvalue(), "mac.zip": mac_zip}
    intake = read_class(write_folder(tmp_path, files), WAR)
    assert students(intake) == ["José", "José (2)", "mac"]
    found = {path for each in intake.submissions for path in each.found}
    assert found == {"José.cc", "a.tar/José", "mac.zip/Zoë/war.cc"}
    assert "José.cc".encode() in msgspec.json.encode(intake)


def test_a_working_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FILES", 50)
    files = {"war.cc": CODE, "a.out": b"\x7fELF", "venv/pyvenv.cfg": "", "venv/war.cc": OTHER}
    files |= {".git/war.cc": OTHER, "kit/example/war.cc": OTHER, "old.zip": b"PK", **STARTER}
    write_folder(tmp_path, files | {f"data/deep/{n}": "" for n in range(60)})
    monkeypatch.chdir(tmp_path)
    submission = read_submission(type(tmp_path)("."), WAR)
    assert (texts(submission), submission.doubts) == ({"war.cc": CODE}, ())
    assert submission.student == tmp_path.name


@pytest.mark.parametrize("name", ["mine.cpp", "mine.zip"])
def test_checking_one_file_or_archive(tmp_path, name):
    write_folder(tmp_path, {"mine.cpp": CODE, "mine.zip": zipped({"hw/war.cc": CODE})})
    submission = read_submission(tmp_path / name, WAR)
    assert (submission.student, texts(submission)) == ("mine", {"war.cc": CODE})


def test_checking_one_file_finds_the_headers_beside_it(tmp_path):
    write_folder(tmp_path, {"try.c": C_CODE, "cards.c": "int other;", "cards.h": "mine"})
    submission = read_submission(tmp_path / "try.c", CARDS)
    assert texts(submission) == {"cards.c": C_CODE, "cards.h": "mine"}


def test_a_byte_order_mark_goes_though_a_later_byte_is_not_utf8(hand_in):
    data = CODE.encode("utf-8-sig") + b"// don\x92t\n"
    assert texts(hand_in({"war.cc": data})) == {"war.cc": f"{CODE}// don’t\n"}
