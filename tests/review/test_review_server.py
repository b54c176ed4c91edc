"""The server of `grader review`, through its forms: who may use it, and two people at once."""

import html
import re
import shutil
import zipfile
from pathlib import Path

import pytest
import site_downloads as sites
from record.small_course import RIGHT, RUDE

from grader.cli import main
from grader.review.desk import Desk
from grader.review.server import application

SCREENS = ["", "students", "mistakes", "remarks", "log"]


class Person:
    """Fills in forms as a browser would, from the page that they last opened."""

    def __init__(self, folder, name="first marker", desk=None):
        self.desk = desk or Desk(Path(folder))
        self.client = application(self.desk, "secret", name).test_client()

    def open(self, screen):
        if screen.isdigit():
            with self.desk.reading() as grades:
                everyone = grades.students.values()
                (screen,) = (f"student/{s.id}" for s in everyone if s.submission.site_id == screen)
        response = self.client.get(f"/secret/{screen}")
        assert response.status_code == 200
        self.page = response.text
        return self

    def send(self, action, nth=0, status=303, **typed):
        form = re.findall(rf'<form [^>]*do/{action}".*?</form>', self.page, re.S)[nth]
        fields = {}
        for name, value in re.findall(
            r'<input type="hidden" name="(.*?)" value="(.*?)"', form, re.S
        ):
            fields.setdefault(name, []).append(html.unescape(value))
        response = self.client.post(f"/secret/do/{action}", data=fields | typed)
        assert response.status_code == status, response.text
        self.desk.finish()
        return response.text


def outcome(course, student):
    return course.outcomes("site_id")[student]


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("/secret/", {"Host": "127.0.0.1:8000"}, 200),
        ("/secret/", {"Host": "localhost:9999", "Origin": "http://localhost:9999"}, 200),
        ("/", {}, 403),
        ("/secreT/", {}, 403),
        ("/é/", {}, 403),
        ("/secret/", {"Host": "elsewhere.example"}, 403),
        ("/secret/", {"Host": "localhost.example"}, 403),
        ("/secret/", {"Origin": "http://elsewhere.example"}, 403),
        ("/secret/", {"Origin": "http://localhost:1"}, 403),
        ("/secret/", {"Origin": "null"}, 403),
    ],
)
def test_it_answers_only_its_own_address(course, path, headers, status):
    client = Person(course.reports).client
    response = client.get(path, headers=headers)
    assert response.status_code == status
    assert ("Ahoy" in response.text) == (status == 200)
    posted = client.post(f"{path}do/define_remark", headers=headers, data={"text": "Tidy."})
    assert posted.status_code == (303 if status == 200 else 403)


def test_students_text_stays_text(course):
    nasty = '<img src=x onerror="alert(1)">'
    files = {"twice.c": f"// </div>{nasty}\nint main( {{ {nasty}"}
    course.grade(course.hand_in("more.zip", {f"{nasty}_9_1_twice.c": files["twice.c"]}))
    person = Person(course.reports)
    person.open("9").send("adjust", comment=f"</textarea>{nasty}")
    for screen in [*SCREENS, "9"]:
        page = person.open(screen).page
        assert "<img" not in page and not re.search(r"(src|href)=\"(https?:)?//", page)
    assert "&lt;img" in page


def test_each_question_has_its_control(course):
    person = Person(course.reports)
    person.open("").send("choose_work", nth=1, origin="old.zip/twice.c")
    person.open("").send("set_days_late", days="2")
    person.open("").send("set_score", points="0")
    person.open("").send("answer_wording", meaning="farewell")
    assert "No questions" in person.open("").page
    expected = {"1003": "60.00", "1004": "0.00", "1005": "40.00", "1006": "80.00", "1007": "0.00"}
    assert expected.items() <= course.filled().items()
    course.grade("all.zip")
    assert "Changed" not in course.said
    person.open("").send("undo")
    assert outcome(course, "1003") == ("review", 60)


def test_one_action_reaches_everyone_with_a_cause(course):
    person = Person(course.reports).open("mistakes")
    assert "+10 to give" in person.send("define_remark", points="10", text="Close.", status=409)
    person.send("define_remark", points="+10", text="Close to doubling.")
    assert [outcome(course, each)[1] for each in ("1001", "1002", "1003", "1004")] == [
        50,
        50,
        60,
        10,
    ]
    person.open("mistakes").send("undo")
    assert outcome(course, "1001") == ("graded", 40)


@pytest.mark.parametrize(("answer", "score"), [({"apply": "yes"}, 63), ({}, 60)])
def test_a_decision_waits_when_new_work_comes(course, answer, score):
    person = Person(course.reports).open("1001")
    person.send("adjust", points="3")
    course.grade(course.hand_in("more.zip", sites.canvas({"Adds Two": RUDE})))
    assert "Newer work" in person.send("adjust", points="5", status=409)
    assert outcome(course, "1001") == ("review", 60)
    person.open("").send("answer_held_back", **answer)
    assert outcome(course, "1001") == ("graded", score)


