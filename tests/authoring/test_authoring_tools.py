"""`grader new`, `record` and `schema`."""

import json
import re
import sys
import time

import pexpect
import psutil
import pytest
from authoring_examples import ROOT, tree

from grader.authoring.editing import add_script
from grader.authoring.scaffold import write_assignment
from grader.authoring.schema import schema
from grader.config.assignment import Assignment
from grader.errors import UsageError
from grader.model.spec import Script

TOP = "# Caf\xe9\nname: a\nfiles: [a.c]\nbuild: {command: gcc a.c}\nparts:\n  p:\n"
BLOCK = "    r:\n      points: 1  # why\n      text: T\n"


@pytest.mark.parametrize("options", [(), ("--functions",), ("--language", "c++")])
def test_a_new_assignment_passes_as_it_stands(cli, tmp_path, options):
    cli(tmp_path, "new", "week 3", *options)
    assert "week-3: the checks hold (bugs: 3" in cli(tmp_path, "verify", "week 3").stdout
    first = (tmp_path / "week 3/spec.yaml").read_text().splitlines()[0]
    assert (tmp_path / "week 3" / first.partition("$schema=")[2]).read_bytes() == schema("spec")


@pytest.mark.parametrize("name", ["variants.yaml", "solution"])
def test_new_overwrites_nothing(cli, tmp_path, name):
    (tmp_path / name).write_text("mine")
    assert name in cli(tmp_path, "new", ".", exits=2).stderr
    assert tree(tmp_path) == {tmp_path / name: b"mine"}


@pytest.mark.parametrize("file", ["spec", "config"])
def test_the_schemas_are_current_and_describe_every_key(file):
    kept = ROOT / f"docs/schemas/{file}.schema.json"
    assert kept.read_bytes() == schema(file), f"run `grader schema {file} > {kept}`"
    whole = json.loads(schema(file))
    for model in [whole, *whole["definitions"].values()]:
        bare = [key for key, value in model["properties"].items() if "description" not in value]
        assert not bare, "describe these in grader/authoring/descriptions.yaml"
    assert whole["properties"]["limits"]["$ref"] == "#/definitions/Limits"
    assert "memory_mb" in whole["definitions"]["Limits"]["properties"]


@pytest.mark.parametrize(
    ("encoding", "newline"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\n")],
)
@pytest.mark.parametrize(
    "rule",
    [
        BLOCK,
        BLOCK.rstrip(),
        BLOCK + "\n    # next\n    s: {points: 1, text: U}\n",
        BLOCK.replace("T\n", ">\n        Long\n        text\n\n# end\n"),
        BLOCK + "      scripts:  # none yet\n",
        BLOCK + "      scripts: []\n",
        BLOCK + "      scripts: {answers: [1]}\n",
        BLOCK + "      scripts: [{answers: [1]},]  # one\n",
        BLOCK + "      scripts:\n      - answers:\n        - 1  # one\n      compare: exact\n",
        BLOCK + "      scripts:\n        - {answers: [1]}  # one\n\n# end\n",
        "    r: {points: 1, text: T}  # short\n",
    ],
)
def test_adding_a_script_keeps_comments_and_encoding(tmp_path, rule, encoding, newline):
    path, before = tmp_path / "spec.yaml", (TOP + rule).replace("\n", newline)
    path.write_bytes(before.encode(encoding))
    script = Script(
        ("5", "", " a, b", "no", "#x: 'y\"\\", "null", "é\t", "007"), 3, ("-k", "a b"), hidden=True
    )
    add_script(path, "r", script)
    assert Assignment(tmp_path).spec.rules["r"].scripts[-1] == script
    after = path.read_bytes().decode(encoding)
    assert re.findall(r"# \w+", after) == re.findall(r"# \w+", before)
    assert after.count("\n") == after.count(newline)


def test_adding_a_script_to_a_new_assignment_adds_one_line(tmp_path):
    write_assignment(tmp_path, "dialogue")
    before = (tmp_path / "spec.yaml").read_text().splitlines()
    add_script(tmp_path / "spec.yaml", "negative", Script(("-7", "x")))
    after = (tmp_path / "spec.yaml").read_text().splitlines()
    after.remove("        - {answers: [-7, x]}")
    assert after == before


def test_a_script_on_one_line_keeps_its_braces(tmp_path):
    path = tmp_path / "spec.yaml"
    rule = "{points: 1, text: R., scripts: [{answers: [1]}]}"
    path.write_text(f"name: hw\nfiles: [a.c]\nsolution: s\nparts: {{p: {{r: {rule}}}}}\n")
    add_script(path, "r", Script(("2",)))
    assert "[{answers: [1]}, {answers: [2]}]" in path.read_text()


def test_a_rule_shared_by_an_alias_is_left_alone(tmp_path):
    path, text = tmp_path / "spec.yaml", TOP + "    r: &r {points: 1, text: T}\n    s: *r\n"
    path.write_text(text)
    with pytest.raises(UsageError, match=r"- \{answers: \[1\]\}"):
        add_script(path, "s", Script(("1",)))
    assert path.read_text() == text


@pytest.mark.parametrize(("key", "added"), [("d", [Script(("-7",))]), ("c", [])])
def test_recording_on_a_terminal(tmp_path, key, added):
    write_assignment(tmp_path, "dialogue")
    words = ["-m", "grader", "record", str(tmp_path), "negative"]
    with pexpect.spawn(sys.executable, words, timeout=120) as session:
        session.expect_exact("Number (0 to stop): ")
        session.sendline("-7")
        session.expect_exact("-7 is odd.\r\nNumber (0 to stop): ")
        # Python misses a signal that lands in the instant before it blocks on a read.
        while psutil.Process(session.pid).status() == psutil.STATUS_RUNNING:
            time.sleep(0.01)
        session.sendcontrol(key)
        session.expect(pexpect.EOF)
    assert list(Assignment(tmp_path).spec.rules["negative"].scripts[1:]) == added
    assert (tmp_path / "transcripts.json").exists() == bool(added)


def test_recording_rolls_the_dice_of_grading(cli, tmp_path):
    write_assignment(tmp_path, "dialogue")
    (tmp_path / "solution/main.c").write_text((ROOT / "reference/pig/pig.c").read_text())
    shown = cli(tmp_path, "record", ".", "--seed", 9, stdin="6\nr\nh\nunread\n").stdout
    stored = json.loads((tmp_path / "transcripts.json").read_text())["transcripts"]
    (stored,) = [each for each in stored if each["script"] == "script 3 of total"]
    assert [turn.get("typed") for turn in stored["turns"]] == ["6", "r", "h", None]
    assert stored["turns"][2]["printed"][0] == "You roll a 6. At stake: 6."
    assert "You roll a 6. At stake: 6." in shown
    assert "no rule 'totl'" in cli(tmp_path, "record", ".", "totl", exits=2).stderr
