"""What is known of compilers' messages and of the standard library's names."""

import re
from functools import cache
from pathlib import Path

UNDECLARED = re.compile(
    r"'(?:std::)?(\w+)'(?: in namespace 'std')? (?:undeclared|was not declared"
    r"|has not been declared|does not name a|is not a member of 'std)"
    r"|(?:undeclared (?:identifier|function|library function)|unknown type name|no template named"
    r"|implicit declaration of function|implicitly declaring library function) '(\w+)'"
    r"|no (?:member|type|template) named '(\w+)' in namespace 'std'"
)
ABSENT_HEADER = re.compile(r"(.+): No such file or directory$|'(.+)' file not found")


@cache
def _table(name: str) -> dict[str, str]:
    """The first line of each paragraph of that file, and the rest of the paragraph."""
    paragraphs = Path(__file__).with_name(name).read_text().split("\n\n")[1:]
    parted = (paragraph.partition("\n") for paragraph in paragraphs)
    return {first: " ".join(rest.split()) for first, _, rest in parted}


def caught(found: re.Match[str]) -> list[str]:
    return [name for name in found.groups() if name]


def in_plain_words(text: str) -> str:
    """Empty for an error that is not one of the usual ones."""
    tried = ((re.search(key, text), words) for key, words in _table("plain_words.txt").items())
    found, words = next((each for each in tried if each[0]), (None, ""))
    names = [_as_students_write(name) for name in caught(found)] if found else []
    return re.sub(r"\{(\d)\}", lambda field: names[int(field[1])], words)


def _as_students_write(name: str) -> str:
    return re.sub(r"__\w+::", "", name).replace("basic_string<char>", "string")[:80]


def header_for(name: str, line: str, *, is_cpp: bool) -> str:
    """Empty unless the line uses the name as the library means it, and not as a variable."""
    uses = {name, *(name + mark for mark in re.findall(rf"\b{re.escape(name)}\s*([(<])", line))}
    for header, names in _table("standard_names.txt").items():
        is_of_c = header.endswith(".h")
        if (is_of_c or is_cpp) and uses.intersection(names.split()):
            return f"c{header[:-2]}" if is_cpp and is_of_c and header != "unistd.h" else header
    return ""
