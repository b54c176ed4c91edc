"""An autograder for students' programs. Assignments are written against `grader.api`."""

__version__ = "0.1.0"
