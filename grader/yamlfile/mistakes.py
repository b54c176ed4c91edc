"""PyYAML's and msgspec's errors, in words for the person who typed the file."""

import re
from typing import Any, Literal, get_args

import yaml
from msgspec import Struct
from yaml import Node, ScalarNode

CURLY = "“”‘’„«»"
QUOTE_IT = "If this is text, put it in straight quotes ('...')."
# The first pattern that is found in PyYAML's message, or in the line below it, gives the advice.
_SYNTAX = {
    "nesting|recursion": "values are nested too deeply.",
    "unacceptable character": "there is a control character here. Type the line again.",
    r"\n[ -]*\t|\\t'": "there is a tab here. Use spaces.",
    "\xa0": "there is a no-break space here. Type plain spaces.",
    f"[{CURLY}]": f"curly quotes do not quote. {QUOTE_IT}",
    "escape|hexa?decimal": "a backslash is special between double quotes. Use single ones ('...').",
    "quoted scalar": "this quote is never closed.",
    "flow (sequence|mapping)": f"this bracket is never closed, or a comma is missing. {QUOTE_IT}",
    "simple key": "expected `key: value`, with a space after the colon.",
    "": "this is not YAML. Check the indentation, and the space after each colon, here and on "
    f"the line above. {QUOTE_IT}",
}
_WORDS = {"Expected": "expected", " | null": "", " | ": "` or `", " of length >=": " of at least"}
_WORDS |= {"`float`": "a number", "`int`": "a whole number", "`bool`": "true or false"}
_WORDS |= {"`str`": "text", "`array`": "a list", "`object`": "a section of `key: value` lines"}
_WORDS |= {">=": "of at least", "<=": "of at most", ">": "above", "`datetime`": "a date and time"}
_VALUES = {
    r"\d+,\d+": " Write decimals with a point, and no thousands separator.",
    r"[-+]?[\d.]+ ?(%|[A-Za-z]+)": " Leave the unit out.",
    r"[^\W\d][\w-]*(:\S| ?=).*": " Write `key: value`, with a space after the colon.",
}


class Mistake(Exception):
    def __init__(self, where: Node | int, key: str, message: str) -> None:
        line = where if isinstance(where, int) else where.start_mark.line
        super().__init__(": ".join(filter(None, [f"line {line + 1}", key.lstrip("."), message])))


def syntax_mistake(error: Exception, text: str) -> Mistake:
    lines, index = text.split("\n"), 0
    if isinstance(error, yaml.MarkedYAMLError):
        # The parser notices an open quote or bracket, or a missing colon, only further down.
        opened = re.search("quoted scalar|flow (sequence|mapping)|simple key", error.context or "")
        mark = error.context_mark if opened else error.problem_mark
        index = min(mark.line if mark else 0, len(lines) - 1)
        index -= index > 0 and ":\xa0" in lines[index - 1]  # the key ran on into this line
        error.context_mark = error.problem_mark = None
    elif stray := yaml.reader.Reader.NON_PRINTABLE.search(text):
        index = text.count("\n", 0, stray.start())
    cause = next(pattern for pattern in _SYNTAX if re.search(pattern, f"{error}\n{lines[index]}"))
    return Mistake(index, "", f"{_SYNTAX[cause]}\n    {lines[index].strip()[:100]!r}")


def in_plain_words(message: str, node: Node, kinds: dict[Any, Any]) -> str:
    """`kinds` holds what the value may be."""
    if choices := get_args(kinds.get(Literal)):
        message = "Expected " + " or ".join(f"`{each}`" for each in choices)
    if not message.startswith("Expected"):
        return message  # one of our own
    if Struct in kinds:
        message = f"Expected a section with keys from: {', '.join(kinds[Struct].__struct_fields__)}"
    message = re.sub(r", got `.*|(?<=\d)\.0$", "", message)
    for theirs, ours in _WORDS.items():
        message = message.replace(theirs, ours)
    if isinstance(node, ScalarNode):
        found = repr(node.value[:60])
        advice = next((_VALUES[each] for each in _VALUES if re.fullmatch(each, node.value)), "")
    else:
        found = "`key: value`" if isinstance(node, yaml.MappingNode) else "a list"
        advice = f" {QUOTE_IT}" if str in kinds else ""
    return f"{message}, found {found if node.value else 'nothing'}.{advice}"
