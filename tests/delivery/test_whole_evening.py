"""From a course site's download to the filled-in gradebook, through the command line."""

import csv
import io

import pytest
import site_downloads as sites
from delivery_tools import members, outcomes, results, source

RIGHT, WRONG = source("war", "correct"), source("war", "ace-high")
PHRASES = "    phrases: {player-wins: [the sun rises], computer-wins: [night falls]}\n"
LATE = "late: {{due: {due}, zone: America/Los_Angeles, percent_per_day: 10, {more}}}\n"

MESSY = sites.messy_hand_ins("war.cc", RIGHT)
UNGRADABLE = sites.ungradable_hand_ins("war.cc", RIGHT)
HAND_INS = {
    **MESSY,
    **{name: sent for name, (sent, _) in UNGRADABLE.items()},
    "Same Name": {"war.cc": RIGHT},
    "Same Name#2": {"war.cc": WRONG},
    "Two Attempts": [{"war.cc": RIGHT}, {"war.cc": WRONG}],
    "Two Candidates": {"war.cc": RIGHT, "hw.zip": sites.zipped({"war.cc": WRONG})},
}
EXPECTED = {
    **dict.fromkeys(MESSY, ("graded", 100)),
    **dict.fromkeys(UNGRADABLE, ("missing", 0)),
    "Same Name": ("graded", 100),
    "Same Name#2": ("graded", 92),
    "Two Attempts": ("graded", 92),
    "Two Candidates": ("review", 100),
}


@pytest.fixture
def grade(cli, tmp_path):
    """Grades a download with these lines in config.yaml. One seed, so that tests share runs."""

    def run(download, *words, config="", exits=0):
        (tmp_path / "config.yaml").write_text(f"seed: 1\n{config}")
        sites.write_zip(tmp_path / "download.zip", download)
        return cli(tmp_path, "grade", "download.zip", *words, exits=exits)

    return run


@pytest.fixture
def reports(tmp_path):
    return tmp_path / "reports/war"


def by_name(reports, names):
    graded = results(reports)
    assert len(graded) == len(names)
    found = {}
    for number, name in enumerate(names, sites.FIRST_ID):
        (found[name],) = (each for student, each in graded.items() if str(number) in student)
    return found


@pytest.mark.parametrize("site", sites.SITES)
def test_each_sites_download_gets_the_right_scores(grade, reports, site):
    said = grade(sites.SITES[site](HAND_INS)).stdout
    assert f"Read as {site}: {len(HAND_INS)} students." in said
    graded = by_name(reports, HAND_INS)
    assert {name: (r["status"], r["score"]) for name, r in graded.items()} == EXPECTED
    for name, (_, cause) in UNGRADABLE.items():
        assert cause in graded[name]["problem"]
    assert "War.cpp" in (reports / graded["Other Spelling"]["page"]).read_text()


@pytest.mark.parametrize(
    ("download", "sheet", "heading"),
    [
        (sites.canvas, sites.canvas_sheet, "Homework 2 (42)"),
        (sites.moodle, sites.moodle_sheet, "Grade"),
    ],
)
def test_the_sheet_changes_in_grade_cells_alone(
    cli, grade, tmp_path, reports, download, sheet, heading
):
    original = sheet([*HAND_INS, "No Show"])
    (tmp_path / "sheet.csv").write_text(original, encoding="utf-8")
    grade(download(HAND_INS), "--roster", "sheet.csv")
    assert outcomes(reports, "site_id")[str(sites.FIRST_ID + len(HAND_INS))] == ("missing", 0)
    said = cli(tmp_path, "gradebook", reports, "sheet.csv").stdout
    assert "in review" in said and "Candidates" in said and "Show" in said

    rows = list(csv.reader(io.StringIO(original)))
    first = next(i for i, row in enumerate(rows) if str(sites.FIRST_ID) in ",".join(row))
    for row, name in zip(rows[first:], HAND_INS, strict=False):
        status, score = EXPECTED[name]
        row[rows[0].index(heading)] = f"{score / 2:.2f}" if status == "graded" else ""
    filled = (tmp_path / "sheet-filled.csv").read_text(encoding="utf-8")
    assert list(csv.reader(io.StringIO(filled))) == rows
    assert filled.replace(",50.00", ",").replace(",46.00", ",") == original.replace(",50.00", ",")
    assert (tmp_path / "sheet.csv").read_text(encoding="utf-8") == original


