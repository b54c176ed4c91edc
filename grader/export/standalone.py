"""A copy of an assignment, and of the course's settings for it, that stands alone."""

import os
import tempfile
from pathlib import Path

import msgspec
import yaml
from msgspec import structs

from grader.config.assignment import SPEC, Assignment
from grader.errors import UsageError
from grader.export.archive import Files
from grader.export.needs import files_in, needed_files
from grader.model.config import AssignmentOptions, Config
from grader.model.spec import Spec
from grader.model.submission import SourceFile, Submission
from grader.pipeline.model_transcripts import files_to_travel
from grader.pipeline.selfcheck import own_code_marker

# What decides a score and is no secret. Students' names and this machine's paths are in the rest.
_SHARED_OPTIONS = ("weights", "wording", "phrases", "limits", "style_weight", "strict_deduction")


def assignment_copy(assignment: Assignment, *, with_solution: bool = False) -> Files:
    """By paths relative to its spec.yaml."""
    paths = needed_files(assignment)
    solution = assignment.spec.solution if with_solution else ""
    if solution:
        paths.update(files_in(assignment.folder / solution))
    files = {_moved(assignment, path): path.read_bytes() for path in sorted(paths)}
    files |= {path.as_posix(): data for path, data in files_to_travel(assignment).items()}
    files[SPEC] = _as_yaml(_moved_spec(assignment, solution, files))
    _try_out(assignment, files)
    return files


def course_config(
    name: str, options: AssignmentOptions, folder: str, seed: int | None = None
) -> bytes:
    shared = {key: getattr(options, key) for key in _SHARED_OPTIONS}
    own = {"folder": folder} | {key: value for key, value in shared.items() if value != {}}
    return _as_yaml({"seed": seed, "assignments": {name: own}})


def _moved(assignment: Assignment, path: Path | str) -> str:
    """What lay outside the assignment's folder comes inside: ../../a/b becomes outside-2/a/b."""
    parts = Path(os.path.relpath(assignment.folder / path, assignment.folder)).parts
    steps_up = parts.count("..")
    return Path(f"outside-{steps_up}" if steps_up else "", *parts[steps_up:]).as_posix()


def _moved_spec(assignment: Assignment, solution: str, files: Files) -> Spec:
    present = {str(each) for name in files for each in (Path(name), *Path(name).parents)}

    def moved(name: str) -> str:
        """A zip of files has no empty folder, so the spec must name none."""
        return new if name and (new := _moved(assignment, name)) in present else ""

    spec = assignment.spec
    build = structs.replace(
        spec.build,
        include=tuple(filter(None, map(moved, spec.build.include))),
        support=tuple(map(moved, spec.build.support)),
    )
    paths = {
        key: moved(getattr(spec, key)) for key in ("starter", "oracle", "checks", "vocabulary")
    }
    return structs.replace(
        spec, build=build, solution=moved(solution), bugs="", variants="", **paths
    )


def _as_yaml(value: object) -> bytes:
    plain = _without_nulls(msgspec.json.decode(msgspec.json.encode(value)))
    return yaml.safe_dump(plain, sort_keys=False, allow_unicode=True).encode()


def _without_nulls(value: object) -> object:
    if not isinstance(value, dict):
        return value
    return {key: _without_nulls(each) for key, each in value.items() if each is not None}


def _try_out(original: Assignment, files: Files) -> None:
    """Finds now, and not on the students' machines, that the copy lacks a file."""
    with tempfile.TemporaryDirectory(prefix="grader-") as scratch:
        for name, data in files.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(data)
        try:
            marker = own_code_marker(Assignment(Path(scratch)), Config())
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
