"""Assignments with no Python: scripted answers, compared with the model solution's transcripts."""
