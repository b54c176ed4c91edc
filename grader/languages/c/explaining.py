"""Puts the compiler's first error at the student's line that is at fault, and into plain words."""

import difflib
import re
import unicodedata
from collections.abc import Iterator

from msgspec import structs

from grader.languages.c import code
from grader.languages.c.diagnostics import Message, messages
from grader.languages.c.link_errors import Explanation, Files, link_error
from grader.languages.c.punctuation import (
    brace_mistake,
    line_without_semicolon,
    parenthesis_mistake,
    prototype_without_semicolon,
)
from grader.languages.c.tables import ABSENT_HEADER, UNDECLARED, caught, header_for, in_plain_words
from grader.model.build import Diagnostic
from grader.model.recording import Place

_OF_RENAMING = re.compile(r"return-type|missing-(?:prototypes|declarations)")
_MOST = 40
_MOST_WORDS = 2000
_OF_UNFINISHED_WORK = re.compile(r"\[-W(?:error=|error,-W)?(?:unused|return-type)")
_WANTS_SEMICOLON = re.compile(
    r"expected (?:.*(?<!before )';'|initializer before|declaration specifiers before)"
    r"|expected function body after|two or more data types|expected '\{' at end of input"
)
_ENDS_IN_SEMICOLON = re.compile(r"\} *\w*$|.*= *\{|(?:struct|class|enum)\b")
_NEXT_TOKEN = re.compile(r"before '([^']+)'")


def explained(output: str, files: Files) -> Iterator[Diagnostic]:
    """The first error, then the other errors and the warnings that are in the student's files."""
    found = messages(output)
    first = next((message for message in found if message.is_error), None)
    if first:
        plain, place = _explain(first, found, files)
        place = place or Place(next(iter(files)), 1)  # no one line of the student's is at fault
        yield structs.replace(_diagnostic(first, place, files), plain=plain)
    theirs = [
        each for each in found if each is not first and each.place and each.place.file in files
    ]
    for message in theirs[:_MOST]:
        assert message.place
        plain = "" if message.is_error else in_plain_words(message.text)
        yield structs.replace(_diagnostic(message, message.place, files), plain=plain)


def first_error(output: str, files: Files) -> Explanation:
    """In one sentence or two, which are the compiler's own if there are no plainer ones."""
    found = messages(output)
    first = next((message for message in found if message.is_error), None)
    if first is None:
        return "The compiler refused the code.", None
    plain, place = _explain(first, found, files)
    return plain or f"The compiler says: {first.text[:300]}", place


def strict_errors(output: str, files: Files, *, spare_main: bool) -> list[Diagnostic]:
    """`spare_main` is for a build in which the student's main has another name."""
    errors = [
        structs.replace(_diagnostic(each, each.place, files), plain=_words(each, each.place, files))
        for each in messages(output)
        if each.is_error and each.place and each.place.file in files
    ]
    return [each for each in errors if not (spare_main and is_from_renaming(each))]


def is_from_renaming(found: Diagnostic) -> bool:
    """A main under another name seems to lack its return, and its prototype."""
    return found.function == "main" and bool(_OF_RENAMING.search(found.text))


def _diagnostic(message: Message, place: Place, files: Files) -> Diagnostic:
    return Diagnostic(
        message.is_error,
        message.text[:300],
        place,
        code.function_at(files[place.file], place.line),
        of_unfinished_work=bool(_OF_UNFINISHED_WORK.search(message.text)),
    )


def _explain(error: Message, found: list[Message], files: Files) -> Explanation:
    if error.symbol:
        return link_error(error, files)
    place = error.place
    if place is None or place.file not in files:
        return _unpaired_brace(None, files) or _error_elsewhere(error, files)
    # A repair may have added lines at the end.
    place = Place(place.file, min(place.line, files[place.file].rstrip().count("\n") + 1))
    return (
        _foreign_character(place, files)
        or _never_ended(error, found)
        or _unpaired_parenthesis(place, files)
        or _missing_semicolon(error, place, files)
        or _unpaired_brace(place, files)
        or (_words(error, place, files), place)
    )


def _foreign_character(place: Place, files: Files) -> Explanation | None:
    line = code.line_text(code.without_comments(files[place.file]), place.line)
    if not line.lstrip().startswith("#"):
        line = code.line_text(code.bare(files[place.file]), place.line)
    character = next((each for each in line if not each.isascii() and not each.isalnum()), "")
    if not character:
        return None
    name = unicodedata.name(character, "unknown").lower().replace("no-break", "non-breaking")
    if "quotation" in name:
        found = f"a curly quote, {character}, as word processors make them"
        advice = "Type a straight \" or ' in its place."
    elif not character.isprintable():
        found = f"a character that cannot be seen (a {name}), as pasted text often does"
        advice = "Delete the line's blanks and type them again."
    else:
        found, advice = (
            f"a character, {character} ({name}), that code cannot hold",
            "Type it again.",
        )
    return f"This line has {found}. {advice}", place


