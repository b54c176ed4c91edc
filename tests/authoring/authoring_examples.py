"""Small assignments written for one test, and marking them without the command line."""

import re
from pathlib import Path

from grader.config.assignment import Assignment
from grader.model.config import Config
from grader.model.submission import SourceFile, Submission
from grader.pipeline.selfcheck import own_code_marker

ROOT = Path(__file__).parents[2]
GUIDE = "\n".join(page.read_text(encoding="utf-8") for page in sorted(ROOT.glob("docs/author*.md")))


def from_guide(language, containing):
    blocks = re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)
    (block,) = [each for each in blocks if containing in each]
    return block


def edited(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def edit(path, *pairs):
    path.write_text(edited(path.read_text(), *pairs))


def program(body):
    """A whole C program around the statements of its main."""
    headers = "".join(f"#include <{name}.h>\n" for name in ("ctype", "stdio", "stdlib", "string"))
    return f"{headers}int main(int argc, char **argv) {{\n{body}\nreturn 0;\n}}\n"


def assignment(folder, model, rules, top="", **files):
    """`rules` gives each rule's keys beside its 10 points. `files` are written beside the spec."""
    (folder / "solution").mkdir(parents=True)
    (folder / "solution/main.c").write_text(program(model))
    listed = "".join(
        f"    {name}: {{points: 10, text: T., {keys}}}\n" for name, keys in rules.items()
    )
    spec = f"name: hw\nfiles: [main.c]\nsolution: solution\n{top}\nparts:\n  all:\n{listed}"
    (folder / "spec.yaml").write_text(spec)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def marker(folder, **config):
    return own_code_marker(Assignment(folder), Config(**config))


def mark(marking, text):
    name = marking.spec.files[0]
    files = (SourceFile(name, name, text),)
    return marking.mark(Submission(student="example", files=files)).result


def lost(result):
    return {rule.id: rule.finding for rule in result.rules if rule.state != "held"}


def tree(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
