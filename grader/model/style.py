"""The `style` section of spec.yaml. A rule that it leaves out is not checked."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=1)]
PrologueField = Literal["name", "course", "section", "date", "assignment", "purpose"]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Prologue(Options, frozen=True):
    """Each source file opens with a comment."""

    fields: tuple[PrologueField, ...] = ()  # what that comment must give


class FunctionComments(Options, frozen=True):
    """Each function but `main` has a comment."""

    conditions: bool = False  # that comment must give a precondition and a postcondition


class Functions(Options, frozen=True):
    """The work is split into functions."""

    at_least: Count = 1  # `main` counts
    max_statements: Count = 60  # in any one function


class Types(Options, frozen=True):
    """The program is built on the types that the assignment provides."""

    required: Annotated[dict[str, Count], Meta(min_length=1)]  # how many objects of each type
    not_replaced_by: tuple[str, ...] = ()  # library containers, such as `vector`
    holding: tuple[str, ...] = ()  # only containers of these types count; by default, all


class CheckedCalls(Options, frozen=True):
    """Calls that can fail have their result looked at."""

    calls: Annotated[tuple[str, ...], Meta(min_length=1)]
    guards: tuple[str, ...] = ()  # testing one of these beforehand is as good


class StyleSpec(Options, frozen=True):
    prologue: Prologue | None = None
    function_comments: FunctionComments | None = None
    functions: Functions | None = None
    names: bool = False
    indentation: bool = False
    no_break: bool = False
    types: Types | None = None
    checked_calls: CheckedCalls | None = None
