"""Java's errors, in words for a first-year student."""

import re
from collections.abc import Mapping

from grader.languages.java.compiler import Compiled, CompileError
from grader.languages.reports import Exceptions, plain_words
from grader.model.build import BuildReport, Diagnostic
from grader.model.recording import Ending, Place
from grader.text import clipped

NETWORK = "using the network"  # as the sandbox words it

EXCEPTIONS = Exceptions(
    plain={
        r"^ArithmeticException: .*by zero": "It divided by zero",
        r"^\w*IndexOutOfBounds": "It used an index that is out of range. Indexes run from 0 to "
        "the length less one",
        r"^NullPointerException": "It used a variable that holds null, and so no object yet",
        r"^InputMismatchException": "Its Scanner asked for a number, and the input held something "
        "else at that point",
        r"^NumberFormatException: .*\"\"": "It read an empty line as a number. After `nextInt`, "
        "`nextLine` first gives what is left of that line",
        r"^NumberFormatException": "It read text that is not a number as a number",
        r"^NoSuchElementException(?:: No line found)?$": "It asked for more input, or more items, "
        "than there were. Closing a Scanner ends the input for every other one too",
        r"^IllegalStateException: Scanner closed": "It used a Scanner after closing it",
        r"^(?:IllegalFormat|UnknownFormat|MissingFormat)": "A format does not fit its values: %d "
        "is for whole numbers, %f for decimals and %% for a percent sign",
        r"^StackOverflowError": "A method calls itself without end. Check the case that stops it",
        r"^NegativeArraySizeException": "It made an array with a negative length",
        r"^ClassCastException": "It cast an object to a class that it does not have",
        r"^ConcurrentModification": "It changed a collection while looping over it",
        r"^(?:FileNotFound|NoSuchFile)Exception": "It opened a file that is not there",
        r"^AssertionError": "An assertion failed",
    },
    out_of_memory=r"^OutOfMemoryError",
    end_of_input=r"^NoSuchElementException",
    pause=r"(?:\w+|new Scanner\(System\.in\))\.next(?:Line)?\(\);.*",
    refused={
        r"^OutOfMemoryError": "using more memory than the limit",
        r"^FileNotFoundException: (.*) \(Permission denied\)": r"opening \1",
        r"^AccessDeniedException: (.*)": r"opening \1",
        r"^IOException: File too large": "writing more to one file than the limit",
        r"^(?:Socket|UnknownHost)Exception": NETWORK,
        r"^HeadlessException|^UnsatisfiedLinkError: .*awt": "using a window",
    },
)

# Each is sought in the compiler's key for the message, a blank, and the message.
_COMPILING = {
    r"err\.expected ';' expected": "A semicolon is missing on this line.",
    r"err\.expected '(.)' expected": r"A `\1` is missing on this line.",
    r"premature\.eof": "The file ends too soon: a closing brace is missing somewhere above.",
    r"err\.expected\d class, interface": "This is outside every class. Look for a closing brace "
    "too many above it.",
    r"symbol: +class (Scanner|ArrayList|List|Random|Arrays|HashMap|Map)\b": r"`\1` needs the line "
    r"`import java.util.\1;` at the top of the file.",
    r"symbol: +class (\w+)": r"There is no class `\1`. Check its spelling and its import, and "
    "that its file was handed in.",
    r"symbol: +variable (\w+)": r"`\1` is not declared here. Check its spelling, and that it is "
    "not declared inside other braces.",
    r"symbol: +(?:method|constructor) (\w+\(.*\))": r"There is no method `\1`. Check its spelling "
    "and its parameters.",
    r"doesnt\.exist package system ": "`System` is written with a capital S.",
    r"doesnt\.exist package (\S+)": r"`\1` was not handed in, and is not in Java's library.",
    r"lossy conversion from (\w+) to (\w+)": r"A `\1` does not fit in a variable of type `\2`. "
    "Change the type, or cast the value.",
    r"types: (\S+) cannot be converted to (\S+)": r"This gives `\1` where `\2` is needed.",
    r"variable (\w+) might not have been init": r"`\1` may have no value yet. Give it one first.",
    r"already\.defined \w+ (\w+)": r"`\1` is declared twice.",
    r"missing\.ret\.stmt": "This method can reach its end without returning a value.",
    r"non-static \w+ (\w+)": r"`\1` belongs to an object, and is used in a static method. Make "
    "an object first, or declare it static.",
    r"unreported exception (\S+);": r"This can throw `\1`. Catch it, or declare `throws`.",
    r"unreachable\.stmt": "This line can never be reached.",
    r"unclosed\.str": "A string on this line has no closing quote.",
    r"illegal character: '\\u201[89cd]'": "This line has a curly quote. Type a straight one.",
    r"illegal\.char": "This line has a character that Java does not take, perhaps pasted from a "
    "document. Type the line again.",
    r"else\.without\.if": "This `else` has no `if`. Look for missing braces, or a semicolon "
    "after the condition.",
    r"cant\.apply\.symbols? .*?(?:method|constructor|for) (\w+)": r"The arguments do not fit what "
    r"`\1` takes.",
    r"illegal\.start\.of": "Java cannot read this line. Look for a missing brace above it.",
}


def build_report(
    result: Compiled, sources: Mapping[str, str], own: Mapping[str, str]
) -> BuildReport:
    """Errors in the student's own files come first."""
    errors = sorted(result.errors, key=lambda error: error.file not in own)
    return BuildReport(
        built=result.succeeded,
        hit_limit=result.hit_limit,
        output="".join(_as_javac_prints(error, sources) for error in errors),
        diagnostics=tuple(
            Diagnostic(
                True,
                re.sub(r"\s*\n\s*", "; ", error.text),
                Place(error.file, max(1, error.line)),
                plain=plain_words(_COMPILING, f"{error.key} {error.text}"),
            )
            for error in errors
        ),
    )


def why_driver_fails(report: BuildReport, own: Mapping[str, str]) -> Ending:
    """It quotes nothing of the driver, whose cases may be hidden."""
    if not report.diagnostics:
        return Ending("unbuilt", cause="The compiler ran out of time or memory.")
    first = report.diagnostics[0]
    place = first.place if first.place.file in own else None
    return Ending("unbuilt", place=place, cause=first.plain or f"{first.text}.")


def _as_javac_prints(error: CompileError, sources: Mapping[str, str]) -> str:
    quoted = sources.get(error.file, "").split("\n")[error.line - 1 : error.line]
    lines = [f"{error.file}:{error.line}: error: {error.text}", *map(clipped, quoted)]
    return "".join(f"{line}\n" for line in lines)
