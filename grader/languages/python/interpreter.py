"""A copy of the standard library and of the listed packages, which is all that programs may read.

The interpreter's own folders will not do. They hold every installed package, the grader among
them, and the kernel can open a folder to a program only with all that is under it.
"""

import os
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

from grader.cache import digest, digest_files
from grader.errors import UsageError
from grader.languages.prepared import library_path, prepared, run_own

_RUNTIME = Path(__file__).with_name("runtime")
_STANDARD = Path(sysconfig.get_path("stdlib"))
_LEFT_OUT = {"idlelib", "turtledemo", "lib2to3", "ensurepip", "pydoc_data", "test", "tests"}


class Interpreter:
    def __init__(self, packages: Sequence[str]) -> None:
        self.executable = Path(getattr(sys, "_base_executable", sys.executable)).resolve()
        self._packages, versions = _installed(packages) if packages else ([], [])
        self.key = digest(
            sys.version,
            self.executable,
            self.executable.stat().st_mtime,
            versions,
            digest_files([Path(__file__), *sorted(_RUNTIME.glob("*.py"))]),
        )

    @cached_property
    def folder(self) -> Path:
        return prepared(self.key, self._make)

    @cached_property
    def readable(self) -> tuple[Path, ...]:
        libraries = sorted((self.folder / "libraries").iterdir())
        return (self.folder, self.executable, *_extensions(), *libraries)

    @cached_property
    def environment(self) -> dict[str, str]:
        return _environment(self.folder)

    def command(self, module: str, *arguments: str) -> tuple[str, ...]:
        """Calls `main` of that module of the runtime, whose bytecode is then used."""
        start = f"from grader_runtime.{module} import main; main()"
        return (str(self.executable), "-SBuc", start, *arguments)

    def _make(self, folder: Path) -> None:
        library = folder / "lib" / _STANDARD.name
        standard = [path for path in _STANDARD.iterdir() if _is_standard(path)]
        _copy(standard, library, _LEFT_OUT)
        _copy(self._packages, library, set())
        _copy(_RUNTIME.glob("*.py"), library / "grader_runtime", set())
        for extensions in _extensions():
            (library / extensions.name).symlink_to(extensions)
        modules = [name for path in self._packages if (name := path.stem).isidentifier()]
        survey = [str(self.executable), "-Sc", "from grader_runtime.survey import main; main()"]
        run_own([*survey, *modules], folder, _environment(folder))


def _environment(folder: Path) -> dict[str, str]:
    return {
        "PYTHONHOME": str(folder),
        "PYTHONPLATLIBDIR": "lib",
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "PYTHONCOERCECLOCALE": "0",
        "LC_ALL": "C",
        "MPLBACKEND": "agg",  # matplotlib then opens no window
        **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1"),
        **library_path(),
    }


def _extensions() -> list[Path]:
    """The folder of the standard library's compiled modules, if it has one."""
    return [Path(entry) for entry in sys.path if entry.endswith("lib-dynload")][:1]


def _is_standard(path: Path) -> bool:
    named = path.stem in sys.stdlib_module_names or path.name.startswith("_sysconfig")
    return named and path.name not in _LEFT_OUT


def _copy(paths: Iterable[Path], into: Path, left_out: set[str]) -> None:
    """Times are kept, so that bytecode stays valid. Modes are not, so that any user can read."""
    into.mkdir(parents=True, exist_ok=True)
    for path in paths:
        if path.name in left_out:
            continue
        if path.is_dir():
            inside = (each for each in path.iterdir() if each.name != "__pycache__")
            _copy(inside, into / path.name, left_out)
        elif path.is_file():
            shutil.copyfile(path, into / path.name)
            status = path.stat()
            os.utime(into / path.name, ns=(status.st_atime_ns, status.st_mtime_ns))
            if path.suffix == ".py":
                bytecode = f"__pycache__/{path.stem}.{sys.implementation.cache_tag}.pyc"
                _copy([path.parent / bytecode], into / "__pycache__", left_out)


def _installed(names: Sequence[str]) -> tuple[list[Path], list[str]]:
    """The top files and folders of these packages and of all that they need, and their versions."""
    from importlib import metadata  # slow to import

    def find(name: str) -> list[metadata.Distribution]:
        return list(metadata.distributions(name=name))[:1]

    waiting = []
    for name in names:  # it may be the name to install, or the name to import
        found = find(name) or [
            d for n in metadata.packages_distributions().get(name, ()) for d in find(n)
        ]
        if not found:
            raise UsageError(
                f"The assignment needs the Python package {name}. Install it beside the grader: "
                f"{sys.executable} -m pip install {name}"
            )
        waiting += found
    paths: set[Path] = set()
    versions: dict[str, str] = {}
    for package in waiting:  # which grows meanwhile
        if package.name in versions:
            continue
        if package.name == "grader":
            raise UsageError("`packages` cannot list the grader, or a package that needs it.")
        versions[package.name] = package.version
        tops = {file.parts[0] for file in package.files or ()} - {"..", "/", "__pycache__"}
        for module in (package.read_text("top_level.txt") or "").split():  # Debian lists no files
            tops |= {module, f"{module}.py"}
        paths |= {Path(str(package.locate_file(top))) for top in tops}
        for need in package.requires or ():
            if not re.search(r"\bextra\s*==", need):
                waiting += find(re.split(r"[^\w.-]", need)[0])
    return sorted(filter(Path.exists, paths)), sorted(map("==".join, versions.items()))
