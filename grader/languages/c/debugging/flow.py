"""Follows one variable through a function, to tell whether it can be read before it is set.

The answer only decides whether a program is run again. It errs towards yes.
"""

import re
from enum import IntEnum

from tree_sitter import Node

from grader.languages.c.conventions import LOOPS
from grader.languages.c.debugging.source import Source, name_of, text_of

_NEVER_RETURNS = re.compile(rb"(?:std::)?(?:exit|abort|_Exit)\s*\(|assert\s*\(\s*(?:0|false)\s*\)")
_ALWAYS = re.compile(r"\(?\s*(?:1|true|TRUE)?\s*\)?")
_LITERALS = ("number_literal", "char_literal", "true", "false")
# Where an array or an object can be handed to code that sets it.
_SHARING = ("call_expression", "init_declarator", "for_range_loop", "pointer_expression")


class State(IntEnum):
    SET = 0  # or that point is never reached
    TYPED = 1  # set, unless reading the keyboard failed
    LENT = 2  # other code has had the chance to set it
    UNSET = 3


class Flow:
    """With no name, the state after a function's body tells whether its end can be reached."""

    def __init__(self, source: Source, name: str = "", *, has_parts: bool = False) -> None:
        self.worst_read = State.SET
        self.is_read_first = False  # before any store that stands above the read
        self._source = source
        self._name = name.encode()
        self._has_parts = has_parts  # it may be an array or a struct
        self._stores: list[str | None] = []  # a literal's text, or None for anything else
        self._jumps: list[State] = []  # for each open loop or switch, the worst at a break
        self._is_guarded = False

    @property
    def is_flag(self) -> bool:
        """Whether it is only ever given one constant, so that its other value is left to luck."""
        return len(set(self._stores)) == 1 and self._stores[0] is not None

    def through(self, statements: list[Node], state: State) -> State:
        for node in statements:
            if state == State.SET or self._hides_name(node):
                break
            state = self.after(node, state)
        return state

    def after(self, node: Node | None, state: State) -> State:
        if node is None or state == State.SET:
            return state
        kind, part = node.type, node.child_by_field_name
        if kind in ("compound_statement", "else_clause", "labeled_statement"):
            return self.through(node.named_children, state)
        if kind == "if_statement":
            state = self._value(part("condition"), state)
            return max(
                self.after(part("consequence"), state), self.after(part("alternative"), state)
            )
        if kind in LOOPS:
            return self._loop(node, state)
        if kind == "switch_statement":
            return self._switch(node, self._value(part("condition"), state))
        if kind in ("break_statement", "continue_statement") and self._jumps:
            if kind == "break_statement":
                self._jumps[-1] = max(self._jumps[-1], state)
                return State.SET
            return state  # as if it went on to the loop's condition by way of the rest
        if kind in ("try_statement", "catch_clause") or kind.startswith("preproc_"):
            branches = [self.after(child, state) for child in node.named_children]
            return max(branches, default=state)
        if kind == "goto_statement":
            self._read(min(state, State.LENT))
        state = self._value(node, state)
        leaves = kind in ("return_statement", "throw_statement", "goto_statement")
        return State.SET if leaves or self._starts(_NEVER_RETURNS, node) else state

    def _loop(self, node: Node, state: State) -> State:
        part = node.child_by_field_name
        first = part("initializer")
        if first and self._hides_name(first):
            return state
        self._jumps.append(State.SET)
        if node.type == "do_statement":
            state = self._value(part("condition"), self.after(part("body"), state))
        else:
            state = self._value(part("condition") or part("right"), self._value(first, state))
            self._value(part("update"), self.after(part("body"), state))
        is_endless = node.type != "for_range_loop" and _ALWAYS.fullmatch(text_of(part("condition")))
        return max(self._jumps.pop(), State.SET if is_endless else state)

    def _switch(self, node: Node, entry: State) -> State:
        body = node.child_by_field_name("body")
        self._jumps.append(State.SET)
        state, skipped = State.SET, entry
        for case in body.named_children if body else ():
            if case.type == "case_statement":
                skipped = skipped if case.child_by_field_name("value") else State.SET
                state = self.through(case.named_children, max(state, entry))
        return max(self._jumps.pop(), state, skipped)

    def _value(self, node: Node | None, state: State) -> State:
        """The state after an expression."""
        if node is None or state == State.SET or not self._mentions(node):
            return state
        kind, part = node.type, node.child_by_field_name
        if kind == "identifier":
            return self._use(node, state) if node.text == self._name else state
        if kind == "sizeof_expression":
            return state
        operator = text_of(part("operator"))
        if kind == "assignment_expression" and operator == "=":
            left, right = part("left"), part("right")
            if left and right and left.text == self._name:
                self._value(right, state)
                self._stores.append(text_of(right) if right.type in _LITERALS else None)
                return State.SET
        if kind == "conditional_expression" or operator in ("&&", "||"):
            first, *rest = node.named_children
            state = self._value(first, state)
            guarded, self._is_guarded = self._is_guarded, self._is_guarded or operator != "&&"
            after = [self._value(each, state) for each in rest]
            self._is_guarded = guarded
            # What `cin >> a && cin >> b` leaves unset, it leaves because reading failed.
            return State.TYPED if State.TYPED in after and operator == "&&" else state
        for child in node.named_children:
            state = self._value(child, state)
        return state

    def _use(self, name: Node, state: State) -> State:
        used, outer = name, name.parent
        while self._has_parts and outer and _is_part_of(outer, used):
            used, outer = outer, outer.parent
        assert outer
        operator = text_of(outer.child_by_field_name("operator"))
        is_cpp, is_right = self._source.is_cpp, outer.child_by_field_name("right") == used
        is_extracted = is_cpp and operator == ">>" and is_right
        if is_extracted and not self._has_parts and text_of(outer).startswith(("cin", "std::cin")):
            self._stores.append(None)
            return min(state, State.TYPED)
        is_lent = (
            is_extracted
            or (operator == "&" and outer.type == "pointer_expression")
            or (outer.type == "argument_list" and (is_cpp or self._has_parts))
            or (self._has_parts and (operator == "=" or outer.type in _SHARING))
        )
        if is_lent:
            self._stores.append(None)
            state = min(state, State.LENT)
        self._read(state)
        return state

    def _read(self, state: State) -> None:
        self.worst_read = max(self.worst_read, state)
        self.is_read_first |= state == State.UNSET and not (self._stores or self._is_guarded)

    def _mentions(self, node: Node) -> bool:
        found = self._source.data.find(self._name, node.start_byte, node.end_byte)
        return bool(self._name) and found >= 0

    def _starts(self, pattern: re.Pattern[bytes], node: Node) -> bool:
        return bool(pattern.match(self._source.data, node.start_byte))

    def _hides_name(self, node: Node) -> bool:
        """Whether it declares another variable of the same name."""
        if node.type != "declaration" or not self._mentions(node):
            return False
        return self._name.decode() in map(name_of, node.children_by_field_name("declarator"))


def _is_part_of(outer: Node, whole: Node) -> bool:
    is_part = outer.type in ("subscript_expression", "field_expression")
    return is_part and outer.child_by_field_name("argument") == whole
