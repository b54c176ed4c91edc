"""What every submission is built with, built once: headers, support objects and the runtime."""

import os
import shlex
import shutil
import subprocess
import sys
import zlib
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from grader.cache import code_digest, digest, digest_files
from grader.errors import UsageError
from grader.languages.c import dialect
from grader.languages.c.calls import C_SOURCES, Signature, caller_source
from grader.languages.c.compiler import install_command
from grader.languages.c.flags import Flags
from grader.languages.c.layout import Layout, OwnSource
from grader.languages.c.precompiled import Precompiled, leading_headers
from grader.languages.c.variants import Recipe
from grader.languages.prepared import folder_for, making
from grader.languages.tools import machine_trouble
from grader.model.spec import Spec

_SEAL = "seal"
_LATER = "later"  # holds what is built on first need, and so is outside the seal
_RUNTIME_FLAGS = ("-c", "-x", "c", "-std=gnu11", "-O1", "-fPIE", "-fno-builtin", "-w")

Wanted = Mapping[str, Sequence[str]]  # the compiler's arguments for each file to make


class Prebuilt:
    """The compiler can read this folder while it builds a student's code, so it holds no secret."""

    def __init__(self, spec: Spec, layout: Layout, functions: Sequence[Signature]) -> None:
        self.compiler = layout.compiler
        self.flags = Flags(spec, layout.compiler, calls_functions=bool(functions))
        self.proven = False  # whether an empty program has been seen to build with it
        self._layout = layout
        self._caller = caller_source(spec.build.header, functions) if functions else ""
        self._shared = [source for source in layout.support if source.is_shared]
        included = sorted(file for top in layout.include_folders for file in top.rglob("*.*"))
        self.key = digest(
            code_digest("languages/c"),
            self.compiler.identity(),
            (spec.build.precompile, layout.handed_in, self.flags.strict, self.flags.usual),
            self._caller,
            [source.texts for source in self._shared],
            digest_files(filter(Path.is_file, included)),
        )
        self._folder = folder_for(self.key)
        self.include_folders = [
            self._folder / f"include{index}" for index in range(len(layout.include_folders))
        ]
        self.precompiled = Precompiled(spec.build.precompile, self.flags, self._folder / _LATER)

    @cached_property
    def folder(self) -> Path:
        """Built on first use, and again if it is found damaged."""
        with making(self._folder) as lock:
            if not self.is_whole() or not all(map(_is_intact, self._folder.glob(f"{_LATER}/*.o"))):
                self._make(lock)
                (self._folder / _SEAL).write_bytes(self._checksum())
            os.utime(self._folder)
        return self._folder

    def is_whole(self) -> bool:
        seal = self._folder / _SEAL
        return seal.is_file() and seal.read_bytes() == self._checksum()

    def objects(self, recipe: Recipe, own: Sequence[OwnSource] = ()) -> list[str]:
        """The runtime comes first, so that it starts before any of the student's code."""
        paths, absent = [], {}
        for name, command in self._runtime(recipe).items():
            paths.append(self.folder / name)
            if not paths[-1].exists():
                paths[-1] = self.folder / _LATER / name
                absent[name] = command
        self.add_later(absent)
        paths += [self.folder / f"support{self._shared.index(s)}.o" for s in own if s.is_shared]
        return list(map(str, paths))

    @property
    def caller_objects(self) -> list[str]:
        """The main that makes the calls of `Calls` cases, if there are any."""
        return [str(self.folder / "caller.o")] if self._caller else []

    def add_later(self, commands: Wanted) -> None:
        """Makes those files that are not there yet. Each appears whole or not at all."""
        later = self.folder / _LATER
        if all((later / name).exists() for name in commands):
            return
        with making(self._folder) as lock:
            absent = [name for name in commands if not (later / name).exists()]
            self._run({f"{_LATER}/{name}.new": commands[name] for name in absent}, lock)
            for name in (name for name in absent if (later / f"{name}.new").exists()):
                made = later / f"{name}.new"
                if name.endswith(".o"):  # a damaged header only fails the quick build
                    (later / f"{name}.sum").write_text(str(zlib.crc32(made.read_bytes())))
                made.rename(later / name)

    @cached_property
    def quick_link(self) -> list[str]:
        """gold's own command line, which saves starting gcc and collect2. It may be empty."""
        gold = (
            sys.platform == "linux" and not self.compiler.is_clang and self.compiler.tool("ld.gold")
        )
        if not gold:
            return []
        link = self.flags.link(self.flags.usual, ["-Xlinker", "{inputs}"], "{program}")
        said = self.compiler.ask("-###", "-fno-use-linker-plugin", *link[1:])
        lines = [shlex.split(line) for line in said.split("\n") if "/collect2 " in line]
        words = lines[0][1:] if lines else []
        # Each time that a library is named, it is read again.
        once = [
            w for at, w in enumerate(words) if not (w.startswith("-l") and w in words[at + 1 :])
        ]
        return [gold, *(word for word in once if word != "--build-id")] if once else []

    def _checksum(self) -> bytes:
        files = [file for file in sorted(self._folder.rglob("*")) if file.is_file()]
        sealed = [f for f in files if f.name != _SEAL and f.parent != self._folder / _LATER]
        return digest([(file.name, zlib.crc32(file.read_bytes())) for file in sealed]).encode()

    def _make(self, lock: int) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
        (self._folder / _LATER).mkdir(parents=True)
        originals = self._layout.include_folders
        for original, copy in zip(originals, self.include_folders, strict=True):
            shutil.copytree(original, copy, copy_function=shutil.copyfile)
            for folder in (copy, *filter(Path.is_dir, copy.rglob("*"))):
                folder.chmod(0o755)  # a read-only original must not make the folder undeletable
            for name in self._layout.handed_in:  # so that no header finds these beside itself
                (copy / name).unlink(missing_ok=True)
        shutil.copyfile(C_SOURCES / "grader.h", self._folder / "grader.h")
        headers = [f"-I{folder.absolute()}" for folder in (*originals, C_SOURCES)]
        commands = {f"{_LATER}/{n}": how for n, how in self.precompiled.asked_for().items()}
        if self._caller:
            (self._folder / "caller.c").write_text(self._caller)
            commands["caller.o"] = [*_RUNTIME_FLAGS, "-fsigned-char", *headers, "caller.c"]
        self._run(commands | self._runtime(self.flags.usual), lock)
        try:
            self._run(self._support(headers, quick=not self.compiler.is_clang), lock)
        except UsageError:
            self._run(self._support(headers, quick=False), lock)

    def _support(self, headers: Sequence[str], *, quick: bool) -> Wanted:
        """If `quick`, with the precompiled header. Of the flags that it had, gcc minds few."""
        commands = {}
        for index, source in enumerate(self._shared):
            is_cpp = self.compiler.reads_as_cpp(source.name)
            flags = dialect.pinned(self.compiler, self.compiler.flags, is_cpp=is_cpp)
            leading = leading_headers(source.texts[source.name], self._layout.provided)
            if quick and is_cpp and (best := self.precompiled.best(leading)):
                flags += ["-include", str(best)]
            path = str(source.path.absolute())
            commands[f"support{index}.o"] = [*flags, "-w", "-fPIE", *headers, "-c", path]
        return commands

    def _runtime(self, recipe: Recipe) -> dict[str, list[str]]:
        names = ["runtime.c", *recipe.runtime, *(["division.c"] if dialect.CHECKS_DIVISION else [])]
        flags = [*_RUNTIME_FLAGS, *(["-DGRADER_SANITIZED"] if recipe.sanitized else [])]
        kind = "sanitized" if recipe.sanitized else "plain"
        return {f"{Path(name).stem}-{kind}.o": [*flags, str(C_SOURCES / name)] for name in names}

    def _run(self, commands: Wanted, lock: int) -> None:
        running = [
            subprocess.Popen(
                [self.compiler.path, "-pipe", *arguments, "-o", name],
                cwd=self._folder,
                env=self.compiler.environment
                | {"LC_ALL": "C", "TMPDIR": str(self._folder / _LATER)},
                pass_fds=[lock],  # if we are killed, the next run waits for these to end
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                errors="replace",
            )
            for name, arguments in commands.items()
        ]
        outputs = [process.communicate()[0] for process in running]
        for name, process, output in zip(commands, running, outputs, strict=True):
            if process.returncode and (trouble := machine_trouble(process.returncode, output)):
                raise OSError(trouble)
            # Without a precompiled header, builds only take longer.
            if process.returncode and (".gch" not in name or "No such file" in output):
                raise UsageError(
                    f"The assignment's own files do not build:\n{output}\n"
                    f"If the compiler is incomplete, install it with: {install_command()}"
                )


def _is_intact(made: Path) -> bool:
    noted = made.with_name(f"{made.name}.sum")
    return noted.is_file() and noted.read_bytes() == b"%d" % zlib.crc32(made.read_bytes())
