"""Python and Java as students hand them in."""

import pytest
from language_examples import write

from grader.intake import Wanted, read_class, read_submission

MAIN = "public class {} {{ public static void main(String[] a) {{ {} }} }}"


def taken(tmp_path, files, wanted):
    submission = read_submission(write(tmp_path, files), Wanted((wanted,)))
    assert not submission.doubts
    return {file.name: file.origin for file in submission.files}


def test_a_python_project_brings_what_it_imports_and_nothing_else(tmp_path):
    files = {
        "hw/main.py": "import os.path, random, helper as h\nfrom pack import (\n  one,  # two\n)",
        "hw/Helper-1.py": "def f():\n    from hw.extra import g",
        "hw/extra.py": "g = 1",
        "hw/pack/__init__.py": "",
        "hw/pack/one.py": "from . import three",
        "hw/pack/two.py": "unused = (",
        "hw/pack/three.py": "x = 1",
        "hw/old/random.py": "x = 1",
        "hw/old/path.py": "x = 1",
        "hw/venv/pyvenv.cfg": "",
        "hw/venv/helper.py": "x = 1",
    }
    assert taken(tmp_path, files, "main.py") == {
        "main.py": "hw/main.py",
        "helper.py": "hw/Helper-1.py",
        "hw/extra.py": "hw/extra.py",
        **{f"pack/{n}.py": f"hw/pack/{n}.py" for n in ("__init__", "one", "three")},
    }


def test_a_java_project_brings_the_classes_that_it_names(tmp_path):
    top = "Lab/src/main/java/edu"
    files = {
        f"{top}/Scores.java": MAIN.format(
            "Scores", "new Tally(); letters.of(1); old.add(1); // Old"
        ),
        f"{top}/parts.java": "class Tally { Scores owner; }",
        f"{top}/util/letters.java": "class letters {}",
        "Lab/src/test/java/ScoresTest.java": "import org.junit.*; class ScoresTest { Scores s; }",
        f"{top}/Old.java": "class Old { this does not compile }",
        "Lab/pom.xml": "<project/>",
    }
    assert taken(tmp_path, files, "Main.java") == {
        "Main.java": f"{top}/Scores.java",
        "Tally.java": f"{top}/parts.java",
        "letters.java": f"{top}/util/letters.java",
    }


@pytest.mark.parametrize(
    ("wanted", "sample", "own", "work"),
    [
        (
            "Main.java",
            MAIN.format("Main", 'System.out.println("Hello world!");'),
            "Scores.java",
            MAIN.format("Scores", ""),
        ),
        (
            "main.py",
            "if __name__ == '__main__':\n    print_hi('PyCharm')\n\n# See PyCharm help\n",
            "scores.py",
            "n = input()",
        ),
    ],
)
def test_the_sample_that_an_ide_wrote_gives_way_to_the_work(tmp_path, wanted, sample, own, work):
    assert taken(tmp_path, {wanted: sample, own: work}, wanted) == {wanted: own}


def test_code_saved_as_text_is_known_and_other_languages_are_not_taken(tmp_path):
    files = {
        "work.txt": "n = int(input())\n",
        "main.c": "int main() {}",
        "notes.txt": "import duty is high",
    }
    assert taken(tmp_path, files, "main.py") == {"main.py": "work.txt"}
    assert taken(tmp_path / "c", {"main.py": "x = 1"}, "main.c") == {}


@pytest.mark.parametrize(
    ("wanted", "name", "words"),
    [("main.py", "main.ipynb", "a notebook"), ("Main.java", "Main.class", "a compiled program")],
)
def test_what_is_not_source_is_named(tmp_path, wanted, name, words):
    assert words in read_submission(write(tmp_path, {name: "x"}), Wanted((wanted,))).refusal


def test_a_class_of_loose_files_and_projects(tmp_path):
    text = MAIN.format("Main", "")
    files = {"loose.java": text, "project/src/app/Main.java": text, "plain/Main.java": text}
    read = read_class(write(tmp_path, files), Wanted(("Main.java",)))
    assert [(each.student, len(each.files)) for each in read.submissions] == [
        ("loose", 1),
        ("plain", 1),
        ("project", 1),
    ]
