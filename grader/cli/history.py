"""`grader history`"""

from argparse import Namespace

from grader.cli.classes import chosen_folder
from grader.cli.console import say
from grader.record.grades import Grades
from grader.record.history import history_of
from grader.record.identity import Names
from grader.record.opening import opened
from grader.score.changes import standing
from grader.text import one_line


def run(arguments: Namespace) -> int:
    with opened(chosen_folder(arguments.reports)) as record:
        grades = Grades(record)
        key = Names(grades.students.values()).one(arguments.student, str(record.folder))
        student = grades.students[key]
        now = "removed" if grades.is_removed(student) else standing(grades.of[key].result)
        say(one_line(f"{student.label}: {now}"))
        for at, words in history_of(grades, key):
            say(f"  {at.astimezone():%Y-%m-%d %H:%M}  {one_line(words)}")
    return 0
