"""What Java's source files look like."""

import re
from typing import TYPE_CHECKING

from grader.languages.conventions import Conventions, Files, Nodes

if TYPE_CHECKING:
    from tree_sitter import Node

NOT_CODE = (
    r'//[^\n]*|/\*(?s:.*?)(?:\*/|\Z)|"""(?s:\\.|.)*?(?:"""|\Z)'
    r"""|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"""
)
LOOPS = ("while_statement", "do_statement", "for_statement", "enhanced_for_statement")
_SIMPLE = ("expression", "return", "break", "throw")
_BRACES = ("block", "constructor_body")
_FUNCTIONS = ("method_declaration", "constructor_declaration")
_BASES = ("decimal_integer", "hex_integer", "octal_integer", "decimal_floating_point")


def declared_files(text: str) -> list[str]:
    """The file that each class declared here would have by itself."""
    names = re.findall(rf"{NOT_CODE}|(?<!\.)\b(?:class|interface|enum|record)\s+(\w+)", text)
    return [f"{name}.java" for name in names if name]


def mentioned_files(_: str, text: str) -> list[str]:
    """A class of the same package needs no import, so any word where a type can stand counts."""
    lower_case_type = r"\b([a-z_]\w*)(?=\s+\w|\.\w+\s*\(|\s*\[\s*\])"
    found = re.findall(rf"{NOT_CODE}|\b([^\W\da-z_]\w*)|\bnew\s+(\w+)|{lower_case_type}", text)
    own = {name.lower() for name in declared_files(text)}
    files = dict.fromkeys(f"{word}.java" for words in found for word in words if word)
    return [file for file in files if file.lower() not in own]


def _variables(declaration: "Node") -> list["Node"]:
    return declaration.children_by_field_name("declarator") or [declaration]


CONVENTIONS = Conventions(
    Files(
        code=r"^[ \t]*(?:import java\w?\.|(?:public )?class \w+\s*\{)",
        main=r"\bvoid\s+main\s*\(",
        needs=mentioned_files,
        answers_to=declared_files,
        sample=r'"Hello and welcome!"[^}]{0,900}"i = " \+ i\);[\s}]*\Z'
        r'|\A(?:package [\w.]+;\s*)?public class Main\s*\{[^;]*"Hello,? [wW]orld!"\);[\s}]*\Z',
    ),
    Nodes(
        groups={
            "comment": ("line_comment", "block_comment"),
            "function": _FUNCTIONS,
            "loop": LOOPS,
            "counting loop": ("for_statement",),
            "switch": ("switch_expression",),
            "statement": (
                *(*LOOPS, "local_variable_declaration", "switch_expression"),
                *(f"{kind}_statement" for kind in (*_SIMPLE, "if")),
            ),
            "break": ("break_statement",),
            "call": ("method_invocation",),
            "variable": ("local_variable_declaration", "field_declaration", "formal_parameter"),
            "scope": (*_BRACES, *_FUNCTIONS, "lambda_expression"),
            "class body": ("class_body", "enum_body"),
            "preamble": ("package_declaration", "import_declaration"),
            "braces": _BRACES,
            "block": _BRACES,
            "control": (*LOOPS, "if_statement"),
            "freely placed": ("labeled_statement",),
        },
        variables=_variables,
        callee=("name",),
        colours={
            **dict.fromkeys(["line_comment", "block_comment"], "c"),
            **dict.fromkeys(["string_literal", "character_literal"], "s"),
            **{f"{base}_literal": "n" for base in _BASES},
            **dict.fromkeys(["true", "false", "null_literal"], "n"),
            **dict.fromkeys(["integral_type", "floating_point_type", "boolean_type"], "t"),
            **dict.fromkeys(["void_type", "type_identifier"], "t"),
            **dict.fromkeys(["this", "super"], "k"),
        },
    ),
)
