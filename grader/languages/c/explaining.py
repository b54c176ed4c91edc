"""Puts the compiler's first error at the student's line that is at fault, and into plain words."""

import difflib
import re
import unicodedata
from collections.abc import Iterator, Mapping

from msgspec import structs

from grader.languages.c import code, missing
from grader.languages.c.diagnostics import Message, messages
from grader.languages.c.plain_words import ABSENT_HEADER, UNDECLARED, caught, in_plain_words
from grader.languages.c.punctuation import (
    brace_mistake,
    line_without_semicolon,
    prototype_without_semicolon,
)
from grader.languages.c.standard_names import header_for
from grader.model.build import Diagnostic
from grader.model.recording import Place

Files = Mapping[str, str]
Explanation = tuple[str, Place | None]

_MOST = 40
_OF_UNFINISHED_WORK = re.compile(r"\[-W(?:error=|error,-W)?(?:unused|return-type)")
_WANTS_SEMICOLON = re.compile(
    r"expected (?:.*';'|initializer before|declaration specifiers before|function body after)"
    r"|two or more data types|expected '\{' at end of input"
)
_NEXT_TOKEN = re.compile(r"before '([^']+)'")


def explained(output: str, files: Files) -> Iterator[Diagnostic]:
    """The first error, then the other errors and the warnings that are in the student's files."""
    found = messages(output)
    first = next((message for message in found if message.is_error), None)
    if first:
        plain, place = _explain(first, found, files)
        if place:
            yield structs.replace(_diagnostic(first, place, files), plain=plain)
    theirs = [
        each for each in found if each is not first and each.place and each.place.file in files
    ]
    for message in theirs[:_MOST]:
        assert message.place
        yield _diagnostic(message, message.place, files)


def first_error(output: str, files: Files) -> Explanation:
    """In one sentence or two, which are the compiler's own if there are no plainer ones."""
    found = messages(output)
    first = next((message for message in found if message.is_error), None)
    if first is None:
        return "The compiler refused the code.", None
    plain, place = _explain(first, found, files)
    return plain or f"The compiler says: {first.text[:300]}", place


def strict_errors(output: str, files: Files, *, spare_main: bool) -> list[Diagnostic]:
    """`spare_main` is for a main under another name, which then seems to lack its return."""
    errors = [
        structs.replace(_diagnostic(each, each.place, files), plain=_words(each, each.place, files))
        for each in messages(output)
        if each.is_error and each.place and each.place.file in files
    ]
    renaming = re.compile(r"return-type|missing-(?:prototypes|declarations)")
    return [
        e for e in errors if not (spare_main and e.function == "main" and renaming.search(e.text))
    ]


def _diagnostic(message: Message, place: Place, files: Files) -> Diagnostic:
    return Diagnostic(
        message.is_error,
        message.text[:300],
        place,
        code.function_at(files[place.file], place.line),
        of_unfinished_work=bool(_OF_UNFINISHED_WORK.search(message.text)),
    )


def _explain(error: Message, found: list[Message], files: Files) -> Explanation:
    if error.from_linker:
        return _link_error(error, files)
    place = error.place_in(files)
    if error.place is None or error.place.file not in files:
        return _unpaired_brace(None, files) or _error_elsewhere(error, place, files)
    place = error.place
    # clang only warns of a missing quote, and then stumbles on what follows.
    quote = next((m for m in found if m.place == place and "missing terminating" in m.text), None)
    return (
        _foreign_character(place, files)
        or (quote and (in_plain_words(quote.text), place))
        or ("unterminated" in error.text and (in_plain_words(error.text), place))
        or _missing_semicolon(error, place, files)
        or _unpaired_brace(place, files)
        or (_words(error, place, files), place)
    )


def _foreign_character(place: Place, files: Files) -> Explanation | None:
    line = code.line_text(code.bare(files[place.file]), place.line)
    written = code.line_text(files[place.file], place.line)
    for character in written if written.lstrip().startswith("#include") else line:
        if character.isascii() or character.isalnum():
            continue
        if character in "“”„‘’´":
            plain = f"This line has a curly quote, {character}, as word processors make them."
            return f"{plain} Type a straight \" or ' in its place.", place
        name = unicodedata.name(character, "unknown").lower()
        if character.isspace() or not character.isprintable():
            name = name.replace("no-break", "non-breaking")
            plain = f"This line has a character that cannot be seen (a {name}), as pasted text often does."
            return f"{plain} Delete the line's blanks and type them again.", place
        return (
            f"This line has the character {character} ({name}), which is not part of the language. Type it again.",
            place,
        )
    return None


def _missing_semicolon(error: Message, place: Place, files: Files) -> Explanation | None:
    text = files[place.file]
    if not _WANTS_SEMICOLON.search(error.text) or re.search(r"before '[)\]]'|in 'for'", error.text):
        return None
    before = _NEXT_TOKEN.search(error.text)
    starts_line = code.line_text(code.bare(text), place.line).strip()[:1]
    token = before[1] if before else "" if " after " in error.text else starts_line
    line = (
        prototype_without_semicolon(text, place.line) if place.file.endswith((".c", ".h")) else None
    )
    line = line or line_without_semicolon(text, place.line, token)
    if line is None:
        plain = (
            "A semicolon, an operator or a comma is missing on this line, or a word is misspelled."
        )
        return None if brace_mistake(text) else (plain, place)
    lacking = code.line_text(code.bare(text), line).strip()
    if lacking.endswith(")") and (brace := brace_mistake(text)) and brace.line == line:
        return None
    if lacking.endswith("}") and not re.match(
        r"\} *\w*$|.*[=] *\{|(?:struct|class|enum)\b", lacking
    ):
        return "A semicolon (;) is missing before the } on this line.", Place(place.file, line)
    return "A semicolon (;) is missing at the end of this line.", Place(place.file, line)


