"""What Python's source files look like."""

import re
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

from grader.languages.conventions import Conventions, Files, Nodes

if TYPE_CHECKING:
    from tree_sitter import Node

_IMPORT = (
    r"(?m)(?:^|[;:])[ \t]*(?:from[ \t]*(\.{0,20})[ \t]*([\w.]{0,200}?)[ \t]*\b)?"
    r"import\b[ \t]*(\([^()]*\)|(?:\\\n|[^\n;#])*)"
)
_LOOPS = ("while_statement", "for_statement")
_SIMPLE = ("expression", "return", "break", "continue", "raise", "assert", "delete")
_GROUPED = ("pattern_list", "tuple_pattern", "list_pattern", "parameters", "typed_parameter")


def imported_files(name: str, text: str) -> Iterator[str]:
    """Each file that an import could mean. A pattern reads code that does not parse, too."""
    for dots, module, listed in re.findall(_IMPORT, text):
        package = name.split("/")[: -len(dots)] if dots else []
        listed = re.sub(r"#.*|\bas\s+\w+", "", listed)
        for each in re.findall(r"[\w.]+|\*", listed):
            parts = [*package, *re.findall(r"\w+", f"{module}.{each}")[:20]]
            for count in range(1, len(parts) + 1):
                path = "/".join(parts[:count])
                yield from (f"{path}.py", f"{path}/__init__.py")


def _loaded_with(path: str) -> Iterator[str]:
    folders = path.split("/")[:-1]
    for count in range(len(folders) + 1):
        yield "/".join([*folders[:count], "conftest.py"])
        if count:
            yield "/".join([*folders[:count], "__init__.py"])


def _variables(node: "Node") -> Iterator["Node"]:
    waiting = [node.child_by_field_name("left") or node]
    while waiting:
        each = waiting.pop()
        if each.type == "identifier":
            if each.text != b"_":
                yield each
        elif each.type in _GROUPED:
            waiting += reversed(each.named_children)
        elif name := each.child_by_field_name("name"):
            waiting.append(name)


def _docstring(body: "Node") -> "Node | None":
    before = ("comment", "import_statement", "import_from_statement")
    first = next((node for node in body.named_children if node.type not in before), None)
    if first and first.type == "expression_statement":
        first = first.named_children[0]
    return first if first and first.type == "string" else None


CONVENTIONS = Conventions(
    Files(
        code=r"^(?:import \w+$|from [\w.]+ import |def \w+\(.*:$|\w+ = (?:\w+\()?input\()",
        main=r"^if __name__\b|^main\(|\binput\(",
        needs=imported_files,
        loaded_with=_loaded_with,
        keeps_folders=True,
        library=frozenset(sys.stdlib_module_names),
        sample=r"print_hi\('PyCharm'\)\n# See PyCharm help[^\n]*\Z",
    ),
    Nodes(
        groups={
            "comment": ("comment",),
            "function": ("function_definition",),
            "loop": _LOOPS,
            "statement": (*_LOOPS, *(f"{kind}_statement" for kind in (*_SIMPLE, "if", "with"))),
            "break": ("break_statement",),
            "call": ("call",),
            "variable": ("assignment", "parameters"),
            "scope": ("function_definition", "lambda", "module"),
            "class body": ("class_definition",),
            "wrapper": ("decorated_definition",),
            "preamble": ("import_statement", "import_from_statement", "future_import_statement"),
        },
        variables=_variables,
        callee=("function", "attribute"),
        colours={
            "comment": "c",
            "string": "s",
            **dict.fromkeys(["integer", "float", "true", "false", "none"], "n"),
        },
        docstring=_docstring,
    ),
)
