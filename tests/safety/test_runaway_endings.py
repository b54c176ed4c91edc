"""Each way of not finishing has its own name, and what only wastes time costs nothing."""

import signal

import pytest
from engine_examples import HEADERS, ROUND, edited, line_of, mark, model, record, war_with

from grader.judge.endings import ending_finding
from grader.model.cases import Dialogue
from grader.sandbox.process import why_unconfined

SANDBOX = not why_unconfined()
LIMITS = {"cpu_seconds": 0.25, "memory_mb": 64}
CRASHES = {
    "*(volatile int *)0 = 1;": signal.SIGSEGV,
    "raise(SIGBUS);": signal.SIGBUS,
    "raise(SIGFPE);": signal.SIGFPE,  # not every processor traps a division by zero
    "raise(SIGILL);": signal.SIGILL,
    "raise(SIGTRAP);": signal.SIGTRAP,
    "abort();": signal.SIGABRT,
    "throw 1;": signal.SIGABRT,
    'for (int i = 0, f = open("f", O_WRONLY | O_CREAT, 0600); i < 99; i++) write(f, big, 99999);': (
        signal.SIGXFSZ
    ),
}
RUNAWAYS = {
    "for (;;) {}": "spinning",
    "for (;;) sleep(1);": "spinning",
    'for (;;) puts("again");': "flooding",
    'while (getchar() != 1) puts("Try again");': "looping-at-end-of-input",
    "while (getchar() != 1) {}": "looping-at-end-of-input",
    "while (read(0, big, 1) >= 0) {}": "waiting",
    "pthread_mutex_lock(&lock); pthread_mutex_lock(&lock);": "waiting",
    "raise(SIGSTOP);": "waiting",
    "for (int i = 0; i < 600; i++) memset(new char[1 << 20], 1, 1 << 20);": "out-of-memory",
    "new char[1L << 40];": "out-of-memory",
}
COUNTS = {
    "files": 'while (n < 99 && fopen(to_string(n).c_str(), "w")) n++;',
    "threads": "pthread_t t; while (n < 99 && !pthread_create(&t, 0, idle, 0) && ++n) "
    "pthread_join(t, 0);",
    "processes": "while (n < 3) { int c = fork(); if (!c) _exit(0); if (c < 0) break; n++; }",
}
PAUSES = """
    sleep(900); usleep(999999); system("sleep 900");
    this_thread::sleep_for(chrono::minutes(15));
    this_thread::sleep_until(chrono::steady_clock::now() + chrono::minutes(15));
    for (time_t from = time(0); time(0) < from + 900;) {}
    for (clock_t from = clock(); clock() - from < 900 * CLOCKS_PER_SEC;) {}
    for (auto to = chrono::steady_clock::now() + 900s; chrono::steady_clock::now() < to;) {}
"""
ONE_KEY = """
#include <termios.h>
bool one_key(string &answer) {
    termios usual, raw;
    tcgetattr(0, &usual);
    raw = usual;
    raw.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &raw);
    int key = getchar();
    if (key == '\\n') key = getchar();  // left over from the hand size
    tcsetattr(0, TCSANOW, &usual);
    answer = string(1, key);
    return key != EOF && key != 4;
}
"""

# One program that does whatever its first answer picks, so that it is built once.
STATEMENTS = [*CRASHES, *RUNAWAYS, *COUNTS.values(), "deeper(0);"]
MENU = f"""#include <iostream>
{HEADERS}using namespace std;
char big[99999]; pthread_mutex_t lock;
void *idle(void *) {{ return 0; }}
int deeper(int depth) {{ return deeper(depth + 1) + 1; }}
int main() {{
    int choice, n = 0;
    alarm(30);
    cout << "Which? "; cin >> choice; cout << "Last words" << endl;
    {"".join(f"if (choice == {i}) {{ {code} }}{chr(10)}" for i, code in enumerate(STATEMENTS))}
    cout << n;
}}
"""


def play_menu(kernel):
    cases = [Dialogue(code, (str(index),)) for index, code in enumerate(STATEMENTS)]
    # Once one case has run away the rest get little time, so those that need some come first.
    cases.sort(key=lambda case: (case.name in RUNAWAYS, "new char" not in case.name))
    cases.sort(key=lambda case: case.name in RUNAWAYS and RUNAWAYS[case.name] == "out-of-memory")
    hoarding = cases[-2:]
    recordings = [
        *record("war", MENU, cases[:-2], kernel, **LIMITS),
        *record("war", MENU, hoarding, kernel, **LIMITS),
    ]
    return {case.name: recording for case, recording in zip(cases, recordings, strict=True)}


@pytest.fixture(scope="module")
def played():
    return play_menu(SANDBOX)


@pytest.fixture(scope="module")
def played_unconfined():
    return play_menu(False)


@pytest.mark.parametrize("code", CRASHES)
def test_a_crash_names_its_signal_and_line(played, code):
    ending, finding = played[code].ending, ending_finding(played[code], "")
    assert (ending.kind, ending.code) == ("crashed", CRASHES[code])
    assert (finding.place.file, finding.place.line) == ("war.cc", line_of(MENU, code))
    assert "Last words" in finding.last_lines


def test_endless_recursion_names_its_line(played):
    assert played["deeper(0);"].ending.place.line == line_of(MENU, "int deeper")