@pytest.mark.parametrize("download", [sites.blackboard, sites.brightspace, sites.gradescope])
def test_lateness_comes_from_the_sites_own_times(grade, reports, download):
    """All were handed in on 5 February at 18:01."""
    names = ["Two Days", "One More Day", "Own Due Time"]
    more = "extensions: {One More Day: 1, Own Due Time: 2027-02-05 18:01}"
    late = LATE.format(due="2027-02-04 18:00", more=more)
    grade(download({name: {"war.cc": RIGHT} for name in names}), config=late)
    assert [each["score"] for each in by_name(reports, names).values()] == [80, 90, 100]


def test_a_canvas_late_mark_waits_for_the_instructor(grade, tmp_path, reports):
    download = sites.canvas({"Marked Late": {"war.cc": RIGHT}}, late=["Marked Late"])
    grade(download)
    assert outcomes(reports, "site_id") == {"1001": ("graded", 100)}
    late = LATE.format(due="2027-02-04 23:59", more="")
    assert "100/100 -> 100/100 (review)" in grade(download, config=late).stdout
    (tmp_path / "overrides.yaml").write_text("1001: {days_late: 3}")
    grade(download, "--overrides", "overrides.yaml", config=late)
    assert outcomes(reports, "site_id") == {"1001": ("graded", 70)}


def test_overrides_last_until_the_work_changes(grade, tmp_path, reports):
    config = "assignments: {war: {overrides: overrides.yaml}}\n"
    text = "Ace High: {parts: {play: 30}, comment: See me about the ace.}\n"
    download = sites.moodle({"Ace High": {"war.cc": WRONG}})
    grade(download)
    (tmp_path / "overrides.yaml").write_text(text)
    assert "92/100 -> 95/100: override" in grade(download, config=config).stdout
    assert "Changed since" not in grade(download, "--no-cache", config=config).stdout
    (result,) = results(reports).values()
    assert result["score"] == 95
    assert "See me about the ace." in (reports / result["page"]).read_text()

    said = grade(sites.moodle({"Ace High": {"war.cc": RIGHT}}), config=config).stdout
    assert "95/100 -> 100/100 (review): new submission" in said
    assert "older submission" in results(reports)["Ace High_1001"]["reviews"][0]["reason"]
    assert (tmp_path / "overrides.yaml").read_text() == text


def test_an_override_for_nobody_stops_the_run(grade, tmp_path, reports):
    (tmp_path / "overrides.yaml").write_text("Ace Hihg: {score: 5}")
    download = sites.moodle({"Ace High": {"war.cc": WRONG}})
    said = grade(download, "--overrides", "overrides.yaml", exits=2).stderr
    assert "overrides.yaml" in said and "Ace Hihg" in said
    assert not (reports / "results.json").exists()


def test_phrases_settle_a_review_and_the_page_is_then_handed_back(cli, grade, tmp_path, reports):
    unreadable = source("war", "unreadable-wording")
    download = sites.moodle({"Own Words": {"war.cc": unreadable}, "Ace High": {"war.cc": WRONG}})
    assert "To review: Own Words_1001" in grade(download).stdout
    assert "Left out, in review:\n  Own Words_1001" in cli(tmp_path, "bundle", reports).stdout
    assert len(members(tmp_path / "war-feedback.zip")) == 1

    said = grade(download, config=f"assignments:\n  war:\n{PHRASES}").stdout
    assert "Own Words_1001: 92/100 (review) -> 100/100" in said
    cli(tmp_path, "bundle", reports)
    pages = members(tmp_path / "war-feedback.zip")
    page = pages["Ace High_1002_assignsubmission_file_feedback.html"]
    assert len(pages) == 2 and b"Ace is lowest" in page and b"Own Words" not in page
