"""An instructor's own main is built with each student's own files."""

import pytest
from build_examples import CONFINEMENT, assignment, mark, marker

from grader.errors import UsageError
from grader.model.cases import Dialogue
from grader.model.recording import Place
from grader.pipeline.executor import Executor

HEADER = """class Stack {
  int items[9], size = 0;
public:
  void push(int);
  int top();
  int count();
};
"""
PUSH = '#include "stack.h"\nvoid Stack::push(int item) { items[size++] = item; }\n'
TOP = "int Stack::top() { return items[size - 1]; }\n"
COUNT = "int Stack::count() { return size; }\n"
MODEL = {"stack.h": HEADER, "stack.cc": PUSH + TOP + COUNT}


def driver(call):
    includes = '#include "show.h"\n#include "../solution/stack.h"\n'
    return f"{includes}int main() {{ Stack s; s.push(7); show({call}); }}"


def rule(file):
    return {"points": 50, "text": "It works.", "driver": file}


@pytest.fixture(scope="module")
def stack():
    texts = {f"{folder}/{n}": t for folder in ("solution", "starter") for n, t in MODEL.items()}
    texts["tests/show.h"] = '#include <stdio.h>\nvoid show(int n) { printf("%d\\n", n); }\n'
    texts |= {f"tests/{name}.cc": driver(f"s.{name}() /* secret */") for name in ("top", "count")}
    parts = {"all": {name: rule(f"tests/{name}.cc") for name in ("top", "count")}}
    chosen = assignment(texts, files=[*MODEL], starter="starter", solution="solution", parts=parts)
    return marker(chosen)


def endings(chosen, texts):
    with chosen.executor.build(texts) as built:
        assert built.report.built
        return [recording.ending for recording in built.run(chosen.cases)]


@pytest.mark.parametrize(
    "change",
    [
        {"stack.h": HEADER.replace("items[9], size = 0", "size = 0, items[999]")},
        {"stack.cc": MODEL["stack.cc"] + "int main() { return 3; }\n"},
        {"stack.h": f'#pragma once\n{HEADER}#include "stack.cc"\n'},
        {"stack.h": "#include <conio.h>\n" + HEADER},
    ],
    ids=["own layout", "leftover main", "header includes its source", "habit"],
)
def test_a_correct_class_gets_full_marks(stack, change):
    result = mark(stack, MODEL | change)
    assert (result.status, result.score) == ("graded", 100)


def test_a_missing_or_crashing_function_costs_only_its_rule(stack):
    missing, counted = endings(stack, MODEL | {"stack.cc": PUSH + COUNT})
    assert (missing.kind, missing.function, counted.clean) == ("missing", "Stack::top", True)
    crashing = PUSH + "int Stack::top() { return *(int *)0; }\n" + COUNT
    crashed, counted = endings(stack, MODEL | {"stack.cc": crashing})
    assert (crashed.kind, crashed.place, counted.clean) == ("crashed", Place("stack.cc", 3), True)


def test_a_driver_that_does_not_build_costs_only_its_rule(stack):
    texts = {"stack.h": HEADER.replace("int top();", ""), "stack.cc": PUSH + COUNT}
    unbuilt, counted = endings(stack, texts)
    assert (unbuilt.kind, unbuilt.place, counted.clean) == ("unbuilt", Place("stack.h", 1), True)
    assert "Stack has nothing named top" in unbuilt.cause
    assert mark(stack, texts).score == 50


def test_a_typing_error_is_the_students_own_and_shows_no_driver(stack):
    result = mark(stack, MODEL | {"stack.h": HEADER.replace("};", "}")})
    assert (result.status, result.score, result.notes[0].place) == (
        "graded",
        0,
        Place("stack.h", 7),
    )
    result = mark(stack, {"stack.h": "class Pile {};", "stack.cc": ""})
    assert "Stack" in result.compiler_output
    assert "secret" not in result.compiler_output


def test_no_copy_of_a_driver_is_left_where_a_program_could_look(stack):
    with stack.executor.build(MODEL) as built:
        launch = built.program.launch(stack.cases[0])
        folder = launch.readable[0].parent
        assert not any(b"secret" in file.read_bytes() for file in folder.iterdir())
    cached = stack.assignment.folder.parent.glob("grader/prebuilt/*/**/*.cc")
    assert not any("s.top() /* secret" in file.read_text() for file in cached)


BOX = "#pragma once\ntemplate <class T> struct Box { T item; T get(); };\n"
GET = "template <class T> T Box<T>::get() { return item; }\n"
BOX_MAIN = (
    '#include <stdio.h>\n#include "box.h"\nint main() { printf("%d", Box<int>{42}.get()); }\n'
)


@pytest.mark.parametrize(
    ("texts", "starter", "build"),
    [
        ({"box.h": BOX + GET}, {}, {"support": ["starter/main.cc"]}),
        ({"box.h": BOX + GET}, {}, {"command": "g++ main.cc box.h"}),
        (
            {"box.cc": '#include "box.h"\n' + GET},
            {"starter/box.h": BOX + '#include "box.cc"\n'},
            {"command": "g++ *.cc"},
        ),
    ],
    ids=["header alone", "main named in the command", "starter includes their source"],
)
def test_a_template_is_built_with_the_assignments_main(texts, starter, build):
    own = {"starter/main.cc": BOX_MAIN, **starter}
    chosen = assignment(own, files=[*texts], starter="starter", build=build)
    with Executor(chosen, chosen.spec, (), CONFINEMENT).build(texts) as built:
        assert built.run([Dialogue("one", ())])[0].output == "42"


@pytest.mark.parametrize(
    ("text", "words"), [(PUSH.replace("; }", " }"), "semicolon"), (PUSH, "Stack::top is never")]
)
def test_an_error_beside_a_main_in_support_is_the_students(text, words):
    main = '#include "stack.h"\nint main() { Stack().top(); }'
    texts, build = {"starter/stack.h": HEADER, "main.cc": main}, {"support": ["main.cc"]}
    chosen = assignment(texts, files=["stack.cc"], starter="starter", build=build)
    with Executor(chosen, chosen.spec, (), CONFINEMENT).build({"stack.cc": text}) as built:
        (error,) = built.report.diagnostics
        assert (error.place, words in error.plain) == (Place("stack.cc", 2), True)


def test_a_source_in_the_command_that_is_nowhere_is_refused():
    chosen = assignment(files=["a.c"], build={"command": "gcc a.c helper.c"})
    with pytest.raises(UsageError, match=r"helper\.c is in neither"):
        Executor(chosen, chosen.spec, (), CONFINEMENT)


def test_a_main_that_makes_way_is_not_told_that_it_lacks_a_return(stack):
    with stack.executor.build(MODEL | {"stack.cc": MODEL["stack.cc"] + "int main() {}\n"}) as built:
        assert (built.report.built, built.report.diagnostics) == (True, ())
