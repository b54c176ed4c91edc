"""The command line. Each command is a module here, imported only when it is the one to run."""

import gc
import importlib
import os
import sys
from contextlib import suppress

from grader.cli.parser import parser
from grader.errors import MachineError, UsageError


def script() -> int:
    """`main`, for a process that ends with it."""
    gc.set_threshold(50_000)  # judging makes many small objects, and next to no cycles
    code = main()
    if sys.argv[1:2] == ["check"] and code in (0, 1):
        # It leaves nothing to tidy, and someone is waiting. Unloading its modules takes 10 ms.
        with suppress(BrokenPipeError):
            sys.stdout.flush()
        os._exit(code)
    gc.freeze()  # spares the interpreter a last search for them
    return code


def main(words: list[str] | None = None) -> int:
    arguments = parser().parse_args(words)
    try:
        code: int = importlib.import_module(f"grader.cli.{arguments.command}").run(arguments)
    except UsageError as error:
        return _fail(str(error), 2)
    except KeyboardInterrupt:
        return _fail("Stopped. Nothing is half written, and the next run picks up from here.", 130)
    except BrokenPipeError:
        sys.stderr.close()  # the reader has gone, as `head` does
        return 141
    except (MachineError, OSError) as error:
        return _fail(str(error), 3)
    except Exception:
        import traceback

        return _fail(f"The grader itself failed.\n{traceback.format_exc()}", 3)
    return code


def _fail(message: str, code: int) -> int:
    from grader.cli.console import say

    say(f"grader: {message}", file=sys.stderr)
    return code