def _unpaired_brace(place: Place | None, files: Files) -> Explanation | None:
    """A header's missing brace shows only in the file that includes it."""
    headers = code.reached([files[place.file]], files) if place else set(files)
    for name in [*sorted(headers), *([place.file] if place else [])]:
        mistake = brace_mistake(files[name])
        if mistake and (place is None or name != place.file or mistake.shows_at <= place.line):
            return mistake.plain, Place(name, mistake.line)
    return None


def _words(error: Message, place: Place, files: Files) -> str:
    if absent := ABSENT_HEADER.match(error.text):
        return f"It includes {caught(absent)[0]}, which was not handed in and is not a standard header."
    undeclared = UNDECLARED.search(error.text)
    plain = (
        _undeclared(caught(undeclared)[0], place, files)
        if undeclared
        else in_plain_words(error.text)
    )
    if plain and "[-Werror" in error.text:
        return f"{plain} The course's flags make this warning an error."
    return plain


def _undeclared(name: str, place: Place, files: Files) -> str:
    text = files[place.file]
    here = code.line_text(code.bare(text), place.line)
    for function in code.functions(text):
        if function.name == name and code.line_at(text, function.start) > place.line:
            return f"{name} is used here before it is defined. Declare it above this line, or move it up."
    is_cpp = not place.file.endswith(".c")
    if header := header_for(name, here, is_cpp=is_cpp):
        if (
            is_cpp
            and "." not in header
            and header[0] != "c"
            and f"::{name}" not in here
            and "namespace std" not in text
        ):
            return f"{name} is not known here. Write std::{name}, or put using namespace std; below the includes."
        return f"{name} is not known here. It needs #include <{header}>."
    words = [
        word for each in files.values() for word in re.findall(r"[A-Za-z_]\w*", code.bare(each))
    ]
    others = sorted(set(words) - {name})[:2000]
    alike = [word for word in others if word.lower() == name.lower()]
    alike = alike or difflib.get_close_matches(name, others, 1, 0.8)
    advice = (
        f"Did you mean {alike[0]}?"
        if alike
        else "Check its spelling, and that it is declared above this line and not inside another { } block."
    )
    return f"{name} is not declared here. {advice}"


def _error_elsewhere(error: Message, place: Place | None, files: Files) -> Explanation:
    """An error in a library's template or in the assignment's code, which the student's caused."""
    plain = in_plain_words(error.text)
    if error.place and error.place.file.startswith("/"):
        told = (
            plain.replace(" here", "").replace("This ", "It ")
            or f"The compiler says: {error.text[:200]}"
        )
        return (
            f"This line uses a template of the library with a type that does not suit it. {told}",
            place,
        )
    if undeclared := UNDECLARED.search(error.text):
        plain = f"The assignment's own code uses {caught(undeclared)[0]}, which your files do not declare. Check its name against the handout."
    elif plain:
        plain = f"The assignment's own code does not compile with yours. {plain}"
    for name in re.findall(r"\w+", " ".join(re.findall(r"'([^']*)'", error.text))):
        place = place or code.search(rf"\b(?:class|struct)\s+{name}\b[^;]*\{{", files)
    return plain, place


def _link_error(error: Message, files: Files) -> Explanation:
    place = error.place_in(files)
    names = missing.undefined_names(error.text)
    if not names:
        name = missing.readable(re.split("[`']", error.text)[1]).removeprefix("_")
        plain = f"{name} is defined more than once. Define it in one source file, and only declare it in a header."
        return plain, place or _mention(name, files)
    name = missing.readable(names[0])
    if name == "main":
        return _no_main(files)
    if names[0].startswith("vtable for"):
        plain = f"A virtual function of {name} is declared, but never defined."
        return plain, code.search(r"\bvirtual\b[^{=;]*;", files) or place
    return _near_miss(name, files) or (
        f"{name} is used, but it is never defined. Check its spelling, and that you wrote its body.",
        place or _mention(name, files),
    )


def _mention(name: str, files: Files) -> Place | None:
    return code.search(rf"(?<!\w){re.escape(name.rpartition('::')[2])}(?!\w)", files)


def _definitions(files: Files) -> dict[str, Place]:
    return {
        function.name: Place(file, code.line_at(text, function.start))
        for file, text in files.items()
        for function in code.functions(text)
    }


def _no_main(files: Files) -> Explanation:
    defined = {name.lower(): (name, place) for name, place in _definitions(files).items()}
    for alike in difflib.get_close_matches("main", defined, 1, 0.7):
        name, place = defined[alike]
        return (
            f"The program has no function named main. This one is named {name}, and must be main, in small letters.",
            place,
        )
    return "The program has no main function, so it has nowhere to start.", Place(
        next(iter(files)), 1
    )


def _near_miss(name: str, files: Files) -> Explanation | None:
    """A definition that was meant to be this function's."""
    defined = _definitions(files)
    owner, _, member = name.rpartition("::")
    if name in defined:
        plain = f"{name} is defined here with other parameters than it is declared and called with."
        return plain, defined[name]
    if owner and member in defined:
        if code.search(rf">\s*::\s*{re.escape(member)}\b", files):
            plain = (
                f"{name} belongs to a template, so the header must hold or include its definition."
            )
        else:
            plain = f"This defines {member} outside its class. Write {name} as its name."
        return plain, defined[member]
    everything = " ".join(map(code.bare, files.values()))
    for alike in difflib.get_close_matches(name, defined, 3, 0.8):
        if len(re.findall(rf"\b{re.escape(alike.rpartition('::')[2])}\b", everything)) == 1:
            return (
                f"{name} is used but never defined. This function is named {alike}: is it a misspelling?",
                defined[alike],
            )
    return None
