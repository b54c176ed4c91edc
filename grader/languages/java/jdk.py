"""Finds the JDK, and makes the grader's own classes and an archive that starts programs quickly."""

import os
import re
import shutil
import zipfile
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from grader.cache import digest, digest_files
from grader.errors import UsageError
from grader.languages.prepared import library_path, prepared, run_own

PACKAGE = "grader$"  # no variable of a student's has this name, which would hide the package
SYSTEM_CALLS = ("getcpu", "sched_getparam", "sched_getscheduler", "statfs", "fstatfs")

_RUNTIME = Path(__file__).with_name("runtime")
_OLDEST = 11
_INSTALL = (
    f"Install a JDK of version {_OLDEST} or later. On Debian or Ubuntu: "
    "sudo apt install default-jdk-headless. On Fedora: sudo dnf install java-devel."
)
_OPTIONS = (
    # Start quickly, and behave alike whatever the machine's size.
    *("-XX:TieredStopAtLevel=1", "-XX:+UseG1GC", "-XX:-UsePerfData", "-Xrs", "-Xss8m"),
    *("-XX:+IgnoreUnrecognizedVMOptions", "-XX:-UseContainerSupport", "-XX:ActiveProcessorCount=1"),
    *("-XX:+DisableAttachMechanism", "-XX:+SuppressFatalErrorMessage", "-XX:-PrintWarnings"),
    *("-Xlog:disable", "-XX:ReservedCodeCacheSize=32m", "-XX:CompressedClassSpaceSize=64m"),
    # An object's own hash is then a count, so that a HashSet of objects has the same order.
    *("-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=3", "-XX:-OmitStackTraceInFastThrow"),
    *("-Duser.language=en", "-Duser.country=US", "-Duser.timezone=UTC", "-Duser.name=student"),
    *(f"-D{what}.encoding=UTF-8" for what in ("file", "stdout", "sun.stdout")),
    *("-Djava.io.tmpdir=.", "-Djdk.console=java.base", "-Djava.awt.headless=true"),
)


class Jdk:
    def __init__(self) -> None:
        self.home = _home()
        self.environment = {"LC_ALL": "C.UTF-8", **library_path()}
        modules = (self.home / "lib" / "modules").stat()
        sources = digest_files([Path(__file__), *sorted(_RUNTIME.glob("*.java"))])
        self.key = digest(self.home, modules.st_size, modules.st_mtime, sources)

    @cached_property
    def folder(self) -> Path:
        return prepared(self.key, self._make)

    @cached_property
    def readable(self) -> tuple[Path, ...]:
        """A distribution's JDK has links to its settings in /etc, and conda's to its libraries."""
        inside = (file for name in ("conf", "lib") for file in (self.home / name).rglob("*"))
        targets = {file.resolve() for file in inside if file.is_symlink()}
        beside = self.home.parent.glob("lib*.so*") if self.home.parent.name == "lib" else ()
        needed = (file for file in beside if file.name.startswith(("libz.", "libgcc", "libstdc")))
        return (self.folder, self.home, *sorted(targets), *sorted(needed))

    def command(self, megabytes: int, jars: tuple[Path, ...] = ()) -> tuple[str, ...]:
        """Options and the class to start follow it."""
        archive = f"-XX:SharedArchiveFile={self.folder / 'usual.jsa'}"
        return (*self._java(self.folder, jars), archive, f"-Xmx{megabytes}m", "-Xms16m")

    def _java(self, folder: Path, jars: tuple[Path, ...] = ()) -> tuple[str, ...]:
        path = os.pathsep.join(map(str, (folder / "runtime.jar", *jars)))
        return (str(self.home / "bin" / "java"), *_OPTIONS, "-cp", path)

    def _make(self, folder: Path) -> None:
        def run(*command: str | Path) -> None:
            run_own(command, folder, self.environment)

        quickly = ("-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-XDstringConcat=inline")
        run(self.home / "bin" / "javac", *quickly, "-d", ".", *sorted(_RUNTIME.glob("*.java")))
        made = sorted((folder / PACKAGE).iterdir())
        write_jar(folder / "runtime.jar", {f"{PACKAGE}.{c.stem}": c.read_bytes() for c in made})
        java = self._java(folder)
        usual = (f"{PACKAGE}.Start", f"{PACKAGE}.Usual")
        run(*java, "-Xshare:off", "-XX:DumpLoadedClassList=classes", *usual)
        archive = ("-XX:SharedClassListFile=classes", "-XX:SharedArchiveFile=usual.jsa")
        # With G1 as the collector, the archive holds ready-made objects too.
        run(*java, "-Xmx256m", "-Xshare:dump", *archive)


def write_jar(path: Path, classes: Mapping[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as jar:
        for name, data in classes.items():
            jar.writestr(f"{name.replace('.', '/')}.class", data)
    path.chmod(0o644)


def _home() -> Path:
    """That of JAVA_HOME, or else of the `javac` on the PATH."""
    chosen = os.environ.get("JAVA_HOME")
    javac = shutil.which("javac", path=chosen and f"{chosen}/bin") or shutil.which("javac")
    if javac is None:
        raise UsageError(f"Java needs a JDK, and there is no `javac` here. {_INSTALL}")
    home = Path(javac).resolve().parents[1]
    if not (home / "release").is_file():
        raise UsageError(f"{javac} is not in a JDK's own folder. Set JAVA_HOME to one. {_INSTALL}")
    version = re.search(r'JAVA_VERSION="(\d+)', (home / "release").read_text(errors="replace"))
    if not version or int(version[1]) < _OLDEST:
        raise UsageError(f"The JDK in {home} is too old. {_INSTALL}")
    return home
