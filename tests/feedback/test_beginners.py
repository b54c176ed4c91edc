"""One failure of each kind from the beginners' programs, through `grader check`."""

import pytest
from first_lines import checked, points_at_the_fault


@pytest.mark.parametrize(
    "program",
    [
        "pig/newline-skip-stuck",
        "pyramid/row-counts-wrong-variable",
        "pig/scanf-without-ampersand",
        "cards/deals-below-deck",
        "pig/capital-main",
    ],
)
def test_the_first_line_named_is_the_one_at_fault(program, tmp_path):
    text = checked(program, tmp_path)
    assert points_at_the_fault(program, text), text
