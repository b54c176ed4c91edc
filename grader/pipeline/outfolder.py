"""The name of the results file."""

RESULTS = "results.json"
