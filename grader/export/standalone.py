"""A copy of an assignment, and of the course's settings for it, that stands alone."""

import os
import shlex
import tempfile
from collections.abc import Iterable
from pathlib import Path

import msgspec
import yaml
from msgspec import structs

from grader.config.assignment import SPEC, Assignment
from grader.config.needs import TRANSCRIPTS, files_in
from grader.errors import UsageError
from grader.export.archive import Files
from grader.model.config import AssignmentOptions, Config
from grader.model.spec import Rule, Spec
from grader.model.submission import SourceFile, Submission
from grader.pipeline.model_transcripts import transcripts_for
from grader.pipeline.selfcheck import own_code_marker

# What decides a score and is no secret. Students' names and this machine's paths are in the rest.
_SHARED_OPTIONS = (
    "parts",
    "weights",
    "wording",
    "phrases",
    "limits",
    "style_weight",
    "strict_deduction",
)


def assignment_copy(
    assignment: Assignment, paths: Iterable[Path], spec: Spec, *, with_solution: bool = False
) -> Files:
    """These of its files and this spec, by paths relative to spec.yaml."""
    solution = assignment.spec.solution if with_solution else ""
    model = files_in(assignment.folder / solution) if solution else ()
    files = {_moved(assignment, path): path.read_bytes() for path in sorted({*paths, *model})}
    files[SPEC] = _as_yaml(_moved_spec(assignment, spec, solution, files))
    return files | _tried_out(assignment, files)


def course_config(
    name: str, options: AssignmentOptions, folder: str, seed: int | None = None
) -> bytes:
    shared = {key: getattr(options, key) for key in _SHARED_OPTIONS}
    own = {"folder": folder} | {key: value for key, value in shared.items() if value != {}}
    return _as_yaml({"seed": seed, "assignments": {name: own}})


def pip_packages(assignment: Assignment) -> str:
    """What students' programs and the tests import, as words for a shell."""
    spec = assignment.spec
    tests = ["pytest"] if any(rule.pytest for rule in spec.rules.values()) else []
    return shlex.join([*spec.packages, *tests])


def _moved(assignment: Assignment, path: Path | str) -> str:
    """What lay outside the assignment's folder comes inside: ../../a/b becomes outside-2/a/b."""
    parts = Path(os.path.relpath(assignment.folder / path, assignment.folder)).parts
    steps_up = parts.count("..")
    return Path(f"outside-{steps_up}" if steps_up else "", *parts[steps_up:]).as_posix()


def _moved_spec(assignment: Assignment, spec: Spec, solution: str, files: Files) -> Spec:
    present = {str(each) for name in files for each in (Path(name), *Path(name).parents)}

    def moved(name: str) -> str:
        """A zip of files has no empty folder, so the spec must name none."""
        return new if name and (new := _moved(assignment, name)) in present else ""

    def moved_in(name: str) -> str:
        """For a file's name, which may be followed by "::" and a name in it."""
        file, mark, rest = name.partition("::")
        return moved(file) + mark + rest

    def moved_rule(rule: Rule) -> Rule:
        generate = rule.generate
        return structs.replace(
            rule,
            scripts=tuple(structs.replace(s, stdin=moved(s.stdin)) for s in rule.scripts),
            cases=tuple(_moved(assignment, pattern) for pattern in rule.cases),
            generate=generate and structs.replace(generate, function=moved_in(generate.function)),
            driver=moved(rule.driver),
            pytest=moved_in(rule.pytest),
        )

    parts = {
        part: {name: moved_rule(rule) for name, rule in rules.items()}
        for part, rules in spec.parts.items()
    }
    build = structs.replace(
        spec.build,
        include=tuple(filter(None, map(moved, spec.build.include))),
        support=tuple(map(moved, spec.build.support)),
    )
    paths = {
        key: moved(getattr(spec, key))
        for key in ("starter", "data", "oracle", "checks", "vocabulary")
    }
    return structs.replace(
        spec, parts=parts, build=build, solution=moved(solution), bugs="", variants="", **paths
    )


def _as_yaml(value: object) -> bytes:
    plain = _without_nulls(msgspec.json.decode(msgspec.json.encode(value)))
    return yaml.safe_dump(plain, sort_keys=False, allow_unicode=True).encode()


def _without_nulls(value: object) -> object:
    if not isinstance(value, dict):
        return value
    return {key: _without_nulls(each) for key, each in value.items() if each is not None}


def _tried_out(original: Assignment, files: Files) -> Files:
    """The transcripts that the copy needs. A file that it lacks shows now, and not to students."""
    with tempfile.TemporaryDirectory(prefix="grader-") as scratch:
        for name, data in files.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(data)
        try:
            copy = Assignment(Path(scratch))
            if transcripts := transcripts_for(original, copy):
                Path(scratch, TRANSCRIPTS).write_bytes(transcripts)
            marker = own_code_marker(copy, Config())
            marker.prepare()
            if original.has_solution:
                sources = (SourceFile(n, n, text) for n, text in original.solution().items())
                marker.mark(Submission(student="model solution", files=tuple(sources)))
        except UsageError as error:
            raise UsageError(
                f"{original.spec.name} does not work apart from its folder. "
                f"{str(error).replace(f'{scratch}/', '')}\nAn export holds what {SPEC} names, "
                "the modules that the checks import, and each file whose whole path from such a "
                'module stands in it as one string, such as "data/words.txt".'
            ) from error
    return {TRANSCRIPTS.name: transcripts} if transcripts else {}