def _never_ended(error: Message, found: list[Message]) -> Explanation | None:
    """clang only warns of a missing quote, and then stumbles on what follows."""
    on_line = (each.text for each in found if each.place == error.place)
    text = next((text for text in on_line if re.match("missing terminating|untermin", text)), "")
    return (in_plain_words(text), error.place) if text else None


def _unpaired_parenthesis(place: Place, files: Files) -> Explanation | None:
    mistake = parenthesis_mistake(files[place.file])
    if mistake is None or mistake.line > place.line:
        return None
    return mistake.plain, Place(place.file, mistake.line)


def _missing_semicolon(error: Message, place: Place, files: Files) -> Explanation | None:
    if not _WANTS_SEMICOLON.search(error.text) or re.search(r"before '[)\]]'|in 'for'", error.text):
        return None
    text = files[place.file]
    next_token = code.line_text(code.bare(text), place.line).strip()[:1]
    if named := _NEXT_TOKEN.search(error.text):
        next_token = named[1]
    elif " after " in error.text:  # clang then gives the line that lacks it
        next_token = ""
    line = prototype_without_semicolon(text, place.line)
    line = line or line_without_semicolon(text, place.line, next_token)
    brace = brace_mistake(text)
    if line is None:
        plain = "A semicolon, a comma or an operator is missing here, or a word is misspelled."
        return None if brace else (plain, place)
    lacking = code.line_text(code.bare(text), line).strip()
    if brace and brace.line == line and lacking.endswith(")"):
        return None
    is_inside = lacking.endswith("}") and not _ENDS_IN_SEMICOLON.match(lacking)
    where = "before the } on" if is_inside else "at the end of"
    return f"A semicolon (;) is missing {where} this line.", Place(place.file, line)


def _unpaired_brace(place: Place | None, files: Files) -> Explanation | None:
    """A header's missing brace shows only in the file that includes it."""
    headers = code.reached([files[place.file]], files) if place else set(files)
    for name in [*sorted(headers), *([place.file] if place else [])]:
        mistake = brace_mistake(files[name])
        if mistake and (place is None or name != place.file or mistake.line <= place.line):
            return mistake.plain, Place(name, mistake.line)
    return None


def _words(error: Message, place: Place, files: Files) -> str:
    if absent := ABSENT_HEADER.match(error.text):
        header = caught(absent)[0]
        return f"It includes {header}, which was not handed in and is not a standard header."
    plain = in_plain_words(error.text)
    if undeclared := UNDECLARED.search(error.text):
        name = caught(undeclared)[0]
        plain = f"{name} is not declared here. {_how_to_declare(name, place, files)}"
    if plain and "[-Werror" in error.text:
        return f"{plain} The course's flags make this warning an error."
    return plain


def _how_to_declare(name: str, place: Place, files: Files) -> str:
    text = files[place.file]
    later = (each for each in code.functions(text) if each.first_line > place.line)
    if any(function.name == name for function in later):
        return "It is used before it is defined. Declare it above this line, or move it up."
    here = code.line_text(code.bare(text), place.line)
    if header := header_for(name, here, is_cpp=not place.file.endswith(".c")):
        is_of_c = header.startswith("c") or header.endswith(".h")
        if is_of_c or f"::{name}" in here or "namespace std" in text:
            return f"It needs #include <{header}>."
        return f"Write std::{name}, or put using namespace std; below the includes."
    words = set(re.findall(r"[A-Za-z_]\w*", " ".join(map(code.bare, files.values()))))
    others = {word.lower(): word for word in sorted(words - {name})[:_MOST_WORDS]}
    if alike := difflib.get_close_matches(name.lower(), others, 1, 0.8):
        return f"Did you mean {others[alike[0]]}?"
    return "Check its spelling, and that it is declared above and not inside another { } block."


def _error_elsewhere(error: Message, files: Files) -> Explanation:
    """An error in a library's template or in the assignment's code, which the student's caused."""
    place = error.place_in(files)
    said = in_plain_words(error.text) or f"The compiler says: {error.text[:200]}"
    if error.place and error.place.file.startswith("/"):
        plain = "This line uses a template of the library with a type that does not suit it."
        return f"{plain} Inside that template: {said}", place
    if undeclared := UNDECLARED.search(error.text):
        said = f"It uses {caught(undeclared)[0]}, which your files do not declare."
    for name in re.findall(r"\w+", " ".join(re.findall(r"'([^']*)'", error.text))):
        place = place or code.search(rf"\b(?:class|struct)\s+{name}\b[^;]*\{{", files)
    return f"The assignment's own code does not compile with yours. {said}", place
