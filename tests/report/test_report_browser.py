"""Both pages in a real browser."""

import shutil

import pytest
from msgspec.structs import replace
from report_examples import ACE_HIGH, HALVES, a_class, large_class, marked, nasty, not_run, result

from grader.model.findings import Note
from grader.model.pictures import Bar, BarChart
from grader.report.classpage import class_page
from grader.report.student import student_page

playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no browser: `chromium` is not on PATH")

ODD_PAGE = "students/a #1?%20é.html"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "students").mkdir()
    buggy = result("odd", {"higher-wins": ACE_HIGH}, name="Zoë Accent", page=ODD_PAGE)
    error = Note("A semicolon is missing.", "compiler")
    uncompiled = not_run("x", "No build.", compiler_output="error " * 200, notes=(error,))
    hostile = replace(nasty().result, page="javascript:alert(1)")
    chart = BarChart("Distances", "places", tuple(Bar(n, str(n)) for n in range(8)), 4)
    pages = {
        "index.html": class_page(a_class(*large_class(1999).submissions, buggy), [], [], 0),
        "nasty-class.html": class_page(a_class(hostile), [hostile.name], [hostile.name], 1),
        "nasty.html": student_page(nasty()),
        "uncompiled.html": student_page(marked(uncompiled, "// " + "x" * 500)),
        "buggy.html": student_page(marked(buggy, pictures=(HALVES, chart))),
        ODD_PAGE: student_page(marked(buggy)),
    }
    for name, text in pages.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser, site):
    """Opens a page. The test fails on a console message, a dialog or a request for anything."""
    page, trouble = browser.new_page(offline=True), []
    for event in ("console", "pageerror", "dialog"):
        page.on(event, trouble.append)
    requests = []
    page.on("request", requests.append)

    def open_page(name):
        page.goto((site / name).as_uri())
        return page

    yield open_page
    assert trouble == []
    assert all(r.url.startswith("file:") and r.resource_type == "document" for r in requests)
    page.close()


def column(page, number):
    """The text of the cells that a reader can see."""
    cells = page.locator(f"#students tbody tr > :nth-child({number})")
    return cells.evaluate_all("all => all.filter(c => c.offsetParent).map(c => c.textContent)")


def test_sorting_by_keyboard_puts_no_score_last(visit):
    page = visit("index.html")
    page.locator("button", has_text="Score").press("Enter")
    assert column(page, 2) == ["0"] * 150
    page.keyboard.press("Enter")
    page.click("#all")
    scores = column(page, 2)
    assert scores[-200:] == [""] * 200
    assert list(dict.fromkeys(scores)) == ["100", "92", "38", "0", ""]
    assert len(scores) == 2000


def test_names_sort_by_their_numbers(visit):
    page = visit("index.html")
    heading = page.locator("button", has_text="Student")
    heading.click()
    heading.click()
    assert [name.strip() for name in column(page, 1)[1:3]] == ["student-1998", "student-1997"]


def test_filters_combine(visit):
    page = visit("index.html")
    page.select_option("#rule", "ties")
    assert page.text_content("#count") == "200 of 2000"
    page.fill("#search", "student-199")
    assert [name.strip() for name in column(page, 1)] == ["student-1991"]
    page.select_option("#status", "review")
    assert column(page, 1) == []


def test_from_the_class_to_a_line_of_source_and_back(visit):
    page = visit("index.html")
    page.fill("#search", "ZOE")
    page.click("#students a:visible")
    assert "Zoë Accent" in page.text_content("h1")
    page.click("text=war.cc:5")
    assert page.text_content(":target").strip() == "int x = 26;"
    page.go_back()
    page.go_back()
    playwright.expect(page.locator("#count")).to_have_text("1 of 2000")


def test_only_the_instructor_sees_the_way_back_to_the_class(visit):
    page = visit("buggy.html")
    assert not page.locator("text=Back to the class").is_visible()
    page.goto(f"{page.url}#from-class")
    assert page.locator("text=Back to the class").is_visible()


def test_every_student_is_printed(visit):
    page = visit("index.html")
    page.emulate_media(media="print")
    assert len(column(page, 1)) == 2000


@pytest.mark.parametrize("name", ["buggy.html", "uncompiled.html"])
def test_print_opens_every_fold(visit, name):
    page = visit(name)
    folded = page.locator("details:not([open]) > :not(summary)").first
    assert not folded.evaluate("content => content.checkVisibility()")
    page.emulate_media(media="print")
    assert folded.evaluate("content => content.checkVisibility()")


def test_a_pictures_labels_can_be_read_on_a_phone(visit):
    page = visit("buggy.html")
    page.set_viewport_size({"width": 360, "height": 700})
    sizes = page.locator(".heat text, .bars small").evaluate_all(
        """labels => labels.map(label => parseFloat(getComputedStyle(label).fontSize)
            * (label.ownerSVGElement?.getScreenCTM().a ?? 1))"""
    )
    assert len(sizes) > 20
    assert min(sizes) >= 11


def test_earlier_lines_unfold_by_keyboard(visit):
    page = visit("buggy.html")
    first_round = page.locator("text=Round 1").first
    assert page.locator(".wrong").is_visible()
    assert not first_round.is_visible()
    page.locator(".transcript summary").press("Enter")
    assert first_round.is_visible()


@pytest.mark.parametrize("name", ["nasty.html", "nasty-class.html"])
def test_students_text_stays_text(visit, name):
    page = visit(name)
    text = page.text_content("html")
    assert "<img src=x onerror=alert(1)>\\x1b[2J\\u202e" in text
    assert not {"\x1b", "\u202e"} & set(text)
    assert page.locator("img, a[href^='javascript:']").count() == 0


@pytest.mark.parametrize(
    "name", ["buggy.html", "uncompiled.html", "nasty.html", "nasty-class.html"]
)
def test_nothing_sticks_out_on_a_phone(visit, name):
    page = visit(name)
    page.set_viewport_size({"width": 360, "height": 700})
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
