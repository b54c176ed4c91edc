"""Two small assignments for the intake tests."""

from grader.model.submission import Wanted

CODE = '#include "stack.h"\nint main() { return 0; }\n'
OTHER = '#include "stack.h"\nint main() { return 1; }\n'
STARTER = {"card.h": "struct Card;\n", "card.cc": '#include "card.h"\n', "stack.h": "struct S;\n"}
WAR = Wanted(("war.cc",), (), STARTER)

C_CODE = '#include "cards.h"\nvoid shuffle(void) {}\n'
C_STARTER = {"cards.h": "void shuffle(void);\n", "cards_test.c": "int main(void) {}\n"}
CARDS = Wanted(("cards.c",), ("cards.h",), C_STARTER)


def texts(submission):
    return {file.name: file.text for file in submission.files}


def students(intake):
    return [each.student for each in intake.submissions]
