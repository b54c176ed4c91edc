"""What a program or a compiler can make the grader read. FUZZ_EXAMPLES=50000 fuzzes for longer."""

import contextlib
import os
import struct

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.judge.vocabulary import Vocabulary
from grader.languages.c.diagnostics import diagnostics, shortened
from grader.languages.c.traces import TraceReader, addresses_in
from grader.languages.tools import machine_trouble
from grader.model.cases import Dialogue
from grader.model.recording import Ending, Place, Recording, Returned, Step
from grader.run.case_memory import CaseMemory
from grader.text import screen_lines

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "100")),
)
VOCABULARY = Vocabulary({"you win": "won", "you": "player", "computer's": "computer", "♠": "suit"})


def mixtures(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=3), max_size=14).map("".join)


TRACES = st.tuples(
    st.sampled_from(["!crash", "!memory", "!heap-buffer-overflow", "!loop", "shuffled", "!"]),
    mixtures("11", "reads", "0x7f", "٣", "²"),
    st.sampled_from(["0", "7", "-1", "9" * 30]),
    mixtures("1a ", "ff ", "; "),
).map("\t".join)
PRINTED = mixtures(
    *("\x1b[1;31m", "\x1b]0;", "\x07", "\x1b", "\r\n", "\r", "\n", " ", "\ufe0e", "\ufe0f"),
    *("You", "win", "computer’s", "compuetr's", "♠", "10", "İ", "'"),
)
COMPILED = mixtures(
    *("a.c", "./a.c", "b.h", ":", ":12:", "3:", " error: ", " warning: ", "\n", "ccAb12Cd.o"),
    *("a.c:7:1: error: x\n", "a.c: In function 'f':\n", "9" * 5000),
)
RETURNED = st.builds(
    Returned,
    st.none() | st.integers(-(2**63), 2**63 - 1) | st.binary(max_size=5),
    st.lists(st.binary(max_size=5), max_size=3).map(tuple),
)


@seeded
@given(st.lists(TRACES, max_size=30))
def test_any_events_give_a_storable_recording_and_harmless_addresses(events):
    recording = Recording((Step(""),), Ending("exited"), tuple(events))
    read = TraceReader({0x1A: Place("a.c", 1)}, {"a.c": "int a;"}, (), tuple).read(recording)
    assert read.events == tuple(event for event in events if not event.startswith("!"))
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(read), type=Recording) == read
    assert all(0 <= address < 2**64 for address in addresses_in([recording]))


@contextlib.contextmanager
def memory_holding(results, size, count, event_bytes=0):
    with contextlib.closing(CaseMemory()) as memory:
        memory.post(Dialogue("", ()), b"")
        os.pwrite(memory.descriptor, results, len(memory.image()))
        os.pwrite(memory.descriptor, struct.pack("=6I", 1, event_bytes, 0, 0, size, count), 28)
        yield memory


@seeded
@given(st.lists(RETURNED, max_size=5))
def test_results_come_off_the_case_memory_as_they_went_on(results):
    data = b"".join(map(msgspec.msgpack.encode, results))
    with memory_holding(data, len(data), len(results)) as memory:
        assert memory.returned() == tuple(results)


@seeded
@given(
    st.lists(st.sampled_from([b"\x92", b"\x90", b"\xdd", b"\xc6", b"\xff" * 4]) | st.binary()),
    st.integers(0, 200),
    st.integers(0, 3) | st.just(2**32 - 1),
    st.integers(0, 2**32 - 1),
    st.none() | st.integers(0, 40),
)
def test_a_scribbled_or_shrunken_memory_is_read_safely(pieces, size, count, event_bytes, cut_to):
    with memory_holding(b"".join(pieces), size, count, event_bytes) as memory:
        if cut_to is not None:
            os.ftruncate(memory.descriptor, cut_to)
        assert len(memory.returned()) <= memory.progress().results + 1
        assert sum(map(len, memory.events())) <= 16 << 10


def test_deep_nesting_in_the_case_memory_is_no_result():
    data = b"\x93\x01\x90" + b"\x91" * 100_000
    with memory_holding(data, len(data), 1) as memory:
        assert memory.returned() == ()


@seeded
@given(COMPILED)
def test_diagnostics_are_of_the_students_files_and_bounded(output):
    for found in diagnostics(output, ["a.c"]):
        assert found.place.file == "a.c" and found.text in output and len(found.text) <= 300
    assert len(shortened(output)) < 6100
    assert machine_trouble(1, output) == ""
    assert machine_trouble(1, output + "\nld: final link failed: No space left on device")


@seeded
@given(COMPILED, st.integers(1, 99999))
def test_an_error_is_found_whatever_came_before(noise, line):
    *_, last = diagnostics(f"{noise}\na.c:{line}:5: error: no\n", ["a.c"])
    assert (last.is_error, last.text, last.place) == (True, "no", Place("a.c", line))


@seeded
@given(PRINTED)
def test_a_line_is_read_alike_with_or_without_colour(output):
    lines = screen_lines(output)
    assert not {"\x1b", "\r", "\x07", "\0"} & {*"".join(lines)}
    assert screen_lines("\x1b[0m" + output) == lines == screen_lines("\n".join(lines))


@seeded
@given(PRINTED)
def test_words_lie_in_order_and_miss_no_letter(output):
    for line in screen_lines(output):
        at = 0
        for word in VOCABULARY.words(line):
            assert at <= word.start < word.end and word.text == line[word.start : word.end]
            assert not any(map(str.isalnum, line[at : word.start]))
            at = word.end
        assert not any(map(str.isalnum, line[at:]))
