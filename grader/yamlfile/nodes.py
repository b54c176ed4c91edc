"""PyYAML's nodes, which keep each value's text and line."""

from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode
from yaml.composer import Composer

from grader.yamlfile.mistakes import CURLY, QUOTE_IT, Mistake, syntax_mistake

_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_START = yaml.Mark("", 0, 0, 0, None, 0)
_NOTHING = ScalarNode("", "", _START, _START)


class _Loader(_Parser, Composer):  # type: ignore[misc]
    """libyaml parses, for speed. Python builds the nodes, since C would crash on deep nesting."""

    check_node, get_node = Composer.check_node, Composer.get_node

    def resolve(self, *_: object) -> str:
        return ""  # so that a node has a tag only if one was typed

    def compose_mapping_node(self, anchor: Any) -> MappingNode:
        """Takes in what `<<: *name` stands for."""
        node = super().compose_mapping_node(anchor)
        for label, merged in [pair for pair in node.value if pair[0].value == "<<"]:
            node.value.remove((label, merged))
            for source in merged.value if merged.id == "sequence" else [merged]:
                if not isinstance(source, MappingNode):
                    raise Mistake(label, "", "`<<` needs the alias of a section.")
                own = entries(node, "")
                node.value += [
                    pair for name, pair in entries(source, "").items() if name not in own
                ]
        return node


def parse(text: str) -> Node:
    try:
        loader: Any = _Loader(text)  # type: ignore[call-arg]
        Composer.__init__(loader)
        roots: list[Node] = [loader.get_node() for _ in iter(loader.check_node, False)]
    except (yaml.YAMLError, RecursionError) as error:
        raise syntax_mistake(error, text) from error
    first, *others = [root for root in roots if not is_blank(root)] or [_NOTHING]
    if others:
        raise Mistake(others[0], "", "a second document starts here. Remove the `---`.")
    return first


def is_blank(node: Node) -> bool:
    return node.value in ("", "~", "null", "Null", "NULL") and is_bare(node)


def is_bare(node: Node) -> bool:
    """Whether this is one value, typed without quotes."""
    return isinstance(node, ScalarNode) and not (node.style or node.tag)


def entries(node: Node, key: str) -> dict[str, tuple[Node, Node]]:
    """The nodes of each key and its value."""
    found: dict[str, tuple[Node, Node]] = {}
    for label, value in node.value if isinstance(node, MappingNode) else ():
        if not isinstance(label, ScalarNode):
            raise Mistake(label, key, f"a key cannot start with `[` or `{{`. {QUOTE_IT}")
        if (name := text_of(label, key)) in found:
            message = f"this key is already on line {found[name][0].start_mark.line + 1}. Keep one."
            raise Mistake(label, f"{key}.{name}", message)
        found[name] = label, value
    return found


def text_of(node: ScalarNode, key: str) -> str:
    """Without the curly quotes that a word processor put round it."""
    text: str = node.value
    if node.tag not in ("", "tag:yaml.org,2002:str"):
        raise Mistake(node, key, f"a value cannot start with `!`. {QUOTE_IT}")
    if is_bare(node) and (text.startswith("\xa0") or ":\xa0" in text):
        raise Mistake(node, key, "there is a no-break space here. Type plain spaces.")
    if is_bare(node) and text and text[0] in CURLY:
        if len(text) < 2 or text[-1] not in CURLY or set(text[1:-1]) & set("“”„«»"):
            raise Mistake(node, key, f"curly quotes do not quote. {QUOTE_IT}")
        return text[1:-1]
    return text
