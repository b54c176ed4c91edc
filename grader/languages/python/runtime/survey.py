"""Imports what programs may import, once, as the copy of the library is made.

That leaves bytecode for the usual modules, which some interpreters come without. It also shows
which shared libraries the sandbox must let a program load: each gets a link in `libraries`.
"""

import contextlib
import importlib
import os
import sys

_OWN = "script testing syntax loops"
_USUAL = """
    argparse array bisect collections copy csv ctypes dataclasses datetime decimal doctest enum
    fractions functools heapq itertools json logging math operator pathlib pprint random re
    statistics string textwrap threading traceback typing unittest unittest.mock warnings
    encodings.ascii encodings.cp1252 encodings.latin_1 encodings.utf_8_sig
"""


def main() -> None:
    folders = [entry for entry in sys.path if entry.endswith("lib-dynload")]
    compiled = [file for each in filter(os.path.isdir, folders) for file in os.listdir(each)]
    standard = {file.partition(".")[0] for file in compiled} & sys.stdlib_module_names
    own = [f"grader_runtime.{name}" for name in _OWN.split()]
    for name in (*own, *_USUAL.split(), *sorted(standard), *sys.argv[1:]):
        with contextlib.suppress(Exception):  # a program that imports it is then told why
            importlib.import_module(name)
    os.mkdir("libraries")
    if sys.platform == "linux":
        for number, path in enumerate(sorted(_loaded_libraries())):
            os.symlink(path, f"libraries/{number}")


def _loaded_libraries() -> set[str]:
    import ctypes

    with contextlib.suppress(OSError):
        ctypes.CDLL("libgcc_s.so.1")  # the C library loads it when a thread is cut short
    with open("/proc/self/maps", encoding="utf-8") as maps:
        paths = {line.rstrip("\n").split(maxsplit=5)[-1] for line in maps}
    return {
        path
        for path in paths
        if ".so" in path and "/lib-dynload/" not in path and not path.startswith(os.getcwd())
    }
