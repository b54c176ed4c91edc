"""The style rules that carry over to Python and Java, and their highlighting."""

import pytest

from grader.analysis.style.review import review_style
from grader.model.style import FunctionComments, Functions, Prologue, StyleSpec
from grader.model.submission import SourceFile
from grader.report.highlight import highlighted

SPEC = StyleSpec(
    prologue=Prologue(("date", "purpose")),
    function_comments=FunctionComments(),
    functions=Functions(at_least=2, max_statements=4),
    names=True,
    indentation=True,
)
TIDY = {
    "main.py": '''#!/usr/bin/env python3
"""Date: 3 March. Purpose: adds up scores."""

class Tally:
    def total(self):
        return self.sum

# Doubles it.
@staticmethod
def twice(number):
    return 2 * number

def halve(number, by=2):
    """Halves it."""
    low, _ = divmod(number, by)
    return low
''',
    "Main.java": """package hw;
// Date: 3 March. Purpose: adds up scores.
public class Main {
    int sum;
    int total() { return sum; }

    /** Doubles it. */
    @Deprecated
    static int twice(int number) {
        for (int q = 0; q < 1; q++)
            number += number;
        return number;
    }
}
""",
}
UNTIDY = {
    "main.py": """#!/usr/bin/env python3
import math
def work(stuff=1):
    foo, total = 1, 2
    for i in range(3):
        print(i)
    print(foo)
    return total
""",
    "Main.java": """public class Main {

    static int work(int stuff) {
        int foo = 1;
          foo++;
      foo++;
            foo++;
        return foo;
    }
}
""",
}


def problems(name, text):
    checks = review_style([SourceFile(name, name, text)], SPEC)
    return {c.id: [note.place.line for note in c.problems] for c in checks if c.problems}


@pytest.mark.parametrize("name", TIDY)
def test_tidy_code_meets_every_rule(name):
    assert problems(name, TIDY[name]) == {}


@pytest.mark.parametrize(
    ("name", "more"), [("main.py", {}), ("Main.java", {"indentation": [5, 6, 7]})]
)
def test_untidy_code_is_told_where(name, more):
    expected = {"prologue": [1], "function-comments": [3], "functions": [3], "names": [3, 4]}
    assert problems(name, UNTIDY[name]) == expected | more


@pytest.mark.parametrize(
    ("name", "text", "comment"),
    [
        ("a.py", 'if 1: x = "<" # why', "# why"),
        ("A.java", 'class A { A() { if (1) f("<"); } } // why', "// why"),
    ],
)
def test_highlighting_follows_the_language(name, text, comment):
    [line] = highlighted(name, text)
    for kind, token in (("k", "if"), ("n", "1"), ("s", '"&lt;"'), ("c", comment)):
        assert f'<span class="{kind}">{token}</span>' in line
