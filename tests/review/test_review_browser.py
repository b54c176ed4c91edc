"""The real command in a real browser, by keyboard alone."""

import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no browser: `chromium` is not on PATH")
expect = playwright.expect
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def page():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM).new_page()


@contextmanager
def served(page):
    """The server is killed at the end, with no chance to tidy up."""
    command = [sys.executable, "-m", "grader", "review", "--no-open", "--name", "a marker"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address, asked = server.stdout.readline().split()[-1], []
            page.on("request", lambda request: asked.append(request.url))
            page.goto(address)
            yield
            assert all(each.startswith(address) for each in asked)
        finally:
            server.kill()


def press(page, *keys):
    """A list is text to type."""
    for key in keys:
        page.keyboard.type(key[0]) if isinstance(key, list) else page.keyboard.press(key)
        page.wait_for_selector("body:not([aria-busy=true])")
    expect(page.locator("#problem")).to_be_hidden()


def test_an_evening_by_keyboard_outlasts_a_kill(with_rubric, page):
    course, score = with_rubric, page.locator("#score")
    with served(page):
        expect(page.locator(".question.current")).to_contain_text("It means greeting")
        press(page, "y")
        expect(page.locator("[data-kind=wording]")).to_have_count(0)
        expect(page.locator("#screen")).to_have_attribute("data-waiting", "0")
        press(page, "y", "0")  # the file that was graded, and 0 for the missing student

        press(page, "s", "/", ["two, adds"], "Enter")
        press(page, "a", ["3"], "Tab", ["Only the sum is wrong."], "Enter")
        expect(score).to_have_text("43")
        press(page, "c", ["5"], "Tab", ["Multiply here."], "Enter")
        press(page, "r", ["-2"], "Tab", ["All is in main."], "Tab", "ArrowDown", "Enter", "f")
        expect(score).to_have_text("51")
        for _ in range(4):
            press(page, "n", "1", "f")
        press(page, "n", "m", ["7"], "Tab", ["5"], "Enter")
        press(page, "a", ["-50"], "Enter", "u", "n")
        expect(page.locator("h1")).to_have_text("No questions")
        press(page, "e", "1", ["-4"], "Enter")

    with served(page):
        press(page, "s", "/", ["two, adds"], "Enter")
        expect(score).to_have_text("49")
        expect(page.locator(".remark button")).to_have_attribute("aria-pressed", "true")
        expect(page.locator(".note")).to_contain_text("Multiply here. a marker")
    scores = {"1001": 49, "1002": 46, "1003": 106, "1004": 46, "1005": 106, "1006": 112, "1007": 0}
    assert course.filled() == {key: f"{each / 1.1:.2f}" for key, each in scores.items()}
    for words in ("49 / 110", "Only the sum is wrong.", "Multiply here.", "All is in main."):
        assert words in course.page("twoadds_1001")
    course.grade("all.zip")
    assert course.outcomes("site_id") == {key: ("graded", each) for key, each in scores.items()}


def test_the_class_page_is_as_it_was_left_after_back(course, page):
    page.goto((course.folder / course.reports / "index.html").as_uri())
    page.click("#review > summary")
    for _ in range(2):
        page.click("th:has-text('Score')")
    page.fill("#search", "multiply")  # only the hint has this word
    shown = page.locator("#students tbody tr:visible th")
    before = shown.all_inner_texts()
    assert len(before) == 3 and "Too" in before[-1]
    shown.first.locator("a").click()
    expect(page.get_by_role("link", name="Back to the class")).to_be_visible()
    page.go_back()
    expect(page.locator("#review")).to_have_attribute("open", "")
    expect(shown).to_have_text(before)
    expect(page.locator("th[aria-sort]")).to_have_attribute("aria-sort", "descending")
