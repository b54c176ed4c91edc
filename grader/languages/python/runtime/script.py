"""Runs the student's main file, or a driver, as `python FILE` would."""

import os
import sys

from . import stand_ins
from .importing import Importer
from .reporting import report_raised
from .server import next_case


def main() -> None:
    own, top, name, tracing = sys.argv[1:5]
    importer = Importer(traced=tracing == "traced", seeming_folder=os.getcwd())
    code = importer.code(f"{top}/{name}")
    seed, _, arguments = next_case()
    stand_ins.begin(seed)
    sys.argv = [name, *arguments]
    sys.path[:0] = dict.fromkeys([os.path.dirname(code.co_filename), top, own])
    sys.setrecursionlimit(sys.getrecursionlimit() + 2)  # for the frames that lead here
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = os.path.abspath(os.path.basename(name))
    try:
        exec(code, vars(module))
    except SystemExit:
        raise
    except BaseException as error:
        report_raised(error)
        sys.exit(1)
