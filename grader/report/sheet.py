"""grades.csv: one row for each student."""

import csv
import io
import re

from grader.model.result import ClassResults, tidy
from grader.report.tally import part_names
from grader.text import one_line

# Where a spreadsheet would start a formula. Many locales also start a cell at a semicolon.
FORMULA_START = re.compile(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])""")


def grades_csv(results: ClassResults) -> str:
    """A score that is not known is an empty cell, never 0.

    The byte-order mark is how Excel tells that the file is UTF-8.
    """
    parts, students = part_names(results), results.submissions
    text = io.StringIO()
    text.write("\ufeff")
    words = [key for key in ("section", "comment") if any(getattr(r, key) for r in students)]
    sheet = csv.writer(text, lineterminator="\n")
    style = "style checks" if "style" in parts else "style"
    numbers = ["score", *map(_inert, parts), "deductions", style]
    sheet.writerow(["student", "name", "status", *numbers, *words])
    for result in students:
        scores = [
            result.score,
            *(result.parts[part].score if part in result.parts else None for part in parts),
            tidy(sum(deduction.points for deduction in result.deductions)),
            result.style.score if result.style else None,
        ]
        known = [None] * len(scores) if result.score is None else scores
        said = [_inert(" ".join(getattr(result, key).split())) for key in words]
        sheet.writerow([_inert(result.student), _inert(result.name), result.status, *known, *said])
    return text.getvalue()


def _inert(text: str) -> str:
    return FORMULA_START.sub(r"\1'", one_line(text))