def test_a_mark_reaches_the_whole_team_and_no_one_else(with_rubric):
    rows = [f"Participant {n},Member {n},Submitted,Team A,,100\n" for n in (1, 2)]
    heading = "Identifier,Full name,Status,Group,Grade,Maximum Grade\n"
    with_rubric.write("teams.csv", "".join([heading, *rows]))
    work = {"Team A_3_assignsubmission_file/twice.c": RIGHT["twice.c"]}
    with_rubric.grade(with_rubric.hand_in("teams.zip", work), "--roster", "teams.csv")
    Person(with_rubric.reports).open("1").send("mark_the_rest")
    assert [outcome(with_rubric, each)[1] for each in ("1", "2", "1006")] == [110, 110, 100]


def test_an_earlier_version_can_be_graded_instead(course):
    course.grade(course.hand_in("more.zip", sites.canvas({"Adds Two": RIGHT})))
    person = Person(course.reports).open("1001")
    person.send("choose_work", version=re.search(r"Grade version (\w+)", person.page)[1])
    course.grade("more.zip")
    assert outcome(course, "1001") == ("graded", 40)


@pytest.mark.parametrize("typed", ["11", "-1", "nan", "inf", "eight"])
def test_a_mark_must_fit(with_rubric, typed):
    Person(with_rubric.reports).open("1001").send("mark", points=typed, status=409)
    assert outcome(with_rubric, "1001") == ("review", 40)


def test_the_overrides_file_keeps_working_and_is_not_rewritten(course):
    course.write("mine.yaml", "1001: {adjust: -1, comment: From the file.}  # mine\n")
    course.grade("--overrides", "mine.yaml")
    Person(course.reports).open("1001").send("adjust", points="3", comment="From the browser.")
    course.grade("all.zip")
    assert outcome(course, "1001") == ("graded", 42)
    assert "From the file. From the browser." in course.page("twoadds_1001")
    assert Path("mine.yaml").read_text().endswith("# mine\n")


@pytest.mark.parametrize("on_a_copy", [False, True], ids=["at once", "on two copies"])
def test_two_markers_lose_nothing_and_see_their_conflict(course, on_a_copy):
    first = Person(course.reports)
    copy = shutil.copytree(course.reports, "copy")
    second = Person(copy, "second marker", None if on_a_copy else first.desk)
    first.open("1001"), second.open("1001")
    first.send("adjust", points="3", comment="Nearly.")
    second.send("adjust", points="5", comment="Almost.")
    second.open("1002").send("comment_on_line", file="twice.c", line="5", text="Multiply here.")
    second.open("").send("answer_wording", meaning="greeting")
    if on_a_copy:
        course.run("merge", course.reports, copy)
        assert "Took 4 new decisions" in course.said and "twoadds_1001" in course.said
        course.run("merge", course.reports, copy)
        assert "Took 0 new decisions" in course.said
    assert outcome(course, "1001") == ("review", 45) and outcome(course, "1003") == ("graded", 100)
    assert "Nearly. Almost." in course.page("twoadds_1001")
    assert "Multiply here." in course.page("addsalso_1002")
    choices = re.findall(r'name="decision" value="(.*?)"[^>]*>(.*?) <', first.open("").page)
    assert [words for _, words in choices] == [
        "first marker: adjusted by +3",
        "second marker: adjusted by +5",
    ]
    first.send("pick", decision=choices[0][0])
    assert outcome(course, "1001") == ("graded", 43)


def test_two_markers_are_not_sent_to_the_same_student(with_rubric):
    app = application(Desk(with_rubric.reports), "secret", "marker")
    first, second = (
        app.test_client().get("/secret/next/start", follow_redirects=True) for _ in "12"
    )
    assert first.request.path != second.request.path


def test_wording_is_answered_for_a_scripted_assignment_too(course):
    def parity(even, odd):
        body = f'int n; scanf("%d", &n); puts(n % 2 ? "{odd}" : "{even}");'
        return f"#include <stdio.h>\nint main(void) {{ {body} return 0; }}\n"

    scripts = ", ".join(f"{{answers: [{n}]}}" for n in range(1, 7))
    rule = f"tells: {{points: 10, text: It tells., scripts: [{scripts}]}}"
    spec = f"name: parity\nfiles: [p.c]\nsolution: model\nparts: {{all: {{{rule}}}}}"
    course.write("parity/spec.yaml", spec)
    course.write("parity/model/p.c", parity("It is even.", "It is odd."))
    course.write("parity-class/own-words/p.c", parity("Numero pari.", "Numero dispari."))
    course.write("parity-class/right/p.c", parity("It is even.", "It is odd."))
    course.reports = Path("reports/parity")
    course.grade("parity-class", assignment="parity")
    assert course.outcomes()["own-words"][0] == "review"
    person = Person(course.reports)
    for _ in range(2):
        proposal = re.search(r'name="meaning" value="(.*?)" data-key="y"', person.open("").page)
        person.send("answer_wording", meaning=proposal[1])
    assert course.outcomes() == {"own-words": ("graded", 10), "right": ("graded", 10)}
    assert main(["export", "student", "parity", "--out", "check.zip"]) == 0
    with zipfile.ZipFile("check.zip") as export:
        assert "pari" in export.read("parity/config.yaml").decode().partition("phrases")[2]
