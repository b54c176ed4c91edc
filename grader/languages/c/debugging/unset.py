"""Finds all that starts with no value: variables, members, new memory and missing returns.

Each comes with a hook, by which a run can fill it with zero or with junk.
"""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct
from tree_sitter import Node

from grader.languages.c.conventions import LOOPS
from grader.languages.c.debugging.classes import BOOL, Classes, Declared, without_values
from grader.languages.c.debugging.flow import Flow, State
from grader.languages.c.debugging.source import (
    Addition,
    Source,
    keywords,
    name_of,
    near_parents,
    text_of,
)
from grader.model.suspicions import Risk, Unset

_MOST_FOLLOWED = 3_000_000  # a file's bytes, times its variables that are followed through it
_LARGE_ARRAY = 2000  # elements
_SIMPLE_TYPES = ("primitive_type", "sized_type_specifier", "enum_specifier")
_ALLOCATING = re.compile(rb"\b(?:malloc|realloc|new|reserve)\b")
# A lambda, or a macro with a statement in it.
_OUT_OF_SIGHT = re.compile(rb"[=(,]\s*\[[&=\w, ]*\]\s*[({]|#\s*define\b[^\n]*[;\\]")
# The parser ends `new int *[3]` before its star.
_REST_OF_NEW = re.compile(rb"(?:\s*\*)+\s*\[(?:[^][]|\[[^][]*\])*\](?:\s*(?:\(\s*\)|\{[^{}]*\}))?")
_RETURN = re.compile(r"\breturn\b")
_HIDES = re.compile(r"^class\b|\b(?:private|protected)\s*:")
_LUCK = "It starts with whatever was left in memory, which is zero only by luck."


class UnsetHook(Struct, frozen=True):
    unset: Unset
    additions: tuple[Addition, ...]
    is_private: bool = False  # it may reach into a class from outside


def unset_hooks(sources: Sequence[Source], classes: Classes) -> Iterator[UnsetHook]:
    for source in sources:
        if source.root.has_error or _OUT_OF_SIGHT.search(source.data):
            # With no hook it is never named, but it has a failing program run again with zero.
            yield UnsetHook(Unset(source.place(source.root), "possible", "", ""), ())
        yield from _variables(source, classes)
        yield from _blocks(source, classes)
        for function in source.all("function_definition"):
            yield from _missing_return(source, function, sources)
    yield from _members(classes)


def _junk(*, is_bool: bool) -> str:
    return f"grader_junk(#ID, {int(is_bool)})"


def _is_bool(declared: Declared) -> bool:
    return not declared.holds_pointers and bool(BOOL.search(text_of(declared.type)))


# Variables


def _variables(source: Source, classes: Classes) -> Iterator[UnsetHook]:
    local = (each for each in source.all("declaration") if _is_local(source, each))
    found = (each for declaration in local for each in without_values(source, declaration))
    for count, variable in enumerate(filter(classes.can_be_unset, found)):
        if risk := _risk(variable) if count * len(source.data) < _MOST_FOLLOWED else "possible":
            yield from _parts(variable, risk, classes)


def _is_local(source: Source, declaration: Node) -> bool:
    kinds = (
        each.type for each in source.enclosing(declaration) if not each.type.startswith("preproc_")
    )
    return next(kinds, "") in ("compound_statement", "case_statement", "for_statement")


def _risk(variable: Declared) -> Risk | None:
    """A program that passes with the compiler's pattern is run again only for a likely one.

    So those are the reads that the pattern can survive: a largest value so far, which any very
    low number suits, and a flag, which any number but zero sets.
    """
    is_simple = variable.holds_pointers or (variable.type and variable.type.type in _SIMPLE_TYPES)
    is_single = is_simple and not variable.dimensions
    flow = Flow(variable.source, variable.name, has_parts=not is_single)
    declaration, block = variable.declaration, variable.declaration.parent
    if block is None or block.type.startswith("preproc_"):
        return "possible"
    in_scope = (*declaration.children_by_field_name("declarator"), *block.named_children)
    later = [node for node in in_scope if node.start_byte > variable.declarator.end_byte]
    try:
        flow.through(later, State.UNSET)
    except RecursionError:
        return "possible"
    is_flag = is_single and (flow.is_flag or _is_bool(variable))
    if flow.is_read_first or (flow.worst_read == State.UNSET and is_flag):
        return "likely"
    if flow.worst_read == State.TYPED:
        return "if input fails"
    return None if flow.worst_read == State.SET else "possible"


