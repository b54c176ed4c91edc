"""Makes up for habits from Windows and the Mac, so that such code is graded on what it does.

Each repair answers an error or a warning that the compiler gave, and keeps every line's number.
"""

import re
from collections.abc import Mapping
from functools import cache

from msgspec import Struct

from grader.languages.c import code, missing
from grader.languages.c.calls import C_SOURCES
from grader.languages.c.compiler import Compiler
from grader.languages.c.diagnostics import Message, messages
from grader.languages.c.plain_words import ABSENT_HEADER, UNDECLARED, caught
from grader.languages.c.standard_names import header_for
from grader.languages.tools import ToolRun
from grader.model.build import Diagnostic
from grader.model.recording import Place

_NOT_ON_LINUX = """
    conio.h windows.h stdafx.h pch.h tchar.h targetver.h sdkddkver.h crtdbg.h io.h process.h direct.h
    dos.h synchapi.h winbase.h wincon.h corecrt.h corecrt_math.h corecrt_math_defines.h
"""
_OTHER_NAMES = {"malloc/malloc.h": "stdlib.h", "alloc.h": "stdlib.h", "mem.h": "string.h"}
_BEFORE_THE_STANDARD = ("iostream.h", "iomanip.h", "fstream.h")
# Only gcc on Linux has these, so making up for them elsewhere costs nothing.
_ONLY_ON_LINUX = {
    "malloc.h": "stdlib.h",
    "bits/stdc++.h": "iostream",  # the other headers follow as their names are missed
}
_HIDDEN_BY_STANDARD = re.compile(r"M_\w+|strn?dup|strtok_r|strsep|strn?casecmp|usleep|snprintf")
_PART_OF_IOSTREAM = (
    "cstdint",
    "cstdlib",
    "cstdio",
    "cctype",
    "cerrno",
    "clocale",
    "utility",
    "tuple",
)
_INCOMPLETE = re.compile(
    r"'std::(?:basic_)?(\w*stream)\b.*incomplete type|undefined template 'std::basic_(\w+)"
)
_ODD_MAIN = re.compile(r"(?:\b(void)\s+|(?:\A|(?<=[;}]))\s*)\b(main)\s*\(([^()]*)\)\s*[{;]")
_PAUSE = re.compile(
    r"(?:(?<=[;{})])|(?<=\belse)|(?<=\(void\)))(\s*)_?getche?[ \t]*\([ \t]*\)(?=\s*;)"
)
_MOST_MESSAGES = 200


class Repairs(Struct, frozen=True):
    edited: dict[str, str] = {}  # the new text of some of the student's files
    supplied: tuple[str, ...] = ()  # what each source is given ahead of its own text
    flags: tuple[str, ...] = ()
    habits: tuple[Diagnostic, ...] = ()  # those repairs without which Linux would refuse the code

    @property
    def header(self) -> str:
        return "\n".join(["#pragma GCC system_header", *self.supplied, ""]) if self.supplied else ""


def got_further(before: ToolRun, after: ToolRun) -> bool:
    """False if a repair left the first error, or only turned it into a more puzzling one."""
    first = [next((m for m in messages(r.output) if m.is_error), None) for r in (before, after)]
    return not (
        first[0]
        and first[1]
        and first[0].place == first[1].place
        and not _is_about_name(first[1], first[0])
    )


def _is_about_name(error: Message, earlier: Message) -> bool:
    return error.text != earlier.text and bool(UNDECLARED.search(error.text) or error.from_linker)


def repaired(
    so_far: Repairs, run: ToolRun, files: Mapping[str, str], compiler: Compiler
) -> Repairs:
    """With the further repairs that this run calls for."""
    if (
        run.succeeded
        and not run.output
        and not any(re.search(r"void\s+main", t) for t in files.values())
    ):
        return so_far
    repair = _Repair(so_far, files, compiler)
    found = messages(run.output)[:_MOST_MESSAGES]
    for message in found:
        repair.answer(message)
    repair.mend_main(found)
    return Repairs(
        {name: text for name, text in repair.texts.items() if text != files[name]},
        tuple(dict.fromkeys(repair.supplied)),
        tuple(dict.fromkeys(repair.flags)),
        tuple(repair.habits.values()),
    )


@cache
def _stand_ins() -> dict[str, str]:
    paragraphs = (C_SOURCES / "other_systems.h").read_text().split("\n\n")[1:]
    return {name: text for text in paragraphs for name in text.split("\n")[0].split()[1:-1]}


