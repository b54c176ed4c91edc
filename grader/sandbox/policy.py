"""What a confined process may do, apart from how a kernel enforces it."""

from pathlib import Path

from msgspec import Struct


class Confinement(Struct, frozen=True):
    """How students' code is held on this machine. Resource limits apply either way."""

    kernel: bool = True  # Landlock and seccomp
    user: str | None = None  # run it as this other user, which takes root


class Profile(Struct, frozen=True, kw_only=True):
    """What a language's tools or programs need beyond what every confined process may do."""

    is_compiler: bool = False  # it reads the system's tools and headers, and starts processes
    system_calls: tuple[str, ...] = ()
    own_process_files: tuple[str, ...] = ()  # under /proc/self
    reads_system_libraries: bool = True  # all of /usr/lib; else its launch lists what it needs
    makes_folders: bool = False  # within its scratch folder


class Policy(Struct, frozen=True, kw_only=True):
    scratch: Path  # its working folder, and the only one that it can change
    readable: tuple[Path, ...]  # and runnable; the system's libraries always are
    profile: Profile
    cpu_seconds: int
    address_space_mb: int | None  # None under AddressSanitizer, which reserves terabytes
    file_kb: int
    files: int
    terminal: str = ""  # the path of the device that it talks on
