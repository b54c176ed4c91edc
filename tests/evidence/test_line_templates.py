from grader.judge.templates import NUMBER, Field, LineReader, Sightings

READER = LineReader()


def sightings(**printed):
    return Sightings({name: READER.lines(text.split("\n")) for name, text in printed.items()})


def test_lines_that_differ_in_numbers_case_and_spacing_share_a_template():
    first, second = READER.lines(["Hai 5 carte, -1.5 punti.", "", "HAI  12 carte ,0 punti ."])
    assert first.template == second.template
    assert [slot.text for slot in first.slots] == ["5", "-1.5"]


def test_a_dash_between_numbers_is_no_minus_sign():
    assert [slot.text for slot in READER.read("Score 5-3").slots] == ["5", "3"]


def test_a_printed_brace_cannot_pass_for_a_slot():
    assert READER.read("{number}").template != READER.read("7").template


def test_an_assignment_adds_its_own_kinds_of_slot():
    line = LineReader({"time": r"\d+:\d\d", "number": NUMBER}).read("3 left at 10:45")
    assert line.template == "{number} left at {time}"


def test_a_template_is_found_by_the_situations_that_show_it():
    seen = sightings(a="Go\nOdd\nWow", b="Go\nEven", c="Go\nOdd")
    assert seen.exactly_in("ac") == ["odd"]
    assert seen.only_in("ac") == ["odd", "wow"]
    assert seen.exactly_in(seen.situations) == ["go"]


def test_a_slot_is_found_by_the_value_that_it_follows():
    seen = sightings(a="2 of 2\nN 1\nN 2", b="3 of 7\nN 1\nN 7")
    assert seen.following({"a": "2", "b": "7"}) == {
        Field("{number} of {number}", 1): {"a", "b"},
        Field("n {number}", 0, repeat=1): {"a", "b"},
    }
