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
from grader.languages.c.diagnostics import VOID_MAIN, Message, messages
from grader.languages.c.tables import ABSENT_HEADER, UNDECLARED, caught, header_for
from grader.languages.tools import ToolRun
from grader.model.build import Diagnostic
from grader.model.recording import Place

_NOT_ON_LINUX = """
    conio.h windows.h stdafx.h pch.h tchar.h targetver.h sdkddkver.h crtdbg.h io.h process.h
    direct.h dos.h synchapi.h winbase.h wincon.h corecrt.h corecrt_math.h corecrt_math_defines.h
"""
_OTHER_NAMES = {"malloc/malloc.h": "stdlib.h", "alloc.h": "stdlib.h", "mem.h": "string.h"}
_BEFORE_THE_STANDARD = ("iostream.h", "iomanip.h", "fstream.h")
# gcc 12 on Linux has these, so making up for them under another compiler costs nothing.
_ONLY_ON_LINUX = {"malloc.h": "stdlib.h", "bits/stdc++.h": "iostream"}
_PART_OF_IOSTREAM = "cstdint cstdlib cstdio cctype cerrno clocale utility tuple"
_INCOMPLETE = re.compile(
    r"'std::(?:basic_)?(\w*stream)\b.*incomplete type|undefined template 'std::basic_(\w+)"
)
_VOID_MAIN = re.compile(r"\bvoid\s+(main)\s*\(([^()]*)\)")
_PAUSE = re.compile(r"((?:[;{}:]|\belse|(?<!char)(?<!int)\))\s*)_?getche?[ \t]*\([ \t]*\)(?=\s*;)")
_ZEROED = re.compile(r"\b(\w+)((?: *\[[^\]]+\])+) *=? *\{[ {]*(?:0|false)?[ }]*\} *;")
_CLASH = re.compile(r"(?:conflicting types for|redefinition of) '(\w+)'|(\w+)' redeclared as diff")
_TAKEN_ON_LINUX = "getline index rindex random y0 y1 yn j0 j1 jn gamma strsep link pause select"
_NOT_CONSTANT = re.compile(r"variabl[ey].(?:sized|modified)|label does not reduce|folding-constant")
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
    old, new = (next((m for m in messages(r.output) if m.is_error), None) for r in (before, after))
    if old is None or new is None or old.place != new.place:
        return True
    return old.text != new.text and bool(UNDECLARED.search(new.text) or new.symbol)


