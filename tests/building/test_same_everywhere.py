"""First-year code as it is really written builds and runs alike under each compiler."""

import os
import shutil
import subprocess

import pytest
from build_examples import assignment, build, clang, mark, marker

STDIO = "#include <stdio.h>\n"
READ = 'int n; scanf("%d", &n);'
PRINT = 'printf("%d\\n", 2 * n);'
STRICT = "-Wall -Wextra -Werror -ansi -pedantic"


def program(body=READ + PRINT, top=STDIO, head="int main(void)", end="return 0;"):
    return f"{top}\n{head} {{\n{body}\n{end}\n}}\n"


# Each is typed 21 and prints 42. gcc 12 on x86 builds them all.
MESSY_C = {
    "char holds EOF": program("char c; int n = 18; while ((c = getchar()) != EOF) n++;" + PRINT),
    "no headers": program("char *s = malloc(9); srand(time(0)); free(s);" + READ + PRINT, top=""),
    "undeclared atof": program('char s[9]; scanf("%s", s); int n = atof(s);' + PRINT),
    "own bool": program(top=STDIO + "typedef enum { false, true } bool;"),
    "pointer mismatch": program('int n; long *p = &n; char *q = 7; scanf("%d", p);' + PRINT),
    "implicit int": program(READ + "show(n);", head="main()") + f"show(n) {{ {PRINT} return; }}",
    "empty prototype": program(READ + "f(n);", STDIO + "void f();") + f"void f(int n) {{{PRINT}}}",
    "void function below": program(READ + "show(n);") + f"void show(int n) {{ {PRINT} }}",
    "gets": program("char s[9]; gets(s); int n = atoi(s);" + PRINT),
    "void main": program(READ + PRINT + "return;", head="void main()", end=""),
    "the library's names": program(
        READ + 'n *= strcmp("a", s) * round(n);' + PRINT,
        STDIO + 'char s[] = "a";\nint close, fork = 1;\n'
        "double round(double x) { return 1; }\n"
        "int strcmp(const char *a, const char *b) { return *a == *b; }",
    ),
    "sqrt with no -lm": program(READ + "n = sqrt(n * n);" + PRINT, STDIO + "#include <math.h>"),
    "no fused multiply": program(
        READ + "double x = 0.1, y = 10; n += x * y - 1 != 0;" + PRINT,
    ),
}
MESSY_CPP = {
    "missing return": program(READ + "show(n);", STDIO + f"int show(int n) {{ {PRINT} }}"),
    "narrowing": program("double d = 0; int a[] = {d, 0.5}; register int r;" + READ + PRINT),
    "zeroed array of variable size": program(READ + "int a[n] = {0}; n += a[20];" + PRINT),
    "main with no type": program(head="main()"),
}
# Each builds only on Windows or a Mac. The word is in the note that the student gets.
HABITS_IN_C = {
    "conio.h": program(
        "clrscr(); getch();" + READ + PRINT + "getch();", STDIO + "#include <conio.h>"
    ),
    "Windows.h": program(
        "SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), 2); Sleep(9); gotoxy(1, 1);"
        + READ
        + PRINT,
        STDIO + "#include <Windows.h>\nvoid gotoxy(int x, int y) { COORD c = {x, y}; }",
    ),
    "scanf_s": program('char c; int n; scanf_s("%c%d", &c, 1, &n); n += 10 * (c - 48);' + PRINT),
    "itoa": program(READ + "char s[9]; puts(strrev(itoa(n + 3, s, 10)));"),
    "getch": program("int n = 10 * (getch() - 48); n += _getch() - 48;" + PRINT),
    "stdbool.h": program("bool done = false; int most = INT_MAX;" + READ + PRINT),
    "getline": program(
        "int n = getline(1);" + PRINT, STDIO + f"int getline(int a) {{{READ} return n;}}"
    ),
    "y1": program(READ + "n += y1;" + PRINT, STDIO + "#include <math.h>\nint y1;"),
    "SIZE": program(
        "int b[SIZE] = {0};" + READ + PRINT, STDIO + "const int SIZE = 3;\nint a[SIZE];"
    ),
    "Stdio.h": program(top="#include <Stdio.h>"),
}
HABITS_IN_CPP = {
    "void main": program(READ + PRINT + "return;", head="void main()", end=""),
    "stdafx.h": program(top='#include "stdafx.h"', head="int _tmain(int argc, _TCHAR* argv[])"),
    "cmath": program(READ + "n = sqrt(n * n);" + PRINT),
    "gets": program('char s[9]; gets(s); int n; sscanf(s, "%d", &n);' + PRINT),
}


@pytest.fixture(params=["gcc", "clang"])
def command(request):
    def named(file, flags=""):
        name = "gcc" if file.endswith(".c") else "g++"
        if request.param == "clang":
            name = clang("clang" if name == "gcc" else "clang++")
        return f"{name} {flags} {file}" if name else pytest.skip("clang is not installed")

    return named


def assert_doubles(report, recording):
    assert report.built, report.output
    assert (recording.output.split(), recording.ending.clean) == (["42"], True)


@pytest.mark.parametrize("name", MESSY_C | MESSY_CPP)
def test_what_gcc_12_only_warns_of_runs_alike(name, command):
    text = (MESSY_C | MESSY_CPP)[name]
    report, recording = build(command("a.c" if name in MESSY_C else "a.cc"), text)
    assert_doubles(report, recording)
    assert report.habits == ()


