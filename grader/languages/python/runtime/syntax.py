"""Compiles each named file without running it, and prints the first error."""

import sys


def main() -> None:
    for name in sys.argv[1:]:
        with open(name, encoding="utf-8") as file:
            text = file.read()
        try:
            compile(text, name, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError, OverflowError) as error:
            message = getattr(error, "msg", None) or "the code is nested too deeply to be read"
            line = max(1, getattr(error, "lineno", None) or 1)
            sys.exit(f"{name}:{line}: {type(error).__name__}: {' '.join(message.split())}")
