"""`compare: results`, which forgives wording and no result.

A program's wording is the text that stands in its source. All else that it prints is a value.
model.py works out which of the model's values and messages are results, and values.py and
messages.py look for those in a student's runs.
"""
