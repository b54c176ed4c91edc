"""What lies just outside an array is the machine's luck, so going there costs one rule."""

import pytest
from debugging_examples import lost, mark, marked_line, only_finding, program

from grader.errors import MachineError
from grader.pipeline.examination import Examination

# Whichever way the compiler lays them out, one array is followed by the other.
BESIDE = "int one[2], two[2], k = 2;\none[0] = two[0] = one[1] = two[1] = 0;\n"
OVERRUNS = {
    "a write": f"{BESIDE}one[k] = 5; two[k] = 5; /* here */\nsum += one[0] + two[0];",
    "a read beyond a variable size": (
        "int few[count], k;\nfor (k = 0; k < count; k++) few[k] = 0;\n"
        "for (k = 0; k <= count; k++) sum += few[k]; /* here */\n"
        "static int a[1] = {1}, b[1] = {1};\nk = 1; sum += a[k] + b[k];"
    ),
    "through a pointer": (
        f"{BESIDE}int *to = one, *also = two;\nto[k] = also[k] = 5; /* here */"
        "\nsum += one[0] + two[0];"
    ),
    "a word into a char": (
        'char a = 1, b = 1;\nsscanf("x", "%s", &a); a = 1; /* here */\nsum *= b;\n'
        'sscanf("x", "%s", &b);\nsum *= a;'
    ),
}


@pytest.mark.parametrize("name", OVERRUNS)
def test_it_costs_the_cheapest_rule_and_is_named_with_its_line(name):
    text = program(last=OVERRUNS[name])
    result = mark(text)
    assert (result.status, [*lost(result)]) == ("graded", ["one"])
    assert only_finding(result).place.line == marked_line(text)
    assert not [note for note in result.notes if note.kind == "sanitizer"]


def test_a_program_that_is_wrong_with_spare_room_too_loses_just_those_rules():
    text = program(last=OVERRUNS["a write"] + "if (count == 3) sum = 0;")
    assert [*lost(mark(text))] == ["three"]


def test_a_wrong_program_is_graded_where_the_sanitizers_cannot_start(monkeypatch):
    run = Examination.run

    def refusing(exam, cases, variant="usual"):
        if variant == "sanitized":
            raise MachineError("The program was built but could not start.")
        return run(exam, cases, variant)

    monkeypatch.setattr(Examination, "run", refusing)
    assert mark(program(last="int few[1] = {1}; sum += few[0];")).score == 0
