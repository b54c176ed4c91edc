"""What an instructor gives the class."""

from pathlib import Path

from grader.config.assignment import Assignment
from grader.config.course import CONFIG
from grader.config.needs import files_in, needed_files
from grader.errors import UsageError
from grader.export.archive import Files, template, under
from grader.export.hidden import hidden_files, weights_for, without_hidden
from grader.export.standalone import assignment_copy, course_config, pip_packages
from grader.export.wheel import WHEEL, own_wheel
from grader.files import decode
from grader.model.config import AssignmentOptions

_OURS = ".self-check"  # hidden, so that none of it is ever taken for the student's work


def student_export(assignment: Assignment, options: AssignmentOptions) -> Files:
    spec = assignment.spec
    public = without_hidden(assignment)
    hidden = hidden_files(assignment, public)
    # Data for hidden cases can be left behind. Any other file of theirs is needed whole.
    data = (
        set(files_in(assignment.folder / spec.data))
        if spec.data not in ("", spec.starter)
        else set()
    )
    paths = needed_files(public) - (hidden & data)
    _refuse_secrets(assignment, paths, hidden)
    options = weights_for(assignment, public, options)
    starter = _starter(assignment)
    has_readme = "readme.md" in map(str.lower, starter)
    ours = {
        "SELF-CHECK.md" if has_readme else "README.md": template(
            "README.md",
            title=assignment.title,
            files=", ".join(f"`{f}`" for f in spec.files),
            language=assignment.language.name,
            hidden=_on_hidden_cases(assignment, public),
        ),
        CONFIG.name: course_config(spec.name, options, f"{_OURS}/assignment"),
        "test_rules.py": template("test_rules.py.txt", name=spec.name),
        f"{_OURS}/install.sh": template("install.sh", wheel=WHEEL, packages=pip_packages(public)),
        f"{_OURS}/make-venv.sh": template("make-venv.sh"),
        f"{_OURS}/{WHEEL}": own_wheel(),
        **under(f"{_OURS}/assignment", assignment_copy(assignment, paths, public.spec)),
    }
    if taken := starter.keys() & ours.keys():
        raise assignment.mistake("starter", f"no file named {min(taken)}, which the export needs")
    return under(spec.name, starter | ours)


def _on_hidden_cases(assignment: Assignment, public: Assignment) -> str:
    if public.spec == assignment.spec:
        return ""
    rules = assignment.spec.rules.items()
    left_out = [f"- {rule.text}" for name, rule in rules if name not in public.spec.rules]
    only_there = ["These rules are checked only then:", "", *left_out] if left_out else []
    return "\n".join(["", "Grading also has hidden tests.", *only_there])


def _starter(assignment: Assignment) -> Files:
    folder = assignment.folder / assignment.spec.starter
    paths = files_in(folder) if assignment.spec.starter else ()
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _refuse_secrets(assignment: Assignment, paths: set[Path], hidden: set[Path]) -> None:
    """A folder that the spec names travels whole, so it must hold nothing that students lack."""
    spec = assignment.spec
    private = [CONFIG, *(assignment.folder / name for name in (spec.bugs, spec.variants) if name)]
    secrets = {_gist(path): path.name for path in private if path.is_file()}
    secrets |= dict.fromkeys(_solved(assignment), "the model solution")
    secrets.pop("", None)
    hidden = {path.resolve() for path in hidden}
    for path in sorted(paths):
        if secret := "a hidden case" if path.resolve() in hidden else secrets.get(_gist(path)):
            raise UsageError(
                f"{path} would give students {secret}. Keep it out of the folders that "
                "`starter`, `data` and `build.include` name, and out of the files "
                "that are not hidden."
            )


def _solved(assignment: Assignment) -> list[str]:
    """The model solution's files to hand in, less any that students get ready-made."""
    if not assignment.has_solution:
        return []
    solution = assignment.solution()
    texts = {name: _squeezed(solution[name]) for name in assignment.spec.files}
    own = [t for name, t in texts.items() if t != _squeezed(assignment.starter.get(name, ""))]
    return own or list(texts.values())


def _gist(path: Path) -> str:
    return _squeezed(decode(path.read_bytes()) or "")


def _squeezed(text: str) -> str:
    return "".join(text.split())
