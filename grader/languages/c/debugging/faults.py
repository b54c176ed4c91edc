"""Puts the reports of the sanitizers, and of runtime/check_leaks.c, into plain words."""

import re

from grader.languages.c.debugging.crashes import FREED_TWICE
from grader.model.recording import Fault, Place

_OUT_OF_BOUNDS = re.compile(
    r"(?:buffer|container)-(?:over|under)flow|out-of-bounds|unknown-crash|wild-"
)
_BOUNDS_HINT = (
    "Check the index against the size: the last element of an array of n is at n - 1, and a "
    "string needs one more place for its '\\0'."
)
_AFTER_FREE = (
    "This {} memory that has already been freed.",
    "Take what you need from a block, such as a node's next pointer, before you free it. "
    "If an object was copied, check that the copy has blocks of its own.",
)
_AFTER_BLOCK = (
    "This {} a variable whose block or function has ended.",
    "A pointer to a local variable is good only until the closing brace of its block.",
)
_OF_MEMORY = {
    "leak": (
        "The memory that is taken here is never freed.",
        "Check that each malloc has its free, and each new its delete, on every path.",
    ),
    "heap-use-after-free": _AFTER_FREE,
    "use-after-poison": _AFTER_FREE,
    "double-free": ("This frees memory that has already been freed.", FREED_TWICE[1]),
    "bad-free": (
        "This frees something that malloc or new did not give.",
        "Free only the very pointer that you were given. An array from new needs delete[].",
    ),
    "alloc-dealloc-mismatch": (
        "This frees memory in a way that does not match how it was taken.",
        "Use free for malloc, delete for new, and delete[] for an array from new.",
    ),
    "stack-use-after-scope": _AFTER_BLOCK,
    "stack-use-after-return": _AFTER_BLOCK,
}
_ADDRESS = re.compile(r"0x[0-9a-f]+")
_OTHERS = {
    "signed-integer-overflow": "The result of this arithmetic is too large for its type.",
    "non-positive-vla-index": "This array gets no room. Declare it after its size has been read.",
    "null-pointer-use": "This uses a null pointer.",
    "integer-divide-by-zero": "This divides by zero.",
}


def fault(kind: str, said: str, call: int, place: Place | None) -> Fault:
    """`said` is "reads" or "writes" from AddressSanitizer, and a whole message from UBSan."""
    verb = said if said in ("reads", "writes") else "uses"
    if _OUT_OF_BOUNDS.search(kind):
        text = f"This {verb} outside an array." if verb == said else "This index is out of range."
        return Fault(kind, text, True, call, place, _BOUNDS_HINT, of_memory=True)
    if kind in _OF_MEMORY:
        text, hint = _OF_MEMORY[kind]
        return Fault(kind, text.format(verb), False, call, place, hint, of_memory=True)
    if kind.endswith("overlap"):
        text = "This copies a string onto itself. It works here, but C leaves it undefined."
    elif verb == said:
        text = f"This misuses memory ({kind.replace('-', ' ')})."
    else:
        text = _OTHERS.get(kind) or _ADDRESS.sub("(an address)", said).rstrip(".") + "."
    return Fault(kind, text, False, call, place)
