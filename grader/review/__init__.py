"""The marking pages that `grader review` serves."""
