"""Python's errors, in words for a first-year student."""

import re
from collections.abc import Mapping

from grader.languages.reports import Exceptions, plain_words
from grader.model.build import BuildReport, Diagnostic
from grader.model.recording import Place
from grader.text import clipped

EXCEPTIONS = Exceptions(
    plain={
        r"^ZeroDivisionError": "It divided by zero",
        r"^IndexError: pop from empty": "It took an item out of something that was empty",
        r"^IndexError": "It used an index past the end. The last item is at the length less one",
        r"^KeyError": "It looked up a key that is not there",
        r"^UnboundLocalError: .*?'(\w+)'": r"It used `\1` in a function before giving it a value "
        "there. To change a variable from outside, pass it in and return it",
        r"^NameError: name '(\w+)'": r"It used the name `\1`, which has no value at that point. "
        "Check its spelling, and that it is set first",
        r"^ValueError: invalid literal for int": "It gave `int` text that is not a whole number",
        r"^ValueError: could not convert string": "It gave `float` text that is not a number",
        r"^ValueError: (min|max)\(\)": r"It asked for the `\1` of nothing",
        r"^ValueError: .* to unpack": "The number of values differs from the number of names",
        r"^ValueError": "It gave a function a value that the function cannot use",
        r"^(?:TypeError|AttributeError): .*NoneType": "It used None as if it were a value. A "
        "function with no `return` gives None, and so do methods such as `sort` and `append`",
        r"^TypeError: (?=.*\bstr\b)(?=.*\b(?:int|float)\b|.*'str' and)": "It mixed text and "
        "numbers. `input` gives text: convert with `int`, `float` or `str`",
        r"^TypeError: .*not callable": "It called something that is not a function. A variable "
        "may have taken a function's name",
        r"^TypeError: .*(?:positional|keyword) argument": "A call does not give the arguments "
        "that the function takes",
        r"^TypeError": "It used a value of the wrong type",
        r"^AttributeError: module '(\w+)' has no attribute '(\w+)'": r"`\1` does not define `\2`",
        r"^AttributeError": "It used a method or an attribute that this value does not have",
        r"^ModuleNotFoundError: No module named '([\w.]+)'": r"It imports `\1`, which was not "
        "handed in, and is neither in the standard library nor one of this assignment's packages",
        r"^ImportError: cannot import name '(\w+)'": r"`\1` is not defined. Check its spelling",
        r"^RecursionError": "A function calls itself without end. Check the case that stops it",
        r"^EOFError": "It asked for more input than there was",
        r"^OSError: pytest: reading from stdin": "It asks for input where the test gives none. "
        'Code that starts the program belongs under `if __name__ == "__main__":`',
        r"^FileNotFoundError": "It opened a file that is not there",
        r"^AssertionError": "An assertion failed",
        r"^SystemExit": "It ended the program, so the test did not run to its end",
    },
    out_of_memory=r"^MemoryError",
    end_of_input=r"^EOFError",
    pause=r"input\(.*",
    refused={
        r"^MemoryError": "using more memory than the limit",
        r"^PermissionError: .*?: '(.*)'": r"opening \1",
        r"^PermissionError: \[Errno 1\]": "making a system call that the sandbox does not allow",
        r"^OSError: \[Errno 27\]": "writing more to one file than the limit",
        r"^ModuleNotFoundError: No module named '(?:_?tkinter|msvcrt|winsound)'|^TclError": (
            "using a window, or a module of another system"
        ),
    },
)

_SYNTAX = {
    r"expected ':'": "A colon is missing at the end of this line.",
    r"expected an indented block": "The lines that belong to the statement above must be indented.",
    r"unexpected indent": "This line is indented, but the line above opens no block.",
    r"unindent does not match": "This line's indentation lines up with no block above it.",
    r"inconsistent use of tabs": "Tabs and spaces are mixed in the indentation. Use spaces alone.",
    r"'(.)' was never closed": r"The `\1` on this line is never closed.",
    r"unmatched '(.)'|closing parenthesis '(.)'": r"The `\1\2` on this line closes nothing.",
    r"unterminated .*string": "A string on this line has no closing quote.",
    r"Missing parentheses in call to '(\w+)'": r"`\1` needs parentheses: write \1(...).",
    r"invalid character '[“”‘’]'": "This line has a curly quote. Type a straight one in its place.",
    r"invalid (?:non-printable )?character .*(U\+\w+)": r"This line has a character (\1) that "
    "Python does not take, perhaps pasted from a document. Type the line again.",
    r"meant '=='": "A single `=` gives a value to a name. To compare, write `==`.",
    r"forgot a comma": "A comma, or an operator, seems to be missing on this line.",
    r"'(\w+)' (?:outside|not properly in) (\w+)": r"`\1` can only stand inside a \2.",
    r"^invalid syntax$": "Python cannot read this line. Look for a missing or a stray symbol.",
}


def syntax_error(output: str, files: Mapping[str, str]) -> BuildReport | None:
    """From what runtime/syntax.py printed. None if it printed something else."""
    told = re.search(r"^(.+):(\d+): (\w+): (.*)\n\Z", output, re.MULTILINE)
    if not told or told[1] not in files:
        return None
    place, text = Place(told[1], int(told[2])), told[4]
    plain = plain_words(_SYNTAX, text)
    quoted = files[place.file].split("\n")[place.line - 1 : place.line]
    output = told[0] + "".join(f"    {clipped(line)}\n" for line in quoted)
    return BuildReport(
        built=False, output=output, diagnostics=(Diagnostic(True, text, place, plain=plain),)
    )
