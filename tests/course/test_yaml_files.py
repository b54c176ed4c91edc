from datetime import datetime, timedelta, timezone
from typing import Annotated, Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Meta, field

from grader.errors import UsageError
from grader.model.spec import Limits, Rule, Section
from grader.yamlfile import read_yaml


class Model(Section):
    title: str = "untitled"
    answers: tuple[str, ...] = ()
    parts: dict[str, dict[str, Rule]] = field(default_factory=dict)
    limits: Limits = Limits()
    seed: int | None = None
    strict: bool = False
    wording: Literal["free", "exact"] = "free"
    due: datetime | None = None
    weight: Annotated[float, Meta(ge=0, le=100)] | dict[str, float] = 0
    score: Annotated[float, Meta(extra={"refuse": (r"^\+", "use `adjust`.")})] | None = None
    comment: Annotated[str, Meta(extra={"refuse": ("#", "put it in quotes.")})] = ""


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "config.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_yaml(path, Model)

    return read


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("", {}),
        ("# only a comment\n---\n", {}),
        ("limits:\nanswers:\ntitle:\nparts:\nseed: ~", {}),
        (
            "answers: [5, y, no, on, 23:59, 007, 1.50, null]",
            {"answers": ("5", "y", "no", "on", "23:59", "007", "1.50", "null")},
        ),
        ("answers: yes", {"answers": ("yes",)}),
        ("answers: 'a, b'", {"answers": ("a, b",)}),
        ("title: 2026-10-30", {"title": "2026-10-30"}),
        ("title: “War”\nanswers: [‘y’]", {"title": "War", "answers": ("y",)}),
        ("seed: 010", {"seed": 10}),
        ("limits:\n\tfiles: 3", {"limits": Limits(files=3)}),
        ("limits:\n\xa0\xa0files:\xa03", {"limits": Limits(files=3)}),
        ("seed: '7'", {"seed": 7}),
        ("strict: Yes\nwording: Exact", {"strict": True, "wording": "exact"}),
        ("weight: 1e1", {"weight": 10}),
        ("weight: {007: 1, no: 2}", {"weight": {"007": 1, "no": 2}}),
        ("due: 2026-10-30 11:59 PM", {"due": datetime(2026, 10, 30, 23, 59)}),
        ("due: 2026/1/3 12:05am", {"due": datetime(2026, 1, 3, 0, 5)}),
        (
            "due: 2026-10-30T23:59:00-04:00",
            {"due": datetime(2026, 10, 30, 23, 59, tzinfo=timezone(timedelta(hours=-4)))},
        ),
        ("weight: 1e-6\nseed: +1_000", {"weight": 1e-6, "seed": 1000}),
        ("title: Lab #3\nanswers: y # typed", {"title": "Lab #3", "answers": ("y",)}),
        ("comment: 'See #3'\nscore: 3 # +3", {"comment": "See #3", "score": 3}),
        (
            "parts:\n p:\n  a: &a {points: 1, text: t}\n  b: {<<: *a, points: 2}",
            {"parts": {"p": {"a": Rule(1, "t"), "b": Rule(2, "t")}}},
        ),
    ],
)
def test_gives_the_value_that_was_meant(read, text, meant):
    assert read(text) == Model(**meant)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_reads_what_windows_saves(read, encoding):
    assert read("title: Café\r\nseed: 3\r\n".encode(encoding)) == Model(title="Café", seed=3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "parts:\n  deal:\n    fair:\n      text: t\n      points: many",
            "line 5: parts.deal.fair.points: expected a number, found 'many'",
        ),
        ("parts:\n  deal:\n    fair: {text: t}", "line 3: parts.deal.fair.points: this key is mis"),
        ("limits:\n  memory: 3", "line 2: limits.memory: unknown key. Did you mean `memory_mb`?"),
        ("Seed: 3", "Did you mean `seed`?"),
        ("zzz: 3", "The keys here are: title, answers"),
        ("seed: 1\ntitle: a\nseed: 2", "line 3: seed: this key is already on line 1"),
        ("limits:\n  files: 3\n\tfile_kb: 3", "line 3: there is a tab"),
        ("limits: {files:\xa03}", "there is a no-break space"),
        ("answers: [“a, b”]", "line 1: answers[1]: curly quotes"),
        ("title: “Part 1: War”", "curly quotes do not quote"),
        ("title: Part 1: War", "line 1: this is not YAML"),
        ('title: "C:\\work\\Users"', "backslash"),
        ("title: 'open\nseed: 1\n", "line 1: this quote is never closed"),
        ("answers: [a, b\nseed: 1\n", "line 1: this bracket is never closed"),
        ("title: a\nseed:1\nstrict: no", "line 2: expected `key: value`"),
        ("limits:\n  files:3", "space after the colon"),
        ("answers:\n- a\n- Continue?: y", "line 3: answers[2]: expected text, found `key: value`"),
        ("answers: 5, y, n", "[first, second]"),
        ("title: *bold*", "straight quotes"),
        ("title: !!python/name:os.system", "cannot start with `!`"),
        ("seed: 1.5", "expected a whole number"),
        ("seed: yes", "expected a whole number"),
        ("weight: 101", "a number of at most 100"),
        ("weight: 1,5", "decimals with a point"),
        ("weight: 10%", "Leave the unit out"),
        ("weight: {a: 1e999}", "weight.a: expected a number"),
        ("wording: loose", "expected `free` or `exact`"),
        ("due: 01/02/2026 10:00", "such as 2026-10-30 23:59"),
        ("due: Oct 30, 11:59pm", "Write the year first"),
        ("due: 10/30/26 23:59", "Write the year first"),
        ("due: 2026-10-30 23:59 CST", "Leave the zone's name out"),
        ("score: +3", "line 1: score: use `adjust`."),
        ("score: '+3'", "line 1: score: use `adjust`."),
        ("seed: 1\ncomment: See item #3", "line 2: comment: put it in quotes."),
        ("comment: #3 is wrong", "line 1: comment: put it in quotes."),
        ("weight: -1", "expected a number of at least 0, found '-1'"),
        ("due: 2026-02-30 10:00", "such as 2026-10-30 23:59"),
        ("- a", "expected a section"),
        ("seed: 1\n---\nseed: 2", "line 3: a second document"),
        ("seed: 1\ntitle: a\x07", "line 2: there is a control character"),
        ("answers: &a [*a]", "answers[1]: expected text, found a list"),
        ("{\\rtf1\\ansi seed: 1}", "plain text"),
        pytest.param("answers: " + "[" * 100_000, "nested too deeply", id="deep"),
        pytest.param("#" * 2_000_001, "2 MB at most", id="huge"),
    ],
)
def test_names_the_mistake(read, text, message):
    with pytest.raises(UsageError, match=r"config\.yaml") as raised:
        read(text)
    assert message in str(raised.value)


