"""A class's stored state: its students, their versions and the decisions on them."""
