import sys
from pathlib import Path

# The checks import the oracle by its name, as the grader lets them.
sys.path.insert(0, str(Path(__file__).parents[2] / "reference"))
