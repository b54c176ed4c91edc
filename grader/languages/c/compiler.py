"""An assignment's build command, taken apart, and the compiler that it names."""

import shlex
import shutil
import sys
from functools import cache
from pathlib import Path

from msgspec import Struct

from grader.errors import UsageError
from grader.model.spec import Spec

SOURCE_SUFFIXES = (".c", ".cc", ".cpp", ".cxx", ".C", ".c++", ".cp")

_TOOL_FOLDERS = ("bin", "include", "libexec", "lib/gcc", "lib/clang", "*-linux-*")
# Not all of lib/, which may hold Python packages, and with them assignments.
_LIBRARY_FILES = ("lib64", "lib/lib*.so*")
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


def default_command(spec: Spec) -> str:
    names = (*spec.files, *spec.optional_files)
    sources = [name for name in names if name.endswith(SOURCE_SUFFIXES)]
    is_c = sources and all(name.endswith(".c") for name in sources)
    return shlex.join(["gcc" if is_c else "g++", *sources, "-lm"])


class Compiler(Struct, frozen=True):
    path: str
    flags: tuple[str, ...]
    sources: tuple[str, ...]
    libraries: tuple[str, ...]
    fast_linker: tuple[str, ...]

    @classmethod
    def of(cls, command: str) -> "Compiler":
        name, *words = shlex.split(command) or [""]
        if "-o" in words:  # the grader names the program
            del words[words.index("-o") : words.index("-o") + 2]
        compiler = shutil.which(name)
        if compiler is None:
            raise UsageError(
                f"The compiler {name} is not installed. Install it with: {install_command()}"
            )
        sources = tuple(word for word in words if word.endswith(SOURCE_SUFFIXES))
        libraries = tuple(word for word in words if word.startswith("-l"))
        flags = tuple(word for word in words if word not in sources + libraries)
        has_gold = "clang" not in name and shutil.which("ld.gold")
        gold = ("-fuse-ld=gold", "-fno-use-linker-plugin") if has_gold else ()
        return cls(_behind_ccache(compiler), flags, sources, libraries, gold)

    @property
    def is_cpp(self) -> bool:
        return "++" in Path(self.path).name

    @property
    def installation(self) -> tuple[Path, ...]:
        """The compiler's own folders, where it is installed apart from the system."""
        return _installed(self.path, _TOOL_FOLDERS + _LIBRARY_FILES)

    @property
    def runtime_libraries(self) -> tuple[Path, ...]:
        return _installed(self.path, _LIBRARY_FILES)

    @property
    def search_path(self) -> str:
        return f"{Path(self.path).parent}:/usr/bin:/bin"

    def identity(self) -> tuple[object, ...]:
        """Changes when the compiler is upgraded."""
        real = Path(self.path).resolve()
        return self, real, real.stat().st_size, real.stat().st_mtime_ns


@cache
def _installed(compiler: str, patterns: tuple[str, ...]) -> tuple[Path, ...]:
    prefix = Path(compiler).resolve().parent.parent
    if prefix == Path("/usr"):
        return ()
    return tuple(path for pattern in patterns for path in prefix.glob(pattern))


def _behind_ccache(compiler: str) -> str:
    """ccache keeps files in the user's home, which the sandbox closes."""
    if Path(compiler).resolve().name != "ccache":
        return compiler
    return shutil.which(Path(compiler).name, path="/usr/bin:/bin") or compiler