@pytest.mark.parametrize(
    "typed",
    [
        "2026-10-30",
        "2026.10.30 23:59",
        "2026-10-30 24:00",
        "2026-10-30 midnight",
        "10/30/2026 11:59 p.m.",
        "30/10/2026 23:59",
        "30.10.2026 23.59",
        "30-Oct-2026 23:59",
        "Oct 30, 2026 11:59pm",
        "Oct. 30 2026 2359",
        "October 30th, 2026 at 11:59 PM",
        "Friday, 30 October 2026, 11:59\u202fPM",
        "Fri 30 Oct 2026 23h59",
        "Freitag, 30. Oktober 2026, 23:59",
        "vendredi 30 octobre 2026, 23:59",
        "viernes, 30 de octubre de 2026, 23:59",
        "sexta-feira, 30 out. 2026, 23:59",
    ],
)
def test_a_date_as_people_type_it(read, typed):
    assert read(f"due: {typed}").due == datetime(2026, 10, 30, 23, 59)


def test_dates_whose_order_or_zone_could_be_turned_round(read):
    assert read("due: 03.04.2026 5pm").due == datetime(2026, 4, 3, 17)
    assert read("due: 2026-03-04 noon UTC-4").due == datetime(2026, 3, 4, 16, tzinfo=timezone.utc)


def test_refuses_an_alias_bomb(read, monkeypatch):
    monkeypatch.setattr("grader.yamlfile.reading.MAX_VALUES", 1000)
    scripts = f"[&s {{answers: [{'y, ' * 99}]}}, {'*s, ' * 99}]"
    with pytest.raises(UsageError, match="too many values"):
        read(f"parts: {{p: {{a: {{points: 1, text: t, scripts: {scripts}}}}}}}")


def test_names_a_file_that_is_not_there(tmp_path):
    with pytest.raises(UsageError, match=r"gone\.yaml: cannot be read"):
        read_yaml(tmp_path / "gone.yaml", Model)


PIECES = ["limits", "parts", "due", "answers", "weight", "<<", "&a ", "*a", ": ", "- ", "? ", "1"]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from([*PIECES, *"\n\n  \t[]{},'\"“!|>%#\x85"]), max_size=14))
def test_any_text_is_read_or_refused_with_its_line(tmp_path_factory, pieces):
    path = tmp_path_factory.getbasetemp() / "any.yaml"
    path.write_text("".join(pieces), encoding="utf-8")
    try:
        assert isinstance(read_yaml(path, Model), Model)
    except UsageError as error:
        assert ", line " in str(error)
