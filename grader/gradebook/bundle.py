"""A zip of the students' pages, for handing back."""

import io
import re
from collections import defaultdict
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from grader.errors import UsageError
from grader.gradebook.fill import listing
from grader.model.result import ClassResults, Result
from grader.overwrite import write_export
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
    """Moodle's downloads alone give a name and an id but no time. It takes their names back."""
    from_moodle = result.student == f"{result.name}_{result.site_id}" and not result.submitted_at
    handed_in = result.version or result.found  # otherwise the id is a roster's
    if not (from_moodle and handed_in and result.site_id.isdigit()):
        return ""
    name = re.sub(r"[\W_]+", " ", result.name).strip()  # the id must follow the first underscore
    return f"{name}_{result.site_id}_assignsubmission_file_feedback.html"


def _page(folder: Path, result: Result) -> bytes:
    page = folder / result.page
    if not page.resolve().is_relative_to(folder.resolve()) or not page.is_file():
        raise UsageError(f"{page}: this page is not among the reports. Grade the class again.")
    return page.read_bytes()
