"""`grader grade`"""

import shlex
import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from grader.cache import Cache, prune
from grader.cli.classes import graded_folders, user_name, usual_folder
from grader.cli.console import say, show
from grader.config.assignment import Assignment
from grader.config.choice import choose_assignment, named_assignment
from grader.config.course import CONFIG, read_config
from grader.errors import UsageError
from grader.model.config import AssignmentOptions, Config
from grader.pipeline.class_marking import assignment_of
from grader.pipeline.classroom import Finished, Request, grade_class
from grader.pipeline.jobs import Workers
from grader.record.folder import INDEX, holds_a_class
from grader.record.opening import opened
from grader.record.store import FILE, Record, connected
from grader.report.summary import class_summary
from grader.sandbox.policy import Confinement
from grader.sandbox.process import why_unconfined
from grader.sandbox.user import check_user

_MOST_CHANGES = 30


class _Class(NamedTuple):
    assignment: Assignment
    downloads: tuple[Path, ...]
    out: Path


def run(arguments: Namespace) -> int:
    config = read_config()
    classes = _classes(arguments, config)
    confinement = _confinement(arguments)
    # With no sandbox between them, one user's programs could reach each other's files.
    shared_user = confinement.user and not confinement.kernel
    configured = (each.overrides for each in config.assignments.values() if each.overrides)
    other_overrides = tuple(Path(each).resolve() for each in configured)
    failed = False
    for assignment, downloads, out in classes:
        request = Request(
            assignment=assignment,
            options=config.options(assignment.spec.name),
            downloads=downloads,
            out=out,
            seed=config.seed,
            workers=Workers(1 if shared_user else arguments.jobs, arguments.scheduler),
            confinement=confinement,
            cache=Cache(enabled=not arguments.no_cache),
            rosters=tuple(map(Path, arguments.roster)),
            overrides=tuple(map(Path, arguments.overrides)),
            against=tuple(map(Path, arguments.against)),
            forget=tuple(map(Path, arguments.forget)),
            other_overrides=other_overrides,
            section=arguments.section,
            remove=tuple(arguments.remove),
            restore=tuple(arguments.restore),
            by=user_name() if arguments.remove or arguments.restore else "",
        )
        graded = grade_class(request, _progress)
        say("\n".join(graded.understood))
        show(class_summary(graded.results))
        _say_changes(graded.changes)
        say(f"Reports: {out / INDEX}")
        if any(result.status == "review" for result in graded.results.submissions):
            say(f"To settle the reviews: grader review {shlex.quote(str(out))}")
        say()
        failed |= any(result.status == "error" for result in graded.results.submissions)
    prune()
    return 3 if failed else 0


def _classes(arguments: Namespace, config: Config) -> list[_Class]:
    paths = tuple(map(Path, arguments.path))
    if recorded := [path for path in paths if holds_a_class(path)]:
        if len({each.resolve() for each in (*recorded, Path(arguments.out or recorded[0]))}) > 1:
            raise UsageError(
                f"{recorded[0]} is a reports folder, whose class is graded where it is. To grade "
                "it elsewhere, copy the folder first."
            )
        downloads = _existing(tuple(path for path in paths if path not in recorded))
        return [_recorded(recorded[0], arguments.assignment, config)._replace(downloads=downloads)]
    if paths:
        return [_downloaded(paths, arguments.assignment, arguments.out, config)]
    only = arguments.assignment and named_assignment(arguments.assignment, config).spec.name
    listed = {
        name: Path(options.submissions)
        for name, options in config.assignments.items()
        if options.submissions and only in (None, name)
    }
    if len(listed) > 1 and (arguments.remove or arguments.restore or arguments.section):
        raise UsageError(f"{CONFIG} lists several classes. Say which is meant, with --assignment.")
    if listed:
        outs = {n: arguments.out and Path(arguments.out, n * (len(listed) > 1)) for n in listed}
        return [
            _downloaded((path,), arguments.assignment or name, outs[name], config)
            for name, path in listed.items()
        ]
    folders = [Path(arguments.out)] if arguments.out else graded_folders(config, only)
    if len(folders) != 1 or not holds_a_class(folders[0]):
        raise UsageError(
            "Say what to grade: `grader grade PATH`, where PATH is a download or a reports folder, "
            f"or set assignments.{only or '<name>'}.submissions in {CONFIG}."
        )
    return [_recorded(folders[0], arguments.assignment, config)]


def _downloaded(
    paths: tuple[Path, ...], name: str | None, out: Path | str | None, config: Config
) -> _Class:
    assignment = choose_assignment(name, _existing(paths)[0], config)
    folder = Path(out or usual_folder(config, assignment.spec.name))
    if (folder / FILE).is_file():
        with connected(folder) as record:
            _refuse_lost_config(record)
    return _Class(assignment, paths, folder)


def _existing(paths: tuple[Path, ...]) -> tuple[Path, ...]:
    if absent := [path for path in paths if not path.exists()]:
        raise UsageError(f"There is no {absent[0]}.")
    return paths


def _refuse_lost_config(record: Record) -> None:
    """Run from another folder, a class would lose its late policy, weights and rubric."""
    options = None if record.is_empty else record.course.options
    if options not in (None, AssignmentOptions()) and not CONFIG.exists():
        raise UsageError(
            f"{record.folder} was graded under a {CONFIG}, and this folder has none. Run this "
            "where that file is, or make an empty one to grade without it."
        )


def _recorded(folder: Path, name: str | None, config: Config) -> _Class:
    with opened(folder) as record:
        if not name and config.options(record.course.assignment).folder:
            name = record.course.assignment
        _refuse_lost_config(record)
        assignment = choose_assignment(name, folder, config) if name else assignment_of(record)
    return _Class(assignment, (), folder)


def _confinement(arguments: Namespace) -> Confinement:
    if arguments.run_as:  # first, since it makes the cache's folders with modes that suit that user
        check_user(arguments.run_as)
    if not arguments.no_sandbox and (reason := why_unconfined()):
        raise UsageError(
            f"Students' code cannot be confined here: {reason}. Grade on a machine that can, "
            "or give --no-sandbox to run it with access to all of your files."
        )
    return Confinement(kernel=not arguments.no_sandbox, user=arguments.run_as)


def _progress(work: Iterable[Finished], total: int) -> Iterable[Finished]:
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
