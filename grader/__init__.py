"""An autograder for C and C++ programs. Assignments are written against `grader.api`."""

__version__ = "0.1.0"
