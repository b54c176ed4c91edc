"""What the source files of C and C++ look like."""

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from grader.languages.conventions import Conventions, Files, Nodes

if TYPE_CHECKING:
    from tree_sitter import Node

_INCLUDE = r'(?m)^([ \t]*#[ \t]*include[ \t]*")([^"\n]{1,255})(?=")'
LOOPS = ("while_statement", "do_statement", "for_statement", "for_range_loop")
_SIMPLE = ("expression_statement", "declaration", "return_statement", "break_statement")
_PARAMETERS = ("parameter_declaration", "optional_parameter_declaration")
_DIRECTIVES = ("include", "call", "def", "function_def", "if", "ifdef")


def _included(_: str, text: str) -> Iterator[str]:
    return (match[2] for match in re.finditer(_INCLUDE, text))


def _respell(text: str, change: Callable[[str], str]) -> str:
    return re.sub(_INCLUDE, lambda match: match[1] + change(match[2]), text)


def _declarators(declaration: "Node") -> list["Node"]:
    return declaration.children_by_field_name("declarator")


CONVENTIONS = Conventions(
    Files(
        code=r'^[ \t]*#[ \t]*include[ \t]*[<"]',
        main=r"\bmain\s*\(",
        needs=_included,
        respell=_respell,
    ),
    Nodes(
        groups={
            "comment": ("comment",),
            "function": ("function_definition",),
            "loop": LOOPS,
            "counting loop": ("for_statement",),
            "switch": ("switch_statement",),
            "statement": (*LOOPS, *_SIMPLE, "if_statement", "switch_statement"),
            "break": ("break_statement",),
            "call": ("call_expression",),
            "variable": ("declaration", "field_declaration", *_PARAMETERS),
            "parameters": ("parameter_list",),
            "scope": ("compound_statement", "function_definition", "lambda_expression"),
            "class body": ("field_declaration_list",),
            "wrapper": ("template_declaration",),
            "preamble": ("using_declaration", "preproc_include", "preproc_call", "preproc_def"),
            "signature": ("function_declarator",),
            "prototype": ("declaration", "field_declaration"),
            "braces": ("compound_statement",),
            "block": ("compound_statement", "case_statement"),
            "control": (*LOOPS, "if_statement", "else_clause"),
            "freely placed": (
                *("case_statement", "labeled_statement"),
                *(f"preproc_{directive}" for directive in _DIRECTIVES),
            ),
            # These are for the rule on required types, which only C and C++ have.
            "new": ("new_expression",),
            "declaration": ("declaration",),
            "record": ("struct_specifier", "class_specifier"),
            "alias": ("type_definition", "alias_declaration"),
            "template": ("template_type",),
        },
        variables=_declarators,
        callee=("function", "field"),
        colours={
            "comment": "c",
            **dict.fromkeys(["string_literal", "raw_string_literal", "char_literal"], "s"),
            "system_lib_string": "s",
            **dict.fromkeys(["number_literal", "true", "false", "null"], "n"),
            **dict.fromkeys(["primitive_type", "type_identifier", "auto"], "t"),
            **dict.fromkeys(["preproc_directive", "this"], "k"),
        },
    ),
)
