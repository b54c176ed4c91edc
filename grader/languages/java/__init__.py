"""Java. It needs a JDK, and nothing looks for one until a Java assignment is used."""

from collections.abc import Sequence
from pathlib import Path

from grader.languages.base import Language, Toolchain
from grader.languages.java.conventions import CONVENTIONS
from grader.model.cases import Case
from grader.model.spec import Spec

_KEYWORDS = """
    boolean break case catch char class continue default do double else enum extends false float
    for if implements instanceof int long new null return static super switch this throw throws
    true try void while String System Scanner Math
"""


class Java(Language):
    name = "Java"
    suffixes = (".java",)
    is_optional = True
    debian_packages = ("default-jdk-headless",)
    conventions = CONVENTIONS
    not_compared = (
        r"//[^\n]*|/\*.*?(?:\*/|\Z)|\b(?:import|package)\s[^;\n]*;|@Override|[{}]"
        r"|\b(?:public|private|protected|final)\b"
    )
    keywords = frozenset(_KEYWORDS.split())

    def grammar(self) -> object:
        import tree_sitter_java

        return tree_sitter_java.language()

    def toolchain(self, spec: Spec, home: Path, cases: Sequence[Case]) -> Toolchain:
        from grader.languages.java.toolchain import JavaToolchain

        return JavaToolchain(self, spec, home, cases)

    def known_good(self) -> dict[str, str]:
        return {
            "Main.java": "public class Main { public static void main(String[] arguments) {\n"
            "    System.out.println(2 * new java.util.Scanner(System.in).nextInt());\n} }\n"
        }
