"""A class of small C programs, and the bare shell loop of gcc and diff that could grade it."""

import json
import os
import random
import subprocess
from pathlib import Path

CLASS_SIZE = 200
_INPUTS = ("3\n1 2 3\n", "1\n-7\n", "5\n9 -4 0 9 2\n", "2\n-1 -8\n", "6\n5 5 1 8 3 7\n")
_PROGRAM = """#include <stdio.h>

int main(void) {{
    int {count}, {sum} = {start}, largest = 0;
    scanf("%d", &{count});
    for (int i = {first}; i < {count}; i++) {{
        int value = 0;
        scanf("%d", &value);
        {sum} += value;
        if ({is_first}value > largest) largest = value;
    }}
    printf("Sum: %d\\nLargest: %d\\n", {sum}, largest);
    return 0;
}}
"""
_RIGHT = {"count": "n", "sum": "sum", "start": "0", "first": "0", "is_first": "i == 0 || "}
_BUGS = ({"start": "1"}, {"first": "1"}, {"is_first": ""})
_LOOP = """
cd "$1" && gcc main.c -o program || exit 0
for given in "$0"/*.in; do
    ./program < "$given" | diff -q - "${given%.in}.out" > /dev/null || echo "$1"
done
"""


def write_assignment(folder: Path) -> Path:
    (folder / "tests").mkdir(parents=True)
    for index, text in enumerate(_INPUTS):
        numbers = [int(word) for word in text.split()[1:]]
        expected = f"Sum: {sum(numbers)}\nLargest: {max(numbers)}\n"
        (folder / f"tests/{index}.in").write_text(text)
        (folder / f"tests/{index}.out").write_text(expected)
    rule = {"points": 100, "text": "It prints the sum and the largest.", "cases": "tests/*.in"}
    spec = {"name": "sums", "files": ["main.c"], "parts": {"main": {"sums": rule}}}
    (folder / "spec.yaml").write_text(json.dumps(spec))
    return folder


def sources(count: int) -> list[str]:
    """Every fourth one is wrong."""
    draw = random.Random(0)
    names = [{"count": c, "sum": s} for c in ("n", "count", "size") for s in ("sum", "total", "s")]
    return [
        _PROGRAM.format(**_RIGHT | draw.choice(names) | ({} if index % 4 else draw.choice(_BUGS)))
        for index in range(count)
    ]


def shell_loop(assignment: Path, folder: Path) -> set[str]:
    """The students who fail a case, found on all cores, with no sandbox, limit or report."""
    command = ["xargs", "-P", str(os.cpu_count()), "-n", "1", "sh", "-c", _LOOP]
    students = "\n".join(sorted(each.name for each in folder.iterdir()))
    failing = subprocess.check_output(
        [*command, str(assignment / "tests")], cwd=folder, input=students, text=True
    )
    for program in folder.glob("*/program"):
        program.unlink()
    return set(failing.split())
