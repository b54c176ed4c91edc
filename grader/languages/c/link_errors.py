"""Finds the student's line behind a linker's error, and says it in plain words."""

import difflib
import re
from collections.abc import Mapping

from grader.languages.c import code, missing
from grader.languages.c.diagnostics import Message
from grader.model.recording import Place

Files = Mapping[str, str]
Explanation = tuple[str, Place | None]


def link_error(error: Message, files: Files) -> Explanation:
    name = missing.readable(error.symbol)
    member = re.escape(name.rpartition("::")[2])
    place = error.place_in(files) or code.search(rf"(?<!\w){member}(?!\w)", files)
    if not missing.UNDEFINED.search(error.text):
        advice = "Define it in one source file, and only declare it in a header."
        return f"{name} is defined more than once. {advice}", place
    if name == "main":
        return _no_main(files)
    if error.symbol.startswith("vtable for"):
        plain = f"A virtual function of {name} is declared, but never defined."
        return plain, code.search(r"\bvirtual\b[^{=;]*;", files) or place
    if place is None:  # only the assignment's own code names it
        file, text = next(iter(files.items()))
        plain = f"{name} is never defined. The assignment's code calls it, so add it to this file."
        return _near_miss(name, files) or (plain, Place(file, text.rstrip().count("\n") + 1))
    advice = "Check its spelling, and that you wrote its body."
    return _near_miss(name, files) or (f"{name} is used, but never defined. {advice}", place)


def _definitions(files: Files) -> dict[str, Place]:
    return {
        function.name: Place(file, function.first_line)
        for file, text in files.items()
        for function in code.functions(text)
    }


def _no_main(files: Files) -> Explanation:
    defined = {name.lower(): (name, place) for name, place in _definitions(files).items()}
    if alike := difflib.get_close_matches("main", defined, 1, 0.7):
        name, place = defined[alike[0]]
        return f"A program starts at main, in small letters. This function is named {name}.", place
    top = Place(next(iter(files)), 1)
    return "The program has no main function, so it has nowhere to start.", top


def _near_miss(name: str, files: Files) -> Explanation | None:
    """A definition that was meant to be this function's."""
    defined = _definitions(files)
    member = name.rpartition("::")[2]
    if name in defined:
        plain = f"{name} is defined here with other parameters than it is declared and called with."
        return plain, defined[name]
    if member in defined and code.search(rf">\s*::\s*{re.escape(member)}\b", files):
        plain = f"{name} belongs to a template, so the header must hold or include its definition."
        return plain, defined[member]
    if member in defined:
        return f"This defines {member} outside its class. Write {name} here.", defined[member]
    everything = " ".join(map(code.bare, files.values()))
    for alike in difflib.get_close_matches(name, defined, 3, 0.8):
        if len(re.findall(rf"\b{re.escape(alike.rpartition('::')[2])}\b", everything)) == 1:
            plain = f"{name} is used, but never defined. Is {alike}, here, a misspelling of it?"
            return plain, defined[alike]
    return None