def _parts(variable: Declared, risk: Risk, classes: Classes) -> Iterator[UnsetHook]:
    """The variable, or each of its members if it is a struct of the student's own."""
    name, found, is_slow = variable.name, classes.of(variable), _is_slow_to_fill(variable)
    element = name + "[0]" * variable.dimensions
    is_struct = found and found.node.type != "union_specifier"
    members = [*filter(classes.can_be_unset, found.members())] if found and is_struct else []
    for part in members or [variable]:
        filled = element if part is variable else f"{element}.{part.name}"
        fill = f"GRADER_FILL({_junk(is_bool=_is_bool(part))}, {name}, {element}, {filled})"
        addition = Addition(variable.declaration.end_byte, f" {fill};")
        if variable.declaration.parent and variable.declaration.parent.type == "for_statement":
            addition = Addition(variable.declarator.end_byte, f" = ({fill}, {name})")
        if part is not variable:
            message = f"The member {part.name} of {name} is read before it is given a value."
            hint = f"{_LUCK} Set each member before you use it."
        elif variable.dimensions:
            message = f"The array {name} is read at a place that was never given a value."
            hint = f"{_LUCK} {_for_array(variable)}"
        else:
            message = f"The variable {name} is read before it is given a value."
            hint = f"{_LUCK} Give it a first value where it is declared."
        # Compilers read junk in a bool each in their own way, so a pass proves nothing there.
        is_whole_bool = part is variable and not variable.dimensions
        own_risk = "likely" if _is_bool(part) and not is_whole_bool else risk
        place = variable.source.place(variable.declarator)
        is_private = bool(found and members and _HIDES.search(text_of(found.node)))
        unfilled = Addition(variable.declarator.end_byte, " __attribute__((uninitialized))")
        additions = (unfilled, addition) if is_slow else (addition,)
        yield UnsetHook(Unset(place, own_risk, message, hint, is_slow), additions, is_private)


def _is_slow_to_fill(variable: Declared) -> bool:
    """Whether it is an array that may be large, and may be made many times."""
    outer = variable.source.enclosing(variable.declaration)
    function = variable.source.function_around(variable.declaration)
    in_main = function and name_of(function.child_by_field_name("declarator")) == "main"
    if not variable.dimensions or (in_main and not any(each.type in LOOPS for each in outer)):
        return False
    elements, code = 1, text_of(variable.source.root)
    for word in re.findall(r"\w+", text_of(variable.declarator).partition("[")[2]):
        named = re.search(rf"(?:define\s+{word}\s|const\b[^;\n]*\b{word}\s*=)[\s(]*(\w+)", code)
        size = named[1] if named else word
        elements *= int(size) if size.isdecimal() and len(size) < 12 else _LARGE_ARRAY
    return elements >= _LARGE_ARRAY


def _for_array(variable: Declared) -> str:
    if text_of(variable.type) == "char" and not variable.holds_pointers:
        return "If it holds a string, check that the string is ended with '\\0'."
    return "Set its elements first, and check that no loop reads more of them than were set."


def _members(classes: Classes) -> Iterator[UnsetHook]:
    """Those that some constructor leaves out."""
    for found in classes.with_constructors():
        constructors = classes.constructors(found)
        for member in filter(classes.can_be_unset, found.members()):
            name = member.name
            sets = re.compile(rf"[:,]\s*{name}\s*[({{]|\b{name}\s*=(?!=)")
            if constructors and all(map(sets.search, constructors)):
                continue
            values = f"{_junk(is_bool=_is_bool(member))}, &{name}, GRADER_PLAIN_SIZE({name})"
            hook = f"[[no_unique_address]] grader_member<#ID> grader_member_#ID{{{values}}}; "
            unset = Unset(
                member.source.place(member.declarator),
                "likely" if _is_bool(member) else "possible",
                f"The member {name} of {found.name} is read before it is given a value.",
                f"{_LUCK} Set it in every constructor.",
            )
            yield UnsetHook(unset, (Addition(member.declaration.start_byte, hook),))


# New memory


def _blocks(source: Source, classes: Classes) -> Iterator[UnsetHook]:
    for word in _ALLOCATING.finditer(source.data):
        node = source.root.descendant_for_byte_range(*word.span())
        if node is None or node.type in ("comment", "string_content"):
            continue
        kinds = ("call_expression", "new_expression")
        taking = next((each for each in near_parents(node) if each.type in kinds), None)
        is_set = (
            taking
            and taking.type == "new_expression"
            and not _leaves_unset(source, taking, classes)
        )
        if is_set or (taking is None and node.type != "preproc_arg"):
            continue
        is_bool = classes.holds_bool(text_of(taking))
        owner = f" for {name}" if (name := _receiver(taking)) else ""
        unset = Unset(
            source.place(node),
            "likely" if is_bool else "possible",
            f"The memory that {word[0].decode()} takes{owner} is read before it is given a value.",
            f"{_LUCK} Set every element or member before you use it.",
        )
        before = f"(grader_fill_next_block({_junk(is_bool=is_bool)}), "
        if taking is None or taking.has_error or not source.function_around(taking):
            yield UnsetHook(unset, ())
            continue
        rest = _REST_OF_NEW.match(source.data, taking.end_byte)
        end = rest.end() if rest else taking.end_byte
        yield UnsetHook(unset, (Addition(taking.start_byte, before, end, ")"),))