def repaired(
    so_far: Repairs, run: ToolRun, files: Mapping[str, str], compiler: Compiler
) -> Repairs:
    """With the further repairs that this run calls for."""
    if not run.output and not any(map(_VOID_MAIN.search, files.values())):
        return so_far
    repair = _Repair(so_far, files, compiler)
    found = messages(run.output)[:_MOST_MESSAGES]
    for message in found:
        repair.answer(message)
    for name in files:
        repair.mend_main(name, found)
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
        self._files = files
        self._supplied_before = so_far.supplied
        self._defined = {each.name for text in files.values() for each in code.functions(text)}

    def answer(self, message: Message) -> None:
        place = message.place if message.place and message.place.file in self.texts else None
        said = message.text
        if message.symbol:
            self._answer_linker(message, place)
        elif place is None:
            return
        elif absent := ABSENT_HEADER.match(said):
            self._replace_header(caught(absent)[0], place)
        elif unknown := UNDECLARED.search(said) or _INCOMPLETE.search(said):
            self._supply(caught(unknown)[0], place, costs=message.is_error)
        elif message.is_error and (clash := _CLASH.search(said)):
            self._settle_clash(caught(clash)[0], message, place)
        elif message.is_error and _NOT_CONSTANT.search(said):
            self._settle_size(place)

    def mend_main(self, file: str, found: list[Message]) -> None:
        """Without an int to return, a program would end with whatever exit code lay about."""
        text = self.texts[file]
        main = code.main_of(text)
        if main is None:
            return
        head, end = Place(file, main.first_line), Place(file, main.last_line)
        refusals = [each.text for each in found if each.is_error and each.place == head]
        if void := _VOID_MAIN.search(code.bare(text)):
            if any("main" in refusal for refusal in refusals):
                self._note("void main", head, "On Linux, main must be int main, not void main.")
            given = "count, arguments" if void[2].strip() not in ("", "void") else ""
            self.texts[file] = re.sub(r"\bmain(?=\s*\()", VOID_MAIN, text) + (
                "\n\nint main(int count, char **arguments) "
                f"{{ (void)count, (void)arguments, {VOID_MAIN}({given}); return 0; }}\n"
            )
        elif any("type specifier is required" in each for each in refusals):  # gcc only warns
            self.texts[file] = f"{text[: main.start]}int {text[main.start :]}"
        elif any(m.place == end and not m.is_error and "control reaches" in m.text for m in found):
            self.texts[file] = f"{text[: main.end]}return 0; {text[main.end :]}"  # C89 needs it

    def _answer_linker(self, message: Message, place: Place | None) -> None:
        name = "_tmain" if message.symbol == "main" else message.symbol
        place = place or code.search(rf"\b{re.escape(name)}\b", self.texts)
        if place is None:
            return
        if name == "_tmain":
            self.texts[place.file] = re.sub(r"\b_tmain\b", "main", self.texts[place.file])
            self._note(name, place, "On Linux, a program starts at main, not _tmain.")
        elif missing.UNDEFINED.search(message.text):
            self._supply(name, place, costs=True)
        elif not self._compiler.is_cpp and name not in self._defined:
            self.flags.append("-fcommon")
            plain = f"On Linux, only one file may define {name}. Declare it extern in the others."
            self._note("-fcommon", place, plain)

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

        elif (other := _OTHER_NAMES.get(name, name)) != written:
            line, plain = f"#include <{other}>", f"{plain} Write {other}."
        else:
            return
        old = code.line_text(self.texts[place.file], place.line)
        if found := code.INCLUDE.match(old):
            self._replace_line(place, line + old[found.end() :])
            self._note(written, place, plain)

    def _supply(self, name: str, place: Place, *, costs: bool) -> None:
        if name in self._defined:
            return
        text = self.texts[place.file]
        is_cpp = self._compiler.reads_as_cpp(place.file)
        line = code.line_text(code.without_comments(text), place.line)
        if header := header_for(name, line, is_cpp=is_cpp):
            included = code.includes(self._files[place.file])
            plain = f"On Linux, {name} needs #include <{header}>."
            if header in included or f"#include <{header}>" in self._supplied_before:
                if not is_cpp:  # a Mac shows names such as M_PI under every standard
                    self.flags.append("-D_DEFAULT_SOURCE")
                plain = f"{name} is not part of the standard that the course builds with."
            else:
                self.supplied.append(f"#include <{header}>")
            # Under gcc 12 these bring that header, so no other compiler may charge for it.
            is_free = "iostream" in included and header in _PART_OF_IOSTREAM.split()
            if costs and not is_free and "bits/stdc++.h" not in included:
                self._note(header, place, plain)
        elif name in _stand_ins() and (costs or name != "gets"):
            self.supplied.append(_stand_ins()[name])
            self._note(name, place, f"Linux has no {name}. A stand-in was used here.")
            if "getch" in name:
                self._drop_pauses()

    def _settle_clash(self, name: str, message: Message, place: Place) -> None:
        if name in _TAKEN_ON_LINUX.split() and any(c.file.startswith("/") for c in message.causes):
            for file, text in self.texts.items():
                for use in reversed(list(re.finditer(rf"\b{name}\b", code.bare(text)))):
                    text = f"{text[: use.end()]}_{text[use.end() :]}"
                self.texts[file] = text
            self._note(
                name, place, f"On Linux, the library has a {name} too. Give yours another name."
            )
        # gcc only warns of a void function that is called above its definition.
        was_implicit = "previous implicit declaration" in "".join(message.lines)
        if was_implicit and code.search(rf"\bvoid\s+{name}\s*\(", self.texts):
            self.supplied.append(f"void {name}();")

    def _settle_size(self, place: Place) -> None:
        line = code.line_text(self.texts[place.file], place.line)
        if self._compiler.reads_as_cpp(place.file):  # g++ takes this, and clang does not
            zeroed = r"\1\2; __builtin_memset(\1, 0, sizeof \1);"
            self._replace_line(place, _ZEROED.sub(zeroed, line))
            return
        for name in dict.fromkeys(re.findall(r"[A-Za-z_]\w*", line)):
            constant = rf"\b(?:static +)?const +int +({name} *= *\d+) *;"
            if found := code.search(constant, self.texts):
                old = code.line_text(self.texts[found.file], found.line)
                self._replace_line(found, re.sub(constant, r"enum { \1 };", old))
                self._note(name, place, f"On Linux, C takes no const here. Use #define {name}.")

    def _replace_line(self, place: Place, line: str) -> None:
        lines = self.texts[place.file].split("\n")
        lines[place.line - 1 : place.line] = [line]
        self.texts[place.file] = "\n".join(lines)

    def _drop_pauses(self) -> None:
        """A key that is read and thrown away is a pause, and must not use up an answer."""
        for name, text in self.texts.items():
            for pause in reversed(list(_PAUSE.finditer(code.bare(text)))):
                text = f"{text[: pause.end(1)]}(void)0{text[pause.end() :]}"
            self.texts[name] = text

    def _note(self, what: str, place: Place, plain: str) -> None:
        if plain:
            self.habits.setdefault(what, Diagnostic(True, what, place, plain=plain))
