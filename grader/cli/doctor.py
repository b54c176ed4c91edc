"""`grader doctor`"""

import platform
import shutil
import subprocess
import tempfile
from argparse import Namespace

from grader import __version__
from grader.cache import cache_folder
from grader.cli.console import say
from grader.languages.c.compiler import install_command
from grader.languages.c.variants import SANITIZERS
from grader.sandbox.process import why_unconfined

_HELPERS = {
    "ld.gold": "builds are slower without it; it comes with binutils or binutils-gold",
    "addr2line": "crashes name no line without it; it comes with binutils",
    "gdb": "only `grader replay --debug` has a use for it",
}


def run(_: Namespace) -> int:
    say(f"grader {__version__} on Python {platform.python_version()}, {platform.platform()}")
    install = f"install it with: {install_command()}"
    needs = {
        "gcc": "" if _builds("gcc", "c") else install,
        "g++": "" if _builds("g++", "c++") else install,
        "sanitizers": "" if _builds("gcc", "c", *SANITIZERS) else install,
        "sandbox": why_unconfined() and f"{why_unconfined()}; `check` still works",
    }
    for name, lack in needs.items():
        say(f"  {'MISSING' if lack else 'ok':8} {name}{lack and ': '}{lack}")
    for name, use in _HELPERS.items():
        say(f"  {'ok':8} {name}" if shutil.which(name) else f"  {'absent':8} {name}: {use}")
    say(f"Cache: {cache_folder()}")
    return 1 if any(needs.values()) else 0


def _builds(compiler: str, language: str, *flags: str) -> bool:
    if not shutil.which(compiler):
        return False
    with tempfile.TemporaryDirectory() as scratch:
        command = [compiler, *flags, "-x", language, "-", "-o", f"{scratch}/program"]
        built = subprocess.run(command, input=b"int main(void) { return 0; }", capture_output=True)
    return built.returncode == 0
