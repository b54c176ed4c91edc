"""Stand-ins for functions that were never written, so that only a case which calls one fails."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence

from grader.languages.c.code import bare
from grader.languages.tools import Tools

# As the linkers of GNU, of LLVM and of Apple put it.
UNDEFINED = re.compile(
    r"""undefined reference to [`'](.+)'$|undefined symbol: (.+)$|^  "_?(.+)", referenced from:""",
    re.MULTILINE,
)
_OPENING = """#include <stdio.h>
#include <stdlib.h>
void grader_trace(const char *kind, const char *text);
static void missing(const char *name) { fflush(stdout); grader_trace("missing", name); _Exit(1); }
"""


def undefined_names(output: str) -> list[str]:
    return list(dict.fromkeys("".join(found) for found in UNDEFINED.findall(output)))


def readable(name: str) -> str:
    """A function's name as the linker gives it, without its parameters and the library's marks."""
    name = re.sub(r"\[abi:\w+\]", "", name)
    name = re.sub(r"(?<!operator)\(.*", "", name)
    while (shorter := re.sub(r"(?<=\w)(?<!operator)<[^<>]*>", "", name)) != name:
        name = shorter
    return name if "operator" in name else name.rpartition(" ")[2]


def stand_ins(
    output: str, objects: Sequence[str], texts: Iterable[str], nm: str, tools: Tools
) -> str:
    """C source for what the linker missed. Empty if that is nothing, or more than functions."""
    names = undefined_names(output)
    called = {name for text in texts for name in re.findall(r"\b(\w+)\s*\(", bare(text))}
    if not names or not all("(" in name or name in called for name in names):
        return ""
    symbols, spelled = (_undefined(tools, [nm, flags, *objects]) for flags in ("-up", "-upC"))
    lines = [_OPENING]
    for index, (symbol, name) in enumerate(dict(zip(symbols, spelled, strict=False)).items()):
        if name in names or name.removeprefix("_") in names:
            told = json.dumps(readable(name if name in names else name[1:]))
            lines.append(f"void missing{index}(void) __asm__({json.dumps(symbol)});")
            lines.append(f"void missing{index}(void) {{ missing({told}); }}")
    return "\n".join([*lines, ""])


def _undefined(tools: Tools, command: Sequence[str]) -> Iterator[str]:
    for line in tools.run(command).output.split("\n"):
        if line.strip() and not line.endswith(":"):
            yield re.sub(r"^ +[Uwv] ", "", line)