class _Repair:
    def __init__(self, so_far: Repairs, files: Mapping[str, str], compiler: Compiler) -> None:
        self.texts = {**files, **so_far.edited}
        self.supplied = list(so_far.supplied)
        self.flags = list(so_far.flags)
        self.habits = {habit.text: habit for habit in so_far.habits}
        self._compiler = compiler
        self._defined = {each.name for text in files.values() for each in code.functions(text)}

    def answer(self, message: Message) -> None:
        place = message.place if message.place and message.place.file in self.texts else None
        if message.from_linker:
            self._answer_linker(message, place)
        elif place and (absent := ABSENT_HEADER.match(message.text)):
            self._replace_header(caught(absent)[0], place)
        elif place and (
            unknown := UNDECLARED.search(message.text) or _INCOMPLETE.search(message.text)
        ):
            self._supply(caught(unknown)[0], place, costs=message.is_error)

    def mend_main(self, found: list[Message]) -> None:
        """Without an int to return, a program would end with whatever exit code lay about."""
        errors = {message.place for message in found if message.is_error}
        for name, text in self.texts.items():
            main = code.main_of(text)
            if main is None:
                continue
            odd = _ODD_MAIN.search(code.bare(text))
            end = Place(name, code.line_at(text, main.end))
            if odd and odd[1]:
                place = Place(name, code.line_at(text, odd.start(1)))
                if errors & {place, Place(name, code.line_at(text, odd.start(2)))}:
                    self._note(
                        "void main", place, "On Linux, main must be int main, not void main."
                    )
                given = "count, arguments" if odd[3].strip() not in ("", "void") else ""
                self.texts[name] = re.sub(r"\bmain(?=\s*\()", "Main_", text[: main.end]) + (
                    f"{text[main.end :]}\n\nint main(int count, char **arguments) "
                    f"{{ (void)count, (void)arguments, Main_({given}); return 0; }}\n"
                )
            elif odd and Place(name, code.line_at(text, odd.start(2))) in errors:
                if self._compiler.is_clang and self._compiler.is_cpp:  # gcc only warns of it
                    self.texts[name] = f"{text[: odd.start(2)]}int {text[odd.start(2) :]}"
            elif any(
                m.place == end and not m.is_error and "control reaches" in m.text for m in found
            ):
                self.texts[name] = f"{text[: main.end]}return 0; {text[main.end :]}"  # in C89

    def _answer_linker(self, message: Message, place: Place | None) -> None:
        names = missing.undefined_names(message.text)
        if not names and not self._compiler.is_cpp:
            name = re.split("[`']", message.text)[1]
            if place := place or code.search(rf"\b{re.escape(name)}\b", self.texts):
                self.flags.append("-fcommon")
                self._note(
                    "-fcommon",
                    place,
                    f"On Linux, {name} may be defined in only one file. Declare it extern in the others.",
                )
        elif names == ["main"]:
            for name, text in self.texts.items():
                if place := code.search(r"\b_tmain\s*\(", {name: text}):
                    self.texts[name] = re.sub(r"\b_tmain\b", "main", text)
                    self._note("_tmain", place, "On Linux, a program starts at main, not _tmain.")
        elif names and (place := place or code.search(rf"\b{re.escape(names[0])}\b", self.texts)):
            self._supply(names[0], place, costs=True)

    def _replace_header(self, written: str, place: Place) -> None:
        name = written.lower().replace("\\", "/")
        plain = f"Linux has no {written}."
        if code.base_name(name) in _NOT_ON_LINUX.split():
            line, plain = "", f"{plain} It was left out here."
        elif name in _BEFORE_THE_STANDARD:
            line, plain = f"#include <{name[:-2]}>", f"{plain} Include <{name[:-2]}>."
            self.supplied.append("namespace std {}\nusing namespace std;")
        elif written in _ONLY_ON_LINUX:
            line, plain = f"#include <{_ONLY_ON_LINUX[name]}>", ""
            self.flags.append("-DGRADER_ALL_HEADERS")
        elif (other := _OTHER_NAMES.get(name, name)) != written:
            line, plain = f"#include <{other}>", f"{plain} Write {other}."
        else:
            return
        lines = self.texts[place.file].split("\n")
        if found := code.INCLUDE.match(code.line_text(self.texts[place.file], place.line)):
            lines[place.line - 1] = line + lines[place.line - 1][found.end() :]
            self.texts[place.file] = "\n".join(lines)
            self._note(written, place, plain)

    def _supply(self, name: str, place: Place, *, costs: bool) -> None:
        if name in self._defined:
            return
        text = self.texts[place.file]
        is_cpp = self._compiler.reads_as_cpp(place.file)
        line = code.line_text(code.without_comments(text), place.line)
        if header := header_for(name, line, is_cpp=is_cpp):
            self.supplied.append(f"#include <{header}>")
            plain = f"On Linux, {name} needs #include <{header}>."
            if _HIDDEN_BY_STANDARD.fullmatch(name):
                self.flags.append("-D_DEFAULT_SOURCE")
                if header in code.includes(text):
                    plain = f"{name} is not part of the standard that the course builds with."
            # gcc 12 builds these, so a compiler whose headers include less must not charge for them.
            is_free = header in _PART_OF_IOSTREAM and "iostream" in code.includes(text)
            if costs and not is_free and "-DGRADER_ALL_HEADERS" not in self.flags:
                self._note(header, place, plain)
        elif name in _stand_ins() and (costs or name != "gets"):
            self.supplied.append(_stand_ins()[name])
            self._note(name, place, f"Linux has no {name}. A stand-in was used here.")
            if "getch" in name:
                self._drop_pauses()

    def _drop_pauses(self) -> None:
        """A key that is read and thrown away is a pause, and must not use up an answer."""
        for name, text in self.texts.items():
            for pause in reversed(list(_PAUSE.finditer(code.bare(text)))):
                text = f"{text[: pause.end(1)]}(void)0{text[pause.end() :]}"
            self.texts[name] = text

    def _note(self, what: str, place: Place, plain: str) -> None:
        if plain:
            self.habits.setdefault(what, Diagnostic(True, what, place, plain=plain))
