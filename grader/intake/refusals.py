"""Says why a hand-in has nothing to grade."""

from grader.intake import names
from grader.intake.contents import Contents, Found
from grader.intake.names import Likeness, listed
from grader.intake.tree import LINK
from grader.model.submission import Wanted

NOTHING = "Nothing was handed in."
_DOCUMENTS = {
    "pdf": "a PDF",
    "rtf": "an RTF document",
    **dict.fromkeys(("doc", "docx"), "a Word document"),
    **dict.fromkeys(("odt", "pages"), "a word processor's document"),
    **dict.fromkeys(("png", "jpg", "jpeg", "heic", "gif"), "a picture"),
    **dict.fromkeys(("exe", "out", "o", "class", "jar", "pyc"), "a compiled program"),
    "ipynb": "a notebook",
}


def is_document(name: str) -> bool:
    return names.split(name)[1] in _DOCUMENTS


def why_no(name: str, contents: Contents, wanted: Wanted) -> str:
    if not contents.paths:
        return NOTHING
    own = [
        found
        for found in contents.files
        if names.known_as(found.name, (name, *wanted.provided)) in (None, name)
    ]
    own.sort(key=lambda found: names.likeness(found.name, name))
    faults = [
        f"{found.path} {why}." for found in own[:50] if (why := _fault(found, name, contents))
    ]
    causes = [*filter(None, [contents.past_limit]), *contents.unopened, *faults][:3]
    return " ".join([f"There is no {name} to grade.", *(causes or [_what_there_is(contents)])])


def _fault(found: Found, name: str, contents: Contents) -> str:
    if is_document(found.name):
        return f"is {_DOCUMENTS[names.split(found.name)[1]]}, not source code"
    if names.is_source(found.name, [name]) or names.likeness(found.name, name) < Likeness.NONE:
        return contents.fault(found)
    return LINK if found.file.size == 0 and contents.fault(found) == LINK else ""


def _what_there_is(contents: Contents) -> str:
    if contents.files:
        return f"The hand-in has only {listed(found.path for found in contents.files)}."
    return f"It has only backups, hidden files or empty folders: {listed(contents.paths)}."