@pytest.mark.parametrize("name", HABITS_IN_C | HABITS_IN_CPP)
def test_a_habit_from_elsewhere_builds_and_is_named(name, command):
    text = (HABITS_IN_C | HABITS_IN_CPP)[name]
    report, recording = build(command("a.c" if name in HABITS_IN_C else "a.cc"), text)
    assert_doubles(report, recording)
    assert any(name in habit.plain for habit in report.habits), report.habits


def test_a_header_that_is_only_included_on_windows_is_no_habit(command):
    text = program(top=STDIO + "#ifdef _WIN32\n#include <windows.h>\n#endif")
    assert build(command("a.c"), text)[0].habits == ()


def test_a_division_by_zero_stops_the_program_on_every_processor(command):
    _, recording = build(command("a.c"), program(READ + "\nn = 1 / (n - 21);\n" + PRINT))
    ending = recording.ending
    assert (ending.kind, ending.code, ending.place.line) == ("crashed", 8, 5)


def test_what_the_command_names_wins(command):
    text = program('char c = -1; printf("%d %ld", c, __STDC_VERSION__);')
    assert build(command("a.c"), text)[1].output == "-1 201710"
    assert build(command("a.c", "-funsigned-char -std=c99"), text)[1].output == "255 199901"


def test_main_needs_no_return_in_c89(command):
    assert_doubles(*build(command("a.c", "-ansi"), program(end="")))


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        (program(head="int main()").rstrip(), True),
        (program("int m, n; if (getchar()) m = 1; n = m * 21; n = n;" + PRINT), True),
        (program("char c; int n = 18; while ((c = getchar()) != EOF) n++;" + PRINT), True),
        (program("int unused;" + READ + PRINT), False),
        (program(READ + "int m = n; n = m;" + PRINT), False),
        (program(READ + "n = abs(n);" + PRINT), False),
        (program(READ + PRINT + " // doubled"), False),
    ],
    ids=["empty list", "clang's own", "EOF", "unused", "mixed", "undeclared", "comment"],
)
def test_the_strict_flags_give_one_verdict(text, passes, command):
    report, recording = build(command("a.c"), text, strict=STRICT)
    assert_doubles(report, recording)
    assert (report.strict_errors is None) == passes, report.output


def test_werror_in_the_command_refuses_only_what_gcc_12_would(command):
    strict = command("a.c", STRICT)
    assert_doubles(*build(strict, program(head="int main()")))
    report, _ = build(strict, program("int unused;" + READ + PRINT))
    assert not report.built
    assert "flags make this warning an error" in report.diagnostics[0].plain


def test_the_graders_own_flags_add_no_error():
    """gcc warns of this only when it fills variables."""
    loop = "for (i = 0; i < 2; i++) { int c; if (n % 7 == i) c++; r = c; }"
    text = program(f'int i, n, r; scanf("%d", &n); {loop} (void)r; {PRINT}')
    assert_doubles(*build(f"gcc {STRICT} a.c", text))


def test_a_sanitizer_in_the_command_does_no_harm():
    assert_doubles(*build("gcc -g -fsanitize=address,undefined a.c -o a", program()))


@pytest.mark.parametrize(("deduction", "score"), [(None, 100), (5, 95)])
def test_a_habit_costs_the_courses_deduction_if_it_has_one(deduction, score):
    chosen = assignment({"solution/a.c": program()}, files=["a.c"], solution="solution")
    result = mark(marker(chosen, strict_deduction=deduction), {"a.c": HABITS_IN_C["conio.h"]})
    assert (result.status, result.score) == ("graded", score)
    assert any("conio.h" in note.text and note.place.line == 2 for note in result.notes)


def test_a_compiler_that_needs_its_own_libraries_works(tmp_path, monkeypatch):
    """As after `module load`: a script outside /usr, and a library that only a variable finds."""
    (tmp_path / "gcc/bin").mkdir(parents=True)
    (tmp_path / "libraries").mkdir()
    script = tmp_path / "gcc/bin/cc-of-the-cluster"
    script.write_text(f'#!/bin/sh\n[ -n "$LD_LIBRARY_PATH" ] && exec {shutil.which("gcc")} "$@"\n')
    script.chmod(0o755)
    making = ["gcc", "-shared", "-xc", "-", "-o", tmp_path / "libraries/libtwice.so"]
    subprocess.run(making, input=b"int twice(int n) { return 2 * n; }", check=True)
    monkeypatch.setenv("PATH", f"{script.parent}:{os.environ['PATH']}")
    for name in ("LD_LIBRARY_PATH", "LIBRARY_PATH"):
        monkeypatch.setenv(name, str(tmp_path / "libraries"))
    text = program(READ + 'printf("%d", twice(n));', STDIO + "int twice(int);")
    assert_doubles(*build(f"{script.name} a.c -ltwice", text))


def test_libcxx_builds_code_written_for_gcc():
    compiler = clang("clang++")
    trial = [compiler, "-stdlib=libc++", "-E", "-xc++", "-"]
    if (
        not compiler
        or subprocess.run(trial, input=b"#include <new>", capture_output=True).returncode
    ):
        pytest.skip("clang with libc++ is not installed")
    text = program(
        "int n; cin >> n; cout << 2 * n;", "#include <bits/stdc++.h>\nusing namespace std;"
    )
    report, recording = build(f"{compiler} -stdlib=libc++ a.cc", text)
    assert_doubles(report, recording)
    assert report.habits == ()
