"""`grader grade`"""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import structs

from grader.cache import Cache, prune
from grader.cli.console import say, show
from grader.config.assignment import Assignment
from grader.config.choice import choose_assignment, named_assignment
from grader.config.course import CONFIG, read_config
from grader.errors import UsageError
from grader.model.config import Config
from grader.model.result import Marked
from grader.pipeline.classroom import Request, grade_class
from grader.pipeline.jobs import Workers
from grader.pipeline.outfolder import INDEX
from grader.report.summary import class_summary
from grader.sandbox.policy import Confinement
from grader.sandbox.process import why_unconfined
from grader.sandbox.user import check_user

_MOST_CHANGES = 30


def run(arguments: Namespace) -> int:
    config = read_config()
    classes = list(_classes(arguments, config))
    confinement = _confinement(arguments)
    # With no sandbox between them, one user's programs could reach each other's files.
    shared_user = confinement.user and not confinement.kernel
    failed = False
    for assignment, path in classes:
        name = assignment.spec.name
        options = config.options(name)
        options = structs.replace(
            options,
            roster=arguments.roster or options.roster,
            overrides=arguments.overrides or options.overrides,
        )
        out = Path(arguments.out or options.out or f"reports/{name}")
        if arguments.out and len(classes) > 1:
            out /= name
        request = Request(
            assignment=assignment,
            options=options,
            submissions=path,
            out=out,
            seed=config.seed,
            workers=Workers(1 if shared_user else arguments.jobs),
            confinement=confinement,
            cache=Cache(enabled=not arguments.no_cache),
        )
        graded = grade_class(request, _progress)
        say("\n".join(graded.understood))
        show(class_summary(graded.results))
        _say_changes(graded.changes)
        say(f"Reports: {out / INDEX}\n")
        failed |= any(result.status == "error" for result in graded.results.submissions)
    prune()
    return 3 if failed else 0


def _classes(arguments: Namespace, config: Config) -> Iterator[tuple[Assignment, Path]]:
    if arguments.path:
        path = Path(arguments.path)
        yield choose_assignment(arguments.assignment, path, config), path
        return
    only = arguments.assignment and named_assignment(arguments.assignment, config).spec.name
    listed = {
        name: Path(options.submissions)
        for name, options in config.assignments.items()
        if options.submissions and only in (None, name)
    }
    if not listed:
        raise UsageError(
            "Say what to grade: `grader grade PATH`, or set "
            f"assignments.{only or '<name>'}.submissions in {CONFIG}."
        )
    for name, path in listed.items():
        yield choose_assignment(arguments.assignment or name, path, config), path


def _confinement(arguments: Namespace) -> Confinement:
    if not arguments.no_sandbox and (reason := why_unconfined()):
        raise UsageError(
            f"Students' code cannot be confined here: {reason}. Grade on a machine that can, "
            "or give --no-sandbox to run it with access to all of your files."
        )
    if arguments.run_as:
        check_user(arguments.run_as)
    return Confinement(kernel=not arguments.no_sandbox, user=arguments.run_as)


def _progress(work: Iterable[Marked], total: int) -> Iterable[Marked]:
    if not sys.stderr.isatty():
        return work
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # no thread, since workers are forked after this
    return tqdm(work, total=total, unit=" students", leave=False)


def _say_changes(changes: tuple[str, ...]) -> None:
    if changes:
        say("Changed since the last run:")
    for line in changes[:_MOST_CHANGES]:
        say(f"  {line}")
    if len(changes) > _MOST_CHANGES:
        say(f"  and {len(changes) - _MOST_CHANGES} more, listed on the class page")
