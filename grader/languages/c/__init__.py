"""C and C++. Grammars and toolchains are slow to import, so each waits until it is used."""

from collections.abc import Sequence
from pathlib import Path

from grader.languages.base import Language, Toolchain
from grader.languages.c.conventions import CONVENTIONS
from grader.model.cases import Case
from grader.model.spec import Spec

_KEYWORDS = """
    auto bool break case catch char class const continue default define delete do double else
    enum false float for goto if int long new return short sizeof static struct switch template
    this throw true try typedef union unsigned void while cin cout endl printf scanf
"""


class C(Language):
    name = "C"
    has_sanitizers = True
    debian_packages = ("g++", "libc6-dev")
    suffixes: tuple[str, ...] = (".c",)
    not_compared = (
        r"//(?:[^\n\\]|\\.)*|/\*.*?(?:\*/|\Z)|#[ \t]*(?:include|pragma)[^\n]*|[{}]"
        r"|using\s+(?:namespace\s+std|std\s*::\s*\w+)\s*;|std\s*::"
    )
    conventions = CONVENTIONS
    keywords = frozenset(_KEYWORDS.split())

    def grammar(self) -> object:
        import tree_sitter_c

        return tree_sitter_c.language()

    def toolchain(self, spec: Spec, home: Path, cases: Sequence[Case]) -> Toolchain:
        from grader.languages.c.toolchain import CToolchain

        return CToolchain(spec, home, cases)

    def known_good(self) -> dict[str, str]:
        return {
            "main.c": "#include <stdio.h>\n"
            'int main(void) { int n = 0; scanf("%d", &n); printf("%d\\n", 2 * n); return 0; }\n'
        }


class Cpp(C):
    name = "C++"
    suffixes = (".cc", ".cpp", ".cxx", ".C", ".c++", ".cp")
    header_suffixes = (".h", ".hh", ".hpp", ".hxx", ".h++")  # its grammar reads C's headers too

    def grammar(self) -> object:
        import tree_sitter_cpp

        return tree_sitter_cpp.language()

    def known_good(self) -> dict[str, str]:
        return {
            "main.cc": "#include <iostream>\n"
            "int main() { int n = 0; std::cin >> n; std::cout << 2 * n << std::endl; }\n"
        }
