"""`grader doctor`"""

import platform
import shutil
from argparse import Namespace

from grader import __version__
from grader.cache import cache_folder
from grader.cli.console import say
from grader.errors import MachineError, UsageError
from grader.languages import LANGUAGES
from grader.languages.base import Language, Variant
from grader.pipeline.machine_proof import prove
from grader.sandbox.policy import Confinement
from grader.sandbox.process import why_unconfined

_HELPERS = {
    "ld.gold": "builds are slower without it; it comes with binutils or binutils-gold",
    "addr2line": "crashes name no line without it; it comes with binutils",
    "gdb": "only `grader replay --debug` has a use for it",
}


def run(_: Namespace) -> int:
    say(f"grader {__version__} on Python {platform.python_version()}, {platform.platform()}")
    unconfined = why_unconfined()
    is_sound = _report("sandbox", unconfined and f"{unconfined}; `check` still works")
    confinement = Confinement(kernel=not unconfined)
    for language in LANGUAGES:
        fault = _fault(language, confinement, "usual")
        is_sound &= _report(language.name, fault, optional=language.is_optional)
        if language.has_sanitizers and not fault:
            fault = _fault(language, confinement, "sanitized")
            is_sound &= _report(f"{language.name} with sanitizers", fault)
    for name, use in _HELPERS.items():
        _report(name, "" if shutil.which(name) else use, optional=True)
    say(f"Cache: {cache_folder()}")
    return 0 if is_sound else 1


def _fault(language: Language, confinement: Confinement, variant: Variant) -> str:
    try:
        prove(language, confinement, variant)
    except (MachineError, UsageError) as error:
        return str(error).strip()
    return ""


def _report(name: str, fault: str, *, optional: bool = False) -> bool:
    state = "ok" if not fault else "absent" if optional else "MISSING"
    say(f"  {state:8} {name}{fault and ': '}{fault}")
    return optional or not fault
