"""`grader export student`"""

import io
import json
import re
import shutil

import pytest
import yaml
from delivery_tools import (
    GREETER,
    ROOT,
    hand_in,
    leaks,
    members,
    needs_ensurepip,
    run,
    unzip,
    write_greeter,
)

COURSE = """\
seed: 918273645
roster: private-roster.csv
limits: {cpu_seconds: 2}
late:
  due: 2027-02-05 23:59
  zone: UTC
  percent_per_day: 10
  extensions: {private-student: 2}
assignments:
  war:
    submissions: private-download.zip
    overrides: private-overrides.yaml
    out: private-reports
    weights: {deal: 10, play: 20, finish: 20}
    phrases: {player-wins: [the sun rises], computer-wins: [night falls]}
"""


def everything_in(archive):
    files = members(archive)
    (wheel,) = (data for name, data in files.items() if name.endswith(".whl"))
    return files | members(io.BytesIO(wheel))


@pytest.mark.parametrize("name", ["war", "cards", "pig"])
def test_it_holds_no_secret(cli, tmp_path, name):
    (tmp_path / "config.yaml").write_text(COURSE)
    cli(tmp_path, "export", "student", name)
    files = everything_in(tmp_path / f"{name}-student.zip")
    assert leaks(files) == []
    for secret in (b"918273645", b"private-", bytes(tmp_path), bytes(ROOT) + b"/"):
        assert [path for path, data in files.items() if secret in data] == []


@needs_ensurepip
def test_a_student_follows_its_instructions(cli, bare_env, tmp_path):
    (tmp_path / "config.yaml").write_text(COURSE)
    cli(tmp_path, "export", "student", "war", "--out", "give/out.zip")
    folder = unzip(tmp_path / "give/out.zip", tmp_path / "a student's home") / "war"
    options = yaml.safe_load((folder / "config.yaml").read_text())["assignments"]["war"]
    assert options["limits"] == {"cpu_seconds": 2}
    install, check = re.findall(r"```sh\n(.*?)```", (folder / "README.md").read_text(), re.S)
    run(install, folder, bare_env)
    (folder / "empty").mkdir()
    for where in ("", "empty"):
        assert "nothing to grade" in run(f"{check.strip()} {where}", folder, bare_env, exits=1)
    hand_in("war", "unreadable-wording", folder)  # which only the course's phrases can read
    assert "War: 50 / 50. Full marks." in run(check, folder, bare_env)
    assert "14 passed" in run("war/.venv/bin/python -m pytest war", folder.parent, bare_env)
    hand_in("war", "ace-high", folder)
    assert "grader replay higher-wins" in run(check, folder, bare_env, exits=1)


@pytest.mark.parametrize(
    ("name", "wrong", "rule"),
    [("cards", "ace-low", "compare-ace"), ("pig", "never-wins-exactly", "win")],
)
def test_the_unpacked_folder_checks_by_itself(cli, tmp_path, name, wrong, rule):
    cli(tmp_path, "export", "student", name)
    folder = unzip(tmp_path / f"{name}-student.zip", tmp_path) / name
    assert "Full marks" in cli(hand_in(name, "correct", folder), "check").stdout
    result = json.loads(cli(hand_in(name, wrong, folder), "check", "--json", exits=1).stdout)
    assert [each["id"] for each in result["rules"] if each["state"] != "held"] == [rule]


def test_only_what_the_spec_reaches_travels(cli, tmp_path):
    folder = shutil.copytree(ROOT / "specs/cards", tmp_path / "specs/own")
    shutil.copytree(ROOT / "reference", tmp_path / "reference")
    strays = [
        "notes.txt",
        "make_exam.py",
        "old/cards.c",
        "starter/cards.c~",
        "starter/.cards.c.swp",
    ]
    for name in [*strays, "data/words.txt"]:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text("# stray" if name in strays else "words")
    with (folder / "checks.py").open("a") as checks:
        checks.write('import pathlib\n(pathlib.Path(__file__).parent / "data/words.txt").stat()\n')
    cli(tmp_path, "export", "student", folder)
    files = members(tmp_path / "cards-student.zip")
    assert b"# stray" not in files.values()
    assert files["cards/.self-check/assignment/data/words.txt"] == b"words"

    with (folder / "checks.py").open("a") as checks:
        checks.write('(pathlib.Path(__file__).parent / ("notes" + ".txt")).stat()\n')
    said = cli(tmp_path, "export", "student", folder, exits=2).stderr
    assert "does not work apart from its folder" in said and "notes.txt" in said


@pytest.mark.parametrize(
    ("starter", "name", "text", "secret"),
    [
        ("solution", "", "", "the model solution"),
        (".", "", "", "the model solution"),
        ("given", "old/answer.txt", GREETER.replace("\n", "\r\n"), "the model solution"),
        ("given", "course.yaml", "seed: 7\n", "config.yaml"),
    ],
)
def test_a_secret_among_the_starter_files_is_refused(cli, tmp_path, starter, name, text, secret):
    folder = write_greeter(tmp_path / "greet", f"starter: {starter}\n")
    (tmp_path / "config.yaml").write_text("seed: 7\n")
    if name:
        (folder / starter / name).parent.mkdir(parents=True)
        (folder / starter / name).write_text(text)
    said = cli(tmp_path, "export", "student", "greet", exits=2).stderr
    assert f"would give students {secret}" in said
    assert not list(tmp_path.glob("*.zip"))


def test_the_starters_readme_and_a_strangers_file_are_kept(cli, tmp_path):
    folder = write_greeter(tmp_path / "greet", "starter: given\n")
    (folder / "given").mkdir()
    (folder / "given/README.md").write_text("The handout")
    cli(tmp_path, "export", "student", "greet")
    files = members(tmp_path / "greet-student.zip")
    assert files["greet/README.md"] == b"The handout"
    assert b"grader check" in files["greet/SELF-CHECK.md"]
    cli(tmp_path, "export", "student", "greet", "--out", "greet/spec.yaml", exits=2)
    assert (folder / "spec.yaml").read_text().startswith("name: greet")


def test_a_mistake_in_the_config_is_not_handed_on(cli, tmp_path):
    (tmp_path / "config.yaml").write_text("assignments: {war: {weights: {dael: 5}}}")
    assert "weights.dael" in cli(tmp_path, "export", "student", "war", exits=2).stderr
