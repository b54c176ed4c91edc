"""Packs an assignment, with the grader itself, for students or for Gradescope."""
