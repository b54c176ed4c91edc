"""The cause of a crash, from its signal, its address and the C library's last words.

No cause quotes a value from the run, so each can be shown for a hidden case too.
"""

import math
import re
import signal
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from grader.languages.c import code
from grader.model.build import Diagnostic
from grader.model.recording import Ending, Place

DIVISION = (
    "It divided by zero, or took a remainder by zero.",
    "Check what the divisor can be at that point, as when a count is still 0.",
)
FREED_TWICE = (
    "It frees the same memory twice.",
    "Look for two pointers to one block, as after copying an object that holds a pointer.",
)
_NULL = (
    "It used a null pointer.",
    "Check where that pointer gets its value, and whether it can be null there, as at the end of "
    "a list, for a file that did not open, or for an argument that was not given.",
)
_RECURSION = (
    "This function calls itself without end, until there is no room for more calls.",
    "Check that there is a case with no further call, and that each call comes closer to it.",
)
TOO_LARGE = (
    "Its local variables need more room than there is for them.",
    "Look for a huge array in that function, or for an array whose size is not yet known.",
)
_NO_ADDRESS = (
    "It gave scanf a value where scanf needs the address of a variable.",
    "Check that each number or character to be read has an & before its name.",
)
_WRONG_FORMAT = (
    "A format asks for a string or an address, and is given something else.",
    "Check each % in the format against the type of its argument.",
)
_ASSERTION = ("An assert found its condition false.", "Check what makes that condition false.")
_NO_RETURN = (
    "A function reached its end without returning a value.",
    "Check that every path through it ends in a return.",
)
_BAD_INDEX = (
    "It asked for a position that a string or a container does not have.",
    "Check the index against the size. The last position is one less than the size.",
)

_THROWN = re.compile(
    r"terminate called after throwing an instance of '(.+)'|uncaught exception of type (\S+?):?\s"
)
_LAST_WORDS = {
    r"double free detected|double free or corruption \((?:fasttop|top|!prev)\)": FREED_TWICE,
    r"include/c\+\+/.*Assertion '.*(?:size\(\)|empty\(\))": _BAD_INDEX,
    r"what\(\):  sto(?:i|l|ll|ul|f|d)\b": (
        "It tried to turn text into a number, and the text is no number, or too large a one.",
        "Check what that text can be, or catch the exception.",
    ),
    r"what\(\): .*(?:construction from null|_construct null)": _NULL,
    r"instance of 'std::out_of_range'\s+what\(\):  (?:\w+::|map)": _BAD_INDEX,
    r"instance of 'std::(?:length_error|bad_array_new_length)'": (
        "It asked for an array, a vector or a string of a negative or huge size.",
        "Check that the size has been given its value by then.",
    ),
    r"Assertion .* failed|Assertion failed: ": _ASSERTION,
}
_WANTS_POINTER = re.compile(r"format.* type '[\w ]+\*'.* has type '[\w ]+'")
_ARRAY = re.compile(r"\w((?:\[[^][]{1,40}\]){1,5})")
_CONSTANT = re.compile(r"(?:#\s*define|\bconst \w+)\s+(\w+)[\s=(]+(\d+)")
_DEEP = 3  # times that one line is on the stack


def crash(
    number: int,
    address: str,
    stack: Sequence[Place],
    last_words: str,
    line: str,
    warnings: Iterable[Diagnostic],
) -> Ending:
    """`address` is "null", "stack" or empty. `stack` starts with the place, whose text is `line`.

    The cause is left empty where it takes a sanitizer to find it.
    """
    place = stack[0] if stack else None
    why = ("", "")
    if address == "stack":
        repeated = [each for each, count in Counter(stack).items() if count >= _DEEP]
        # Which of the calls found the stack full is chance, so the earliest in the code is named.
        place = min(repeated, key=lambda each: (each.file, each.line), default=place)
        why = _RECURSION if repeated else TOO_LARGE if stack else why
    elif number in (signal.SIGSEGV, signal.SIGBUS):
        if any(each.place == place and _WANTS_POINTER.search(each.text) for each in warnings):
            why = _NO_ADDRESS if "scanf" in line else _WRONG_FORMAT
        elif address == "null":
            why = _NULL
    elif number == signal.SIGFPE:
        why = DIVISION
    elif number in (signal.SIGILL, signal.SIGTRAP):
        why = _NO_RETURN
    elif number == signal.SIGABRT:
        why = _why_aborted(last_words)
    return Ending("crashed", number, place, cause=why[0], hint=why[1])


def largest_array(start: Place, files: Mapping[str, str]) -> Place:
    """A function takes the room for all its variables as it starts, and so crashes there."""
    text = files.get(start.file, "")
    constants = dict(_CONSTANT.findall("\n".join(files.values())))

    def elements(array: re.Match[str]) -> int:
        sizes = (constants.get(word, word) for word in re.findall(r"\w+", array[1]))
        return math.prod(int(size[:12]) for size in sizes if size.isdecimal())

    for function in code.functions(text):
        if function.first_line <= start.line <= function.last_line:
            arrays = _ARRAY.finditer(code.bare(text), function.start, function.end)
            if largest := max(arrays, key=elements, default=None):
                return Place(start.file, code.line_at(text, largest.start()))
    return start


def _why_aborted(last_words: str) -> tuple[str, str]:
    for pattern, why in _LAST_WORDS.items():
        if re.search(pattern, last_words):
            return why
    if thrown := _THROWN.search(last_words):
        name = thrown[1] or thrown[2]
        kind = f" of type {name}" if re.fullmatch(r"[\w:]{1,40}", name) else ""
        return (
            f"An exception{kind} was thrown, and nothing caught it.",
            "Check why it is thrown there, or catch it where it can be dealt with.",
        )
    return "", ""
