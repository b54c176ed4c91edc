"""Leaks and misuse of memory cost the memory rule, and no other."""

import pytest
from debugging_examples import lost, mark, marked_line, only_finding, program

NODE = "struct Node { Node *next; int value; };"
TWO_NODES = "Node *head = new Node{new Node{0, 0}, 0};"
LEAK = program(last="char *room = malloc(4); /* here */\nroom[0] = 0;")
FREED = program(
    top=NODE, last=f"{TWO_NODES}\nwhile (head) {{ delete head;\nhead = head->next; /* here */\n}}"
)
MISTAKES = {
    "leak": ("c", LEAK, "never freed"),
    "lost list": (
        "cc",
        program(top=NODE, last="Node *tail = new Node();\nnew Node{tail, 0}; /* here */"),
        "never freed",
    ),
    "use after free": ("cc", FREED, "reads memory that has already been freed"),
    "double free": (
        "c",
        program(last="char *room = malloc(4); free(room);\nfree(room); /* here */"),
        "frees memory that has already been freed",
    ),
    "delete for an array": (
        "cc",
        program(last="int *few = new int[3];\ndelete few; /* here */"),
        "does not match",
    ),
    "read past a local array": (
        "c",
        program(last="int few[3] = {0};\nfor (int k = 0; k <= 3; k++) sum += few[k]; /* here */"),
        "out of range",
    ),
    "write that damages the heap": (
        "c",
        program(
            last="char *room = malloc(4);\nmemset(room, 1, 40); /* here */\n"
            "free(room); free(malloc(5000));"
        ),
        "writes outside an array",
    ),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_charged_there_alone_with_its_line(name):
    suffix, text, words = MISTAKES[name]
    result = mark(text, suffix, memory=True)
    assert (result.status, [*lost(result)]) == ("graded", ["sound"])
    finding = only_finding(result)
    assert words in finding.message and finding.place.line == marked_line(text)
    assert not [note for note in result.notes if note.kind == "sanitizer"]


def test_a_leak_is_found_without_the_sandbox():
    assert only_finding(mark(LEAK, memory=True, kernel=False)).place.line == marked_line(LEAK)


def test_what_is_still_reachable_or_the_librarys_own_is_no_leak():
    last = """kept = malloc(8); *kept = malloc(4); fopen("notes.txt", "w");
        free(realloc(strdup("a"), 99));
        char *in_use[2] = {malloc(4)};
        printf("Sum %d\\nLargest %d\\n", sum, largest); exit(in_use[1] != NULL);"""
    assert not lost(mark(program(top="void **kept;", last=last), memory=True))


def test_without_the_rule_a_leak_costs_nothing():
    assert not lost(mark(LEAK))


def test_a_wrong_result_does_not_cost_the_rule_and_an_empty_program_does_not_earn_it():
    assert mark(program(last="sum++;"), memory=True).score == 10
    assert mark("int main(void) { return 0; }", memory=True).score == 0


def test_a_hidden_case_stays_hidden():
    text = program(last="int few[3] = {0};\nif (sum < 0) few[count + 1] = sum; /* here */")
    result = mark(text, memory=True)
    assert only_finding(result).place.line == marked_line(text)
    assert only_finding(result).evidence is None and "314" not in repr(result)


def test_sanitizers_in_the_command_give_notes_and_cost_nothing():
    result = mark(LEAK, more="build: {command: gcc -fsanitize=address main.c}\n")
    assert not lost(result)
    assert [note.place.line for note in result.notes if "freed" in note.text] == [marked_line(LEAK)]


def test_freed_memory_holds_the_same_in_every_run():
    text = program(last="int *room = malloc(16);\nfree(room);\nsum += room[2];")
    seen = {lost(mark(text, kernel=kernel))["one"].got for kernel in (True, True, False)}
    assert len(seen) == 1
