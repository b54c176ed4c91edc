"""Each source file opens with a comment that says whose it is and what it is for."""

import re
from collections.abc import Iterator, Sequence

from grader.analysis.style.source import Source
from grader.model.findings import Note
from grader.model.style import Prologue, PrologueField

WORDING: dict[PrologueField, str] = {
    "name": "your name",
    "course": "the class",
    "section": "your section",
    "date": "the date",
    "assignment": "the assignment number",
    "purpose": "a description of what the file is for",
}
FOR_TOOLS = re.compile(r"#!|#.*\bcoding[:=]")  # such a comment tells a reader nothing

MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
TASK = r"(?:assign(?:ment)?|asg\w*|ass[nt]|homework|hw|proj(?:ect)?|lab|program|p?set|exercise)"
VALUE = r" ?[:=-] ?[^\w\n]{0,3}[^\W_]"  # a label counts only when something follows it
SUBJECT = r"(?:data structures|computer science|algorithms|programming)"
# Students label these fields or write them bare, so each is known by its label or by its shape.
SHAPES: dict[PrologueField, str] = {
    "name": rf"(?<!file )(?<!program )\b(?:names?|authors?|student|programmer)(?:\(s\))?{VALUE}"
    r"|@author \w|(?:^|written |created |made |coded )by:? \w|(?-i:\bby [A-Z])|copyright|\w@\w",
    "course": rf"\b(?:class|course){VALUE}|\b(?!{MONTH}|{TASK})[a-z]{{2,7}}[ -]?\d{{3}}(?!\d\d)"
    rf"|(?-i:\b[A-Z]{{2,4}}[ -]?\d\d)|{SUBJECT}",
    "section": r"\b(?:sec|sect|section|lec|lecture|period)(?:\b|(?=\d))[^\w\n]{0,4}\w|\w section\b"
    r"|\b[a-z]+ ?\d{3}[-.]\w{1,3}\b|(?-i:\b(?:MWF|TR|TTh)\b)|\d ?[ap]m\b",
    "date": rf"\bdate{VALUE}|\b{MONTH}[.,]?[ -]?\d|\d(?:st|nd|rd|th)?[ -]?(?:of )?{MONTH}\b"
    r"|\b\d{1,4}[-/.]\d\d?[-/.]\d{1,4}\b|\b\d\d?/\d\d?\b",
    "assignment": rf"\b(?:assignment|homework){VALUE}|(?-i:\bP?A\d\b)"
    rf"|\b{TASK}[^\w\n]{{0,4}}(?:no|num|number)?[^\w\n]{{0,4}}"
    r"(?:\d|(?:one|two|three|four|five|six|seven|eight|nine|ten|i{1,3}|iv|v)\b)",
    "purpose": r"\b(?:purpose|description|summary|brief|contents)\W{1,9}\w"
    r"|\b(?:plays?|implements?|simulates?|computes?|game)\b"
    r"|(?-i:(?:\b[a-z]+\b[ ,](?:\w+[ ,]+){0,2}){2}[a-z]+\b)",
}
# A name without a label is a few words, none of which belongs to a title or a sentence.
FEW_WORDS = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+){0,4}")
NOT_IN_A_NAME = re.compile(
    rf"\b(?:{TASK}|{SUBJECT}|game|file|name|author|class|course|section|date|purpose|description"
    r"|pre|post|the|this|of|for|is|and)\b",
    re.IGNORECASE,
)


def prologue_problems(sources: Sequence[Source], options: Prologue) -> Iterator[Note]:
    for source in sources:
        if source.name.endswith(source.language.header_suffixes):
            continue
        opening = _opening_comments(source)
        missing = [WORDING[f] for f in options.fields if not _gives(opening, f, source.name)]
        if not opening:
            wanted = f" that gives {listed(missing)}" if missing else " that says what it is"
            yield source.note(None, f"Start the file with a comment{wanted}.")
        elif missing:
            yield source.note(None, f"Add {listed(missing)} to the comment at the top of the file.")


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))


def _opening_comments(source: Source) -> str:
    """The comments above the first code, without their frames. Includes may come first."""
    code = (node for node in source.root.children if not source.is_a(node, "comment", "preamble"))
    comments = source.between("comment", 0, next((n.start_byte for n in code), len(source.data)))
    comments += filter(None, [source.nodes.docstring(source.root)])
    texts = (source.text(node) for node in comments if source.starts_line(node))
    text = "\n".join(each for each in texts if not FOR_TOOLS.match(each))
    lines = (line.strip("/*#=-|! \"'")[:200] for line in text.replace("\t", "  ").splitlines())
    return "\n".join(filter(None, lines))


def _gives(opening: str, field: PrologueField, file_name: str) -> bool:
    text = re.sub(" +", " ", opening)
    if re.search(SHAPES[field], text, re.IGNORECASE | re.MULTILINE):
        return True
    if field != "name":
        return False
    title = file_name.partition(".")[0].lower()
    pieces = re.split(r"[\n,;|/()<]|\. (?!\d)| [-–—]+ |  ", opening)
    return any(
        FEW_WORDS.fullmatch(piece.strip(" ."))
        and not NOT_IN_A_NAME.search(piece)
        and title not in piece.lower().split()
        for piece in pieces
    )