@pytest.mark.parametrize("code", RUNAWAYS)
def test_a_runaway_is_named_with_its_last_lines(played, code):
    assert played[code].ending.kind == RUNAWAYS[code]
    assert {"Last words", "again", "Try again"} & {*ending_finding(played[code], "").last_lines}
    assert len(played[code].output) < 4096


@pytest.mark.skipif(not SANDBOX, reason=why_unconfined())
@pytest.mark.parametrize(
    ("what", "held", "free"), [("files", 32, 99), ("threads", 99, 99), ("processes", 0, 3)]
)
def test_the_sandbox_limits_how_many(played, played_unconfined, what, held, free):
    made = [int(each[COUNTS[what]].output.split()[-1]) for each in (played, played_unconfined)]
    assert made == [held, free]


def test_endings_are_recorded_alike_without_the_sandbox(played, played_unconfined):
    # The plain runner stops and continues a program itself, so it continues one that stops itself.
    for code in {*CRASHES, *RUNAWAYS} - {"raise(SIGSTOP);"}:
        confined, unconfined = played[code], played_unconfined[code]
        assert confined == unconfined, code


def test_too_much_output_is_a_flood_even_if_the_program_then_ends():
    text = '#include <stdio.h>\nint main() { printf("%1500d", 1); }'
    (recording,) = record("war", text, [Dialogue("", ())], SANDBOX, output_kb=1)
    assert recording.ending.kind == "flooding"


def test_global_arrays_that_do_not_fit_are_out_of_memory():
    text = "char huge[1900000000]; int main() { return huge[5]; }"
    (recording,) = record("war", text, [Dialogue("", ())], SANDBOX)
    assert recording.ending.kind == "out-of-memory"


def test_pauses_take_no_time():
    """Any one that did would run into the limits, in every round."""
    text = war_with(PAUSES, top="#include <chrono>\n#include <thread>\n")
    assert mark("war", text, kernel=SANDBOX).score == 100


@pytest.mark.parametrize("kernel", {SANDBOX, False})
def test_single_keys_are_answered(kernel):
    text = war_with("", top=ONE_KEY)
    text = edited(text, "cin >> answer) {\n        int letter", "one_key(answer)) {\nint letter")
    assert mark("war", text, kernel=kernel).score == 100


@pytest.mark.parametrize(
    "delay",
    [
        "for (long i = 0; i < 90000000000; i++);",
        "for (volatile int i = 0; i < 300000; ++i) { for (int j = 0; j < 300000; j++) { /**/ } }",
        "{ double waited = 0; while (waited < 9e10) waited = waited + 1; }",
        "for (int i = 0; i < 9000000; i++) {}",  # never too long at once, but too long in all
    ],
)
def test_a_delay_loop_is_never_silently_marked_down(delay):
    result = mark("war", war_with(delay), kernel=SANDBOX, cpu_seconds=0.1, total_cpu_seconds=0.3)
    assert (result.status, result.score) == ("graded", 100) or "raise" in result.reviews[-1].reason


@pytest.mark.parametrize(
    ("loop", "status"),
    [
        ("for (long i = 0; i < 90000000000; i++) {}", "review"),
        ("for (int i = 0; hand_size > 0; i++) {}", "graded"),
        ("for (int n = 5, sum = 0; n >= 0; n /= 10) sum += n % 10;", "graded"),
        ("while (!user.draw.empty());", "graded"),
    ],
)
def test_only_a_loop_that_would_end_is_taken_for_a_delay(loop, status):
    text = war_with(f"if (hand_size == 4) {loop}", "    play_game(user")
    result = mark("war", text, kernel=SANDBOX, **LIMITS)
    assert (result.status, result.score < 100) == (status, True)


def test_a_short_delay_in_each_round_costs_nothing():
    result = mark("war", war_with("for (int i = 0; i < 500000; i++);", ROUND), kernel=SANDBOX)
    assert (result.status, result.score) == ("graded", 100)


@pytest.mark.parametrize(
    "code",
    [
        "{ int i; for (i = 0; i < 600; i++) memset(malloc(1 << 20), 1, 1 << 20); }",
        "alarm(20); for (;;) {}",
        "*(volatile int *)0 = 1;",
    ],
)
def test_a_runaway_function_loses_its_own_part_only(code):
    start = "    while (dealt < 2"
    text = HEADERS + edited(model("cards"), start, f"{code}\n{start}")
    result = mark("cards", text, kernel=SANDBOX, **LIMITS)
    assert [part.score for part in result.parts.values()] == [30, 0, 35]


def doubling(times):
    steps = "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(times))
    return f"#define M0 1 +\n{steps}"


@pytest.mark.parametrize(
    ("text", "limits"),
    [
        (doubling(25) + "int main() { return M25 0; }", {"compile_memory_mb": 256}),
        (doubling(29) + "#if M29 0\n#endif\nint main() {}", {"compile_cpu_seconds": 1}),
        ("char large[100000000] = {1}; int main() {}", {}),
    ],
    ids=["memory", "time", "file size"],
)
def test_the_compiler_is_held_to_its_limits(text, limits):
    result = mark("war", text, kernel=SANDBOX, **limits)
    assert (result.score, "ran out of time or memory" in result.problem) == (0, True)
