"""An autograder for C, C++, Python and Java programs. Assignments are written against `grader.api`."""

__version__ = "0.1.0"
