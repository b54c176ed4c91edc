"""Opens zips and tars in memory. Nothing is written to disk, so no member can land anywhere."""

import bz2
import gzip
import io
import lzma
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import IO

from grader.intake.limits import Allowance, Unreadable
from grader.intake.tree import LINK, SPECIAL, File, Node, from_members, unreadable

_ZIP_MEMBER = b"PK\x01\x02"
_ZIP_ENCRYPTED, _ZIP_UTF8 = 0x1, 0x800
_COMPRESSED: dict[bytes, Callable[[IO[bytes]], io.BufferedIOBase]] = {
    b"\x1f\x8b": lambda data: gzip.GzipFile(fileobj=data),
    b"BZh": bz2.BZ2File,
    b"\xfd7zXZ": lzma.LZMAFile,
}
_NOT_OPENED = {b"Rar!": "RAR", b"7z\xbc\xaf": "7-Zip"}
_DAMAGE = (
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, EOFError, OSError),
    *(ValueError, OverflowError, IndexError, RuntimeError, MemoryError),
)


def open_archive(file: File, space: Allowance, members: Allowance) -> list[Node]:
    """The first bytes say what kind it is: students rename one kind to another."""
    data = file.read(space)
    if not data:
        raise Unreadable("is empty")
    for magic, kind in _NOT_OPENED.items():
        if data.startswith(magic):
            raise Unreadable(f"is a {kind} archive, and only zip and tar are opened")
    if data.startswith(b"PK"):
        members.spend(data.count(_ZIP_MEMBER))  # before zipfile builds an object for each
        return open_zip(io.BytesIO(data))
    with _damage_named():
        plain = _decompress(data, space)
        if plain is data or file.name.lower().endswith(("tgz", "tbz2", "txz")) or _is_tar(plain):
            return from_members(_tar_members(plain, members))
    return [File(file.name.rpartition(".")[0], len(plain), lambda count: plain[:count])]


def open_zip(source: IO[bytes]) -> list[Node]:
    with _damage_named():
        archive = zipfile.ZipFile(source)
    return from_members((_zip_name(info), _zip_file(archive, info)) for info in archive.infolist())


@contextmanager
def _damage_named() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise Unreadable("is broken: the archive is damaged, cut short or no archive") from error


def _zip_name(info: zipfile.ZipInfo) -> str:
    """macOS and Linux write UTF-8 without saying so, and zipfile then reads it as cp437."""
    if not info.flag_bits & _ZIP_UTF8:
        with suppress(UnicodeError):
            return info.filename.encode("cp437").decode()
    return info.filename


def _zip_file(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> File | None:
    if info.filename.endswith("/"):
        return None
    if stat.S_ISLNK(info.external_attr >> 16):
        return unreadable("", LINK)
    if info.flag_bits & _ZIP_ENCRYPTED:
        return unreadable("", "is encrypted: the archive needs a password")
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # zipfile puts no bound on what one read of bzip2 or LZMA unpacks to.
        return unreadable("", "is zipped by an unusual method, and only Deflate is read")
    return File("", info.file_size, partial(_head, partial(archive.open, info)))


def _head(open_member: Callable[[], IO[bytes] | None], count: int) -> bytes:
    with _damage_named(), open_member() or io.BytesIO() as member:
        return member.read(count)


def _decompress(data: bytes, space: Allowance) -> bytes:
    for magic, opener in _COMPRESSED.items():
        if data.startswith(magic):
            plain = io.BytesIO()
            with opener(io.BytesIO(data)) as stream:
                while chunk := stream.read(1 << 20):
                    space.spend(plain.write(chunk))
            return plain.getvalue()
    return data


def _is_tar(data: bytes) -> bool:
    return data.startswith(b"ustar", 257)


def _tar_members(data: bytes, members: Allowance) -> Iterator[tuple[str, File | None]]:
    archive = tarfile.TarFile(fileobj=io.BytesIO(data), encoding="utf-8")
    for info in archive:
        members.spend(1)
        if info.isdir():
            yield info.name, None
        elif info.isfile() and info.size >= 0:
            yield info.name, File("", info.size, partial(_head, partial(archive.extractfile, info)))
        else:
            yield info.name, unreadable("", LINK if info.issym() or info.islnk() else SPECIAL)
