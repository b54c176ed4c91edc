"""A failed build names the line at fault, marked here with //!, and says why in plain words."""

import pytest
from build_examples import assignment, build, clang, mark, marker

from grader.model.recording import Place


def in_main(*lines):
    body = "".join(f"    {line}\n" for line in lines)
    return f"#include <stdio.h>\n\nint main(void) {{\n    int n = 0;\n{body}    return n;\n}}\n"


IN_C = {
    "semicolon after a call": ("semicolon", in_main('printf("a") //!', "", 'printf("b");')),
    "semicolon after a declaration": ("semicolon", in_main("int a = 1 //!", "/* b */", "int b;")),
    "semicolon after a name": ("semicolon", in_main("int a //!", "n = 2;")),
    "semicolon after a loop": ("semicolon", in_main("do {", "    n++;", "} while (n < 3) //!")),
    "semicolon after a prototype": ("semicolon", "int f(int a) //!\n\nint main(void) {\n}\n"),
    "semicolon after a struct": ("semicolon", "struct p {\n  int x;\n} //!\n\nint main(void) {}\n"),
    "closing brace": ("never closed", in_main("if (n) { //!", "    n++;", "n--;")),
    "closing brace of a function": (
        "never closed",
        "int f(void)//!\n{\n    return 1;\n\nint main(void)\n{\n    return f();\n}\n",
    ),
    "closing brace within": (
        "never closed",
        in_main("while (n) {", "    if (n) { //!", "        n++;", "}"),
    ),
    "opening brace": ("{ is missing", in_main("while (n) //!", "    n++;", "    n--;", "}")),
    "brace too many": ("has no {", in_main() + "} //!\n"),
    "parenthesis": (") is missing", in_main("if ((n > 1) { //!", "    n++;", "}")),
    "closing quote": ('no closing "', in_main('printf("a); //!', "n++;")),
    "comment": ("never closed with", in_main("/* count //!", "n++;")),
    "smart quotes": ("curly quote", in_main("printf(“a”); //!")),
    "non-breaking space": ("non-breaking space", in_main("int\u00a0b = 1; //!")),
    "dash": ("en dash", in_main("n = n \u2013 1; //!")),
    "misspelled name": ("Did you mean total", in_main("int total = 0;", "totl++; //!")),
    "variable named as a function": ("time is not declared", in_main("time = 1; //!")),
    "undefined function": ("never defined", "int f(void);\n" + in_main("n = f(); //!")),
    "misspelled library function": ("prinft", in_main('prinft("a"); //!')),
    "misspelled definition": (
        "misspelling",
        "int average(void);\n" + in_main("n = average();") + "int avrage(void) { //!\nreturn 1; }",
    ),
    "Main": ("named Main", "\nint Main(void) { //!\n    return 0;\n}\n"),
    "absent header": ("mine.h, which was not handed in", '\n#include "mine.h" //!\n' + in_main()),
    "too few arguments": ("fewer", "int f(int a, int b) { return a; }\n" + in_main("f(1); //!")),
    "after a habit": ("semicolon", "#include <conio.h>\n" + in_main("n = 1 //!", "getch();")),
    "after many warnings": ("semicolon", in_main(*["n == 1;"] * 2500, "n = 1 //!", "n++;")),
}
IN_CPP = {
    "semicolon after a class": ("semicolon", "class A {\n  int x;\n} //!\n\nint main() {}\n"),
    "semicolon after a declaration": ("semicolon", in_main("int a = 1 //!", "int b = a;")),
    "closing brace": ("never closed", "void f() { //!\n    f();\n\nint main() {\n    f();\n}\n"),
    "used before it is defined": ("before it is", in_main("swap(n); //!") + "void swap(int) {}\n"),
    "no namespace": ("std::vector", "#include <vector>\n" + in_main("vector<int> v; //!")),
    "private": ("private", "class A { int x; };\n" + in_main("A a;", "n = a.x; //!")),
    "no class before the name": (
        "Write A::get",
        "struct A { int get(); };\nint get() { return 1; } //!\n" + in_main("n = A().get();"),
    ),
    "other parameters": (
        "other parameters",
        "void f(int &n);\n" + in_main("f(n);") + "void f(int n) {} //!\n",
    ),
    "library's template": (
        "template of the library",
        "#include <set>\nstruct P { int x; };\n" + in_main("std::set<P> s;", "s.insert(P()); //!"),
    ),
}
CASES = [("gcc", "a.c", name, *case) for name, case in IN_C.items()]
CASES += [("g++", "a.cc", name, *case) for name, case in IN_CPP.items()]


@pytest.mark.parametrize("with_clang", [False, True], ids=["gcc", "clang"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case[0]} {case[2]}")
def test_the_first_error_is_at_the_line_at_fault(case, with_clang):
    compiler, file, _, words, text = case
    if with_clang:
        compiler = clang(compiler.replace("gcc", "clang").replace("g++", "clang++"))
    if compiler is None:
        pytest.skip("clang is not installed")
    report, _ = build(f"{compiler} {file}", text)
    first = report.diagnostics[0]
    line = text[: text.index("//!")].count("\n") + 1
    assert (report.built, first.is_error, first.place) == (False, True, Place(file, line)), first
    assert words in first.plain, first
    assert "warning" not in report.output


def test_the_student_gets_one_note_and_it_is_the_error():
    chosen = assignment(
        {"solution/a.c": in_main('puts("42");')}, files=["a.c"], solution="solution"
    )
    result = mark(marker(chosen), {"a.c": in_main("int unused;", "n == 1;", "n = 1", "n = m;")})
    assert (result.score, result.problem) == (0, "The code does not compile.")
    ((text, place),) = [(note.text, note.place) for note in result.notes]
    assert (text, place) == ("A semicolon (;) is missing at the end of this line.", Place("a.c", 7))
