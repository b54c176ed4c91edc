"""A zip of the students' pages, for handing back."""

import io
from collections import defaultdict
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from grader.errors import UsageError
from grader.gradebook.fill import listing
from grader.model.result import ClassResults, Result
from grader.overwrite import write_export
from grader.sites import moodle
from grader.text import counted

_NOT_FINAL = {"review": "Left out, in review", "error": "Left out, since the grader failed"}


def bundle_pages(results: ClassResults, folder: Path, out: Path) -> tuple[str, ...]:
    """Writes `out`, and returns lines to print."""
    lists: dict[str, list[str]] = defaultdict(list)
    data = io.BytesIO()
    final = []
    for result in results.submissions:
        if result.status in _NOT_FINAL:
            lists[_NOT_FINAL[result.status]].append(result.student)
        else:
            final.append(result)
    with ZipFile(data, "w") as bundle:
        for result in final:
            entry = ZipInfo(_moodle_name(result) or Path(result.page).name)
            entry.external_attr = 0o100644 << 16
            bundle.writestr(entry, _page(folder, result), ZIP_DEFLATED)
    write_export(out, data.getvalue())
    advice = (
        "They are named for Moodle's 'Upload multiple feedback files in a zip'."
        if any(map(_moodle_name, final))
        else "Give each student their own page, never the whole zip."
    )
    return (f"Wrote {out}: {counted(len(final), 'page')}. {advice}", *listing(lists))


def _moodle_name(result: Result) -> str:
    """Moodle takes feedback back under the names that its download has."""
    # Results that were stored without their site: only Moodle gives a name and an id but no time.
    untimed = result.student == f"{result.name}_{result.site_id}" and not result.submitted_at
    from_moodle = result.site == moodle.SITE if result.ids else untimed and result.version
    is_participant = from_moodle and result.site_id.isdigit()
    return moodle.feedback_name(result.name, result.site_id) if is_participant else ""


def _page(folder: Path, result: Result) -> bytes:
    page = folder / result.page
    if not page.resolve().is_relative_to(folder.resolve()) or not page.is_file():
        raise UsageError(f"{page}: this page is not among the reports. Grade the class again.")
    return page.read_bytes()
