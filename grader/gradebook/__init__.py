"""What goes back to the course site: the filled-in sheet and the students' pages."""

from grader.gradebook.bundle import bundle_pages
from grader.gradebook.fill import fill_gradebook

__all__ = ["bundle_pages", "fill_gradebook"]
