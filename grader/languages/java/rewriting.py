"""Changes to Java source before it is compiled. Every line keeps its number."""

import json
import re
from collections.abc import Collection, Iterator

from grader.languages.java.conventions import LOOPS, NOT_CODE
from grader.languages.java.jdk import PACKAGE

_FIXED = f"{PACKAGE}.Fixed"
_CLOCK = r"(?:System\.(?:currentTimeMillis|nanoTime)\(\))"
_IN = r"(?:java\.(?:lang|util|time|util\.concurrent)\.)?"
# For each of the library's classes, calls that hold chance or the clock, and what they become.
_CALLS = {
    "Random": (rf"new +{_IN}Random *\( *{_CLOCK}? *\)(?!\s*\{{)", f"{_FIXED}.newRandom()"),
    "Date": (rf"new +({_IN}Date) *\( *\)", rf"new \1({_FIXED}.currentTimeMillis())"),
    "Math": (rf"{_IN}Math(\.|::)random\b", rf"{_FIXED}\1random"),
    "System": (rf"{_IN}System(\.|::)(currentTimeMillis|nanoTime)\b", rf"{_FIXED}\1\2"),
    "Collections": (rf"{_IN}Collections\.shuffle\b", f"{_FIXED}.shuffle"),
    "Thread": (rf"{_IN}Thread(?:\.currentThread\(\))?\.sleep\b", f"{_FIXED}.sleep"),
    "TimeUnit": (rf"({_IN}TimeUnit\.\w+)\.sleep *\(", rf"{_FIXED}.sleep(\1, "),
    "ThreadLocalRandom": (rf"{_IN}ThreadLocalRandom\.current(?=\(\)\.)", f"{_FIXED}.current"),
    **{
        name: (rf"({_IN}{name})\.now *\( *\)", rf"\1.now({_FIXED}.clock())")
        for name in ("LocalDate", "LocalTime", "LocalDateTime", "Year", "Instant", "ZonedDateTime")
    },
}


def with_fixed_chance(text: str, own_classes: Collection[str]) -> str:
    """With chance, the clock and pauses taken from runtime/Fixed.java."""
    for name, (call, replacement) in _CALLS.items():
        if name in text and name not in own_classes:
            text = _replaced_in_code(text, call, replacement)
    return text


def _replaced_in_code(text: str, pattern: str, replacement: str) -> str:
    def replaced(match: re.Match[str]) -> str:
        return match[0] if match["other"] else match.expand(replacement)

    return re.sub(rf"(?<![\w.$]){pattern}|(?P<other>{NOT_CODE})", replaced, text)


def package_of(text: str) -> str:
    found = re.finditer(rf"{NOT_CODE}|\bpackage\s+([\w.]+)\s*;", text)
    return next((match[1] for match in found if match[1]), "")


def moved_into(package: str, text: str) -> str:
    """The assignment's own files join the package that the student's IDE chose."""
    return f"package {package}; {text}" if package and not package_of(text) else text


def with_watched_loops(name: str, text: str) -> str:
    """With each loop telling runtime/Loop.java when it starts, turns and ends."""
    data, done, pieces = text.encode(errors="replace"), 0, []
    for offset, _, added in sorted(_additions(name, text)):
        pieces += [data[done:offset], added.encode()]
        done = offset
    return b"".join([*pieces, data[done:]]).decode(errors="replace")


def _additions(name: str, text: str) -> Iterator[tuple[int, int, str]]:
    """Where, in what order at that place, and what. Closings come first, and inner before outer."""
    from grader.languages.syntax import parse

    watch = f"{PACKAGE}.Loop"
    waiting = [(parse(name, text).root_node, 1)]
    while waiting:
        node, depth = waiting.pop()
        waiting += ((child, depth + 2) for child in node.named_children)
        if node.type in LOOPS and (body := node.child_by_field_name("body")):
            place, whole = json.dumps(f"{name}:{node.start_point[0] + 1}"), node
            while whole.parent and whole.parent.type == "labeled_statement":
                whole = whole.parent
            yield whole.start_byte, depth, f"try {{ {watch}.enter({place}); "
            yield body.start_byte, depth + 1, f"{{ {watch}.turn(); "
            yield body.end_byte, -depth - 1, " }"
            yield whole.end_byte, -depth, f" }} finally {{ {watch}.leave(); }}"
