import sys

from grader.cli import script

sys.exit(script())
