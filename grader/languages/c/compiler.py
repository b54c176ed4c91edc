"""An assignment's build command, taken apart, and the compiler that it names."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from grader.cache import Cache, digest
from grader.errors import MachineError, UsageError
from grader.languages.c import C, Cpp

SOURCE_SUFFIXES = (*C.suffixes, *Cpp.suffixes)

_TOOL_FOLDERS = ("bin", "include", "libexec", "lib/gcc", "lib/clang", "*-linux-*")
# Not all of lib/, which may hold Python packages, and with them assignments.
_LIBRARY_FILES = ("lib64", "lib/lib*.so*")
_SYSTEM = ("/usr/lib", "/usr/lib64", "/usr/libexec", "/lib", "/lib64")
# What `module load`, conda and Xcode set so that their compilers work.
_SEARCH_PATHS = ("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH")
_LIBRARY_PATHS = ("LD_LIBRARY_PATH", "LIBRARY_PATH")
_SETTINGS = (*_SEARCH_PATHS, *_LIBRARY_PATHS, "SDKROOT", "DEVELOPER_DIR")
_VERSION = re.compile(r"\b(?:gcc|clang|LLVM) version (\d+)")
_HOME = re.compile(
    r"^COLLECT_LTO_WRAPPER=(.+?)/lib(?:exec|64)?/gcc/|^InstalledDir: (.+)/bin$", re.M
)
_INSTALL = {
    "apt-get": "sudo apt-get install build-essential",
    "dnf": "sudo dnf install gcc gcc-c++ libasan libubsan",
    "pacman": "sudo pacman -S base-devel",
    "zypper": "sudo zypper install gcc gcc-c++",
}


def install_command() -> str:
    """What installs gcc, g++ and their sanitizers on this machine."""
    if sys.platform == "darwin":
        return "xcode-select --install"
    return next((how for tool, how in _INSTALL.items() if shutil.which(tool)), _INSTALL["apt-get"])


class Compiler:
    def __init__(self, command: str) -> None:
        name, *words = shlex.split(command) or [""]
        if "-o" in words:  # the grader names the program
            del words[words.index("-o") : words.index("-o") + 2]
        found = shutil.which(name)
        if found is None:
            raise UsageError(
                f"The compiler {name} is not installed. Install it with: {install_command()}"
            )
        self.path = _behind_ccache(str(Path(found).absolute()))
        # The grader has a build of its own with the sanitizers, which it can run and read.
        words = [word for word in words if not re.match(r"-f(no-)?sanitize|-static-lib.*san", word)]
        files = [word for word in words if not word.startswith("-")]
        self.sources = tuple(word for word in files if word.endswith(SOURCE_SUFFIXES))
        self.libraries = tuple(w for w in words if w.startswith("-l") or w.endswith((".a", ".o")))
        others = {"-c", *self.sources, *self.libraries}
        others |= {word for word in files if word.endswith(Cpp.header_suffixes)}
        self.flags = tuple(
            word
            for before, word in zip(["", *words], words, strict=False)
            if word not in others or before == "-include"
        )
        self.is_cpp = "++" in Path(self.path).name
        self.environment = {name: os.environ[name] for name in _SETTINGS if name in os.environ}
        self.environment["PATH"] = f"{Path(self.path).parent}:/usr/bin:/bin"

    def reads_as_cpp(self, source: str) -> bool:
        return self.is_cpp or source.endswith(Cpp.suffixes)

    def identity(self) -> tuple[object, ...]:
        """Changes when the compiler is upgraded."""
        real = Path(self.path).resolve()
        command = (self.path, self.flags, self.sources, self.libraries, self.environment)
        return command, real, real.stat().st_size, real.stat().st_mtime_ns

    def ask(self, *arguments: str) -> str:
        """What it prints for a question about itself."""
        key = digest("compiler's answer", self.identity(), arguments)
        if known := Cache().get(key, str):
            return known
        done = subprocess.run(
            [self.path, *arguments],
            env=self.environment | {"LC_ALL": "C"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        )
        if done.returncode:
            raise MachineError(
                f"The compiler {self.path} does not work:\n{done.stdout}\n"
                f"Check the build command, or install the compiler with: {install_command()}"
            )
        Cache().put(key, done.stdout)
        return done.stdout

    @cached_property
    def _description(self) -> str:
        return self.ask("-v")

    @property
    def is_clang(self) -> bool:
        """By what it says, since on a Mac the command gcc runs clang."""
        return "clang version" in self._description

    @property
    def version(self) -> int:
        found = _VERSION.search(self._description)
        return int(found[1]) if found else 0

    def tool(self, name: str) -> str | None:
        """A program such as nm. Conda's have the compiler's prefix, as in x86_64-linux-gnu-nm."""
        real = Path(self.path).resolve()
        beside = real.with_name(f"{real.name.rpartition('-')[0]}-{name}")
        return shutil.which(str(beside)) or shutil.which(name, path=self.environment["PATH"])

    @cached_property
    def installation(self) -> tuple[Path, ...]:
        """What it reads beside the system's files. It may be a script that runs the real one."""
        folders = [
            path for home in self._homes for each in _TOOL_FOLDERS for path in home.glob(each)
        ]
        return Path(self.path), *folders, *self._listed(_SEARCH_PATHS), *self.runtime_libraries

    @cached_property
    def runtime_libraries(self) -> tuple[Path, ...]:
        """What it and its programs load beside the system's libraries."""
        own = [path for home in self._homes for each in _LIBRARY_FILES for path in home.glob(each)]
        listed = [file for top in self._listed(_LIBRARY_PATHS) for file in top.glob("lib*.[sa]*")]
        return tuple(dict.fromkeys([*own, *listed]))

    @cached_property
    def library_folders(self) -> tuple[Path, ...]:
        """Where its programs must look for libraries, since they run in a clean environment."""
        own = [home / name for home in self._homes for name in ("lib64", "lib")]
        return (*filter(Path.is_dir, own), *self._listed(["LD_LIBRARY_PATH"]))

    @cached_property
    def _homes(self) -> list[Path]:
        said = [Path("".join(found)) for found in _HOME.findall(self._description)]
        homes = {Path(self.path).resolve().parent.parent, *map(Path.resolve, said)}
        return sorted(home for home in homes - {Path("/usr"), Path("/")} if not _is_system(home))

    def _listed(self, variables: Sequence[str]) -> list[Path]:
        listed = [Path(p) for name in variables for p in self.environment.get(name, "").split(":")]
        return [path for path in listed if path.is_absolute() and not _is_system(path)]


def _is_system(path: Path) -> bool:
    return any(map(path.is_relative_to, _SYSTEM))


def _behind_ccache(compiler: str) -> str:
    """ccache keeps files in the user's home, which the sandbox closes."""
    if Path(compiler).resolve().name != "ccache":
        return compiler
    return shutil.which(Path(compiler).name, path="/usr/bin:/bin") or compiler