def _leaves_unset(source: Source, new: Node, classes: Classes) -> bool:
    has_values = new.child_by_field_name("arguments") is not None
    of_pointers = bool(_REST_OF_NEW.match(source.data, new.end_byte))
    kind = new.child_by_field_name("type")
    return not has_values and (of_pointers or classes.type_can_be_unset(kind))


def _receiver(taking: Node | None) -> str:
    """What the new memory's address is stored in."""
    for outer in near_parents(taking) if taking else ():
        if outer.type == "init_declarator":
            return name_of(outer)
        if outer.type == "assignment_expression":
            return " ".join(text_of(outer.child_by_field_name("left")).split())[:40]
        if outer.type not in ("cast_expression", "parenthesized_expression"):
            break
    return ""


# Missing returns


def _missing_return(
    source: Source, function: Node, sources: Sequence[Source]
) -> Iterator[UnsetHook]:
    declarator, body = (function.child_by_field_name(part) for part in ("declarator", "body"))
    if declarator is None or body is None or function.has_error:
        return
    declared = Declared(source, function, declarator)
    name, kind, stars = declared.name, text_of(declared.type), declared.shape.count("pointer")
    if name == "main" or kind in ("", "auto") or (kind == "void" and not stars):
        return
    if "reference" in declared.shape or "constexpr" in keywords(function):
        return
    try:
        if Flow(source).after(body, State.UNSET) == State.SET:
            return
    except RecursionError:
        return
    junk, returned = _junk(is_bool=_is_bool(declared)), f"{' '.join(kind.split())} {'*' * stars}"
    if source.is_cpp:
        ending = f"return grader_result({junk}); "
    else:
        fill = f"GRADER_FILL({junk}, grader_result, grader_result, grader_result)"
        ending = f"{{ {returned}grader_result; {fill}; return grader_result; }} "
    # On common machines the value of a last call is handed on, as its author meant it to be.
    last = [*_last_statements(body)]
    handed_on = [
        Addition(call.start_byte, f"if (!{junk}) return {text_of(call)}; else ")
        for call in source.calls_of(name, body)
        if call.parent in last and "\n" not in text_of(call)
    ]
    if not source.is_cpp and not _RETURN.search(text_of(body)):
        # So is the last value that was worked out, in a function with no return at all.
        results = [each for each in last if each.type == "expression_statement"]
        handed_on = [*_results_handed_on(results, returned, junk)]
    calls = [call for each in sources for call in each.calls_of(name, each.root)]
    is_used = not calls or any(c.parent and c.parent.type != "expression_statement" for c in calls)
    unset = Unset(
        source.place(declarator),
        "likely" if is_used else "possible",
        f"The function {name} can reach its end without returning a value.",
        "Its caller then gets whatever was left in memory. Check that every path ends in a return.",
    )
    yield UnsetHook(unset, (*handed_on, Addition(body.end_byte - 1, ending)))


def _results_handed_on(statements: Sequence[Node], kind: str, junk: str) -> Iterator[Addition]:
    for statement in statements:
        value = text_of(statement).removesuffix(";")
        if value.strip() and "\n" not in value and not re.search(r"\+\+|--", value):
            fits = f"__builtin_types_compatible_p(__typeof__({value}), {kind})"
            result = f"__builtin_choose_expr({fits}, ({value}), *({kind} *)0)"
            yield Addition(statement.start_byte, f"if ({fits} && !{junk}) return {result}; else ")


def _last_statements(node: Node) -> Iterator[Node]:
    """Those after which the function ends."""
    inner = [child for child in node.named_children if child.type != "comment"]
    if node.type in ("compound_statement", "else_clause") and inner:
        yield from _last_statements(inner[-1])
    elif node.type == "if_statement":
        branches = [node.child_by_field_name(part) for part in ("consequence", "alternative")]
        for branch in filter(None, branches):
            yield from _last_statements(branch)
    else:
        yield node


def end_of_main(source: Source) -> Iterator[Addition]:
    """C89 leaves main's exit code unset too. Later standards make it zero, so that is no fault."""
    for function in source.all("function_definition") if not source.is_cpp else ():
        body, kind = function.child_by_field_name("body"), function.child_by_field_name("type")
        is_main = name_of(function.child_by_field_name("declarator")) == "main"
        if is_main and body and not function.has_error and text_of(kind) != "void":
            yield Addition(body.end_byte - 1, "return 0; ")
