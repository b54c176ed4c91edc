"""Ordinary programs do in the sandbox what they do outside it, under either runner."""

import pytest
from engine_examples import own_program
from msgspec.structs import replace

from grader.model.cases import Dialogue
from grader.sandbox.process import why_unconfined

pytestmark = pytest.mark.skipif(bool(why_unconfined()), reason=why_unconfined())

TOP = r"""
#include <chrono>
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <locale>
#include <thread>
#include <vector>
#include <pwd.h>
#include <unistd.h>
extern "C" void grader_observe(const char *, const void *);
using namespace std;
void note(const char *text) { grader_observe(text, __builtin_return_address(0)); }
"""
# What each does, the case that it is given, and what it then prints.
HABITS = {
    "arguments": (
        "for (int i = 0; i < argc; i++) cout << argv[i] << '|';",
        {"args": ("two words", "é")},
        "./program|arguments|two words|é|",
    ),
    "piped": (
        "int c, n = 0; while ((c = getchar()) != EOF) n += c == 4; cout << n << isatty(0);",
        {"stdin": b"\x04" * 70_000},
        "700000",
    ),
    "piped-again": ("string s; cin >> s; cout << s;", {"stdin": b"end"}, "end"),
    "data": ('ifstream in("in/data.txt"); string s; in >> s; cout << s;', {}, "given"),
    "tmpfile": (
        'FILE *f = tmpfile(); fputs("7", f); rewind(f); putchar(getc(f));',
        {},
        "7",
    ),
    "slash-tmp": (
        '{ ofstream("/tmp/grader-habit") << 8; } cout << ifstream("/tmp/grader-habit").rdbuf()'
        ' << remove("/tmp/grader-habit");',
        {},
        "80",
    ),
    "environment": (
        'cout << getenv("USER") << !getenv("HOME") << !getenv("PATH")'
        " << getpwuid(getuid())->pw_name;",
        {},
        "student00student",
    ),
    "locale": ('setlocale(LC_ALL, ""); wcout << L"♠";', {}, "♠"),
    "named-locale": ('locale::global(locale("pt_BR.UTF-8")); printf("%.1f", 0.5);', {}, "0.5"),
    "dev-stdin": (
        'ifstream in("/dev/stdin"); int n; cout << "N? " << flush; in >> n; cout << 2 * n;',
        {"answers": ("21",)},
        "N? 42",
    ),
    "piped-dev-stdin": ('cout << ifstream("/dev/stdin").rdbuf();', {"stdin": b"a\nb"}, "a\nb"),
    "threads": (
        "for (int i = 0; i < 600; i++) thread([] {}).join();"
        "vector<thread> all; for (int i = 0; i < 200; i++) all.emplace_back([] {});"
        'for (auto &each : all) each.join(); cout << "joined";',
        {},
        "joined",
    ),
    "unflushed": (
        'ios::sync_with_stdio(false); cin.tie(nullptr); int n; cout << "N? "; cin >> n; cout << n;',
        {"answers": ("5",)},
        "N? 5",
    ),
    "byte-by-byte": (
        "char c; for (int n = 0; n < 2; n += c == 10) { read(0, &c, 1); write(1, &c, 1); }",
        {"answers": ("ab", "cd")},
        "ab\ncd\n",
    ),
    "errors": ('cerr << "trace"; cout << "result";', {"separate_errors": True}, "result"),
    "writes": ('ofstream("out.bin") << char(0) << char(200);', {"writes": ("out.bin", "no")}, ""),
    "stray-bytes": ('cout << "a\\x81";', {}, "a\ufffd"),
    "observed": (
        'note("a"); cout << "é?"; note("b"); int n; cin >> n; cout << "xy"; note("c");',
        {"answers": ("1",)},
        "é?xy",
    ),
}


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    branches = [f'if (which == "{name}") {{ {code} }}' for name, (code, _, _) in HABITS.items()]
    text = "\n".join([TOP, "int main(int argc, char **argv) { string which = argv[1];", *branches])
    cases = [
        Dialogue(name, **{"answers": (), **given, "args": (name, *given.get("args", ()))})
        for name, (_, given, _) in HABITS.items()
    ]
    found = []
    for kernel in (True, False):
        folder = tmp_path_factory.mktemp("habits")
        data = {"in/data.txt": "given"}
        with own_program(folder, {"main.cc": text + "\n}"}, kernel=kernel, data=data) as built:
            found.append(dict(zip(HABITS, built.run(cases), strict=True)))
    return found


def without_callers(recording):
    """They are addresses, and each runner has had a build of its own."""
    seen = tuple(replace(each, caller=0) for each in recording.observations)
    return replace(recording, observations=seen)


@pytest.mark.parametrize("name", HABITS)
def test_it_works_and_both_runners_record_it_alike(recorded, name):
    forked, plain = (each[name] for each in recorded)
    assert (forked.output, forked.ending.clean, forked.refusals) == (HABITS[name][2], True, ())
    assert without_callers(plain) == without_callers(forked)


def test_a_prompt_that_is_never_flushed_still_comes_before_its_answer(recorded):
    recording = recorded[0]["unflushed"]
    assert (recording.steps[0].output, recording.unsynced) == ("N? ", True)


def test_what_is_not_printed_comes_back_too(recorded):
    forked = recorded[0]
    assert forked["errors"].errors == "trace"
    assert forked["writes"].files == (("out.bin", b"\0\xc8"),)
    assert forked["stray-bytes"].steps[0].raw == b"a\x81"


def test_observations_say_how_much_had_been_printed(recorded):
    seen = [(each.text, each.step, each.offset) for each in recorded[0]["observed"].observations]
    assert seen == [("a", 0, 0), ("b", 0, 2), ("c", 1, 2)]
