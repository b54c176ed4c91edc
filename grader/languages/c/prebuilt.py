"""What every submission is built with, built once: headers, support objects and the runtime."""

import fcntl
import os
import shutil
import subprocess
import sys
import zlib
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from grader.cache import cache_folder, digest, digest_files
from grader.errors import MachineError, UsageError
from grader.languages.c.calls import C_SOURCES, Signature, driver_source
from grader.languages.c.compiler import Compiler, default_command, install_command
from grader.languages.c.variants import Recipe, recipe
from grader.languages.tools import machine_trouble
from grader.model.spec import Spec

PRECOMPILED = "precompiled.h"
LINE_NUMBERS = "-g1"

_SEAL = "seal"
_IN_C = ("-c", "-x", "c", "-std=gnu11", "-O1", "-fPIE", "-fno-builtin", "-w")
# GCC instantiates what a precompiled header uses again in every build, and wide strings are a
# fifth of that. Code that wants them fails the fast build, and so gets the plain one.
_NARROW = """#if __has_include(<bits/c++config.h>)
#include <bits/c++config.h>
#undef _GLIBCXX_USE_WCHAR_T
#endif
"""


class Prebuilt:
    """The compiler can read this folder while it builds a student's code, so it holds no secret."""

    def __init__(self, spec: Spec, home: Path, functions: Sequence[Signature]) -> None:
        self.compiler = Compiler.of(spec.build.command or default_command(spec))
        self.calls_functions = bool(functions)
        self.proven = False  # whether an empty program has been seen to build with it
        usual = recipe("usual", calls_functions=self.calls_functions)
        assert usual
        self.usual = usual
        self._build = spec.build
        self._driver = driver_source(spec.build.header, functions) if functions else ""
        self._support = [home / name for name in spec.build.support]
        self._includes = [home / name for name in (*spec.build.include, spec.starter) if name]
        included = sorted(file for top in self._includes for file in top.rglob("*.*"))
        inputs = [*sorted(C_SOURCES.glob("*.*")), *self._support, *filter(Path.is_file, included)]
        self.key = digest(
            self.compiler.identity(),
            spec.build.precompile,
            usual,
            self._driver,
            digest_files([Path(__file__), *inputs]),
        )
        self._folder = cache_folder() / "prebuilt" / self.key
        self.include_folders = [self._folder / f"include{i}" for i in range(len(self._includes))]

    @cached_property
    def folder(self) -> Path:
        """Built on first use, and again if it is found damaged."""
        try:
            self._folder.parent.mkdir(parents=True, exist_ok=True)
            with self._folder.with_suffix(".lock").open("w") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)
                if not self.is_whole():
                    self._make(lock.fileno())
                    (self._folder / _SEAL).write_bytes(self._checksum())
                os.utime(self._folder)
        except OSError as error:
            raise MachineError(
                f"Cannot build in the cache, {cache_folder()}: {error}\n"
                "Make room there, or set XDG_CACHE_HOME to another folder."
            ) from error
        return self._folder

    def is_whole(self) -> bool:
        seal = self._folder / _SEAL
        return seal.is_file() and seal.read_bytes() == self._checksum()

    def include_flags(self) -> list[str]:
        return [f"-I{folder}" for folder in self.include_folders]

    def objects(self, chosen: Recipe) -> list[str]:
        """The runtime comes first, so that it starts before any of the student's code."""
        names = ["driver.o"] if self._driver else []
        names += [f"support{index}.o" for index in range(len(self._support))]
        wanted = self._runtime(chosen)
        if not all((self.folder / name).exists() for name in wanted):
            with self._folder.with_suffix(".lock").open("w") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)
                absent = [name for name in wanted if not (self.folder / name).exists()]
                self._run([[*wanted[n], "-o", f"{n}.later"] for n in absent], lock.fileno())
                for name in absent:
                    (self.folder / f"{name}.later").chmod(0o644)
                    (self.folder / f"{name}.later").rename(self.folder / name)
        return [str(self._folder / name) for name in (*wanted, *names)]

    def _runtime(self, chosen: Recipe) -> dict[str, list[str]]:
        """Each object of the runtime, and what compiles it."""
        always = ["runtime.c"]
        mode = ["-DGRADER_SANITIZED"] if chosen.sanitized else []
        kind = "sanitized" if chosen.sanitized else "plain"
        return {
            f"{name}.{kind}.ro": [*_IN_C, f"-I{C_SOURCES}", *mode, str(C_SOURCES / name)]
            for name in (*always, *chosen.runtime)
        }

    @cached_property
    def link_flags(self) -> list[str]:
        return ["-ldl"] if sys.platform == "linux" else []

    def _checksum(self) -> bytes:
        files = sorted(f for f in self._folder.rglob("*") if f.suffix not in ("", ".ro", ".later"))
        return digest([(file.name, _fingerprint(file)) for file in files]).encode()

    def _make(self, lock: int) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
        self._folder.mkdir()
        for source, copy in zip(self._includes, self.include_folders, strict=True):
            shutil.copytree(source, copy, copy_function=shutil.copyfile)
            for folder in (copy, *filter(Path.is_dir, copy.rglob("*"))):
                folder.chmod(0o755)  # a read-only original must not make the folder undeletable
        self._run(self._commands(), lock)

    def _run(self, commands: list[list[str]], lock: int) -> None:
        running = [
            subprocess.Popen(
                [self.compiler.path, *arguments],
                cwd=self._folder,
                env=os.environ | {"LC_ALL": "C", "TMPDIR": str(self._folder)},
                pass_fds=[lock],  # if we are killed, the next run waits for these to end
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                errors="replace",
            )
            for arguments in commands
        ]
        outputs = [process.communicate()[0] for process in running]
        for process, output in zip(running, outputs, strict=True):
            if process.returncode:
                if trouble := machine_trouble(process.returncode, output):
                    raise OSError(trouble)
                raise UsageError(
                    f"The assignment's own files do not build:\n{output}\n"
                    f"If the compiler is incomplete, install it with: {install_command()}"
                )

    def _commands(self) -> list[list[str]]:
        headers = [*self.include_flags(), f"-I{C_SOURCES}"]
        commands = []
        if self._build.precompile:
            (self._folder / PRECOMPILED).write_text(
                f"{_NARROW}#include <{self._build.precompile[0]}>\n"
            )
            language = "c++-header" if self.compiler.is_cpp else "c-header"
            flags = [*self.compiler.flags, *self.usual.flags, LINE_NUMBERS, "-fPIE", "-x", language]
            commands.append([*flags, PRECOMPILED, "-o", f"{PRECOMPILED}.gch"])
        for index, source in enumerate(self._support):
            flags = [*self.compiler.flags, "-w", "-fPIE", *headers]
            commands.append([*flags, "-c", str(source), "-o", f"support{index}.o"])
        if self._driver:
            (self._folder / "driver.c").write_text(self._driver)
            commands.append([*_IN_C, *headers, "driver.c", "-o", "driver.o"])
        return commands + [[*how, "-o", name] for name, how in self._runtime(self.usual).items()]


def _fingerprint(file: Path) -> object:
    # Too large to read on each run, and a bad one only fails the fast build.
    if file.suffix == ".gch":
        return file.stat().st_size, file.stat().st_mtime_ns
    return zlib.crc32(file.read_bytes())
